//! What is drawn.

mod assignments;
mod make;
mod parts;
mod results;
mod share;

use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use saywell_page::blobs;
use saywell_page::fields::Field;
use saywell_page::parts::{all, focus, group, header, live, maybe, problem, tab};

use crate::desk::Desk;
use crate::gather::Source;
use crate::route::Route;

pub fn page(desk: Desk) -> AnyView {
    listen_to_window(desk);
    desk.draft.keep_in(desk.shelf.store);
    live(move || {
        desk.locale.track();
        if let Some(id) = document().active_element().map(|element| element.id()) {
            focus(id);
        }
        untrack(|| frame(desk))
    })
}

fn frame(desk: Desk) -> AnyView {
    let section = move || match desk.route.get() {
        Route::Make => "make",
        Route::Assignments | Route::Share(_) => "assignments",
        Route::Results(_) => "results",
    };
    let tabs = [
        ("make", Route::Make.href()),
        ("assignments", Route::Assignments.href()),
        ("results", Route::Results(None).href()),
        ("practice", "./".into()),
    ];
    let tabs = all(tabs.map(|(name, href)| tab(name, href, Box::new(move || section() == name))));
    let role = view! { <span class="kind">{t!("for-teachers")}</span> }.into_any();
    let screen = move || {
        let route = desk.route.get();
        untrack(|| match route {
            Route::Make => make::make(desk),
            Route::Assignments => assignments::assignments(desk),
            Route::Share(id) => share::share(desk, id),
            Route::Results(id) => results::results(desk, id),
        })
    };
    let unsaved = move || maybe(desk.shelf.store.problem.read().as_ref().map(|_| problem(&"teacher-unsaved".into())));
    view! {
        {header(Route::Make.href(), tabs, role)}
        <main id="main" tabindex="-1">
            {live(unsaved)} {live(screen)} {live(move || maybe(desk.notice.read().as_ref().map(problem)))}
            {group("language", Field::locales(desk.locale.get(), Rc::new(move |tag| desk.speak(tag))))}
        </main>
    }
    .into_any()
}

fn listen_to_window(desk: Desk) {
    window_event_listener(ev::hashchange, move |_| {
        desk.follow_address();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus("main".into());
    });
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let Some(dropped) = event.data_transfer() else { return };
        let (files, text) = (blobs::listed(dropped.files()), dropped.get_data("text/plain").unwrap_or_default());
        let is_making = desk.route.get_untracked() == Route::Make;
        match (is_making, files.is_empty()) {
            (true, true) => return,
            (true, false) => make::open_files(desk, files),
            (false, true) => desk.gather(vec![Source::Text(text)]),
            (false, false) => desk.gather(files.into_iter().map(Source::File).collect()),
        }
        event.prevent_default();
    });
}
