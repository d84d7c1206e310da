//! Pieces that only this page has.

use std::rc::Rc;

use leptos::html::Dialog;
use leptos::prelude::*;
use saywell_page::fields::Field;
use saywell_page::parts::{all, anchor, button, group, icon, labelled, span, typed};

use crate::route::Route;

/// The most remarks that are shown of one list or one batch of results.
const MOST_REMARKS: usize = 20;

pub fn link(class: &'static str, route: Route, name: &'static str, id: &str) -> AnyView {
    anchor(class, route.href(), labelled(name, id))
}

/// A button with an icon alone, and a name for screen readers.
pub fn round(name: &'static str, label: String, on_click: impl Fn() + 'static) -> AnyView {
    button("round", all([icon(name), span("label", label)]), on_click)
}

/// A field that reads and writes a signal.
pub fn field(id: &'static str, value: RwSignal<String>) -> Field {
    Field { id, value: value.into(), set: Rc::new(move |new| value.set(new)) }
}

/// A box for several lines, with its label.
pub fn text_box(id: &'static str, label: String, example: &'static str, value: RwSignal<String>) -> AnyView {
    let on_input = move |event| value.set(event_target_value(&event));
    let parts = view! {
        <label for=id>{label}</label>
        <textarea id=id dir="ltr" autocapitalize="off" placeholder=example prop:value=move || value.get() on:input=on_input />
    };
    group("field", parts.into_any())
}

/// Fields and a button. Enter in a field presses it.
pub fn form(content: AnyView, label: String, on_submit: impl Fn() + 'static) -> AnyView {
    let on_submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        on_submit();
    };
    view! { <form on:submit=on_submit>{content} <div class="actions"><button class="pill primary">{label}</button></div></form> }
        .into_any()
}

/// The first few of many remarks, and how many more there are.
pub fn first_few<T>(remarks: &[T], draw: impl Fn(&T) -> AnyView) -> AnyView {
    let more =
        (remarks.len() > MOST_REMARKS).then(|| span("quiet", t!("remarks-more", count = remarks.len() - MOST_REMARKS)));
    all(remarks.iter().take(MOST_REMARKS).map(draw).chain(more))
}

pub fn confirm(question: &str) -> bool {
    window().confirm_with_message(question).unwrap_or_default()
}

/// Covers the page until it is closed, and then gives the keyboard back.
pub fn dialog(class: &'static str, name: String, content: AnyView, on_close: impl Fn() + 'static) -> AnyView {
    let element = NodeRef::<Dialog>::new();
    request_animation_frame(move || drop(element.try_get_untracked().flatten().map(|dialog| dialog.show_modal())));
    let close =
        round("close", t!("close"), move || element.get_untracked().into_iter().for_each(|dialog| dialog.close()));
    view! {
        <dialog node_ref=element class=class aria-labelledby="dialog-name" on:close=move |_: web_sys::Event| on_close()>
            <div class="title-bar"><h2 id="dialog-name">{typed(name)}</h2>{close}</div>
            {content}
        </dialog>
    }
    .into_any()
}
