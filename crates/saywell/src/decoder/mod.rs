//! From posteriors and a grammar to one account of what was said, with the evidence for every other.

mod account;
mod boundaries;
mod edits;
mod graph;
mod viterbi;

pub use account::{Account, Passage, Unit, decode, is_silent};

/// Slow and obvious twins, for the tests.
#[cfg(test)]
mod brute_force {
    use ndarray::Array2;
    use proptest::prelude::*;

    pub const SYMBOLS: usize = 4;

    pub fn config() -> ProptestConfig {
        ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() }
    }

    pub fn posteriors(most_frames: usize) -> impl Strategy<Value = Array2<f32>> {
        prop::collection::vec(prop::array::uniform4(-7.0..0.0_f32), 1..=most_frames).prop_map(Array2::from)
    }

    /// Every path through the frames: what it spells, and its log-probability.
    pub fn paths(posteriors: &Array2<f32>) -> Vec<(Vec<usize>, f32)> {
        let path = |number: usize| {
            let mut symbols: Vec<_> =
                (0..posteriors.nrows()).map(|t| number / SYMBOLS.pow(t as u32) % SYMBOLS).collect();
            let score = symbols.iter().enumerate().map(|(t, &symbol)| posteriors[[t, symbol]]).sum();
            symbols.dedup();
            symbols.retain(|&symbol| symbol != 0);
            (symbols, score)
        };
        (0..SYMBOLS.pow(posteriors.nrows() as u32)).map(path).collect()
    }
}
