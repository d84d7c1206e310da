//! One learner's result in full, with their recordings.

use js_sys::{Date, Object, Reflect};
use leptos::prelude::*;
use saywell_classroom::{Class, Column, Row};
use saywell_coach::{Mark, Message};
use saywell_page::blobs;
use saywell_page::locale::with_wording;
use saywell_page::parts::{all, badge, button, focus, group, list, live, maybe, paragraph, problem, span, target};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, HtmlAudioElement, Url};

use super::Recordings;
use crate::desk::Desk;
use crate::shelf::recording_path;
use crate::view::parts::{confirm, dialog, round};

/// Plays one recording at a time, until its screen is gone.
#[derive(Clone, Copy)]
struct Player {
    desk: Desk,
    element: StoredValue<Option<HtmlAudioElement>, LocalStorage>,
    failure: RwSignal<Option<Message>>,
}

pub fn local_time(seconds: u32) -> Date {
    Date::new(&(f64::from(seconds) * 1000.0).into())
}

pub fn details(desk: Desk, class: &Class, n: usize, recordings: &Recordings, open: RwSignal<Option<usize>>) -> AnyView {
    let (row, player) = (&class.rows[n], Player::new(desk));
    let options = Object::new();
    for (key, value) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &key.into(), &value.into());
    }
    let time =
        String::from(local_time(row.submission.time).to_locale_string(desk.locale.get_untracked().tag, &options));
    let weak = (!row.weak.is_empty()).then(|| {
        let sounds = row.weak.iter().map(|weakness| target("kind", weakness.brief(desk.sounds)));
        all([paragraph("quiet", t!("learner-weak")), list("actions", sounds)])
    });
    let items = class.columns.iter().enumerate().map(|(n, column)| item(player, row, n, column, recordings));
    let (name, submission) = (row.name.clone(), row.submission.clone());
    let remove = move || {
        if confirm(&t!("confirm-result", name = &name)) {
            desk.shelf.delete_result(&submission);
            open.set(None);
            focus("main".into());
        }
    };
    let parts = [
        paragraph("", t!("learner-facts", done = row.submission.done(), count = class.columns.len(), time = time)),
        maybe(weak),
        live(move || maybe(player.failure.read().as_ref().map(problem))),
        list("answers", items),
        group("actions", button("pill danger", span("", t!("learner-remove")), remove)),
    ];
    dialog("details", row.name.clone(), all(parts), move || open.set(None))
}

fn item(player: Player, row: &Row, n: usize, column: &Column, recordings: &Recordings) -> AnyView {
    let text = target("text", column.text.clone());
    let Some(answer) = row.submission.answer(n) else {
        return all([badge(Mark::Unjudged), group("about", text), span("quiet", t!("list-skipped"))]);
    };
    let faults =
        answer.faults.iter().map(|fault| with_wording(|wording| column.told(fault, player.desk.sounds, wording)));
    let path = recording_path(&row.submission, n);
    let play = recordings
        .contains(&path)
        .then(|| round("play", t!("learner-play", number = n + 1), move || player.play(path.clone())));
    all([
        badge(if answer.flawless { Mark::Correct } else { Mark::Substituted }),
        group("about", all([text, target("faults", faults.collect::<Vec<_>>().join(", "))])),
        group(
            "tally",
            all([span("name", answer.score.to_string()), span("quiet", t!("learner-tries", count = answer.tries))]),
        ),
        maybe(play),
    ])
}

impl Player {
    fn new(desk: Desk) -> Self {
        let element = StoredValue::new_local(HtmlAudioElement::new().ok());
        on_cleanup(move || drop(element.try_get_value().flatten().map(|element| element.pause())));
        Self { desk, element, failure: RwSignal::new(None) }
    }

    fn play(self, path: String) {
        let Some(element) = self.element.get_value() else { return };
        spawn_local(async move {
            let wav = self.desk.shelf.store.read_any(&path, true).await.remove(&path).unwrap_or_default();
            let played = async {
                Url::revoke_object_url(&element.src())?;
                element.set_src(&Url::create_object_url_with_blob(&blobs::blob(&wav, "audio/wav")?)?);
                JsFuture::from(element.play()?).await
            };
            // The next recording cuts this one short.
            let is_failure = |error: JsValue| DomException::from(error).name() != "AbortError";
            self.failure.try_set(played.await.is_err_and(is_failure).then(|| "playback-failed".into()));
        });
    }
}
