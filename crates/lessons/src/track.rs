//! What the speakers of one first language find hard.

use std::collections::BTreeMap;

use saywell_phonetics::MistakeLists;
use serde::{Deserialize, Serialize};

use crate::course::{Lesson, Topic};

/// `tracks.json`.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Tracks {
    /// One for each first language.
    pub tracks: Vec<Track>,
}

/// One first language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    /// Its BCP 47 tag, such as `es` or `ar-EG`.
    pub id: String,
    /// What its speakers need besides single sounds.
    pub topics: Vec<Topic>,
    /// For `Language::expect_mistakes`.
    pub mistakes: MistakeLists,
}

impl Tracks {
    /// The track with this id.
    pub fn find(&self, id: &str) -> Option<&Track> {
        self.tracks.iter().find(|track| track.id == id)
    }
}

impl Track {
    /// How much its speakers need a lesson: 2 for a hallmark mistake, 1 for a usual one or a topic, else 0.
    pub fn need(&self, lesson: &Lesson) -> u8 {
        let confuses = |list: &BTreeMap<String, String>, expected: &str, heard: &str| {
            list.get(expected).is_some_and(|said| said.split_whitespace().any(|name| name == heard))
        };
        let meets = |list| match (lesson.topic, lesson.sounds.as_slice()) {
            (Topic::Contrast, [a, b]) => confuses(list, a, b) || confuses(list, b, a),
            (Topic::Contrast, [sound]) => confuses(list, sound, "-"),
            (Topic::Sound, sounds) => sounds.iter().any(|sound| list.contains_key(sound)),
            _ => false,
        };
        if meets(&self.mistakes.hallmarks) {
            2
        } else {
            u8::from(meets(&self.mistakes.usual) || self.topics.contains(&lesson.topic))
        }
    }
}
