//! An item's words with their pronunciations, for the teacher to check and choose among.

use saywell::{Accent, Inventory, Language, Source, TextError};
use saywell_phonetics::{Form, Sound, Stress, tokenise};

/// One way to say a word.
#[derive(Debug, Clone, PartialEq)]
pub struct Way {
    /// To show.
    pub ipa: String,
    sounds: Vec<Sound>,
}

/// A word of an item.
#[derive(Debug, Clone, PartialEq)]
pub struct Word {
    /// Without punctuation.
    pub text: String,
    /// With it.
    pub written: String,
    /// Where its ways came from.
    pub source: Source,
    /// All that are accepted, the usual one first.
    pub ways: Vec<Way>,
    /// Its place among the text's tokens, some of which are not said. [`pronounced`] takes this.
    pub token: usize,
}

/// The words of a text, as a learner's page will read them.
pub fn words(text: &str, accent: Accent, language: &Language) -> Result<Vec<Word>, TextError> {
    let mut tokens = tokenise(text)?.into_iter().enumerate();
    let words = language.prompt(text, None, accent)?.words.into_iter().map(|word| {
        let token =
            tokens.find(|(_, token)| word.written.starts_with(token.written) && token.written.contains(&word.text));
        let mut ways: Vec<Way> = Vec::new();
        for way in word.forms.iter().map(|form| Way::new(form, &language.inventory)) {
            if ways.iter().all(|other| other.ipa != way.ipa) {
                ways.push(way);
            }
        }
        Word { token: token.map_or(0, |(n, _)| n), text: word.text, written: word.written, source: word.source, ways }
    });
    Ok(words.collect())
}

/// The text with a pronunciation after one of its tokens, in place of any that it had. A blank one leaves none.
pub fn pronounced(text: &str, token: usize, pronunciation: &str) -> String {
    let Some(token) = tokenise(text).ok().and_then(|tokens| tokens.into_iter().nth(token)) else { return text.into() };
    let end_of = |part: &str| part.as_ptr().addr() - text.as_ptr().addr() + part.len();
    let (before, after) = (end_of(token.written), token.by_hand.map(|given| end_of(given) + 1));
    let (before, after) = (&text[..before], &text[after.unwrap_or(before)..]);
    match pronunciation.replace(['/', '[', ']'], " ").trim() {
        "" => format!("{before}{after}"),
        sounds if after.starts_with(char::is_alphanumeric) => format!("{before} /{sounds}/ {after}"),
        sounds => format!("{before} /{sounds}/{after}"),
    }
}

impl Way {
    fn new(form: &Form, inventory: &Inventory) -> Self {
        let sounds: Vec<Sound> = form.sounds().collect();
        Self { ipa: spoken_words(&sounds, false, inventory), sounds }
    }

    /// Its phones' names.
    pub fn phones<'a>(&self, inventory: &'a Inventory) -> impl Iterator<Item = &'a str> {
        self.sounds.iter().map(|sound| inventory[sound.phone].name.as_str())
    }

    /// To put in an item: IPA, or ARPAbet where that would read back as other sounds.
    pub fn exact(&self, inventory: &Inventory) -> String {
        let (ipa, plain) = (spoken_words(&self.sounds, true, inventory), |sound: &Sound| (sound.phone, sound.stress));
        if inventory.pronunciation(&ipa).is_ok_and(|read| read.iter().map(plain).eq(self.sounds.iter().map(plain))) {
            return ipa;
        }
        let digits = self.sounds.iter().map(|sound| sound.stress.map_or("", |stress| ["0", "1", "2"][stress as usize]));
        self.phones(inventory).zip(digits).map(|(name, digit)| [name, digit].concat()).collect::<Vec<_>>().join(" ")
    }
}

fn spoken_words(sounds: &[Sound], marks_lone_vowel: bool, inventory: &Inventory) -> String {
    let words = sounds.split_inclusive(|sound| sound.ends_word);
    words.map(|word| ipa(word, marks_lone_vowel, inventory)).collect::<Vec<_>>().join(" ")
}

/// One spoken word, with a stress mark before its syllable's first consonants.
fn ipa(sounds: &[Sound], marks_lone_vowel: bool, inventory: &Inventory) -> String {
    let is = |n: usize, class: &str| inventory.is(sounds[n].phone, class);
    let mut symbols: Vec<String> =
        sounds.iter().map(|sound| inventory.symbol(sound.phone, sound.stress).into()).collect();
    let vowels: Vec<usize> = (0..sounds.len()).filter(|&n| is(n, "vowel")).collect();
    for (count, &vowel) in vowels.iter().enumerate().filter(|_| marks_lone_vowel || vowels.len() > 1) {
        let mark = match sounds[vowel].stress {
            Some(Stress::Primary) => 'ˈ',
            Some(Stress::Secondary) => 'ˌ',
            _ => continue,
        };
        let joins_next = |n: &usize| {
            !is(*n, "vowel")
                && (n + 1 == vowel
                    || is(n + 1, "approximant") && (is(*n, "stop") || is(*n, "fricative"))
                    || is(n + 1, "stop") && inventory[sounds[*n].phone].ipa == "s")
        };
        let start = if count == 0 { 0 } else { (0..vowel).rev().take_while(joins_next).last().unwrap_or(vowel) };
        symbols[start].insert(0, mark);
    }
    symbols.concat()
}
