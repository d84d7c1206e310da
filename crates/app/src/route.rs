//! The screens, as the address's fragment names them.

use saywell_classroom::Assignment;
use saywell_page::address::parameters;
pub use saywell_page::address::rewrite;

#[derive(Clone, PartialEq)]
pub enum Route {
    /// Practice of any text. With none, it is the first screen.
    Say(String),
    Lessons,
    Lesson(String),
    /// The listening drill of a lesson of pairs.
    Listen(String),
    Daily,
    /// A teacher's assignment, as its code.
    Assignment(String),
    /// The chart, with a phone chosen or none.
    Sounds(String),
    Progress,
    Settings,
    Unknown,
}

/// Makes a route from the value of its key.
type Screen = fn(String) -> Route;

/// The number of the item that a list is at, from 1, as in `#lesson=ID&item=3`.
pub fn item() -> Option<usize> {
    parameters()?.get("item")?.parse().ok()
}

impl Route {
    pub fn current() -> Self {
        let Some(parameters) = parameters() else { return Self::Say(String::new()) };
        let screens: [(&str, Screen); 9] = [
            ("say", Self::Say),
            ("lessons", |_| Self::Lessons),
            ("lesson", Self::Lesson),
            ("listen", Self::Listen),
            ("daily", |_| Self::Daily),
            (Assignment::KEY, Self::Assignment),
            ("sounds", Self::Sounds),
            ("progress", |_| Self::Progress),
            ("settings", |_| Self::Settings),
        ];
        screens.into_iter().find_map(|(key, screen)| parameters.get(key).map(screen)).unwrap_or(Self::Unknown)
    }

    pub fn href(&self) -> String {
        let (key, value) = match self {
            Self::Say(text) => (if text.is_empty() { "" } else { "say" }, text.as_str()),
            Self::Lessons => ("lessons", ""),
            Self::Lesson(id) => ("lesson", id.as_str()),
            Self::Listen(id) => ("listen", id.as_str()),
            Self::Daily => ("daily", ""),
            Self::Assignment(code) => (Assignment::KEY, code.as_str()),
            Self::Sounds(phone) => ("sounds", phone.as_str()),
            Self::Progress => ("progress", ""),
            Self::Settings => ("settings", ""),
            Self::Unknown => ("", ""),
        };
        if value.is_empty() { format!("#{key}") } else { format!("#{key}={}", js_sys::encode_uri_component(value)) }
    }
}
