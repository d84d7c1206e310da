//! The learner's page.

#[macro_use]
extern crate saywell_page;

mod app;
mod audio_file;
mod content;
mod engine;
mod homework;
mod library;
mod microphone;
mod player;
mod practice;
mod route;
mod transfer;
mod view;
mod voice;

use saywell_page::{blobs, device, locale, site, store};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, MessagePort};

/// Draws the page inside `parent`. `port` leads to the engine's worker, which may still be loading.
#[wasm_bindgen]
pub async fn start(parent: HtmlElement, port: MessagePort) -> Result<(), JsError> {
    console_error_panic_hook::set_once();
    let app = app::App::load(port).await.map_err(|problem| JsError::new(&problem.detail))?;
    parent.set_text_content(None);
    leptos::mount::mount_to(parent, move || view::page(app)).forget();
    Ok(())
}
