//! Which syllable of a word was stressed.

use ndarray::aview1;
use serde::{Deserialize, Serialize};

use crate::cues::{CUES, Cues};

/// In nats. An expected syllable that leads by more is no surer to be right.
const LEAST_LEAD: f32 = -3.0;

/// One word's stress. Syllables are counted from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WordStress {
    /// Its place in the assessment's words.
    pub word: usize,
    /// The place of each syllable's vowel in that word's phones.
    pub vowels: Vec<usize>,
    /// The syllable that should be stressed.
    pub expected: usize,
    /// The syllable that stood out most. Unless the verdict is `Wrong`, one that differs is no reason to blame.
    pub heard: usize,
    /// What to tell the learner.
    pub verdict: StressVerdict,
    /// Nats by which the most prominent weak syllable leads the expected one: -3 at least.
    pub lead: f32,
    /// The chance, from 0 to 1, that a rater would mark its stress down in a sentence.
    pub error_chance: f32,
}

/// What became of a word's stress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StressVerdict {
    /// The expected syllable stood out most.
    Right,
    /// A weak syllable clearly stood out instead.
    Wrong,
    /// Neither can be said.
    Unsure,
}

/// A small network that gives each syllable's prominence, in nats, and the thresholds that were fitted with it.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StressModel {
    /// The lead that a weak syllable needs over the expected one in a lone word.
    lone_lead: f32,
    /// The chance of an error that it needs, besides a lead, in a longer text.
    sentence_chance: f32,
    /// The log-odds of an error: a constant, and the weights of the lead and of the word's score.
    odds: [f32; 3],
    units: Vec<Unit>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Unit {
    bias: f32,
    output: f32,
    weights: [f32; CUES],
}

impl StressModel {
    fn prominence(&self, cues: &[f32; CUES]) -> f32 {
        let unit = |unit: &Unit| unit.output * (unit.bias + aview1(&unit.weights).dot(&aview1(cues))).tanh();
        self.units.iter().map(unit).sum()
    }

    pub fn judge(&self, cues: &Cues) -> WordStress {
        let prominence: Vec<f32> = cues.syllables.iter().map(|syllable| self.prominence(syllable)).collect();
        let heard = (0..prominence.len()).max_by(|&a, &b| prominence[a].total_cmp(&prominence[b])).unwrap_or(0);
        let rivals = prominence.iter().zip(&cues.weak).filter(|(_, weak)| **weak);
        let lead = rivals.map(|(rival, _)| rival - prominence[cues.expected]).fold(LEAST_LEAD, f32::max);
        let [constant, by_lead, by_score] = self.odds;
        let error_chance = 1.0 / (1.0 + (-constant - by_lead * lead - by_score * cues.score).exp());
        let is_clear = if cues.alone { lead >= self.lone_lead } else { error_chance >= self.sentence_chance };
        let verdict = match heard {
            _ if heard == cues.expected => StressVerdict::Right,
            _ if cues.weak[heard] && is_clear => StressVerdict::Wrong,
            _ => StressVerdict::Unsure,
        };
        WordStress {
            word: cues.word,
            vowels: cues.vowels.clone(),
            expected: cues.expected,
            heard,
            verdict,
            lead,
            error_chance,
        }
    }
}
