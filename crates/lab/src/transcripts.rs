//! Learners' transcribed sentences, and how the engine's verdicts compare with the transcripts.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, ensure};
use saywell::{Assessment, Engine, Strictness};
use saywell_lessons::{MistakeLists, Track};
use saywell_profile::{Attempt, Profile};
use serde::Deserialize;

use crate::data::{self, Reading};

/// A phone's name, or no sound.
pub type Name = Option<String>;

#[derive(Deserialize)]
pub struct Transcript {
    heard: Vec<Name>,
    inserted: BTreeMap<usize, String>,
}

/// What belongs in one place of a sentence, what the annotators heard there, and what the engine did.
pub struct Place {
    pub expected: Name,
    pub labelled: Name,
    pub found: Name,
}

impl Reading<Transcript> {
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

pub struct Speaker {
    pub name: String,
    pub track: Track,
    readings: Vec<Reading<Transcript>>,
}

/// A speaker's sentences, judged in turn.
pub struct Practice {
    pub places: Vec<Place>,
    pub attempts: Vec<Attempt>,
}

impl Speaker {
    /// `speaker` is `NAME=TRACK`, where the name is how the ids of the speaker's items start.
    pub fn hear(speaker: &str, set: &Path, engine: &Engine) -> anyhow::Result<Self> {
        let (name, track) = speaker.split_once('=').with_context(|| format!("“{speaker}” is not NAME=TRACK"))?;
        let track = data::tracks()?.find(track).cloned().with_context(|| format!("there is no track “{track}”"))?;
        let readings = data::hear(set, engine, |item| item.id.starts_with(name))?;
        ensure!(!readings.is_empty(), "no item's id starts with “{name}”");
        Ok(Self { name: name.into(), track, readings })
    }

    /// Before each sentence, `expect` is given the profile of the earlier ones.
    pub fn practise(
        &self,
        engine: &mut Engine,
        strictness: Strictness,
        expect: impl Fn(&Profile) -> MistakeLists,
    ) -> anyhow::Result<Practice> {
        let (mut places, mut attempts) = (Vec::new(), Vec::new());
        for reading in &self.readings {
            engine.language_mut().expect_mistakes(&expect(&Profile::new(&attempts, 0)))?;
            let assessment = reading.judge(engine, strictness);
            places.extend(reading.places(&assessment, engine));
            attempts.extend(Attempt::new(attempts.len() as f64, &reading.item.text, &assessment));
        }
        Ok(Practice { places, attempts })
    }
}

/// Percentages, as `saywell evaluate` defines them.
pub struct Figures {
    pub f1: f32,
    pub false_alarms: f32,
    pub diagnosis: f32,
}

impl Figures {
    pub fn of<'a>(places: impl Iterator<Item = &'a Place> + Clone) -> Self {
        let count = |holds: fn(&&Place) -> bool| places.clone().filter(holds).count() as f32;
        let (wrong, flagged) = (count(|at| at.labelled != at.expected), count(|at| at.found != at.expected));
        let caught = count(|at| at.labelled != at.expected && at.found != at.expected);
        Self {
            f1: 200.0 * caught / (wrong + flagged),
            false_alarms: 100.0 * (flagged - caught) / count(|at| at.labelled == at.expected),
            diagnosis: 100.0 * count(|at| at.labelled != at.expected && at.found == at.labelled) / caught,
        }
    }
}
