//! The engine's errors, as messages that can be translated.

use saywell::{AudioError, TextError};
use saywell_phonetics::{LanguageError, MOST_CHARACTERS};

use crate::wording::Message;

impl From<TextError> for Message {
    fn from(error: TextError) -> Self {
        match error {
            TextError::Empty => "text-empty".into(),
            TextError::TooLong => Self::about("text-too-long", MOST_CHARACTERS),
            TextError::WordTooLong(start) => Self::about("text-word-too-long", start),
            TextError::Script(word) => Self::about("text-script", word),
            TextError::UnknownSound { symbol, .. } => Self::about("text-unknown-sound", symbol),
            TextError::PronunciationAlone(written) => Self::about("text-pronunciation-alone", format!("/{written}/")),
            TextError::PronunciationLength => "text-pronunciation-length".into(),
            TextError::PronunciationCount { .. } => Self::about("unexpected", error),
        }
    }
}

impl From<AudioError> for Message {
    fn from(error: AudioError) -> Self {
        match error {
            AudioError::Rate(rate) => Self::about("audio-rate", rate),
            AudioError::TooLong => Self::about("audio-too-long", saywell_audio::LONGEST_SECONDS / 60),
            AudioError::Damaged => "audio-damaged".into(),
        }
    }
}

impl From<LanguageError> for Message {
    fn from(error: LanguageError) -> Self {
        Self::about("unexpected", error)
    }
}
