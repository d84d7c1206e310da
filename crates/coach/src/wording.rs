//! Sentences in the learner's language, from the Fluent files in `web/locales/`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::de::DeserializeOwned;
use serde::de::value::{self, StrDeserializer};
use serde::{Deserialize, Serialize};

/// A language of the interface.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Locale {
    /// Its language tag, which is also the name of its file.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    /// Whether it is written from right to left.
    pub right_to_left: bool,
}

impl Locale {
    /// The source language, then its translations.
    pub const ALL: [Self; 4] = [
        Self { tag: "en", name: "English", right_to_left: false },
        Self { tag: "ar", name: "العربية", right_to_left: true },
        Self { tag: "es", name: "Español", right_to_left: false },
        Self { tag: "zh", name: "中文", right_to_left: false },
    ];

    /// The first of these tags, such as `ar-EG`, that has a translation; or else the source language.
    pub fn choose(tags: impl IntoIterator<Item = String>) -> Self {
        let known = |tag: String| Self::ALL.into_iter().find(|locale| tag.split('-').next() == Some(locale.tag));
        tags.into_iter().find_map(known).unwrap_or(Self::ALL[0])
    }
}

/// A sentence that is yet to be worded, for code that does not know the learner's language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// Its name in the Fluent files.
    pub id: String,
    /// What it gets as `$detail`.
    pub detail: String,
}

impl Message {
    /// A message that names something, such as a file or a word.
    pub fn about(id: &str, detail: impl ToString) -> Self {
        Self { id: id.into(), detail: detail.to_string() }
    }
}

impl From<&str> for Message {
    fn from(id: &str) -> Self {
        Self::about(id, "")
    }
}

/// The messages of one locale.
pub struct Wording(FluentBundle<FluentResource>);

impl Wording {
    /// Reads a Fluent file. A malformed message is passed over.
    pub fn new(locale: Locale, source: String) -> Self {
        let mut bundle = FluentBundle::new(locale.tag.parse().into_iter().collect());
        // Isolation keeps English words and IPA in order among Arabic. Elsewhere it would only add invisible marks.
        bundle.set_use_isolating(locale.right_to_left);
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        Self(bundle)
    }

    /// The source language, embedded in whichever program calls this.
    pub fn english() -> Self {
        Self::new(Locale::ALL[0], include_str!("../../../web/locales/en.ftl").into())
    }

    /// A message that only some locales, or some sounds, have.
    pub fn find(&self, id: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let pattern = self.0.get_message(id)?.value()?;
        Some(self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into())
    }

    /// A message, or its name if the file lacks it.
    pub fn with(&self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        self.find(id, arguments).unwrap_or_else(|| id.into())
    }

    /// A message with no arguments.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// One item after another, as the locale lists things.
    pub fn two_items(&self, first: String, second: String) -> String {
        self.with("two-items", &[("first", first.into()), ("second", second.into())])
    }

    /// One sentence after another.
    pub fn two_sentences(&self, first: String, second: String) -> String {
        self.with("two-sentences", &[("first", first.into()), ("second", second.into())])
    }

    /// Words a [`Message`].
    pub fn message(&self, message: &Message) -> String {
        self.with(&message.id, &[("detail", message.detail.as_str().into())])
    }
}

/// Marks a word to be said, as the argument of a message.
pub fn starred(word: &str) -> String {
    format!("*{}*", word.replace('*', ""))
}

/// What serde calls a plain variant. Messages and the page's attributes go by these names.
pub fn name_of(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default().trim_matches('"').into()
}

/// The plain variant of this name, or else the default.
pub fn variant<T: DeserializeOwned + Default>(name: &str) -> T {
    T::deserialize(StrDeserializer::<value::Error>::new(name)).unwrap_or_default()
}
