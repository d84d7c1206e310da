//! Plays the learner and the model voice, one part after another, and tells the time for the mouth to follow.

mod part;

use std::sync::Arc;

use js_sys::Promise;
use leptos::prelude::*;
use saywell_coach::storage::Learner;
use saywell_coach::{Audio, Message, Timed};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlAudioElement, Url};

pub use self::part::Part;
use crate::blobs;
use crate::voice::{self, Clips};

pub const SLOWLY: f32 = 0.6;
/// Seconds between one part and the next.
const BETWEEN: f32 = 0.3;
/// Seconds for each sound where the mouth moves without a voice.
const MIMED_SOUND: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    Learner,
    Model,
}

#[derive(PartialEq)]
pub struct Playing {
    pub speaker: Speaker,
    pub phones: Vec<Timed>,
}

#[derive(Clone, Copy)]
pub struct Player {
    pub clips: Clips,
    pub playing: RwSignal<Option<Arc<Playing>>>,
    /// Seconds into the recording or clip that is playing.
    pub time: RwSignal<f32>,
    /// Whether a part that was asked for has yet to start, as while the clips download.
    pub waiting: RwSignal<bool>,
    /// An audio element changes speed and keeps the pitch. iOS lets one go on playing once a tap has started it.
    element: StoredValue<Option<HtmlAudioElement>, LocalStorage>,
    turn: StoredValue<u32>,
    learner: Memo<Learner>,
    notice: RwSignal<Option<Message>>,
}

impl Player {
    /// `notice` is told of what cannot be played.
    pub fn new(learner: Memo<Learner>, notice: RwSignal<Option<Message>>) -> Self {
        let (clips, playing, time, waiting, turn) = Default::default();
        Self {
            clips,
            playing,
            time,
            waiting,
            element: StoredValue::new_local(HtmlAudioElement::new().ok()),
            turn,
            learner,
            notice,
        }
    }

    pub fn play(self, parts: Vec<Part>, speed: f32) {
        self.stop();
        self.notice.set(None);
        let turn = self.turn.get_value();
        spawn_local(async move {
            let last = parts.len().saturating_sub(1);
            for (n, part) in parts.into_iter().enumerate().take_while(|_| self.turn.get_value() == turn) {
                let pause = if n == last { 0.0 } else { BETWEEN };
                self.waiting.set(true);
                let outcome = self.play_part(part, Turn { number: turn, speed, pause }).await;
                if self.turn.get_value() != turn {
                    return;
                }
                self.rest();
                if let Err(problem) = outcome {
                    return self.notice.set(Some(problem));
                }
            }
        });
    }

    pub fn stop(self) {
        *self.turn.write_value() += 1;
        self.rest();
        let _ = self.element.get_value().map(|element| element.pause());
        voice::synthesiser().inspect(|synthesiser| synthesiser.cancel());
    }

    fn rest(self) {
        self.playing.set(None);
        self.waiting.set(false);
    }

    async fn play_part(self, part: Part, turn: Turn) -> Result<(), Message> {
        match part {
            Part::Own(audio, times, phones) => self.sound(&audio, times, Speaker::Learner, phones, turn).await,
            Part::Mime(phones) => {
                let phones = Timed::evenly(phones, MIMED_SOUND);
                let end = phones.len() as f32 * MIMED_SOUND;
                let silence = Audio { samples: vec![0.0; (end * 8000.0) as usize], rate: 8000 };
                self.sound(&silence, (0.0, end), Speaker::Model, phones, turn).await
            }
            _ => self.model(&part, turn).await,
        }
    }

    async fn model(self, part: &Part, turn: Turn) -> Result<(), Message> {
        let loaded = self.clips.load().await;
        match (untrack(|| part.in_clips(self.clips)), part.spoken()) {
            (Some((times, clip)), _) => {
                self.sound(&voice::audio_of(&clip).await?, times, Speaker::Model, Timed::of_clip(&clip), turn).await
            }
            (None, Some(text)) if self.turn.get_value() == turn.number => {
                let spoken = voice::speak(text, self.learner.get_untracked().accent, turn.speed);
                spoken.map_err(|no_voice| loaded.err().unwrap_or(no_voice))
            }
            (None, _) => Ok(()),
        }
    }

    async fn sound(
        self,
        audio: &Audio,
        times: (f32, f32),
        speaker: Speaker,
        phones: Vec<Timed>,
        turn: Turn,
    ) -> Result<(), Message> {
        let is_current = || self.turn.get_value() == turn.number;
        let Some(element) = self.element.get_value().filter(|_| is_current()) else { return Ok(()) };
        let (mut excerpt, start) = audio.excerpt(times);
        excerpt.samples.resize(excerpt.samples.len() + (turn.pause * excerpt.rate as f32) as usize, 0.0);
        let played = async {
            Url::revoke_object_url(&element.src())?;
            element.set_src(&Url::create_object_url_with_blob(&blobs::blob(&excerpt.wav(), "audio/wav")?)?);
            element.set_playback_rate(turn.speed.into());
            JsFuture::from(element.play()?).await?;
            if is_current() {
                self.waiting.set(false);
                self.playing.set(Some(Arc::new(Playing { speaker, phones })));
            }
            while is_current() && !element.paused() {
                self.time.set(start + element.current_time() as f32);
                JsFuture::from(Promise::new(&mut |drawn, _| drop(window().request_animation_frame(&drawn)))).await?;
            }
            Ok::<(), JsValue>(())
        };
        played.await.map_err(|_| "playback-failed".into())
    }
}

/// One part's turn to be played. A later call to play or stop makes its number stale.
#[derive(Clone, Copy)]
struct Turn {
    number: u32,
    speed: f32,
    /// Seconds of silence after it.
    pause: f32,
}
