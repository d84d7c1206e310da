//! From the account and the scorer's outputs to what the learner is told.

mod extra;
mod odds;

use saywell_network::{log_sum_exp, sigmoid};
use saywell_phonetics::{Language, Phone, Prompt, PromptWord, Slot, sorted};

use crate::assessment::{
    Assessment, Candidate, Notice, PhoneResult, PhoneVerdict, Scores, Status, WordResult, WordVerdict,
};
use crate::decoder::{Account, Passage, Unit, is_silent};
use crate::hearing::{Hearing, NOTHING, phone};
use crate::scorer::{SentenceScore, UnitScore, WordScore};
use crate::tuning::{Strictness, Tuning};
use odds::{Prior, accents};

/// Frames of silence that part a sound from a word, making it a hesitation or a noise.
const DETACHED: usize = 12;
/// Decibels of speech above the background under which the recording is called noisy, and is not judged.
const NOISY: f32 = 18.0;
const TOO_NOISY: f32 = 7.0;
/// Frames that a sound which is cut off must last, for it to be called another.
const WHOLE_ENOUGH: usize = 10;
const RUNNERS_UP: usize = 3;
const LEAST_SHARE: f32 = 0.01;

pub struct Judge<'a> {
    pub language: &'a Language,
    pub tuning: &'a Tuning,
    pub prompt: &'a Prompt,
    pub hearing: &'a Hearing,
    pub strictness: Strictness,
}

fn percent(share: f32) -> f32 {
    (share * 1000.0).round() / 10.0
}

fn rounded(chance: f32) -> f32 {
    (chance * 1000.0).round() / 1000.0
}

impl Assessment {
    pub(crate) fn refused(status: Status) -> Self {
        Self { status, scores: None, words: Vec::new(), notices: Vec::new() }
    }
}

