//! The recording as a waveform with its words and sounds marked, under the pitch of the learner and of the model.

use std::sync::Arc;

use leptos::prelude::*;
use saywell_coach::plot::{FRAME, Timeline};
use saywell_coach::{Remark, name_of};

use crate::app::App;
use crate::player::Speaker;
use crate::practice::Outcome;
use crate::view::parts::{all, drawing, group, heading, list, live, marked, maybe, paragraph, span, target};

/// The least width of a second, in em, so that the symbols fit. A long recording scrolls.
const SECOND_WIDTH: f32 = 16.0;
const COLUMNS_A_SECOND: f32 = 120.0;
const MOST_COLUMNS: f32 = 6000.0;

pub fn details(app: App) -> AnyView {
    let card = move || {
        let outcome = app.practice.drawn_result()?;
        let timeline = Timeline::new(&outcome.judged.assessment)?;
        let has_model = app.player.clips.find(&app.practice.text.read()).is_some();
        let keys = ["legend-you", "legend-model"].into_iter().take(1 + usize::from(has_model));
        let remarks = all(outcome.feedback.remarks.iter().map(remark));
        let parts = [
            heading(t!("details-title")),
            remarks,
            chart(app, outcome, timeline),
            list("legend", keys.map(|id| span(id, t!(id)))),
        ];
        Some(group("card padded details", all(parts)))
    };
    live(move || maybe(card()))
}

fn remark(remark: &Remark) -> AnyView {
    let text = remark.text.clone();
    let sentence = if let Some(mark) = remark.mark { marked(mark, text) } else { paragraph("", text) };
    group("tune", all([sentence, syllables(remark)]))
}

/// A word's vowels, with the one to stress drawn large. The remark's text says the same.
pub fn syllables(remark: &Remark) -> AnyView {
    let vowels =
        all(remark.syllables.iter().map(|(ipa, strong)| target(if *strong { "strong" } else { "" }, ipa.clone())));
    view! { <div class="syllables" dir="ltr" aria-hidden="true">{vowels}</div> }.into_any()
}

fn percent(share: f32) -> String {
    format!("{:.2}%", 100.0 * share)
}

fn chart(app: App, outcome: Arc<Outcome>, timeline: Timeline) -> AnyView {
    let segment = |(start, end): (f32, f32), mark: String, label: String| {
        let (left, width) = (timeline.share(start), timeline.share(end) - timeline.share(start));
        let segment = view! { <span data-mark=mark style:left=percent(left) style:width=percent(width)>{label}</span> };
        (end > start).then(|| segment.into_any())
    };
    let words = &outcome.feedback.words;
    let sounds = words.iter().flat_map(|word| &word.sounds);
    let word_row = all(words.iter().filter_map(|word| segment(word.times, String::new(), word.text.clone())));
    let sound_row = sounds
        .filter_map(|sound| segment((sound.result.start, sound.result.end), name_of(sound.mark), sound.ipa.clone()));
    let seconds = timeline.times.1 - timeline.times.0;
    let (sound_row, width) = (all(sound_row), format!("{}em", SECOND_WIDTH * seconds));

    let columns = (seconds * COLUMNS_A_SECOND).min(MOST_COLUMNS) as usize;
    let wave = format!(r#"<path d="{}"/>"#, timeline.waveform(&outcome.audio, columns));
    let model = app.player.clips.find(&app.practice.text.read());
    let pitch = format!(
        r#"<path class="model" d="{}"/><path d="{}"/>"#,
        model.map(|clip| timeline.model_pitch(&clip, &outcome.judged.assessment)).unwrap_or_default(),
        timeline.pitch(&outcome.judged.prosody.pitch)
    );
    let playhead = move || {
        let own = app.player.playing.get().is_some_and(|playing| playing.speaker == Speaker::Learner);
        percent(if own { timeline.share(app.player.time.get()).clamp(0.0, 1.0) } else { -1.0 })
    };
    view! {
        <div class="timeline" dir="ltr" translate="no" role="img" tabindex="0" aria-label=t!("timeline-picture")>
            <div style:min-width=width>
                {group("words", word_row)}
                {drawing("stretched pitch", FRAME, move || pitch.clone())}
                {group("wave", all([group("phones", sound_row), drawing("stretched", FRAME, move || wave.clone())]))}
                <i style:left=playhead></i>
            </div>
        </div>
    }
    .into_any()
}
