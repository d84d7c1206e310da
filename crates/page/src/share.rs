//! Hands a link or a file to another app.

use js_sys::{Array, Reflect};
use leptos::prelude::*;
use saywell_coach::Mark;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, File, ShareData};

use crate::blobs;
use crate::parts::{all, announced, button, group, labelled, live, marked, maybe};

fn browser_has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|found| found.is_truthy())
}

fn sheet_takes(data: &ShareData) -> bool {
    browser_has("canShare") && window().navigator().can_share_with_data(data)
}

/// A button that opens the device's share sheet, if that takes the data. `otherwise` is run if the sheet fails.
fn sheet_button(id: &str, data: ShareData, otherwise: impl Fn() + Clone + 'static) -> Option<AnyView> {
    sheet_takes(&data).then(|| {
        button("pill primary", labelled("share", id), move || {
            let (shared, otherwise) = (JsFuture::from(window().navigator().share_with_data(&data)), otherwise.clone());
            spawn_local(async move {
                if shared.await.is_err_and(|error| error.unchecked_into::<DomException>().name() != "AbortError") {
                    otherwise();
                }
            });
        })
    })
}

/// A link to read, copy or share, with any further buttons.
pub fn link(address: String, further: AnyView) -> AnyView {
    let (data, copied, kept) = (ShareData::new(), RwSignal::new(None), StoredValue::new(address.clone()));
    data.set_url(&address);
    let copy = move || {
        let clipboard = browser_has("clipboard").then(|| window().navigator().clipboard());
        let written = clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(&kept.read_value())));
        spawn_local(async move {
            copied.try_set(Some(if let Some(written) = written { written.await.is_ok() } else { false }));
        });
    };
    let outcome = move || {
        maybe(copied.get().map(|copied| match copied {
            true => marked(Mark::Correct, t!("link-copied")),
            false => marked(Mark::Accented, t!("link-not-copied")),
        }))
    };
    let sheet = sheet_button("link-send", data, copy);
    let copy = button(if sheet.is_some() { "pill" } else { "pill primary" }, labelled("copy", "link-copy"), copy);
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let field = view! { <label for="link">{t!("link")}</label><input id="link" dir="ltr" readonly value=address on:focus=select /> };
    all([
        group("field", field.into_any()),
        group("actions", all([maybe(sheet), copy, further])),
        announced(live(outcome)),
    ])
}

/// Buttons that share or save a file. Chromium's share sheet takes text, but no archive.
pub fn file(file: File, is_main: bool) -> AnyView {
    let data = ShareData::new();
    data.set_files(&Array::of1(&file));
    let save = move || drop(blobs::download(&file, &file.name()));
    let sheet = is_main.then(|| sheet_button("file-send", data, save.clone())).flatten();
    let class = if is_main && sheet.is_none() { "pill primary" } else { "pill" };
    all([maybe(sheet), button(class, labelled("save", "file-save"), save)])
}
