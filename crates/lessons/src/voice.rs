//! The index of the model voice's clips. Times are seconds from the start of a clip.

use std::collections::BTreeMap;
use std::ops::Range;

use saywell_prosody::Contour;
use serde::{Deserialize, Serialize};

/// `voice.json`.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Voice {
    clips: BTreeMap<String, Clip>,
}

/// The model voice saying one text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Clip {
    /// The part of `voice.bin` that is this clip: a whole MP3 file.
    pub bytes: Range<u32>,
    /// How long it lasts.
    pub seconds: f32,
    /// One for each word of the text's prompt.
    pub words: Vec<TimedWord>,
    /// By the tracker that a learner's speech goes through.
    pub pitch: Contour,
}

/// A word of a clip.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TimedWord {
    /// Without punctuation.
    pub text: String,
    /// When it starts.
    pub start: f32,
    /// When it ends.
    pub end: f32,
    /// Its phones, in General American.
    pub phones: Vec<TimedPhone>,
}

/// A phone of a clip.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TimedPhone {
    /// In ARPAbet, without stress.
    pub name: String,
    /// When it starts.
    pub start: f32,
    /// When it ends. The same as `start` where connected speech drops it.
    pub end: f32,
}

impl Voice {
    /// The clip of a lesson's text, exactly as the lesson has it, or of a phone's example word.
    pub fn clip(&self, text: &str) -> Option<&Clip> {
        self.clips.get(text)
    }
}
