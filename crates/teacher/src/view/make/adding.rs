//! The three ways to add items, and what came of the latest.

use leptos::prelude::*;
use saywell_classroom::list::{self, LARGEST_LIST, List};
use saywell_classroom::{Found, Item, find, text_of};
use saywell_coach::{Mark, Message};
use saywell_page::locale;
use saywell_page::parts::{
    all, announced, button, group, labelled, live, marked, maybe, nothing, paragraph, picker, problem, typed,
};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::lessons::lessons;
use crate::desk::Desk;
use crate::gather::{self, Source};
use crate::view::parts::{first_few, text_box};

const EXAMPLE: &str = "think\nthree\nI’d like three coffees, please.";

pub fn adding(desk: Desk) -> AnyView {
    let draft = desk.draft;
    let add = move || {
        draft.add_typed();
    };
    let on_files = Box::new(move |files| open_files(desk, files));
    let buttons = [
        button("pill primary", labelled("make", "make-add"), add),
        picker("file pill", ".txt,.csv,.tsv,text/*", true, labelled("open", "make-open"), on_files),
    ];
    let outcome = move || match &*draft.added.read() {
        Some(Ok(list)) => remarks(desk, list),
        Some(Err(message)) => problem(message),
        None => nothing(),
    };
    all([
        text_box("list", t!("make-paste"), EXAMPLE, draft.typed),
        group("actions", all(buttons)),
        paragraph("quiet", t!("make-open-hint")),
        announced(live(outcome)),
        lessons(desk),
    ])
}

/// Adds the items of some files. Learners' results that are dropped here by mistake go where they belong.
pub fn open_files(desk: Desk, files: Vec<File>) {
    spawn_local(async move {
        for file in &files {
            let bytes = gather::start_of(file, LARGEST_LIST + 1).await;
            let is_link = |found: &Found| !matches!(found, Found::Refused(..));
            if bytes.as_ref().is_ok_and(|bytes| find(&text_of(bytes)).iter().any(is_link)) {
                return desk.gather(files.into_iter().map(Source::File).collect());
            }
            if !desk.draft.add(bytes.and_then(|bytes| list::read_file(&file.name(), &bytes, &desk.language.inventory)))
            {
                return;
            }
        }
    });
}

fn remarks(desk: Desk, list: &List) -> AnyView {
    let restore = |text: &String| {
        let item = Item::new(text);
        button("pill small", typed(text.clone()), move || {
            if desk.draft.splice(None, std::slice::from_ref(&item)).is_ok()
                && let Some(Ok(list)) = &mut *desk.draft.added.write()
            {
                list.passed_over.retain(|text| *text != item.text);
            }
        })
    };
    let passed_over = (!list.passed_over.is_empty()).then(|| {
        all([paragraph("quiet", t!("make-passed-over")), group("actions", first_few(&list.passed_over, restore))])
    });
    all([
        marked(Mark::Correct, locale::message(&Message::about("make-added", list.items.len()))),
        first_few(&list.remarks, |remark| group("note", locale::message(remark).into_any())),
        maybe(passed_over),
    ])
}
