//! The mouth from the side and the front, still or following a voice.

use leptos::prelude::*;
use saywell_coach::{Motion, Pose, SoundInfo};
pub use saywell_page::names::as_in;

use super::parts::{all, drawing, group, list, live, picture, span, target};
use crate::app::App;
use crate::player::Speaker;

pub const SIDE_FRAME: &str = "4 30 168 168";

/// The poses that a phone passes through; the mouth at rest for none.
pub fn poses(app: App, phone: &str) -> Vec<Pose> {
    app.content.articulations.poses(phone, &app.engine.sounds.read())
}

/// A phone's first pose, and the tongue's last one as an outline where it glides.
pub fn still(app: App, phone: &str) -> String {
    let glides = app.engine.sounds.read().get(phone).is_some_and(|sound| sound.is("vowel"));
    match &poses(app, phone)[..] {
        [first, .., last] if glides => first.side() + &last.tongue_outline(),
        poses => poses[0].side(),
    }
}

/// Shows `sound`, or the mouth at rest. While one of `follows` speaks, it moves with them.
pub fn mouth(app: App, sound: Option<&SoundInfo>, caption: String, follows: &'static [Speaker]) -> AnyView {
    let (player, phone) = (app.player, StoredValue::new(sound.map(|sound| sound.name.clone()).unwrap_or_default()));
    let playing = move || player.playing.get().filter(|playing| follows.contains(&playing.speaker));
    let motion = Memo::new(move |_| playing().map(|playing| Motion::new(&playing.phones, |phone| poses(app, phone))));
    let moving = move || motion.read().as_ref().map(|motion| motion.at(player.time.get()));
    let shown = Memo::new(move |_| {
        let Some(playing) = playing() else { return phone.get_value() };
        let now = playing.phones.iter().find(|timed| (timed.times.0..timed.times.1).contains(&player.time.get()));
        now.map(|timed| timed.phone.clone()).unwrap_or_default()
    });
    let symbol = move || app.engine.sounds.read().get(&shown.read()).map(SoundInfo::slashed).unwrap_or_default();
    let side = move || moving().map_or_else(|| still(app, &phone.read_value()), |pose| pose.side());
    let front = move || moving().unwrap_or_else(|| poses(app, &phone.read_value())[0]).front();
    let description = sound.map_or_else(|| t!("mouth-resting"), |sound| t!("mouth-picture", sound = sound.slashed()));
    let views = all([
        drawing("side", SIDE_FRAME, side),
        drawing("front", "0 0 100 70", front),
        live(move || target("symbol", symbol())),
    ]);
    group("mouth", all([span("mouth-caption", caption), picture("mouth-views", description, views)]))
}

pub fn legend() -> AnyView {
    list("legend", ["legend-air", "legend-voice", "legend-spot", "legend-glide"].map(|id| span(id, t!(id))))
}
