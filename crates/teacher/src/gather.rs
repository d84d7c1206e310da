//! Puts the results that a teacher pastes or drops in on the shelf, and tells what became of each.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use leptos::prelude::*;
use saywell_classroom::{Found, LARGEST_FILE, Standing, Submission, find, text_of};
use saywell_coach::Message;
use saywell_coach::storage::Files;
use saywell_page::blobs;
use web_sys::File;

use crate::shelf::{Shelf, recording_path, recordings_by, result_path};

#[derive(Clone, Copy, Default)]
pub struct Inbox {
    pub busy: RwSignal<bool>,
    /// Of the latest results that were taken in.
    pub report: RwSignal<Option<Report>>,
}

pub enum Source {
    Text(String),
    File(File),
}

pub struct Arrival {
    pub assignment: u32,
    pub name: String,
    pub standing: Standing,
}

pub struct Refusal {
    /// Absent for pasted text.
    pub file: Option<String>,
    /// Absent where it is not one link of several that is at fault.
    pub line: Option<usize>,
    pub problem: Message,
}

#[derive(Default)]
pub struct Report {
    pub arrivals: Vec<Arrival>,
    pub recordings: usize,
    /// The ids of those whose own links were found.
    pub assignments: Vec<u32>,
    pub refusals: Vec<Refusal>,
}

impl Report {
    /// The assignment that most of it is about.
    pub fn commonest(&self) -> Option<u32> {
        let mut counts = BTreeMap::<u32, usize>::new();
        self.arrivals.iter().for_each(|arrival| *counts.entry(arrival.assignment).or_default() += 1);
        counts.into_iter().max_by_key(|(_, count)| *count).map(|(id, _)| id).or(self.assignments.first().copied())
    }
}

struct Gathering {
    shelf: Shelf,
    /// The results of each assignment that has come up, by key.
    kept: BTreeMap<u32, BTreeMap<u32, Submission>>,
    /// Written in one go at the end, which is much faster than one by one.
    results: Files,
    report: Report,
}

pub async fn gather(shelf: Shelf, sources: Vec<Source>) -> Report {
    let mut gathering = Gathering { shelf, kept: BTreeMap::new(), results: Files::new(), report: Report::default() };
    for source in sources {
        let (file, found) = match source {
            Source::Text(text) => (None, Ok((find(&text), text.trim().contains('\n')))),
            Source::File(file) => (Some(file.name()), read(&file).await.map(|found| (found, true))),
        };
        match found.and_then(|found| if found.0.is_empty() { Err("gather-nothing".into()) } else { Ok(found) }) {
            Ok((found, has_lines)) => {
                for found in found {
                    gathering.take(found, &file, has_lines).await;
                }
            }
            Err(problem) => gathering.report.refusals.push(Refusal { file, line: None, problem }),
        }
    }
    let Gathering { results, mut report, .. } = gathering;
    shelf.store.write(results).await;
    shelf.refresh().await;
    report.assignments.retain(|id| !report.arrivals.iter().any(|arrival| arrival.assignment == *id));
    report
}

/// A file's bytes, up to so many.
pub async fn start_of(file: &File, most: usize) -> Result<Vec<u8>, Message> {
    let read = async { blobs::bytes(&file.slice_with_i32_and_i32(0, most as i32)?).await };
    read.await.map_err(|_| Message::about("file-unreadable", file.name()))
}

async fn read(file: &File) -> Result<Vec<Found>, Message> {
    if file.size() > LARGEST_FILE as f64 {
        return Err(Message::about("gather-too-large", LARGEST_FILE / 1_000_000));
    }
    Ok(find(&text_of(&start_of(file, LARGEST_FILE).await?)))
}

impl Gathering {
    async fn take(&mut self, found: Found, file: &Option<String>, has_lines: bool) {
        match found {
            Found::Assignment(assignment) => {
                self.report.assignments.push(assignment.id());
                self.shelf.add(assignment);
            }
            Found::Submission(submission, recordings) => self.take_result(submission, recordings).await,
            Found::Refused(line, problem) => {
                self.report.refusals.push(Refusal { file: file.clone(), line: has_lines.then_some(line), problem });
            }
        }
    }

    async fn take_result(&mut self, submission: Submission, recordings: Vec<(usize, Vec<u8>)>) {
        let (store, assignment) = (self.shelf.store, submission.assignment);
        let class = match self.kept.entry(assignment) {
            Entry::Occupied(class) => class.into_mut(),
            Entry::Vacant(place) => place
                .insert(self.shelf.submissions(assignment).await.into_iter().map(|kept| (kept.key(), kept)).collect()),
        };
        let kept = class.get(&submission.key());
        let standing = submission.standing(kept);
        // A recording must be of the try that the table shows.
        let is_other_try = |item: &usize| kept.is_some_and(|kept| !kept.has_same_try(&submission, *item));
        if standing == Standing::Newer {
            let stale = (0..submission.answers.len()).filter(is_other_try);
            store.delete(stale.map(|item| recording_path(&submission, item)).collect()).await;
        }
        if !recordings.is_empty() {
            let present = store.read_any(&recordings_by(&submission), false).await;
            let fitting = recordings.into_iter().filter(|(item, _)| standing != Standing::Older || !is_other_try(item));
            let files = fitting.map(|(item, wav)| (recording_path(&submission, item), wav));
            let files: Files = files.filter(|(path, _)| !present.contains_key(path)).collect();
            self.report.recordings += files.len();
            store.write(files).await;
        }
        self.report.arrivals.push(Arrival { assignment, name: submission.name.clone(), standing });
        if matches!(standing, Standing::New | Standing::Newer) {
            self.results.insert(result_path(&submission), submission.code(None).into());
            class.insert(submission.key(), submission);
        }
    }
}
