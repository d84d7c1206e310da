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

pub fn items<Truth: DeserializeOwned>(set: &Path) -> anyhow::Result<Vec<Item<Truth>>> {
    let path = set.join("items.jsonl");
    let lines = std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let items: Result<_, _> = serde_json::Deserializer::from_str(&lines).into_iter().collect();
    items.with_context(|| format!("{} is not a set of the kind that this command needs", path.display()))
}

/// An item that has been heard, so that judging it for each track is quick.
pub struct Reading<'a, Truth> {
    pub item: &'a Item<Truth>,
    pub prompt: Prompt,
    hearing: Hearing,
}

impl<'a, Truth> Reading<'a, Truth> {
    pub fn new(item: &'a Item<Truth>, set: &Path, engine: &Engine) -> anyhow::Result<Self> {
        let prompt = engine.language().prompt(&item.text, item.pronunciations.as_deref(), Accent::Any)?;
        Ok(Self { item, prompt, hearing: engine.hear(&audio_file::read(&set.join(&item.audio))?) })
    }

    pub fn judge(&self, engine: &Engine) -> Assessment {
        engine.judge(&self.prompt, &self.hearing, Strictness::Normal)
    }
}
