//! Practice of a list of items, one after another.

use leptos::prelude::*;
use saywell_coach::Mark;
use saywell_lessons::shown;

use super::exercise;
use crate::app::App;
use crate::homework::Homework;
use crate::route::{self, Route};
use crate::view::assignment::{about_item, hand_in};
use crate::view::parts::{
    all, badge, button, card, focus, group, labelled, link, link_around, list, live, maybe, nothing, span, target,
    title,
};

/// A lesson, a day's review, or any other list.
pub struct List {
    /// Its own address, to which the item's number is added so that a reload keeps the place.
    pub route: Route,
    pub title: Box<dyn Fn() -> String + Send>,
    pub texts: Vec<String>,
    /// The phones that it teaches.
    pub sounds: Vec<String>,
    /// The item to begin at, unless the address names one.
    pub start: usize,
    /// Where its back button leads.
    pub parent: Route,
    /// Offered beside the title.
    pub beside: Option<AnyView>,
    /// Offered at the end, with its label.
    pub then: Option<(Route, String)>,
    /// Where the list is an assignment, which keeps its scores and is handed in at the end.
    pub homework: Option<Homework>,
}

/// An item's latest score, or in an assignment its best, and whether it was flawless.
type Score = Option<(u8, bool)>;

#[derive(Clone, Copy)]
struct Run {
    app: App,
    route: StoredValue<Route>,
    texts: StoredValue<Vec<String>>,
    /// One past the last item at the end.
    position: RwSignal<usize>,
    scores: RwSignal<Vec<Score>>,
    homework: Option<Homework>,
}

pub fn practise_list(app: App, practised: List) -> AnyView {
    let List { route, title: name, texts, sounds, start, parent, beside, then, homework } = practised;
    let (count, scores) = (texts.len(), RwSignal::new(vec![None; texts.len()]));
    let (route, texts) = (StoredValue::new(route), StoredValue::new(texts));
    let run = Run { app, route, texts, position: RwSignal::new(0), scores, homework };
    let last = count + usize::from(homework.is_some());
    run.go_to(route::item().filter(|item| (1..=last).contains(item)).map_or(start, |item| item - 1));
    Effect::new(move || {
        let (Some(outcome), position) = (app.practice.result(), run.position.get_untracked()) else { return };
        match (homework, outcome.feedback.score, scores.write().get_mut(position)) {
            (Some(homework), ..) => homework.record(position, &outcome),
            (None, Some(score), Some(latest)) => *latest = Some((score, outcome.feedback.flawless)),
            _ => {}
        }
    });
    let ended = Memo::new(move |_| run.position.get() >= count);
    let body = move || {
        if ended.get() {
            untrack(|| run.ending(then.clone()))
        } else {
            untrack(|| exercise(app, run.arrows(), sounds.clone()))
        }
    };
    let to_the_end = move || button("pill", labelled("share", "hand-in"), move || run.go_to(count));
    let bar = [
        link_around("round back", &parent, labelled("previous", "list-back")),
        live(move || title("", name())),
        maybe(beside),
        live(move || maybe((homework.is_some() && !ended.get()).then(to_the_end))),
    ];
    let about =
        move || maybe(homework.filter(|_| !ended.get()).map(|homework| about_item(homework, run.position.get())));
    group("screen", all([group("title-bar", all(bar)), run.steps(), live(about), live(body)]))
}

impl Run {
    fn count(self) -> usize {
        self.texts.read_value().len()
    }

    fn score(self, item: usize) -> Score {
        match self.homework {
            Some(homework) => homework.submission.read().answer(item).map(|best| (best.score, best.flawless)),
            None => self.scores.read()[item],
        }
    }

    fn go_to(self, position: usize) {
        route::rewrite(&format!("{}&item={}", self.route.read_value().href(), position + 1));
        self.position.set(position);
        self.app.practice.open(self.texts.read_value().get(position).cloned().unwrap_or_default());
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if position >= self.count() {
            focus("main".into());
        }
    }

    fn steps(self) -> AnyView {
        let count = self.count();
        let step = move |n: usize| {
            let state = move || match self.score(n) {
                _ if self.position.get() == n => "current",
                Some((_, true)) => "right",
                Some((_, false)) => "tried",
                None => "",
            };
            view! { <span data-step=state></span> }.into_any()
        };
        let place = move || {
            let position = self.position.get().min(count - 1);
            all([
                span("", t!("list-position", position = position + 1, count = count)),
                target("unseen", shown(&self.texts.read_value()[position])),
            ])
        };
        let place = view! { <p class="quiet" role="status">{live(place)}</p> }.into_any();
        maybe((count > 1).then(|| group("steps", all([group("bars", all((0..count).map(step))), place]))))
    }

    fn arrows(self) -> [AnyView; 2] {
        let move_by = move |step: isize| self.go_to(self.position.get_untracked().saturating_add_signed(step));
        let is_last = move || self.position.get() + 1 == self.count();
        let next =
            live(move || if is_last() { labelled("finish", "list-finish") } else { labelled("next", "list-next") });
        let previous = button("round", labelled("previous", "list-previous"), move || move_by(-1));
        [if self.count() > 1 { previous } else { nothing() }, button("round onward", next, move || move_by(1))]
    }

    fn ending(self, then: Option<(Route, String)>) -> AnyView {
        let scores: Vec<Score> = (0..self.count()).map(|n| self.score(n)).collect();
        let item = |(n, (text, score)): (usize, (String, &Score))| {
            let mark =
                score.map_or(Mark::Unjudged, |(_, flawless)| if flawless { Mark::Correct } else { Mark::Substituted });
            let score = score.map_or_else(|| t!("list-skipped"), |(score, _)| score.to_string());
            let again = move || {
                self.go_to(n);
                focus("record".into());
            };
            button("result", all([badge(mark), target("text", shown(&text)), span("quiet", score)]), again)
        };
        let items = list("results", self.texts.get_value().into_iter().zip(&scores).enumerate().map(item));
        let onward = maybe(then.map(|(route, label)| link("pill primary", &route, label)));
        let actions = group("actions", all([onward, link("pill", &Route::Progress, t!("nav-progress"))]));
        let said = t!("list-finished", done = scores.iter().flatten().count(), count = scores.len());
        match self.homework {
            Some(homework) => group("cards handing-in", all([hand_in(self.app, homework), card(said, items)])),
            None => card(said, all([items, actions])),
        }
    }
}
