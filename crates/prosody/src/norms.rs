//! What a language expects of prosody.

use saywell_phonetics::{TableError, read_table};
use serde::Deserialize;

use crate::ending::Questions;
use crate::stress::StressModel;
use crate::timing::Timing;

/// A pack's `prosody.toml`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Norms {
    pub(crate) questions: Questions,
    pub(crate) timing: Timing,
    pub(crate) stress: StressModel,
}

/// Why a `prosody.toml` cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("the language pack's prosody.toml is damaged: {0}")]
pub struct NormsError(#[from] TableError);

impl Norms {
    /// Reads the file.
    pub fn parse(table: &str) -> Result<Self, NormsError> {
        Ok(read_table(table)?)
    }

    /// The English pack's, embedded in whichever program calls this.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn english() -> Self {
        Self::parse(include_str!("../../../models/en/prosody.toml")).expect("the tests read this file")
    }
}
