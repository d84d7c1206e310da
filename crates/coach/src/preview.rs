//! A text with its sounds, before any attempt.

use saywell::{Prompt, Source};
use saywell_phonetics::{Inventory, PromptWord, Stress};
use serde::{Deserialize, Serialize};

/// A sound of a word's usual form.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SoundPreview {
    /// Its ARPAbet name.
    pub phone: String,
    /// How it is shown.
    pub ipa: String,
    /// Whether it is the stressed one of several vowels.
    pub stressed: bool,
}

/// A word of the text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WordPreview {
    /// As typed, with its punctuation.
    pub written: String,
    /// Its usual form.
    pub sounds: Vec<SoundPreview>,
    /// Whether the pronunciation is the letter-to-sound model's.
    pub guessed: bool,
}

pub(crate) fn preview(prompt: &Prompt, inventory: &Inventory) -> Vec<WordPreview> {
    let word = |word: &PromptWord| {
        let several = word.forms[0].sounds().filter(|sound| inventory.is_vowel(sound.phone)).count() > 1;
        let sounds = word.forms[0].sounds().map(|sound| SoundPreview {
            phone: inventory[sound.phone].name.clone(),
            ipa: inventory.symbol(sound.phone, sound.stress).into(),
            stressed: several && sound.stress == Some(Stress::Primary),
        });
        WordPreview { written: word.written.clone(), sounds: sounds.collect(), guessed: word.source == Source::Guessed }
    };
    prompt.words.iter().map(word).collect()
}
