//! Picking items from the course.

use leptos::prelude::*;
use saywell_classroom::Item;
use saywell_classroom::list::List;
use saywell_coach::name_of;
use saywell_lessons::{Lesson, shown};
use saywell_page::names::lesson_title;
use saywell_page::parts::{all, button, group, labelled, live, maybe, target};

use crate::desk::Desk;
use crate::view::parts::field;

pub fn lessons(desk: Desk) -> AnyView {
    let lessons = desk.course.ordered(None);
    let chosen = RwSignal::new(lessons.first().map(|lesson| lesson.id.clone()).unwrap_or_default());
    let choice = |lesson: &&Lesson| {
        let kind = t!(&format!("kind-{}", name_of(lesson.kind())));
        let sample = lesson.texts().next().map(shown).unwrap_or_default();
        let sample: String = sample.split(' ').take(3).collect::<Vec<_>>().join(" ");
        (lesson.id.clone(), format!("{} · {kind} · {sample}…", lesson_title(desk.sounds, lesson)))
    };
    view! {
        <details>
            <summary>{labelled("lessons", "make-lessons")}</summary>
            {field("lesson", chosen).menu(lessons.iter().map(choice).collect())}
            {live(move || maybe(desk.course.lesson(&chosen.read()).map(|lesson| offers(desk, lesson))))}
        </details>
    }
    .into_any()
}

fn offers(desk: Desk, lesson: &'static Lesson) -> AnyView {
    let draft = desk.draft;
    let entry_of = move |text: &str| {
        draft.entries.read().iter().find(|entry| entry.item.read().text == text).map(|entry| entry.id)
    };
    let add = move |texts: Vec<&str>| {
        draft.add(Ok(List { items: texts.into_iter().map(Item::new).collect(), ..List::default() }));
    };
    let offer = |text: &'static str| {
        let toggle = move |_| match entry_of(text) {
            Some(id) => drop(draft.splice(Some(id), &[])),
            None => add(vec![text]),
        };
        let is_added = move || entry_of(text).is_some().to_string();
        view! { <button class="pill small" aria-pressed=is_added on:click=toggle>{target("", shown(text))}</button> }
            .into_any()
    };
    let add_all = move || add(lesson.texts().filter(|text| entry_of(text).is_none()).collect());
    all([
        group("actions", all(lesson.texts().map(offer))),
        group("actions", button("pill", labelled("make", "make-lesson-all"), add_all)),
    ])
}
