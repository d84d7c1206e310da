//! Compares assessments with labels. Figures are percentages, except correlations and entropies.

use std::collections::{BTreeMap, HashMap};

use saywell::{Assessment, Inventory, PhoneResult, PhoneVerdict, Prompt, Status, WordResult, WordVerdict};
use serde::Deserialize;

/// An unrelated prompt counts as refused under this word score.
const REFUSED_BELOW: f32 = 40.0;
const CALIBRATION_BINS: usize = 10;

type Name = Option<String>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "its truth is none of the kinds in docs/evaluation.md")]
pub enum Truth {
    LastWord(LastWord),
    /// What was heard for each expected phone, and what was added before the phone of each number.
    Transcribed {
        heard: Vec<Name>,
        inserted: HashMap<String, String>,
    },
    Rated {
        phones: Vec<f64>,
        words: Vec<f64>,
        overall: f64,
        accuracy: f64,
        fluency: f64,
        prosody: f64,
    },
    /// A good reading, by a speaker of this group.
    WellRead {
        group: String,
    },
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum LastWord {
    Right,
    Edit { edit: [Name; 2] },
    Other,
    Noise,
}

#[derive(Default)]
pub struct Tally {
    /// For each share: how often it held, and of how many.
    shares: BTreeMap<String, (u32, u32)>,
    correlations: BTreeMap<&'static str, Vec<(f64, f64)>>,
    /// Each phone's stated chance of error, and whether it was one.
    chances: Vec<(f64, bool)>,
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
            Truth::Rated { phones: phone_ratings, words: word_ratings, overall, accuracy, fluency, prosody } => {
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

    fn last_word(&mut self, kind: &LastWord, word: Option<&WordResult>, status: Status) {
        let found = word.map(errors);
        match kind {
            LastWord::Right => {
                self.share("right_passed", found.is_some_and(|found| found.is_empty()));
                self.share(
                    "right_spotless",
                    word.is_some_and(|word| word.phones.iter().all(|p| p.verdict == PhoneVerdict::Correct)),
                );
            }
            LastWord::Edit { edit } => {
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
        if !self.chances.is_empty() {
            figures.insert("calibration_error".into(), fine(calibration_error(&self.chances)));
            figures.insert("normalised_cross_entropy".into(), fine(normalised_cross_entropy(&self.chances)));
        }
        figures
    }
}

fn pearson(pairs: &[(f64, f64)]) -> f64 {
    let mean =
        |term: &dyn Fn(f64, f64) -> f64| pairs.iter().map(|&(x, y)| term(x, y)).sum::<f64>() / pairs.len() as f64;
    let (a, b) = (mean(&|x, _| x), mean(&|_, y| y));
    mean(&|x, y| (x - a) * (y - b)) / (mean(&|x, _| (x - a).powi(2)) * mean(&|_, y| (y - b).powi(2))).sqrt()
}

/// How far the stated chances lie from the rates observed, over bins of equal width. 0 is perfect.
fn calibration_error(chances: &[(f64, bool)]) -> f64 {
    let mut excess = [0.0; CALIBRATION_BINS];
    for &(chance, wrong) in chances {
        excess[((chance * CALIBRATION_BINS as f64) as usize).min(CALIBRATION_BINS - 1)] +=
            chance - f64::from(u8::from(wrong));
    }
    excess.iter().map(|excess| excess.abs()).sum::<f64>() / chances.len() as f64
}

/// The share of uncertainty that the stated chances remove, against always stating the mean rate. 1 is perfect.
fn normalised_cross_entropy(chances: &[(f64, bool)]) -> f64 {
    let rate = chances.iter().filter(|(_, wrong)| *wrong).count() as f64 / chances.len() as f64;
    let surprise = |chance: f64, wrong: bool| -(if wrong { chance } else { 1.0 - chance }).max(5e-4).ln();
    let stated: f64 = chances.iter().map(|&(chance, wrong)| surprise(chance, wrong)).sum();
    1.0 - stated / chances.iter().map(|&(_, wrong)| surprise(rate, wrong)).sum::<f64>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn statistics_have_their_textbook_values() {
        assert!((pearson(&[(1.0, 1.0), (2.0, 3.0), (3.0, 2.0)]) - 0.5).abs() < 1e-9);
        let always_a_quarter = [(0.25, true), (0.25, false), (0.25, false), (0.25, false)];
        assert_eq!((calibration_error(&always_a_quarter), normalised_cross_entropy(&always_a_quarter)), (0.0, 0.0));
        assert_eq!(calibration_error(&[(1.0, false), (0.0, false)]), 0.5);
        assert_eq!(normalised_cross_entropy(&[(1.0, true), (0.0, false)]), 1.0);
    }
}
