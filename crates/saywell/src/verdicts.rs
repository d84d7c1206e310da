//! From the account and the scorer's outputs to what the learner is told.

use std::ops::Range;

use saywell_network::{log_sum_exp, sigmoid};
use saywell_phonetics::{Language, Phone, Prompt, PromptWord, Slot, Source};

use crate::assessment::{
    Assessment, Candidate, Notice, PhoneResult, PhoneVerdict, Scores, Status, WordResult, WordVerdict,
};
use crate::decoder::{Account, Passage, Unit};
use crate::hearing::{FRAME_SECONDS, Hearing, NOTHING, Symbol, phone};
use crate::scorer::{Rivals, SentenceScore, UnitScore, WordScore};
use crate::tuning::{Strictness, Thresholds};

/// Added to the thresholds for a guessed pronunciation, since the guess may be what is wrong.
const GUESS_ALLOWANCE: f32 = 2.5;
/// Frames of silence that part a sound from a word, making it a hesitation or a noise.
const DETACHED: usize = 12;
/// Decibels of speech above the background under which the recording is called noisy, and is not judged.
const NOISY: f32 = 18.0;
const TOO_NOISY: f32 = 7.0;
/// Unprompted speech this much like a word beside it is that word again.
const REPEAT_LIKENESS: f64 = 0.6;
/// Frames from an end of the recording within which a sound touches it.
const AT_THE_END: usize = 3;
/// Log-odds against an error at which nothing is reported, at any strictness.
const UNREMARKABLE: f32 = 2.0;
const RUNNERS_UP: usize = 3;
const LEAST_SHARE: f32 = 0.01;

pub struct Judge<'a> {
    pub language: &'a Language,
    pub thresholds: &'a Thresholds,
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

/// A frame is centred on its time, so it starts half a frame sooner.
fn seconds(frame: usize) -> f32 {
    ((frame as f32 - 0.5).max(0.0) * FRAME_SECONDS * 100.0).round() / 100.0
}

impl Assessment {
    pub(crate) fn refused(status: Status) -> Self {
        Self { status, scores: None, words: Vec::new(), notices: Vec::new() }
    }
}

