//! The first result that a browser draws takes twice as long: it has the code to compile and the fonts to load.
//! So the first draft is laid out once, unseen, while the recording's closing silence runs.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::prelude::*;

use super::{advice, findings, stage};
use crate::app::App;
use crate::view::parts::{all, group};

static DONE: AtomicBool = AtomicBool::new(false);

pub fn rehearse(app: App) {
    Effect::new(move || {
        if app.practice.drafts.get() > 0 && !DONE.swap(true, Ordering::Relaxed) {
            let owner = Owner::new();
            owner.with(|| untrack(|| lay_out(app)));
            owner.cleanup();
        }
    });
}

/// It is gone again before the browser can paint it or read it out.
fn lay_out(app: App) -> Option<()> {
    let (app, body) = (App { practice: app.practice.foreseen()?, ..app }, document().body()?);
    let parts = all([stage::stage(app), findings::findings(app), advice::coach(app, Vec::new())]);
    let mut drawn = group("rehearsal", parts).build();
    drawn.mount(&body, None);
    body.offset_height();
    drawn.unmount();
    Some(())
}
