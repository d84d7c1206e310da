//! What surrounds every screen: the menu, the learner's name, and notices.

use leptos::prelude::*;

use super::parts::{all, button, group, header, icon, labelled, link_around, live, maybe, problem, tab, typed};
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
    let tabs = tabs.map(|(name, route)| tab(name, route.href(), Box::new(move || section(&app.route.read()) == name)));
    view! {
        {header(home().href(), all(tabs), live(move || who(app)))}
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
        Route::Say(_) | Route::Assignment(_) | Route::Unknown => "practice",
        Route::Lessons | Route::Lesson(_) | Route::Listen(_) => "lessons",
        Route::Sounds(_) => "sounds",
        Route::Progress | Route::Daily => "progress",
        Route::Settings => "settings",
    }
}

/// On a shared device, nobody should practise under another's name unawares.
fn who(app: App) -> AnyView {
    let (library, learner) = (app.library, app.library.learner.get());
    let name = typed(library.name_of(&learner));
    let worth_showing = library.learners.read().len() > 1 || !learner.name.is_empty();
    maybe(worth_showing.then(|| link_around("who", &Route::Settings, all([icon("learner"), name]))))
}

fn notice(app: App) -> AnyView {
    let close = || button("round", labelled("close", "close"), move || app.notice.set(None));
    maybe(app.notice.get().map(|message| group("toast", all([problem(&message), close()]))))
}
