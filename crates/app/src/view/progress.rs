//! The learner's profile, and the day's practice that comes of it.

use js_sys::{Date, Object, Reflect};
use leptos::prelude::*;
use saywell_coach::name_of;
use saywell_coach::plot::{self, FRAME};
use saywell_page::names;
use saywell_profile::{DayPoint, Drill, Habit, Profile};

use super::lessons::practise_sound;
use super::parts::{all, card, drawing, group, link, list, live, maybe, paragraph, picture, screen, span, target};
use super::practice::{List, engine_status, practise_list};
use crate::app::App;
use crate::locale::with_wording;
use crate::route::Route;

/// A screen reader is told this many of the latest days of the chart.
const DAYS_READ_OUT: usize = 7;

fn symbol(app: App, phone: &str) -> String {
    names::symbol(&app.engine.sounds.read(), phone)
}

fn drills(app: App) -> Vec<Drill> {
    app.library.profile.read().daily_practice(&app.content.course, Date::now())
}

/// An invitation to the day's practice, if any is due.
pub fn daily_offer(app: App) -> Option<AnyView> {
    let sounds: Vec<String> = drills(app).iter().map(|drill| symbol(app, &drill.sound)).collect();
    let start = || group("actions", link("pill primary", &Route::Daily, t!("daily-start")));
    (!sounds.is_empty())
        .then(|| card(t!("daily-title"), all([paragraph("", t!("daily-lead", sounds = sounds.join(" "))), start()])))
}

pub fn daily(app: App) -> AnyView {
    let drills = drills(app);
    let sounds = drills.iter().map(|drill| drill.sound.clone()).collect();
    let texts: Vec<String> = drills.into_iter().flat_map(|drill| drill.texts).collect();
    if texts.is_empty() {
        let lessons = group("actions", link("pill", &Route::Lessons, t!("all-lessons")));
        return screen(t!("daily-title"), all([paragraph("", t!("daily-none")), lessons]));
    }
    let title = Box::new(|| t!("daily-title"));
    practise_list(
        app,
        List {
            route: Route::Daily,
            title,
            texts,
            sounds,
            start: 0,
            parent: Route::Progress,
            beside: None,
            then: None,
            homework: None,
        },
    )
}

pub fn progress(app: App) -> AnyView {
    let content = move || {
        let (profile, attempts) = (app.library.profile.read(), app.library.attempts.read().len());
        if attempts == 0 {
            let lessons = group("actions", link("pill primary", &Route::Lessons, t!("all-lessons")));
            return all([paragraph("", t!("progress-empty")), lessons]);
        }
        let today = daily_offer(app).unwrap_or_else(|| card(t!("daily-title"), paragraph("quiet", t!("daily-none"))));
        let cards = [
            today,
            card(t!("distance-title"), distance(app, &profile.history())),
            habits(app, &profile),
            maybe(reviews(app, &profile)),
        ];
        all([figures(app, &profile), group("columns", all(cards))])
    };
    screen(t!("nav-progress"), all([live(move || maybe(engine_status(app))), live(content)]))
}

fn figures(app: App, profile: &Profile) -> AnyView {
    let attempts = app.library.attempts.read();
    let days = attempts.chunk_by(|a, b| profile.day(a.time) == profile.day(b.time)).count();
    let figures = [
        ("stat-attempts", attempts.len().to_string()),
        ("stat-days", days.to_string()),
        ("stat-distance", profile.distance().map_or("–".into(), degrees)),
    ];
    list("figures", figures.map(|(id, value)| all([target("figure", value), span("quiet", t!(id))])))
}

fn degrees(angle: f32) -> String {
    format!("{}°", angle.round() as u32)
}

fn date(app: App, day: i32) -> String {
    let options = Object::new();
    for (key, value) in [("timeZone", "UTC"), ("day", "numeric"), ("month", "short")] {
        let _ = Reflect::set(&options, &key.into(), &value.into());
    }
    Date::new(&(f64::from(day) * 86_400_000.0).into())
        .to_locale_date_string(app.locale.get_untracked().tag, &options)
        .into()
}

fn distance(app: App, history: &[DayPoint]) -> AnyView {
    let (Some(first), Some(last)) = (history.first(), history.last()) else {
        return paragraph("quiet", t!("distance-waiting"));
    };
    let (top, markup) = plot::distances(history);
    let point = |point: &DayPoint| t!("distance-point", day = date(app, point.day), degrees = degrees(point.degrees));
    let latest: Vec<String> = history[history.len().saturating_sub(DAYS_READ_OUT)..].iter().map(point).collect();
    let days = [first].into_iter().chain((last.day != first.day).then_some(last));
    let parts = [
        group("scale", all([top, top / 2.0, 0.0].map(|angle| span("", degrees(angle))))),
        drawing("stretched", FRAME, move || markup.clone()),
        group("days", all(days.map(|point| span("", date(app, point.day))))),
    ];
    all([picture("history", latest.join("; "), all(parts)), paragraph("quiet", t!("distance-lead"))])
}

fn habits(app: App, profile: &Profile) -> AnyView {
    let item = |habit: Habit| {
        let id = match (&habit.expected, &habit.heard) {
            (Some(_), Some(_)) => "habit-substituted",
            (Some(_), None) => "habit-deleted",
            (None, _) => "habit-inserted",
        };
        let [expected, heard] =
            [&habit.expected, &habit.heard].map(|phone| symbol(app, phone.as_deref().unwrap_or_default()));
        let mut evidence = t!(id, expected = expected, heard = heard, count = habit.count, tries = habit.tries);
        if let Some(position) = habit.mostly {
            let mostly = t!(&format!("mostly-{}", name_of(position)));
            evidence = with_wording(|wording| wording.two_items(evidence, mostly));
        }
        let lesson = habit.expected.and_then(|phone| practise_sound(app, app.engine.sounds.read().get(&phone)?));
        all([group("", all([paragraph("", evidence), target("quiet", habit.examples.join(", "))])), maybe(lesson)])
    };
    let habits = profile.habits();
    let content = if habits.is_empty() {
        paragraph("quiet", t!("habits-none"))
    } else {
        list("rows", habits.into_iter().map(item))
    };
    card(t!("habits-title"), content)
}

fn reviews(app: App, profile: &Profile) -> Option<AnyView> {
    let (reviews, today) = (Some(profile.reviews()).filter(|reviews| !reviews.is_empty())?, profile.day(Date::now()));
    let rows = reviews.iter().map(|review| {
        all([
            target("name", symbol(app, &review.sound)),
            span("quiet", t!("review-due", days = (review.due - today).max(0))),
        ])
    });
    Some(card(t!("reviews-title"), list("rows", rows)))
}
