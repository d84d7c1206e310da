//! Assesses recordings one by one, for a script that waits for each answer.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use saywell::{Accent, Engine, Strictness};
use saywell_prosody::Contour;
use serde::Deserialize;
use serde_json::json;

use crate::audio_file;

#[derive(Deserialize)]
struct Request {
    audio: PathBuf,
    text: String,
    #[serde(default)]
    accent: Accent,
    #[serde(default)]
    strictness: Strictness,
}

pub fn answer(engine: &Engine) -> anyhow::Result<()> {
    for line in std::io::stdin().lines() {
        let request: Request = serde_json::from_str(&line?).context("a line of standard input is not a request")?;
        let prompt = engine.language().prompt(&request.text, None, request.accent)?;
        let recording = audio_file::read(&request.audio)?;
        let assessment = engine.assess(&prompt, &recording, request.strictness);
        let prosody = json!({"pitch": Contour::track(&recording)});
        writeln!(std::io::stdout(), "{}", json!({"assessment": assessment, "prosody": prosody}))?;
    }
    Ok(())
}
