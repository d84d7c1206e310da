//! The numbers of a pack's `tuning.json`.

use serde::{Deserialize, Serialize};

/// The grammars' costs and the verdicts' thresholds.
#[derive(Debug, Clone, Deserialize)]
pub struct Tuning {
    pub(crate) costs: Costs,
    pub(crate) thresholds: Thresholds,
    pub(crate) calibration: Calibration,
}

/// What each departure from the prompt costs, in nats.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Costs {
    /// An accepted variant: just enough to prefer the dictionary's phone in a tie.
    pub variant: f32,
    pub substitution: f32,
    /// Added to a substitution, for each unit of phonetic distance.
    pub distance: f32,
    pub deletion: f32,
    pub insertion: f32,
    /// Taken off a mistake that learners often make.
    pub typical_discount: f32,
    pub skipped_word: f32,
    pub next_skipped_word: f32,
    pub extra_word: f32,
    pub extra_phone: f32,
    /// What the frame head's log-likelihood counts for, beside the CTC head's.
    pub frame_weight: f32,
}

/// The scorer's log-odds above which something is reported.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thresholds {
    pub substitution: f32,
    pub deletion: f32,
    pub insertion: f32,
    /// Taken off for a mistake that learners often make.
    pub typical_discount: f32,
    /// Taken off besides for one of the commonest.
    pub hallmark_discount: f32,
    /// The share of a speaker's sounds that seem wrong: the most for a native, and the least for plainly foreign speech.
    pub accent_range: [f32; 2],
    /// Taken off besides in such speech, for a typical mistake and for one of the commonest in a consonant.
    pub foreign_typical: f32,
    pub foreign_hallmark: f32,
    /// Added when the prompt is a single word.
    pub lone_word: f32,
    /// The most by which the odds of an error may exceed the decoder's own.
    pub beyond_decoder: f32,
    /// How far short of an error a phone is called accented.
    pub accented: f32,
    /// The least evidence of speech, in nats.
    pub speech: f32,
    pub on_text: f32,
}

/// What the log-odds of an error are multiplied by, to give its chance.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calibration {
    /// Where they are against it, in native speech and in plainly foreign speech.
    pub native: f32,
    pub foreign: f32,
    /// Where they are for it.
    pub reported: f32,
}

/// How sure the engine must be before it reports an error.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    /// Only plain errors.
    Lenient,
    /// The balance that the published figures are for.
    #[default]
    Normal,
    /// Doubtful sounds too.
    Strict,
}

impl Strictness {
    /// Added to the thresholds.
    pub(crate) fn allowance(self) -> f32 {
        match self {
            Self::Lenient => 1.5,
            Self::Normal => 0.0,
            Self::Strict => -1.0,
        }
    }
}
