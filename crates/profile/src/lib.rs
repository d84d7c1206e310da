//! What a learner's attempts add up to. Only the attempts are stored; a [`Profile`] is worked out from them, so that
//! attempts from two tabs or an import merge by being put in one list. Phones are ARPAbet without stress.

mod attempt;
mod distance;
mod habits;
mod practice;
mod review;

use std::collections::BTreeMap;

use saywell_lessons::Course;
use saywell_phonetics::sorted;

use attempt::Try;
pub use attempt::{Attempt, Position};
pub use distance::DayPoint;
use distance::Overlap;
pub use habits::Habit;
pub use practice::Drill;
pub use review::Review;

const DAY_MILLISECONDS: f64 = 86_400_000.0;
/// The overall distance is that of this many of the latest attempts.
const LATEST_ATTEMPTS: usize = 50;
const SOUNDS_A_DAY: usize = 3;

/// One learner's confusions, progress and weak sounds.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Profile {
    utc_offset_minutes: i32,
    /// Every recent confusion, commonest first, and whether it is a habit.
    confusions: Vec<(Habit, bool)>,
    distance: Option<f32>,
    history: Vec<DayPoint>,
    reviews: Vec<Review>,
}

impl Profile {
    /// The attempts may be in any order. The offset, positive east of Greenwich, says when the learner's days begin.
    pub fn new(attempts: &[Attempt], utc_offset_minutes: i32) -> Self {
        let mut profile = Self { utc_offset_minutes, ..Self::default() };
        let (mut overlaps, mut tries) = (Vec::new(), BTreeMap::<Option<&str>, Vec<Try>>::new());
        for attempt in sorted(attempts, |attempt| attempt.time) {
            let (day, mut overlap) = (profile.day(attempt.time), Overlap::default());
            for word in attempt.words() {
                overlap = overlap + Overlap::of(&word);
                word.tries(day).for_each(|(expected, tried)| tries.entry(expected).or_default().push(tried));
            }
            overlaps.push((day, overlap));
        }
        let latest = overlaps.iter().rev().take(LATEST_ATTEMPTS);
        profile.distance = latest.fold(Overlap::default(), |sum, (_, overlap)| sum + *overlap).degrees();
        profile.history = distance::history(&overlaps);
        profile.confusions = habits::confusions(&tries);
        let reviews = tries.iter().filter_map(|(sound, tries)| Review::replay((*sound)?, tries));
        profile.reviews = sorted(reviews, |review| review.due.into());
        profile
    }

    /// The learner's own day at a time in milliseconds since 1970, counted from 1970.
    pub fn day(&self, time: f64) -> i32 {
        ((time + f64::from(self.utc_offset_minutes) * 60_000.0) / DAY_MILLISECONDS).floor() as i32
    }

    /// The confusions for which there is enough evidence, commonest first.
    pub fn habits(&self) -> Vec<Habit> {
        self.confusions.iter().filter(|(_, is_habit)| *is_habit).map(|(habit, _)| habit.clone()).collect()
    }

    /// How often, from 0 to 1, this learner says `heard` for `expected`. With few tries it leans towards 0.
    pub fn rate(&self, expected: Option<&str>, heard: Option<&str>) -> f32 {
        let mut confusions = self.confusions.iter().map(|(confusion, _)| confusion);
        let found = confusions.find(|habit| (habit.expected.as_deref(), habit.heard.as_deref()) == (expected, heard));
        found.map_or(0.0, |habit| habit.count as f32 / (habit.tries + 2) as f32)
    }

    /// How far the latest attempts are from the target accent, in degrees: 0 with every sound right, 90 with no two
    /// in a row right. Absent until a few words have been said.
    pub fn distance(&self) -> Option<f32> {
        self.distance
    }

    /// The distance on each day of practice, in order.
    pub fn history(&self) -> Vec<DayPoint> {
        self.history.clone()
    }

    /// The weak sounds, those due soonest first.
    pub fn reviews(&self) -> Vec<Review> {
        self.reviews.clone()
    }

    /// A drill for each of the few weakest sounds that are due at `now`, in milliseconds since 1970.
    pub fn daily_practice(&self, course: &Course, now: f64) -> Vec<Drill> {
        let today = self.day(now);
        let due =
            sorted(self.reviews.iter().filter(|review| review.due <= today), |review| (-review.error_rate).into());
        let drill = |review: &&Review| {
            let mut confusions = self.confusions.iter().map(|(confusion, _)| confusion);
            let commonest = confusions.find(|confusion| confusion.expected.as_ref() == Some(&review.sound));
            Drill::new(&review.sound, commonest, course, today)
        };
        due.iter().map(drill).filter(|drill| !drill.texts.is_empty()).take(SOUNDS_A_DAY).collect()
    }
}
