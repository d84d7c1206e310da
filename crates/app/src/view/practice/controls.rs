//! The record button with its status, the buttons that play the model voice, and the file picker.

use leptos::prelude::*;
use saywell_coach::WordPreview;

use crate::app::App;
use crate::engine::EngineState;
use crate::player::{Part, SLOWLY};
use crate::practice::{Phase, Practice};
use crate::view::parts::{all, button, file_picker, group, icon, labelled, live, maybe, nothing, problem, span};

pub fn controls(app: App, [before, after]: [AnyView; 2]) -> AnyView {
    let status = view! { <div class="status" role="status">{status(app)}</div> }.into_any();
    group("controls", all([status, group("buttons", all([before, record_button(app.practice), after]))]))
}

fn record_button(practice: Practice) -> AnyView {
    let is_live = move || matches!(practice.phase.get(), Phase::Opening | Phase::Listening);
    let label = move || match practice.phase.get() {
        Phase::Listening => t!("record-stop"),
        _ if practice.result().is_some() => t!("record-again"),
        _ => t!("record"),
    };
    view! {
        <button
            id="record"
            class="record"
            class:live=move || practice.phase.get() == Phase::Listening
            disabled=move || !is_live() && !practice.can_attempt()
            on:click=move |_| practice.toggle()
        >
            {icon("practice")}
            {label}
        </button>
    }
    .into_any()
}

pub fn level_meter(level: RwSignal<f32>) -> AnyView {
    view! { <meter aria-label=t!("microphone-level") prop:value=move || level.get() /> }.into_any()
}

/// The engine's progress or its failure; nothing once it is ready.
pub fn engine_status(app: App) -> Option<AnyView> {
    match app.engine.state.get() {
        EngineState::Loading(share) => Some(
            view! { <label class="gauge">{t!("loading-model")} <progress value=share.to_string() /></label> }
                .into_any(),
        ),
        EngineState::Broken(message) => Some(problem(&message)),
        EngineState::Ready => None,
    }
}

fn status(app: App) -> AnyView {
    let attempt = move || match app.practice.phase.get() {
        Phase::Opening => span("", t!("microphone-opening")),
        Phase::Listening => group("gauge", all([span("", t!("speak-now")), level_meter(app.practice.level)])),
        Phase::Judging if app.engine.sounds.read().0.is_empty() => span("", t!("judging-later")),
        Phase::Judging => span("", t!("judging")),
        Phase::Idle => nothing(),
    };
    let engine = move || maybe(engine_status(app).filter(|_| app.practice.phase.get() != Phase::Listening));
    all([live(attempt), live(engine)])
}

pub fn listen_buttons(app: App) -> AnyView {
    let practice = app.practice;
    let play = move |speed| {
        // The microphone would hear the model, and the learner would get its score.
        practice.stop();
        let (text, words) = (practice.text.get_untracked(), practice.preview.get_untracked().unwrap_or_default());
        let written: Vec<String> = words.into_iter().map(|word: WordPreview| word.written).collect();
        let spoken = if written.is_empty() { text.clone() } else { written.join(" ") };
        app.player.play(vec![Part::Text { text, spoken }], speed);
    };
    let buttons = [("listen", "listen", 1.0), ("slow", "listen-slowly", SLOWLY)];
    group("listen", all(buttons.map(|(name, id, speed)| button("pill", labelled(name, id), move || play(speed)))))
}

pub fn audio_file(practice: Practice) -> AnyView {
    let on_file = Box::new(move |file| practice.assess_file(file));
    file_picker("file aside", "audio/*,.m4a,.flac,.ogg,.opus", span("", t!("choose-file")), on_file)
}
