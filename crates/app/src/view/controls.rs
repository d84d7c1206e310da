//! The record button, the level meter, the file picker, and the engine's progress.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::practice::{EngineState, Phase, Practice};

pub fn controls(practice: Practice) -> impl IntoView {
    view! {
        <div class="controls">
            {record_button(practice)}
            <div class="status" role="status">{move || status(practice)}</div>
        </div>
        {file_picker(practice)}
    }
}

fn record_button(practice: Practice) -> impl IntoView {
    let live = move || matches!(practice.phase.get(), Phase::Opening | Phase::Listening);
    let label = move || match practice.phase.get() {
        Phase::Listening => "Recording: tap to stop",
        _ if practice.outcome.read().as_ref().is_some_and(Result::is_ok) => "Record again",
        _ => "Record",
    };
    view! {
        <button
            class="record"
            class:live=move || practice.phase.get() == Phase::Listening
            disabled=move || !live() && !practice.can_attempt()
            on:click=move |_| practice.toggle()
        >
            <svg viewBox="0 0 24 24" aria-hidden="true">
                <rect x="9" y="2" width="6" height="12" rx="3" />
                <path d="M5 11a7 7 0 0 0 14 0M12 18v4" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" />
            </svg>
            {label}
        </button>
    }
}

fn status(practice: Practice) -> AnyView {
    match (practice.engine.get(), practice.phase.get()) {
        (EngineState::Loading(share), _) => {
            view! { <label>"Loading the model" <progress value=share.to_string() /></label> }.into_any()
        }
        (EngineState::Broken(message), _) => view! { <p class="problem">{message}</p> }.into_any(),
        (_, Phase::Opening) => "Waiting for the microphone…".into_any(),
        (_, Phase::Listening) => {
            view! { <label>"Speak now" <meter aria-label="Microphone level" prop:value=move || practice.level.get() /></label> }.into_any()
        }
        (_, Phase::Judging) => "Listening closely…".into_any(),
        (_, Phase::Idle) => ().into_any(),
    }
}

fn file_picker(practice: Practice) -> impl IntoView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            practice.assess_file(file);
        }
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    view! {
        <label class="file">
            <input type="file" accept="audio/*,.m4a,.flac,.ogg,.opus" on:change=on_change />
            "or drop in an audio file"
        </label>
    }
}
