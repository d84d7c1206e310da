//! The settings: learners, language and accent, the microphone, and the stored data.

mod data;
mod microphone_check;

use std::rc::Rc;

use leptos::prelude::*;
use saywell_coach::storage::Learner;
use saywell_coach::{name_of, variant};
use saywell_page::fields::Field;

pub use self::microphone_check::microphone_check;
use super::parts::{all, button, card, focus, group, labelled, live, maybe, paragraph, screen, target};
use crate::app::App;

pub fn settings(app: App) -> AnyView {
    let cards = [
        card(t!("learners-title"), learners(app)),
        card(t!("practice-title"), all([interface(app), first_language(app), judging(app)])),
        card(t!("check-title"), microphone_check()),
        card(t!("data-title"), data::data(app)),
    ];
    screen(t!("nav-settings"), group("columns", all(cards)))
}

/// A field for one of the present learner's settings.
fn setting(app: App, id: &'static str, get: fn(&Learner) -> String, set: fn(&mut Learner, &str)) -> Field {
    let library = app.library;
    let set = Rc::new(move |value: String| library.change(&|learner| set(learner, &value)));
    Field { id, value: Signal::derive(move || get(&library.learner.read())), set }
}

pub fn name(app: App) -> AnyView {
    setting(app, "name", |learner| learner.name.clone(), |learner, name| learner.name = name.into())
        .text(Learner::LONGEST_NAME)
}

pub fn interface(app: App) -> AnyView {
    let field = setting(app, "locale", |_| String::new(), |learner, tag| learner.locale = Some(tag.into()));
    Field::locales(app.locale.get_untracked(), field.set)
}

pub fn first_language(app: App) -> AnyView {
    let tracks = app.content.tracks.tracks.iter().map(|track| (track.id.clone(), t!(&format!("track-{}", track.id))));
    let set = |learner: &mut Learner, id: &str| learner.track = (!id.is_empty()).then(|| id.into());
    let field = setting(app, "track", |learner| learner.track.clone().unwrap_or_default(), set);
    let menu = field.menu([(String::new(), t!("track-none"))].into_iter().chain(tracks).collect());
    group("noted", all([menu, paragraph("quiet", t!("setting-track-hint"))]))
}

fn judging(app: App) -> AnyView {
    let accent =
        setting(app, "accent", |learner| name_of(learner.accent), |learner, name| learner.accent = variant(name));
    let strictness = setting(
        app,
        "strictness",
        |learner| name_of(learner.strictness),
        |learner, name| learner.strictness = variant(name),
    );
    all([
        accent.accents(),
        strictness.strictnesses(),
        group("noted", all([paragraph("quiet", t!("by-hand-hint")), target("code", t!("by-hand-example"))])),
    ])
}

fn learners(app: App) -> AnyView {
    let library = app.library;
    let choices = Memo::new(move |_| {
        library.learners.get().iter().map(|learner| (learner.id.clone(), library.name_of(learner))).collect::<Vec<_>>()
    });
    let who = move || {
        let value = Signal::derive(move || library.learner.read().id.clone());
        let field = Field { id: "learner", value, set: Rc::new(move |id| library.switch_to(id)) };
        maybe(Some(choices.get()).filter(|choices| choices.len() > 1).map(|choices| field.menu(choices)))
    };
    let add = move || {
        library.add();
        focus("name".into());
    };
    all([live(who), name(app), group("actions", button("pill", labelled("learner", "learner-add"), add))])
}
