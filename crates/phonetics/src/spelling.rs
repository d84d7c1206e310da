//! The letter-to-sound model: an MLP that gives each letter its sounds, from the last letter to the first.

use saywell_network::{Sequential, Weights, log_softmax};
use serde::Deserialize;

use crate::error::LanguageError;
use crate::inventory::Inventory;
use crate::notation::{Pronunciation, Sound, Stress};

const BEAM: usize = 5;
/// Guesses this much less likely than the best, in nats, are dropped.
const PLAUSIBLE: f32 = 2.5;
/// The vowels said so far are counted up to this, exclusive.
const VOWEL_COUNTS: usize = 4;

#[derive(Deserialize)]
struct Settings {
    letters: String,
    /// Letters seen on each side.
    reach: usize,
    /// Sounds remembered.
    memory: usize,
    sounds: Vec<String>,
    /// Each output's sounds, as places in `sounds`, last first.
    outputs: Vec<Vec<usize>>,
}

pub struct Speller {
    settings: Settings,
    sounds: Vec<Sound>,
    model: Sequential,
}

impl Settings {
    fn inputs(&self) -> usize {
        (2 * self.reach + 1) * self.letters.len() + self.memory * self.sounds.len() + 1 + VOWEL_COUNTS
    }
}

impl Speller {
    pub fn load(bytes: &[u8], inventory: &Inventory) -> Result<Self, LanguageError> {
        let weights = Weights::read(bytes)?;
        let settings: Settings = weights.settings()?;
        let model = Sequential::load(&weights, "spelling", settings.inputs(), settings.outputs.len())?;
        let sounds = inventory.pronunciation(&settings.sounds.join(" "))?;
        Ok(Self { settings, sounds, model })
    }

    /// The plausible pronunciations of a lower-case word, likeliest first.
    pub fn guess(&self, word: &str) -> Vec<Pronunciation> {
        let letters: Vec<usize> = word.chars().rev().filter_map(|letter| self.settings.letters.find(letter)).collect();
        let mut beam = vec![(0.0_f32, Vec::new())];
        for place in 0..letters.len() {
            let mut choices: Vec<(f32, _, _)> = Vec::new();
            for (score, said) in &beam {
                let mut logits = self.model.predict(&self.input(&letters, place, said));
                log_softmax(&mut logits);
                for (logit, new) in logits.iter().zip(&self.settings.outputs) {
                    if choices.get(BEAM - 1).is_none_or(|&(worst, ..)| worst < score + logit) {
                        let place = choices.partition_point(|&(other, ..)| other >= score + logit);
                        choices.insert(place, (score + logit, said, new));
                    }
                }
            }
            beam = choices.iter().take(BEAM).map(|&(score, said, new)| (score, [&said[..], new].concat())).collect();
        }
        beam.retain(|(_, said)| !said.is_empty());
        let plausible = beam.iter().filter(|(score, _)| *score >= beam[0].0 - PLAUSIBLE);
        let sound = |(n, &sound): (usize, &usize)| Sound { ends_word: n == 0, ..self.sounds[sound] };
        plausible.map(|(_, said)| said.iter().enumerate().map(sound).rev().collect()).collect()
    }

    /// One-hot groups: the letters in reach, the latest sounds, whether the main stress is placed, the vowels so far.
    fn input(&self, letters: &[usize], place: usize, said: &[usize]) -> Vec<f32> {
        let Settings { reach, memory, .. } = self.settings;
        let mut input = vec![0.0; self.settings.inputs()];
        let (window, rest) = input.split_at_mut((2 * reach + 1) * self.settings.letters.len());
        let (history, rest) = rest.split_at_mut(memory * self.sounds.len());
        for (shift, group) in window.chunks_mut(self.settings.letters.len()).enumerate() {
            if let Some(&letter) = (place + shift).checked_sub(reach).and_then(|n| letters.get(n)) {
                group[letter] = 1.0;
            }
        }
        for (group, &sound) in history.chunks_mut(self.sounds.len()).zip(said.iter().rev()) {
            group[sound] = 1.0;
        }
        let stresses: Vec<Stress> = said.iter().filter_map(|&sound| self.sounds[sound].stress).collect();
        rest[0] = stresses.contains(&Stress::Primary).into();
        rest[1 + stresses.len().min(VOWEL_COUNTS - 1)] = 1.0;
        input
    }
}
