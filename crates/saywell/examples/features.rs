//! Writes the scorer's inputs for the training recipe: `features PACK_FOLDER < requests.jsonl`.
//! A request names a file of 16 kHz little-endian floats, a range of samples in it, and its prompts.

use std::error::Error;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use rayon::prelude::*;
use saywell::{Accent, Analyser, Pack, Recording};
use serde::Deserialize;

#[derive(Deserialize)]
struct Request {
    audio: PathBuf,
    start: u64,
    length: usize,
    /// Each prompt is a pronunciation for each word.
    prompts: Vec<Vec<String>>,
}

type Failure = Box<dyn Error + Send + Sync>;

/// A line of features for each of a request's prompts.
fn features(analyser: &Analyser, line: &str) -> Result<String, Failure> {
    let request: Request = serde_json::from_str(line)?;
    let (mut file, mut bytes) = (std::fs::File::open(request.audio)?, vec![0; 4 * request.length]);
    file.seek(SeekFrom::Start(4 * request.start))?;
    file.read_exact(&mut bytes)?;
    let samples: Vec<f32> = bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
    let hearing = analyser.hear(&Recording::new(&[samples], saywell_audio::RATE)?);
    let line = |words: &Vec<String>| {
        let prompt = analyser.language.prompt(&"word ".repeat(words.len()), Some(words), Accent::Any)?;
        Ok(serde_json::to_string(&analyser.features(&prompt, &hearing))? + "\n")
    };
    request.prompts.iter().map(line).collect()
}

fn main() -> Result<(), Failure> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("usage: features PACK_FOLDER < requests.jsonl")?);
    // The scorer is what is being trained, so its file may be missing.
    let files = Pack::FILES.map(|name| std::fs::read(folder.join(name)).unwrap_or_default());
    let analyser = Analyser::load(&Pack(files.each_ref().map(Vec::as_slice)))?;
    for lines in std::io::stdin().lines().collect::<Result<Vec<_>, _>>()?.chunks(64) {
        let written: String = lines.par_iter().map(|line| features(&analyser, line)).collect::<Result<_, _>>()?;
        std::io::stdout().write_all(written.as_bytes())?;
    }
    Ok(())
}
