//! What is kept of learners, as files with paths. The device's store holds these files, and an export is a ZIP
//! archive of them. docs/storage.md describes the format.

mod archive;
mod text_grid;

use std::collections::BTreeMap;

use saywell::{Accent, Assessment, Strictness};
use saywell_profile::Attempt;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::archive::{LARGEST_IMPORT, export, export_corpus, import};
use crate::audio::Audio;

/// The contents of files, by path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The folder of the learners' own files.
pub const LEARNERS: &str = "learners/";
/// The folder of everyone's attempts.
pub const ATTEMPTS: &str = "attempts/";
/// The folder of everyone's kept recordings.
pub const RECORDINGS: &str = "recordings/";
/// The folder of the assignments that learners have begun, and of their results.
pub const HOMEWORK: &str = "homework/";
/// How the name starts of a recording that was kept to be handed in.
pub const HOMEWORK_TAKE: &str = "homework-";
/// The folder of the teacher's page.
pub const TEACHER: &str = "teacher/";

/// One person who practises on the device, and their settings.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learner {
    /// Letters, digits and hyphens, unlike any other learner's on any device.
    pub id: String,
    /// Empty until they give one.
    pub name: String,
    /// The interface's language tag. Absent to follow the browser.
    pub locale: Option<String>,
    /// The track of their first language.
    pub track: Option<String>,
    /// The standard that they aim at.
    pub accent: Accent,
    /// How they are judged.
    pub strictness: Strictness,
    /// Whether their audio is stored.
    pub keeps_recordings: bool,
    /// Whether they have put the first run's questions away.
    pub welcomed: bool,
}

/// Collecting would sort first, which adds a sort's code to the page.
fn files_of(entries: Vec<(String, Vec<u8>)>) -> Files {
    let mut files = Files::new();
    files.extend(entries);
    files
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).unwrap_or_default()
}

/// The learners or the attempts in a folder, oldest first.
pub fn read_folder<T: DeserializeOwned>(files: &Files, folder: &str) -> Vec<T> {
    let inside = files.iter().filter(|(path, _)| path.starts_with(folder));
    inside.filter_map(|(_, bytes)| serde_json::from_slice(bytes).ok()).collect()
}

/// A name that sorts by time, and that no other tab or device will make. `random` runs from 0 up to 1.
pub fn new_id(milliseconds: f64, random: f64) -> String {
    format!("{:013}-{:08x}", milliseconds as u64, (random * f64::from(u32::MAX)) as u32)
}

impl Learner {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 40;

    /// The path of their own file.
    pub fn path(&self) -> String {
        format!("{LEARNERS}{}.json", self.id)
    }

    /// Their part of [`ATTEMPTS`], [`RECORDINGS`] or [`HOMEWORK`].
    pub fn folder(&self, of: &str) -> String {
        format!("{of}{}/", self.id)
    }

    /// All their folders.
    pub fn folders(&self) -> [String; 3] {
        [ATTEMPTS, RECORDINGS, HOMEWORK].map(|of| self.folder(of))
    }

    /// Their own file.
    pub fn files(&self) -> Files {
        files_of(vec![(self.path(), json(self))])
    }

    /// The file of an attempt.
    pub fn attempt_files(&self, id: &str, attempt: &Attempt) -> Files {
        files_of(vec![(format!("{}{id}.json", self.folder(ATTEMPTS)), json(attempt))])
    }

    /// The files of a kept recording: its audio, its text and its alignment.
    pub fn recording_files(&self, id: &str, text: &str, audio: &Audio, assessment: &Assessment) -> Files {
        let grid = text_grid::text_grid(assessment, audio.seconds());
        let files = [("wav", audio.wav()), ("txt", format!("{text}\n").into()), ("TextGrid", grid.into())];
        files_of(files.map(|(kind, bytes)| (format!("{}{id}.{kind}", self.folder(RECORDINGS)), bytes)).into())
    }
}
