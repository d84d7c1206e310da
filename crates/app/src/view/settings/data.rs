//! Keeping, exporting, importing and deleting what is stored.

use leptos::prelude::*;
use saywell_coach::storage::RECORDINGS;
use saywell_coach::{Mark, Message};
use wasm_bindgen_futures::spawn_local;

use super::setting;
use crate::app::App;
use crate::view::parts::{
    all, announced, button, file_picker, group, live, marked, maybe, nothing, paragraph, problem, span,
};
use crate::{locale, store, transfer};

pub fn data(app: App) -> AnyView {
    let (library, report) = (app.library, app.report);
    let persistent = RwSignal::new(false);
    spawn_local(async move {
        persistent.try_set(store::is_persistent(false).await);
    });
    let keep = setting(
        app,
        "keep",
        |learner| learner.keeps_recordings.to_string(),
        |learner, on| learner.keeps_recordings = on == "true",
    );
    let action = |id: &str, on_click: Box<dyn Fn()>| button("pill", span("", t!(id)), on_click);
    let tell = move |outcome: Result<(), Message>| report.set(outcome.err().map(Err));
    let export = action("export", Box::new(move || spawn_local(async move { tell(transfer::export(library).await) })));
    let on_file = Box::new(move |file| {
        report.set(None);
        spawn_local(async move { report.set(Some(transfer::import(library, file).await)) });
    });
    let recordings = move || {
        let count = Some(library.recordings.get()).filter(|count| *count > 0)?;
        let export = move || spawn_local(async move { tell(transfer::export_corpus(library).await) });
        let actions = group("actions", all([action("export-corpus", Box::new(export)), deletion(app, "recordings")]));
        Some(all([paragraph("quiet", t!("recordings-kept", count = count)), actions]))
    };
    let outcome = move || match report.get() {
        Some(Ok(message)) => marked(Mark::Correct, locale::message(&message)),
        Some(Err(message)) => problem(&message),
        None => nothing(),
    };
    all([
        paragraph("", t!("data-lead")),
        live(move || paragraph("quiet", if persistent.get() { t!("data-persistent") } else { t!("data-evictable") })),
        group("actions", all([export, file_picker("file pill", ".zip", span("", t!("import")), on_file)])),
        keep.switch(),
        live(move || maybe(recordings())),
        group("actions", all([deletion(app, "learner"), deletion(app, "everything")])),
        announced(live(outcome)),
    ])
}

/// A button that deletes the learner's `recordings`, the `learner` or `everything`, after asking.
fn deletion(app: App, what: &'static str) -> AnyView {
    let library = app.library;
    let delete = move || {
        let learner = library.learner.get_untracked();
        let question = t!(&format!("confirm-{what}"), name = untrack(|| library.name_of(&learner)));
        let prefixes = match what {
            "recordings" => vec![learner.folder(RECORDINGS)],
            "learner" => [learner.path()].into_iter().chain(learner.folders()).collect(),
            _ => vec![String::new()],
        };
        if window().confirm_with_message(&question).unwrap_or_default() {
            spawn_local(async move { app.report.set(Some(library.delete(prefixes).await)) });
        }
    };
    button("pill danger", span("", t!(&format!("delete-{what}"))), delete)
}
