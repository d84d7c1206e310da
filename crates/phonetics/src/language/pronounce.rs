//! The pronunciations of one token: from the dictionary, from a stem and an ending, as letters, or guessed.

use super::{Language, Source};
use crate::accents::Accent;
use crate::notation::Pronunciation;
use crate::order::sorted;
use crate::text::{MOST_CHOICES, combinations};

/// Capitals up to this many may be initials.
const LONGEST_INITIALISM: usize = 5;

impl Language {
    /// `source` is changed if any part of the token has to be guessed.
    pub(super) fn say_token(
        &self,
        token: &str,
        neighbours: [&str; 2],
        full_stop: bool,
        accent: Accent,
        source: &mut Source,
    ) -> Vec<Pronunciation> {
        let lower = token.to_lowercase();
        let readings = self.reader.special(token, neighbours, full_stop).unwrap_or_else(|| {
            // Dots part initials, whatever the dictionary lists: its "u.s" is the plural of a letter.
            if token.contains('.') || self.lexicon.forms(&lower).is_empty() {
                self.reader.piecemeal(token)
            } else {
                vec![token.into()]
            }
        });
        let mut ranked = Vec::new();
        for reading in readings.iter().take(MOST_CHOICES) {
            let words = reading.split([' ', '-']).filter(|word| !word.is_empty());
            let words: Vec<&str> = if reading == token { vec![token] } else { words.collect() };
            ranked.extend(
                combinations(words.iter().map(|word| self.say_word(word, accent, source))).into_iter().enumerate(),
            );
        }
        // Every reading's usual form comes before any reading's variants.
        let ranked = sorted(ranked, |&(rank, _)| rank as f64);
        ranked.into_iter().map(|(_, sounds)| sounds).filter(|sounds| !sounds.is_empty()).take(MOST_CHOICES).collect()
    }

    fn say_word(&self, word: &str, accent: Accent, source: &mut Source) -> Vec<Pronunciation> {
        let lower = word.to_lowercase();
        let mut known = self.listed(&lower);
        self.accents.add_forms(&lower, accent, &mut known);
        if known.is_empty() {
            known = self.with_ending(word, accent, source);
        }
        if known.is_empty() {
            known = self.reader.respellings(&lower).flat_map(|other| self.listed(&other)).collect();
        }
        let initials = (2..=LONGEST_INITIALISM).contains(&word.len()) && word.bytes().all(|c| c.is_ascii_uppercase());
        let names = || lower.chars().map(|letter| self.listed(&format!("{letter}."))).filter(|forms| !forms.is_empty());
        let spelled = || combinations(names()).swap_remove(0);
        if known.is_empty() {
            *source = Source::Guessed;
            known = self.guess(&lower);
            let has_vowel = |sounds: &Pronunciation| sounds.iter().any(|sound| sound.stress.is_some());
            if !known.iter().any(has_vowel) || initials && word.len() < LONGEST_INITIALISM {
                known.insert(0, spelled());
            } else if initials {
                known.push(spelled());
            }
        } else if initials {
            // "US" is more likely the country than "us".
            let letters: Vec<_> = spelled().iter().map(|sound| sound.phone).collect();
            known = sorted(known, |sounds| sounds.iter().map(|sound| sound.phone).ne(letters.iter().copied()).into());
        }
        known
    }

    /// The dictionary's pronunciations of a lower-case word, the usual one first; none if it is not listed.
    pub fn listed(&self, word: &str) -> Vec<Pronunciation> {
        self.lexicon.forms(word).into_iter().filter_map(|form| self.inventory.pronunciation(form).ok()).collect()
    }

    fn with_ending(&self, word: &str, accent: Accent, source: &mut Source) -> Vec<Pronunciation> {
        let lower = word.to_lowercase();
        let endings: Vec<_> = self.reader.endings().iter().filter(|ending| lower.ends_with(&ending.spelling)).collect();
        let Some(first) = endings.first() else { return Vec::new() };
        let extend = |mut stem: Pronunciation| {
            let last = stem.last_mut()?;
            let fits = |classes: &str| classes.split(' ').any(|class| self.inventory.is(last.phone, class));
            let ending = endings.iter().find(|ending| fits(&ending.after))?;
            last.ends_word = false;
            stem.extend(self.inventory.pronunciation(&ending.say).ok()?);
            Some(stem)
        };
        self.say_word(&word[..word.len() - first.spelling.len()], accent, source)
            .into_iter()
            .filter_map(extend)
            .collect()
    }
}
