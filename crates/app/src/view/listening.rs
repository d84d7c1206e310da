//! The listening drill of a lesson of minimal pairs.

use leptos::prelude::*;
use saywell_coach::{Mark, Round, listening_rounds, starred};
use saywell_lessons::Lesson;

use super::lessons::title_of;
use super::parts::{
    all, announced, badge, button, card, focus, group, heading, labelled, link, link_around, live, marked, maybe,
    paragraph, target, title,
};
use crate::app::App;
use crate::player::Part;
use crate::route::Route;

#[derive(Clone, Copy)]
struct Drill {
    app: App,
    rounds: StoredValue<Vec<Round>>,
    position: RwSignal<usize>,
    /// For each round so far, whether it was answered right.
    answers: RwSignal<Vec<bool>>,
}

/// Nothing for a lesson that has no pairs.
pub fn drill(app: App, lesson: &'static Lesson) -> Option<AnyView> {
    let rounds = Some(listening_rounds(&lesson.pairs, js_sys::Math::random)).filter(|rounds| !rounds.is_empty())?;
    let (count, spoken) = (rounds.len(), Route::Lesson(lesson.id.clone()));
    let drill =
        Drill { app, rounds: StoredValue::new(rounds), position: RwSignal::new(0), answers: RwSignal::default() };
    let back = link_around("round back", &spoken, labelled("previous", "list-back"));
    let name = live(move || title("", t!("drill-title", lesson = title_of(app, lesson))));
    let body = move || match drill.position.get() {
        position if position < count => untrack(|| drill.round(position)),
        _ => {
            let right = drill.answers.read_untracked().iter().filter(|right| **right).count();
            let onward = group("actions", link("pill primary", &spoken, t!("drill-say")));
            card(t!("drill-finished", right = right, count = count), onward)
        }
    };
    Some(group("screen narrow", all([group("title-bar", all([back, name])), live(body)])))
}

impl Drill {
    fn play(self, position: usize, which: Option<usize>) {
        if let Some(round) = self.rounds.read_value().get(position) {
            let text = round.pair[which.unwrap_or(round.played)].clone();
            self.app.player.play(vec![Part::Text { spoken: text.clone(), text }], 1.0);
        }
    }

    fn round(self, position: usize) -> AnyView {
        let (Round { pair, played }, count) = self.rounds.with_value(|rounds| (rounds[position].clone(), rounds.len()));
        let choose = move |which: usize| {
            if self.answers.read_untracked().len() > position {
                self.play(position, Some(which));
            } else {
                self.answers.write().push(which == played);
            }
        };
        let next = move || {
            self.position.set(position + 1);
            self.play(position + 1, None);
            focus(if position + 1 < count { "drill" } else { "main" }.into());
        };
        let (answer, word) = (move || self.answers.read().get(position).copied(), starred(&pair[played]));
        let verdict = move |right| match right {
            true => marked(Mark::Correct, t!("drill-right", word = &word)),
            false => marked(Mark::Substituted, t!("drill-wrong", word = &word)),
        };
        let choice = |which: usize| {
            let tick = live(move || maybe(answer().filter(|_| which == played).map(|_| badge(Mark::Correct))));
            button("choice", all([target("", pair[which].clone()), tick]), move || choose(which))
        };
        let parts = [
            paragraph("quiet", t!("list-position", position = position + 1, count = count)),
            heading(t!("drill-question")),
            button("pill primary", labelled("listen", "drill-play"), move || self.play(position, None)),
            group("choices", all([0, 1].map(choice))),
            announced(live(move || maybe(answer().map(&verdict)))),
            live(move || maybe(answer().map(|_| button("pill", labelled("next", "list-next"), next)))),
        ];
        view! { <div class="card padded drill" id="drill" tabindex="-1">{all(parts)}</div> }.into_any()
    }
}
