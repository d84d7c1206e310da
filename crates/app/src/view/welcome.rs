//! The first screen: something to try at once, and what to do next. Nothing here has to be answered.

use leptos::prelude::*;

use super::parts::{all, button, card, focus, group, heading, link_around, live, maybe, paragraph, target};
use super::{assignment, lessons, practice, progress, settings};
use crate::app::App;
use crate::route::Route;

pub fn welcome(app: App) -> AnyView {
    let is_new = Memo::new(move |_| !app.library.learner.read().welcomed);
    let parts = [
        suggestions(app),
        assignment::begun(app),
        live(move || maybe(progress::daily_offer(app))),
        live(move || {
            maybe(lessons::next_lesson(app).map(|lesson| card(t!("next-lesson"), lessons::tile(app, lesson))))
        }),
        live(move || maybe(is_new.get().then(|| untrack(|| setup(app))))),
    ];
    group("cards", all(parts))
}

fn suggestions(app: App) -> AnyView {
    // They are English in every locale.
    let offers = t!("suggestions");
    let offer = |text: &str| link_around("pill", &Route::Say(text.into()), target("", text.into()));
    let parts = [
        heading(t!("welcome-title")),
        paragraph("", t!("welcome-lead")),
        group("actions", all(offers.lines().map(offer))),
        live(move || maybe(practice::engine_status(app))),
    ];
    group("card padded hero", all(parts))
}

fn setup(app: App) -> AnyView {
    let done = move || {
        app.library.change(&|learner| learner.welcomed = true);
        focus("text".into());
    };
    let parts = [
        heading(t!("setup-title")),
        paragraph("quiet", t!("setup-lead")),
        group("fields", all([settings::name(app), settings::interface(app), settings::first_language(app)])),
        settings::microphone_check(),
        group("actions", button("pill primary", t!("setup-done").into_any(), done)),
    ];
    group("card padded setup", all(parts))
}
