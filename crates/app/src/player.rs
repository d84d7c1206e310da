//! Plays the learner and the model voice, one part after another, and tells the time for the mouth to follow.

use std::sync::Arc;

use js_sys::Promise;
use leptos::prelude::*;
use saywell_coach::storage::Learner;
use saywell_coach::{Audio, Message, Timed};
use saywell_lessons::Clip;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlAudioElement, Url};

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

pub enum Part {
    /// The learner's recording between two times, with the phones in it.
    Own(Arc<Audio>, (f32, f32), Vec<Timed>),
    /// The model saying a text: its clip, or else the device's voice reading `spoken`.
    Text { text: String, spoken: String },
    /// The model saying word `index` of a text.
    Word { text: String, index: usize, spoken: String, phones: Vec<String> },
    /// One phone of the model's clip of a text, if there is one.
    Phone { text: String, phone: String },
    /// The mouth alone, going through these phones.
    Mime(Vec<String>),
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
    /// An audio element changes speed and keeps the pitch. iOS lets one go on playing once a tap has started it.
    element: StoredValue<Option<HtmlAudioElement>, LocalStorage>,
    turn: StoredValue<u32>,
    learner: Memo<Learner>,
    notice: RwSignal<Option<Message>>,
}

impl Player {
    /// `notice` is told of what cannot be played.
    pub fn new(learner: Memo<Learner>, notice: RwSignal<Option<Message>>) -> Self {
        let (clips, playing, time, turn) = Default::default();
        Self {
            clips,
            playing,
            time,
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
            for (n, part) in parts.into_iter().enumerate() {
                let pause = if n == last { 0.0 } else { BETWEEN };
                let outcome = self.play_part(part, Turn { number: turn, speed, pause }).await;
                if self.turn.get_value() != turn {
                    return;
                }
                self.playing.set(None);
                if let Err(problem) = outcome {
                    return self.notice.set(Some(problem));
                }
            }
        });
    }

    pub fn stop(self) {
        *self.turn.write_value() += 1;
        self.playing.set(None);
        let _ = self.element.get_value().map(|element| element.pause());
        voice::synthesiser().inspect(|synthesiser| synthesiser.cancel());
    }

    async fn play_part(self, part: Part, turn: Turn) -> Result<(), Message> {
        let find = |text: &str| untrack(|| self.clips.find(text));
        let whole = |clip: Clip| ((0.0, clip.seconds), clip);
        let loaded = match part {
            Part::Own(..) | Part::Mime(_) => Ok(()),
            _ => self.clips.load().await,
        };
        let (found, spoken) = match part {
            Part::Own(audio, times, phones) => return self.sound(&audio, times, Speaker::Learner, phones, turn).await,
            Part::Mime(phones) => {
                let phones = Timed::evenly(phones, MIMED_SOUND);
                let end = phones.len() as f32 * MIMED_SOUND;
                let silence = Audio { samples: vec![0.0; (end * 8000.0) as usize], rate: 8000 };
                return self.sound(&silence, (0.0, end), Speaker::Model, phones, turn).await;
            }
            Part::Text { text, spoken } => (find(&text).map(whole), Some(spoken)),
            Part::Word { text, index, spoken, phones } => {
                let in_text = |clip: Clip| match &clip.words[..] {
                    [_] => Some(whole(clip)),
                    words => Some((words.get(index).map(|word| (word.start, word.end))?, clip)),
                };
                // The word's own clip will do only if it is said the same way: "read" may be either.
                let alike = |clip: &Clip| Timed::of_clip(clip).iter().map(|timed| &timed.phone).eq(&phones);
                (find(&text).and_then(in_text).or_else(|| find(&spoken).filter(alike).map(whole)), Some(spoken))
            }
            Part::Phone { text, phone } => {
                let times = |clip| Some(Timed::of_clip(clip).into_iter().find(|timed| timed.phone == phone)?.times);
                let clip = find(&text);
                (clip.as_ref().and_then(times).zip(clip.clone()), None)
            }
        };
        match (found, spoken) {
            (Some((times, clip)), _) => {
                self.sound(&voice::audio_of(&clip).await?, times, Speaker::Model, Timed::of_clip(&clip), turn).await
            }
            (None, Some(spoken)) if self.turn.get_value() == turn.number => {
                let spoken = voice::speak(&spoken, self.learner.get_untracked().accent, turn.speed);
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
