//! What the page knows of the pack's phones. The engine sends it, so that the page needs no reader of packs.

use saywell_phonetics::Inventory;
use serde::{Deserialize, Serialize};

use crate::wording::Wording;

/// One phone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "as in `PhoneInfo`")]
pub struct SoundInfo {
    pub name: String,
    pub ipa: String,
    pub example: String,
    pub place: f32,
    pub closedness: f32,
    pub roundedness: f32,
    classes: Vec<String>,
    tip: String,
}

impl SoundInfo {
    /// Whether it belongs to a class, such as `vowel` or `stop`.
    pub fn is(&self, class: &str) -> bool {
        self.classes.iter().any(|own| own == class)
    }

    /// Its symbol between slashes.
    pub fn slashed(&self) -> String {
        format!("/{}/", self.ipa)
    }

    /// How to make it: the pack's own sentence, unless the locale translates it.
    pub fn tip(&self, wording: &Wording) -> String {
        wording.find(&format!("tip-{}", self.name), &[]).unwrap_or_else(|| self.tip.clone())
    }
}

/// Every phone of the language.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Sounds(pub Vec<SoundInfo>);

impl Sounds {
    /// The chart's groups, in order. A phone stands in the first one that it belongs to.
    const GROUPS: [&str; 7] = ["gliding", "vowel", "stop", "fricative", "affricate", "nasal", "approximant"];

    /// Copies a pack's phones.
    pub fn new(inventory: &Inventory) -> Self {
        let sounds = inventory.phones().map(|phone| &inventory[phone]).map(|info| SoundInfo {
            name: info.name.clone(),
            ipa: info.ipa.clone(),
            example: info.example.clone(),
            place: info.place,
            closedness: info.closedness,
            roundedness: info.roundedness,
            classes: info.classes.clone(),
            tip: info.tip.clone(),
        });
        Self(sounds.collect())
    }

    /// The phone with this ARPAbet name.
    pub fn get(&self, name: &str) -> Option<&SoundInfo> {
        self.0.iter().find(|sound| sound.name == name)
    }

    /// The phones by class, each from the lips back, with voiceless before voiced.
    pub fn chart(&self) -> Vec<(&'static str, Vec<&SoundInfo>)> {
        let group = |class: &'static str| {
            let belongs = |sound: &&SoundInfo| Self::GROUPS.into_iter().find(|group| sound.is(group)) == Some(class);
            let mut members: Vec<&SoundInfo> = self.0.iter().filter(belongs).collect();
            let hundredths = |feature: f32| (feature * 100.0) as i32;
            members.sort_by_key(|sound| (hundredths(sound.place), -hundredths(sound.closedness), sound.is("voiced")));
            (class, members)
        };
        let mut groups: Vec<_> = Self::GROUPS.into_iter().map(group).collect();
        groups.swap(0, 1);
        groups
    }
}
