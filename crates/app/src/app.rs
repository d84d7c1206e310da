//! All of the page's state.

use leptos::prelude::*;
use saywell_coach::{Locale, Message};
use saywell_lessons::Track;
use wasm_bindgen_futures::spawn_local;
use web_sys::MessagePort;

use crate::content::Content;
use crate::engine::Engine;
use crate::library::Library;
use crate::locale;
use crate::player::Player;
use crate::practice::Practice;
use crate::route::Route;

#[derive(Clone, Copy)]
pub struct App {
    pub content: &'static Content,
    pub engine: Engine,
    pub library: Library,
    pub player: Player,
    pub practice: Practice,
    pub route: RwSignal<Route>,
    pub locale: RwSignal<Locale>,
    /// Something that happened away from where the learner is looking.
    pub notice: RwSignal<Option<Message>>,
    /// What came of the latest export, import or deletion. An import may change the language, and draw the page anew.
    pub report: RwSignal<Option<Result<Message, Message>>>,
}

impl App {
    /// Waits for the learner and for the small data files, but not for the engine.
    pub async fn load(port: MessagePort) -> Result<Self, Message> {
        let (content, notice) = (Content::load(), RwSignal::new(None));
        let (engine, library) = (Engine::new(port), Library::new(notice));
        let player = Player::new(library.learner, notice);
        let practice = Practice::new(engine, library, player);
        library.refresh().await;
        let locale = locale::preferred(library.learner.get_untracked().locale);
        locale::adopt(locale, locale::fetch(locale, &["locales"]).await?);
        let content = Box::leak(Box::new(content.await?));
        practice.tracks.set_value(content.tracks.clone());
        let (route, locale) = (RwSignal::new(Route::current()), RwSignal::new(locale));
        Ok(Self { content, engine, library, player, practice, route, locale, notice, report: RwSignal::default() })
    }

    /// The track of the learner's first language.
    pub fn track(self) -> Option<&'static Track> {
        self.content.tracks.find(self.library.learner.read().track.as_ref()?)
    }

    /// Goes to the screen that the address names.
    pub fn follow_address(self) {
        self.notice.set(None);
        self.report.set(None);
        self.library.imposed.set(None);
        self.practice.open(String::new());
        self.route.set(Route::current());
    }

    /// Changes to the learner's language, if the page is not in it.
    pub fn follow_learner(self) {
        let wanted = move || locale::preferred(self.library.learner.get().locale);
        let locale = wanted();
        if locale != self.locale.get_untracked() {
            spawn_local(async move {
                match locale::fetch(locale, &["locales"]).await {
                    Ok(_) if untrack(wanted) != locale => {}
                    Ok(wording) => {
                        locale::adopt(locale, wording);
                        self.locale.set(locale);
                    }
                    Err(problem) => self.notice.set(Some(problem)),
                }
            });
        }
    }
}
