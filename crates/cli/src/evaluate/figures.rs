//! Compares assessments with labels. Figures are percentages, except correlations and entropies.

use std::collections::{BTreeMap, HashMap};

use saywell::{Assessment, Inventory, PhoneResult, PhoneVerdict, Prompt, Status, WordResult, WordVerdict};

use super::statistics::{calibration_error, normalised_cross_entropy, pearson};
use super::truth::{LastWord, Name, Reading, Truth};

/// An unrelated prompt counts as refused under this word score.
const REFUSED_BELOW: f32 = 40.0;

#[derive(Default)]
pub struct Tally {
    /// For each share: how often it held, and of how many.
    shares: BTreeMap<String, (u32, u32)>,
    correlations: BTreeMap<&'static str, Vec<(f64, f64)>>,
    /// Each phone's stated chance of error, and whether it was one.
    chances: Vec<(f64, bool)>,
    /// Each word's score as a chance, and whether it was understood.
    understandings: Vec<(f64, bool)>,
}

fn errors(word: &WordResult) -> Vec<[Name; 2]> {
    word.phones
        .iter()
        .filter(|phone| phone.verdict.is_error())
        .map(|phone| [phone.expected.clone(), phone.heard.clone()])
        .collect()
}

impl Tally {
    /// `None` where the labels are too many or too few.
    pub fn count(
        &mut self,
        truth: &Truth,
        prompt: &Prompt,
        assessment: &Assessment,
        inventory: &Inventory,
    ) -> Option<()> {
        let words: Vec<&WordResult> =
            assessment.words.iter().filter(|word| word.verdict != WordVerdict::Inserted).collect();
        let phones: Vec<&PhoneResult> = words.iter().flat_map(|word| &word.phones).collect();
        match truth {
            Truth::LastWord(kind) => self.last_word(kind, words.last().copied(), assessment.status),
            Truth::Transcribed { heard, inserted } => {
                let sounds = prompt.words.iter().flat_map(|word| word.forms[0].sounds());
                let expected: Vec<Name> = sounds.map(|sound| Some(inventory[sound.phone].name.clone())).collect();
                (expected.len() == heard.len()).then(|| self.transcribed(&expected, heard, inserted, &phones))?;
            }
            Truth::Rated {
                phones: phone_ratings,
                words: word_ratings,
                overall,
                accuracy,
                fluency,
                prosody,
                flawless,
                understood,
            } => {
                self.as_rated(flawless, understood, &words, &phones);
                self.correlate(
                    "phone",
                    phone_ratings,
                    phones.iter().filter(|p| p.expected.is_some()).map(|p| p.score).collect(),
                )?;
                self.correlate("word", word_ratings, words.iter().map(|word| word.score).collect())?;
                let scores = assessment.scores.map_or([0.0; 4], |s| [s.overall, s.accuracy, s.fluency, s.prosody]);
                let ratings =
                    [("overall", overall), ("accuracy", accuracy), ("fluency", fluency), ("prosody", prosody)];
                for ((name, &rating), score) in ratings.into_iter().zip(scores) {
                    self.correlate(name, &[rating], vec![score])?;
                }
            }
            Truth::Misread { read, added } => {
                (read.len() == prompt.words.len()).then(|| self.misread(read, added, assessment))?
            }
            Truth::WellRead { group } => {
                for n in 0..prompt.words.len() {
                    self.share(
                        &format!("{group}_words_flagged"),
                        words.get(n).is_none_or(|word| !errors(word).is_empty()),
                    );
                }
            }
        }
        Some(())
    }

    /// Counts whether an altered recording got the same errors, or the same refusal, as its original.
    pub fn compare(&mut self, altered: &Assessment, original: &Assessment) {
        let verdicts = |assessment: &Assessment| {
            let words = assessment.words.iter().filter(|word| word.verdict != WordVerdict::Inserted);
            (assessment.status, words.map(errors).collect::<Vec<_>>())
        };
        self.share("same_verdicts", verdicts(altered) == verdicts(original));
        self.share("fault_noticed", altered.status == Status::TooNoisy || !altered.notices.is_empty());
    }

    fn share(&mut self, name: &str, held: bool) {
        let (count, total) = self.shares.entry(name.into()).or_default();
        (*count, *total) = (*count + u32::from(held), *total + 1);
    }

    /// A refused recording scores 0 throughout.
    fn correlate(&mut self, name: &'static str, ratings: &[f64], scores: Vec<f32>) -> Option<()> {
        let fits = scores.is_empty() || scores.len() == ratings.len();
        let scores = scores.into_iter().map(f64::from).chain(std::iter::repeat(0.0));
        fits.then(|| self.correlations.entry(name).or_default().extend(ratings.iter().copied().zip(scores)))
    }

    fn as_rated(&mut self, flawless: &[bool], understood: &[bool], words: &[&WordResult], phones: &[&PhoneResult]) {
        for (_, phone) in flawless.iter().zip(phones.iter().filter(|p| p.expected.is_some())).filter(|(is, _)| **is) {
            self.share("flawless_phones_flagged", phone.verdict.is_error());
        }
        for (n, &understood) in understood.iter().enumerate() {
            let score = words.get(n).map_or(0.0, |word| f64::from(word.score) / 100.0);
            self.share(if understood { "clear_words_under_half" } else { "unclear_words_under_half" }, score < 0.5);
            self.understandings.push((score, understood));
        }
    }

