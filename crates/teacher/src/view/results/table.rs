//! The learners by the items. A browser lays out only the rows that are in view: see `content-visibility` in
//! teacher.css.

use std::sync::Arc;

use js_sys::{Array, Date, Intl, JsString, Number, Object};
use leptos::prelude::*;
use saywell_classroom::{Answer, Class, Row};
use saywell_page::blobs;
use saywell_page::locale::with_wording;
use saywell_page::parts::{all, button, card, group, icon, labelled, live, maybe, paragraph, span, target, typed};
use wasm_bindgen::JsValue;

use super::Recordings;
use super::learner::{details, local_time};
use crate::desk::Desk;
use crate::shelf::recordings_by;

/// A row shows so many of its learner's weak sounds.
const MOST_WEAK: usize = 3;

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Key {
    #[default]
    Name,
    Done,
    Mean,
    Item(usize),
}

/// What the rows are sorted by, and whether downwards.
type Order = RwSignal<(Key, bool)>;

pub fn table(desk: Desk, class: Arc<Class>, recordings: Recordings, order: Order) -> AnyView {
    let (by_name, open) = (by_name(&class), RwSignal::new(None));
    let (class, recordings) = (StoredValue::new(class), StoredValue::new(recordings));
    let sorted = move || {
        let ((key, downwards), class, mut rows) = (order.get(), class.read_value(), by_name.clone());
        let value = |row: &Row| match key {
            Key::Name => None,
            Key::Done => Some(row.submission.done()),
            Key::Mean => row.mean.map(usize::from),
            Key::Item(n) => row.submission.answer(n).map(|answer| answer.score.into()),
        };
        rows.sort_by_key(|&n| value(&class.rows[n]));
        if downwards {
            rows.reverse();
        }
        rows
    };
    let draw = move |n: usize| row(desk, &class.read_value(), n, &recordings.read_value(), open);
    let grid = view! {
        <div class="grid" role="region" aria-label=t!("table-title") tabindex="0">
            <table>
                {head(&class.read_value(), order)}
                <tbody><For each=sorted key=|n| *n children=draw /></tbody>
            </table>
        </div>
    };
    let export = button("pill", labelled("save", "table-export"), move || export(desk, &class.read_value()));
    let learner =
        move || maybe(open.get().map(|n| details(desk, &class.read_value(), n, &recordings.read_value(), open)));
    let lead = group("lead", all([paragraph("quiet", t!("table-lead")), export]));
    card(t!("table-title"), all([lead, grid.into_any(), live(learner)]))
}

/// The rows' places, in the alphabetical order of the teacher's language.
fn by_name(class: &Class) -> Vec<usize> {
    let options = Object::new();
    let _ = js_sys::Reflect::set(&options, &"numeric".into(), &true.into());
    let compare = Intl::Collator::new(&Array::new(), &options).compare();
    let names: Vec<JsString> = class.rows.iter().map(|row| row.name.as_str().into()).collect();
    let mut places: Vec<usize> = (0..names.len()).collect();
    places.sort_by(|&a, &b| {
        let order = compare.call2(&JsValue::NULL, &names[a], &names[b]).ok().and_then(|order| order.as_f64());
        (order.unwrap_or(0.0) as i32).cmp(&0)
    });
    places
}

fn number(value: Option<u8>) -> String {
    value.map_or("–".into(), |value| value.to_string())
}

fn head(class: &Class, order: Order) -> AnyView {
    let heading = |class: &'static str, key: Key, content: AnyView| {
        let direction = move || match order.get() {
            (by, _) if by != key => None,
            (_, true) => Some("descending"),
            (_, false) => Some("ascending"),
        };
        let sort = button("", content, move || order.set((key, order.get_untracked() == (key, false))));
        view! { <th scope="col" class=class aria-sort=direction>{sort}</th> }.into_any()
    };
    let items =
        class.columns.iter().enumerate().map(|(n, column)| heading("", Key::Item(n), target("", column.text.clone())));
    let means = class.columns.iter().map(|column| view! { <td>{number(column.mean)}</td> }.into_any());
    view! {
        <thead>
            <tr>
                {heading("learner", Key::Name, span("", t!("column-name")))}
                {heading("", Key::Done, span("", t!("column-done")))}
                {heading("", Key::Mean, span("", t!("column-mean")))}
                <th scope="col" class="weak">{t!("column-weak")}</th>
                {all(items)}
            </tr>
            <tr>
                <th scope="row" class="learner">{t!("table-class")}</th>
                <td></td>
                <td>{number(class.mean())}</td>
                <td class="weak"></td>
                {all(means)}
            </tr>
        </thead>
    }
    .into_any()
}

fn row(desk: Desk, class: &Class, n: usize, recordings: &Recordings, open: RwSignal<Option<usize>>) -> AnyView {
    let Row { submission, name, mean, weak } = &class.rows[n];
    let folder = recordings_by(submission);
    let is_recorded = recordings.range(folder.clone()..).next().is_some_and(|path| path.starts_with(&folder));
    let recorded = is_recorded.then(|| all([icon("listen"), span("unseen", t!("table-recorded"))]));
    let weak: Vec<String> = weak.iter().take(MOST_WEAK).map(|weakness| weakness.brief(desk.sounds)).collect();
    let cells: Vec<_> = (0..class.columns.len()).map(|item| cell(desk, submission.answer(item))).collect();
    view! {
        <tr on:click=move |_| open.set(Some(n))>
            <th scope="row" class="learner"><button>{typed(name.clone())}{maybe(recorded)}</button></th>
            <td dir="ltr">{format!("{}/{}", submission.done(), class.columns.len())}</td>
            <td class="mean">{number(*mean)}</td>
            <td class="weak" dir="ltr">{weak.join(", ").replace(' ', "\u{a0}").replace(",\u{a0}", ", ")}</td>
            {cells}
        </tr>
    }
    .into_any()
}

/// One element and one text, since there may be tens of thousands.
fn cell(desk: Desk, answer: Option<&Answer>) -> impl IntoView + use<> {
    let (class, text) = match answer {
        None => ("untried", "–".into()),
        Some(Answer { score, flawless: true, .. }) => ("right", format!("{score}\n✓")),
        Some(Answer { score, faults, .. }) => {
            let first = faults.first().map(|fault| with_wording(|wording| fault.slip.brief(desk.sounds, wording)));
            let more = if faults.len() > 1 { " …" } else { "" };
            ("missed", format!("{score}\n{}{more}", first.unwrap_or("~".into())))
        }
    };
    view! { <td class=class>{text}</td> }
}

fn export(desk: Desk, class: &Class) {
    let language = window().navigator().language().unwrap_or("en".into());
    let has_decimal_comma = Number::from(1.5).to_locale_string(&language).includes(",", 0);
    let sortable = |seconds| {
        let shifted = f64::from(seconds) * 1000.0 - local_time(seconds).get_timezone_offset() * 60_000.0;
        String::from(Date::new(&shifted.into()).to_iso_string().slice(0, 16)).replace('T', " ")
    };
    let mut class = class.clone();
    class.rows = by_name(&class).into_iter().map(|n| class.rows[n].clone()).collect();
    let file =
        with_wording(|wording| class.csv(if has_decimal_comma { b';' } else { b',' }, desk.sounds, wording, &sortable));
    let name = blobs::file_name(&class.assignment.title, ".csv");
    if blobs::blob(&file, "text/csv").and_then(|blob| blobs::download(&blob, &name)).is_err() {
        desk.notice.set(Some(saywell_coach::Message::about("unexpected", name)));
    }
}
