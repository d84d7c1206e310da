//! What outlives the page: the text in its address, and the settings on the device.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

/// The text of `#say=TEXT`.
pub fn linked_text() -> Option<String> {
    UrlSearchParams::new_with_str(window().location().hash().ok()?.strip_prefix('#')?).ok()?.get("say")
}

/// Makes the address a link to this text.
pub fn link_to(text: &str) {
    let url = if text.is_empty() { "#".into() } else { format!("#say={}", js_sys::encode_uri_component(text)) };
    // Safari throws if this is called very often, and the next call mends the address.
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url)));
}

/// A setting's name, as serde writes it.
pub fn name_of(value: impl Serialize) -> String {
    serde_wasm_bindgen::to_value(&value).ok().and_then(|name| name.as_string()).unwrap_or_default()
}

/// The default where nothing is stored, or the browser forbids storage.
pub fn setting<T: DeserializeOwned + Default>(key: &str) -> T {
    let stored = || window().local_storage().ok()??.get_item(&format!("saywell.{key}")).ok()?;
    stored().and_then(|name| serde_wasm_bindgen::from_value(name.into()).ok()).unwrap_or_default()
}

pub fn keep_setting(key: &str, value: impl Serialize) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item(&format!("saywell.{key}"), &name_of(value));
    }
}
