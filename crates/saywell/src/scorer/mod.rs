//! The scorer: three small MLPs, for slots, words and the sentence. Each sees its own features and a summary
//! of the outputs below it.

mod features;

pub use features::Features;
use features::Rivals;
use saywell_network::{Sequential, Weights, WeightsError, sigmoid};

/// Outputs of the slot and word models. Those with no meaning of their own carry evidence upwards.
const CARRIED: usize = 8;

/// A slot's score from 0 to 1, and the log-odds that there is an error in it.
#[derive(Clone, Copy)]
pub struct UnitScore {
    pub score: f32,
    pub error: f32,
    /// The decoder's own view.
    pub rivals: Rivals,
}

pub struct WordScore {
    pub score: f32,
    pub units: Vec<UnitScore>,
}

pub struct SentenceScore {
    /// Overall, accuracy, fluency and prosody, from 0 to 1.
    pub scores: [f32; 4],
    /// The log-odds that the speech is an attempt at the prompt.
    pub on_text: f32,
    pub words: Vec<WordScore>,
}

pub struct Scorer {
    unit: Sequential,
    word: Sequential,
    sentence: Sequential,
}

/// `own` features, then the mean and the maximum of each output below, squashed.
fn with_summary(own: &[f32], below: &[Vec<f32>]) -> Vec<f32> {
    let column = |n: usize| below.iter().map(move |outputs| sigmoid(outputs[n]));
    let means = (0..CARRIED).map(|n| column(n).sum::<f32>() / below.len() as f32);
    own.iter().copied().chain(means).chain((0..CARRIED).map(|n| column(n).fold(0.0, f32::max))).collect()
}

impl Scorer {
    pub fn load(weights: &Weights, phones: usize) -> Result<Self, WeightsError> {
        Ok(Self {
            unit: Sequential::load(weights, "unit", features::UNIT + phones, CARRIED)?,
            word: Sequential::load(weights, "word", features::WORD + 2 * CARRIED, CARRIED)?,
            sentence: Sequential::load(weights, "sentence", features::SENTENCE + 2 * CARRIED, 5)?,
        })
    }

    pub fn score(&self, features: &Features) -> SentenceScore {
        let (mut words, mut word_outputs) = (Vec::new(), Vec::new());
        for word in &features.words {
            let below: Vec<Vec<f32>> = word.units.iter().map(|unit| self.unit.predict(&unit.values)).collect();
            let outputs = self.word.predict(&with_summary(&word.values, &below));
            let units = below.iter().zip(&word.units).map(|(outputs, unit)| UnitScore {
                score: sigmoid(outputs[0]),
                error: outputs[1],
                rivals: unit.rivals,
            });
            words.push(WordScore { score: sigmoid(outputs[0]), units: units.collect() });
            word_outputs.push(outputs);
        }
        let outputs = self.sentence.predict(&with_summary(&features.values, &word_outputs));
        SentenceScore { scores: std::array::from_fn(|n| sigmoid(outputs[n])), on_text: outputs[4], words }
    }
}
