//! Doing a teacher's assignment, and handing it in.

use std::rc::Rc;

use leptos::prelude::*;
use saywell_classroom::{Assignment, LARGEST_FILE, Submission};
use saywell_coach::Message;
use saywell_page::fields::Field;
use saywell_page::{address, share};
use wasm_bindgen_futures::spawn_local;

use super::parts::{
    all, button, card, group, labelled, link, link_around, list, live, maybe, nothing, paragraph, problem, screen,
    typed,
};
use super::practice::{List, practise_list};
use super::settings;
use crate::app::App;
use crate::blobs;
use crate::homework::{self, Homework};
use crate::route::{self, Route};

pub fn assignment(app: App, code: String) -> AnyView {
    let homework = match Assignment::from_code(&code) {
        Ok(assignment) => Homework::open(app.library, assignment),
        Err(message) => {
            let home = group("actions", link("pill", &Route::Say(String::new()), t!("nav-practice")));
            return screen(t!("assignment"), all([problem(&message), home]));
        }
    };
    let practise = move || {
        let Assignment { title, items, .. } = homework.assignment.get_value();
        let list = List {
            route: Route::Assignment(code.clone()),
            title: Box::new(move || title.clone()),
            start: homework.submission.read().answers.iter().position(Option::is_none).unwrap_or(items.len()),
            texts: items.into_iter().map(|item| item.text).collect(),
            sounds: Vec::new(),
            parent: Route::Say(String::new()),
            beside: None,
            then: None,
            homework: Some(homework),
        };
        practise_list(app, list)
    };
    live(move || maybe(homework.loaded.get().then(|| untrack(&practise))))
}

/// Links to the assignments that the learner has begun.
pub fn begun(app: App) -> AnyView {
    let links = RwSignal::new(Vec::new());
    spawn_local(async move {
        links.try_set(homework::begun(app.library).await);
    });
    let link = |set: &Assignment| link_around("pill", &Route::Assignment(set.code()), typed(set.title.clone()));
    live(move || {
        let links = links.read();
        maybe((!links.is_empty()).then(|| card(t!("assignments-title"), list("actions", links.iter().map(link)))))
    })
}

/// The teacher's note on an item, and the learner's best score.
pub fn about_item(homework: Homework, item: usize) -> AnyView {
    let note = homework.assignment.read_value().items.get(item).map(|item| item.note.clone());
    let best = homework.submission.read().answer(item).map(|best| t!("assignment-best", score = best.score));
    let note = note.filter(|note| !note.is_empty()).map(|note| group("note", typed(note)));
    group("about-item", all([maybe(note), maybe(best.map(|best| paragraph("quiet", best)))]))
}

pub fn hand_in(app: App, homework: Homework) -> AnyView {
    if homework.submission.read_untracked().done() == 0 {
        return card(t!("hand-in-title"), paragraph("", t!("hand-in-nothing")));
    }
    // Read as soon as they are wanted, since a share sheet opens only straight after a tap.
    let (wanted, recordings) = (RwSignal::new(false), RwSignal::new(None));
    let set = Rc::new(move |on: String| {
        wanted.set(on == "true");
        let lines = homework.recording_lines();
        spawn_local(async move {
            recordings.try_set(Some(lines.await));
        });
    });
    let ways = move || match (wanted.get(), &*recordings.read()) {
        (false, _) => ways_to_send(app, homework, None),
        (true, Some(lines)) => ways_to_send(app, homework, Some(lines)),
        (true, None) => nothing(),
    };
    let next = move || {
        app.library.add();
        route::rewrite(&app.route.get_untracked().href());
        app.follow_address();
    };
    let parts = [
        paragraph("", t!("hand-in-lead")),
        settings::name(app),
        Field { id: "recordings", value: Signal::derive(move || wanted.get().to_string()), set }.switch(),
        live(ways),
        paragraph("quiet", t!("hand-in-kept")),
        paragraph("quiet", t!("self-reported")),
        group("actions", button("pill", labelled("learner", "hand-in-next"), next)),
    ];
    card(t!("hand-in-title"), all(parts))
}

fn ways_to_send(app: App, homework: Homework, recordings: Option<&Vec<String>>) -> AnyView {
    let name: String = app.library.learner.read().name.trim().into();
    if name.is_empty() {
        return paragraph("note", t!("hand-in-nameless"));
    }
    let (assignment, submission) = (homework.assignment.read_value(), Submission { name, ..homework.submission.get() });
    let link = |code: String| address::absolute(&format!("teacher.html#{}={code}", Submission::KEY));
    let lines = recordings.map(|lines| lines.concat()).unwrap_or_default();
    let text = format!("{}\n{}\n{lines}", t!("hand-in-file"), link(submission.code(Some(&assignment))));
    if text.len() > LARGEST_FILE {
        return problem(&Message::about("hand-in-too-large", LARGEST_FILE / 1_000_000));
    }
    let file =
        blobs::text_file(&text, &blobs::file_name(&format!("{} - {}", submission.name, assignment.title), ".txt"));
    let buttons = maybe(file.ok().map(|file| share::file(file, recordings.is_some())));
    match recordings {
        Some(lines) => all([paragraph("", t!("hand-in-recordings", count = lines.len())), group("actions", buttons)]),
        None => share::link(link(submission.short_code(&assignment)), buttons),
    }
}
