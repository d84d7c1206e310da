//! One account of the whole recording. The best path gives a first one; each word is then looked at closely,
//! with both of the network's heads, and mended one edit at a time while that makes it likelier.

use std::ops::Range;

use super::boundaries::{attach_additions, share_doubled};
use super::graph::Place;
use super::viterbi::Said;
use super::window::{Examined, Reading, Window};
use crate::grammar::Grammar;
use crate::hearing::{Hearing, NOTHING, Symbol};

/// Unprompted speech is examined this many symbols at a time.
const EXTRA_STRETCH: usize = 16;

/// One slot of a word, and the evidence for each thing that may have been said there, all else being as it is.
#[derive(Debug, Clone)]
pub struct Unit {
    /// A gap that was filled twice gives two units.
    pub slot: usize,
    pub said: Symbol,
    pub frames: Range<usize>,
    /// Log-likelihood ratios by symbol, from the CTC head.
    pub by_spikes: Vec<f32>,
    /// The same from the frame head, weighted.
    pub by_spans: Vec<f32>,
    /// Both, less the grammar's costs.
    pub belief: Vec<f32>,
    /// Ratios from the raters' head, with every other slot as the dictionary has it.
    pub by_raters: Vec<f32>,
}

/// Whether nothing at all was said in a word.
pub fn is_silent(units: &[Unit]) -> bool {
    units.iter().all(|unit| unit.said == NOTHING)
}

/// A word of the prompt, or speech between two.
#[derive(Debug, Clone)]
pub enum Passage {
    Word { word: usize, form: usize, units: Vec<Unit> },
    Extra { symbols: Vec<(Symbol, Range<usize>)> },
}

/// Every word of the prompt, and any other speech, in order.
pub type Account = Vec<Passage>;

fn extra(path: &[Said], own: Range<usize>, hearing: &Hearing) -> Passage {
    let mut symbols = Vec::new();
    for start in own.clone().step_by(EXTRA_STRETCH) {
        let stretch = start..own.end.min(start + EXTRA_STRETCH);
        let said: Vec<Symbol> = path[stretch.clone()].iter().map(|said| said.symbol).collect();
        symbols.extend(said.iter().copied().zip(Window::new(hearing, path, stretch).spans(hearing, &said)));
    }
    Passage::Extra { symbols }
}

/// Each passage's times come from a window of its own, so neighbours can disagree by a frame or two.
fn put_in_order(account: &mut Account) {
    let mut now = 0;
    let mut follow = |frames: &mut Range<usize>| {
        *frames = frames.start.max(now)..frames.end.max(now).max(frames.start);
        now = frames.end;
    };
    for passage in account {
        match passage {
            Passage::Word { units, .. } => units.iter_mut().for_each(|unit| follow(&mut unit.frames)),
            Passage::Extra { symbols } => symbols.iter_mut().for_each(|(_, frames)| follow(frames)),
        }
    }
}

/// Turns paths into accounts, and keeps what it found of each word whose frames were settled.
pub struct Accountant {
    frame_weight: f32,
    known: Vec<Option<(Window, Reading, Examined)>>,
}

impl Accountant {
    pub fn new(words: usize, frame_weight: f32) -> Self {
        Self { frame_weight, known: (0..words).map(|_| None).collect() }
    }

    pub fn forget(&mut self) {
        self.known.fill_with(|| None);
    }

    /// Of so many of the prompt's words.
    pub fn account(&mut self, mut path: Vec<Said>, words: usize, grammar: &Grammar, hearing: &Hearing) -> Account {
        attach_additions(&mut path, grammar);
        let (mut account, mut next) = (Vec::new(), 0);
        for before in 0..=words {
            let count = path[next..].iter().take_while(|said| said.place == Place::Extra { before }).count();
            if count > 0 {
                account.push(extra(&path, next..next + count, hearing));
                next += count;
            }
            if before < words {
                account.push(self.word(&mut path, &mut next, before, grammar, hearing));
            }
        }
        put_in_order(&mut account);
        share_doubled(&mut account, grammar);
        account
    }

    /// Examines and mends the word whose symbols start at `next` in the path, and moves `next` past them.
    fn word(
        &mut self,
        path: &mut Vec<Said>,
        next: &mut usize,
        word: usize,
        grammar: &Grammar,
        hearing: &Hearing,
    ) -> Passage {
        let mut reading = Reading::default();
        for said in &path[*next..] {
            let Place::Slot { word: own, form, slot } = said.place else { break };
            if own != word {
                break;
            }
            reading.form = form;
            reading.filled.push((slot, said.symbol));
        }
        let (own, form) = (*next..*next + reading.filled.len(), reading.form);
        let window = Window::new(hearing, path, own.clone());
        let Examined { units, spikes } = match &self.known[word] {
            Some(known) if known.0 == window && known.1 == reading => known.2.clone(),
            _ => {
                let examined = window.examine(hearing, &grammar.words[word], &reading, self.frame_weight);
                if window.is_settled(hearing) {
                    self.known[word] = Some((window, reading, examined.clone()));
                }
                examined
            }
        };
        // Spikes stay in order with their neighbours', which later windows rely on.
        let earliest = own.start.checked_sub(1).map_or(0, |n| path[n].frame);
        let latest = path.get(own.end).map_or(usize::MAX, |said| said.frame);
        let said = |(unit, frame): (&Unit, usize)| Said {
            place: Place::Slot { word, form, slot: unit.slot },
            symbol: unit.said,
            frame: frame.clamp(earliest, latest),
        };
        let mended = units.iter().filter(|unit| unit.said != NOTHING).zip(spikes).map(said);
        let mended = saywell_phonetics::sorted(mended, |said| said.frame as f64);
        *next += mended.len();
        path.splice(own, mended);
        Passage::Word { word, form, units }
    }
}
