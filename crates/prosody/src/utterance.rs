//! A recording, its prompt and its assessment side by side.

use saywell::{Assessment, Inventory, Prompt, Recording, WordResult, WordVerdict};
use saywell_phonetics::PromptWord;

use crate::pitch::Contour;

pub struct Utterance<'a> {
    pub recording: &'a Recording,
    pub pitch: Contour,
    pub inventory: &'a Inventory,
    /// In the order of the assessment.
    pub words: Vec<Word<'a>>,
}

pub struct Word<'a> {
    pub result: &'a WordResult,
    /// Absent for an inserted word.
    pub asked: Option<&'a PromptWord>,
}

impl<'a> Utterance<'a> {
    pub fn new(
        pitch: Contour,
        recording: &'a Recording,
        prompt: &'a Prompt,
        assessment: &'a Assessment,
        inventory: &'a Inventory,
    ) -> Self {
        let mut asked = prompt.words.iter();
        let word = |result: &'a WordResult| Word {
            result,
            asked: if result.verdict == WordVerdict::Inserted { None } else { asked.next() },
        };
        let words = assessment.words.iter().map(word).collect();
        Self { recording, pitch, inventory, words }
    }

    pub fn is_vowel(&self, name: Option<&str>) -> bool {
        name.and_then(|name| self.inventory.find(name)).is_some_and(|phone| self.inventory.is_vowel(phone))
    }
}

impl Word<'_> {
    /// Whether it is in the prompt and was said.
    pub fn was_read(&self) -> bool {
        self.asked.is_some() && self.result.verdict != WordVerdict::Omitted
    }

    /// What is written after it.
    pub fn punctuation(&self) -> &str {
        self.asked.and_then(|word| word.written.split_once(&word.text)).map_or("", |(_, after)| after)
    }

    pub fn is_among(&self, words: &str) -> bool {
        let text = self.asked.map_or("", |word| &word.text).to_lowercase().replace('’', "'");
        words.split_whitespace().any(|word| word == text)
    }
}
