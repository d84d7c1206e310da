//! What surrounds every screen: the menu, the learner's name, and notices.

use leptos::prelude::*;

use super::parts::{all, button, group, icon, labelled, link_around, live, maybe, problem};
use crate::app::App;
use crate::route::Route;

pub fn frame(app: App, screen: AnyView) -> AnyView {
    let home = || Route::Say(String::new());
    let tabs = [
        ("practice", home()),
        ("lessons", Route::Lessons),
        ("sounds", Route::Sounds(String::new())),
        ("progress", Route::Progress),
        ("settings", Route::Settings),
    ];
    let tab = move |(name, route): (&'static str, Route)| {
        let current = move || (section(&app.route.read()) == name).then_some("page");
        view! { <a href=route.href() aria-current=current>{labelled(name, &format!("nav-{name}"))}</a> }.into_any()
    };
    let brand = view! { <img src="icon.svg" alt="" width="30" height="30" /> "Saywell" }.into_any();
    view! {
        <header>
            {link_around("brand", &home(), brand)}
            <nav aria-label=t!("nav")>{all(tabs.map(tab))}</nav>
            {live(move || who(app))}
        </header>
        <main id="main" tabindex="-1">
            {live(move || maybe(app.library.store.problem.read().as_ref().map(problem)))}
            {screen}
            {live(move || notice(app))}
            <p class="waiting" role="status">{move || app.player.waiting.get().then(|| t!("loading-voice"))}</p>
        </main>
    }
    .into_any()
}

fn section(route: &Route) -> &'static str {
    match route {
        Route::Say(_) | Route::Unknown => "practice",
        Route::Lessons | Route::Lesson(_) | Route::Listen(_) => "lessons",
        Route::Sounds(_) => "sounds",
        Route::Progress | Route::Daily => "progress",
        Route::Settings => "settings",
    }
}

/// On a shared device, nobody should practise under another's name unawares.
fn who(app: App) -> AnyView {
    let (library, learner) = (app.library, app.library.learner.get());
    let name = view! { <bdi>{library.name_of(&learner)}</bdi> }.into_any();
    let worth_showing = library.learners.read().len() > 1 || !learner.name.is_empty();
    maybe(worth_showing.then(|| link_around("who", &Route::Settings, all([icon("learner"), name]))))
}

fn notice(app: App) -> AnyView {
    let close = || button("round", labelled("close", "close"), move || app.notice.set(None));
    maybe(app.notice.get().map(|message| group("toast", all([problem(&message), close()]))))
}
