//! Decodes an audio file with the browser's own codecs.

use js_sys::Promise;
use saywell::Recording;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, File, HtmlAudioElement, OfflineAudioContext, Url};

/// The rate that files are decoded to.
pub const RATE: u32 = 48_000;

/// Each channel's samples, or a sentence for the learner.
pub async fn decode(file: &File) -> Result<Vec<Vec<f32>>, String> {
    let unreadable =
        |_| format!("“{}” is not an audio file that this browser can read. Try WAV, MP3 or M4A.", file.name());
    let seconds = stated_length(file).await.map_err(unreadable)?;
    if seconds.is_finite() {
        Recording::check((seconds * f64::from(RATE)) as usize, RATE)
            .map_err(|error| format!("“{}”: {error}.", file.name()))?;
    }
    channels(file).await.map_err(unreadable)
}

/// Read from the header, so that an hour of audio is refused without being decoded. Not finite where none is stated.
async fn stated_length(file: &File) -> Result<f64, JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    let audio = HtmlAudioElement::new_with_src(&url)?;
    let known = Promise::new(&mut |settle, _| {
        audio.set_onloadedmetadata(Some(&settle));
        audio.set_onerror(Some(&settle));
        audio.load();
    });
    JsFuture::from(known).await?;
    Url::revoke_object_url(&url)?;
    Ok(audio.duration())
}

async fn channels(file: &File) -> Result<Vec<Vec<f32>>, JsValue> {
    let bytes = JsFuture::from(file.array_buffer()).await?;
    let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(1, 1, RATE as f32)?;
    let buffer: AudioBuffer = JsFuture::from(context.decode_audio_data(bytes.unchecked_ref())?).await?.unchecked_into();
    (0..buffer.number_of_channels()).map(|channel| buffer.get_channel_data(channel)).collect()
}
