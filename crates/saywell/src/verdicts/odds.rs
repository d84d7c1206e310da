//! How likely an error is: the scorer's evidence, joined to what is known of the mistake and of the speaker.

use saywell_network::sigmoid;
use saywell_phonetics::{Language, Phone, Source};

use crate::decoder::{Account, Passage, is_silent};
use crate::hearing::phone;
use crate::scorer::{SentenceScore, UnitScore};
use crate::tuning::{Calibration, Tuning};

/// Added to the thresholds for a guessed pronunciation, since the guess may be what is wrong.
const GUESS_ALLOWANCE: f32 = 2.5;
/// Log-odds against an error at which nothing is reported, at any strictness.
const UNREMARKABLE: f32 = 2.0;
/// A speaker is credited with this many good sounds, so that a slip or two make no accent.
const CREDIT: f32 = 8.0;

/// For each word of the prompt, the share of the other words' sounds that seem wrong.
pub fn accents(account: &Account, scored: &SentenceScore) -> Vec<f32> {
    let tally = |passage: &Passage| {
        let Passage::Word { word, units, .. } = passage else { return None };
        let sounds = units.iter().zip(&scored.words[*word].units).filter(|(unit, _)| unit.slot % 2 == 1);
        let chances: Vec<f32> = sounds.map(|(_, score)| sigmoid(score.error)).collect();
        // A word counts for one error at most: a misread word shows no accent, nor does a skipped one.
        let errors = chances.iter().sum::<f32>().min(1.0);
        Some(if is_silent(units) { (0.0, 0.0) } else { (errors, chances.len() as f32) })
    };
    let words: Vec<(f32, f32)> = account.iter().filter_map(tally).collect();
    let (errors, sounds) = words.iter().fold((0.0, CREDIT), |all, own| (all.0 + own.0, all.1 + own.1));
    words.iter().map(|own| (errors - own.0) / (sounds - own.1)).collect()
}

/// What is known of a word before it is heard.
pub struct Prior<'a> {
    pub tuning: &'a Tuning,
    pub language: &'a Language,
    pub lone_word: bool,
    pub source: Source,
    /// From [`accents`].
    pub accent: f32,
}

impl Prior<'_> {
    /// From 0 for a native speaker to 1 for a plainly foreign one.
    fn foreignness(&self) -> f32 {
        let [native, foreign] = self.tuning.thresholds.accent_range;
        ((self.accent - native) / (foreign - native)).clamp(0.0, 1.0)
    }

    /// Above 0, the likeliest error in the slot is reported.
    pub fn odds(&self, expected: Option<Phone>, scored: UnitScore) -> f32 {
        let (thresholds, mistakes, heard) =
            (&self.tuning.thresholds, &self.language.mistakes, phone(scored.rivals.error));
        let (typical, hallmark) = (mistakes.is_typical(expected, heard), mistakes.is_hallmark(expected, heard));
        let sum = |parts: &[(bool, f32)]| parts.iter().filter(|(holds, _)| *holds).map(|(_, nats)| nats).sum::<f32>();
        let by_kind = match (expected, heard) {
            (Some(_), Some(_)) => thresholds.substitution,
            (Some(_), None) => thresholds.deletion,
            (None, _) => thresholds.insertion,
        };
        let threshold = by_kind
            + sum(&[
                (typical, -thresholds.typical_discount),
                (hallmark, -thresholds.hallmark_discount),
                (self.lone_word, thresholds.lone_word),
                (self.source == Source::Guessed, GUESS_ALLOWANCE),
            ]);
        // The scorer also goes by how the speaker does elsewhere, which must never outweigh what was heard here.
        let most = scored.rivals.margin + thresholds.beyond_decoder;
        // Natives lean towards the same consonants in quick speech, so the network is slow to hear those as errors.
        let consonant = expected.is_some_and(|phone| !self.language.inventory.is_vowel(phone));
        let usual = [(typical, thresholds.foreign_typical), (hallmark && consonant, thresholds.foreign_hallmark)];
        let lead = self.foreignness() * sum(&usual);
        (scored.error - threshold + lead).min((most + lead).max(-UNREMARKABLE))
    }

    /// The chance that a phonetician would mark an error, at these odds. A foreign speaker makes many that the
    /// engine finds little sign of, so for them good evidence says less.
    pub fn chance(&self, odds: f32) -> f32 {
        let Calibration { native, foreign, reported } = self.tuning.calibration;
        let slope = native + self.foreignness() * (foreign - native);
        sigmoid(odds * if odds < 0.0 { slope } else { reported })
    }
}
