//! Accent rules: which departures from a dictionary form are still good speech.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::error::LanguageError;
use crate::form::Form;
use crate::inventory::{Inventory, Phone, PhoneSet};
use crate::notation::{Pronunciation, Sound, Stress};

/// The standard that a learner aims at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Accent {
    /// Both are accepted.
    #[default]
    Any,
    /// General American.
    American,
    /// Standard Southern British.
    British,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRule {
    from: String,
    to: String,
    after: Option<String>,
    before: Option<String>,
    words: Option<String>,
    #[serde(default)]
    accent: Accent,
    #[serde(default)]
    connected: bool,
    #[serde(default)]
    replaces: bool,
}

#[derive(Deserialize)]
struct File {
    rules: Vec<WrittenRule>,
    forms: HashMap<Accent, HashMap<String, String>>,
}

/// What lies in or beside a slot.
#[derive(Clone, Copy)]
enum Neighbour {
    Inside(Sound),
    /// The edge of a word, and the phone beyond it.
    Edge(Option<Phone>),
}

/// One name in a rule.
enum Pattern {
    Sound(PhoneSet),
    Weak(PhoneSet),
    Edge,
    Beyond(PhoneSet),
    SameBeyond,
    NothingBeyond,
}

impl Pattern {
    fn parse(name: &str, inventory: &Inventory) -> Result<Self, LanguageError> {
        Ok(match (name, name.strip_prefix('#'), name.strip_suffix('0')) {
            ("#", ..) => Self::Edge,
            ("#same", ..) => Self::SameBeyond,
            ("#end", ..) => Self::NothingBeyond,
            ("weak", ..) => Self::Weak(inventory.named("vowel")?),
            (_, Some(name), _) => Self::Beyond(inventory.named(name)?),
            (_, _, Some(name)) => Self::Weak(inventory.named(name)?),
            _ => Self::Sound(inventory.named(name)?),
        })
    }

    fn matches(&self, neighbour: Neighbour, own: Option<Phone>) -> bool {
        match (self, neighbour) {
            (Self::Sound(set), Neighbour::Inside(sound)) => set.contains(sound.phone),
            (Self::Weak(set), Neighbour::Inside(sound)) => {
                set.contains(sound.phone) && sound.stress == Some(Stress::Weak)
            }
            (Self::Edge, Neighbour::Edge(_)) | (Self::NothingBeyond, Neighbour::Edge(None)) => true,
            (Self::Beyond(set), Neighbour::Edge(Some(phone))) => set.contains(phone),
            (Self::SameBeyond, Neighbour::Edge(Some(phone))) => Some(phone) == own,
            _ => false,
        }
    }
}

struct Rule {
    /// Empty for a rule about gaps.
    from: Vec<Pattern>,
    to: Vec<Option<Phone>>,
    /// Each is empty where anything will do.
    sides: [Vec<Pattern>; 2],
    written: WrittenRule,
}

/// Where a word stands in its prompt.
pub(crate) struct Setting<'a> {
    pub spelling: &'a str,
    /// The last phone of the word before, and the first of the word after.
    pub beyond: [Option<Phone>; 2],
    pub accent: Accent,
}

impl Rule {
    fn holds_in(&self, setting: &Setting) -> bool {
        let WrittenRule { accent, connected, words, .. } = &self.written;
        (*accent == Accent::Any || setting.accent == Accent::Any || *accent == setting.accent)
            && (!connected || setting.beyond != [None, None])
            && words.as_ref().is_none_or(|words| words.split_whitespace().any(|word| word == setting.spelling))
    }

