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
use crate::practice::{Focus, Outcome, WORDS_A_FRAME};
use crate::view::chart::example_of;
use crate::view::parts::{all, badge, bring_into_view, group, live, maybe, problem, span, target};

/// A text of more characters than this is a passage.
const LONG_TEXT: usize = 160;

pub fn stage(app: App) -> AnyView {
    let practice = app.practice;
    let size = move || match practice.text.read().chars().count() {
        0..=12 => "short",
        13..=60 => "medium",
        61..=LONG_TEXT => "long",
        _ => "passage",
    };
    let content = move || match &*practice.preview.read() {
        Ok(words) if words.is_empty() => target("written", practice.text.get()),
        Ok(words) => all(words.chunks(WORDS_A_FRAME).enumerate().map(|(n, part)| words_of(app, n, part, words.len()))),
        Err(message) => problem(message),
    };
    Effect::new(move || {
        if practice.reached.get() > 0 && size() == "passage" {
            bring_into_view(".word:nth-last-child(1 of .reached)");
        }
    });
    // The words run from left to right in any interface.
    view! { <div class="stage" dir="ltr" data-size=size on:keydown=move_focus>{live(content)}</div> }.into_any()
}

/// The `n`th part of a text of `count` words. It is marked in its own frame, with the extra words before each of its own.
fn words_of(app: App, n: usize, part: &[WordPreview], count: usize) -> AnyView {
    let (practice, first, part) = (app.practice, n * WORDS_A_FRAME, part.to_vec());
    let is_marked = Memo::new(move |_| {
        practice.frames_left.get() <= n + 1
            && practice.result().is_some_and(|outcome| !outcome.feedback.words.is_empty())
    });
    live(move || {
        let Some(outcome) = is_marked.get().then(|| untrack(|| practice.result())).flatten() else {
            return all((first..).zip(&part).map(|(w, word)| plain_word(app, w, word.clone(), count > 1)));
        };
        let mut passed = 0;
        all(outcome.judged.assessment.words.iter().enumerate().filter_map(|(w, word)| {
            let (index, in_text) = (passed.min(count - 1), word.verdict != WordVerdict::Inserted);
            passed += usize::from(in_text);
            // The verdicts' words lack their punctuation.
            let written = part.get(index.checked_sub(first)?)?.written.clone();
            Some(judged_word(app, &outcome, w, in_text.then_some((index, written))))
        }))
    })
}

fn word(button: AnyView, sounds: AnyView, remark: Option<String>) -> AnyView {
    all([button, group("sounds", sounds), maybe(remark.map(|remark| span("remark", remark)))])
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

fn plain_word(app: App, w: usize, preview: WordPreview, lights_up: bool) -> AnyView {
    let WordPreview { written, sounds, guessed } = preview;
    let (spoken, phones): (_, Vec<_>) = (written.clone(), sounds.iter().map(|sound| sound.phone.clone()).collect());
    let play = move || {
        app.practice.stop();
        app.player.play(vec![model_word(app, w, &spoken, phones.clone())], 1.0);
    };
    let button = word_button(w == 0, written, None, Box::new(play));
    // A passage must read as text.
    let content = if app.practice.text.read_untracked().chars().nth(LONG_TEXT).is_some() {
        button
    } else {
        word(button, all(sounds.into_iter().map(|sound| plain_sound(app, sound))), guessed.then(|| t!("word-guessed")))
    };
    let reached = move || lights_up && app.practice.reached.get() > w;
    view! { <div class="word" class:reached=reached>{content}</div> }.into_any()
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
    let button = word_button(w == 0, written.unwrap_or(text), Some(label), Box::new(compare));
    view! { <div class="word" data-mark=mark>{word(button, sounds, remark)}</div> }.into_any()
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
