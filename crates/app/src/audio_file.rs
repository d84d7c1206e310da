//! Decodes an audio file with the browser's own codecs.

use std::ops::RangeInclusive;

use js_sys::{ArrayBuffer, Promise, Uint8Array};
use saywell::{AudioError, LONGEST_SECONDS, liveliest};
use saywell_coach::{Audio, Message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, Blob, File, HtmlAudioElement, OfflineAudioContext, Url};

/// A file is decoded at its own rate if that is known to be one of these, or else at the highest.
const RATES: RangeInclusive<u32> = 8_000..=48_000;

/// The channel that the engine judges.
pub async fn decode(file: &File) -> Result<Audio, Message> {
    let unreadable = |_| Message::about("audio-unreadable", file.name());
    let seconds = stated_length(file).await.map_err(unreadable)?;
    if seconds.is_finite() && seconds > f64::from(LONGEST_SECONDS) {
        return Err(AudioError::TooLong.into());
    }
    let bytes = bytes(file).await.map_err(unreadable)?;
    let rate = Audio::stated_rate(&Uint8Array::new(&bytes).subarray(0, 4096).to_vec());
    let rate = rate.filter(|rate| RATES.contains(rate)).unwrap_or(*RATES.end());
    let mut audio = decode_bytes(&bytes, rate).await.map_err(unreadable)?;
    audio.even_out();
    Ok(audio)
}

/// Decodes audio that is known to be short, at any rate.
pub async fn decode_short(blob: &Blob, rate: u32) -> Result<Audio, JsValue> {
    decode_bytes(&bytes(blob).await?, rate).await
}

async fn bytes(blob: &Blob) -> Result<ArrayBuffer, JsValue> {
    Ok(JsFuture::from(blob.array_buffer()).await?.unchecked_into())
}

async fn decode_bytes(bytes: &ArrayBuffer, rate: u32) -> Result<Audio, JsValue> {
    let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(1, 1, rate as f32)?;
    let buffer: AudioBuffer = JsFuture::from(context.decode_audio_data(bytes)?).await?.unchecked_into();
    let channels = (0..buffer.number_of_channels()).map(|channel| buffer.get_channel_data(channel));
    let samples = liveliest(channels.collect::<Result<Vec<_>, _>>()?).unwrap_or_default();
    Ok(Audio { samples, rate })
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
