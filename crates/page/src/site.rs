//! The site's data files.

use js_sys::Promise;
use saywell_coach::Message;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::blobs;

#[wasm_bindgen(raw_module = "./data.js")]
extern "C" {
    /// Starts the download, if that has not been done.
    #[wasm_bindgen(js_name = siteFile)]
    pub fn ask_for(path: &str) -> Option<Promise>;
}

fn failed(path: &str) -> Message {
    Message::about("download-failed", path)
}

pub async fn blob(path: &str) -> Result<Blob, Message> {
    let asked = ask_for(path).ok_or_else(|| failed(path))?;
    JsFuture::from(asked).await.map(JsCast::unchecked_into).map_err(|_| failed(path))
}

pub async fn bytes(path: &str) -> Result<Vec<u8>, Message> {
    blobs::bytes(&blob(path).await?).await.map_err(|_| failed(path))
}

pub async fn text(path: &str) -> Result<String, Message> {
    String::from_utf8(bytes(path).await?).map_err(|_| failed(path))
}

pub async fn json<T: DeserializeOwned>(path: &str) -> Result<T, Message> {
    serde_json::from_slice(&bytes(path).await?).map_err(|_| failed(path))
}
