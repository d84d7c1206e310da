//! The pieces that screens are built of: those that both pages have, and links among this one's screens.

use leptos::prelude::AnyView;
pub use saywell_page::parts::*;

use crate::route::Route;

pub fn link_around(class: &'static str, route: &Route, content: AnyView) -> AnyView {
    anchor(class, route.href(), content)
}

pub fn link(class: &'static str, route: &Route, text: String) -> AnyView {
    link_around(class, route, span("label", text))
}
