//! What is drawn. Views read the state and pass events on; they hold no rules.

mod controls;
mod findings;
mod settings;
mod stage;
mod text_entry;

use leptos::ev;
use leptos::prelude::*;

use crate::practice::Practice;
use crate::remembered;

pub fn page(practice: Practice) -> impl IntoView {
    listen_to_window(practice);
    view! {
        {text_entry::text_entry(practice)}
        <section class="card" aria-label="Your sounds">{stage::stage(practice)} {findings::findings(practice)}</section>
        {controls::controls(practice)}
        {settings::settings(practice)}
    }
}

fn listen_to_window(practice: Practice) {
    window_event_listener(ev::hashchange, move |_| practice.set_text(remembered::linked_text().unwrap_or_default()));
    window_event_listener(ev::visibilitychange, move |_| {
        if document().hidden() {
            practice.stop();
        }
    });
    window_event_listener(ev::keydown, move |event| match event.key().as_str() {
        "Escape" => practice.stop(),
        " " if !event.repeat() && event.target() == document().body().map(Into::into) => {
            event.prevent_default();
            practice.toggle();
        }
        _ => {}
    });
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        if let Some(file) = event.data_transfer().and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            practice.assess_file(file);
        }
    });
}
