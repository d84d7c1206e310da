//! The teacher's page.

#[macro_use]
extern crate saywell_page;

mod desk;
mod draft;
mod gather;
mod qr;
mod route;
mod shelf;
mod view;

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// Draws the page inside `parent`.
#[wasm_bindgen]
pub async fn start(parent: HtmlElement) -> Result<(), JsError> {
    console_error_panic_hook::set_once();
    let desk = desk::Desk::load().await.map_err(|problem| JsError::new(&problem.detail))?;
    parent.set_text_content(None);
    leptos::mount::mount_to(parent, move || view::page(desk)).forget();
    Ok(())
}
