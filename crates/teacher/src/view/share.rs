//! An assignment's link, its QR code, and the sheet to print.

use leptos::prelude::*;
use saywell_classroom::{Assignment, Item, words};
use saywell_coach::Mark;
use saywell_lessons::shown;
use saywell_page::parts::{
    all, button, card, drawing, group, labelled, live, marked, maybe, paragraph, picture, screen, target, typed,
};
use saywell_page::{address, share};

use super::parts::{confirm, dialog, link};
use crate::desk::Desk;
use crate::qr::Qr;
use crate::route::Route;

/// In characters. Some chat apps take no longer message.
const LONG_LINK: usize = 2000;
/// The sheet gives the sounds of an item of up to so many words.
const FEW_WORDS: usize = 4;

pub fn share(desk: Desk, id: u32) -> AnyView {
    let Some(assignment) = desk.shelf.find(id) else {
        return screen(
            t!("not-found"),
            group("actions", link("pill", Route::Assignments, "assignments", "nav-assignments")),
        );
    };
    let (start, code) = (address::absolute(&format!("./#{}=", Assignment::KEY)), assignment.code());
    let (qr, address) = (Qr::new(&start, &code), start + &code);
    let is_local =
        window().location().hostname().is_ok_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&&*host));
    let cautions = [
        is_local.then(|| t!("share-local")),
        (address.len() > LONG_LINK).then(|| t!("share-long", count = address.len())),
        qr.as_ref().map_or(Some(t!("qr-none")), |qr| qr.is_dense().then(|| t!("qr-dense"))),
    ];
    let markup = qr.map(|qr| qr.markup());
    let trial = view! { <a class="pill" href=address.clone() target="_blank">{labelled("practice", "share-try")}</a> };
    let sending = [
        paragraph("", t!("share-lead")),
        share::link(address.clone(), trial.into_any()),
        all(cautions.into_iter().flatten().map(|caution| marked(Mark::Accented, caution))),
        actions(desk, &assignment, markup.clone()),
    ];
    let parts = [card(t!("share-title"), all(sending)), sheet(desk, &assignment, markup)];
    screen(assignment.title, group("sharing", all(parts)))
}

fn code_picture(markup: String) -> AnyView {
    picture("qr", t!("qr-picture"), drawing("", "0 0 1 1", move || markup.clone()))
}

fn actions(desk: Desk, assignment: &Assignment, markup: Option<String>) -> AnyView {
    let (is_large, title, copy) = (RwSignal::new(false), assignment.title.clone(), assignment.clone());
    let edit = move || {
        if desk.draft.entries.read_untracked().is_empty() || confirm(&t!("confirm-clear")) {
            desk.draft.replace(copy.clone());
            Route::Make.go();
        }
    };
    let enlarge =
        markup.as_ref().map(|_| button("pill", labelled("enlarge", "share-project"), move || is_large.set(true)));
    let large = move || {
        let markup = markup.clone().filter(|_| is_large.get());
        maybe(
            markup.map(|markup| dialog("projected", title.clone(), code_picture(markup), move || is_large.set(false))),
        )
    };
    let buttons = [
        maybe(enlarge),
        button("pill", labelled("print", "share-print"), || drop(window().print())),
        button("pill", labelled("edit", "share-edit"), edit),
        link("pill", Route::Results(Some(assignment.id())), "results", "share-results"),
    ];
    all([group("actions more", all(buttons)), live(large)])
}

fn sheet(desk: Desk, assignment: &Assignment, markup: Option<String>) -> AnyView {
    let line = |item: &Item| {
        let text = shown(&item.text);
        let is_short = text.split(' ').count() <= FEW_WORDS || text != item.text;
        let words = is_short.then(|| words(&item.text, assignment.accent, desk.language).ok()).flatten();
        let sounds = words.map(|words| {
            let usual: Vec<&str> = words.iter().map(|word| &word.ways[0].ipa[..]).collect();
            target("quiet spoken", format!("/{}/", usual.join(" ")))
        });
        let note = (!item.note.is_empty()).then(|| group("quiet", typed(item.note.clone())));
        view! { <li>{target("text", text)} " " {maybe(sounds)} {maybe(note)}</li> }.into_any()
    };
    let steps = t!("sheet-steps");
    // Without a code, the first step is to open the link that the teacher sent.
    let steps = steps.lines().skip(markup.is_none().into()).map(|step| view! { <li>{step.to_owned()}</li> }.into_any());
    view! {
        <section class="card padded sheet">
            <div class="sheet-top">
                <div><h2>{typed(assignment.title.clone())}</h2> <ol>{all(steps)}</ol></div>
                {maybe(markup.map(code_picture))}
            </div>
            <ol class="sheet-items" dir="ltr">{all(assignment.items.iter().map(line))}</ol>
        </section>
    }
    .into_any()
}
