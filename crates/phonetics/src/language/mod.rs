//! A language pack's text side: turns a text into a [`Prompt`].

mod pronounce;

use serde::{Deserialize, Serialize};

use crate::accents::{Accent, Accents, Setting};
use crate::error::{LanguageError, TextError};
use crate::form::Form;
use crate::inventory::Inventory;
use crate::lexicon::Lexicon;
use crate::mistakes::{MistakeLists, Mistakes};
use crate::notation::{Pronunciation, Sound, Stress};
use crate::spelling::Speller;
use crate::text::{Reader, Token, tokenise};

/// The longest text that is accepted: more than can be read in the longest recording.
pub const MOST_CHARACTERS: usize = 5000;
/// The most characters in a word, and sounds in a pronunciation given by hand.
pub const LONGEST_WORD: usize = 60;

/// The contents of the pack's files of the same names.
#[allow(missing_docs, reason = "the names say it")]
pub struct LanguageFiles<'a> {
    pub phones: &'a [u8],
    pub lexicon: &'a [u8],
    pub accents: &'a [u8],
    pub mistakes: &'a [u8],
    pub text: &'a [u8],
    pub spelling: &'a [u8],
}

/// Where a word's pronunciation came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The dictionary.
    Dictionary,
    /// The letter-to-sound model, for some part of the word at least.
    Guessed,
    /// The request or the text itself.
    Given,
}

/// One written word, and the ways to say it.
#[derive(Debug, Clone)]
pub struct PromptWord {
    /// Without the punctuation around it.
    pub text: String,
    /// As typed, with its punctuation.
    pub written: String,
    /// Where the forms came from.
    pub source: Source,
    /// At least one, the usual one first.
    pub forms: Vec<Form>,
}

/// A text made ready to be assessed. It has at least one word.
#[derive(Debug, Clone)]
pub struct Prompt {
    /// In the order of the text.
    pub words: Vec<PromptWord>,
}

/// A word before the accent rules have seen its neighbours.
struct Entry {
    text: String,
    written: String,
    spelling: String,
    source: Source,
    pronunciations: Vec<Pronunciation>,
}

/// Everything that is known of how a language is written and said.
pub struct Language {
    /// Its phones.
    pub inventory: Inventory,
    /// Its learners' usual mistakes.
    pub mistakes: Mistakes,
    lexicon: Lexicon,
    accents: Accents,
    reader: Reader,
    speller: Speller,
}

impl Language {
    /// Reads and checks the files.
    pub fn load(files: &LanguageFiles) -> Result<Self, LanguageError> {
        let inventory = Inventory::parse(str::from_utf8(files.phones)?)?;
        Ok(Self {
            lexicon: Lexicon::new(str::from_utf8(files.lexicon)?),
            accents: Accents::parse(str::from_utf8(files.accents)?, &inventory)?,
            mistakes: Mistakes::parse(str::from_utf8(files.mistakes)?, &inventory)?,
            reader: Reader::parse(str::from_utf8(files.text)?)?,
            speller: Speller::load(files.spelling, &inventory)?,
            inventory,
        })
    }

