//! The results of one assignment.

mod adding;
mod learner;
mod summary;
mod table;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use saywell_classroom::{Class, Submission};
use saywell_page::fields::Field;
use saywell_page::parts::{all, card, group, live, maybe, nothing, paragraph, title};
use wasm_bindgen_futures::spawn_local;

use super::assignments::title_of;
use crate::desk::Desk;
use crate::route::Route;
use crate::shelf::recordings_of;

/// The paths of a class's recordings.
type Recordings = Arc<BTreeSet<String>>;

pub fn results(desk: Desk, id: Option<u32>) -> AnyView {
    let heading = live(move || title("", id.map_or_else(|| t!("nav-results"), |id| title_of(desk, id))));
    let parts = [
        group("title-bar", all([heading, live(move || choice(desk, id))])),
        card(t!("gather-title"), adding::adding(desk, id)),
        id.map_or_else(|| paragraph("quiet empty", t!("class-empty")), |id| class(desk, id)),
        paragraph("quiet", t!("self-reported")),
    ];
    group("screen", all(parts))
}

fn choice(desk: Desk, id: Option<u32>) -> AnyView {
    let ids = desk.shelf.ids();
    let choice = |id: &u32| (id.to_string(), format!("{} ({})", title_of(desk, *id), desk.shelf.count(*id)));
    let set = Rc::new(|id: String| Route::Results(id.parse().ok()).go());
    let field = Field { id: "assignment", value: Signal::stored(id.unwrap_or_default().to_string()), set };
    maybe((id.is_some() && ids.len() > 1).then(|| field.menu(ids.iter().map(choice).collect())))
}

fn class(desk: Desk, id: u32) -> AnyView {
    let read = RwSignal::new(None::<(Vec<Submission>, Recordings)>);
    Effect::new(move || {
        desk.shelf.counts.track();
        spawn_local(async move {
            let recordings = desk.shelf.store.read_any(&recordings_of(id), false).await.into_keys().collect();
            let found = Some((desk.shelf.submissions(id).await, Arc::new(recordings)));
            // Another tab's change to anything else must not take the table from under the teacher.
            if read.try_with_untracked(|shown| *shown != found) == Some(true) {
                read.set(found);
            }
        });
    });
    let (assignment, order) = (Memo::new(move |_| desk.shelf.find(id)), RwSignal::default());
    live(move || match (assignment.get(), read.get()) {
        (_, None) => nothing(),
        (_, Some((submissions, _))) if submissions.is_empty() => paragraph("quiet empty", t!("class-empty")),
        (None, Some((submissions, _))) => paragraph("note", t!("class-unknown-lead", count = submissions.len())),
        (Some(assignment), Some((submissions, recordings))) => untrack(|| {
            let class = Arc::new(Class::new(assignment, submissions, desk.language));
            all([summary::summary(desk, &class), table::table(desk, class, recordings, order)])
        }),
    })
}
