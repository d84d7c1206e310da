//! The likelihood of every single edit of a string of symbols, from one forward and one backward pass:
//! the forward score before a place, one other symbol or none, and the backward score after it.

use std::ops::Range;

use ndarray::{Array2, ArrayView2};

use crate::hearing::{NOTHING, Symbol};

/// Log-likelihood ratios are held within this, in nats.
const LIMIT: f32 = 200.0;

/// Scores of paths, `[symbols said + 1, frames + 1]`, split by whether they touch the frame boundary
/// with a blank or with a symbol.
struct Scores {
    blank: Array2<f64>,
    symbol: Array2<f64>,
}

pub struct Lattice {
    string: Vec<Symbol>,
    /// `[frames, symbols]`, each row scaled so that the forward scores stay near 1.
    emissions: Array2<f64>,
    /// Of the first symbols over the first frames.
    forward: Scores,
    /// Of the remaining symbols over the remaining frames.
    backward: Scores,
    total: f64,
}

/// The probabilities of some log-probabilities, `[frames, symbols]`, none of them 0.
pub fn emissions(posteriors: ArrayView2<f32>) -> Array2<f64> {
    posteriors.mapv(|log| f64::from(log.clamp(-40.0, 0.0).exp()))
}

impl Lattice {
    pub fn new(mut emissions: Array2<f64>, string: &[Symbol]) -> Self {
        let (frames, length) = (emissions.nrows(), string.len());
        let empty = || Scores {
            blank: Array2::zeros((length + 1, frames + 1)),
            symbol: Array2::zeros((length + 1, frames + 1)),
        };
        let differs = |n: usize| f64::from(u8::from(n == 0 || string.get(n) != string.get(n - 1)));

        let mut forward = empty();
        forward.blank[[0, 0]] = 1.0;
        for (t, mut row) in emissions.rows_mut().into_iter().enumerate() {
            let Scores { blank, symbol } = &mut forward;
            let mut mass = 0.0;
            for n in 0..=length {
                blank[[n, t + 1]] = (blank[[n, t]] + symbol[[n, t]]) * row[NOTHING];
                if n > 0 {
                    let entering = blank[[n - 1, t]] + differs(n - 1) * symbol[[n - 1, t]];
                    symbol[[n, t + 1]] = (symbol[[n, t]] + entering) * row[string[n - 1]];
                }
                mass += blank[[n, t + 1]] + symbol[[n, t + 1]];
            }
            for mut scaled in [row.view_mut(), blank.column_mut(t + 1), symbol.column_mut(t + 1)] {
                scaled *= mass.recip();
            }
        }

        let mut backward = empty();
        backward.blank[[length, frames]] = 1.0;
        for (t, row) in emissions.rows().into_iter().enumerate().collect::<Vec<_>>().into_iter().rev() {
            let Scores { blank, symbol } = &mut backward;
            for n in 0..=length {
                blank[[n, t]] = (blank[[n, t + 1]] + symbol[[n, t + 1]]) * row[NOTHING];
                if n < length {
                    let leaving = blank[[n + 1, t + 1]] + differs(n + 1) * symbol[[n + 1, t + 1]];
                    symbol[[n, t]] = (symbol[[n, t + 1]] + leaving) * row[string[n]];
                }
            }
        }
        let total = forward.blank[[length, frames]] + forward.symbol[[length, frames]];
        Self { string: string.into(), emissions, forward, backward, total }
    }