    /// Reads a text. `given` holds a pronunciation for each space-separated word, in place of the dictionary's.
    pub fn prompt(&self, text: &str, given: Option<&[String]>, accent: Accent) -> Result<Prompt, TextError> {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(TextError::TooLong);
        }
        let tokens = match given {
            Some(given) => self.pair(text, given)?,
            None => tokenise(text)?,
        };
        let entries = self.entries(&tokens, accent)?;
        let word = |(n, entry): (usize, &Entry)| {
            let last = n.checked_sub(1).and_then(|n| entries[n].pronunciations[0].last());
            let next = entries.get(n + 1).and_then(|entry| entry.pronunciations[0].first());
            let beyond = [last, next].map(|sound| sound.map(|sound| sound.phone));
            let forms = self.forms(entry, &Setting { spelling: &entry.spelling, beyond, accent });
            PromptWord { text: entry.text.clone(), written: entry.written.clone(), source: entry.source, forms }
        };
        if entries.is_empty() {
            Err(TextError::Empty)
        } else {
            Ok(Prompt { words: entries.iter().enumerate().map(word).collect() })
        }
    }

    /// Every word of the dictionary, in lower case, with its forms in ARPAbet (`TH IH1 NG K`), the usual one first.
    /// [`Inventory::pronunciation`] reads a form. The dictionary has names and offensive words too.
    pub fn words(&self) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
        self.lexicon.entries()
    }

    /// Expects the mistakes of one first language besides those of all learners, in place of any expected before.
    /// With empty lists, verdicts are the pack's own again.
    pub fn expect_mistakes(&mut self, lists: &MistakeLists) -> Result<(), LanguageError> {
        self.mistakes.expect(lists, &self.inventory)
    }

    /// What the letter-to-sound model makes of a lower-case word, likeliest first.
    pub fn guess(&self, word: &str) -> Vec<Pronunciation> {
        self.speller.guess(word)
    }

    /// A dash between spaces may or may not have been counted as a word.
    fn pair<'a>(&self, text: &'a str, given: &'a [String]) -> Result<Vec<Token<'a>>, TextError> {
        let mut words: Vec<&str> = text.split_whitespace().collect();
        if words.len() != given.len() {
            words.retain(|word| !self.reader.trim(word).is_empty());
        }
        if words.len() != given.len() {
            return Err(TextError::PronunciationCount { words: words.len(), pronunciations: given.len() });
        }
        Ok(words.into_iter().zip(given).map(|(written, given)| Token { written, by_hand: Some(given) }).collect())
    }

    fn entries(&self, tokens: &[Token], accent: Accent) -> Result<Vec<Entry>, TextError> {
        let plain = |token: &Token| match self.reader.trim(token.written) {
            text if text.chars().nth(LONGEST_WORD).is_some() => {
                Err(TextError::WordTooLong(text.chars().take(20).collect()))
            }
            text => self.reader.plain(text).or_else(|error| token.by_hand.map(|_| String::new()).ok_or(error)),
        };
        let plain: Vec<String> = tokens.iter().map(plain).collect::<Result<_, _>>()?;
        let mut entries: Vec<Entry> = Vec::new();
        for (n, token) in tokens.iter().enumerate() {
            let text = self.reader.trim(token.written);
            let mut source = Source::Dictionary;
            let pronunciations = if let Some(written) = token.by_hand {
                source = Source::Given;
                vec![self.by_hand(written)?]
            } else {
                let neighbours = [n.wrapping_sub(1), n + 1].map(|n| plain.get(n).map_or("", String::as_str));
                let full_stop = token.written.contains(&format!("{text}."));
                self.say_token(&plain[n], neighbours, full_stop, accent, &mut source)
            };
            if !pronunciations.is_empty() {
                let (text, written, spelling) = (text.into(), token.written.into(), plain[n].to_lowercase());
                entries.push(Entry { text, written, spelling, source, pronunciations });
            } else if let Some(last) = entries.last_mut() {
                let space = if token.written.starts_with(['.', ',', ';', ':', '!', '?']) { "" } else { " " };
                last.written += &format!("{space}{}", token.written);
            }
        }
        Ok(entries)
    }

    fn by_hand(&self, written: &str) -> Result<Pronunciation, TextError> {
        if written.len() > MOST_CHARACTERS {
            return Err(TextError::PronunciationLength);
        }
        let mut sounds = self.inventory.pronunciation(written)?;
        // Some sources put a 0 on every vowel of a word, which says nothing of its stress.
        if !sounds.iter().any(|sound| sound.stress == Some(Stress::Primary)) {
            let full = |sound: &&mut Sound| self.inventory[sound.phone].weak_ipa.is_none();
            sounds.iter_mut().filter(full).for_each(|sound| sound.stress = None);
        }
        if sounds.len() > LONGEST_WORD { Err(TextError::PronunciationLength) } else { Ok(sounds) }
    }

    fn forms(&self, entry: &Entry, setting: &Setting) -> Vec<Form> {
        let mut distinct: Vec<Pronunciation> = Vec::new();
        for sounds in &entry.pronunciations {
            let sounds =
                if entry.source == Source::Given { sounds.clone() } else { self.accents.localise(sounds, setting) };
            if !distinct.contains(&sounds) {
                distinct.push(sounds);
            }
        }
        let form = |sounds: &Pronunciation| {
            let mut form = self.accents.form(sounds, setting);
            distinct.iter().for_each(|other| form.accept_neighbour(other));
            form
        };
        distinct.iter().map(form).collect()
    }
}