impl Judge<'_> {
    pub fn assess(&self, account: &Account, scored: &SentenceScore) -> Assessment {
        let accents = accents(account, scored);
        let silent = |passage: &Passage| match passage {
            Passage::Word { units, .. } => Some(is_silent(units)),
            Passage::Extra { .. } => None,
        };
        let silent: Vec<bool> = account.iter().filter_map(silent).collect();
        let word = |(n, passage): (usize, &Passage)| match passage {
            &Passage::Word { word, form, ref units } => {
                let by_a_gap = [word.wrapping_sub(1), word + 1].iter().any(|&other| silent.get(other) == Some(&true));
                Some(self.word(&self.prompt.words[word], form, units, &scored.words[word], accents[word], by_a_gap))
            }
            Passage::Extra { symbols } => self.extra(symbols, &account[n.saturating_sub(3)..account.len().min(n + 4)]),
        };
        let words: Vec<WordResult> = account.iter().enumerate().filter_map(word).collect();
        let omitted = words.iter().filter(|word| word.verdict == WordVerdict::Omitted).count();
        let flawless = words.iter().all(|word| word.verdict == WordVerdict::Correct);
        if self.hearing.clearance < TOO_NOISY && !flawless {
            return Assessment::refused(Status::TooNoisy);
        }
        let unjudged = words.iter().flat_map(|word| &word.phones).any(|phone| phone.inaudible);
        let cut_off = self.hearing.touches_cut(&(0..self.hearing.spikes.nrows()));
        let notices = [
            (Notice::Noisy, self.hearing.clearance < NOISY),
            (Notice::Narrowband, self.hearing.is_narrowband()),
            (Notice::Clipped, self.hearing.clipped),
            (Notice::CutOff, unjudged && cut_off),
        ];
        let notices = notices.into_iter().filter_map(|(notice, holds)| holds.then_some(notice)).collect();
        if omitted == self.prompt.words.len() || scored.on_text < self.tuning.thresholds.on_text && !flawless {
            return Assessment { notices, ..Assessment::refused(Status::DifferentText) };
        }
        let [overall, accuracy, fluency, prosody] = scored.scores.map(percent);
        let attempts = words.iter().filter(|word| word.verdict == WordVerdict::Mispronounced);
        let ceiling = attempts.map(|word| self.ceiling(&word.phones)).fold(100.0, f32::min);
        // Half of a lone word must not look like a success.
        let ceiling = match &words[..] {
            [word] if unjudged && cut_off => word.score,
            _ => ceiling,
        };
        let [overall, accuracy] = [overall, accuracy].map(|score| score.min(ceiling));
        let completeness = percent(1.0 - omitted as f32 / self.prompt.words.len() as f32);
        let scores = Some(Scores { overall, accuracy, fluency, prosody, completeness });
        Assessment { status: Status::Assessed, scores, words, notices }
    }

    /// Raters forgive a wrong sound in a sentence, but a lone word has no context to help a listener.
    /// So its score falls with the chance of the error reported in it, to 50 at worst.
    fn ceiling(&self, phones: &[PhoneResult]) -> f32 {
        let errors = phones.iter().filter(|phone| self.prompt.words.len() == 1 && phone.verdict.is_error());
        percent(1.0 - errors.map(|phone| phone.error_chance).fold(0.0, f32::max) / 2.0)
    }

    fn name(&self, phone: Option<Phone>) -> Option<String> {
        phone.map(|phone| self.language.inventory[phone].name.clone())
    }

    /// A small word may be swallowed between two others, but not `by_a_gap`: beside one of which nothing was said.
    fn word(
        &self,
        word: &PromptWord,
        form: usize,
        units: &[Unit],
        scored: &WordScore,
        accent: f32,
        by_a_gap: bool,
    ) -> WordResult {
        let prior = Prior {
            tuning: self.tuning,
            language: self.language,
            lone_word: self.prompt.words.len() == 1,
            source: word.source,
            accent,
        };
        let sounded = units.iter().filter(|unit| unit.slot % 2 == 1 && unit.said != NOTHING);
        let detached = |unit: &Unit| {
            let apart = |other: &Unit| {
                other.frames.start >= unit.frames.end + DETACHED || unit.frames.start >= other.frames.end + DETACHED
            };
            unit.slot.is_multiple_of(2) && sounded.clone().all(apart)
        };
        let judged = units.iter().zip(&scored.units).filter(|(unit, _)| !detached(unit));
        let mut phones: Vec<PhoneResult> = judged
            .filter_map(|(unit, &score)| self.phone(unit, &word.forms[form].slots[unit.slot], score, &prior))
            .collect();
        let errors = phones.iter().filter(|phone| phone.verdict.is_error()).count();
        let unjudged = phones.iter().any(|phone| phone.inaudible);
        // What the recording lacks is not blamed, but neither can it earn a score.
        let lost = sounded.clone().filter(|unit| self.hearing.lacks(&unit.frames)).count();
        let score = percent(scored.score * (1.0 - lost as f32 / sounded.clone().count().max(1) as f32));
        let (verdict, score) = match errors {
            _ if lost > 0 && lost == sounded.count() => (WordVerdict::Omitted, 0.0),
            _ if is_silent(units) && (errors > 0 || unjudged || by_a_gap) => (WordVerdict::Omitted, 0.0),
            0 => (WordVerdict::Correct, score),
            _ => (WordVerdict::Mispronounced, score.min(self.ceiling(&phones))),
        };
        if verdict == WordVerdict::Omitted {
            for phone in &mut phones {
                (phone.verdict, phone.heard, phone.inaudible) = (PhoneVerdict::Deleted, None, false);
            }
        }
        let (start, end) = (phones[0].start, phones[phones.len() - 1].end);
        WordResult { text: word.text.clone(), start, end, score, verdict, source: Some(word.source), phones }
    }

    /// Without treble a hissing sound cannot be told from another, or from none.
    fn is_inaudible(&self, expected: Option<Phone>, heard: Option<Phone>) -> bool {
        self.hearing.is_narrowband()
            && [expected, heard].into_iter().flatten().all(|phone| self.language.inventory.is(phone, "hissing"))
    }

    /// Nothing for a gap with no error in it.
    fn phone(&self, unit: &Unit, slot: &Slot, scored: UnitScore, prior: &Prior) -> Option<PhoneResult> {
        let (expected, rival) = (slot.expected.map(|sound| sound.phone), phone(scored.rivals.error));
        let odds = prior.odds(expected, scored);
        let excess = odds - self.strictness.allowance();
        let cut_off = self.hearing.touches_cut(&unit.frames) && unit.frames.len() < WHOLE_ENOUGH;
        let inaudible = self.hearing.lacks(&unit.frames)
            || excess > -self.tuning.thresholds.accented && (cut_off || self.is_inaudible(expected, rival));
        let (verdict, heard) = match (expected, rival) {
            _ if inaudible || excess <= -self.tuning.thresholds.accented => (PhoneVerdict::Correct, Some(expected?)),
            _ if excess <= 0.0 => (PhoneVerdict::Accented, Some(expected?)),
            (None, _) => (PhoneVerdict::Inserted, rival),
            (_, None) => (PhoneVerdict::Deleted, None),
            _ => (PhoneVerdict::Substituted, rival),
        };
        Some(PhoneResult {
            expected: self.name(expected),
            heard: self.name(heard),
            ipa: self
                .language
                .inventory
                .symbol(expected.or(heard)?, slot.expected.and_then(|sound| sound.stress))
                .into(),
            verdict,
            score: if expected.is_some() { percent(scored.score) } else { percent(sigmoid(-odds)) },
            error_chance: rounded(prior.chance(odds)),
            start: self.hearing.seconds(unit.frames.start),
            end: self.hearing.seconds(unit.frames.end),
            runners_up: self.runners_up(unit, heard),
            inaudible,
        })
    }

    fn runners_up(&self, unit: &Unit, heard: Option<Phone>) -> Vec<Candidate> {
        let total = log_sum_exp(unit.belief.iter().copied());
        let shares = unit.belief.iter().enumerate().map(|(said, belief)| (phone(said), (belief - total).exp()));
        let shares = shares.filter(|&(phone, share)| phone != heard && share >= LEAST_SHARE);
        sorted(shares, |&(_, share)| (-share).into())
            .iter()
            .take(RUNNERS_UP)
            .map(|&(phone, share)| Candidate { phone: self.name(phone), share: rounded(share) })
            .collect()
    }
}
