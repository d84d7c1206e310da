//! The learners on this device, and the present one's attempts.

use std::collections::BTreeSet;
use std::sync::Arc;

use js_sys::{Date, Math};
use leptos::prelude::*;
use saywell::{Accent, Assessment, Strictness};
use saywell_coach::storage::{self, ATTEMPTS, LEARNERS, Learner, RECORDINGS};
use saywell_coach::{Audio, Message, variant};
use saywell_profile::{Attempt, Profile};
use wasm_bindgen_futures::spawn_local;

use crate::store::{self, Store};
use crate::{audio_file, blobs, device};

/// The device's settings of release 0.1.
const OLD_SETTINGS: [&str; 2] = ["accent", "strictness"];
/// The rate of kept recordings: what the engine hears, and what speech corpora use.
const KEPT_RATE: u32 = 16_000;

fn new_id() -> String {
    storage::new_id(Date::now(), Math::random())
}

#[derive(Clone, Copy)]
pub struct Library {
    pub store: Store,
    pub learners: RwSignal<Vec<Learner>>,
    /// Whoever is practising in this tab.
    pub learner: Memo<Learner>,
    /// An assignment's accent and strictness, which `learner` has in place of their own. They are never stored.
    pub imposed: RwSignal<Option<(Accent, Strictness)>>,
    /// Counts the times that the store was read again, as after another tab has changed it.
    pub refreshes: RwSignal<usize>,
    pub attempts: RwSignal<Vec<Attempt>>,
    pub profile: Memo<Profile>,
    /// Every text that they have attempted.
    pub texts_tried: Memo<BTreeSet<String>>,
    /// How many recordings they have kept.
    pub recordings: RwSignal<usize>,
    current: RwSignal<String>,
    /// A first learner is not stored until they do something, so that two new tabs do not make one each.
    provisional: StoredValue<bool>,
    notice: RwSignal<Option<Message>>,
}

impl Library {
    /// `notice` is told of what another tab does to the present learner.
    pub fn new(notice: RwSignal<Option<Message>>) -> Self {
        let (learners, attempts) = (RwSignal::new(Vec::<Learner>::new()), RwSignal::new(Vec::new()));
        let current = RwSignal::new(device::get(device::LATEST_LEARNER).unwrap_or_default());
        let imposed = RwSignal::new(None);
        let learner = Memo::new(move |_| {
            let id = current.get();
            let own = learners.read().iter().find(|learner| learner.id == id).cloned().unwrap_or_default();
            let (accent, strictness) = imposed.get().unwrap_or((own.accent, own.strictness));
            Learner { accent, strictness, ..own }
        });
        let profile = Memo::new(move |_| Profile::new(&attempts.read(), -Date::new_0().get_timezone_offset() as i32));
        let texts_tried = Memo::new(move |_| {
            let mut texts = BTreeSet::new();
            texts.extend(attempts.read().iter().map(|attempt: &Attempt| attempt.text.clone()));
            texts
        });
        let (store, refreshes, recordings, provisional) = Default::default();
        let library = Self {
            store,
            learners,
            learner,
            imposed,
            refreshes,
            attempts,
            profile,
            texts_tried,
            recordings,
            current,
            provisional,
            notice,
        };
        store::watch(move || spawn_local(library.refresh()));
        library
    }

    /// Reads the store again, and sees to it that there is a learner.
    pub async fn refresh(self) {
        // If the store cannot be read, the learners who were read before still stand.
        let stored = self.store.read(LEARNERS, true).await.unwrap_or_else(|mut in_memory| {
            in_memory.extend(self.learners.read_untracked().iter().flat_map(Learner::files));
            in_memory
        });
        let id = self.current.get_untracked();
        let learners: Vec<Learner> = storage::read_folder(&stored, LEARNERS);
        let gone = !learners.iter().any(|learner| learner.id == id);
        let was_here = self.learners.read_untracked().iter().any(|learner| learner.id == id);
        if gone && was_here && !self.provisional.get_value() {
            self.notice.set(Some("learner-gone".into()));
        }
        match learners.first() {
            None if was_here && self.provisional.get_value() => return,
            None => return self.begin(),
            Some(first) if gone => self.choose(first.id.clone()),
            Some(_) => {}
        }
        self.learners.set(learners);
        *self.refreshes.write() += 1;
        self.read_history().await;
    }

    /// Makes the device's first learner, with the settings that release 0.1 kept for the whole device.
    fn begin(self) {
        let [accent, strictness] = OLD_SETTINGS.map(|key| device::get(key).unwrap_or_default());
        let learner =
            Learner { id: new_id(), accent: variant(&accent), strictness: variant(&strictness), ..Learner::default() };
        self.choose(learner.id.clone());
        if accent.is_empty() && strictness.is_empty() {
            self.provisional.set_value(true);
        } else {
            let written = self.store.write(learner.files());
            spawn_local(async move {
                if written.await {
                    OLD_SETTINGS.into_iter().for_each(|key| device::set(key, None));
                }
            });
        }
        self.learners.set(vec![learner]);
    }

