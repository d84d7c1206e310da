//! The lessons' files, and labelled sets as docs/evaluation.md describes them.

use std::path::{Path, PathBuf};

use anyhow::Context;
use saywell::{Accent, Assessment, Engine, Hearing, Prompt, Strictness};
use saywell_lessons::{Course, Tracks};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::audio_file;

pub fn course() -> anyhow::Result<Course> {
    toml::from_str(include_str!("../../../web/lessons/course.toml")).context("course.toml is malformed")
}

pub fn tracks() -> anyhow::Result<Tracks> {
    toml::from_str(include_str!("../../../web/lessons/tracks.toml")).context("tracks.toml is malformed")
}

#[derive(Deserialize)]
pub struct Item<Truth> {
    pub id: String,
    audio: PathBuf,
    pub text: String,
    pronunciations: Option<Vec<String>>,
    pub truth: Truth,
}

/// An item that has been heard, so that judging it again is quick.
pub struct Reading<Truth> {
    pub item: Item<Truth>,
    pub prompt: Prompt,
    hearing: Hearing,
}

pub fn hear<Truth: DeserializeOwned>(
    set: &Path,
    engine: &Engine,
    wanted: impl Fn(&Item<Truth>) -> bool,
) -> anyhow::Result<Vec<Reading<Truth>>> {
    let path = set.join("items.jsonl");
    let lines = std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let items: Result<Vec<_>, _> = serde_json::Deserializer::from_str(&lines).into_iter().collect();
    let items =
        items.with_context(|| format!("{} is not a set of the kind that this command needs", path.display()))?;
    let hear = |item: Item<Truth>| {
        let prompt = engine.language().prompt(&item.text, item.pronunciations.as_deref(), Accent::Any)?;
        Ok(Reading { hearing: engine.hear(&audio_file::read(&set.join(&item.audio))?), item, prompt })
    };
    items.into_iter().filter(wanted).map(hear).collect()
}

impl<Truth> Reading<Truth> {
    pub fn judge(&self, engine: &Engine, strictness: Strictness) -> Assessment {
        engine.judge(&self.prompt, &self.hearing, strictness)
    }
}
