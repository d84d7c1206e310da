//! Assesses recordings one by one, for a script that waits for each answer.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use saywell::{Accent, Engine, Strictness};
use saywell_prosody::{Cues, Norms, Prosody};
use serde::Deserialize;
use serde_json::json;

use crate::audio_file;

#[derive(Deserialize)]
struct Request {
    audio: PathBuf,
    text: String,
    #[serde(default)]
    accent: Accent,
}

pub fn answer(engine: &Engine) -> anyhow::Result<()> {
    let (inventory, norms) = (&engine.language().inventory, Norms::english());
    for line in std::io::stdin().lines() {
        let request: Request = serde_json::from_str(&line?).context("a line of standard input is not a request")?;
        let prompt = engine.language().prompt(&request.text, None, request.accent)?;
        let recording = audio_file::read(&request.audio)?;
        let assessment = engine.assess(&prompt, &recording, Strictness::Normal);
        let prosody = Prosody::measure(&recording, &prompt, &assessment, inventory, &norms);
        let cues = Cues::measure(&recording, &prompt, &assessment, inventory);
        writeln!(std::io::stdout(), "{}", json!({"assessment": assessment, "prosody": prosody, "cues": cues}))?;
    }
    Ok(())
}
