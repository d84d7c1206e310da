//! Where the text is typed.

use leptos::prelude::*;

use crate::practice::Practice;
use crate::route::{self, Route};

pub fn text_entry(practice: Practice) -> AnyView {
    let on_input = move |event| {
        let text = event_target_value(&event);
        route::rewrite(&Route::Say(text.clone()).href());
        practice.open(text);
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            if !event.repeat() {
                practice.toggle();
            }
        }
    };
    view! {
        <div class="entry">
            <label for="text">{t!("text-label")}</label>
            <textarea
                id="text"
                rows="1"
                autocapitalize="off"
                enterkeyhint="go"
                placeholder=t!("text-placeholder")
                prop:value=move || practice.text.get()
                on:input=on_input
                on:keydown=on_key
            />
        </div>
    }
    .into_any()
}
