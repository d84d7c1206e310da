//! The coach: one piece of advice, with the mouth as it should be beside the mouth as it was.

use leptos::prelude::*;
use saywell_coach::{Remark, SoundInfo, Sounds, starred};

use super::timeline::syllables;
use crate::app::App;
use crate::locale::with_wording;
use crate::player::{Part, Speaker};
use crate::practice::{Focus, Outcome};
use crate::view::lessons::practise_sound;
use crate::view::mouth::{as_in, legend, mouth};
use crate::view::parts::{all, announced, button, group, heading, labelled, live, maybe, paragraph};

const EITHER: &[Speaker] = &[Speaker::Model, Speaker::Learner];
/// More sounds than this would take too long to mime.
const LONGEST_MIME: usize = 16;

/// What the coach is on about.
#[derive(Clone, PartialEq)]
struct Talk {
    title: String,
    understood: Option<String>,
    tip: String,
    expected: Option<SoundInfo>,
    /// What was said in its place, or added.
    heard: Option<SoundInfo>,
}

pub fn coach(app: App, taught: Vec<String>) -> AnyView {
    let stress = Memo::new(move |_| {
        app.practice.result()?.feedback.wrong_stress().filter(|_| app.practice.focus.read().is_none()).cloned()
    });
    let talk = Memo::new(move |_| {
        let sounds = app.engine.sounds.read();
        let in_text = || {
            let words = app.practice.preview.get().ok()?;
            let has = |phone: &&String| words.iter().flat_map(|word| &word.sounds).any(|sound| sound.phone == **phone);
            taught.iter().find(has).cloned().map(Focus::Sound)
        };
        match app.practice.focus.get().or_else(|| in_text().filter(|_| stress.read().is_none()))? {
            Focus::Fault(w, s) => about_fault(&*app.practice.result()?, (w, s), &sounds),
            Focus::Sound(phone) => sounds.get(&phone).map(about_sound),
        }
    });
    let introduction = || all([heading(t!("mouth-title")), paragraph("quiet", t!("mouth-hint"))]);
    let words = |talk: Talk| {
        all([
            heading(talk.title),
            maybe(talk.understood.map(|text| paragraph("understood", text))),
            paragraph("tip", talk.tip),
        ])
    };
    let lesson = move || practise_sound(app, &talk.get()?.expected?);
    let parts = [
        live(move || maybe((talk.read().is_none() && stress.read().is_none()).then(introduction))),
        announced(live(move || maybe(talk.get().map(words).or_else(|| stress.get().map(about_stress))))),
        group("mouths", live(move || mouths(app, talk.get()))),
        legend(),
        group(
            "actions",
            all([live(move || maybe(next_tip(app))), live(move || maybe(mime(app))), live(move || maybe(lesson()))]),
        ),
    ];
    group("card padded coach", all(parts))
}

fn about_stress(remark: Remark) -> AnyView {
    all([heading(t!("topic-stress")), syllables(&remark), paragraph("tip", remark.text)])
}

fn about_sound(sound: &SoundInfo) -> Talk {
    let tip = with_wording(|wording| sound.tip(wording));
    Talk { title: as_in(sound), understood: None, tip, expected: Some(sound.clone()), heard: None }
}

fn about_fault(outcome: &Outcome, (w, s): (usize, usize), sounds: &Sounds) -> Option<Talk> {
    let word = outcome.feedback.words.get(w)?;
    let sound = word.sounds.get(s)?;
    let [expected, heard] =
        [&sound.result.expected, &sound.result.heard].map(|name| sounds.get(name.as_ref()?).cloned());
    let symbol = format!("/{}/", sound.ipa);
    Some(Talk {
        title: t!("advice-finding", sound = symbol, word = starred(&word.text), finding = &sound.finding),
        understood: outcome
            .judged
            .understood
            .get(w)?
            .as_ref()
            .map(|other| t!("advice-understood", word = starred(other))),
        tip: sound.tip.clone()?,
        heard: heard.filter(|heard| Some(heard) != expected.as_ref()),
        expected,
    })
}

fn mouths(app: App, talk: Option<Talk>) -> AnyView {
    let (expected, heard) = talk.map_or((None, None), |talk| (talk.expected, talk.heard));
    match (expected.as_ref(), heard.as_ref()) {
        (expected @ Some(_), heard @ Some(_)) => all([
            mouth(app, expected, t!("mouth-target"), &[Speaker::Model]),
            mouth(app, heard, t!("mouth-heard"), &[Speaker::Learner]),
        ]),
        (None, heard @ Some(_)) => mouth(app, heard, t!("mouth-heard"), EITHER),
        (expected, None) => mouth(app, expected, String::new(), EITHER),
    }
}

fn next_tip(app: App) -> Option<AnyView> {
    let faults: Vec<Focus> = app.practice.result()?.feedback.faults().map(|(w, s)| Focus::Fault(w, s)).collect();
    let shown = faults.iter().position(|fault| Some(fault) == app.practice.focus.read().as_ref());
    let next = shown.map_or(0, |shown| shown + 1).checked_rem(faults.len()).filter(|next| Some(*next) != shown)?;
    Some(button("pill", labelled("next", "advice-next"), move || app.practice.focus.set(Some(faults[next].clone()))))
}

/// Takes the mouth through the word in question, or a short text, slowly and with no voice.
fn mime(app: App) -> Option<AnyView> {
    let phones: Vec<String> = match (app.practice.focus.get(), app.practice.result()) {
        (Some(Focus::Fault(w, _)), Some(outcome)) => {
            outcome.judged.assessment.words.get(w)?.phones.iter().filter_map(|phone| phone.expected.clone()).collect()
        }
        _ => {
            app.practice.preview.get().ok()?.into_iter().flat_map(|word| word.sounds).map(|sound| sound.phone).collect()
        }
    };
    (1..=LONGEST_MIME).contains(&phones.len()).then(|| {
        button("pill", labelled("sounds", "mouth-watch"), move || {
            app.player.play(vec![Part::Mime(phones.clone())], 1.0)
        })
    })
}
