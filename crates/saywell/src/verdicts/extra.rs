//! Speech that is not in the prompt.

use std::ops::Range;

use saywell_phonetics::Phone;

use super::Judge;
use crate::assessment::{PhoneResult, PhoneVerdict, WordResult, WordVerdict};
use crate::decoder::Passage;
use crate::hearing::{Symbol, phone};

/// Unprompted speech this much like a word beside it is that word again.
const REPEAT_LIKENESS: f64 = 0.6;

impl Judge<'_> {
    pub(super) fn extra(&self, symbols: &[(Symbol, Range<usize>)], around: &[Passage]) -> Option<WordResult> {
        let inventory = &self.language.inventory;
        let said: Vec<(Phone, &Range<usize>)> =
            symbols.iter().filter_map(|(said, frames)| Some((phone(*said)?, frames))).collect();
        let heard: Vec<Phone> = said.iter().map(|(phone, _)| *phone).collect();
        let likenesses = around.iter().filter_map(|passage| {
            let Passage::Word { word, form, .. } = passage else { return None };
            let word = &self.prompt.words[*word];
            let own: Vec<Phone> = word.forms[*form].sounds().map(|sound| sound.phone).collect();
            Some((
                1.0 - strsim::generic_levenshtein(&own, &heard) as f64 / own.len().max(heard.len()) as f64,
                &word.text,
            ))
        });
        let repeated =
            likenesses.filter(|(likeness, _)| *likeness >= REPEAT_LIKENESS).max_by(|a, b| a.0.total_cmp(&b.0));
        let result = |&(phone, frames): &(Phone, &Range<usize>)| PhoneResult {
            expected: None,
            heard: self.name(Some(phone)),
            ipa: inventory[phone].ipa.clone(),
            verdict: PhoneVerdict::Inserted,
            score: 0.0,
            error_chance: 1.0,
            start: self.hearing.seconds(frames.start),
            end: self.hearing.seconds(frames.end),
            runners_up: Vec::new(),
            inaudible: false,
        };
        let phones: Vec<PhoneResult> = said.iter().map(result).collect();
        Some(WordResult {
            text: repeated.map(|(_, text)| text.clone()).unwrap_or_default(),
            start: phones.first()?.start,
            end: phones.last()?.end,
            score: 0.0,
            verdict: WordVerdict::Inserted,
            source: None,
            phones,
        })
    }
}
