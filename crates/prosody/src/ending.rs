//! Whether the voice rises or falls at the end.

use serde::{Deserialize, Serialize};

use crate::pitch::median;
use crate::utterance::{Utterance, Word};

/// Seconds before the end in which the last movement is sought, since it may start before the last word.
const SPAN: f32 = 0.7;
/// Values of the contour whose median is taken, so that a stray one decides nothing.
const SMOOTHING: usize = 3;
/// A shorter stretch of voice at the very end is the release of a consonant, or a breath.
const SHORTEST_VOICING: usize = 5;
/// Semitones. The voice often lifts a little as it dies away, so a rise needs more.
const RISE: f32 = 3.0;
const FALL: f32 = 1.5;
/// Many voices fall into a creak, which has no pitch. That is taken to have happened if the last vowel lacks pitch
/// for its last so many seconds, unless the voice was last heard high.
const CREAK: f32 = 0.06;
/// Semitones above the speaker's median.
const HIGH: f32 = 3.5;

/// A movement of the voice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// Upwards, perhaps after a dip, to the speaker's median at least.
    Rise,
    /// Downwards.
    Fall,
    /// Too small to be either.
    Level,
}

/// The last movement of the voice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// What it was.
    pub heard: Tone,
    /// What is usual, though another tone is seldom wrong. Absent for a lone word, a text with no final punctuation,
    /// and a question that goes either way.
    pub expected: Option<Tone>,
}

/// Lists of words, parted by spaces.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Questions {
    rising_openers: String,
    falling_openers: String,
    choices: String,
}

impl Questions {
    fn usual_tone(&self, words: &[&Word]) -> Option<Tone> {
        let (last, others) = words.split_last().filter(|(_, others)| !others.is_empty())?;
        let start =
            others.iter().rposition(|word| word.punctuation().contains(['.', '!', '?', ':'])).map_or(0, |n| n + 1);
        let sentence = &words[start..];
        if !last.punctuation().contains('?') {
            last.punctuation().contains(['.', '!']).then_some(Tone::Fall)
        } else if sentence[0].is_among(&self.falling_openers) {
            Some(Tone::Fall)
        } else {
            let offers_choice = sentence.iter().any(|word| word.is_among(&self.choices));
            (sentence[0].is_among(&self.rising_openers) && !offers_choice).then_some(Tone::Rise)
        }
    }
}

impl Ending {
    pub(crate) fn find(utterance: &Utterance, questions: &Questions) -> Option<Self> {
        let words: Vec<&Word> = utterance.words.iter().filter(|word| word.asked.is_some()).collect();
        let (last, pitch) = (words.last().filter(|word| word.was_read())?.result, &utterance.pitch);
        let start = last.start.min(last.end - SPAN).max(words[0].result.start);
        let span = pitch.span(start, last.end);
        let voiced_until = span.windows(SHORTEST_VOICING).rposition(|near| !near.contains(&None))? + SHORTEST_VOICING;
        let values: Vec<f32> = span[..voiced_until].iter().flatten().copied().collect();
        let mut backwards = values.windows(SMOOTHING).rev().filter_map(|near| median(near.into()));
        let end = backwards.next().filter(|_| !pitch.between(last.start, last.end).is_empty())?;
        let movement = backwards.find_map(|earlier| match end - earlier {
            RISE.. => Some(Tone::Rise),
            change => (change <= -FALL).then_some(Tone::Fall),
        });
        let vowel = last.phones.iter().rfind(|phone| utterance.is_vowel(phone.heard.as_deref()));
        let creaks = vowel.is_some_and(|vowel| pitch.between(vowel.end - CREAK, vowel.end).is_empty());
        let heard = match movement {
            _ if creaks && end < HIGH => Tone::Fall,
            Some(Tone::Rise) if end < 0.0 => Tone::Level,
            // The rise came before the span, and the voice stayed up.
            None if end >= HIGH => Tone::Rise,
            movement => movement.unwrap_or(Tone::Level),
        };
        Some(Self { heard, expected: questions.usual_tone(&words) })
    }
}
