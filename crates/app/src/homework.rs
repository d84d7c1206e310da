//! An assignment that the present learner is doing, and what they have said of it.

use js_sys::Date;
use leptos::prelude::*;
use saywell_classroom::{Answer, Assignment, Submission};
use saywell_coach::plot::Timeline;
use saywell_coach::storage::{Files, HOMEWORK, HOMEWORK_TAKE, RECORDINGS};
use wasm_bindgen_futures::spawn_local;

use crate::library::Library;
use crate::practice::Outcome;

const ASSIGNMENT: &str = ".assignment";
const RESULT: &str = ".result";

#[derive(Clone, Copy)]
pub struct Homework {
    pub assignment: StoredValue<Assignment>,
    /// Without the learner's name.
    pub submission: RwSignal<Submission>,
    /// Whether the store has been asked for earlier work.
    pub loaded: RwSignal<bool>,
    library: Library,
}

/// The assignments that the present learner has begun.
pub async fn begun(library: Library) -> Vec<Assignment> {
    let files = library.store.read_any(&library.learner.get_untracked().folder(HOMEWORK), true).await;
    // A result's code does not pass for an assignment's.
    files.values().filter_map(|code| Assignment::from_code(str::from_utf8(code).ok()?).ok()).collect()
}

impl Homework {
    /// Has attempts judged by the assignment's standard, until the screen changes.
    pub fn open(library: Library, assignment: Assignment) -> Self {
        library.imposed.set(Some((assignment.accent, assignment.strictness)));
        let submission = RwSignal::new(Submission::new(&assignment, &library.learner.get_untracked().id));
        let homework =
            Self { assignment: StoredValue::new(assignment), submission, loaded: RwSignal::new(false), library };
        Effect::new(move || {
            library.refreshes.track();
            spawn_local(homework.load(homework.path(HOMEWORK, "") + RESULT));
        });
        homework
    }

    /// Takes up what an earlier visit or another tab has stored.
    async fn load(self, path: String) {
        let stored = self.library.store.read_any(&path, true).await.remove(&path).unwrap_or_default();
        if let Ok((stored, _)) = Submission::from_code(str::from_utf8(&stored).unwrap_or_default()) {
            self.submission.try_update(|own| {
                if stored.time > own.time {
                    *own = stored;
                }
            });
        }
        if self.loaded.try_get_untracked() == Some(false) {
            self.loaded.set(true);
        }
    }

    /// How the paths of its files in one of the learner's folders start.
    fn path(self, folder: &str, prefix: &str) -> String {
        let folder = self.library.learner.get_untracked().folder(folder);
        format!("{folder}{prefix}{:08x}", self.submission.read_untracked().assignment)
    }

    /// Counts a try at an item. The best one's audio is kept, in case the learner wants to hand it in.
    pub fn record(self, item: usize, outcome: &Outcome) {
        let Some(answer) = Answer::new(&outcome.judged, &outcome.feedback) else { return };
        let is_best = self.submission.write().record(item, answer, (Date::now() / 1000.0) as u32);
        let (path, mut files) = (self.path(HOMEWORK, ""), Files::new());
        files.insert(path.clone() + RESULT, self.submission.read_untracked().code(None).into());
        if self.submission.read_untracked().done() == 1 {
            files.insert(path + ASSIGNMENT, self.assignment.read_value().code().into());
        }
        self.library.store.save(files);
        if let Some(said) = Timeline::new(&outcome.judged.assessment).filter(|_| is_best) {
            let path = format!("{}-{}.wav", self.path(RECORDINGS, HOMEWORK_TAKE), item + 1);
            self.library.keep_audio(path, outcome.audio.excerpt(said.times).0);
        }
    }

    /// The line of a result's file for each recording that is kept.
    pub fn recording_lines(self) -> impl Future<Output = Vec<String>> {
        let start = self.path(RECORDINGS, HOMEWORK_TAKE) + "-";
        async move {
            let line = |(path, wav): (String, Vec<u8>)| {
                let number: usize = path.strip_prefix(&start)?.strip_suffix(".wav")?.parse().ok()?;
                Some(Submission::recording_line(number.checked_sub(1)?, &wav))
            };
            self.library.store.read_any(&start, true).await.into_iter().filter_map(line).collect()
        }
    }
}
