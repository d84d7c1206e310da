//! The text, large, with its sounds beneath it: plain before an attempt, and marked after one.

use leptos::prelude::*;
use saywell_coach::{Mark, SoundFeedback, WordFeedback, WordPreview};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::practice::Practice;
use crate::remembered::name_of;

const SUGGESTIONS: [&str; 5] = ["think", "very", "world", "ship or sheep", "I'd like three coffees, please."];

pub fn stage(practice: Practice) -> impl IntoView {
    let size = move || match practice.text.read().chars().count() {
        0..=12 => "short",
        13..=60 => "medium",
        _ => "long",
    };
    let content = move || match (practice.outcome.get(), practice.preview.get()) {
        (Some(Ok(feedback)), _) if !feedback.words.is_empty() => feedback
            .words
            .into_iter()
            .enumerate()
            .map(|(n, word)| judged_word(practice, word, n == 0))
            .collect_view()
            .into_any(),
        _ if practice.text.read().trim().is_empty() => suggestions(practice).into_any(),
        (_, Ok(words)) if words.is_empty() => view! { <p class="written">{practice.text.get()}</p> }.into_any(),
        (_, Ok(words)) => words.into_iter().map(plain_word).collect_view().into_any(),
        (_, Err(message)) => view! { <p class="problem" role="alert">{message}</p> }.into_any(),
    };
    view! { <div class="stage" data-size=size on:keydown=move_focus>{content}</div> }
}

fn suggestions(practice: Practice) -> impl IntoView {
    let button = |text: &'static str| view! { <button class="pill" on:click=move |_| practice.set_text(text.into())>{text}</button> };
    view! {
        <div class="welcome">
            <p>"Say it aloud, and see which sounds to mend. Try one of these:"</p>
            <div>{SUGGESTIONS.map(button)}</div>
        </div>
    }
}

fn plain_word(word: WordPreview) -> impl IntoView {
    let sound =
        |(ipa, stressed)| view! { <span class="sound" class:stressed=stressed><span class="ipa">{ipa}</span></span> };
    view! {
        <div class="word">
            <span class="written">{word.written}</span>
            <div class="sounds">{word.sounds.into_iter().map(sound).collect_view()}</div>
            {word.remark.map(|remark| view! { <span class="remark">{remark}</span> })}
        </div>
    }
}

fn judged_word(practice: Practice, word: WordFeedback, first: bool) -> impl IntoView {
    let outcome =
        word.score.map_or_else(|| word.remark.clone().unwrap_or_default(), |score| format!("{score} out of 100"));
    let label = format!("{}: {outcome}. Play", word.text);
    view! {
        <div class="word" data-mark=name_of(word.mark)>
            <button class="written" tabindex=if first { 0 } else { -1 } aria-label=label on:click=move |_| practice.play(word.times)>
                {word.text}
            </button>
            <div class="sounds">{word.sounds.into_iter().map(|sound| judged_sound(practice, sound)).collect_view()}</div>
            {word.remark.map(|remark| view! { <span class="remark">{remark}</span> })}
        </div>
    }
}

fn judged_sound(practice: Practice, sound: SoundFeedback) -> impl IntoView {
    let (result, finding) = (sound.result, format!("/{}/: {}", sound.ipa, sound.finding.replace('*', "")));
    view! {
        <button
            class="sound"
            tabindex="-1"
            data-mark=name_of(sound.mark)
            data-verdict=name_of(result.verdict)
            data-expected=result.expected.unwrap_or_default()
            data-heard=result.heard.unwrap_or_default()
            title=finding.clone()
            aria-label=finding
            on:click=move |_| practice.play((result.start, result.end))
        >
            <span class="ipa">{sound.ipa}{badge(sound.mark)}</span>
            <span class="caption">{sound.caption}</span>
        </button>
    }
}

pub fn badge(mark: Mark) -> impl IntoView {
    view! { <span class="badge" aria-hidden="true">{mark.glyph()}</span> }
}

/// The stage is one tab stop, and the arrow keys move within it.
fn move_focus(event: KeyboardEvent) {
    let step = match event.key().as_str() {
        "ArrowRight" => 1,
        "ArrowLeft" => -1,
        _ => return,
    };
    let Ok(buttons) = document().query_selector_all(".stage button") else { return };
    let focused = (0..buttons.length()).find(|&n| buttons.get(n).map(Into::into) == event.target());
    if let Some(next) = focused.and_then(|n| buttons.get(n.checked_add_signed(step)?)) {
        let _ = next.unchecked_into::<HtmlElement>().focus();
    }
}
