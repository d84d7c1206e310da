//! The files of one language.

use saywell_network::WeightsError;
use saywell_phonetics::{LanguageError, LanguageFiles};

/// The contents of a language pack, in the order of [`Pack::FILES`].
pub struct Pack<'a>(pub [&'a [u8]; 9]);

/// The name of a table, which is JSON in wasm: see [`saywell_phonetics::read_table`].
#[cfg(target_arch = "wasm32")]
macro_rules! table {
    ($stem:literal) => {
        concat!($stem, ".json")
    };
}
#[cfg(not(target_arch = "wasm32"))]
macro_rules! table {
    ($stem:literal) => {
        concat!($stem, ".toml")
    };
}

macro_rules! pack_files {
    ($($name:expr),*) => {
        impl Pack<'_> {
            /// The names of a pack's files.
            pub const FILES: [&'static str; 9] = [$($name),*];

            /// The English pack, embedded in whichever program calls this.
            #[cfg(not(target_arch = "wasm32"))]
            pub fn english() -> Self {
                Self([$(include_bytes!(concat!("../../../models/en/", $name))),*])
            }
        }
    };
}

pack_files!(
    "acoustic.safetensors",
    "scorer.safetensors",
    "spelling.safetensors",
    "lexicon.txt",
    table!("phones"),
    table!("accents"),
    table!("mistakes"),
    table!("text"),
    "tuning.json"
);

impl<'a> Pack<'a> {
    pub(crate) fn file(&self, name: &str) -> &'a [u8] {
        self.0[Self::FILES.iter().position(|&listed| listed == name).expect("one of FILES")]
    }

    /// The files that tell how text is said.
    pub fn language(&self) -> LanguageFiles<'a> {
        LanguageFiles {
            phones: self.file(table!("phones")),
            lexicon: self.file("lexicon.txt"),
            accents: self.file(table!("accents")),
            mistakes: self.file(table!("mistakes")),
            text: self.file(table!("text")),
            spelling: self.file("spelling.safetensors"),
        }
    }
}

/// Why a language pack cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum PackError {
    #[error("the language pack is damaged: {0}")]
    Language(#[from] LanguageError),
    #[error("the language pack's weights are damaged: {0}")]
    Weights(#[from] WeightsError),
    #[error("the language pack's tuning.json is damaged: {0}")]
    Tuning(#[from] serde_json::Error),
    #[error("the language pack's acoustic model was not trained for its phones")]
    Mismatch,
}
