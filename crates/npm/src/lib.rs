//! The engine for the npm package's worker. This only translates. Tasks and results are JSON.

use js_sys::{Float32Array, Map, Uint8Array};
use saywell::{Accent, Assessment, Engine, Pack, Prompt, Recording, Strictness};
use saywell_coach::Feedback;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// A text, and the package's `Options`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Task {
    text: String,
    #[serde(default)]
    accent: Accent,
    #[serde(default)]
    strictness: Strictness,
    pronunciations: Option<Vec<String>>,
}

fn json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}

/// A loaded engine.
#[wasm_bindgen]
pub struct Saywell(Engine);

#[wasm_bindgen]
impl Saywell {
    /// `pack` maps the name of each of a language pack's files to its bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &Map) -> Result<Self, JsError> {
        console_error_panic_hook::set_once();
        let files = Pack::FILES.map(|name| Uint8Array::new(&pack.get(&name.into())).to_vec());
        Ok(Self(Engine::load(&Pack(files.each_ref().map(Vec::as_slice)))?))
    }

    /// The text's words as they are written, with their punctuation.
    pub fn words(&self, task: &str) -> Result<Vec<String>, JsError> {
        Ok(self.read(task)?.0.words.into_iter().map(|word| word.written).collect())
    }

    /// An `Assessment` of a whole recording.
    pub fn assess(&self, task: &str, channels: Vec<Float32Array>, rate: u32) -> Result<String, JsError> {
        let (prompt, strictness) = self.read(task)?;
        channels.iter().try_for_each(|channel| Recording::check(channel.length() as usize, rate))?;
        let recording = Recording::new(&channels.iter().map(Float32Array::to_vec).collect::<Vec<_>>(), rate)?;
        json(&self.0.assess(&prompt, &recording, strictness))
    }

    /// The `Feedback` on an `Assessment`.
    pub fn explain(&self, assessment: &str) -> Result<String, JsError> {
        json(&Feedback::new(&serde_json::from_str::<Assessment>(assessment)?, &self.0.language().inventory))
    }

    fn read(&self, task: &str) -> Result<(Prompt, Strictness), JsError> {
        let Task { text, accent, strictness, pronunciations } = serde_json::from_str(task)?;
        Ok((self.0.language().prompt(&text, pronunciations.as_deref(), accent)?, strictness))
    }
}

/// A live recording.
#[wasm_bindgen]
pub struct Take(saywell::Take);

#[wasm_bindgen]
impl Take {
    /// For one channel at `rate` hertz.
    #[wasm_bindgen(constructor)]
    pub fn new(engine: &Saywell, task: &str, rate: u32) -> Result<Self, JsError> {
        let (prompt, strictness) = engine.read(task)?;
        Ok(Self(saywell::Take::new(&engine.0, prompt, strictness, rate)?))
    }

    /// Whether the speaker has finished.
    pub fn push(&mut self, engine: &Saywell, samples: &[f32]) -> Result<bool, JsError> {
        Ok(self.0.push(&engine.0, samples)?)
    }

    /// The number of words begun.
    pub fn reached(&self) -> usize {
        self.0.words_read()
    }

    /// Its `Assessment`.
    pub fn finish(&mut self, engine: &Saywell) -> Result<String, JsError> {
        json(&self.0.finish(&engine.0)?.assessment)
    }
}
