//! Spaced review of weak sounds. Any try at a sound that is due counts towards its review, in a drill or not.

use serde::{Deserialize, Serialize};

use crate::attempt::Try;

/// A sound is weak once a third of this many latest tries went wrong,
const LATEST_TRIES: usize = 18;
/// and no fewer than this.
const FEWEST_ERRORS: usize = 3;
/// The tries that make one review.
pub(crate) const REVIEW_TRIES: usize = 6;
/// The errors that a review may have and pass, since the engine makes some too.
const FORGIVEN: usize = 1;
/// Days to the next review after each run of passes, from none. A pass beyond the last ends the reviews.
const INTERVALS: [i32; 6] = [1, 2, 4, 8, 16, 32];

/// A weak sound, and when to practise it again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The phone.
    pub sound: String,
    /// The learner's own day from which it is due, counted from 1970.
    pub due: i32,
    /// How many reviews in a row were passed.
    pub streak: u32,
    /// The share of its latest tries that went wrong.
    pub error_rate: f32,
}

impl Review {
    /// Where a sound's tries, in order, leave it. Absent if it is not weak.
    pub(crate) fn replay(sound: &str, tries: &[Try]) -> Option<Self> {
        let errors = |tries: &[Try]| tries.iter().filter(|tried| tried.heard != Some(sound)).count();
        // The due day and the streak; the tries so far in a due review; and the first try since the last pass.
        let (mut plan, mut reviewed, mut fresh) = (None::<(i32, usize)>, 0, 0);
        for (end, &Try { day, .. }) in (1..).zip(tries) {
            match plan {
                Some((due, streak)) if day >= due => {
                    reviewed = (reviewed + 1) % REVIEW_TRIES;
                    if reviewed == 0 {
                        let passed = errors(&tries[end - REVIEW_TRIES..end]) <= FORGIVEN;
                        let streak = if passed { streak + 1 } else { 0 };
                        plan = INTERVALS.get(streak).map(|days| (day.saturating_add(*days), streak));
                        fresh = end;
                    }
                }
                Some((_, 0)) => {}
                _ => {
                    let latest = &tries[fresh.max(end.saturating_sub(LATEST_TRIES))..end];
                    if errors(latest) >= FEWEST_ERRORS.max(latest.len().div_ceil(3)) {
                        plan = Some((day, 0));
                    }
                }
            }
        }
        let latest = &tries[tries.len().saturating_sub(LATEST_TRIES)..];
        let error_rate = errors(latest) as f32 / latest.len() as f32;
        plan.map(|(due, streak)| Self { sound: sound.into(), due, streak: streak as u32, error_rate })
    }
}
