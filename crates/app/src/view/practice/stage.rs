//! The text, large, with its sounds beneath it: plain before an attempt, and marked after one.

use std::sync::Arc;

use leptos::prelude::*;
use saywell::WordVerdict;
use saywell_coach::{SoundPreview, WordPreview, name_of};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::findings::own;
use crate::app::App;
use crate::player::Part;
use crate::practice::{Focus, Outcome};
use crate::view::chart::example_of;
use crate::view::parts::{all, badge, group, live, maybe, problem, span, target};

pub fn stage(app: App) -> AnyView {
    let practice = app.practice;
    let size = move || match practice.text.read().chars().count() {
        0..=12 => "short",
        13..=60 => "medium",
        61..=160 => "long",
        _ => "passage",
    };
    let content = move || match (practice.result(), practice.preview.get()) {
        (Some(outcome), preview) if !outcome.feedback.words.is_empty() => {
            // The verdicts' words lack their punctuation.
            let mut written = preview.unwrap_or_default().into_iter().map(|word| word.written).enumerate();
            all(outcome.judged.assessment.words.iter().enumerate().map(|(w, word)| {
                judged_word(app, &outcome, w, (word.verdict != WordVerdict::Inserted).then(|| written.next()).flatten())
            }))
        }
        (_, Ok(words)) if words.is_empty() => target("written", practice.text.get()),
        (_, Ok(words)) => all(words.into_iter().enumerate().map(|(w, word)| plain_word(app, w, word))),
        (_, Err(message)) => problem(&message),
    };
    // The words run from left to right in any interface.
    view! { <div class="stage" dir="ltr" data-size=size on:keydown=move_focus>{live(content)}</div> }.into_any()
}

fn word(mark: String, button: AnyView, sounds: AnyView, remark: Option<String>) -> AnyView {
    let remark = maybe(remark.map(|remark| span("remark", remark)));
    view! { <div class="word" data-mark=mark>{button}{group("sounds", sounds)}{remark}</div> }.into_any()
}

fn word_button(first: bool, text: String, label: Option<String>, on_click: Box<dyn Fn()>) -> AnyView {
    let stop = if first { "0" } else { "-1" };
    view! { <button tabindex=stop aria-label=label on:click=move |_| on_click()>{target("written", text)}</button> }
        .into_any()
}

fn model_word(app: App, index: usize, spoken: &str, phones: Vec<String>) -> Part {
    let spoken = spoken.trim_matches(|c: char| !c.is_alphanumeric()).into();
    Part::Word { text: app.practice.text.get_untracked(), index, spoken, phones }
}

fn plain_word(app: App, w: usize, preview: WordPreview) -> AnyView {
    let WordPreview { written, sounds, guessed } = preview;
    let (spoken, phones): (_, Vec<_>) = (written.clone(), sounds.iter().map(|sound| sound.phone.clone()).collect());
    let play = move || {
        app.practice.stop();
        app.player.play(vec![model_word(app, w, &spoken, phones.clone())], 1.0);
    };
    let sounds = all(sounds.into_iter().map(|sound| plain_sound(app, sound)));
    word(String::new(), word_button(w == 0, written, None, Box::new(play)), sounds, guessed.then(|| t!("word-guessed")))
}

fn plain_sound(app: App, SoundPreview { phone, ipa, stressed }: SoundPreview) -> AnyView {
    let slashed = format!("/{ipa}/");
    let label = if stressed { t!("sound-stressed", sound = slashed) } else { slashed };
    let on_click = move |_| {
        app.practice.stop();
        app.practice.focus.set(Some(Focus::Sound(phone.clone())));
        app.player.play(example_of(app, &phone), 1.0);
    };
    let class = if stressed { "sound stressed" } else { "sound" };
    view! { <button class=class tabindex="-1" aria-label=label on:click=on_click>{target("ipa", ipa)}</button> }
        .into_any()
}

/// `in_text` is its place in the text and how it is written there, unless it is an extra word.
fn judged_word(app: App, outcome: &Arc<Outcome>, w: usize, in_text: Option<(usize, String)>) -> AnyView {
    let (index, written) = in_text.unzip();
    let feedback = &outcome.feedback.words[w];
    let (text, remark) = (feedback.text.clone(), feedback.remark.clone());
    let label = match feedback.score {
        Some(score) => t!("word-score", word = &text, score = score),
        None => t!("word-remark", word = &text, remark = remark.clone().unwrap_or_default()),
    };
    let sounds = all((0..feedback.sounds.len()).map(|s| judged_sound(app, outcome, w, s)));
    let (mark, outcome) = (name_of(feedback.mark), outcome.clone());
    let compare = move || {
        let words = &outcome.judged.assessment.words;
        let phones = words[w].phones.iter().filter_map(|phone| phone.expected.clone()).collect();
        let yours = (words[w].verdict != WordVerdict::Omitted).then(|| own(&outcome, (words[w].start, words[w].end)));
        let model = index.map(|index| model_word(app, index, &words[w].text, phones));
        if let Some((w, s)) = outcome.feedback.faults().find(|fault| fault.0 == w)
            && !matches!(app.practice.focus.get_untracked(), Some(Focus::Fault(shown, _)) if shown == w)
        {
            app.practice.focus.set(Some(Focus::Fault(w, s)));
        }
        app.player.play(yours.into_iter().chain(model).collect(), 1.0);
    };
    word(mark, word_button(w == 0, written.unwrap_or(text), Some(label), Box::new(compare)), sounds, remark)
}

fn judged_sound(app: App, outcome: &Arc<Outcome>, w: usize, s: usize) -> AnyView {
    let (sound, outcome) = (outcome.feedback.words[w].sounds[s].clone(), outcome.clone());
    let (result, finding) = (sound.result, format!("/{}/: {}", sound.ipa, sound.finding.replace('*', "")));
    let focus =
        if sound.needs_attention { Some(Focus::Fault(w, s)) } else { result.expected.clone().map(Focus::Sound) };
    let on_click = move |_| {
        app.practice.focus.set(focus.clone());
        app.player.play(vec![own(&outcome, (result.start, result.end))], 1.0);
    };
    view! {
        <button
            class="sound"
            class:focused=move || *app.practice.focus.read() == Some(Focus::Fault(w, s))
            tabindex="-1"
            data-mark=name_of(sound.mark)
            data-verdict=name_of(result.verdict)
            data-expected=result.expected.unwrap_or_default()
            data-heard=result.heard.unwrap_or_default()
            aria-label=finding
            on:click=on_click
        >
            <span class="ipa" translate="no">{sound.ipa}{badge(sound.mark)}</span>
            <span class="caption" dir="auto">{sound.caption}</span>
        </button>
    }
    .into_any()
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
