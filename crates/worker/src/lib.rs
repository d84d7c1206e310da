//! The engine for JavaScript. This only translates; see `saywell_coach::Session`.

use js_sys::{Float32Array, Map, Uint8Array};
use saywell::{Engine, Pack};
use saywell_coach::Session;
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
        let files = Pack::FILES.map(|name| Uint8Array::new(&pack.get(&name.into())).to_vec());
        Ok(Self(Session::new(Engine::load(&Pack(files.each_ref().map(Vec::as_slice)))?)))
    }

    /// Answers a `Request` with a `Reply`, or with `undefined`.
    pub fn answer(&mut self, request: JsValue, channels: Vec<Float32Array>) -> Result<JsValue, JsError> {
        let channels: Vec<Vec<f32>> = channels.iter().map(Float32Array::to_vec).collect();
        Ok(serde_wasm_bindgen::to_value(&self.0.answer(serde_wasm_bindgen::from_value(request)?, &channels))?)
    }
}
