//! Where the text is typed.

use leptos::prelude::*;

use crate::practice::Practice;

pub fn text_entry(practice: Practice) -> impl IntoView {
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
            <label for="text">"What do you want to say?"</label>
            <textarea
                id="text"
                rows="1"
                autocapitalize="off"
                enterkeyhint="go"
                placeholder="Type a word or a sentence"
                prop:value=move || practice.text.get()
                on:input=move |event| practice.set_text(event_target_value(&event))
                on:keydown=on_key
            />
        </div>
    }
}
