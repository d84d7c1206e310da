//! What is known of a recording. See docs/evaluation.md.

use std::collections::HashMap;

use serde::Deserialize;

/// A phone, or no sound.
pub type Name = Option<String>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "its truth is none of the kinds in docs/evaluation.md")]
pub enum Truth {
    LastWord(LastWord),
    /// What was heard for each expected phone, and what was added before the phone of each number.
    Transcribed {
        heard: Vec<Name>,
        inserted: HashMap<String, String>,
    },
    Rated {
        phones: Vec<f64>,
        words: Vec<f64>,
        overall: f64,
        accuracy: f64,
        fluency: f64,
        prosody: f64,
        /// Whether each phone was beyond doubt, and whether each word was understood.
        #[serde(default)]
        flawless: Vec<bool>,
        #[serde(default)]
        understood: Vec<bool>,
    },
    /// What became of each word, and the numbers of those before which another was added.
    Misread {
        read: Vec<Reading>,
        added: Vec<usize>,
    },
    /// A good reading, by a speaker of this group.
    WellRead {
        group: String,
    },
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum LastWord {
    Right,
    Edit { edit: [Name; 2] },
    Other,
    Noise,
}

/// What a speaker did with a word of the prompt.
#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
pub enum Reading {
    Correct,
    Substituted,
    Omitted,
}
