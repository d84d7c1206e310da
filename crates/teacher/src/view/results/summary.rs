//! The class in a few figures, its commonest confusions, and the follow-up.

use leptos::prelude::*;
use saywell_classroom::{Class, Confusion};
use saywell_page::names::{as_in, symbol};
use saywell_page::parts::{all, button, card, group, labelled, list, maybe, paragraph, span, target};

use crate::desk::Desk;

const MOST_CONFUSIONS: usize = 6;
const MOST_WORDS: usize = 5;

pub fn summary(desk: Desk, class: &Class) -> AnyView {
    let finished = class.rows.iter().filter(|row| row.submission.done() >= class.columns.len()).count();
    let figures = [
        ("stat-learners", class.rows.len().to_string()),
        ("stat-finished", finished.to_string()),
        ("stat-mean", class.mean().map_or("–".into(), |mean| mean.to_string())),
    ];
    let confusions = match &class.confusions[..] {
        [] => paragraph("quiet", t!("confusions-none")),
        all => list("confusions", all.iter().take(MOST_CONFUSIONS).map(|one| confusion(desk, one, class.rows.len()))),
    };
    let follow_up = class.follow_up(&t!("follow-up-title", title = &class.assignment.title), desk.course).map(|next| {
        let make = button("pill primary", labelled("make", "follow-up"), move || desk.publish(next.clone()));
        group("actions", all([make, paragraph("quiet", t!("follow-up-hint"))]))
    });
    all([
        list("figures", figures.map(|(id, value)| all([target("figure", value), span("quiet", t!(id))]))),
        card(t!("confusions-title"), all([confusions, maybe(follow_up)])),
    ])
}

fn confusion(desk: Desk, confusion: &Confusion, total: usize) -> AnyView {
    let id = match (&confusion.expected, &confusion.heard) {
        (Some(_), Some(_)) => "confusion-substituted",
        (Some(_), None) => "confusion-deleted",
        (None, _) => "confusion-inserted",
    };
    let [expected, heard] =
        [&confusion.expected, &confusion.heard].map(|phone| symbol(desk.sounds, phone.as_deref().unwrap_or_default()));
    // Not every teacher reads IPA.
    let sounds = [&confusion.expected, &confusion.heard].map(|phone| desk.sounds.get(phone.as_ref()?));
    let share = t!("confusion-learners", count = confusion.learners, total = total);
    let bar = view! { <progress aria-hidden="true" max=total.to_string() value=confusion.learners.to_string() /> };
    all([
        group("lead", all([span("name", t!(id, expected = expected, heard = heard)), span("quiet", share)])),
        bar.into_any(),
        target("sample", confusion.words[..confusion.words.len().min(MOST_WORDS)].join(", ")),
        group("key", all(sounds.into_iter().flatten().map(|sound| paragraph("", as_in(sound))))),
    ])
}
