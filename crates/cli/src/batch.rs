//! Many requests at once, on all cores, answered in the order asked.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use saywell::{Accent, Assessment, Engine, Prompt, Strictness, TextError};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::audio_file;

/// Results are printed after this many requests a thread, so that few are held and few are lost to an interrupt.
const STRIDE: usize = 32;

#[derive(Deserialize)]
pub struct Request {
    pub audio: PathBuf,
    pub text: String,
    pub pronunciations: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Reply {
    id: Value,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Assessed(Assessment),
    Failed { status: &'static str, message: String },
}

/// The lines of a file, or of standard input for "-", with their numbers and without the empty ones.
pub fn read_lines(path: &Path) -> anyhow::Result<Vec<(usize, Vec<u8>)>> {
    let mut bytes = Vec::new();
    let read = if path == "-" {
        std::io::stdin().read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))
    };
    read.with_context(|| format!("cannot read {}", path.display()))?;
    let lines = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).split(|&byte| byte == b'\n');
    let lines =
        (1..).zip(lines).flat_map(|(number, line)| line.split(|&byte| byte == b'\r').map(move |part| (number, part)));
    Ok(lines.map(|(number, line)| (number, line.trim_ascii().to_vec())).filter(|(_, line)| !line.is_empty()).collect())
}

pub fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left").expect("a valid template");
    ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

pub struct Assessor {
    pub engine: Engine,
    pub accent: Accent,
    pub strictness: Strictness,
}

impl Assessor {
    pub fn prompt(&self, request: &Request) -> Result<Prompt, TextError> {
        self.engine.language().prompt(&request.text, request.pronunciations.as_deref(), self.accent)
    }

    pub fn assess(&self, request: &Request) -> anyhow::Result<Assessment> {
        Ok(self.engine.assess(&self.prompt(request)?, &audio_file::read(&request.audio)?, self.strictness))
    }

    pub fn run_batch(&self, path: &Path) -> anyhow::Result<()> {
        let lines = read_lines(path)?;
        let progress = progress_bar(lines.len());
        for stride in lines.chunks(STRIDE * rayon::current_num_threads()) {
            let replies = stride.par_iter().with_max_len(1).map(|(number, line)| self.reply(*number, line));
            let replies =
                replies.inspect(|_| progress.inc(1)).map(|reply| serde_json::to_string(&reply).map(|json| json + "\n"));
            let printed: String = replies.collect::<Result<_, _>>()?;
            progress.suspend(|| std::io::stdout().write_all(printed.as_bytes()))?;
        }
        Ok(())
    }

    fn reply(&self, number: usize, line: &[u8]) -> Reply {
        let json = serde_json::from_slice::<Value>(line);
        let id = json.as_ref().map_or(Value::Null, |json| json["id"].clone());
        let request =
            json.and_then(Request::deserialize).with_context(|| format!("line {number} is not a JSON request"));
        let outcome = match request.and_then(|request| self.assess(&request)) {
            Ok(assessment) => Outcome::Assessed(assessment),
            Err(error) => Outcome::Failed { status: "error", message: format!("{error:#}") },
        };
        Reply { id, outcome }
    }
}
