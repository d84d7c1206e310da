//! Plays back the learner's attempt, or a part of it.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// Seconds added on each side of a part: a sound cut exactly is hard to recognise.
const MARGIN: f32 = 0.04;
const FADE: f32 = 0.01;

#[derive(Default)]
pub struct Player {
    pub samples: Vec<f32>,
    pub rate: u32,
    context: Option<AudioContext>,
}

impl Player {
    /// Plays from one time to another, in seconds. The recording is made loud, since automatic gain is off.
    pub fn play(&mut self, (start, end): (f32, f32)) -> Result<(), JsValue> {
        self.stop();
        let rate = self.rate as f32;
        let [first, last] = [start - MARGIN, end + MARGIN].map(|time| ((time * rate) as usize).min(self.samples.len()));
        let peak = self.samples.iter().fold(0.01_f32, |peak, sample| peak.max(sample.abs()));
        let part = self.samples[first..last]
            .iter()
            .enumerate()
            .map(|(n, sample)| sample * 0.9 / peak * (n.min(last - first - n) as f32 / (FADE * rate)).min(1.0));
        let part: Vec<f32> = part.collect();
        let context = self.context.insert(AudioContext::new()?);
        let buffer = context.create_buffer(1, part.len().max(1) as u32, rate)?;
        buffer.copy_to_channel(&part, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }

    pub fn stop(&mut self) {
        if let Some(context) = self.context.take() {
            let _ = context.close();
        }
    }
}
