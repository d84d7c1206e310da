//! Rate and pauses.

use saywell::WordVerdict;
use serde::{Deserialize, Serialize};

use crate::utterance::{Utterance, Word};

const FEWEST_WORDS: usize = 3;

/// How fast the text was read, from the start of its first word to the end of its last, pauses included.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Rate {
    /// The prompt's words that were said. Repeated and added ones take time, and count for nothing.
    pub words_per_minute: f32,
    /// Those of them with no error.
    pub words_correct_per_minute: f32,
    /// The syllables that the words said should have.
    pub syllables_per_second: f32,
    /// How that compares with usual speech.
    pub pace: Pace,
}

/// A rate, beside the language's usual range.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Pace {
    Slow,
    Natural,
    Fast,
}

/// A silence between two words.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Pause {
    /// The word that follows, as its place in the assessment's words.
    pub before: usize,
    /// When it starts.
    pub start: f32,
    /// When it ends.
    pub end: f32,
    /// Whether it breaks a phrase.
    pub misplaced: bool,
}

/// `prosody.toml` explains the fields.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Timing {
    natural_syllables_per_second: [f32; 2],
    shortest_pause: f32,
    longest_after_leaning_word: f32,
    longest_in_phrase: f32,
    longest_between_phrases: f32,
    leaning_words: String,
    phrase_openers: String,
}

impl Rate {
    pub(crate) fn find(utterance: &Utterance, timing: &Timing) -> Option<Self> {
        let read: Vec<_> = utterance.words.iter().filter(|word| word.was_read()).map(|word| word.result).collect();
        let seconds = read.last()?.end - read[0].start;
        let phones = read.iter().flat_map(|word| &word.phones);
        let syllables = phones.filter(|phone| utterance.is_vowel(phone.expected.as_deref())).count();
        let correct = read.iter().filter(|word| word.verdict == WordVerdict::Correct).count();
        let syllables_per_second = (10.0 * syllables as f32 / seconds).round() / 10.0;
        let [slowest, fastest] = timing.natural_syllables_per_second;
        (read.len() >= FEWEST_WORDS && seconds > 0.0).then(|| Self {
            words_per_minute: (60.0 * read.len() as f32 / seconds).round(),
            words_correct_per_minute: (60.0 * correct as f32 / seconds).round(),
            syllables_per_second,
            pace: match syllables_per_second {
                rate if rate < slowest => Pace::Slow,
                rate if rate > fastest => Pace::Fast,
                _ => Pace::Natural,
            },
        })
    }
}

impl Timing {
    /// Seconds that a pause may last between two neighbours in the prompt.
    fn longest_pause(&self, first: &Word, second: &Word) -> f32 {
        let opens_with_mark = second.asked.is_some_and(|word| !word.written.starts_with(&word.text));
        if !first.punctuation().is_empty() || opens_with_mark {
            f32::INFINITY
        } else if first.is_among(&self.leaning_words) {
            self.longest_after_leaning_word
        } else if second.is_among(&self.phrase_openers) {
            self.longest_between_phrases
        } else {
            self.longest_in_phrase
        }
    }
}

impl Pause {
    pub(crate) fn find_all(utterance: &Utterance, timing: &Timing) -> Vec<Self> {
        let words = &utterance.words;
        let said: Vec<usize> = (0..words.len()).filter(|&n| words[n].result.verdict != WordVerdict::Omitted).collect();
        let pause = |&[after, before]: &[usize; 2]| {
            let (start, end) = (words[after].result.end, words[before].result.start);
            // Beside an added or a skipped word, that word is the fault.
            let neighbours = after + 1 == before && words[after].was_read() && words[before].was_read();
            (end - start >= timing.shortest_pause).then(|| Self {
                before,
                start,
                end,
                misplaced: neighbours && end - start > timing.longest_pause(&words[after], &words[before]),
            })
        };
        said.array_windows().filter_map(pause).collect()
    }
}