impl Judge<'_> {
    pub fn assess(&self, account: &Account, scored: &SentenceScore) -> Assessment {
        let word = |(n, passage): (usize, &Passage)| match passage {
            Passage::Word { word, form, units } => {
                Some(self.word(&self.prompt.words[*word], *form, units, &scored.words[*word]))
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
        let notices = [
            (Notice::Noisy, self.hearing.clearance < NOISY),
            (Notice::Narrowband, self.hearing.is_narrowband()),
            (Notice::Clipped, self.hearing.clipped),
            (Notice::CutOff, unjudged && self.hearing.cut_off.contains(&true)),
        ];
        let notices = notices.into_iter().filter_map(|(notice, holds)| holds.then_some(notice)).collect();
        if omitted == self.prompt.words.len() || scored.on_text < self.thresholds.on_text && !flawless {
            return Assessment { notices, ..Assessment::refused(Status::DifferentText) };
        }
        let [overall, accuracy, fluency, prosody] = scored.scores.map(percent);
        let attempts = words.iter().filter(|word| word.verdict == WordVerdict::Mispronounced);
        let ceiling = attempts.map(|word| self.ceiling(&word.phones)).fold(100.0, f32::min);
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

    fn word(&self, word: &PromptWord, form: usize, units: &[Unit], scored: &WordScore) -> WordResult {
        let sounded = units.iter().filter(|unit| unit.slot % 2 == 1 && unit.said != NOTHING);
        let detached = |unit: &Unit| {
            let apart = |other: &Unit| {
                other.frames.start >= unit.frames.end + DETACHED || unit.frames.start >= other.frames.end + DETACHED
            };
            unit.slot.is_multiple_of(2) && sounded.clone().all(apart)
        };
        let judged = units.iter().zip(&scored.units).filter(|(unit, _)| !detached(unit));
        let mut phones: Vec<PhoneResult> = judged
            .filter_map(|(unit, &score)| self.phone(unit, &word.forms[form].slots[unit.slot], score, word.source))
            .collect();
        let errors = phones.iter().filter(|phone| phone.verdict.is_error()).count();
        let unjudged = phones.iter().any(|phone| phone.inaudible);
        let silent = units.iter().all(|unit| unit.said == NOTHING);
        let (verdict, score) = match errors {
            _ if silent && (errors > 0 || unjudged) => (WordVerdict::Omitted, 0.0),
            0 => (WordVerdict::Correct, percent(scored.score)),
            _ => (WordVerdict::Mispronounced, percent(scored.score).min(self.ceiling(&phones))),
        };
        if verdict == WordVerdict::Omitted {
            for phone in &mut phones {
                (phone.verdict, phone.heard, phone.inaudible) = (PhoneVerdict::Deleted, None, false);
            }
        }
        let (start, end) = (phones[0].start, phones[phones.len() - 1].end);
        WordResult { text: word.text.clone(), start, end, score, verdict, source: Some(word.source), phones }
    }

    /// The scorer's log-odds at which saying `heard` for `expected` is as likely as not.
    fn threshold(&self, expected: Option<Phone>, heard: Option<Phone>, source: Source) -> f32 {
        let thresholds = self.thresholds;
        let by_kind = match (expected, heard) {
            (Some(_), Some(_)) => thresholds.substitution,
            (Some(_), None) => thresholds.deletion,
            (None, _) => thresholds.insertion,
        };
        let additions = [
            (self.language.mistakes.is_typical(expected, heard), -thresholds.typical_discount),
            (self.language.mistakes.is_hallmark(expected, heard), -thresholds.hallmark_discount),
            (self.prompt.words.len() == 1, thresholds.lone_word),
            (source == Source::Guessed, GUESS_ALLOWANCE),
        ];
        by_kind + additions.iter().filter(|(holds, _)| *holds).map(|(_, nats)| nats).sum::<f32>()
    }

    /// Without treble a hissing sound cannot be told from another, or from none.
    fn is_inaudible(&self, expected: Option<Phone>, heard: Option<Phone>) -> bool {
        self.hearing.is_narrowband()
            && [expected, heard].into_iter().flatten().all(|phone| self.language.inventory.is(phone, "hissing"))
    }

    /// Whether a sound, or the place where it is missing, touches an end at which the speech was cut off.
    fn is_cut_off(&self, unit: &Unit) -> bool {
        let [start, end] = self.hearing.cut_off;
        start && unit.frames.start <= AT_THE_END || end && unit.frames.end + AT_THE_END >= self.hearing.spikes.nrows()
    }

    /// Nothing for a gap with no error in it.
    fn phone(&self, unit: &Unit, slot: &Slot, scored: UnitScore, source: Source) -> Option<PhoneResult> {
        let Rivals { error, margin } = Rivals::new(unit, slot);
        let (expected, rival) = (slot.expected.map(|sound| sound.phone), phone(error));
        // The scorer also goes by how the speaker does elsewhere, which must never outweigh what was heard here.
        let most = (margin + self.thresholds.beyond_decoder).max(-UNREMARKABLE);
        let odds = (scored.error - self.threshold(expected, rival, source)).min(most);
        let excess = odds - self.strictness.allowance();
        let inaudible = excess > -self.thresholds.accented
            && (self.is_inaudible(expected, rival) || rival.is_none() && self.is_cut_off(unit));
        let (verdict, heard) = match (expected, rival) {
            _ if inaudible || excess <= -self.thresholds.accented => (PhoneVerdict::Correct, Some(expected?)),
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
            error_chance: rounded(sigmoid(odds)),
            start: seconds(unit.frames.start),
            end: seconds(unit.frames.end),
            runners_up: self.runners_up(unit, heard),
            inaudible,
        })
    }

    fn runners_up(&self, unit: &Unit, heard: Option<Phone>) -> Vec<Candidate> {
        let total = log_sum_exp(unit.belief.iter().copied());
        let shares = unit.belief.iter().enumerate().map(|(said, belief)| (phone(said), (belief - total).exp()));
        let mut shares: Vec<_> = shares.filter(|&(phone, share)| phone != heard && share >= LEAST_SHARE).collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
            .iter()
            .take(RUNNERS_UP)
            .map(|&(phone, share)| Candidate { phone: self.name(phone), share: rounded(share) })
            .collect()
    }

    fn extra(&self, symbols: &[(Symbol, Range<usize>)], around: &[Passage]) -> Option<WordResult> {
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
            start: seconds(frames.start),
            end: seconds(frames.end),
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
