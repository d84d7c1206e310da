//! What is drawn. Views read the state and pass events on; they hold no rules.
//! Each returns an `AnyView`, which keeps the page's code small.

mod assignment;
mod chart;
mod frame;
mod lessons;
mod listening;
mod mouth;
mod parts;
mod practice;
mod progress;
mod settings;
mod welcome;

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use self::parts::{focus, live};
use crate::app::App;
use crate::engine::EngineState;
use crate::route::Route;

pub fn page(app: App) -> AnyView {
    listen_to_window(app);
    Effect::new(move || app.follow_learner());
    // After the engine, which a slow connection should bring first.
    Effect::new(move || {
        if app.engine.state.get() == EngineState::Ready {
            spawn_local(async move { drop(app.player.clips.load().await) });
        }
    });
    live(move || {
        app.locale.track();
        // Drawing afresh in another language must not lose the keyboard's place.
        if let Some(id) = document().active_element().map(|element| element.id()) {
            focus(id);
        }
        untrack(|| frame::frame(app, live(move || screen(app, app.route.get()))))
    })
}

fn screen(app: App, route: Route) -> AnyView {
    untrack(|| match route {
        Route::Say(text) => Some(practice::free(app, text)),
        Route::Lessons => Some(lessons::index(app)),
        Route::Lesson(id) => app.content.course.lesson(&id).map(|lesson| lessons::lesson(app, lesson)),
        Route::Listen(id) => app.content.course.lesson(&id).and_then(|lesson| listening::drill(app, lesson)),
        Route::Daily => Some(progress::daily(app)),
        Route::Assignment(code) => Some(assignment::assignment(app, code)),
        Route::Sounds(phone) => Some(chart::chart(app, phone)),
        Route::Progress => Some(progress::progress(app)),
        Route::Settings => Some(settings::settings(app)),
        Route::Unknown => None,
    })
    .unwrap_or_else(|| parts::screen(t!("not-found"), parts::link("pill", &Route::Lessons, t!("all-lessons"))))
}

fn listen_to_window(app: App) {
    let practice = app.practice;
    window_event_listener(ev::hashchange, move |_| {
        app.follow_address();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus("main".into());
    });
    window_event_listener(ev::visibilitychange, move |_| {
        if document().hidden() {
            practice.stop();
        }
    });
    window_event_listener(ev::keydown, move |event| {
        let on_nothing = || event_target::<web_sys::Element>(&event).matches("body, main").unwrap_or_default();
        match event.key().as_str() {
            "Escape" => {
                practice.stop();
                app.player.stop();
            }
            " " if !event.repeat() && untrack(|| practice.has_text()) && on_nothing() => {
                event.prevent_default();
                practice.toggle();
            }
            _ => {}
        }
    });
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        if let Some(file) = event.data_transfer().and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            if untrack(|| practice.has_text()) {
                practice.assess_file(file);
            } else {
                app.notice.set(Some("drop-without-text".into()));
            }
        }
    });
}
