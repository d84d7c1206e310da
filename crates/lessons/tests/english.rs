//! The English course covers what it claims to, in words that the engine knows.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use saywell::{Accent, Engine, Language, Pack, Source};
use saywell_lessons::{Course, Kind, Lesson, MistakeLists, Topic, Tracks, shown};
use saywell_phonetics::{Form, Phone, Sound, Stress};

macro_rules! data {
    ($name:literal) => {
        include_str!(concat!("../../../web/lessons/", $name))
    };
}

const ACCENTS: [Accent; 3] = [Accent::Any, Accent::American, Accent::British];
static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::load(&Pack::english()).unwrap());
static COURSE: LazyLock<Course> = LazyLock::new(|| toml::from_str(data!("course.toml")).unwrap());
static TRACKS: LazyLock<Tracks> = LazyLock::new(|| toml::from_str(data!("tracks.toml")).unwrap());

fn english() -> &'static Language {
    ENGINE.language()
}

fn forms(word: &str, accent: Accent) -> Vec<Form> {
    english().prompt(word, None, accent).unwrap().words.remove(0).forms
}

fn sounds(word: &str) -> Vec<Sound> {
    forms(word, Accent::American)[0].sounds().collect()
}

fn names(word: &str) -> Vec<&'static str> {
    sounds(word).iter().map(|sound| english().inventory[sound.phone].name.as_str()).collect()
}

fn words_on(topic: Topic) -> impl Iterator<Item = &'static String> {
    COURSE.lessons.iter().filter(move |lesson| lesson.topic == topic).flat_map(|lesson| &lesson.words)
}

/// Whether a form, with its accepted variants, can be said as these phones.
fn accepts(form: &Form, said: &[Phone]) -> bool {
    let reached = form.slots.iter().fold(BTreeSet::from([0]), |reached, slot| {
        let filled = reached.iter().filter(|&&n| said.get(n).is_some_and(|&phone| slot.accepts(Some(phone))));
        filled.map(|n| n + 1).chain(reached.iter().copied().filter(|_| slot.optional)).collect()
    });
    reached.contains(&said.len())
}

#[test]
fn there_is_enough_of_every_kind_at_every_level() {
    let lessons = || COURSE.lessons.iter();
    let counts = [
        lessons().flat_map(|lesson| &lesson.words).collect::<BTreeSet<_>>().len(),
        lessons().flat_map(|lesson| &lesson.pairs).map(BTreeSet::from_iter).collect::<BTreeSet<_>>().len(),
        lessons().flat_map(|lesson| &lesson.sentences).collect::<BTreeSet<_>>().len(),
        lessons().flat_map(|lesson| &lesson.passage).collect::<BTreeSet<_>>().len(),
    ];
    println!("{} lessons; words, pairs, sentences, passages: {counts:?}", COURSE.lessons.len());
    assert!(counts.iter().zip([400, 120, 80, 5]).all(|(&count, least)| count >= least), "{counts:?}");
    for level in 1..=3 {
        for kind in [Kind::Words, Kind::Pairs, Kind::Sentences, Kind::Passage] {
            assert!(lessons().any(|lesson| lesson.level == level && lesson.kind() == kind), "{level} {kind:?}");
        }
    }
}

#[test]
fn each_lesson_has_its_own_id_and_one_kind_of_item() {
    for lesson in &COURSE.lessons {
        let Lesson { id, words, pairs, sentences, passage, title, .. } = lesson;
        let empty = [words.is_empty(), pairs.is_empty(), sentences.is_empty(), passage.is_none()];
        assert_eq!(empty.iter().filter(|&&empty| !empty).count(), 1, "{id}");
        assert_eq!(title.is_some(), passage.is_some(), "{id}");
        assert!(std::ptr::eq(COURSE.lesson(id).unwrap(), lesson), "{id} is used twice");
        assert!((1..=3).contains(&lesson.level), "{id}");
        assert!(lesson.sounds.iter().all(|name| english().inventory.find(name).is_some()), "{id}");
    }
}

#[test]
fn every_word_is_in_the_lexicon() {
    for text in COURSE.lessons.iter().flat_map(Lesson::texts) {
        let count = |text: &str| english().prompt(text, None, Accent::Any).unwrap().words.len();
        assert_eq!(count(text), count(&shown(text)), "{text}");
        for word in english().prompt(&shown(text), None, Accent::Any).unwrap().words {
            assert!(
                word.source == Source::Dictionary && !english().listed(&word.text.to_lowercase()).is_empty(),
                "{text}"
            );
        }
    }
    assert_eq!(shown("A record /ˈrɛkɚd/, to record /rɪˈkɔrd/ it."), "A record, to record it.");
}