    fn misread(&mut self, read: &[Reading], added: &[usize], assessment: &Assessment) {
        let (mut verdicts, mut extra) = (Vec::new(), vec![false; read.len() + 1]);
        for word in &assessment.words {
            match word.verdict {
                WordVerdict::Inserted => extra[verdicts.len()] = true,
                verdict => verdicts.push(verdict),
            }
        }
        for (n, reading) in read.iter().enumerate() {
            let truth = ["correct", "substituted", "omitted"][*reading as usize];
            // Another word in a word's place is either a bad attempt at it, or an extra word beside its absence.
            let called = match verdicts.get(n) {
                None => "refused",
                Some(WordVerdict::Correct) => "correct",
                Some(WordVerdict::Omitted) if !extra[n] && !extra[n + 1] => "omitted",
                Some(_) => "substituted",
            };
            for name in ["correct", "substituted", "omitted", "refused"] {
                self.share(&format!("{truth}_called_{name}"), name == called);
            }
        }
        for (gap, &found) in extra.iter().enumerate() {
            let mut beside = read[gap.saturating_sub(1)..read.len().min(gap + 1)].iter();
            if added.contains(&gap) {
                self.share("inserted_found", found);
            } else if !beside.any(|reading| matches!(reading, Reading::Substituted)) {
                self.share("inserted_imagined", found);
            }
        }
    }

    /// `edit` is the one thing wrong with the word, if anything is.
    fn lone_chances(&mut self, word: &WordResult, edit: Option<&[Name; 2]>) {
        let phones = word.phones.iter().filter(|phone| phone.expected.is_some());
        let wrong = |phone: &PhoneResult| edit.is_some_and(|edit| edit[0] == phone.expected);
        // Where the phone is in the word twice, the label does not say which is meant.
        if phones.clone().filter(|phone| wrong(phone)).count() <= 1 {
            self.chances.extend(phones.map(|phone| (f64::from(phone.error_chance), wrong(phone))));
        }
    }

    fn last_word(&mut self, kind: &LastWord, word: Option<&WordResult>, status: Status) {
        let found = word.map(errors);
        match kind {
            LastWord::Right => {
                word.inspect(|word| self.lone_chances(word, None));
                self.share("right_blamed", found.as_ref().is_some_and(|found| !found.is_empty()));
                self.share("right_passed", found.is_some_and(|found| found.is_empty()));
                self.share(
                    "right_spotless",
                    word.is_some_and(|word| word.phones.iter().all(|p| p.verdict == PhoneVerdict::Correct)),
                );
            }
            LastWord::Edit { edit } => {
                word.inspect(|word| self.lone_chances(word, Some(edit)));
                let named = found.as_deref() == Some(std::slice::from_ref(edit));
                self.share("error_caught", found.is_some_and(|found| !found.is_empty()));
                self.share("error_named", named);
                let kind = match edit {
                    [None, _] => "insertion_named",
                    [_, None] => "deletion_named",
                    _ => "substitution_named",
                };
                self.share(kind, named);
            }
            LastWord::Other => self.share("other_word_refused", word.is_none_or(|word| word.score < REFUSED_BELOW)),
            LastWord::Noise => self.share("noise_refused", status == Status::NoSpeech),
        }
    }

    /// A refused recording counts as one in which no error was found.
    fn transcribed(
        &mut self,
        expected: &[Name],
        heard: &[Name],
        inserted: &HashMap<String, String>,
        phones: &[&PhoneResult],
    ) {
        let (mut found, mut added) = (expected.to_vec(), vec![None; expected.len() + 1]);
        let mut n = 0;
        for phone in phones {
            if phone.expected.is_none() {
                added[n.min(expected.len())] = phone.heard.clone();
            } else if n < expected.len() {
                found[n] = phone.heard.clone();
                self.chances.push((phone.error_chance.into(), heard[n] != expected[n]));
                n += 1;
            }
        }
        let gaps = added.into_iter().enumerate().map(|(n, added)| (None, inserted.get(&n.to_string()).cloned(), added));
        let sounds = expected.iter().cloned().zip(heard.iter().cloned()).zip(found).map(|((a, b), c)| (a, b, c));
        for (expected, truth, found) in
            sounds.chain(gaps.filter(|(_, truth, found)| truth.is_some() || found.is_some()))
        {
            let (wrong, flagged) = (truth != expected, found != expected);
            self.share(if wrong { "recall" } else { "false_alarms" }, flagged);
            if flagged {
                self.share("precision", wrong);
            }
            if wrong && flagged {
                self.share("diagnosis", truth == found);
            }
        }
    }

    pub fn figures(&self) -> BTreeMap<String, f64> {
        let percent = |part: u32, whole: u32| (1000.0 * f64::from(part) / f64::from(whole)).round() / 10.0;
        let fine = |value: f64| (1000.0 * value).round() / 1000.0;
        let mut figures: BTreeMap<_, _> =
            self.shares.iter().map(|(name, &(part, whole))| (name.clone(), percent(part, whole))).collect();
        if let Some(&(found, wrong)) = self.shares.get("recall") {
            figures.insert(
                "f1".into(),
                percent(2 * found, wrong + self.shares.get("precision").map_or(0, |share| share.1)),
            );
        }
        figures.extend(self.correlations.iter().map(|(name, pairs)| (format!("{name}_pcc"), fine(pearson(pairs)))));
        for (prefix, chances) in [("", &self.chances), ("word_", &self.understandings)] {
            if chances.iter().any(|chance| chance.1) && chances.iter().any(|chance| !chance.1) {
                figures.insert(format!("{prefix}calibration_error"), fine(calibration_error(chances)));
                figures.insert(format!("{prefix}normalised_cross_entropy"), fine(normalised_cross_entropy(chances)));
            }
        }
        figures
    }
}
