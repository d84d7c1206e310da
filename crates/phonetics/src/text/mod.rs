//! From written text to the words that a reader says.

mod numbers;
mod reader;
mod tokens;
mod unicode;

use crate::order::sorted;
pub use reader::Reader;
pub use tokens::{Token, tokenise};

/// The most readings of one token, and the most pronunciations of one word, that are kept.
pub const MOST_CHOICES: usize = 16;

/// Joins one choice from each part, the earliest choices first, up to [`MOST_CHOICES`] ways.
pub fn combinations<T: Clone>(parts: impl IntoIterator<Item = Vec<Vec<T>>>) -> Vec<Vec<T>> {
    let mut joined = vec![(0, Vec::new())];
    for choices in parts {
        let extend = |(rank, start): &(usize, Vec<T>)| {
            choices.iter().enumerate().map(|(n, choice)| (rank + n, [&start[..], choice].concat())).collect::<Vec<_>>()
        };
        joined = sorted(joined.iter().flat_map(extend), |&(rank, _)| rank as f64);
        joined.truncate(MOST_CHOICES);
    }
    joined.into_iter().map(|(_, items)| items).collect()
}
