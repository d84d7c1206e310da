//! The practice screen, for a typed text or for a list of items.

mod advice;
mod controls;
mod findings;
mod list;
mod rehearsal;
mod stage;
mod text_entry;
mod timeline;

use leptos::prelude::*;

pub use self::controls::{engine_status, level_meter};
pub use self::list::{List, practise_list};
use super::parts::{all, bring_into_view, group, live, nothing, title};
use super::welcome::welcome;
use crate::app::App;
use crate::practice::Phase;
use crate::route::Route;

/// Practice of whatever is typed, with the first screen's offers until something is.
pub fn free(app: App, text: String) -> AnyView {
    // Typing changes the address but not the route, and this is drawn again when the language changes.
    app.practice.open(if let Route::Say(typed) = Route::current() { typed } else { text });
    let has_text = Memo::new(move |_| app.practice.has_text());
    let body = move || {
        if has_text.get() { untrack(|| exercise(app, [nothing(), nothing()], Vec::new())) } else { welcome(app) }
    };
    group("screen", all([title("unseen", t!("nav-practice")), text_entry::text_entry(app.practice), live(body)]))
}

/// The text and its result, the coach, and the controls with something on either side of the record button.
/// Until there is something to mend, the coach explains the first of the `taught` phones that the text has.
fn exercise(app: App, beside_record: [AnyView; 2], taught: Vec<String>) -> AnyView {
    // On a phone the text and the advice do not both fit, so the page moves to whichever is needed.
    // A passage grows as it is marked, so the page moves again once that is done.
    let is_growing = Memo::new(move |_| app.practice.frames_left.get() > 1);
    Effect::new(move || match app.practice.phase.get() {
        Phase::Opening => bring_into_view(".stage .word"),
        Phase::Idle if app.practice.outcome.read().is_some() => {
            is_growing.get();
            bring_into_view(".own .announced");
            if untrack(|| app.practice.result()).is_some_and(|outcome| outcome.feedback.has_advice()) {
                bring_into_view(".coach .announced");
            }
        }
        _ => {}
    });
    rehearsal::rehearse(app);
    let own = view! {
        <section class="card own" aria-label=t!("your-sounds")>
            {stage::stage(app)} {controls::listen_buttons(app)} {findings::findings(app)}
        </section>
    };
    let parts =
        [own.into_any(), controls::controls(app, beside_record), advice::coach(app, taught), timeline::details(app)];
    group("exercise", all(parts.into_iter().chain([controls::audio_file(app.practice)])))
}
