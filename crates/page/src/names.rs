//! What sounds and lessons are called.

use saywell_coach::{SoundInfo, Sounds, name_of, starred};
use saywell_lessons::{Lesson, Topic};

/// A phone in IPA, between slashes. Its own name stands in until the sounds are known.
pub fn symbol(sounds: &Sounds, phone: &str) -> String {
    sounds.get(phone).map_or_else(|| phone.to_lowercase(), SoundInfo::slashed)
}

/// Such as "/s/ as in see".
pub fn as_in(sound: &SoundInfo) -> String {
    t!("sound-as-in", sound = sound.slashed(), example = starred(&sound.example))
}

pub fn lesson_title(sounds: &Sounds, lesson: &Lesson) -> String {
    let symbols: Vec<String> = lesson.sounds.iter().map(|phone| symbol(sounds, phone)).collect();
    match (lesson.topic, &symbols[..]) {
        (Topic::Passage, _) => lesson.title.clone().unwrap_or_default(),
        (Topic::Contrast, [first, second]) => t!("topic-contrast", first = first, second = second),
        (Topic::Contrast, [first]) => t!("topic-contrast-alone", first = first),
        (Topic::Sound, symbols) => t!("topic-sound", sounds = symbols.join(" "), count = symbols.len()),
        (topic, _) => t!(&format!("topic-{}", name_of(topic))),
    }
}
