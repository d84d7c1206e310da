//! The lessons.

use saywell_phonetics::{sorted, tokenise};
use serde::{Deserialize, Serialize};

use crate::track::Track;

/// `course.json`.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Course {
    /// In the order for a learner with no track.
    pub lessons: Vec<Lesson>,
}

/// A few items on one topic. Just one of `words`, `pairs`, `sentences` and `passage` is filled.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Unique, and safe in a URL.
    pub id: String,
    /// From 1, for beginners, to 3.
    pub level: u8,
    /// What it teaches.
    pub topic: Topic,
    /// The phones that it is about, in ARPAbet. A contrast with one phone sets it against no sound.
    #[serde(default)]
    pub sounds: Vec<String>,
    /// Single words.
    #[serde(default)]
    pub words: Vec<String>,
    /// Words that differ in one sound, in the order of `sounds`.
    #[serde(default)]
    pub pairs: Vec<[String; 2]>,
    /// Single sentences.
    #[serde(default)]
    pub sentences: Vec<String>,
    /// The passage's title, in the language being learned.
    pub title: Option<String>,
    /// Several sentences, read in one go.
    pub passage: Option<String>,
}

/// What a lesson teaches.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Its sounds, in every place that they can take in a word.
    Sound,
    /// Telling its sounds apart.
    Contrast,
    /// Consonants in a row.
    Clusters,
    /// The ending of plurals and of the present tense.
    SEndings,
    /// The ending of the past tense.
    EdEndings,
    /// Which syllable is strong.
    Stress,
    /// The rise or fall at the end of a question.
    Intonation,
    /// Useful sentences.
    Everyday,
    /// Reading aloud.
    Passage,
}

/// Which of a lesson's lists is filled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the lesson's fields say it")]
pub enum Kind {
    Words,
    Pairs,
    Sentences,
    Passage,
}

impl Course {
    /// The lessons level by level. Within a level, those that the track's speakers need most come first.
    pub fn ordered(&self, track: Option<&Track>) -> Vec<&Lesson> {
        let by_need = sorted(&self.lessons, |lesson| -f64::from(track.map_or(0, |track| track.need(lesson))));
        sorted(by_need, |lesson| lesson.level.into())
    }

    /// The lesson with this id.
    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.id == id)
    }
}

impl Lesson {
    /// Which of its lists is filled.
    pub fn kind(&self) -> Kind {
        match self {
            Self { passage: Some(_), .. } => Kind::Passage,
            _ if !self.sentences.is_empty() => Kind::Sentences,
            _ if !self.pairs.is_empty() => Kind::Pairs,
            _ => Kind::Words,
        }
    }

    /// Everything in it that is to be said, as prompts. Both words of a pair are given in turn.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let lists = self.words.iter().chain(self.pairs.iter().flatten()).chain(&self.sentences);
        lists.chain(&self.passage).map(String::as_str)
    }
}

/// A lesson's text without the pronunciations that it gives between slashes.
pub fn shown(text: &str) -> String {
    let given = tokenise(text).into_iter().flatten().filter_map(|token| token.by_hand);
    given.fold(text.into(), |rest: String, sounds| rest.replacen(&format!(" /{sounds}/"), "", 1))
}
