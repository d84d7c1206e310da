//! Prosody of recordings, as the real engine assesses them.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use saywell::{Accent, Assessment, Engine, Pack, Recording, Status, Strictness};
use saywell_prosody::{Norms, Pace, Prosody, StressVerdict, Tone};

const RATE: u32 = 16_000;
const SENTENCE: &str = "The boy likes fresh bread and cheese.";
const BRITISH: &str = "My father parked the car by the grass.";

static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::load(&Pack::english()).unwrap());
static NORMS: LazyLock<Norms> = LazyLock::new(Norms::english);
static READING: LazyLock<Assessment> = LazyLock::new(|| assess(&fixture("sentence"), SENTENCE));

fn fixture(name: &str) -> Vec<f32> {
    let mut wav = hound::WavReader::open(format!("../../tests/fixtures/{name}.wav")).unwrap();
    assert_eq!(wav.spec().sample_rate, RATE);
    wav.samples::<i16>().map(|sample| sample.unwrap().into()).collect()
}

fn assess(samples: &[f32], text: &str) -> Assessment {
    let prompt = ENGINE.language().prompt(text, None, Accent::Any).unwrap();
    ENGINE.assess(&prompt, &Recording::new(&[samples], RATE).unwrap(), Strictness::Normal)
}

fn measure(samples: &[f32], text: &str, assessment: &Assessment) -> Prosody {
    let (language, recording) = (ENGINE.language(), Recording::new(&[samples], RATE).unwrap());
    Prosody::measure(
        &recording,
        &language.prompt(text, None, Accent::Any).unwrap(),
        assessment,
        &language.inventory,
        &NORMS,
    )
}

fn prosody(samples: &[f32], text: &str) -> Prosody {
    measure(samples, text, &assess(samples, text))
}

/// A buzz as long as the sentence, whose pitch moves by so many semitones over the last word.
fn hummed(semitones: f32) -> Vec<f32> {
    let (last, mut phase) = (READING.words.last().unwrap(), 0.0_f32);
    let sample = |n| {
        let progress = ((n as f32 / RATE as f32 - last.start) / (last.end - last.start)).max(0.0);
        phase = (phase + 160.0 * (semitones * progress / 12.0).exp2() / RATE as f32).fract();
        phase
    };
    (0..(last.end * RATE as f32) as usize).map(sample).collect()
}

#[test]
fn a_good_reading_has_a_natural_pace_no_pause_and_no_rise() {
    let Prosody { rate, pauses, ending, pitch, .. } = measure(&fixture("sentence"), SENTENCE, &READING);
    let (rate, seconds) = (rate.unwrap(), READING.words[6].end - READING.words[0].start);
    assert_eq!((rate.pace, rate.words_correct_per_minute), (Pace::Natural, (7.0 * 60.0 / seconds).round()));
    assert!(pauses.iter().all(|pause| !pause.misplaced));
    assert_ne!(ending.unwrap().heard, Tone::Rise);
    assert!((150.0..280.0).contains(&pitch.median), "a woman's voice: {}", pitch.median);
}

#[test]
fn a_long_pause_is_misplaced_unless_there_is_punctuation() {
    let samples = fixture("sentence-paused");
    for (text, misplaced) in [(SENTENCE, true), ("The boy likes: fresh bread and cheese.", false)] {
        let prosody = prosody(&samples, text);
        let long: Vec<_> = prosody.pauses.iter().filter(|pause| pause.end - pause.start > 2.0).collect();
        assert_eq!(long.iter().map(|pause| (pause.before, pause.misplaced)).collect::<Vec<_>>(), [(3, misplaced)]);
        assert_eq!(prosody.rate.unwrap().pace, Pace::Slow);
    }
}

#[test]
fn wrong_and_skipped_words_are_not_counted_as_correct() {
    let samples = fixture("sentence");
    let right = measure(&samples, SENTENCE, &READING).rate.unwrap().words_per_minute;
    let rate = prosody(&samples, "The boy really likes fresh bread and cheeks.").rate.unwrap();
    assert!((rate.words_per_minute - right).abs() < 8.0, "{rate:?}");
    assert!((rate.words_correct_per_minute - right * 6.0 / 7.0).abs() < 8.0, "{rate:?}");
}

