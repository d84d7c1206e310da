//! Word grammars: what it costs to say anything, or nothing, in each slot of each form of a word.

use saywell_phonetics::{Language, PromptWord, Slot};

use crate::hearing::{NOTHING, Symbol, phone, symbol};
use crate::tuning::Costs;

/// A cost in nats for each symbol; infinite where it cannot be said.
pub type Choices = Vec<f32>;

/// For each form, its slots' choices: gaps and sounds by turns. A gap may be filled any number of times.
pub struct WordGrammar {
    pub forms: Vec<Vec<Choices>>,
    /// Each form's own phones.
    pub expected: Vec<Vec<Symbol>>,
}

/// The ways to read a prompt.
pub struct Grammar {
    pub words: Vec<WordGrammar>,
    /// Any phone of a word that is not in the prompt.
    pub extra_phone: Choices,
    /// The vowel that every such word has.
    pub extra_vowel: Choices,
    /// The most that good speech costs in one slot.
    pub variant: f32,
    pub extra_word: f32,
    pub skipped_word: f32,
    pub next_skipped_word: f32,
}

impl Grammar {
    pub fn new(words: &[PromptWord], language: &Language, costs: &Costs) -> Self {
        let inventory = &language.inventory;
        let symbols = inventory.phones().len() + 1;
        let choices = |slot: &Slot| (NOTHING..symbols).map(|said| cost(slot, said, language, costs)).collect();
        let word = |word: &PromptWord| WordGrammar {
            forms: word.forms.iter().map(|form| form.slots.iter().map(choices).collect()).collect(),
            expected: word.forms.iter().map(|form| form.sounds().map(|sound| symbol(sound.phone)).collect()).collect(),
        };
        let mut extra_phone = vec![costs.extra_phone; symbols];
        extra_phone[NOTHING] = f32::INFINITY;
        let mut extra_vowel = vec![f32::INFINITY; symbols];
        for vowel in inventory.phones().filter(|&phone| inventory.is_vowel(phone)) {
            extra_vowel[symbol(vowel)] = costs.extra_phone;
        }
        Self {
            words: words.iter().map(word).collect(),
            extra_phone,
            extra_vowel,
            variant: costs.variant,
            extra_word: costs.extra_word,
            skipped_word: costs.skipped_word,
            next_skipped_word: costs.next_skipped_word,
        }
    }

    pub fn is_vowel(&self, symbol: Symbol) -> bool {
        self.extra_vowel[symbol].is_finite()
    }
}

fn cost(slot: &Slot, said: Symbol, language: &Language, costs: &Costs) -> f32 {
    let (expected, heard) = (slot.expected.map(|sound| sound.phone), phone(said));
    let base = match (expected, heard) {
        _ if expected == heard => return 0.0,
        _ if slot.accepts(heard) => return costs.variant,
        (Some(expected), Some(heard)) => {
            costs.substitution + costs.distance * language.inventory.distance(expected, heard)
        }
        (Some(_), None) => costs.deletion,
        (None, _) => costs.insertion,
    };
    base - costs.typical_discount * language.mistakes.weight(expected, heard)
}
