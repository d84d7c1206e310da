//! Making an assignment: adding items, checking them, and naming it.

mod adding;
mod item;
mod lessons;

use std::rc::Rc;

use leptos::prelude::*;
use saywell_classroom::{Assignment, LONGEST_TITLE};
use saywell_coach::{Message, name_of, variant};
use saywell_page::fields::Field;
use saywell_page::parts::{
    all, bring_into_view, button, card, focus, group, live, maybe, paragraph, problem, screen, span,
};

pub use self::adding::open_files;
use super::parts::{confirm, field, form};
use crate::desk::Desk;

pub fn make(desk: Desk) -> AnyView {
    let steps = [
        card(t!("make-add-title"), adding::adding(desk)),
        card(t!("make-check-title"), preview(desk)),
        card(t!("make-finish-title"), finishing(desk)),
    ];
    screen(t!("make-title"), all([paragraph("quiet", t!("make-lead")), group("making", all(steps))]))
}

fn preview(desk: Desk) -> AnyView {
    let entries = desk.draft.entries;
    let clear = move || {
        if confirm(&t!("confirm-clear")) {
            entries.set(Vec::new());
            desk.draft.added.set(None);
            focus("list".into());
        }
    };
    let lead = move || match entries.read().len() {
        0 => paragraph("quiet empty", t!("make-check-empty")),
        count => {
            let clear = button("pill danger", span("", t!("make-clear")), clear);
            group("lead", all([paragraph("quiet", t!("make-check-lead", count = count)), clear]))
        }
    };
    let open = item::Open::default();
    let row = move |place, entry| item::row(desk, open, place, entry);
    view! {
        {live(lead)}
        <ol id="items" class="items" tabindex="-1"><ForEnumerate each=move || entries.get() key=|entry| entry.id children=row /></ol>
    }
    .into_any()
}

fn finishing(desk: Desk) -> AnyView {
    let (draft, refusal) = (desk.draft, RwSignal::new(None::<(Assignment, Message)>));
    let accent = Field {
        id: "accent",
        value: Signal::derive(move || name_of(draft.accent.get())),
        set: Rc::new(move |name| draft.accent.set(variant(&name))),
    };
    let strictness = Field {
        id: "strictness",
        value: Signal::derive(move || name_of(draft.strictness.get())),
        set: Rc::new(move |name| draft.strictness.set(variant(&name))),
    };
    let finish = move || {
        if !draft.typed.read().trim().is_empty() && !draft.add_typed() {
            return bring_into_view(".making .problem");
        }
        match draft.finished() {
            Ok(assignment) => {
                draft.replace(Assignment {
                    accent: assignment.accent,
                    strictness: assignment.strictness,
                    ..Default::default()
                });
                desk.publish(assignment);
            }
            Err(problem) => refusal.set(Some((draft.assignment(), problem))),
        }
    };
    // A refusal stands until the draft is changed.
    let standing =
        move || refusal.get().filter(|(refused, _)| *refused == draft.assignment()).map(|(_, why)| problem(&why));
    let fields = [
        field("title", draft.title).text(LONGEST_TITLE),
        accent.accents(),
        strictness.strictnesses(),
        live(move || maybe(standing())),
    ];
    form(all(fields), t!("make-link"), finish)
}
