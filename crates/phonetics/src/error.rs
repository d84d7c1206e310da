//! What can be wrong with a text, and with a language pack.

use crate::language::{LONGEST_WORD, MOST_CHARACTERS};

/// Why a text cannot be practised. The message is fit to show to the person who typed it.
#[derive(Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum TextError {
    #[error("there are no words to say in this text")]
    Empty,
    #[error("the text is longer than {MOST_CHARACTERS} characters; practise it in parts")]
    TooLong,
    #[error("“{0}…” is too long to be one word (over {LONGEST_WORD} characters); put spaces in it")]
    WordTooLong(String),
    #[error("“{0}” is not written in Latin letters, and only English can be practised")]
    Script(String),
    #[error("“{symbol}” in the pronunciation “{pronunciation}” is not an English sound in IPA or ARPAbet")]
    UnknownSound { symbol: String, pronunciation: String },
    #[error("a pronunciation is empty or has more than {LONGEST_WORD} sounds")]
    PronunciationLength,
    #[error("the pronunciation /{0}/ must follow the word that it is for")]
    PronunciationAlone(String),
    #[error("the text has {words} words, but {pronunciations} pronunciations were given")]
    PronunciationCount { words: usize, pronunciations: usize },
}

/// Why a language pack cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum LanguageError {
    #[error("a file is not UTF-8: {0}")]
    Encoding(#[from] std::str::Utf8Error),
    #[error("a file is malformed: {0}")]
    Syntax(#[from] crate::TableError),
    #[error("a pattern is malformed: {0}")]
    Pattern(#[from] regex_lite::Error),
    #[error("the letter-to-sound model is malformed: {0}")]
    Weights(#[from] saywell_network::WeightsError),
    #[error("{0}")]
    Pronunciation(#[from] TextError),
    #[error("“{0}” names no phone or class")]
    UnknownName(String),
    #[error("there are more than 64 phones")]
    TooManyPhones,
}