#[test]
fn pairs_differ_in_their_lessons_sounds_alone_in_every_accent() {
    let phones = |form: &Form| form.sounds().map(|sound| sound.phone).collect::<Vec<_>>();
    let mut faults = BTreeSet::new();
    for lesson in &COURSE.lessons {
        for pair in &lesson.pairs {
            let [a, b] = pair.each_ref().map(|word| names(word));
            let at = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
            let mut holds =
                lesson.sounds.iter().zip([&a, &b]).all(|(sound, word)| word.get(at) == Some(&sound.as_str()));
            for accent in ACCENTS {
                let [a, b] = pair.each_ref().map(|word| forms(word, accent));
                let passes_for = |a: &[Form], b: &[Form]| a.iter().any(|a| b.iter().any(|b| accepts(b, &phones(a))));
                holds &= strsim::generic_levenshtein(&phones(&a[0]), &phones(&b[0])) == 1;
                holds &= !passes_for(&a, &b) && !passes_for(&b, &a);
            }
            faults.extend((!holds).then_some(pair));
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn every_sound_is_taught_in_every_place_that_english_allows_it() {
    let (never_first, never_last) = (["NG", "UH"], ["AE", "EH", "HH", "IH", "UH", "W", "Y"]);
    for phone in english().inventory.phones() {
        let name = english().inventory[phone].name.as_str();
        let lesson = COURSE.lesson(&format!("sound-{}", name.to_lowercase())).expect(name);
        let words: Vec<_> = lesson.words.iter().map(|word| names(word)).collect();
        assert!(words.iter().all(|word| word.contains(&name)), "{name}: {words:?}");
        assert!(never_first.contains(&name) || words.iter().any(|word| word[0] == name), "{name} first");
        assert!(words.iter().any(|word| word.len() > 2 && word[1..word.len() - 1].contains(&name)), "{name} inside");
        assert!(never_last.contains(&name) || words.iter().any(|word| word.ends_with(&[name])), "{name} last");
    }
}

#[test]
fn clusters_of_two_and_three_are_taught_at_both_ends() {
    let is_consonant = |sound: &&Sound| !english().inventory.is_vowel(sound.phone);
    let words: Vec<_> = words_on(Topic::Clusters).map(|word| sounds(word)).collect();
    let first: Vec<_> = words.iter().map(|word| word.iter().take_while(is_consonant).count()).collect();
    let last: Vec<_> = words.iter().map(|word| word.iter().rev().take_while(is_consonant).count()).collect();
    assert!(first.iter().zip(&last).all(|(first, last)| *first.max(last) >= 2));
    assert!([2, 3].iter().all(|length| first.contains(length) && last.contains(length)));
}

#[test]
fn endings_are_taught_in_all_three_of_their_forms() {
    for (topic, voiceless, voiced) in [(Topic::SEndings, "S", "Z"), (Topic::EdEndings, "T", "D")] {
        let ending = |word: &String| {
            let names = names(word);
            (names[names.len() - 1], ["AH", "IH"].contains(&names[names.len() - 2]))
        };
        let taught: BTreeSet<_> = words_on(topic).map(ending).collect();
        assert_eq!(taught, BTreeSet::from([(voiceless, false), (voiced, false), (voiced, true)]));
    }
}

#[test]
fn stress_is_taught_on_the_first_second_and_third_syllable() {
    let stressed = |word: &String| {
        sounds(word).iter().filter_map(|sound| sound.stress).position(|stress| stress == Stress::Primary).unwrap()
    };
    assert_eq!(words_on(Topic::Stress).map(stressed).collect::<BTreeSet<_>>(), BTreeSet::from([0, 1, 2]));
}

#[test]
fn a_track_puts_its_speakers_troubles_first_and_drops_no_lesson() {
    let ids: Vec<_> = TRACKS.tracks.iter().map(|track| track.id.as_str()).collect();
    assert_eq!(ids, ["ar-SA", "ar-EG", "zh", "es", "hi", "vi", "ko", "ja"]);
    assert!(COURSE.ordered(None).into_iter().eq(&COURSE.lessons));
    let opening =
        |id| COURSE.ordered(TRACKS.find(id)).iter().take(8).map(|lesson| lesson.id.as_str()).collect::<Vec<_>>();
    assert!(opening("ja").contains(&"pairs-l-r") && !opening("ja").contains(&"pairs-p-b"));
    assert!(opening("ar-SA").contains(&"pairs-p-b") && !opening("ar-SA").contains(&"pairs-l-r"));
    for track in &TRACKS.tracks {
        let ordered = COURSE.ordered(Some(track));
        assert!(ordered.len() == COURSE.lessons.len() && ordered.is_sorted_by_key(|lesson| lesson.level));
    }
}

#[test]
fn a_track_adds_its_mistakes_until_it_is_dropped() {
    let mut engine = Engine::load(&Pack::english()).unwrap();
    let table = |language: &Language| {
        let sounds = || language.inventory.phones().map(Some).chain([None]);
        let pairs = sounds().flat_map(|expected| sounds().map(move |heard| (expected, heard)));
        pairs
            .map(|(a, b)| (language.mistakes.is_typical(a, b), language.mistakes.is_hallmark(a, b)))
            .collect::<Vec<_>>()
    };
    let language = engine.language_mut();
    for track in &TRACKS.tracks {
        language.expect_mistakes(&track.mistakes).unwrap();
        assert_ne!(table(language), table(english()), "{}", track.id);
    }
    let unknown = MistakeLists { usual: [("P".into(), "Q".into())].into(), ..Default::default() };
    assert_eq!(language.expect_mistakes(&unknown).unwrap_err().to_string(), "“Q” names no phone or class");
    language.expect_mistakes(&MistakeLists::default()).unwrap();
    assert_eq!(table(language), table(english()));
}

#[test]
fn the_frequent_words_are_thousands_that_the_lexicon_knows_and_a_child_may_see() {
    let words: Vec<&str> = data!("frequent-words.txt").lines().collect();
    assert!(words.len() >= 5000 && words[0] == "the");
    assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len());
    assert!(words.iter().all(|word| !english().listed(word).is_empty()));
    assert!(["sink", "ship", "sheet", "beach"].iter().all(|word| words.contains(word)));
    assert!(["shit", "bitch", "piss", "sex", "rape", "cock", "damn"].iter().all(|word| !words.contains(word)));
}
