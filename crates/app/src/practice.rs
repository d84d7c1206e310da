//! The text being practised, and an attempt at it from the first tap to the verdict.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use saywell::{LONGEST_SECONDS, Levels, Take};
use saywell_coach::{Audio, Exercise, Feedback, Judged, Message, Reply, Request, WordPreview};
use saywell_lessons::Tracks;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::engine::{Engine, EngineState};
use crate::library::Library;
use crate::microphone::Microphone;
use crate::player::Player;
use crate::{audio_file, locale};

/// A longer text's result is drawn this many words a frame, from the end, which is where the page then is.
pub const WORDS_A_FRAME: usize = 30;
/// A passage's result is saved this much later, so that it is drawn first.
const SAVING_DELAY: Duration = Duration::from_millis(50);
/// Room is made for a reading of this many seconds a word, since a long recording that outgrows it is held twice.
const SLOW_WORD: f32 = 0.6;

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Phase {
    #[default]
    Idle,
    /// The microphone has been asked for, but gives nothing yet: too early to speak.
    Opening,
    Listening,
    Judging,
}

/// An attempt that has been answered.
#[derive(Clone)]
pub struct Outcome {
    pub judged: Judged,
    pub feedback: Feedback,
    pub audio: Arc<Audio>,
}

impl Outcome {
    /// Wrong stress harms less than a wrong sound, and more than an unclear one.
    fn first_fault(&self) -> Option<Focus> {
        let unclear = || self.feedback.weakest_fault().filter(|_| self.feedback.wrong_stress().is_none());
        self.judged.worst.or_else(unclear).map(|(word, sound)| Focus::Fault(word, sound))
    }
}

/// What there is of an attempt until it is answered.
#[derive(Default)]
struct Underway {
    audio: Audio,
    /// Of a live recording.
    levels: Option<Levels>,
    /// The outcome of so many of its samples, made ready during a pause. It has no audio yet.
    draft: Option<(usize, Outcome)>,
}

/// What the coach is talking about.
#[derive(Clone, PartialEq)]
pub enum Focus {
    /// A phone, by name.
    Sound(String),
    /// The place of a word in the outcome, and of a faulty sound in it.
    Fault(usize, usize),
}

#[derive(Clone, Copy)]
pub struct Practice {
    pub text: RwSignal<String>,
    pub preview: RwSignal<Result<Vec<WordPreview>, Message>>,
    pub phase: RwSignal<Phase>,
    pub level: RwSignal<f32>,
    /// The number of words that the reading has reached.
    pub reached: RwSignal<usize>,
    /// The frames until the result is drawn whole.
    pub frames_left: RwSignal<usize>,
    /// The number of drafts that have come.
    pub drafts: RwSignal<u32>,
    /// The latest attempt, or why it could not be judged.
    pub outcome: RwSignal<Option<Result<Arc<Outcome>, Message>>>,
    pub focus: RwSignal<Option<Focus>>,
    pub tracks: StoredValue<Tracks>,
    attempt: StoredValue<u32>,
    underway: StoredValue<Underway>,
    microphone: StoredValue<Option<Microphone>, LocalStorage>,
    engine: Engine,
    library: Library,
    player: Player,
}

impl Practice {
    pub fn new(engine: Engine, library: Library, player: Player) -> Self {
        let (text, phase, level, reached, frames_left, drafts, outcome, focus, tracks, attempt, underway) =
            Default::default();
        let (preview, microphone) = (RwSignal::new(Ok(Vec::new())), StoredValue::new_local(None));
        let practice = Self {
            text,
            preview,
            phase,
            level,
            reached,
            frames_left,
            drafts,
            outcome,
            focus,
            tracks,
            attempt,
            underway,
            microphone,
            engine,
            library,
            player,
        };
        engine.listen(move |reply| practice.receive(reply));
        practice
    }

    /// Starts afresh on a text. The last one's sounds stay until the new ones come, so that typing does not flicker.
    pub fn open(self, text: String) {
        self.end_attempt(None);
        let blank = text.trim().is_empty();
        self.text.set(text.clone());
        if blank {
            self.preview.set(Ok(Vec::new()));
        } else {
            self.engine.send(&Request::Read { text, accent: self.library.learner.read_untracked().accent }, &[]);
        }
    }

