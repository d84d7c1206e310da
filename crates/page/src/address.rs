//! The page's address, whose fragment names a screen.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

/// The keys and values in the fragment, if there is one.
pub fn parameters() -> Option<UrlSearchParams> {
    UrlSearchParams::new_with_str(window().location().hash().ok()?.strip_prefix('#')?).ok()
}

/// Changes the address without going anywhere.
pub fn rewrite(href: &str) {
    // Safari throws if this is called very often, and the next call mends the address.
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(href)));
}

/// An address of this site, in the form that can be sent to someone.
pub fn absolute(href: &str) -> String {
    window().location().href().and_then(|own| Url::new_with_base(href, &own)).map_or(href.into(), |url| url.href())
}
