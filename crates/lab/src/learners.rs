//! Whether a track helps its speakers, whether adapting to their habits does, and whether a profile finds their
//! confusions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use saywell::{Engine, Strictness};
use saywell_lessons::MistakeLists;
use saywell_profile::Profile;

use crate::good_speech::GoodSpeech;
use crate::transcripts::{Figures, Name, Practice, Speaker};

const TOP: usize = 5;

fn confusion(expected: &Name, heard: &Name) -> String {
    [expected, heard].map(|name| name.as_deref().unwrap_or("-")).join(">")
}

fn commonest_by_labels(practice: &Practice) -> Vec<String> {
    let mut counts = BTreeMap::<String, usize>::new();
    for place in practice.places.iter().filter(|place| place.labelled != place.expected) {
        *counts.entry(confusion(&place.expected, &place.labelled)).or_default() += 1;
    }
    let mut names: Vec<&String> = counts.keys().collect();
    names.sort_by_key(|&name| std::cmp::Reverse(counts[name]));
    names.into_iter().take(TOP).cloned().collect()
}

/// Adaptation to the speaker: habits are expected as a track's usual mistakes are. It gains too little to ship.
fn with_habits(track: &MistakeLists, profile: &Profile) -> MistakeLists {
    let mut lists = track.clone();
    for habit in profile.habits() {
        let [expected, heard] = [habit.expected, habit.heard].map(|name| name.unwrap_or("-".into()));
        *lists.usual.entry(expected).or_default() += &format!(" {heard}");
    }
    lists
}

/// Prints a speaker's rows. “F1 by strictness” is what mere strictness gives at the same false alarms.
fn compare(speaker: &Speaker, engine: &mut Engine, good_speech: &[GoodSpeech]) -> anyhow::Result<()> {
    let none = MistakeLists::default();
    let [normal, strict] =
        [Strictness::Normal, Strictness::Strict].map(|level| speaker.practise(engine, level, |_| none.clone()));
    let (normal, strict) = (normal?, Figures::of(strict?.places.iter()));
    let (labelled, plain) = (commonest_by_labels(&normal), Figures::of(normal.places.iter()));
    let weak: Vec<Name> =
        Profile::new(&normal.attempts, 0).habits().into_iter().take(TOP).map(|habit| habit.expected).collect();
    println!("| {} | by the labels | | | | | | {} | | |", speaker.name, labelled.join(" "));

    for (expected, track, adapts) in [
        ("none", &none, false),
        ("habits", &none, true),
        ("track", &speaker.track.mistakes, false),
        ("track and habits", &speaker.track.mistakes, true),
    ] {
        let expect = |profile: &Profile| if adapts { with_habits(track, profile) } else { track.clone() };
        let practice = speaker.practise(engine, Strictness::Normal, expect)?;
        let Figures { f1, false_alarms, diagnosis } = Figures::of(practice.places.iter());
        let stricter = (false_alarms - plain.false_alarms) / (strict.false_alarms - plain.false_alarms);
        let by_strictness = plain.f1 + stricter * (strict.f1 - plain.f1);
        let on_weak = Figures::of(
            practice.places.iter().filter(|place| place.expected.is_some() && weak.contains(&place.expected)),
        )
        .false_alarms;

        let profile = Profile::new(&practice.attempts, 0);
        let habits: Vec<_> =
            profile.habits().iter().take(TOP).map(|habit| confusion(&habit.expected, &habit.heard)).collect();
        let shared = habits.iter().filter(|habit| labelled.contains(habit)).count();
        engine.language_mut().expect_mistakes(&expect(&profile))?;
        let passed: Vec<_> = good_speech.iter().map(|set| format!("{:.1}", set.passed(engine))).collect();
        let (habits, passed) = (habits.join(" "), passed.join(", "));
        println!(
            "| | {expected} | {f1:.1} | {by_strictness:.1} | {false_alarms:.1} | {on_weak:.1} | {diagnosis:.1} | {habits} | {shared} | {passed} |"
        );
    }
    Ok(())
}

pub fn measure(engine: &mut Engine, set: &Path, speakers: &[String], good_speech: &[PathBuf]) -> anyhow::Result<()> {
    let good_speech: Vec<_> = good_speech.iter().map(|set| GoodSpeech::hear(set, engine)).collect::<Result<_, _>>()?;
    print!("| Speaker | Expected | F1 | F1 by strictness | False alarms | On weak sounds | Diagnosis ");
    println!("| Top five | Shared | Good speech passed |\n{}|", "|---".repeat(10));
    speakers.iter().try_for_each(|speaker| compare(&Speaker::hear(speaker, set, engine)?, engine, &good_speech))
}
