//! A language's phones and their features.

use serde::Deserialize;

use crate::error::LanguageError;

/// A phone, as its place in an [`Inventory`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Phone(pub u8);

/// Any number of phones of one inventory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct PhoneSet(u64);

impl PhoneSet {
    /// Whether the phone is a member.
    pub fn contains(self, phone: Phone) -> bool {
        self.0.checked_shr(phone.0.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// Whether there are no members.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Phone> for PhoneSet {
    fn from_iter<I: IntoIterator<Item = Phone>>(phones: I) -> Self {
        Self(phones.into_iter().fold(0, |bits, phone| bits | 1 << phone.0))
    }
}

impl Extend<Phone> for PhoneSet {
    fn extend<I: IntoIterator<Item = Phone>>(&mut self, phones: I) {
        self.0 |= Self::from_iter(phones).0;
    }
}

/// What the pack says of one phone.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PhoneInfo {
    /// Its ARPAbet name.
    pub name: String,
    /// Its IPA symbol.
    pub ipa: String,
    /// Its IPA symbol when unstressed, if that differs.
    pub weak_ipa: Option<String>,
    /// Other IPA spellings that are read as this phone.
    #[serde(default)]
    pub also: Vec<String>,
    /// A word in which it is heard.
    pub example: String,
    /// Such as `vowel`, `voiced` or `stop`.
    pub classes: Vec<String>,
    /// 0 at the lips, 1 at the throat.
    pub place: f32,
    /// 0 for an open vowel, 1 for a full closure.
    pub closedness: f32,
    /// Of the lips, 0 to 1.
    pub roundedness: f32,
    /// How to make it, in one sentence.
    pub tip: String,
}

/// All the phones of a language.
#[derive(Debug, Deserialize)]
pub struct Inventory {
    #[serde(rename = "phone")]
    phones: Vec<PhoneInfo>,
}

impl Inventory {
    /// Reads a pack's `phones.toml`.
    pub fn parse(table: &str) -> Result<Self, LanguageError> {
        let inventory: Self = crate::read_table(table)?;
        if inventory.phones.len() > 64 { Err(LanguageError::TooManyPhones) } else { Ok(inventory) }
    }

    /// Every phone, in order.
    pub fn phones(&self) -> impl ExactSizeIterator<Item = Phone> + Clone + use<> {
        (0..self.phones.len() as u8).map(Phone)
    }

    /// The phone with this ARPAbet name, in either letter case.
    pub fn find(&self, name: &str) -> Option<Phone> {
        self.phones().find(|&phone| self[phone].name.eq_ignore_ascii_case(name))
    }

    /// A phone as a pack's rules name it, where "-" is no sound.
    pub(crate) fn phone_or_none(&self, name: &str) -> Result<Option<Phone>, LanguageError> {
        match self.find(name) {
            None if name != "-" => Err(LanguageError::UnknownName(name.into())),
            phone => Ok(phone),
        }
    }

    /// The phones that a phone's name or a class's name stands for.
    pub fn named(&self, name: &str) -> Result<PhoneSet, LanguageError> {
        let set: PhoneSet = self.phones().filter(|&phone| self[phone].name == name || self.is(phone, name)).collect();
        if set.is_empty() { Err(LanguageError::UnknownName(name.into())) } else { Ok(set) }
    }

    /// Whether a phone is a vowel.
    pub fn is_vowel(&self, phone: Phone) -> bool {
        self.is(phone, "vowel")
    }

    /// How unlike two phones are: about 0.3 for neighbours, and 2 or more for a vowel and a stop.
    pub fn distance(&self, a: Phone, b: Phone) -> f32 {
        let (a, b) = (&self[a], &self[b]);
        let shared = a.classes.iter().filter(|class| b.classes.contains(class)).count();
        let unshared = a.classes.len() + b.classes.len() - 2 * shared;
        let shape = (a.place - b.place).abs()
            + (a.closedness - b.closedness).abs()
            + (a.roundedness - b.roundedness).abs() / 2.0;
        shape + 0.2 * unshared as f32
    }

    /// Whether a phone belongs to a class.
    pub fn is(&self, phone: Phone, class: &str) -> bool {
        self[phone].classes.iter().any(|own| own == class)
    }
}

impl std::ops::Index<Phone> for Inventory {
    type Output = PhoneInfo;

    fn index(&self, phone: Phone) -> &PhoneInfo {
        &self.phones[usize::from(phone.0)]
    }
}
