//! The site's data files.

use js_sys::Promise;
use saywell_coach::{Articulations, Message};
use saywell_lessons::{Course, Tracks};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::blobs;

#[wasm_bindgen(raw_module = "./data.js")]
extern "C" {
    /// Starts the download, if that has not been done.
    #[wasm_bindgen(js_name = siteFile)]
    fn ask_for(path: &str) -> Option<Promise>;
}

/// What every screen may need, and is small enough to wait for.
pub struct Content {
    pub course: Course,
    pub tracks: Tracks,
    pub articulations: Articulations,
}

impl Content {
    const PATHS: [&str; 3] = ["lessons/course.json", "lessons/tracks.json", "mouth.json"];

    /// Starts the downloads at once, so that they overlap whatever is awaited first.
    pub fn load() -> impl Future<Output = Result<Self, Message>> {
        let [course, tracks, mouth] = Self::PATHS;
        let _ = Self::PATHS.map(ask_for);
        async move {
            Ok(Self { course: json(course).await?, tracks: json(tracks).await?, articulations: json(mouth).await? })
        }
    }
}

fn failed(path: &str) -> Message {
    Message::about("download-failed", path)
}

pub async fn blob(path: &str) -> Result<Blob, Message> {
    let asked = ask_for(path).ok_or_else(|| failed(path))?;
    JsFuture::from(asked).await.map(JsCast::unchecked_into).map_err(|_| failed(path))
}

async fn bytes(path: &str) -> Result<Vec<u8>, Message> {
    blobs::bytes(&blob(path).await?).await.map_err(|_| failed(path))
}

pub async fn text(path: &str) -> Result<String, Message> {
    String::from_utf8(bytes(path).await?).map_err(|_| failed(path))
}

pub async fn json<T: DeserializeOwned>(path: &str) -> Result<T, Message> {
    serde_json::from_slice(&bytes(path).await?).map_err(|_| failed(path))
}
