//! The engine for JavaScript. This only translates; see `saywell_coach::Session`.

use js_sys::{Map, Uint8Array};
use saywell::{Engine, Pack};
use saywell_coach::Session;
use saywell_prosody::Norms;
use wasm_bindgen::prelude::*;

/// A loaded engine.
#[wasm_bindgen]
pub struct Saywell(Session);

#[wasm_bindgen]
impl Saywell {
    /// `pack` maps the name of each of a language pack's files to an `ArrayBuffer`.
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &Map) -> Result<Self, JsError> {
        console_error_panic_hook::set_once();
        let file = |name: &str| Uint8Array::new(&pack.get(&name.into())).to_vec();
        let (files, norms) = (Pack::FILES.map(file), Norms::parse(str::from_utf8(&file("prosody.json"))?)?);
        Ok(Self(Session::new(Engine::load(&Pack(files.each_ref().map(Vec::as_slice)))?, norms)))
    }

    /// Answers a `Request` with a `Reply`, or with `undefined`. Both are JSON.
    pub fn answer(&mut self, request: &str, samples: &[f32]) -> Result<Option<String>, JsError> {
        Ok(self.0.answer_json(request, samples)?)
    }
}
