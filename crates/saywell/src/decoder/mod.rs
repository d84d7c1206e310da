//! From posteriors and a grammar to one account of what was said, with the evidence for every other.

mod account;
mod boundaries;
mod edits;
mod graph;
mod viterbi;
mod window;

use ndarray::s;
use saywell_audio::Settled;

use crate::grammar::Grammar;
use crate::hearing::Hearing;
use account::Accountant;
pub use account::{Account, Passage, Unit, is_silent};
pub use graph::Graph;
pub use viterbi::Search;

/// Decodes one recording, as often as it grows. The work on its settled frames is done once.
pub struct Decoder {
    grammar: Grammar,
    graph: Graph,
    /// Through the settled frames.
    search: Search,
    source: Settled,
    accountant: Accountant,
}

impl Decoder {
    pub fn new(grammar: Grammar, frame_weight: f32) -> Self {
        let graph = Graph::new(&grammar);
        let accountant = Accountant::new(grammar.words.len(), frame_weight);
        Self { search: Search::new(&graph), grammar, graph, source: Settled::default(), accountant }
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The likeliest account of the recording, were it to end here.
    pub fn decode(&mut self, hearing: &Hearing) -> Account {
        self.catch_up(hearing);
        let (path, _) = self.search.best_path(&self.graph, hearing.spikes.slice(s![self.source.length.., ..]));
        self.accountant.account(path, self.grammar.words.len(), &self.grammar, hearing)
    }

    /// Does now what [`Self::decode`] would have to do later for the words read so far.
    pub fn prepare(&mut self, hearing: &Hearing) {
        self.catch_up(hearing);
        let (path, words) = (self.search.leading_path(&self.graph), self.search.words_begun(&self.graph));
        self.accountant.account(path, words.saturating_sub(2), &self.grammar, hearing);
    }

    fn catch_up(&mut self, hearing: &Hearing) {
        let before = self.source.length;
        let kept = self.source.follow(hearing.settled);
        if kept < before {
            self.search = Search::new(&self.graph);
            self.accountant.forget();
        }
        self.search.extend(&self.graph, hearing.spikes.slice(s![kept..self.source.length, ..]));
    }
}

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
