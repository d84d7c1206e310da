//! The model voice has a clip for everything that the page may play.

use saywell::{Accent, Engine, Pack};
use saywell_lessons::{Course, Lesson, Voice};

const INDEX: &str = include_str!("../../../web/lessons/voice.json");
const AUDIO: &[u8] = include_bytes!("../../../web/lessons/voice.bin");

#[test]
fn the_voice_fits_its_budget() {
    assert!(INDEX.len() + AUDIO.len() <= 4_000_000);
}

#[test]
fn every_text_has_an_mp3_with_its_words_phones_and_pitch_in_time() {
    let course: Course = toml::from_str(include_str!("../../../web/lessons/course.toml")).unwrap();
    let (voice, engine): (Voice, _) = (serde_json::from_str(INDEX).unwrap(), Engine::load(&Pack::english()).unwrap());
    let inventory = &engine.language().inventory;
    let examples = inventory.phones().map(|phone| inventory[phone].example.as_str());
    for text in course.lessons.iter().flat_map(Lesson::texts).chain(examples) {
        let clip = voice.clip(text).unwrap_or_else(|| panic!("“{text}” has no clip: run `cargo xtask voice`"));
        let mp3 = &AUDIO[clip.bytes.start as usize..clip.bytes.end as usize];
        assert_eq!(mp3[..2], [0xff, 0xf3], "{text} starts with an MPEG-2 layer III frame");

        let prompt = engine.language().prompt(text, None, Accent::American).unwrap();
        assert!(clip.words.iter().map(|word| &word.text).eq(prompt.words.iter().map(|word| &word.text)), "{text}");
        let times = clip.words.iter().flat_map(|word| &word.phones).flat_map(|phone| [phone.start, phone.end]);
        assert!(times.chain([clip.seconds + 0.02]).is_sorted(), "{text}");
        assert!((clip.pitch.semitones.len() as f32 * clip.pitch.step - clip.seconds).abs() < 0.06, "{text}");
        assert!(!clip.pitch.between(0.0, clip.seconds).is_empty(), "{text}");
    }
}
