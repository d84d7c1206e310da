//! The model voice: the lessons' clips, or else a voice of the device's own.

use std::sync::Arc;

use leptos::prelude::*;
use saywell::Accent;
use saywell_coach::{Audio, Message};
use saywell_lessons::{Clip, Voice};
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::{audio_file, site};

const CLIP_RATE: u32 = 24_000;

#[derive(Clone, Copy, Default)]
pub struct Clips(RwSignal<Option<Arc<Voice>>>);

impl Clips {
    /// Fetches the index, unless it is here already.
    pub async fn load(self) -> Result<(), Message> {
        if self.0.read_untracked().is_none() {
            self.0.set(Some(Arc::new(site::json("lessons/voice.json").await?)));
        }
        Ok(())
    }

    /// The clip of a text, once the index is here.
    pub fn find(self, text: &str) -> Option<Clip> {
        let voice = self.0.get()?;
        voice.clip(text.trim()).or_else(|| voice.clip(&text.trim().to_lowercase())).cloned()
    }
}

pub async fn audio_of(clip: &Clip) -> Result<Audio, Message> {
    let all = site::blob("lessons/voice.bin").await?;
    let part = all.slice_with_f64_and_f64(clip.bytes.start.into(), clip.bytes.end.into());
    let decoded = audio_file::decode_short(&part.map_err(|_| "audio-damaged")?, CLIP_RATE).await;
    decoded.map_err(|_| "audio-damaged".into())
}

/// Absent in some embedded browsers. The first call also has the browser start to list its voices.
pub fn synthesiser() -> Option<SpeechSynthesis> {
    let synthesiser = window().speech_synthesis().ok().filter(|synthesiser| synthesiser.is_object())?;
    synthesiser.get_voices();
    Some(synthesiser)
}

/// Reads a text aloud, but never with a remote voice, which would send the text away.
pub fn speak(text: &str, accent: Accent, speed: f32) -> Result<(), Message> {
    let synthesiser = synthesiser().ok_or("no-voice")?;
    let wanted = if accent == Accent::British { "GB" } else { "US" };
    let voices = synthesiser.get_voices().to_vec().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    let local = voices.filter(|voice| voice.local_service() && voice.lang().starts_with("en"));
    let voice = local.min_by_key(|voice| (!voice.lang().ends_with(wanted), !voice.default())).ok_or("no-voice")?;
    let utterance = SpeechSynthesisUtterance::new_with_text(text).map_err(|_| "no-voice")?;
    utterance.set_voice(Some(&voice));
    utterance.set_lang(&voice.lang());
    utterance.set_rate(speed);
    synthesiser.speak(&utterance);
    Ok(())
}
