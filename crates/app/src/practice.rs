//! The page's state, and every change to it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use saywell::{Accent, Strictness};
use saywell_coach::{Exercise, Feedback, Reply, Request, WordPreview};
use web_sys::{File, MessagePort};

use crate::microphone::{Microphone, UNPLUGGED};
use crate::player::Player;
use crate::{audio_file, engine_link, remembered};

#[derive(Clone, PartialEq)]
pub enum EngineState {
    Loading(f32),
    Ready,
    Broken(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Idle,
    /// The microphone has been asked for, but gives nothing yet: too early to speak.
    Opening,
    Listening,
    Judging,
}

#[derive(Clone, Copy)]
pub struct Practice {
    pub text: RwSignal<String>,
    pub accent: RwSignal<Accent>,
    pub strictness: RwSignal<Strictness>,
    pub engine: RwSignal<EngineState>,
    pub preview: RwSignal<Result<Vec<WordPreview>, String>>,
    pub phase: RwSignal<Phase>,
    pub level: RwSignal<f32>,
    /// The latest attempt's feedback, or why there is none.
    pub outcome: RwSignal<Option<Result<Feedback, String>>>,
    attempt: StoredValue<u32>,
    port: StoredValue<MessagePort, LocalStorage>,
    microphone: StoredValue<Option<Microphone>, LocalStorage>,
    player: StoredValue<Player, LocalStorage>,
}

impl Practice {
    pub fn new(port: MessagePort) -> Self {
        let practice = Self {
            text: RwSignal::new(remembered::linked_text().unwrap_or_default()),
            accent: RwSignal::new(remembered::setting("accent")),
            strictness: RwSignal::new(remembered::setting("strictness")),
            engine: RwSignal::new(EngineState::Loading(0.0)),
            preview: RwSignal::new(Ok(Vec::new())),
            phase: RwSignal::new(Phase::Idle),
            level: RwSignal::new(0.0),
            outcome: RwSignal::new(None),
            attempt: StoredValue::new(0),
            port: StoredValue::new_local(port.clone()),
            microphone: StoredValue::new_local(None),
            player: StoredValue::new_local(Player::default()),
        };
        engine_link::listen(&port, move |reply| practice.receive(reply));
        practice.read();
        practice
    }

    pub fn set_text(self, text: String) {
        remembered::link_to(&text);
        self.text.set(text);
        self.read();
    }

    /// Starts afresh on the present text and settings.
    pub fn read(self) {
        self.end_attempt(None);
        if self.text.read_untracked().trim().is_empty() {
            self.preview.set(Ok(Vec::new()));
        } else {
            self.send(&Request::Read(self.exercise()), &[]);
        }
    }

    pub fn can_attempt(self) -> bool {
        *self.engine.read() == EngineState::Ready && !self.text.read().trim().is_empty() && self.preview.read().is_ok()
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
                self.send(&Request::Finish, &[]);
            }
            Phase::Idle | Phase::Judging => {}
        }
    }

    pub fn assess_file(self, file: File) {
        let attempt = self.begin_attempt(Phase::Judging, audio_file::RATE);
        spawn_local(async move {
            match audio_file::decode(&file).await {
                _ if !self.is_current(attempt) => {}
                Ok(channels) => {
                    self.send(
                        &Request::Assess { attempt, exercise: self.exercise(), rate: audio_file::RATE },
                        &channels,
                    );
                    let mixed = (0..channels[0].len()).map(|n| channels.iter().map(|channel| channel[n]).sum());
                    self.player.write_value().samples = mixed.collect();
                }
                Err(message) => self.end_attempt(Some(Err(message))),
            }
        });
    }

    /// Plays the attempt between two times, in seconds.
    pub fn play(self, times: (f32, f32)) {
        if let Err(error) = self.player.write_value().play(times) {
            web_sys::console::error_1(&error);
        }
    }

    fn record(self) {
        let mut microphone = match Microphone::new() {
            Ok(microphone) => microphone,
            Err(message) => return self.end_attempt(Some(Err(message))),
        };
        let rate = microphone.rate();
        let attempt = self.begin_attempt(Phase::Opening, rate);
        self.send(&Request::Start { attempt, exercise: self.exercise(), rate }, &[]);
        let fail = move |message: String| {
            if self.is_current(attempt) {
                self.end_attempt(Some(Err(message)));
            }
        };
        spawn_local(async move {
            match microphone.open(move |samples| self.hear(attempt, samples), move || fail(UNPLUGGED.into())).await {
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
        self.player.write_value().samples.extend(&samples);
        self.send(&Request::Samples, &[samples]);
    }

    fn receive(self, reply: Reply) {
        match reply {
            // The other downloads go on after one has failed.
            Reply::Loading(_) if matches!(*self.engine.read_untracked(), EngineState::Broken(_)) => {}
            Reply::Loading(share) => self.engine.set(EngineState::Loading(share)),
            Reply::Ready => self.engine.set(EngineState::Ready),
            Reply::Broken(message) => {
                self.end_attempt(None);
                self.engine.set(EngineState::Broken(message));
            }
            Reply::Preview { text, words } if text == *self.text.read_untracked() => self.preview.set(words),
            Reply::Level(level) if self.phase.get_untracked() == Phase::Listening => self.level.set(level),
            Reply::Done { attempt, feedback } if self.is_current(attempt) => self.end_attempt(Some(feedback)),
            Reply::Preview { .. } | Reply::Level(_) | Reply::Done { .. } => {}
        }
    }

    fn begin_attempt(self, phase: Phase, rate: u32) -> u32 {
        self.end_attempt(None);
        self.phase.set(phase);
        self.player.update_value(|player| (player.samples, player.rate) = (Vec::new(), rate));
        self.attempt.get_value()
    }

    fn end_attempt(self, outcome: Option<Result<Feedback, String>>) {
        *self.attempt.write_value() += 1;
        self.microphone.set_value(None);
        self.player.write_value().stop();
        self.phase.set(Phase::Idle);
        self.level.set(0.0);
        self.outcome.set(outcome);
    }

    fn is_current(self, attempt: u32) -> bool {
        attempt == self.attempt.get_value()
    }

    fn exercise(self) -> Exercise {
        Exercise {
            text: self.text.get_untracked(),
            accent: self.accent.get_untracked(),
            strictness: self.strictness.get_untracked(),
        }
    }

    fn send(self, request: &Request, channels: &[Vec<f32>]) {
        engine_link::send(&self.port.read_value(), request, channels);
    }
}
