//! A profile says what a teacher would, and no more than the attempts show.

use std::sync::LazyLock;
use std::time::Instant;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use saywell::{Accent, Engine, Pack, Recording, Strictness};
use saywell_lessons::Course;
use saywell_profile::{Attempt, Habit, Position, Profile};

const DAY: f64 = 86_400_000.0;
const BEN: &str = "pen:P>B EH N";
const BIG: &str = "pig:P>B IH G";
const PEN: &str = "pen:P EH N";
const CUP: &str = "cup:K AH P";

static COURSE: LazyLock<Course> =
    LazyLock::new(|| toml::from_str(include_str!("../../../web/lessons/course.toml")).unwrap());

/// Each run is a day, a word's sounds, and how many times they were said.
fn attempts(runs: &[(i32, &str, usize)]) -> Vec<Attempt> {
    let said = runs.iter().flat_map(|&(day, sounds, times)| std::iter::repeat_n((day, sounds), times));
    let attempt = |(n, (day, sounds)): (usize, (i32, &str))| Attempt {
        time: f64::from(day) * DAY + n as f64,
        text: String::new(),
        score: 50.0,
        sounds: sounds.into(),
    };
    said.enumerate().map(attempt).collect()
}

fn profile(runs: &[(i32, &str, usize)]) -> Profile {
    Profile::new(&attempts(runs), 0)
}

#[test]
fn a_real_attempt_is_stored_in_a_format_that_stays_readable() {
    let engine = Engine::load(&Pack::english()).unwrap();
    let prompt = engine.language().prompt("Think!", None, Accent::Any).unwrap();
    let mut wav = hound::WavReader::open("../../tests/fixtures/sink.wav").unwrap();
    let samples: Vec<f32> = wav.samples::<i16>().map(|sample| sample.unwrap().into()).collect();
    let attempt = |samples: &[f32]| {
        let recording = Recording::new(&[samples], wav.spec().sample_rate).unwrap();
        Attempt::new(5.0, "Think!", &engine.assess(&prompt, &recording, Strictness::Normal))
    };
    let stored = r#"{"time": 5, "text": "Think!", "score": 0, "sounds": "think:TH>S IH NG K"}"#;
    assert_eq!(Attempt { score: 0.0, ..attempt(&samples).unwrap() }, serde_json::from_str(stored).unwrap());
    assert_eq!(attempt(&[0.0; 16_000]), None);
}

#[test]
fn a_habit_comes_with_its_evidence() {
    let profile = profile(&[(0, BEN, 4), (0, CUP, 3), (0, "cup:K AH P>B", 1), (0, BIG, 4)]);
    let habit = Habit {
        expected: Some("P".into()),
        heard: Some("B".into()),
        count: 9,
        tries: 12,
        mostly: Some(Position::Start),
        examples: ["pig", "cup", "pen"].map(String::from).into(),
    };
    assert_eq!(profile.habits(), [habit]);
    assert!(profile.rate(Some("P"), Some("B")) > 0.6 && profile.rate(Some("B"), Some("P")) == 0.0);
}

#[test]
fn added_and_dropped_sounds_are_habits_too() {
    let habits = profile(&[(0, "stops:->EH S T AA P S>-", 3), (0, "sky:->EH S K AY\nbus:B AH S>-", 2)]).habits();
    let found: Vec<_> = habits.iter().map(|habit| (habit.heard.as_deref(), habit.tries, habit.mostly)).collect();
    assert_eq!(found, [(Some("EH"), 7, Some(Position::Start)), (None, 10, Some(Position::End))]);
}

#[test]
fn too_little_evidence_makes_no_habit() {
    assert_eq!(profile(&[(0, BEN, 1), (0, BIG, 1)]).habits(), []);
    assert_eq!(profile(&[(0, BEN, 9)]).habits(), []);
    assert_eq!(profile(&[(0, PEN, 100), (0, BEN, 2), (0, BIG, 2)]).habits(), []);
}

#[test]
fn a_mended_habit_is_dropped() {
    assert_eq!(profile(&[(0, BEN, 9), (0, BIG, 9), (1, PEN, 10)]).habits().len(), 1);
    assert_eq!(profile(&[(0, BEN, 9), (0, BIG, 9), (1, PEN, 20)]).habits(), []);
}

