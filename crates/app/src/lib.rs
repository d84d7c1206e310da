//! The page.

mod audio_file;
mod engine_link;
mod microphone;
mod player;
mod practice;
mod remembered;
mod view;

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, MessagePort};

/// Draws the page inside `parent`. `port` leads to the engine's worker, which may still be loading.
#[wasm_bindgen]
pub fn start(parent: HtmlElement, port: MessagePort) {
    console_error_panic_hook::set_once();
    parent.set_text_content(None);
    leptos::mount::mount_to(parent, move || view::page(practice::Practice::new(port))).forget();
}
