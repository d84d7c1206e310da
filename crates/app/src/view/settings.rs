//! The accent and the strictness.

use leptos::prelude::*;
use saywell::{Accent, Strictness};
use serde::Serialize;

use crate::practice::Practice;
use crate::remembered::keep_setting;

pub fn settings(practice: Practice) -> impl IntoView {
    let accents = [(Accent::Any, "Either"), (Accent::American, "American"), (Accent::British, "British")];
    let levels = [(Strictness::Lenient, "Lenient"), (Strictness::Normal, "Normal"), (Strictness::Strict, "Strict")];
    view! {
        <details class="settings">
            <summary>"Settings"</summary>
            {choice(practice, "Accent", "accent", practice.accent, accents)}
            {choice(practice, "Strictness", "strictness", practice.strictness, levels)}
            <p class="quiet">"To set a pronunciation, type it after the word in IPA or ARPAbet: " <code>"read /rɛd/"</code></p>
        </details>
    }
}

fn choice<T>(
    practice: Practice,
    legend: &'static str,
    key: &'static str,
    chosen: RwSignal<T>,
    options: [(T, &'static str); 3],
) -> impl IntoView
where
    T: Copy + PartialEq + Serialize + Send + Sync + 'static,
{
    let option = move |(value, label): (T, &'static str)| {
        let choose = move |_| {
            chosen.set(value);
            keep_setting(key, value);
            practice.read();
        };
        view! { <label><input type="radio" name=key prop:checked=move || chosen.get() == value on:change=choose /> {label}</label> }
    };
    view! { <fieldset><legend>{legend}</legend> {options.map(option)}</fieldset> }
}
