//! The chart of all the sounds.

use leptos::prelude::*;
use saywell_coach::SoundInfo;

use super::lessons::practise_sound;
use super::mouth::{SIDE_FRAME, as_in, legend, mouth, still};
use super::parts::{
    all, announced, button, drawing, group, heading, labelled, list, live, maybe, paragraph, screen, target,
};
use super::practice::engine_status;
use crate::app::App;
use crate::locale::with_wording;
use crate::player::{Part, SLOWLY, Speaker};
use crate::route::{self, Route};

/// A sound by itself and then in its example word. A stop cannot be heard without a vowel, so it has only the word.
pub fn example_of(app: App, phone: &str) -> Vec<Part> {
    let sounds = app.engine.sounds.read_untracked();
    let Some(sound) = sounds.get(phone) else { return Vec::new() };
    let text = || sound.example.clone();
    let alone = (!sound.is("stop")).then(|| Part::Phone { text: text(), phone: phone.into() });
    alone.into_iter().chain([Part::Text { text: text(), spoken: text() }]).collect()
}

pub fn chart(app: App, phone: String) -> AnyView {
    let chosen = RwSignal::new(phone);
    let groups = move || {
        let sounds = app.engine.sounds.read();
        let one = |(class, members): (&str, Vec<&SoundInfo>)| {
            let tiles = members.into_iter().map(|sound| tile(app, sound, chosen));
            all([heading(t!(&format!("group-{class}"))), list("chart", tiles)])
        };
        engine_status(app).unwrap_or_else(|| all(sounds.chart().into_iter().map(one)))
    };
    let sound = Memo::new(move |_| app.engine.sounds.read().get(&chosen.read()).cloned());
    let words =
        |sound: SoundInfo| all([heading(as_in(&sound)), paragraph("tip", with_wording(|wording| sound.tip(wording)))]);
    let actions = move |sound: SoundInfo| {
        let lesson = maybe(practise_sound(app, &sound));
        let slowly = button("pill", labelled("slow", "listen-slowly"), move || {
            app.player.play(example_of(app, &sound.name), SLOWLY)
        });
        all([slowly, lesson])
    };
    let detail = [
        announced(live(move || maybe(sound.get().map(words)))),
        group("mouths", live(move || mouth(app, sound.get().as_ref(), String::new(), &[Speaker::Model]))),
        legend(),
        group("actions", live(move || maybe(sound.get().map(actions)))),
    ];
    let columns = all([group("screen", live(groups)), group("card padded coach chosen", all(detail))]);
    screen(t!("nav-sounds"), all([paragraph("quiet", t!("sounds-lead")), group("chart-columns", columns)]))
}

fn tile(app: App, sound: &SoundInfo, chosen: RwSignal<String>) -> AnyView {
    let (phone, markup) = (StoredValue::new(sound.name.clone()), still(app, &sound.name));
    let choose = move |_| {
        route::rewrite(&Route::Sounds(phone.get_value()).href());
        chosen.set(phone.get_value());
        app.player.play(example_of(app, &phone.read_value()), 1.0);
    };
    let content = [
        drawing("side", SIDE_FRAME, move || markup.clone()),
        target("name", sound.ipa.clone()),
        target("sample", sound.example.clone()),
    ];
    let pressed = move || if *chosen.read() == *phone.read_value() { "true" } else { "false" };
    view! { <button class="tile" aria-pressed=pressed on:click=choose>{all(content)}</button> }.into_any()
}