    /// For each symbol, the log-likelihood of the string with it in the place of `replaced`, less that of the
    /// string as it is. [`NOTHING`] takes `replaced` out, and an empty range is a gap.
    pub fn ratios(&self, replaced: Range<usize>) -> Vec<f32> {
        let (forward, backward, symbols) = (&self.forward, &self.backward, self.emissions.ncols());
        let (before, after) = (replaced.start, replaced.end);
        let (left, right) = (before.checked_sub(1).map(|n| self.string[n]), self.string.get(after).copied());
        let unlike =
            |neighbour| (0..symbols).map(|symbol| f64::from(u8::from(Some(symbol) != neighbour))).collect::<Vec<_>>();
        let (unlike_left, unlike_right) = (unlike(left), unlike(right));

        let (mut sounding, mut totals) = (vec![0.0; symbols], vec![0.0; symbols]);
        let mut bridged = 0.0;
        for (t, row) in self.emissions.rows().into_iter().enumerate() {
            let (from_blank, from_symbol) = (forward.blank[[before, t]], forward.symbol[[before, t]]);
            let (to_blank, to_symbol) = (backward.blank[[after, t + 1]], backward.symbol[[after, t + 1]]);
            let row = row.to_slice().expect("rows are contiguous");
            for symbol in 0..symbols {
                sounding[symbol] = (sounding[symbol] + from_blank + unlike_left[symbol] * from_symbol) * row[symbol];
                totals[symbol] += sounding[symbol] * (to_blank + unlike_right[symbol] * to_symbol);
            }
            bridged += (from_blank + if left == right { 0.0 } else { from_symbol }) * backward.symbol[[after, t]];
        }
        let end = [before, self.emissions.nrows()];
        totals[NOTHING] = if right.is_some() { bridged } else { forward.blank[end] + forward.symbol[end] };
        // A string too long for its frames has no likelihood, and then neither has a ratio.
        let ratio = |total: &f64| Some((total / self.total).ln() as f32).filter(|ratio| !ratio.is_nan()).unwrap_or(0.0);
        totals.iter().map(|total| ratio(total).clamp(-LIMIT, LIMIT)).collect()
    }

    /// The frames of symbol `n`: the medians of its start and its end over all paths.
    pub fn span(&self, n: usize) -> Range<usize> {
        let (forward, backward, frames) = (&self.forward, &self.backward, self.emissions.nrows());
        let meeting = |n: usize, t: usize| {
            let same = n > 0 && self.string.get(n) == self.string.get(n - 1);
            if same { 0.0 } else { forward.symbol[[n, t]] * backward.symbol[[n, t]] }
        };
        let median = |chance: &dyn Fn(usize) -> f64| {
            let mut passed = 0.0;
            (0..frames).find(|&t| {
                passed += chance(t);
                passed > self.total / 2.0
            })
        };
        let start = median(&|t| meeting(n, t) + forward.blank[[n, t]] * backward.symbol[[n, t]]).unwrap_or(0);
        let end = median(&|t| meeting(n + 1, t) + forward.symbol[[n + 1, t]] * backward.blank[[n + 1, t]]);
        start..end.unwrap_or(frames)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::brute_force::{SYMBOLS, config, paths, posteriors};
    use super::*;

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn every_edit_has_the_likelihood_of_all_its_paths(
            string in prop::collection::vec(1..SYMBOLS, 0..=3),
            posteriors in posteriors(6),
        ) {
            let paths = paths(&posteriors);
            let likelihood = |string: &[usize]| -> f64 {
                paths.iter().filter(|(said, _)| said == string).map(|&(_, score)| f64::from(score).exp()).sum()
            };
            prop_assume!(likelihood(&string) > 0.0);
            let lattice = Lattice::new(emissions(posteriors.view()), &string);
            for replaced in (0..=string.len()).map(|n| n..n).chain((0..string.len()).map(|n| n..n + 1)) {
                for (symbol, ratio) in lattice.ratios(replaced.clone()).into_iter().enumerate() {
                    let mut edited = string.clone();
                    edited.splice(replaced.clone(), (symbol != NOTHING).then_some(symbol));
                    let wanted = ((likelihood(&edited) / likelihood(&string)).ln() as f32).max(-LIMIT);
                    prop_assert!((ratio - wanted).abs() < 1e-3, "{edited:?}: {ratio} is not {wanted}");
                }
            }
            let spans: Vec<_> = (0..string.len()).map(|n| lattice.span(n)).collect();
            prop_assert!(spans.iter().all(|span| !span.is_empty()) && spans.windows(2).all(|two| two[0].end <= two[1].start));
        }
    }

    #[test]
    fn spans_follow_the_posteriors() {
        let said = [0, 0, 1, 1, 1, 2, 2, 0, 3];
        let posteriors = Array2::from_shape_fn((9, SYMBOLS), |(t, symbol)| if said[t] == symbol { 0.0 } else { -5.0 });
        let lattice = Lattice::new(emissions(posteriors.view()), &[1, 2, 3]);
        assert_eq!([0, 1, 2].map(|n| lattice.span(n)), [2..5, 5..7, 8..9]);
    }
}