    /// The latest attempt, if the engine answered it.
    pub fn result(self) -> Option<Arc<Outcome>> {
        self.outcome.get()?.ok()
    }

    /// The same, once its words have all been drawn.
    pub fn drawn_result(self) -> Option<Arc<Outcome>> {
        self.result().filter(|_| self.frames_left.get() == 0)
    }

    /// A copy that is as this one will be in its first frame, if the draft is confirmed.
    pub fn foreseen(self) -> Option<Self> {
        let outcome = Arc::new(self.underway.read_value().draft.as_ref()?.1.clone());
        let (focus, frames_left) = (RwSignal::new(outcome.first_fault()), RwSignal::new(self.frames()));
        Some(Self { outcome: RwSignal::new(Some(Ok(outcome))), focus, frames_left, ..self })
    }

    pub fn has_text(self) -> bool {
        !self.text.read().trim().is_empty()
    }

    /// The engine need not have arrived: a recording waits for it.
    pub fn can_attempt(self) -> bool {
        !matches!(*self.engine.state.read(), EngineState::Broken(_)) && self.has_text() && self.preview.read().is_ok()
    }

    /// What the record button does.
    pub fn toggle(self) {
        match self.phase.get_untracked() {
            Phase::Idle if untrack(|| self.can_attempt()) => self.record(),
            Phase::Judging if self.engine.is_loading() => self.record(),
            Phase::Opening | Phase::Listening => self.stop(),
            Phase::Idle | Phase::Judging => {}
        }
    }

    /// Lets go of the microphone, and has whatever was said judged.
    pub fn stop(self) {
        match self.phase.get_untracked() {
            Phase::Opening => self.end_attempt(None),
            Phase::Listening => {
                self.engine.send(&Request::Finish, &[]);
                self.microphone.set_value(None);
                self.phase.set(Phase::Judging);
            }
            Phase::Idle | Phase::Judging => {}
        }
    }

    pub fn assess_file(self, file: File) {
        let attempt = self.begin_attempt(Phase::Judging);
        spawn_local(async move {
            match audio_file::decode(&file).await {
                _ if !self.is_current(attempt) => {}
                Ok(audio) => {
                    let request = Request::Assess { attempt, exercise: self.exercise(), rate: audio.rate };
                    self.engine.send(&request, &audio.samples);
                    self.underway.write_value().audio = audio;
                }
                Err(message) => self.end_attempt(Some(Err(message))),
            }
        });
    }

    fn record(self) {
        let mut microphone = match Microphone::new() {
            Ok(microphone) => microphone,
            Err(message) => return self.end_attempt(Some(Err(message))),
        };
        let rate = microphone.rate();
        let attempt = self.begin_attempt(Phase::Opening);
        let room = (SLOW_WORD * self.word_count() as f32).min(LONGEST_SECONDS as f32) * rate as f32;
        let (audio, levels) = (Audio { samples: Vec::with_capacity(room as usize), rate }, Some(Levels::new(rate)));
        self.underway.set_value(Underway { audio, levels, draft: None });
        self.engine.send(&Request::Start { attempt, exercise: self.exercise(), rate }, &[]);
        let fail = move |message: Message| {
            if self.is_current(attempt) {
                self.end_attempt(Some(Err(message)));
            }
        };
        spawn_local(async move {
            match microphone.open(move |samples| self.hear(attempt, samples), fail).await {
                Ok(()) if self.is_current(attempt) => self.microphone.set_value(Some(microphone)),
                Ok(()) => {}
                Err(message) => fail(message),
            }
        });
    }

    fn hear(self, attempt: u32, samples: Vec<f32>) {
        match self.phase.get_untracked() {
            _ if !self.is_current(attempt) => return,
            Phase::Opening => self.phase.set(Phase::Listening),
            Phase::Listening => {}
            Phase::Idle | Phase::Judging => return,
        }
        self.engine.send(&Request::Samples, &samples);
        let mut underway = self.underway.write_value();
        underway.audio.samples.extend(&samples);
        let Some(levels) = &mut underway.levels else { return };
        levels.extend(&samples);
        self.level.set(levels.meter());
        if self.engine.is_loading() && Take::is_surely_over(levels, self.word_count()) {
            self.stop();
        }
    }

