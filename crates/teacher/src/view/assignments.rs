//! The assignments that this browser keeps.

use leptos::prelude::*;
use saywell_lessons::shown;
use saywell_page::parts::{all, button, focus, group, list, live, maybe, paragraph, screen, span, target, typed};

use super::parts::{confirm, link};
use crate::desk::Desk;
use crate::route::Route;

/// Its title, where this browser has it.
pub fn title_of(desk: Desk, id: u32) -> String {
    desk.shelf.find(id).map_or_else(|| t!("class-unknown"), |assignment| assignment.title)
}

pub fn assignments(desk: Desk) -> AnyView {
    let content = move || match desk.shelf.ids() {
        ids if ids.is_empty() => all([
            paragraph("", t!("assignments-none")),
            group("actions", link("pill primary", Route::Make, "make", "make-title")),
        ]),
        ids => group("card padded", list("rows", ids.into_iter().map(|id| row(desk, id)))),
    };
    screen(t!("nav-assignments"), live(content))
}

fn row(desk: Desk, id: u32) -> AnyView {
    let items = desk.shelf.find(id).map(|assignment| assignment.items).unwrap_or_default();
    let sample: Vec<String> = items.iter().take(8).map(|item| shown(&item.text)).collect();
    let about = [
        group("name", typed(title_of(desk, id))),
        target("sample", sample.join(" · ")),
        span("quiet", t!("assignment-facts", items = items.len(), results = desk.shelf.count(id))),
    ];
    let delete = move || {
        if confirm(&t!("confirm-assignment", title = title_of(desk, id))) {
            desk.shelf.delete(id);
            focus("main".into());
        }
    };
    let actions = [
        maybe((!items.is_empty()).then(|| link("pill", Route::Share(id), "share", "assignment-share"))),
        link("pill", Route::Results(Some(id)), "results", "nav-results"),
        button("pill danger", span("", t!("assignment-delete")), delete),
    ];
    all([group("about", all(about)), group("actions", all(actions))])
}
