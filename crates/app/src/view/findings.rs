//! The score, and what to work on.

use leptos::prelude::*;
use saywell_coach::{Feedback, SoundFeedback, WordFeedback};

use super::stage::badge;
use crate::practice::Practice;
use crate::remembered::name_of;

pub fn findings(practice: Practice) -> impl IntoView {
    let content = move || match practice.outcome.get() {
        Some(Ok(feedback)) => feedback_view(practice, feedback).into_any(),
        Some(Err(message)) => view! { <p class="problem" role="alert">{message}</p> }.into_any(),
        None => ().into_any(),
    };
    view! { <div class="findings" aria-live="polite">{content}</div> }
}

fn feedback_view(practice: Practice, feedback: Feedback) -> impl IntoView {
    let several = feedback.words.len() > 1;
    let items = feedback.words.iter().flat_map(|word| {
        word.sounds
            .iter()
            .filter(|sound| sound.needs_attention)
            .map(move |sound| finding(sound.clone(), several.then_some(word)))
    });
    let items: Vec<_> = items.collect();
    let said = feedback
        .words
        .first()
        .zip(feedback.words.last())
        .map(|(first, last)| (first.times.0 - 0.15, last.times.1 + 0.15));
    view! {
        <div class="summary" class:flawless=feedback.flawless>
            {feedback.score.map(ring)}
            <div>
                <h2>{feedback.headline}</h2>
                {feedback.notes.into_iter().map(|note| view! { <p>{note}</p> }).collect_view()}
                {said.map(|_| view! { <p class="quiet">"Tap a word or a sound to hear it."</p> })}
            </div>
            <button class="pill" on:click=move |_| practice.play(said.unwrap_or((0.0, f32::MAX)))>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M7 4v16l13-8z" /></svg>
                "Replay"
            </button>
        </div>
        {(!items.is_empty()).then(|| view! { <ul>{items}</ul> })}
    }
}

fn ring(score: u8) -> impl IntoView {
    view! {
        <div class="score" role="img" aria-label=format!("Score: {score} out of 100")>
            <svg viewBox="0 0 40 40" aria-hidden="true">
                <circle cx="20" cy="20" r="17" />
                <circle class="arc" cx="20" cy="20" r="17" pathLength="100" stroke-dasharray=format!("{score} 100") />
            </svg>
            <span>{score}</span>
        </div>
    }
}

fn finding(sound: SoundFeedback, word: Option<&WordFeedback>) -> impl IntoView + use<> {
    let parts = sound.finding.split('*').enumerate().map(|(n, part)| {
        if n % 2 == 1 { view! { <em>{part.to_owned()}</em> }.into_any() } else { part.to_owned().into_any() }
    });
    let place = word.map(|word| format!(" in “{}”", word.text));
    view! {
        <li data-mark=name_of(sound.mark)>
            {badge(sound.mark)}
            <div>
                <p><strong>"/" {sound.ipa} "/" {place} ": "</strong> {parts.collect_view()}</p>
                {sound.tip.map(|tip| view! { <p class="quiet">{tip}</p> })}
            </div>
        </li>
    }
}
