//! One account of the whole recording. The best path gives a first one; each word is then looked at closely,
//! with both of the network's heads, and mended one edit at a time while that makes it likelier.

use std::ops::Range;

use ndarray::{Array2, s};

use super::boundaries::{attach_additions, share_doubled};
use super::edits::Lattice;
use super::graph::Place;
use super::viterbi::{Said, best_path};
use crate::grammar::{Choices, Grammar};
use crate::hearing::{Hearing, NOTHING, Symbol};

/// Neighbouring symbols on each side that a word is examined with.
const CONTEXT: usize = 2;
const MOST_MENDS: usize = 4;
/// A mend must gain this many nats.
const WORTHWHILE: f32 = 0.05;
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

/// The frames around a stretch of the path, and the symbols that share them.
struct Window<'a> {
    hearing: &'a Hearing,
    frames: Range<usize>,
    left: Vec<Symbol>,
    right: Vec<Symbol>,
}

impl<'a> Window<'a> {
    fn new(hearing: &'a Hearing, path: &[Said], own: Range<usize>) -> Self {
        let (first, last) = (own.start.saturating_sub(CONTEXT), path.len().min(own.end + CONTEXT));
        let start = if first == 0 { 0 } else { path[first].frame };
        let end = path.get(last).map_or(hearing.spikes.nrows(), |said| said.frame);
        let symbols = |range: Range<usize>| path[range].iter().map(|said| said.symbol).collect();
        Self { hearing, frames: start..end, left: symbols(first..own.start), right: symbols(own.end..last) }
    }

    fn lattice(&self, head: &Array2<f32>, own: impl Iterator<Item = Symbol>) -> Lattice {
        let string: Vec<Symbol> = self.left.iter().copied().chain(own).chain(self.right.iter().copied()).collect();
        Lattice::new(head.slice(s![self.frames.clone(), ..]), &string)
    }

    /// The frames of the stretch's `n`th symbol, counted from the start of the recording.
    fn span(&self, lattice: &Lattice, n: usize) -> Range<usize> {
        let span = lattice.span(self.left.len() + n);
        self.frames.start + span.start..self.frames.start + span.end
    }

    /// A unit for each of `filled`, and for each other slot.
    fn examine(&self, slots: &[Choices], filled: &[(usize, Symbol)], frame_weight: f32) -> (Vec<Unit>, Lattice) {
        let [spikes, spans] = [&self.hearing.spikes, &self.hearing.spans]
            .map(|head| self.lattice(head, filled.iter().map(|&(_, symbol)| symbol)));
        let (mut units, mut n) = (Vec::new(), 0);
        let mut now = if filled.is_empty() { self.frames.start } else { self.span(&spans, 0).start };
        for (slot, choices) in slots.iter().enumerate() {
            let count = filled[n..].iter().take_while(|(own, _)| *own == slot).count();
            for _ in 0..count.max(1) {
                let (said, frames) = if count == 0 { (NOTHING, now..now) } else { (filled[n].1, self.span(&spans, n)) };
                let replaced = self.left.len() + n..self.left.len() + n + count.min(1);
                let by_spikes = spikes.ratios(replaced.clone());
                let by_spans: Vec<f32> = spans.ratios(replaced).iter().map(|ratio| ratio * frame_weight).collect();
                let belief = by_spikes.iter().zip(&by_spans).zip(choices).map(|((a, b), cost)| a + b - cost).collect();
                (now, n) = (frames.end, n + count.min(1));
                units.push(Unit { slot, said, frames, by_spikes, by_spans, belief, by_raters: Vec::new() });
            }
        }
        (units, spikes)
    }
}

/// The unit and symbol of the change that gains most.
fn best_mend(units: &[Unit]) -> Option<(usize, Symbol)> {
    let gains = units.iter().enumerate().flat_map(|(n, unit)| {
        unit.belief.iter().enumerate().map(move |(symbol, belief)| (belief - unit.belief[unit.said], n, symbol))
    });
    gains.filter(|(gain, ..)| *gain > WORTHWHILE).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, n, symbol)| (n, symbol))
}

/// Examines and mends the word whose symbols start at `next` in the path, and moves `next` past them.
fn word(
    path: &mut Vec<Said>,
    next: &mut usize,
    word: usize,
    grammar: &Grammar,
    hearing: &Hearing,
    frame_weight: f32,
) -> Passage {
    let (mut form, mut filled) = (0, Vec::new());
    for said in &path[*next..] {
        let Place::Slot { word: own, form: chosen, slot } = said.place else { break };
        if own != word {
            break;
        }
        form = chosen;
        filled.push((slot, said.symbol));
    }
    let own = *next..*next + filled.len();
    let window = Window::new(hearing, path, own.clone());
    // A word that was skipped stays so: a faint trace of one of its sounds is no attempt at it.
    let mut mends = if filled.is_empty() { 0 } else { MOST_MENDS };
    loop {
        let (mut units, spikes) = window.examine(&grammar.words[word].forms[form], &filled, frame_weight);
        if let Some((n, symbol)) = best_mend(&units).filter(|_| mends > 0) {
            units[n].said = symbol;
            filled = units.iter().filter(|unit| unit.said != NOTHING).map(|unit| (unit.slot, unit.said)).collect();
            mends -= 1;
            continue;
        }
        let expected = &grammar.words[word].expected[form];
        let rated = window.lattice(&hearing.rated, expected.iter().copied());
        for unit in &mut units {
            unit.by_raters = rated.ratios(window.left.len() + unit.slot / 2..window.left.len() + unit.slot.div_ceil(2));
        }
        // Spikes stay in order with their neighbours', which later windows rely on.
        let earliest = own.start.checked_sub(1).map_or(0, |n| path[n].frame);
        let latest = path.get(own.end).map_or(usize::MAX, |said| said.frame);
        let said = |(n, &(slot, symbol))| {
            let frame = window.span(&spikes, n).start.clamp(earliest, latest);
            Said { place: Place::Slot { word, form, slot }, symbol, frame }
        };
        let mut mended: Vec<Said> = filled.iter().enumerate().map(said).collect();
        mended.sort_by_key(|said| said.frame);
        path.splice(own, mended);
        *next += filled.len();
        return Passage::Word { word, form, units };
    }
}

fn extra(path: &[Said], own: Range<usize>, hearing: &Hearing) -> Passage {
    let mut symbols = Vec::new();
    for start in own.clone().step_by(EXTRA_STRETCH) {
        let stretch = start..own.end.min(start + EXTRA_STRETCH);
        let window = Window::new(hearing, path, stretch.clone());
        let spans = window.lattice(&hearing.spans, path[stretch.clone()].iter().map(|said| said.symbol));
        symbols.extend(path[stretch].iter().enumerate().map(|(n, said)| (said.symbol, window.span(&spans, n))));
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

/// Gives the likeliest account of a recording under a grammar.
pub fn decode(grammar: &Grammar, hearing: &Hearing, frame_weight: f32) -> Account {
    let (mut path, _) = best_path(grammar, hearing.spikes.view());
    attach_additions(&mut path, grammar);
    let (mut account, mut next) = (Vec::new(), 0);
    for before in 0..=grammar.words.len() {
        let count = path[next..].iter().take_while(|said| said.place == Place::Extra { before }).count();
        if count > 0 {
            account.push(extra(&path, next..next + count, hearing));
            next += count;
        }
        if before < grammar.words.len() {
            account.push(word(&mut path, &mut next, before, grammar, hearing, frame_weight));
        }
    }
    put_in_order(&mut account);
    share_doubled(&mut account, grammar);
    account
}