    fn receive(self, reply: Reply) {
        match reply {
            Reply::Broken(_) => self.end_attempt(None),
            Reply::Preview { text, words } if text == *self.text.read_untracked() => self.preview.set(words),
            Reply::Reached { attempt, words } if self.is_current(attempt) => self.reached.set(words),
            Reply::Draft { attempt, samples, judged } if self.is_current(attempt) => {
                self.prepare(samples, *judged);
                self.drafts.update(|count| *count += 1);
            }
            Reply::Confirmed { attempt } if self.is_current(attempt) => self.conclude(),
            Reply::Done { attempt, outcome } if self.is_current(attempt) => match outcome {
                Ok(judged) => {
                    self.prepare(usize::MAX, *judged);
                    self.conclude();
                }
                Err(message) => self.end_attempt(Some(Err(message))),
            },
            _ => {}
        }
    }

    fn prepare(self, samples: usize, judged: Judged) {
        let sounds = self.engine.sounds.read_untracked();
        let feedback = locale::with_wording(|wording| Feedback::of_attempt(&judged, &sounds, wording));
        self.underway.write_value().draft = Some((samples, Outcome { judged, feedback, audio: Arc::default() }));
    }

    fn conclude(self) {
        let Underway { mut audio, draft, .. } = std::mem::take(&mut *self.underway.write_value());
        let Some((samples, outcome)) = draft else { return };
        audio.samples.truncate(samples);
        let (outcome, text) = (Arc::new(Outcome { audio: audio.into(), ..outcome }), self.text.get_untracked());
        self.end_attempt(Some(Ok(outcome.clone())));
        self.focus.set(outcome.first_fault());
        let frames = self.frames();
        self.draw_on(self.attempt.get_value(), frames, frames);
        let keep = move || self.library.keep(text.trim(), &outcome.judged.assessment, outcome.audio.clone());
        if frames > 1 { set_timeout(keep, SAVING_DELAY) } else { keep() }
    }

    /// The frames that a result takes to draw.
    fn frames(self) -> usize {
        self.preview.read_untracked().as_ref().map_or(0, |words| words.len().div_ceil(WORDS_A_FRAME))
    }

    /// Counts the frames down. The first is counted twice, since its callback comes before it is painted.
    fn draw_on(self, attempt: u32, now: usize, next: usize) {
        if self.is_current(attempt) {
            self.frames_left.set(now);
            if now > 0 {
                request_animation_frame(move || self.draw_on(attempt, next, next.saturating_sub(1)));
            }
        }
    }

    fn begin_attempt(self, phase: Phase) -> u32 {
        self.end_attempt(None);
        self.phase.set(phase);
        self.attempt.get_value()
    }

    fn end_attempt(self, outcome: Option<Result<Arc<Outcome>, Message>>) {
        *self.attempt.write_value() += 1;
        self.microphone.set_value(None);
        self.player.stop();
        self.phase.set(Phase::Idle);
        self.underway.set_value(Underway::default());
        self.level.set(0.0);
        // Words stay lit until they are marked.
        if !matches!(&outcome, Some(Ok(outcome)) if !outcome.feedback.words.is_empty()) {
            self.reached.set(0);
        }
        self.focus.set(None);
        self.outcome.set(outcome);
    }

    fn word_count(self) -> usize {
        self.text.read_untracked().split_whitespace().count()
    }

    fn is_current(self, attempt: u32) -> bool {
        attempt == self.attempt.get_value()
    }

    fn exercise(self) -> Exercise {
        let (learner, tracks) = (self.library.learner.get_untracked(), self.tracks.read_value());
        let habits = self.library.profile.read_untracked().habits();
        Exercise {
            text: self.text.get_untracked(),
            accent: learner.accent,
            strictness: learner.strictness,
            mistakes: learner.track.and_then(|id| Some(tracks.find(&id)?.mistakes.clone())).unwrap_or_default(),
            habits: habits.into_iter().map(|habit| (habit.expected, habit.heard)).collect(),
        }
    }
}
