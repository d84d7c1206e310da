//! Where results are pasted, and what became of them.

use leptos::prelude::*;
use saywell_classroom::Standing;
use saywell_coach::Mark;
use saywell_page::locale::{self, with_wording};
use saywell_page::parts::{all, announced, badge, button, group, labelled, live, maybe, paragraph, picker, typed};

use crate::desk::Desk;
use crate::gather::{Arrival, Refusal, Report, Source};
use crate::route::Route;
use crate::view::assignments::title_of;
use crate::view::parts::{first_few, link, text_box};

/// A line of the report names so many learners.
const MOST_NAMES: usize = 6;

pub fn adding(desk: Desk, open: Option<u32>) -> AnyView {
    let pasted = RwSignal::new(String::new());
    let add = move || {
        desk.gather(vec![Source::Text(pasted.get_untracked())]);
        pasted.set(String::new());
    };
    let on_files = Box::new(move |files: Vec<_>| desk.gather(files.into_iter().map(Source::File).collect()));
    let buttons = [
        button("pill primary", labelled("make", "gather-add"), add),
        picker("file pill", "", true, labelled("open", "gather-open"), on_files),
    ];
    let outcome = move || match desk.inbox.busy.get() {
        true => paragraph("quiet", t!("gather-busy")),
        false => maybe(desk.inbox.report.read().as_ref().map(|report| untrack(|| told(desk, report, open)))),
    };
    let entry = [text_box("pasted", t!("gather-paste"), "", pasted), group("actions", all(buttons))];
    all([group("gathering", all(entry)), announced(live(outcome))])
}

/// A sentence that may hold names, which must stay as they are.
fn line(mark: Mark, text: String, further: Option<AnyView>) -> AnyView {
    group("marked", all([badge(mark), view! { <p>{text}</p> }.into_any(), maybe(further)]))
}

fn names(arrivals: &[&Arrival]) -> String {
    let names = arrivals.iter().take(MOST_NAMES).map(|arrival| format!("\u{2068}{}\u{2069}", arrival.name));
    let names = names.chain((arrivals.len() > MOST_NAMES).then(|| "…".into()));
    with_wording(|wording| names.reduce(|first, second| wording.two_items(first, second))).unwrap_or_default()
}

fn told(desk: Desk, report: &Report, open: Option<u32>) -> AnyView {
    let kinds = [
        (Standing::New, Mark::Correct, "gather-new"),
        (Standing::Newer, Mark::Correct, "gather-newer"),
        (Standing::Same, Mark::Accented, "gather-same"),
        (Standing::Older, Mark::Accented, "gather-older"),
    ];
    let among = |id, standing: Option<Standing>| {
        let is_among =
            |arrival: &&Arrival| Some(arrival.assignment) == id && standing.is_none_or(|is| is == arrival.standing);
        Some(report.arrivals.iter().filter(is_among).collect::<Vec<_>>()).filter(|found| !found.is_empty())
    };
    let own = kinds.into_iter().filter_map(|(standing, mark, id)| {
        among(open, Some(standing)).map(|found| line(mark, t!(id, count = found.len(), names = names(&found)), None))
    });
    let others = desk.shelf.ids().into_iter().filter(|id| Some(*id) != open).filter_map(|id| {
        let found = among(Some(id), None)?;
        let text = t!("gather-other", title = title_of(desk, id), count = found.len(), names = names(&found));
        Some(line(Mark::Accented, text, Some(link("pill small", Route::Results(Some(id)), "results", "share-results"))))
    });
    let recordings =
        (report.recordings > 0).then(|| line(Mark::Correct, t!("gather-recordings", count = report.recordings), None));
    let assignments = first_few(&report.assignments, |id| {
        line(Mark::Accented, t!("gather-assignment", title = title_of(desk, *id)), None)
    });
    all(own.chain(recordings).chain(others).chain([assignments, first_few(&report.refusals, refusal)]))
}

fn refusal(Refusal { file, line, problem }: &Refusal) -> AnyView {
    let place = file.clone().into_iter().chain(line.map(|line| t!("gather-line", line = line)));
    let place = with_wording(|wording| place.reduce(|file, line| wording.two_items(file, line)));
    let place = place.map(|place| view! { <b>{typed(place)}": "</b> }.into_any());
    view! { <p class="problem">{maybe(place)}{locale::message(problem)}</p> }.into_any()
}
