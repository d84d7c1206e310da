//! The interface's language. The whole page is drawn again when it changes, so a message is a plain string.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use saywell_coach::{FluentValue, Locale, Message, Wording};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::site;

thread_local! {
    static WORDING: RefCell<Wording> = RefCell::new(Wording::new(Locale::ALL[0], String::new()));
}

/// A message of `web/locales/`, with its arguments: `t!("list-position", position = 1, count = 8)`.
#[macro_export]
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::text($id, &[$((stringify!($name), $value.into())),*])
    };
}

pub fn with_wording<T>(work: impl FnOnce(&Wording) -> T) -> T {
    WORDING.with_borrow(work)
}

pub fn text(id: &str, arguments: &[(&str, FluentValue)]) -> String {
    with_wording(|wording| wording.with(id, arguments))
}

pub fn message(message: &Message) -> String {
    with_wording(|wording| wording.message(message))
}

/// The learner's choice, or else the browser's.
pub fn preferred(chosen: Option<String>) -> Locale {
    Locale::choose(chosen.into_iter().chain(window().navigator().languages().iter().filter_map(|tag| tag.as_string())))
}

/// The messages in some of the site's folders.
pub async fn fetch(locale: Locale, folders: &[&str]) -> Result<Wording, Message> {
    let mut source = String::new();
    for folder in folders {
        source += &site::text(&format!("{folder}/{}.ftl", locale.tag)).await?;
    }
    Ok(Wording::new(locale, source))
}

pub fn adopt(locale: Locale, wording: Wording) {
    WORDING.set(wording);
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", locale.tag);
        let _ = root.set_attribute("dir", if locale.right_to_left { "rtl" } else { "ltr" });
    }
    translate();
}

/// Fills the elements of the page's HTML that name a message.
#[wasm_bindgen]
pub fn translate() {
    let Ok(elements) = document().query_selector_all("[data-message]") else { return };
    for element in (0..elements.length()).filter_map(|n| elements.get(n)).map(JsCast::unchecked_into::<Element>) {
        element.set_text_content(element.get_attribute("data-message").map(|id| t!(&id)).as_deref());
    }
}
