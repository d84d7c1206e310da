//! `saywell evaluate`: how right the verdicts are on labelled recordings. See docs/evaluation.md.

mod figures;
mod statistics;
mod truth;

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use saywell::{Hearing, Prompt};
use serde::Deserialize;

use crate::audio_file;
use crate::batch::{Assessor, Request, progress_bar, read_lines};
use figures::Tally;
use truth::Truth;

#[derive(Deserialize)]
struct Item {
    #[serde(flatten)]
    request: Request,
    truth: Truth,
    /// The recording that this one was made from.
    original: Option<PathBuf>,
}

/// A set whose recordings have been heard, so that judging it again is quick.
struct Set {
    items: Vec<(Item, Prompt)>,
    hearings: HashMap<PathBuf, Hearing>,
}

impl Set {
    fn load(assessor: &Assessor, folder: &Path, audio: Option<&Path>) -> anyhow::Result<Self> {
        let path = folder.join("items.jsonl");
        let parse = |line: &[u8]| -> anyhow::Result<_> {
            let item: Item = serde_json::from_slice(line)?;
            let prompt = assessor.prompt(&item.request)?;
            Ok((item, prompt))
        };
        let lines = read_lines(&path)?;
        let items = lines
            .iter()
            .map(|(number, line)| parse(line).with_context(|| format!("{}, line {number}", path.display())));
        let items: Vec<_> = items.collect::<Result<_, _>>()?;
        let mut files: Vec<&PathBuf> =
            items.iter().flat_map(|(item, _)| item.original.iter().chain([&item.request.audio])).collect();
        files.sort();
        files.dedup();
        let hear = |&file: &&PathBuf| {
            Ok((file.clone(), assessor.engine.hear(&audio_file::read(&audio.unwrap_or(folder).join(file))?)))
        };
        let hearings =
            files.par_iter().progress_with(progress_bar(files.len())).map(hear).collect::<anyhow::Result<_>>()?;
        Ok(Self { items, hearings })
    }

    fn figures(&self, assessor: &Assessor) -> anyhow::Result<BTreeMap<String, f64>> {
        let judge = |(item, prompt): &(Item, Prompt)| {
            let of = |file| assessor.engine.judge(prompt, &self.hearings[file], assessor.strictness);
            (of(&item.request.audio), item.original.as_ref().map(of))
        };
        let assessments: Vec<_> = self.items.par_iter().map(judge).collect();
        let mut tally = Tally::default();
        for ((item, prompt), (assessment, original)) in self.items.iter().zip(&assessments) {
            if let Some(original) = original {
                tally.compare(assessment, original);
            }
            let counted = tally.count(&item.truth, prompt, assessment, &assessor.engine.language().inventory);
            counted.with_context(|| format!("the labels of {} do not fit its text", item.request.audio.display()))?;
        }
        Ok(tally.figures())
    }
}

/// Prints each set's figures as one line of JSON: once, or for each tuning on standard input.
pub fn run(mut assessor: Assessor, folders: &[PathBuf], audio: Option<&Path>, tunings: bool) -> anyhow::Result<()> {
    let sets: Vec<Set> = folders.iter().map(|folder| Set::load(&assessor, folder, audio)).collect::<Result<_, _>>()?;
    let print = |assessor: &Assessor| -> anyhow::Result<()> {
        let mut figures = BTreeMap::new();
        for (folder, set) in folders.iter().zip(&sets) {
            figures.insert(folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy(), set.figures(assessor)?);
        }
        Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(&figures)?)?)
    };
    if !tunings {
        return print(&assessor);
    }
    std::io::stdin().lines().try_for_each(|line| {
        assessor.engine.tune(serde_json::from_str(&line?).context("a line of standard input is not a tuning")?);
        print(&assessor)
    })
}
