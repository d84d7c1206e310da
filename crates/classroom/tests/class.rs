//! Choosing pronunciations, and what a class's results add up to.

use std::sync::LazyLock;

use saywell::{Accent, Language, Pack, Source};
use saywell_classroom::{Answer, Assignment, Class, Fault, Item, Slip, Submission, pronounced, words};
use saywell_coach::{Locale, Sounds, Wording};

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::load(&Pack::english().language()).unwrap());

fn ways(text: &str, word: usize) -> Vec<String> {
    words(text, Accent::Any, &ENGLISH).unwrap().swap_remove(word).ways.into_iter().map(|way| way.ipa).collect()
}

#[test]
fn a_word_shows_its_ways_with_the_stress_before_the_syllable() {
    assert_eq!(ways("read", 0), ["ɹɛd", "ɹid"]);
    assert!(ways("record", 0).contains(&"ɹəˈkɔɹd".into()) && ways("record", 0).contains(&"ˈɹɛkɚd".into()));
    assert_eq!(ways("destroy", 0), ["dɪˈstɹɔɪ"]);
    assert_eq!(words("zorblax", Accent::Any, &ENGLISH).unwrap()[0].source, Source::Guessed);
}

#[test]
fn a_chosen_way_is_the_only_one_until_it_is_taken_back() {
    for text in ["Yes - I read,live and \"record\" it.", "courtship and/or nutshell in 1984"] {
        for (n, word) in words(text, Accent::Any, &ENGLISH).unwrap().into_iter().enumerate() {
            for way in &word.ways {
                let chosen = pronounced(text, word.token, &way.exact(&ENGLISH.inventory));
                let read = words(&chosen, Accent::Any, &ENGLISH).unwrap().swap_remove(n);
                assert_eq!((read.source, read.ways.len()), (Source::Given, 1));
                assert!(read.ways[0].phones(&ENGLISH.inventory).eq(way.phones(&ENGLISH.inventory)));
                assert_eq!(pronounced(&chosen, read.token, " ").replace(", ", ","), text);
            }
        }
    }
}

/// Each learner says each item well, not at all ("-"), or with a fault such as "TH>S" in its first word.
fn class(learners: &[(&str, [&str; 3])]) -> Class {
    let items = ["think", "three thumbs", "read /rɛd/"].map(Item::new).into();
    let assignment = Assignment { title: "Week 3".into(), accent: Accent::British, items, ..Assignment::default() };
    let submission = |(name, said): &(&str, [&str; 3])| {
        let mut submission = Submission { name: name.to_string(), ..Submission::new(&assignment, name) };
        for (n, said) in said.iter().enumerate().filter(|(_, said)| **said != "-") {
            let phone = |name: &str| (!name.is_empty()).then(|| name.to_owned());
            let fault = said.split_once('>').map(|(a, b)| Fault { word: 0, slip: Slip::Sound(phone(a), phone(b)) });
            let (flawless, faults) = (fault.is_none(), fault.into_iter().collect());
            submission.record(n, Answer { tries: 1, score: if flawless { 90 } else { 60 }, flawless, faults }, 0);
        }
        submission
    };
    Class::new(assignment.clone(), learners.iter().map(submission).collect(), &ENGLISH)
}

#[test]
fn confusions_rank_by_learners_and_weak_sounds_by_times() {
    let class = class(&[("Ana", ["TH>S", "TH>S", ">AH"]), ("Bo", ["", "TH>S", "R>L"]), ("ana", ["-", "-", ""])]);
    let first = &class.confusions[0];
    assert_eq!((first.heard.as_deref(), first.learners, first.times), (Some("S"), 2, 3));
    assert_eq!(first.words, ["three", "think"]);
    let sounds = Sounds::new(&ENGLISH.inventory);
    let weak = |n: usize| class.rows[n].weak.iter().map(|weakness| weakness.brief(&sounds)).collect::<Vec<_>>();
    assert_eq!([weak(0), weak(1)], [["/θ/ 2/3", "+/ʌ/ ×1"], ["/ɹ/ 1/2", "/θ/ 1/3"]]);
    let rows: Vec<_> = class.rows.iter().map(|row| (&row.name[..], row.mean)).collect();
    assert_eq!(rows, [("Ana", Some(60)), ("Bo", Some(70)), ("ana (2)", Some(90))]);
    assert_eq!(class.hardest(), [1, 2, 0]);
}

#[test]
fn the_follow_up_has_the_missed_items_and_a_pair_for_the_confusion() {
    let course: saywell_lessons::Course = toml::from_str(include_str!("../../../web/lessons/course.toml")).unwrap();
    assert_eq!(class(&[("Ana", [""; 3])]).follow_up("Again", &course), None);
    let next = class(&[("Ana", ["", "TH>S", "R>L"])]).follow_up("Again", &course).unwrap();
    let texts: Vec<String> = next.items.iter().map(|item| item.text.clone()).collect();
    assert_eq!((&texts[..2], next.accent), (&["three thumbs".to_owned(), "read /rɛd/".into()][..], Accent::British));
    assert!(course.lesson("pairs-th-s").unwrap().pairs.iter().any(|pair| pair.iter().all(|word| texts.contains(word))));
}

#[test]
fn in_the_spreadsheet_a_name_stays_text() {
    let names = ["=1+1", " @SUM(A1)", "+1;=2", "007", "<b>\"x\"\n=3", "ليلى", "李明"];
    let class = class(&names.map(|name| (name, ["TH>S", "-", ""])));
    let wording = Wording::new(Locale::ALL[0], include_str!("../../../web/locales/teacher/en.ftl").into());
    let file = class.csv(b';', &Sounds::new(&ENGLISH.inventory), &wording, &|_| "today".into());
    let mut reader =
        csv::ReaderBuilder::new().delimiter(b';').from_reader(file.strip_prefix("\u{feff}".as_bytes()).unwrap());
    assert_eq!(
        reader.headers().unwrap().iter().skip(3).take(4).collect::<Vec<_>>(),
        ["Weak sounds", "think", "three thumbs", "read"]
    );
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let expected = ["'=1+1", "'@SUM(A1)", "'+1;=2", "'007", "<b>\"x\" =3", "ليلى", "李明"];
    assert_eq!(rows.iter().map(|row| &row[0]).collect::<Vec<_>>(), expected);
    assert_eq!(rows[6], vec!["李明", "2", "75", "/θ/ 1/1", "60", "", "90", "think: θ→s", "2", "today"]);
}
