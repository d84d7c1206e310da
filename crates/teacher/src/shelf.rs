//! The assignments and results that this browser keeps for the teacher. docs/storage.md lists the files.

use std::collections::BTreeMap;

use js_sys::Date;
use leptos::prelude::*;
use saywell_classroom::{Assignment, Submission};
use saywell_coach::storage::{Files, TEACHER};
use saywell_page::store::{self, Store};
use wasm_bindgen_futures::spawn_local;

#[derive(Clone, PartialEq)]
pub struct Kept {
    pub id: u32,
    pub assignment: Assignment,
    path: String,
}

#[derive(Clone, Copy, Default)]
pub struct Shelf {
    pub store: Store,
    /// The latest first.
    pub assignments: RwSignal<Vec<Kept>>,
    /// How many results there are for each id. It is set again whenever any has changed.
    pub counts: RwSignal<BTreeMap<u32, usize>>,
}

fn results_of(assignment: u32) -> String {
    format!("{TEACHER}results/{assignment:08x}/")
}

pub fn recordings_of(assignment: u32) -> String {
    format!("{TEACHER}recordings/{assignment:08x}/")
}

pub fn result_path(submission: &Submission) -> String {
    format!("{}{:08x}.result", results_of(submission.assignment), submission.key())
}

/// The folder of one learner's recordings.
pub fn recordings_by(submission: &Submission) -> String {
    format!("{}{:08x}/", recordings_of(submission.assignment), submission.key())
}

pub fn recording_path(submission: &Submission, item: usize) -> String {
    format!("{}{}.wav", recordings_by(submission), item + 1)
}

impl Shelf {
    pub async fn open() -> Self {
        let shelf = Self::default();
        shelf.refresh().await;
        store::watch(move || spawn_local(shelf.refresh()));
        shelf
    }

    pub async fn refresh(self) {
        let mut assignments: Vec<Kept> = Vec::new();
        for (path, code) in self.store.read_any(&format!("{TEACHER}assignments/"), true).await.into_iter().rev() {
            if let Ok(assignment) = Assignment::from_code(&String::from_utf8_lossy(&code)) {
                assignments.push(Kept { id: assignment.id(), assignment, path });
            }
        }
        let (folder, mut counts) = (format!("{TEACHER}results/"), BTreeMap::new());
        for path in self.store.read_any(&folder, false).await.keys() {
            if let Some(id) = path[folder.len()..].split('/').next().and_then(|id| u32::from_str_radix(id, 16).ok()) {
                *counts.entry(id).or_default() += 1;
            }
        }
        if *self.assignments.read_untracked() != assignments {
            self.assignments.set(assignments);
        }
        self.counts.set(counts);
    }

    pub fn find(self, id: u32) -> Option<Assignment> {
        self.assignments.read().iter().find(|kept| kept.id == id).map(|kept| kept.assignment.clone())
    }

    pub fn count(self, id: u32) -> usize {
        self.counts.read().get(&id).copied().unwrap_or(0)
    }

    /// Every id that has an assignment or a result, the latest first.
    pub fn ids(self) -> Vec<u32> {
        let mut ids: Vec<u32> = self.assignments.read().iter().map(|kept| kept.id).collect();
        let unknown: Vec<u32> = self.counts.read().keys().copied().filter(|id| !ids.contains(id)).collect();
        ids.extend(unknown);
        ids
    }

    pub fn latest_with_results(self) -> Option<u32> {
        self.ids().into_iter().find(|id| self.count(*id) > 0)
    }

    /// Keeps an assignment, unless it is here already.
    pub fn add(self, assignment: Assignment) {
        let id = assignment.id();
        if !self.assignments.read_untracked().iter().any(|kept| kept.id == id) {
            let path = format!("{TEACHER}assignments/{:013}-{id:08x}.assignment", Date::now() as u64);
            self.store.save(Files::from([(path.clone(), assignment.code().into())]));
            self.assignments.write().insert(0, Kept { id, assignment, path });
        }
    }

    /// The results of an assignment, the earliest first.
    pub async fn submissions(self, id: u32) -> Vec<Submission> {
        let files = self.store.read_any(&results_of(id), true).await;
        let read = files.values().filter_map(|code| Submission::from_code(&String::from_utf8_lossy(code)).ok());
        let mut submissions: Vec<Submission> = read.map(|(submission, _)| submission).collect();
        submissions.sort_by_key(|submission| submission.time);
        submissions
    }

    /// Deletes an assignment with its results and recordings.
    pub fn delete(self, id: u32) {
        let assignments = self.assignments.read_untracked();
        let own = assignments.iter().filter(|kept| kept.id == id).map(|kept| kept.path.clone());
        self.delete_paths(own.chain([results_of(id), recordings_of(id)]).collect());
    }

    pub fn delete_result(self, submission: &Submission) {
        self.delete_paths(vec![result_path(submission), recordings_by(submission)]);
    }

    fn delete_paths(self, prefixes: Vec<String>) {
        spawn_local(async move {
            self.store.delete(prefixes).await;
            self.refresh().await;
        });
    }
}