#[test]
fn the_distance_falls_as_speech_mends_however_much_is_said() {
    let profile = profile(&[(0, BEN, 5), (1, BEN, 50), (2, BEN, 5), (2, PEN, 5), (3, BEN, 1), (4, PEN, 50)]);
    let points: Vec<_> = profile.history().iter().map(|point| (point.day, point.degrees.round())).collect();
    // "Ben" has two of the four pairs of "pen", and the angle whose cosine is a half is 60 degrees.
    assert_eq!(points, [(0, 60.0), (1, 60.0), (2, 41.0), (4, 0.0)]);
    assert_eq!(profile.distance(), Some(0.0));
    assert_eq!(Profile::new(&[], 0).distance(), None);
}

#[test]
fn days_are_the_learners_own() {
    let days = [-60, 0, 60].map(|offset| Profile::new(&[], offset).day(DAY - 1.0));
    assert_eq!(days, [0, 0, 1]);
}

#[test]
fn reviews_spread_out_while_they_are_passed() {
    let plan = |runs: &[_]| profile(runs).reviews().first().map(|review| (review.due, review.streak));
    let mut runs = vec![(0, BEN, 2)];
    assert_eq!(plan(&runs), None);
    let steps = [
        ((0, BIG, 1), Some((0, 0))),
        ((0, BIG, 6), Some((1, 0))),
        // Cramming before a review is due does not count.
        ((0, PEN, 30), Some((1, 0))),
        ((1, PEN, 6), Some((3, 1))),
        ((3, PEN, 6), Some((7, 2))),
        // A relapse does not wait for the review.
        ((5, BEN, 3), Some((5, 0))),
        ((5, PEN, 6), Some((7, 1))),
        ((7, PEN, 6), Some((11, 2))),
        ((11, PEN, 6), Some((19, 3))),
        ((20, PEN, 6), Some((36, 4))),
        ((36, PEN, 6), Some((68, 5))),
        ((68, PEN, 6), None),
    ];
    for (run, then) in steps {
        runs.push(run);
        assert_eq!(plan(&runs), then, "after {run:?}");
    }
}

#[test]
fn the_daily_practice_drills_what_is_due_and_varies() {
    let weak = profile(&[(0, BEN, 2), (0, "piano:P>B IY AE N OW", 1)]);
    let [drill] = &weak.daily_practice(&COURSE, 0.0)[..] else { panic!("one sound is weak") };
    assert_eq!(drill.sound, "P");
    assert_eq!(drill.texts[..4], ["pig", "big", "piano", "pen"]);
    assert!(drill.texts.len() == 8 && drill.texts[7].contains(' '));
    assert_ne!(weak.daily_practice(&COURSE, DAY)[0].texts, drill.texts);

    let reviewed = profile(&[(0, BEN, 3), (0, PEN, 6)]);
    assert_eq!([0.0, DAY, 2.0 * DAY].map(|now| reviewed.daily_practice(&COURSE, now).len()), [0, 0, 1]);
}

#[test]
fn ten_thousand_attempts_are_quick() {
    let sentence = "the:DH>D AH\nboy:B OY\nlikes:L AY K S>-\nfresh:F R>L EH SH\nbread:B R EH D\nthis:DH>D IH S";
    let runs: Vec<_> = (0..500).flat_map(|day| [(day, BEN, 10), (day, sentence, 10)]).collect();
    let (attempts, start) = (attempts(&runs), Instant::now());
    let profile = Profile::new(&attempts, 0);
    println!("{:?}", start.elapsed());
    // Unoptimised, and on a busy machine. Work that grew with the square of the attempts would take minutes.
    assert!(start.elapsed().as_secs() < 10);
    assert_eq!((profile.history().len(), profile.habits()[0].expected.as_deref()), (500, Some("DH")));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn damaged_attempts_in_any_order_give_one_sound_profile(
        records in prop::collection::btree_map(any::<i64>(), "([ab]?:(P|B|P>B|->B|P>-|-|>|é| ){0,9}\n?){0,6}", 0..30),
        offset in any::<i32>(),
    ) {
        let attempt = |(time, sounds)| Attempt { time: time as f64, text: String::new(), score: 0.0, sounds };
        let mut attempts: Vec<Attempt> = records.into_iter().map(attempt).collect();
        let profile = Profile::new(&attempts, offset);
        prop_assert!(profile.distance().is_none_or(|degrees| (0.0..=90.0).contains(&degrees)));
        prop_assert!(profile.habits().iter().all(|habit| (3..=habit.tries).contains(&habit.count)));
        prop_assert!(profile.daily_practice(&COURSE, f64::MAX).len() <= 3);
        attempts.reverse();
        prop_assert_eq!(Profile::new(&attempts, offset), profile);
    }
}
