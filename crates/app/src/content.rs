//! The lessons and the drawings' data.

use saywell_coach::{Articulations, Message};
use saywell_lessons::{Course, Tracks};

use crate::site::{ask_for, json};

/// What every screen may need, and is small enough to wait for.
pub struct Content {
    pub course: Course,
    pub tracks: Tracks,
    pub articulations: Articulations,
}

impl Content {
    const PATHS: [&str; 3] = ["lessons/course.json", "lessons/tracks.json", "mouth.json"];

    /// Starts the downloads at once, so that they overlap whatever is awaited first.
    pub fn load() -> impl Future<Output = Result<Self, Message>> {
        let [course, tracks, mouth] = Self::PATHS;
        let _ = Self::PATHS.map(ask_for);
        async move {
            Ok(Self { course: json(course).await?, tracks: json(tracks).await?, articulations: json(mouth).await? })
        }
    }
}
