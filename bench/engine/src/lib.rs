//! The engine with a clock on each stage. It is built as the site's engine is, and never shipped.

use std::hint::black_box;

use js_sys::{Function, Map, Uint8Array};
use ndarray::ArrayView2;
use saywell::{Accent, Engine, Pack, Recording, Strictness};
use saywell_audio::{BANDS, Spectrogram};
use saywell_coach::{Session, Vocabulary};
use saywell_network::{Encoder, Weights};
use saywell_prosody::{Norms, Prosody};
use wasm_bindgen::prelude::*;

/// `pack` maps the name of each of a language pack's files to an `ArrayBuffer`.
fn file(pack: &Map, name: &str) -> Vec<u8> {
    Uint8Array::new(&pack.get(&name.into())).to_vec()
}

fn load(pack: &Map) -> Result<(Engine, Norms), JsError> {
    let files = Pack::FILES.map(|name| file(pack, name));
    let norms = Norms::parse(str::from_utf8(&file(pack, "prosody.json"))?)?;
    Ok((Engine::load(&Pack(files.each_ref().map(Vec::as_slice)))?, norms))
}

/// What the page's worker runs.
#[wasm_bindgen]
pub struct Whole(Session);

#[wasm_bindgen]
impl Whole {
    /// Loads a pack.
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &Map) -> Result<Self, JsError> {
        load(pack).map(|(engine, norms)| Self(Session::new(engine, norms)))
    }

    /// Answers a request. Both are JSON.
    pub fn answer(&mut self, request: &str, samples: &[f32]) -> Result<String, JsError> {
        Ok(self.0.answer_json(request, samples)?.unwrap_or_default())
    }
}

/// The same work, stage by stage.
#[wasm_bindgen]
pub struct Stages {
    engine: Engine,
    norms: Norms,
    encoder: Encoder,
    vocabulary: Vocabulary,
}

#[wasm_bindgen]
impl Stages {
    /// Loads a pack, and the words that an error may sound like.
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &Map, words: &str) -> Result<Self, JsError> {
        let (engine, norms) = load(pack)?;
        let encoder = Encoder::load(&Weights::read(&file(pack, "acoustic.safetensors"))?)?;
        Ok(Self { vocabulary: Vocabulary::new(words, engine.language()), engine, norms, encoder })
    }

    /// Calls `lap` with each stage's name as it ends, and with nothing after work that is not to be counted.
    /// Returns the log-mel frames.
    pub fn assess(&self, text: &str, samples: &[f32], rate: u32, lap: &Function) -> Result<Vec<f32>, JsError> {
        let (lap, language) = (|name: &str| drop(lap.call1(&JsValue::NULL, &name.into())), self.engine.language());
        lap("");
        let prompt = language.prompt(text, None, Accent::Any)?;
        lap("text");
        let recording = Recording::new(&[samples], rate)?;
        lap("resampling and filters");
        let spectrogram = Spectrogram::of_samples(&recording.samples()[recording.live()]);
        let mel = spectrogram.frames(0..spectrogram.len());
        lap("log-mel");
        let hearing = self.engine.hear(&recording);
        lap("");
        let assessment = self.engine.judge(&prompt, &hearing, Strictness::Normal);
        lap("decoder and scorer");
        black_box(Prosody::measure(&recording, &prompt, &assessment, &language.inventory, &self.norms));
        lap("prosody");
        for word in &assessment.words {
            black_box(self.vocabulary.understand(word, &[], language));
        }
        lap("candidate words, for every word");
        Ok(mel.into_iter().collect())
    }

    /// The forward pass: `[2 * frames, bands]` to `[frames, outputs]`.
    pub fn forward(&self, mel: &[f32]) -> Result<Vec<f32>, JsError> {
        Ok(self.encoder.run(ArrayView2::from_shape((mel.len() / BANDS, BANDS), mel)?).into_raw_vec_and_offset().0)
    }
}
