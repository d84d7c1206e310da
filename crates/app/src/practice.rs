//! The text being practised, and an attempt at it from the first tap to the verdict.

use std::sync::Arc;

use leptos::prelude::*;
use saywell_coach::{Audio, Exercise, Feedback, Judged, Message, Reply, Request, WordPreview};
use saywell_lessons::Tracks;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::engine::{Engine, EngineState};
use crate::library::Library;
use crate::microphone::Microphone;
use crate::player::Player;
use crate::{audio_file, locale};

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
pub struct Outcome {
    pub judged: Judged,
    pub feedback: Feedback,
    pub audio: Arc<Audio>,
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
    /// The latest attempt, or why it could not be judged.
    pub outcome: RwSignal<Option<Result<Arc<Outcome>, Message>>>,
    pub focus: RwSignal<Option<Focus>>,
    pub tracks: StoredValue<Tracks>,
    attempt: StoredValue<u32>,
    audio: StoredValue<Audio>,
    microphone: StoredValue<Option<Microphone>, LocalStorage>,
    engine: Engine,
    library: Library,
    player: Player,
}

impl Practice {
    pub fn new(engine: Engine, library: Library, player: Player) -> Self {
        let (text, phase, level, outcome, focus, tracks, attempt, audio) = Default::default();
        let (preview, microphone) = (RwSignal::new(Ok(Vec::new())), StoredValue::new_local(None));
        let practice = Self {
            text,
            preview,
            phase,
            level,
            outcome,
            focus,
            tracks,
            attempt,
            audio,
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
        self.text.set(text);
        if blank {
            self.preview.set(Ok(Vec::new()));
        } else {
            self.engine.send(&Request::Read(self.exercise()), &[]);
        }
    }

    /// The latest attempt, if the engine answered it.
    pub fn result(self) -> Option<Arc<Outcome>> {
        self.outcome.get()?.ok()
    }

    pub fn has_text(self) -> bool {
        !self.text.read().trim().is_empty()
    }

    pub fn can_attempt(self) -> bool {
        *self.engine.state.read() == EngineState::Ready && self.has_text() && self.preview.read().is_ok()
    }

    /// What the record button does.
    pub fn toggle(self) {
        match self.phase.get_untracked() {
            Phase::Idle if untrack(|| self.can_attempt()) => self.record(),
            Phase::Opening | Phase::Listening => self.stop(),
            Phase::Idle | Phase::Judging => {}
        }
    }

    /// Lets go of the microphone, and has whatever was said judged.
    pub fn stop(self) {
        match self.phase.get_untracked() {
            Phase::Opening => self.end_attempt(None),
            Phase::Listening => {
                self.microphone.set_value(None);
                self.phase.set(Phase::Judging);
                self.engine.send(&Request::Finish, &[]);
            }
            Phase::Idle | Phase::Judging => {}
        }
    }

    pub fn assess_file(self, file: File) {
        let rate = audio_file::RATE;
        let attempt = self.begin_attempt(Phase::Judging, rate);
        spawn_local(async move {
            match audio_file::decode(&file).await {
                _ if !self.is_current(attempt) => {}
                Ok(channels) => {
                    self.engine.send(&Request::Assess { attempt, exercise: self.exercise(), rate }, &channels);
                    self.audio.set_value(Audio::of_channels(&channels, rate));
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
        let attempt = self.begin_attempt(Phase::Opening, rate);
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
        self.audio.write_value().samples.extend(&samples);
        self.engine.send(&Request::Samples, &[samples]);
    }

    fn receive(self, reply: Reply) {
        match reply {
            Reply::Broken(_) => self.end_attempt(None),
            Reply::Preview { text, words } if text == *self.text.read_untracked() => self.preview.set(words),
            Reply::Level(level) if self.phase.get_untracked() == Phase::Listening => self.level.set(level),
            Reply::Done { attempt, outcome } if self.is_current(attempt) => match outcome {
                Ok(judged) => self.conclude(*judged),
                Err(message) => self.end_attempt(Some(Err(message))),
            },
            _ => {}
        }
    }

    fn conclude(self, judged: Judged) {
        let (assessment, audio) = (&judged.assessment, Arc::new(std::mem::take(&mut *self.audio.write_value())));
        let sounds = self.engine.sounds.read_untracked();
        let feedback = locale::with_wording(|wording| Feedback::of_attempt(&judged, &sounds, wording));
        self.library.keep(self.text.read_untracked().trim(), assessment, audio.clone());
        // Wrong stress harms less than a wrong sound, and more than an unclear one.
        let first = judged.worst.or_else(|| feedback.weakest_fault().filter(|_| feedback.wrong_stress().is_none()));
        self.end_attempt(Some(Ok(Arc::new(Outcome { judged, feedback, audio }))));
        self.focus.set(first.map(|(word, sound)| Focus::Fault(word, sound)));
    }

    fn begin_attempt(self, phase: Phase, rate: u32) -> u32 {
        self.end_attempt(None);
        self.phase.set(phase);
        self.audio.set_value(Audio { samples: Vec::new(), rate });
        self.attempt.get_value()
    }

    fn end_attempt(self, outcome: Option<Result<Arc<Outcome>, Message>>) {
        *self.attempt.write_value() += 1;
        self.microphone.set_value(None);
        self.player.stop();
        self.phase.set(Phase::Idle);
        self.level.set(0.0);
        self.focus.set(None);
        self.outcome.set(outcome);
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
