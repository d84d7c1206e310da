//! The result, as the CLI, the library and the page all give it. Scores run from 0 to 100, higher is better.
//! Times are seconds from the start of the recording. Phones are ARPAbet without stress.

use saywell_phonetics::Source;
use serde::{Deserialize, Serialize};

/// What was made of one recording.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// Whether there are scores and words.
    pub status: Status,
    /// Present only when assessed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scores: Option<Scores>,
    /// The prompt's words, and any extra ones, in the order said. Empty unless assessed.
    pub words: Vec<WordResult>,
    /// What is wrong with the recording, as opposed to the speech.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<Notice>,
}

/// Whether a recording could be judged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// It holds an attempt at the text.
    Assessed,
    /// It holds silence or noise.
    NoSpeech,
    /// It holds speech, but not this text.
    DifferentText,
    /// Noise all but covers the speech.
    TooNoisy,
}

/// A fault of the recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// The background is loud enough to hide weak sounds.
    Noisy,
    /// The treble is missing, as on a telephone or a Bluetooth headset, so hissing sounds are not judged.
    Narrowband,
    /// It starts or stops in the middle of a word, so the sounds that it lacks there are not judged.
    CutOff,
    /// It was too loud for the microphone, which distorts the sounds.
    Clipped,
}

/// The scores of the whole recording.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// All things considered.
    pub overall: f32,
    /// How well the sounds were made.
    pub accuracy: f32,
    /// Pace and pauses.
    pub fluency: f32,
    /// Rhythm and intonation.
    pub prosody: f32,
    /// The share of the words that were said.
    pub completeness: f32,
}

impl Scores {
    /// The one number that a learner is shown: the overall score, scaled by the share of the words that were said.
    pub fn shown(&self) -> f32 {
        (self.overall * self.completeness / 100.0).round()
    }
}

/// One word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WordResult {
    /// As written, without punctuation. For an inserted word: the word that it repeats, or nothing.
    pub text: String,
    /// When it starts.
    pub start: f32,
    /// When it ends.
    pub end: f32,
    /// How well it was said.
    pub score: f32,
    /// What became of it.
    pub verdict: WordVerdict,
    /// Where its expected phones came from. Absent for an inserted word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
    /// The phones of the form that came closest, and any extra ones.
    pub phones: Vec<PhoneResult>,
}

/// What became of a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WordVerdict {
    /// None of its phones is an error.
    Correct,
    /// At least one is.
    Mispronounced,
    /// It was not said.
    Omitted,
    /// It is not in the text.
    Inserted,
}

/// One phone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PhoneResult {
    /// Absent for an inserted phone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    /// Absent for a deleted phone. Where there is no error, the expected one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heard: Option<String>,
    /// The expected phone in IPA, or else the one heard.
    pub ipa: String,
    /// What became of it.
    pub verdict: PhoneVerdict,
    /// How well it was said.
    pub score: f32,
    /// The estimated chance, from 0 to 1, that there is an error here.
    pub error_chance: f32,
    /// When it starts.
    pub start: f32,
    /// When it ends. The same as `start` where nothing was said.
    pub end: f32,
    /// What else may have been said, likeliest first.
    pub runners_up: Vec<Candidate>,
    /// Set where the recording cannot carry this sound, so that it was not judged.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub inaudible: bool,
}

/// What became of a phone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhoneVerdict {
    /// Said as expected, or as an accepted variant.
    Correct,
    /// Recognisable, but not yet clear.
    Accented,
    /// Another phone was said in its place.
    Substituted,
    /// It was left out.
    Deleted,
    /// It does not belong in the word.
    Inserted,
}

impl PhoneVerdict {
    /// Whether the learner is told that this was wrong.
    pub fn is_error(self) -> bool {
        !matches!(self, Self::Correct | Self::Accented)
    }
}

/// Something that may have been said in a phone's place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// Absent for no sound at all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phone: Option<String>,
    /// Its share, from 0 to 1, of the decoder's belief.
    pub share: f32,
}
