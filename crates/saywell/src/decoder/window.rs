//! A close look at one stretch of a path, with the symbols on either side of it held as they are.

use std::ops::Range;

use ndarray::{Array2, s};

use super::account::Unit;
use super::edits::{Lattice, emissions};
use super::viterbi::Said;
use crate::grammar::{Choices, WordGrammar};
use crate::hearing::{Hearing, NOTHING, Symbol};

/// Neighbouring symbols on each side that a word is examined with.
const CONTEXT: usize = 2;
const MOST_MENDS: usize = 4;
/// A mend must gain this many nats.
const WORTHWHILE: f32 = 0.05;

/// What a path takes to have been said in a word.
#[derive(PartialEq, Default)]
pub struct Reading {
    pub form: usize,
    /// Each symbol, after its slot.
    pub filled: Vec<(usize, Symbol)>,
}

/// A word, once it is mended.
#[derive(Clone)]
pub struct Examined {
    pub units: Vec<Unit>,
    /// The frame of the spike of each unit in which something was said.
    pub spikes: Vec<usize>,
}

/// The frames around a stretch of the path, and the symbols that share them.
#[derive(PartialEq)]
pub struct Window {
    frames: Range<usize>,
    left: Vec<Symbol>,
    right: Vec<Symbol>,
}

impl Window {
    pub fn new(hearing: &Hearing, path: &[Said], own: Range<usize>) -> Self {
        let (first, last) = (own.start.saturating_sub(CONTEXT), path.len().min(own.end + CONTEXT));
        let start = if first == 0 { 0 } else { path[first].frame };
        let end = path.get(last).map_or(hearing.spikes.nrows(), |said| said.frame);
        let symbols = |range: Range<usize>| path[range].iter().map(|said| said.symbol).collect();
        Self { frames: start..end, left: symbols(first..own.start), right: symbols(own.end..last) }
    }

    pub fn is_settled(&self, hearing: &Hearing) -> bool {
        self.frames.end <= hearing.settled.length
    }

    /// The frames of each of the stretch's symbols.
    pub fn spans(&self, hearing: &Hearing, own: &[Symbol]) -> Vec<Range<usize>> {
        let lattice = self.lattice(self.emissions(&hearing.spans), own.iter().copied());
        (0..own.len()).map(|n| self.span(&lattice, n)).collect()
    }

    /// Mends a word one edit at a time while that makes it likelier.
    pub fn examine(&self, hearing: &Hearing, word: &WordGrammar, reading: &Reading, frame_weight: f32) -> Examined {
        let (heads, mut filled) =
            ([&hearing.spikes, &hearing.spans].map(|head| self.emissions(head)), reading.filled.clone());
        // A word that was skipped stays so: a faint trace of one of its sounds is no attempt at it.
        let mut mends = if filled.is_empty() { 0 } else { MOST_MENDS };
        loop {
            let [spikes, spans] =
                heads.clone().map(|head| self.lattice(head, filled.iter().map(|&(_, symbol)| symbol)));
            let mut units = self.units(&word.forms[reading.form], &filled, [&spikes, &spans], frame_weight);
            if let Some((n, symbol)) = best_mend(&units).filter(|_| mends > 0) {
                units[n].said = symbol;
                filled = units.iter().filter(|unit| unit.said != NOTHING).map(|unit| (unit.slot, unit.said)).collect();
                mends -= 1;
                continue;
            }
            let rated = self.lattice(self.emissions(&hearing.rated), word.expected[reading.form].iter().copied());
            for unit in &mut units {
                unit.by_raters = rated.ratios(self.left.len() + unit.slot / 2..self.left.len() + unit.slot.div_ceil(2));
            }
            return Examined { units, spikes: (0..filled.len()).map(|n| self.span(&spikes, n).start).collect() };
        }
    }

    fn emissions(&self, head: &Array2<f32>) -> Array2<f64> {
        emissions(head.slice(s![self.frames.clone(), ..]))
    }

    fn lattice(&self, emissions: Array2<f64>, own: impl Iterator<Item = Symbol>) -> Lattice {
        let string: Vec<Symbol> = self.left.iter().copied().chain(own).chain(self.right.iter().copied()).collect();
        Lattice::new(emissions, &string)
    }

    /// The frames of the stretch's `n`th symbol, counted from the start of the recording.
    fn span(&self, lattice: &Lattice, n: usize) -> Range<usize> {
        let span = lattice.span(self.left.len() + n);
        self.frames.start + span.start..self.frames.start + span.end
    }

    /// A unit for each of `filled`, and for each other slot.
    fn units(
        &self,
        slots: &[Choices],
        filled: &[(usize, Symbol)],
        [spikes, spans]: [&Lattice; 2],
        frame_weight: f32,
    ) -> Vec<Unit> {
        let (mut units, mut n) = (Vec::<Unit>::new(), 0);
        let mut now = if filled.is_empty() { self.frames.start } else { self.span(spans, 0).start };
        for (slot, choices) in slots.iter().enumerate() {
            let count = filled[n..].iter().take_while(|(own, _)| *own == slot).count();
            for _ in 0..count.max(1) {
                let (said, frames) = if count == 0 { (NOTHING, now..now) } else { (filled[n].1, self.span(spans, n)) };
                let replaced = self.left.len() + n..self.left.len() + n + count.min(1);
                let (by_spikes, by_spans): (_, Vec<f32>) = match units.last() {
                    // Empty slots in a row are one place in the string.
                    Some(last) if last.said == NOTHING && count == 0 => (last.by_spikes.clone(), last.by_spans.clone()),
                    _ => (
                        spikes.ratios(replaced.clone()),
                        spans.ratios(replaced).iter().map(|ratio| ratio * frame_weight).collect(),
                    ),
                };
                let belief = by_spikes.iter().zip(&by_spans).zip(choices).map(|((a, b), cost)| a + b - cost).collect();
                (now, n) = (frames.end, n + count.min(1));
                units.push(Unit { slot, said, frames, by_spikes, by_spans, belief, by_raters: Vec::new() });
            }
        }
        units
    }
}

/// The unit and symbol of the change that gains most.
fn best_mend(units: &[Unit]) -> Option<(usize, Symbol)> {
    let gains = units.iter().enumerate().flat_map(|(n, unit)| {
        unit.belief.iter().enumerate().map(move |(symbol, belief)| (belief - unit.belief[unit.said], n, symbol))
    });
    gains.filter(|(gain, ..)| *gain > WORTHWHILE).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, n, symbol)| (n, symbol))
}