#[test]
fn the_last_movement_of_the_voice_is_named() {
    let heard = |semitones| measure(&hummed(semitones), SENTENCE, &READING).ending.unwrap().heard;
    assert_eq!([7.0, 0.5, -5.0].map(heard), [Tone::Rise, Tone::Level, Tone::Fall]);
}

#[test]
fn the_usual_tone_follows_the_kind_of_sentence() {
    let samples = hummed(0.0);
    for (text, expected) in [
        ("The boy likes fresh bread and cheese.", Some(Tone::Fall)),
        ("Do boys like fresh bread and cheese?", Some(Tone::Rise)),
        ("Hello, boy. “Can’t you eat some cheese?”", Some(Tone::Rise)),
        ("Which boy likes fresh bread and cheese?", Some(Tone::Fall)),
        ("Do boys like fresh bread or cheese?", None),
        ("The boy likes fresh bread and cheese?", None),
        ("The boy likes fresh bread and cheese", None),
    ] {
        assert_eq!(measure(&samples, text, &READING).ending.unwrap().expected, expected, "{text}");
    }
}

#[test]
fn stress_is_found_on_the_syllable_that_has_it() {
    let samples = fixture("british");
    let assessment = assess(&samples, BRITISH);
    let [father] = &measure(&samples, BRITISH, &assessment).stress[..] else { panic!("one word has two syllables") };
    assert_eq!(
        (father.word, &father.vowels[..], father.heard, father.verdict),
        (1, &[1, 3][..], 0, StressVerdict::Right)
    );

    let [start, end] = [assessment.words[1].start, assessment.words[1].end].map(|time| (time * RATE as f32) as usize);
    let alone = [&samples[..3000], &samples[start..end], &samples[..3000]].concat();
    for (text, expected, verdict) in [
        ("father /F AA1 DH AH0/", 0, StressVerdict::Right),
        ("father /F AA0 DH AH1/", 1, StressVerdict::Wrong),
        // A lesser stress may take over from the main one in good speech.
        ("father /F AA2 DH AH1/", 1, StressVerdict::Unsure),
    ] {
        let stress = &prosody(&alone, text).stress[0];
        assert_eq!((stress.expected, stress.heard, stress.verdict), (expected, 0, verdict), "{text}: {stress:?}");
    }
}

#[test]
fn a_refused_recording_has_only_a_pitch_contour() {
    let silence = fixture("silence");
    assert_eq!(assess(&silence, SENTENCE).status, Status::NoSpeech);
    let prosody = prosody(&silence, SENTENCE);
    assert_eq!(prosody, Prosody { pitch: prosody.pitch.clone(), ..Default::default() });
}

#[test]
fn three_minutes_give_words_correct_per_minute() {
    let once = fixture("sentence");
    let (seconds, times) = (once.len() as f32 / RATE as f32, (180 * RATE as usize).div_ceil(once.len()));
    let prosody = prosody(&once.repeat(times), &vec![SENTENCE; times].join(" "));
    let rate = prosody.rate.unwrap();
    assert!((rate.words_correct_per_minute / (7.0 * 60.0 / seconds) - 1.0).abs() < 0.05, "{rate:?}");
    assert!(prosody.pauses.len() >= times - 1 && prosody.pauses.iter().all(|pause| !pause.misplaced));
}

#[test]
fn a_damaged_file_is_named() {
    assert!(Norms::parse("[timing]").unwrap_err().to_string().contains("prosody.toml is damaged"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_part_of_a_recording_gives_finite_numbers(start in 0..20_000_usize, length in 0..25_000_usize) {
        let prosody = prosody(&fixture("british")[start..start + length], BRITISH);
        let printed = format!("{prosody:?}");
        prop_assert!(!printed.contains("NaN") && !printed.contains("inf"), "{printed}");
    }
}
