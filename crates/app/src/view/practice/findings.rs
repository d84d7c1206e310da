//! The score, the outcome in a few words, and notes on the recording.

use leptos::prelude::*;
use saywell_coach::Timed;
use saywell_coach::plot::Timeline;

use crate::app::App;
use crate::player::Part;
use crate::practice::Outcome;
use crate::view::parts::{
    all, announced, button, drawing, group, heading, labelled, live, maybe, nothing, paragraph, picture, problem, span,
};

pub fn findings(app: App) -> AnyView {
    announced(live(move || match app.practice.outcome.get() {
        Some(Ok(outcome)) => summary(app, &outcome),
        Some(Err(message)) => problem(&message),
        None => nothing(),
    }))
}

/// The learner's recording between two times.
pub fn own(outcome: &Outcome, times: (f32, f32)) -> Part {
    Part::Own(outcome.audio.clone(), times, Timed::of_assessment(&outcome.judged.assessment))
}

fn summary(app: App, outcome: &Outcome) -> AnyView {
    let feedback = &outcome.feedback;
    let said = Timeline::new(&outcome.judged.assessment).map(|timeline| timeline.times);
    let replay = move || {
        let parts = untrack(|| app.practice.result()).map(|outcome| own(&outcome, said.unwrap_or((0.0, f32::MAX))));
        app.player.play(parts.into_iter().collect(), 1.0);
    };
    let notes = feedback.notes.iter().map(|note| paragraph("", note.clone()));
    let hint = said.map(|_| paragraph("quiet", t!("tap-hint")));
    let words = group("verdict", all([heading(feedback.headline.clone())].into_iter().chain(notes).chain(hint)));
    let parts = [maybe(feedback.score.map(ring)), words, button("pill replay", labelled("play", "replay"), replay)];
    group(if feedback.flawless { "summary flawless" } else { "summary" }, all(parts))
}

fn ring(score: u8) -> AnyView {
    let circle = r#"<circle cx="20" cy="20" r="17" pathLength="100""#;
    let markup = move || format!(r#"{circle}/>{circle} class="arc" stroke-dasharray="{score} 100"/>"#);
    picture("score", t!("score", score = score), all([drawing("", "0 0 40 40", markup), span("", score.to_string())]))
}