    /// Stores the present learner, if they are not stored yet.
    fn confirm(self) {
        if self.provisional.get_value() {
            self.change(&|_| {});
        }
    }

    fn choose(self, id: String) {
        device::set(device::LATEST_LEARNER, Some(&id));
        self.provisional.set_value(false);
        self.current.set(id);
        self.attempts.set(Vec::new());
        self.recordings.set(0);
    }

    async fn read_history(self) {
        let learner = self.learner.get_untracked();
        self.count_recordings().await;
        let attempts = self.store.read(&learner.folder(ATTEMPTS), true).await;
        if *self.current.read_untracked() != learner.id {
            return;
        }
        // What was read before the store failed is worth more than what is in memory alone.
        if attempts.is_ok() || self.attempts.read_untracked().is_empty() {
            self.attempts.set(storage::read_folder(&attempts.unwrap_or_else(|in_memory| in_memory), ATTEMPTS));
        }
    }

    async fn count_recordings(self) {
        let learner = self.learner.get_untracked();
        let kept = self.store.read_any(&learner.folder(RECORDINGS), false).await;
        if *self.current.read_untracked() == learner.id {
            self.recordings.set(kept.keys().filter(|path| path.ends_with(".wav")).count());
        }
    }

    pub fn switch_to(self, id: String) {
        self.choose(id);
        spawn_local(self.read_history());
    }

    /// Adds a learner, who starts with the present one's language, and switches to them.
    pub fn add(self) {
        self.confirm();
        let learner = Learner { id: new_id(), locale: self.learner.get_untracked().locale, ..Learner::default() };
        self.store.save(learner.files());
        self.choose(learner.id.clone());
        self.learners.write().push(learner);
    }

    /// Changes the present learner.
    pub fn change(self, change: &dyn Fn(&mut Learner)) {
        let id = self.current.get_untracked();
        if let Some(learner) = self.learners.write().iter_mut().find(|learner| learner.id == id) {
            change(learner);
            self.provisional.set_value(false);
            self.store.save(learner.files());
        }
    }

    /// Their name, or their number until they have one.
    pub fn name_of(self, learner: &Learner) -> String {
        let number = self.learners.read().iter().position(|other| other.id == learner.id).unwrap_or(0) + 1;
        if learner.name.trim().is_empty() { t!("learner-unnamed", number = number) } else { learner.name.clone() }
    }

    /// Keeps an attempt that was assessed, and its audio if the learner has asked for that.
    pub fn keep(self, text: &str, assessment: &Assessment, audio: Arc<Audio>) {
        let Some(attempt) = Attempt::new(Date::now(), text, assessment) else { return };
        let (id, learner, text, assessment) =
            (new_id(), self.learner.get_untracked(), text.to_owned(), assessment.clone());
        self.confirm();
        self.store.save(learner.attempt_files(&id, &attempt));
        let first = self.attempts.read_untracked().is_empty();
        self.attempts.write().push(attempt);
        spawn_local(async move {
            if learner.keeps_recordings {
                let audio = resampled(&audio).await;
                // Apart from the attempt, which a nearly full store may still have room for.
                self.store.save(learner.recording_files(&id, &text, &audio, &assessment));
                *self.recordings.write() += 1;
            }
            // Not before there is something to lose, since Firefox asks the user.
            store::is_persistent(first).await;
        });
    }

    /// Keeps a recording at a path among the present learner's.
    pub fn keep_audio(self, path: String, audio: Audio) {
        spawn_local(async move {
            let mut files = storage::Files::new();
            files.insert(path, resampled(&audio).await.wav());
            self.store.save(files);
            self.count_recordings().await;
        });
    }

    /// Deletes the files whose paths start with any of these, and tells what came of it.
    pub async fn delete(self, prefixes: Vec<String>) -> Result<Message, Message> {
        let deleted = self.store.delete(prefixes.clone()).await;
        self.learners.write().retain(|learner| !prefixes.iter().any(|prefix| learner.path().starts_with(prefix)));
        self.refresh().await;
        if deleted { Ok("deleted".into()) } else { Err("store-not-deleted".into()) }
    }
}

async fn resampled(audio: &Audio) -> Audio {
    let decoded = async { audio_file::decode_short(&blobs::blob(&audio.wav(), "audio/wav")?, KEPT_RATE).await };
    decoded.await.unwrap_or_else(|_| audio.clone())
}
