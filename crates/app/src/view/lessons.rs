//! The course, and one lesson of it.

use leptos::prelude::*;
use saywell_coach::{SoundInfo, name_of};
use saywell_lessons::{Kind, Lesson, Topic, shown};
use saywell_page::names;

use super::parts::{
    all, group, heading, labelled, link, link_around, list, live, maybe, paragraph, screen, span, target,
};
use super::practice::{List, practise_list};
use crate::app::App;
use crate::route::Route;

/// Which of a lesson's texts the learner has ever tried.
fn tried(app: App, lesson: &Lesson) -> Vec<bool> {
    let texts = app.library.texts_tried.read();
    lesson.texts().map(|text| texts.contains(text)).collect()
}

/// The first lesson, in the learner's order, that they have not been through.
pub fn next_lesson(app: App) -> Option<&'static Lesson> {
    app.content.course.ordered(app.track()).into_iter().find(|lesson| tried(app, lesson).contains(&false))
}

pub fn title_of(app: App, lesson: &Lesson) -> String {
    names::lesson_title(&app.engine.sounds.read(), lesson)
}

/// A link to the lesson of words for a sound.
pub fn practise_sound(app: App, sound: &SoundInfo) -> Option<AnyView> {
    let teaches = |lesson: &&Lesson| {
        lesson.kind() == Kind::Words && lesson.topic == Topic::Sound && lesson.sounds == [&*sound.name]
    };
    let route = Route::Lesson(app.content.course.lessons.iter().find(teaches)?.id.clone());
    (*app.route.read_untracked() != route).then(|| link("pill", &route, t!("practise-sound", sound = sound.slashed())))
}

pub fn tile(app: App, lesson: &'static Lesson) -> AnyView {
    let tried = tried(app, lesson);
    let (done, count) = (tried.iter().filter(|tried| **tried).count(), tried.len());
    let sample: Vec<String> = lesson.texts().take(4).map(shown).collect();
    let state = maybe((done > 0).then(|| span("done", t!("lesson-tried", done = done, count = count))));
    let parts = [
        span("name", title_of(app, lesson)),
        target("sample", sample.join(if lesson.kind() == Kind::Sentences { " " } else { ", " })),
        group("facts", all([span("kind", t!(&format!("kind-{}", name_of(lesson.kind())))), state])),
    ];
    link_around(if done == count { "tile complete" } else { "tile" }, &Route::Lesson(lesson.id.clone()), all(parts))
}

pub fn index(app: App) -> AnyView {
    let levels = move || {
        let (track, lessons) = (app.track(), app.content.course.ordered(app.track()));
        let lead = track.map_or_else(
            || t!("lessons-lead"),
            |track| t!("lessons-for-track", track = t!(&format!("track-{}", track.id))),
        );
        let levels = lessons.chunk_by(|a, b| a.level == b.level).map(|level| {
            let tiles = level.iter().map(|lesson| tile(app, lesson));
            all([heading(t!(&format!("level-{}", level[0].level))), list("tiles", tiles)])
        });
        all([paragraph("quiet", lead)].into_iter().chain(levels))
    };
    screen(t!("nav-lessons"), live(levels))
}

pub fn lesson(app: App, lesson: &'static Lesson) -> AnyView {
    let drill = || link_around("pill", &Route::Listen(lesson.id.clone()), labelled("listen", "drill-open"));
    let mut later = app.content.course.ordered(app.track()).into_iter().skip_while(|other| other.id != lesson.id);
    let list = List {
        route: Route::Lesson(lesson.id.clone()),
        title: Box::new(move || title_of(app, lesson)),
        texts: lesson.texts().map(String::from).collect(),
        sounds: lesson.sounds.clone(),
        start: tried(app, lesson).iter().position(|tried| !tried).unwrap_or(0),
        parent: Route::Lessons,
        beside: (lesson.kind() == Kind::Pairs).then(drill),
        then: later.nth(1).map(|next| (Route::Lesson(next.id.clone()), t!("next-lesson"))),
        homework: None,
    };
    practise_list(app, list)
}
