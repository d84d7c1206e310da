//! The microphone, held only while this lives.

use js_sys::Float32Array;
use leptos::prelude::window;
use saywell_coach::Message;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AudioContext, AudioWorkletNode, AudioWorkletNodeOptions, ChannelCountMode, DomException, MediaDeviceInfo,
    MediaDeviceKind, MediaStream, MediaStreamAudioSourceNode, MediaStreamConstraints, MediaStreamTrack,
    MediaTrackConstraints, MessageEvent,
};

use crate::device;

/// The device's setting that holds the id of the microphone to use.
pub const CHOSEN: &str = "microphone";

fn explain(error: JsValue) -> Message {
    match error.dyn_ref::<DomException>().map(DomException::name).unwrap_or_default().as_str() {
        "NotAllowedError" | "SecurityError" => "microphone-blocked".into(),
        "NotFoundError" | "OverconstrainedError" => "microphone-missing".into(),
        "NotReadableError" | "AbortError" => "microphone-busy".into(),
        _ => Message::about("microphone-failed", String::from(js_sys::Error::from(error).message())),
    }
}

/// The id and name of each microphone. Browsers tell them only once a microphone has been allowed.
pub async fn list() -> Vec<(String, String)> {
    let asked = window().navigator().media_devices().and_then(|devices| devices.enumerate_devices());
    let Ok(asked) = asked else { return Vec::new() };
    let Ok(devices) = JsFuture::from(asked).await else { return Vec::new() };
    let devices =
        devices.unchecked_into::<js_sys::Array>().to_vec().into_iter().map(MediaDeviceInfo::unchecked_from_js);
    let named = devices.filter(|device| device.kind() == MediaDeviceKind::Audioinput && !device.label().is_empty());
    named.map(|device| (device.device_id(), device.label())).collect()
}

pub struct Microphone {
    context: AudioContext,
    stream: Option<MediaStream>,
    /// Some browsers collect nodes that nothing refers to, and the sound stops.
    nodes: Option<(MediaStreamAudioSourceNode, AudioWorkletNode)>,
}

impl Microphone {
    /// Call this straight from a click or a key press: browsers start audio only then.
    /// The context keeps the device's own rate, since Firefox connects a microphone to no other.
    pub fn new() -> Result<Self, Message> {
        if !window().is_secure_context() {
            return Err("microphone-insecure".into());
        }
        Ok(Self { context: AudioContext::new().map_err(explain)?, stream: None, nodes: None })
    }

    pub fn rate(&self) -> u32 {
        self.context.sample_rate() as u32
    }

    /// Starts the flow of samples.
    pub async fn open(
        &mut self,
        on_samples: impl Fn(Vec<f32>) + 'static,
        on_failure: impl Fn(Message) + 'static,
    ) -> Result<(), Message> {
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            on_samples(event.data().unchecked_into::<Float32Array>().to_vec());
        });
        let on_ended = Closure::<dyn Fn()>::new(move || on_failure("microphone-unplugged".into()));
        self.connect(&on_message.into_js_value(), &on_ended.into_js_value()).await.map_err(explain)
    }

    async fn connect(&mut self, on_message: &JsValue, on_ended: &JsValue) -> Result<(), JsValue> {
        // All else is made ready first, so that the microphone's very first samples are kept.
        JsFuture::from(self.context.audio_worklet()?.add_module("capture.js")?).await?;
        let options = AudioWorkletNodeOptions::new();
        options.set_channel_count(1);
        options.set_channel_count_mode(ChannelCountMode::Explicit);
        let capture = AudioWorkletNode::new_with_options(&self.context, "capture", &options)?;
        capture.port()?.set_onmessage(Some(on_message.unchecked_ref()));
        capture.connect_with_audio_node(&self.context.destination())?;

        // The browser's own clean-up erases quiet consonants.
        let audio = MediaTrackConstraints::new();
        audio.set_echo_cancellation(&JsValue::FALSE);
        audio.set_noise_suppression(&JsValue::FALSE);
        audio.set_auto_gain_control(&JsValue::FALSE);
        // Browsers pass over a mere wish for a device, and refuse a demand for one that is no longer there.
        if let Some(chosen) = device::get(CHOSEN)
            && list().await.iter().any(|(id, _)| *id == chosen)
        {
            let demand = js_sys::Object::new();
            js_sys::Reflect::set(&demand, &"exact".into(), &chosen.into())?;
            audio.set_device_id(&demand);
        }
        let constraints = MediaStreamConstraints::new();
        constraints.set_audio(&audio);
        let asked = window().navigator().media_devices()?.get_user_media_with_constraints(&constraints)?;
        let stream = self.stream.insert(JsFuture::from(asked).await?.unchecked_into());
        let source = self.context.create_media_stream_source(stream)?;
        source.connect_with_audio_node(&capture)?;
        self.nodes = Some((source, capture));
        self.tracks().for_each(|track| track.set_onended(Some(on_ended.unchecked_ref())));
        self.context.resume().map(drop)
    }

    fn tracks(&self) -> impl Iterator<Item = MediaStreamTrack> {
        self.stream.iter().flat_map(|stream| stream.get_tracks().to_vec()).map(JsCast::unchecked_into)
    }
}

impl Drop for Microphone {
    fn drop(&mut self) {
        self.tracks().for_each(|track| track.stop());
        let _ = self.context.close();
    }
}
