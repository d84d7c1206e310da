//! A day's drill for one weak sound.

use saywell_lessons::{Course, Topic};
use serde::{Deserialize, Serialize};

use crate::habits::Habit;
use crate::review::REVIEW_TRIES;

const OWN_WORDS: usize = 2;

/// Enough tries at one sound to make a review.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    /// The phone.
    pub sound: String,
    /// A minimal pair for the learner's confusion, words that they missed, words from the course, and a sentence.
    pub texts: Vec<String>,
}

/// All the items, starting from another one each day.
fn rotated<T>(items: impl Iterator<Item = T>, day: i32) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    let first = (day.unsigned_abs() as usize).checked_rem(items.len()).unwrap_or(0);
    items.rotate_left(first);
    items
}

impl Drill {
    /// The drill for a sound, with a pair for its confusion. `day` varies the choice.
    pub fn new(sound: &str, confusion: Option<&Habit>, course: &Course, day: i32) -> Self {
        let lessons = |topic| {
            course
                .lessons
                .iter()
                .filter(move |lesson| lesson.topic == topic && lesson.sounds.iter().any(|own| own == sound))
        };
        let contrasts = lessons(Topic::Contrast).filter(|lesson| {
            confusion.is_some_and(|habit| lesson.sounds.iter().find(|&other| other != sound) == habit.heard.as_ref())
        });
        let pairs = rotated(contrasts.flat_map(|lesson| &lesson.pairs), day);
        let mut texts: Vec<String> = pairs.first().map(|pair| pair.to_vec()).unwrap_or_default();
        // Only one word of a pair has the sound.
        let wanted = REVIEW_TRIES + texts.len() / 2;
        let missed = confusion.into_iter().flat_map(|habit| &habit.examples).take(OWN_WORDS);
        for word in missed.chain(rotated(lessons(Topic::Sound).flat_map(|lesson| &lesson.words), day)) {
            if texts.len() < wanted && !texts.contains(word) {
                texts.push(word.clone());
            }
        }
        texts
            .extend(rotated(lessons(Topic::Sound).flat_map(|lesson| &lesson.sentences), day).first().copied().cloned());
        Self { sound: sound.into(), texts }
    }
}
