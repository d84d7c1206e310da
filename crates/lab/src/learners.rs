//! On a transcribed set: whether a track helps its speakers, and whether a profile finds their confusions.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, ensure};
use saywell::{Assessment, Engine};
use saywell_lessons::MistakeLists;
use saywell_profile::{Attempt, Profile};
use serde::Deserialize;

use crate::data::{self, Reading};

const TOP: usize = 5;

/// A phone's name, or no sound.
type Name = Option<String>;

#[derive(Deserialize)]
struct Transcript {
    heard: Vec<Name>,
    inserted: BTreeMap<usize, String>,
}

/// What belongs in one place of a sentence, what the annotators heard there, and what the engine did.
struct Place {
    expected: Name,
    labelled: Name,
    found: Name,
}

impl Reading<'_, Transcript> {
    fn places(&self, assessment: &Assessment, engine: &Engine) -> Vec<Place> {
        let sounds = self.prompt.words.iter().flat_map(|word| word.forms[0].sounds());
        let expected = sounds.map(|sound| Some(engine.language().inventory[sound.phone].name.clone()));
        let unjudged = |(expected, labelled): (Name, &Name)| Place {
            found: expected.clone(),
            expected,
            labelled: labelled.clone(),
        };
        let mut places: Vec<Place> = expected.zip(&self.item.truth.heard).map(unjudged).collect();
        let gap = |n| Place { expected: None, labelled: self.item.truth.inserted.get(&n).cloned(), found: None };
        let mut gaps: Vec<Place> = (0..=places.len()).map(gap).collect();
        let mut n = 0;
        for phone in assessment.words.iter().flat_map(|word| &word.phones) {
            if let Some(place) = if phone.expected.is_some() { places.get_mut(n) } else { gaps.get_mut(n) } {
                place.found = phone.heard.clone();
            }
            n += usize::from(phone.expected.is_some());
        }
        places.extend(gaps.into_iter().filter(|gap| gap.labelled.is_some() || gap.found.is_some()));
        places
    }
}

fn confusion(expected: &Name, heard: &Name) -> String {
    [expected, heard].map(|name| name.as_deref().unwrap_or("-")).join(">")
}

/// The figures of `saywell evaluate`, then the top confusions by the labels and by the profile.
fn row(readings: &[Reading<Transcript>], engine: &Engine) -> String {
    let (mut places, mut attempts) = (Vec::new(), Vec::new());
    for reading in readings {
        let assessment = reading.judge(engine);
        places.extend(reading.places(&assessment, engine));
        attempts.extend(Attempt::new(attempts.len() as f64, &reading.item.text, &assessment));
    }
    let count = |holds: fn(&Place) -> bool| places.iter().filter(|place| holds(place)).count() as f32;
    let (wrong, flagged) = (count(|at| at.labelled != at.expected), count(|at| at.found != at.expected));
    let caught = count(|at| at.labelled != at.expected && at.found != at.expected);
    let named = count(|at| at.labelled != at.expected && at.found == at.labelled);
    let [f1, precision, false_alarms, diagnosis] = [
        2.0 * caught / (wrong + flagged),
        caught / flagged,
        (flagged - caught) / (places.len() as f32 - wrong),
        named / caught,
    ]
    .map(|share| 100.0 * share);

    let mut counts = BTreeMap::<String, usize>::new();
    for place in places.iter().filter(|place| place.labelled != place.expected) {
        *counts.entry(confusion(&place.expected, &place.labelled)).or_default() += 1;
    }
    let mut labelled: Vec<&str> = counts.keys().map(String::as_str).collect();
    labelled.sort_by_key(|&name| std::cmp::Reverse(counts[name]));
    labelled.truncate(TOP);
    let habits = Profile::new(&attempts, 0).habits();
    let habits: Vec<String> = habits.iter().take(TOP).map(|habit| confusion(&habit.expected, &habit.heard)).collect();
    let shared = habits.iter().filter(|habit| labelled.contains(&habit.as_str())).count();
    let (labelled, habits) = (labelled.join(" "), habits.join(" "));
    format!("{f1:.1} | {precision:.1} | {false_alarms:.1} | {diagnosis:.1} | {labelled} | {habits} | {shared}")
}

/// Each of `speakers` is `NAME=TRACK`, where the name is how the ids of a speaker's items start.
pub fn measure(engine: &mut Engine, set: &Path, speakers: &[String]) -> anyhow::Result<()> {
    let (tracks, items) = (data::tracks()?, data::items::<Transcript>(set)?);
    println!(
        "| Speaker | Track | F1 | Precision | False alarms | Diagnosis | By the labels | By the profile | Shared |"
    );
    println!("{}|", "|---".repeat(9));
    for speaker in speakers {
        let (name, track) = speaker.split_once('=').with_context(|| format!("“{speaker}” is not NAME=TRACK"))?;
        let track = tracks.find(track).with_context(|| format!("there is no track “{track}”"))?;
        let own = items.iter().filter(|item| item.id.starts_with(name));
        let readings: Vec<_> = own.map(|item| Reading::new(item, set, engine)).collect::<Result<_, _>>()?;
        ensure!(!readings.is_empty(), "no item's id starts with “{name}”");
        for (id, mistakes) in [("none", &MistakeLists::default()), (&track.id, &track.mistakes)] {
            engine.language_mut().expect_mistakes(mistakes)?;
            println!("| {name} | {id} | {} |", row(&readings, engine));
        }
    }
    Ok(())
}
