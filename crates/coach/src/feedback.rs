//! An assessment, arranged for showing.

use saywell::{Assessment, PhoneResult, PhoneVerdict, Prompt, Source, WordResult, WordVerdict};
use saywell_phonetics::{Inventory, PhoneInfo, Stress};
use serde::{Deserialize, Serialize};

use crate::wording;

/// A word of the text before any attempt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WordPreview {
    /// As typed, with its punctuation.
    pub written: String,
    /// Its usual form in IPA, and whether each sound is the stressed one of several vowels.
    pub sounds: Vec<(String, bool)>,
    /// Said of a pronunciation that is not the dictionary's.
    pub remark: Option<String>,
}

/// Each word of a prompt with its sounds.
pub fn preview(prompt: &Prompt, inventory: &Inventory) -> Vec<WordPreview> {
    let word = |word: &saywell_phonetics::PromptWord| {
        let several = word.forms[0].sounds().filter(|sound| inventory.is_vowel(sound.phone)).count() > 1;
        let sounds = word.forms[0].sounds().map(|sound| {
            (inventory.symbol(sound.phone, sound.stress).into(), several && sound.stress == Some(Stress::Primary))
        });
        let remark = (word.source == Source::Guessed).then(|| wording::GUESSED.into());
        WordPreview { written: word.written.clone(), sounds: sounds.collect(), remark }
    };
    prompt.words.iter().map(word).collect()
}

/// How a word or a sound is marked: by its verdict, unless the recording could not carry it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "as in `PhoneVerdict`")]
pub enum Mark {
    Correct,
    Accented,
    Substituted,
    Deleted,
    Inserted,
    Unjudged,
}

impl Mark {
    /// A shape that tells the marks apart without colour.
    pub fn glyph(self) -> &'static str {
        match self {
            Self::Correct => "✓",
            Self::Accented => "~",
            Self::Substituted => "×",
            Self::Deleted => "−",
            Self::Inserted => "+",
            Self::Unjudged => "?",
        }
    }
}

/// One sound of an attempt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SoundFeedback {
    /// The engine's own result.
    pub result: PhoneResult,
    /// The expected sound, or the extra one.
    pub ipa: String,
    /// How it is marked.
    pub mark: Mark,
    /// A word or two to stand beneath it; empty if it was right.
    pub caption: String,
    /// Such as "you said /s/ as in \*see\*": example words stand between asterisks.
    pub finding: String,
    /// How to mend it.
    pub tip: Option<String>,
    /// Whether it is listed among the things to work on.
    pub needs_attention: bool,
}

/// One word of an attempt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WordFeedback {
    /// Without punctuation.
    pub text: String,
    /// How it is marked.
    pub mark: Mark,
    /// Absent for a word that was left out or added.
    pub score: Option<u8>,
    /// Such as "left out".
    pub remark: Option<String>,
    /// When it starts and ends, in seconds.
    pub times: (f32, f32),
    /// Its sounds, extra ones included.
    pub sounds: Vec<SoundFeedback>,
}

/// Everything to show of one attempt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    /// The outcome in a few words.
    pub headline: String,
    /// What to do about a recording that was refused or poor.
    pub notes: Vec<String>,
    /// Absent unless the recording was assessed.
    pub score: Option<u8>,
    /// Whether nothing needs mending.
    pub flawless: bool,
    /// Empty unless the recording was assessed.
    pub words: Vec<WordFeedback>,
}

impl Feedback {
    /// Words an assessment.
    pub fn new(assessment: &Assessment, inventory: &Inventory) -> Self {
        let words: Vec<WordFeedback> = assessment.words.iter().map(|result| word(result, inventory)).collect();
        let notes = wording::advice(assessment.status)
            .into_iter()
            .chain(assessment.notices.iter().copied().map(wording::notice));
        Self {
            headline: wording::headline(assessment),
            notes: notes.map(String::from).collect(),
            score: assessment.scores.map(|scores| (scores.overall * scores.completeness / 100.0).round() as u8),
            flawless: !words.is_empty() && assessment.words.iter().all(|word| word.verdict == WordVerdict::Correct),
            words,
        }
    }
}

fn word(result: &WordResult, inventory: &Inventory) -> WordFeedback {
    let (mark, remark) = match result.verdict {
        WordVerdict::Omitted => (Mark::Deleted, Some(wording::LEFT_OUT)),
        WordVerdict::Inserted => {
            (Mark::Inserted, Some(if result.text.is_empty() { wording::EXTRA } else { wording::REPEATED }))
        }
        WordVerdict::Correct => (Mark::Correct, None),
        WordVerdict::Mispronounced => (Mark::Substituted, None),
    };
    let attempted = remark.is_none();
    WordFeedback {
        text: if result.text.is_empty() { "…".into() } else { result.text.clone() },
        mark,
        score: attempted.then(|| result.score.round() as u8),
        remark: remark.or((result.source == Some(Source::Guessed)).then_some(wording::GUESSED)).map(String::from),
        times: (result.start, result.end),
        sounds: result.phones.iter().map(|phone| sound(phone, attempted, inventory)).collect(),
    }
}

fn sound(result: &PhoneResult, in_attempted_word: bool, inventory: &Inventory) -> SoundFeedback {
    let info = |name: &Option<String>| -> Option<&PhoneInfo> { Some(&inventory[inventory.find(name.as_ref()?)?]) };
    let mark = match result.verdict {
        _ if result.inaudible => Mark::Unjudged,
        PhoneVerdict::Correct => Mark::Correct,
        PhoneVerdict::Accented => Mark::Accented,
        PhoneVerdict::Substituted => Mark::Substituted,
        PhoneVerdict::Deleted => Mark::Deleted,
        PhoneVerdict::Inserted => Mark::Inserted,
    };
    let needs_attention = in_attempted_word && !matches!(mark, Mark::Correct | Mark::Unjudged);
    let (caption, finding) = wording::sound(mark, info(&result.heard));
    SoundFeedback {
        result: result.clone(),
        ipa: result.ipa.clone(),
        mark,
        caption: if in_attempted_word { caption } else { String::new() },
        finding,
        tip: info(&result.expected).filter(|_| needs_attention).map(|expected| expected.tip.clone()),
        needs_attention,
    }
}
