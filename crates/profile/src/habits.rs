//! Which sounds a learner habitually replaces, leaves out or adds.

use std::collections::BTreeMap;

use saywell_phonetics::sorted;
use serde::{Deserialize, Serialize};

use crate::attempt::{Position, Try};

/// The evidence is this many of a sound's latest tries, so that old mistakes are forgotten.
const LATEST_TRIES: usize = 300;
const FEWEST_TIMES: usize = 3;
/// One word alone may be misread, or misjudged.
const FEWEST_WORDS: usize = 2;
/// The rate that a confusion must surely pass: above that of the engine's false alarms of any one kind.
const CHANCE_RATE: f32 = 0.02;
/// Standard deviations, for 97.5% certainty.
const SURELY: f32 = 1.96;
/// A habit is mended once it has stayed away for as long as it used to take to come this many times,
const MISSED_TIMES: f32 = 6.0;
/// and for this many tries at least.
const MENDED_TRIES: usize = 20;
const EXAMPLES: usize = 4;

/// A confusion, with its evidence.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    /// Absent for an added sound.
    pub expected: Option<String>,
    /// Absent for a sound that is left out.
    pub heard: Option<String>,
    /// How many of the tries went this way.
    pub count: u32,
    /// The latest tries at the expected sound; for an added sound, the latest words.
    pub tries: u32,
    /// Where in the word at least two thirds of them were.
    pub mostly: Option<Position>,
    /// A few of the words, latest first.
    pub examples: Vec<String>,
}

/// The lower end of Wilson's interval for a rate.
fn least_rate(count: f32, tries: f32) -> f32 {
    let square = SURELY * SURELY;
    (count + square / 2.0 - SURELY * (count * (tries - count) / tries + square / 4.0).sqrt()) / (tries + square)
}

/// `tries` holds one at least that was heard so. Also gives whether that is a habit.
fn weigh(expected: Option<&str>, heard: Option<&str>, tries: &[Try]) -> (Habit, bool) {
    let times: Vec<&Try> = tries.iter().rev().filter(|tried| tried.heard == heard).collect();
    let mut examples: Vec<String> = Vec::new();
    for time in &times {
        if examples.len() < EXAMPLES && !examples.iter().any(|word| word == time.word) {
            examples.push(time.word.into());
        }
    }
    let holds_most =
        |place: &Position| 3 * times.iter().filter(|time| time.position == *place).count() >= 2 * times.len();
    let since = tries.iter().rev().take_while(|tried| tried.heard != heard).count();
    let mended = since >= MENDED_TRIES && (since * times.len()) as f32 >= MISSED_TIMES * (tries.len() - since) as f32;
    let is_habit = times.len() >= FEWEST_TIMES
        && examples.len() >= FEWEST_WORDS
        && least_rate(times.len() as f32, tries.len() as f32) > CHANCE_RATE
        && !mended;
    let habit = Habit {
        expected: expected.map(String::from),
        heard: heard.map(String::from),
        count: times.len() as u32,
        tries: tries.len() as u32,
        mostly: [Position::Start, Position::Middle, Position::End].into_iter().find(holds_most),
        examples,
    };
    (habit, is_habit)
}

/// From each sound's tries in order: its recent confusions, and whether each is a habit. The commonest come first.
pub(crate) fn confusions(tries: &BTreeMap<Option<&str>, Vec<Try>>) -> Vec<(Habit, bool)> {
    let mut found = Vec::new();
    for (&expected, all) in tries {
        let latest = &all[all.len().saturating_sub(LATEST_TRIES)..];
        let mut weighed = vec![expected];
        for &Try { heard, .. } in latest {
            if weighed.contains(&heard) {
                continue;
            }
            weighed.push(heard);
            let (habit, is_habit) = weigh(expected, heard, latest);
            // As many times as the recent rate would make in all the learner's speech.
            let frequency = habit.count as f32 * all.len() as f32 / latest.len() as f32;
            found.push((frequency, (habit, is_habit)));
        }
    }
    sorted(found, |(frequency, _)| (-frequency).into()).into_iter().map(|(_, confusion)| confusion).collect()
}
