//! What users bring: texts, lists, links, results and exports.

use std::sync::LazyLock;

use miniz_oxide::deflate::compress_to_vec;
use saywell::{Accent, Language, Pack};
use saywell_classroom::{Assignment, Class, Found, Item, Kind, Submission, find, list, pronounced, seal, words};
use saywell_coach::storage::{self, ATTEMPTS, Files, Learner};
use saywell_coach::{Sounds, Wording};
use saywell_lessons::{Course, shown};
use saywell_profile::{Attempt, Profile};

static ENGLISH: LazyLock<Language> =
    LazyLock::new(|| Language::load(&Pack::english().language()).expect("it is tested"));
static COURSE: LazyLock<Course> =
    LazyLock::new(|| toml::from_str(include_str!("../../../web/lessons/course.toml")).expect("it is tested"));

pub fn text(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let accent = [Accent::Any, Accent::American, Accent::British][input.len() % 3];
    shown(&text);
    let read = words(&text, accent, &ENGLISH).unwrap_or_default();
    assert!(
        read.iter()
            .all(|word| !word.ways.is_empty() && word.ways.iter().all(|way| !way.exact(&ENGLISH.inventory).is_empty()))
    );
    if let Some((n, word)) = read.iter().enumerate().next_back() {
        let chosen = words(&pronounced(&text, word.token, "ZH OY1"), accent, &ENGLISH);
        assert_eq!(chosen.expect("a choice spoils no text")[n].ways[0].ipa, "ʒɔɪ");
    }
    if let Some((text, given)) = text.split_once('\n') {
        let _ = ENGLISH.prompt(text, Some(&given.lines().map(String::from).collect::<Vec<_>>()), accent);
    }
}

pub fn list(input: &[u8]) {
    if let Ok(list) = list::read_file(["list.txt", "list.csv"][input.len() % 2], input, &ENGLISH.inventory) {
        let is_one_line = |text: &str| !text.contains(['\n', '\r', '\t']);
        assert!(
            list.items.iter().all(|item| !item.text.is_empty() && is_one_line(&item.text) && is_one_line(&item.note))
        );
        let assignment =
            Assignment { title: list.title.unwrap_or_default(), items: list.items, ..Assignment::default() };
        assert_eq!(assignment.check(), Ok(()));
    }
}

/// The input as it is, and as the packed or unpacked contents of a code, since no mutation gets past a checksum.
fn codes(kind: Kind, input: &[u8]) -> [String; 3] {
    [String::from_utf8_lossy(input).into(), seal(kind, input), seal(kind, &compress_to_vec(input, 0))]
}

pub fn link(input: &[u8]) {
    for code in codes(Kind::Assignment, input) {
        if let Ok(assignment) = Assignment::from_code(code.rsplit('=').next().unwrap_or_default()) {
            assert_eq!(Assignment::from_code(&assignment.code()), Ok(assignment));
        }
    }
}

pub fn result(input: &[u8]) {
    thread_local!(static WORDING: Wording = Wording::english());
    let [raw, packed, unpacked] = codes(Kind::Result, input);
    let text = format!("{raw}#result={packed}#result={unpacked}#recording={}", seal(Kind::Recording, input));
    let submissions = find(&text).into_iter().filter_map(|found| match found {
        Found::Submission(submission, _) => Some(submission),
        Found::Assignment(_) | Found::Refused(..) => None,
    });
    for mut submission in submissions {
        assert_eq!(Submission::from_code(&submission.code(None)), Ok((submission.clone(), None)));
        if let Some(again) = submission.answer(0).cloned() {
            submission.record(0, again, 0);
        }
        let assignment = Assignment { items: ["think", "red car"].map(Item::new).into(), ..Assignment::default() };
        let class = Class::new(assignment, vec![submission.clone(), submission], &ENGLISH);
        WORDING.with(|wording| class.csv(b',', &Sounds::new(&ENGLISH.inventory), wording, &|_| String::new()));
        assert!(class.follow_up("", &COURSE).is_none_or(|next| next.check().is_ok()));
    }
}

pub fn import(input: &[u8]) {
    // Each line is also made an attempt of a sound archive, to get past its checksums.
    let learner = Learner { id: "a".into(), ..Learner::default() };
    let mut files = learner.files();
    let lines = input.split(|byte| *byte == b'\n').take(20).enumerate();
    files.extend(lines.map(|(n, line)| (format!("{}{n}.json", learner.folder(ATTEMPTS)), line.into())));
    for files in [storage::import(input), storage::import(&storage::export(&files))].into_iter().flatten() {
        assert_eq!(storage::import(&storage::export(&files)).as_ref(), Ok::<&Files, _>(&files));
        let profile = Profile::new(&storage::read_folder::<Attempt>(&files, ATTEMPTS), 60);
        profile.daily_practice(&COURSE, 2e12);
        saywell_coach::plot::distances(&profile.history());
    }
}
