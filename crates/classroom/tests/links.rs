//! Assignments and results on their way through links, files and chat apps.

use proptest::prelude::*;
use saywell::{Accent, Strictness};
use saywell_classroom::{Answer, Assignment, Fault, Found, Item, Slip, Standing, Submission, find};

mod seeded;

fn assignments() -> impl Strategy<Value = Assignment> {
    let items = prop::collection::vec(("\\PC{1,40}", "\\PC{0,20}").prop_map(|(text, note)| Item { text, note }), 1..20);
    let accents = prop::sample::select(vec![Accent::Any, Accent::American, Accent::British]);
    let strictnesses = prop::sample::select(vec![Strictness::Lenient, Strictness::Normal, Strictness::Strict]);
    ("\\PC{0,120}", accents, strictnesses, items).prop_map(|(title, accent, strictness, items)| Assignment {
        title,
        accent,
        strictness,
        items,
    })
}

fn results() -> impl Strategy<Value = (Assignment, Submission)> {
    let phone = || prop::option::of("[A-Z]{1,2}");
    let slips =
        prop_oneof![(phone(), phone()).prop_map(|(a, b)| Slip::Sound(a, b)), Just(Slip::Omitted), Just(Slip::Stress)];
    let faults = prop::collection::vec((0..300_u32, slips).prop_map(|(word, slip)| Fault { word, slip }), 0..4);
    let answer = (0..=100_u8, any::<bool>(), faults).prop_map(|(score, flawless, faults)| Answer {
        tries: 1,
        score,
        flawless,
        faults,
    });
    let tries = prop::collection::vec((any::<prop::sample::Index>(), answer, any::<u32>()), 0..30);
    (assignments(), "\\PC{0,40}", tries).prop_map(|(assignment, name, tries)| {
        let mut submission = Submission { name, ..Submission::new(&assignment, "learner") };
        for (item, answer, time) in tries {
            submission.record(item.index(assignment.items.len()), answer, time);
        }
        (assignment, submission)
    })
}

fn answer(score: u8, flawless: bool) -> Answer {
    Answer { tries: 1, score, flawless, faults: Vec::new() }
}

fn set(texts: &[&str]) -> Assignment {
    Assignment {
        title: "Week 3".into(),
        items: texts.iter().map(|text| Item::new(text)).collect(),
        ..Assignment::default()
    }
}

proptest! {
    #![proptest_config(seeded::config())]

    #[test]
    fn an_assignment_survives_the_round_trip(assignment in assignments()) {
        let code = assignment.code();
        prop_assert!(code.bytes().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit()));
        prop_assert_eq!(Assignment::from_code(&code), Ok(assignment));
    }

    #[test]
    fn a_result_survives_the_round_trip((assignment, submission) in results()) {
        prop_assert_eq!(Submission::from_code(&submission.code(None)), Ok((submission.clone(), None)));
        prop_assert_eq!(Submission::from_code(&submission.code(Some(&assignment))), Ok((submission, Some(assignment))));
    }

    #[test]
    fn a_link_that_was_cut_or_changed_says_so(assignment in assignments(), place: prop::sample::Index, other in "[A-Z0-9é_]?") {
        let code = assignment.code();
        let place = place.index(code.len());
        let changed = format!("{}{other}{}", &code[..place], &code[place + 1..]);
        prop_assert_eq!(Assignment::from_code(&code[..place]).unwrap_err().id, "link-damaged");
        prop_assert!(changed == code || Assignment::from_code(&changed).unwrap_err().id == "link-damaged");
    }

    #[test]
    fn a_file_is_read_after_mail_has_wrapped_and_quoted_it(
        (assignment, mut submission) in results(),
        wav in prop::collection::vec(any::<u8>(), 0..300),
        width in 5..80_usize,
    ) {
        submission.record(0, answer(90, true), 0);
        let file = format!("(see x.html#result={}).\n{}", submission.code(Some(&assignment)), Submission::recording_line(0, &wav));
        let lines: Vec<_> = file.as_bytes().chunks(width).map(|line| String::from_utf8_lossy(line).to_lowercase()).collect();
        let expected = [Found::Assignment(assignment), Found::Submission(submission, vec![(0, wav)])];
        prop_assert_eq!(find(&lines.join("\r\n> ")), expected);
    }
}

#[test]
fn a_conversation_gives_its_results_and_names_the_lines_of_broken_ones() {
    let mut submission = Submission::new(&set(&["think"]), "ana");
    submission.record(0, answer(90, true), 1);
    let (code, recording) = (submission.code(None), Submission::recording_line(0, b"RIFF"));
    let chat = format!(
        "#homework done!\nmail.example/?url=teacher.html%23result%3D{code}&data=1\nteacher.html#result={}… sorry\n{recording}teacher.html#res",
        &code[..20]
    );
    let refused = |line| Found::Refused(line, "link-damaged".into());
    assert_eq!(find(&chat), [Found::Submission(submission, Vec::new()), refused(3), refused(5)]);
}

#[test]
fn a_link_past_a_limit_is_refused() {
    let refusal = |assignment: Assignment| Assignment::from_code(&assignment.code()).unwrap_err().id;
    let (longest, too_long) = ("a".repeat(1000), "a".repeat(1001));
    assert!(Assignment::from_code(&set(&[&longest[..]; 500]).code()).is_ok());
    assert_eq!(refusal(set(&["a"; 501])), "too-many-items");
    assert_eq!(refusal(set(&[&too_long])), "item-too-long");
    assert_eq!(refusal(set(&[&longest[..]; 2500])), "link-too-large");
    assert_eq!(refusal(set(&[])), "link-damaged");
}

#[test]
fn the_best_try_is_kept_and_later_results_replace_earlier_ones() {
    let mut submission = Submission::new(&set(&["think", "three"]), "ana");
    assert!(submission.record(1, answer(85, false), 100));
    let first = submission.clone();
    assert!(submission.record(1, answer(80, true), 50));
    assert!(!submission.record(1, answer(95, false), 50));
    assert_eq!(submission.answers, [None, Some(Answer { tries: 3, ..answer(80, true) })]);
    assert_eq!(submission.key(), first.key());
    assert_eq!(submission.standing(Some(&first)), Standing::Newer);
    assert_eq!(first.standing(Some(&submission)), Standing::Older);
    assert_eq!(first.standing(Some(&first)), Standing::Same);
}

#[test]
fn a_result_s_link_stays_short_by_leaving_a_long_assignment_out() {
    let words: Vec<&str> = include_str!("../../../web/lessons/frequent-words.txt").lines().skip(1000).collect();
    for (count, is_carried) in [(50, true), (500, false)] {
        let assignment = set(&words[..count]);
        let mut submission = Submission::new(&assignment, "ana");
        for n in 0..50 {
            submission.record(n, answer(50 + n as u8, n % 3 == 0), 1);
        }
        let code = submission.short_code(&assignment);
        assert!(code.len() <= 900);
        assert_eq!(Submission::from_code(&code).unwrap().1.is_some(), is_carried);
    }
}
