//! The choice of microphone, and a check of its level, noise and clipping. It needs no engine.

use std::rc::Rc;

use leptos::prelude::*;
use saywell_coach::{Audio, Mark, Message, MicrophoneCheck};
use wasm_bindgen_futures::spawn_local;

use crate::device;
use crate::microphone::{self, CHOSEN, Microphone};
use crate::view::parts::{all, announced, button, group, labelled, live, marked, maybe, nothing, paragraph, problem};
use crate::view::practice::level_meter;
use saywell_page::fields::{Choice, Field};

#[derive(Clone)]
enum Stage {
    Idle,
    Opening,
    Listening,
    Done(Result<MicrophoneCheck, Message>),
}

/// All of this goes when the screen is left, and the microphone with it.
#[derive(Clone, Copy)]
struct Check {
    stage: RwSignal<Stage>,
    level: RwSignal<f32>,
    devices: RwSignal<Vec<Choice>>,
    audio: StoredValue<Audio>,
    microphone: StoredValue<Option<Microphone>, LocalStorage>,
}

pub fn microphone_check() -> AnyView {
    let (level, devices, audio) = Default::default();
    let check =
        Check { stage: RwSignal::new(Stage::Idle), level, devices, audio, microphone: StoredValue::new_local(None) };
    spawn_local(check.list_devices());
    let menu = move || {
        let set = Rc::new(|id: String| device::set(CHOSEN, Some(&*id).filter(|id| !id.is_empty())));
        let field = Field { id: "microphone", value: Signal::stored(device::get(CHOSEN).unwrap_or_default()), set };
        let choices: Vec<Choice> =
            [(String::new(), t!("check-default"))].into_iter().chain(check.devices.get()).collect();
        maybe((choices.len() > 1).then(|| field.menu(choices)))
    };
    let stage = move || match check.stage.get() {
        Stage::Idle => nothing(),
        Stage::Opening => paragraph("quiet", t!("microphone-opening")),
        Stage::Listening => all([paragraph("", t!("check-speak")), group("gauge", level_meter(check.level))]),
        Stage::Done(Ok(found)) => findings(found),
        Stage::Done(Err(message)) => problem(&message),
    };
    let start = button("pill", labelled("practice", "check-start"), move || check.start());
    all([live(menu), group("actions", start), announced(live(stage))])
}

fn findings(found: MicrophoneCheck) -> AnyView {
    if found.silent {
        return marked(Mark::Substituted, t!("check-silent"));
    }
    all([("level", found.quiet), ("noise", found.noisy), ("clipping", found.clipping)].map(|(what, bad)| match bad {
        true => marked(Mark::Substituted, t!(&format!("check-{what}-bad"))),
        false => marked(Mark::Correct, t!(&format!("check-{what}-good"))),
    }))
}

impl Check {
    async fn list_devices(self) {
        self.devices.try_set(microphone::list().await);
    }

    fn start(self) {
        if matches!(*self.stage.read_untracked(), Stage::Opening | Stage::Listening) {
            return;
        }
        let mut microphone = match Microphone::new() {
            Ok(microphone) => microphone,
            Err(message) => return self.end(Err(message)),
        };
        self.audio.set_value(Audio { samples: Vec::new(), rate: microphone.rate() });
        self.stage.set(Stage::Opening);
        spawn_local(async move {
            match microphone.open(move |samples| self.hear(samples), move |message| self.end(Err(message))).await {
                Ok(()) => drop(self.microphone.try_set_value(Some(microphone))),
                Err(message) => self.end(Err(message)),
            }
            self.list_devices().await;
        });
    }

    fn hear(self, samples: Vec<f32>) {
        match self.stage.try_get_untracked() {
            Some(Stage::Opening) => self.stage.set(Stage::Listening),
            Some(Stage::Listening) => {}
            _ => return,
        }
        let mut audio = self.audio.write_value();
        self.level.set(MicrophoneCheck::level(&samples, audio.rate));
        audio.samples.extend(samples);
        if audio.seconds() >= MicrophoneCheck::SECONDS {
            self.end(Ok(MicrophoneCheck::new(&audio)));
        }
    }

    fn end(self, found: Result<MicrophoneCheck, Message>) {
        self.microphone.try_set_value(None);
        self.stage.try_set(Stage::Done(found));
    }
}