    /// Whether the rule is about this slot of the pronunciation's [`Form`].
    fn applies(&self, sounds: &[Sound], slot: usize, beyond: [Option<Phone>; 2]) -> bool {
        let own = (slot % 2 == 1).then(|| sounds[slot / 2]);
        let (left, right) = ((slot / 2).checked_sub(1).map(|n| sounds[n]), sounds.get(slot.div_ceil(2)).copied());
        let left_side = match left {
            Some(sound) if sound.ends_word && own.is_some() => Neighbour::Edge(Some(sound.phone)),
            Some(sound) => Neighbour::Inside(sound),
            None => Neighbour::Edge(beyond[0]),
        };
        let right_side = match right {
            Some(sound) if own.or(left).is_some_and(|last| last.ends_word) => Neighbour::Edge(Some(sound.phone)),
            Some(sound) => Neighbour::Inside(sound),
            None => Neighbour::Edge(beyond[1]),
        };
        let any = |patterns: &[Pattern], neighbour| patterns.iter().any(|p| p.matches(neighbour, own.map(|s| s.phone)));
        own.map_or(self.from.is_empty(), |sound| any(&self.from, Neighbour::Inside(sound)))
            && self.sides.iter().zip([left_side, right_side]).all(|(side, found)| side.is_empty() || any(side, found))
    }
}

/// A pack's `accents.toml`.
pub(crate) struct Accents {
    rules: Vec<Rule>,
    forms: Vec<(Accent, String, Pronunciation)>,
}

impl Accents {
    pub fn parse(table: &str, inventory: &Inventory) -> Result<Self, LanguageError> {
        let file: File = crate::read_table(table)?;
        let patterns = |names: Option<&String>| -> Result<Vec<Pattern>, LanguageError> {
            let names = names.into_iter().flat_map(|names| names.split_whitespace()).filter(|&name| name != "-");
            names.map(|name| Pattern::parse(name, inventory)).collect()
        };
        let mut accents = Self { rules: Vec::new(), forms: Vec::new() };
        for written in file.rules {
            accents.rules.push(Rule {
                from: patterns(Some(&written.from))?,
                to: written
                    .to
                    .split_whitespace()
                    .map(|name| inventory.phone_or_none(name))
                    .collect::<Result<_, _>>()?,
                sides: [patterns(written.after.as_ref())?, patterns(written.before.as_ref())?],
                written,
            });
        }
        for (accent, words) in file.forms {
            for (word, form) in words {
                accents.forms.push((accent, word, inventory.pronunciation(&form)?));
            }
        }
        Ok(accents)
    }

    /// Adds a word's pronunciations in the chosen accent; they come first if it is the only one.
    pub fn add_forms(&self, word: &str, chosen: Accent, pronunciations: &mut Vec<Pronunciation>) {
        for (accent, _, form) in self.forms.iter().filter(|(_, spelling, _)| spelling == word) {
            if chosen == *accent {
                pronunciations.insert(0, form.clone());
            } else if chosen == Accent::Any {
                pronunciations.push(form.clone());
            }
        }
    }

    /// Rewrites a dictionary form as the chosen accent says it, where that accent is the only one.
    pub fn localise(&self, sounds: &[Sound], setting: &Setting) -> Pronunciation {
        let rules = self.rules.iter().filter(|rule| rule.written.replaces && rule.written.accent == setting.accent);
        let rules: Vec<&Rule> = rules.filter(|rule| rule.holds_in(setting)).collect();
        let mut local: Pronunciation = Vec::new();
        for (n, &sound) in sounds.iter().enumerate() {
            match (rules.iter().find(|rule| rule.applies(sounds, 2 * n + 1, setting.beyond)), local.last_mut()) {
                (Some(Rule { to, .. }), Some(last)) if to[0].is_none() => last.ends_word = sound.ends_word,
                (Some(Rule { to, .. }), _) => {
                    let stress = sound.stress.or(Some(Stress::Weak));
                    local.push(Sound { phone: to[0].unwrap_or(sound.phone), stress, ..sound });
                }
                (None, _) => local.push(sound),
            }
        }
        local
    }

    /// A pronunciation with every variant that the rules accept in this setting.
    pub fn form(&self, sounds: &[Sound], setting: &Setting) -> Form {
        let mut form = Form::exact(sounds);
        for rule in self.rules.iter().filter(|rule| rule.holds_in(setting)) {
            for (_, slot) in form.slots.iter_mut().enumerate().filter(|(n, _)| rule.applies(sounds, *n, setting.beyond))
            {
                rule.to.iter().for_each(|&variant| slot.accept(variant));
            }
        }
        form
    }
}
