//! All of the page's state.

use leptos::prelude::*;
use saywell::{Language, Pack};
use saywell_classroom::Assignment;
use saywell_coach::storage::{self, LEARNERS, Learner};
use saywell_coach::{Locale, Message, Sounds};
use saywell_lessons::Course;
use saywell_page::parts::focus;
use saywell_page::{address, device, locale, site};
use wasm_bindgen_futures::spawn_local;

use crate::draft::Draft;
use crate::gather::{self, Inbox, Source};
use crate::route::Route;
use crate::shelf::Shelf;

const LOCALES: [&str; 2] = ["locales", "locales/teacher"];
/// The device's setting that holds this page's language, once one has been chosen here.
const LOCALE: &str = "teacher-locale";

#[derive(Clone, Copy)]
pub struct Desk {
    pub language: &'static Language,
    pub sounds: &'static Sounds,
    pub course: &'static Course,
    pub shelf: Shelf,
    pub draft: Draft,
    pub inbox: Inbox,
    pub route: RwSignal<Route>,
    pub locale: RwSignal<Locale>,
    /// A failure that belongs to no part of a screen.
    pub notice: RwSignal<Option<Message>>,
}

/// The pack's text side alone: this page judges no speech.
async fn language() -> Result<Language, Message> {
    let is_needed = |name: &str| !name.starts_with("acoustic") && !name.starts_with("scorer");
    let paths = Pack::FILES.map(|name| is_needed(name).then(|| format!("en/{name}")));
    paths.iter().flatten().for_each(|path| drop(site::ask_for(path)));
    let mut files = Pack::FILES.map(|_| Vec::new());
    for (file, path) in files.iter_mut().zip(paths) {
        if let Some(path) = path {
            *file = site::bytes(&path).await?;
        }
    }
    Ok(Language::load(&Pack(files.each_ref().map(Vec::as_slice)).language())?)
}

impl Desk {
    pub async fn load() -> Result<Self, Message> {
        let (language, shelf) = (&*Box::leak(Box::new(language().await?)), Shelf::open().await);
        let learners: Vec<Learner> = storage::read_folder(&shelf.store.read_any(LEARNERS, true).await, LEARNERS);
        let learner =
            learners.into_iter().find(|learner| Some(&learner.id) == device::get(device::LATEST_LEARNER).as_ref());
        let locale = locale::preferred(device::get(LOCALE).or(learner.and_then(|learner| learner.locale)));
        locale::adopt(locale, locale::fetch(locale, &LOCALES).await?);
        let desk = Self {
            language,
            sounds: Box::leak(Box::new(Sounds::new(&language.inventory))),
            course: Box::leak(Box::new(site::json::<Course>("lessons/course.json").await?)),
            shelf,
            draft: Draft::load(shelf.store, language).await,
            inbox: Inbox::default(),
            route: RwSignal::new(Route::Make),
            locale: RwSignal::new(locale),
            notice: RwSignal::default(),
        };
        desk.follow_address();
        Ok(desk)
    }

    /// Goes to the screen that the address names, or takes in the result that it holds.
    pub fn follow_address(self) {
        self.notice.set(None);
        self.inbox.report.set(None);
        self.route.set(match Route::current() {
            Some(Route::Results(None)) => Route::Results(untrack(|| self.shelf.latest_with_results())),
            route => route.unwrap_or(Route::Results(None)),
        });
        if Route::current().is_none() {
            let link = format!("teacher.html{}", window().location().hash().unwrap_or_default());
            self.gather(vec![Source::Text(link.replace("%20", ""))]);
        }
    }

    /// Takes in results, and shows their class unless the teacher is reading another.
    pub fn gather(self, sources: Vec<Source>) {
        let open = if let Route::Results(open) = self.route.get_untracked() { open } else { None };
        self.inbox.busy.set(true);
        spawn_local(async move {
            let report = gather::gather(self.shelf, sources).await;
            let route = Route::Results(open.or(report.commonest()));
            if route != self.route.get_untracked() {
                address::rewrite(&route.href());
                self.route.set(route);
                focus("main".into());
            }
            self.inbox.report.set(Some(report));
            self.inbox.busy.set(false);
        });
    }

    /// Keeps an assignment, and shows how to share it.
    pub fn publish(self, assignment: Assignment) {
        let route = Route::Share(assignment.id());
        self.shelf.add(assignment);
        route.go();
    }

    pub fn speak(self, tag: String) {
        let locale = Locale::choose([tag]);
        spawn_local(async move {
            match locale::fetch(locale, &LOCALES).await {
                Ok(wording) => {
                    device::set(LOCALE, Some(locale.tag));
                    locale::adopt(locale, wording);
                    self.locale.set(locale);
                }
                Err(problem) => self.notice.set(Some(problem)),
            }
        });
    }
}
