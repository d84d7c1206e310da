//! What a language expects of prosody.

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
pub struct NormsError(#[from] toml::de::Error);

impl Norms {
    /// Reads the file.
    pub fn parse(toml: &str) -> Result<Self, NormsError> {
        Ok(toml::from_str(toml)?)
    }

    /// The English pack's, embedded in whichever program calls this.
    pub fn english() -> Self {
        Self::parse(include_str!("../../../models/en/prosody.toml")).expect("the tests read this file")
    }
}
