//! Pronunciations, and how ARPAbet and IPA write them.

use crate::error::TextError;
use crate::inventory::{Inventory, Phone};

/// IPA marks that tell no two phones apart: length, syllable breaks, ties, aspiration and brackets.
const PASSED_OVER: &str = "ː:ˑ.·-‿ʰ/[]() \u{361}\u{35c}\u{32f}\u{32c}\u{329}";

/// A vowel's stress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stress {
    /// ARPAbet's 0.
    Weak,
    /// ARPAbet's 1, IPA's ˈ.
    Primary,
    /// ARPAbet's 2, IPA's ˌ.
    Secondary,
}

/// A phone in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sound {
    /// Which phone it is.
    pub phone: Phone,
    /// Absent for consonants, and where it is not known.
    pub stress: Option<Stress>,
    /// Whether a spoken word ends with it. A written word such as "21" holds several.
    pub ends_word: bool,
}

/// One way to say a written word.
pub type Pronunciation = Vec<Sound>;

impl Inventory {
    /// Reads a pronunciation in ARPAbet (`TH IH1 NG K`) or IPA (`ˈθɪŋk`).
    pub fn pronunciation(&self, written: &str) -> Result<Pronunciation, TextError> {
        let unknown = |symbol: &str| TextError::UnknownSound { symbol: symbol.into(), pronunciation: written.into() };
        let looks_like_arpabet =
            written.is_ascii() && written.contains(|c: char| c.is_ascii_uppercase() || c.is_numeric());
        let mut sounds = match self.arpabet(written) {
            Ok(sounds) => sounds,
            Err(symbol) if looks_like_arpabet => return Err(unknown(symbol)),
            Err(_) => self.ipa(written).map_err(unknown)?,
        };
        sounds.last_mut().ok_or(TextError::PronunciationLength)?.ends_word = true;
        Ok(sounds)
    }

    /// How IPA writes a phone.
    pub fn symbol(&self, phone: Phone, stress: Option<Stress>) -> &str {
        self[phone].weak_ipa.as_ref().filter(|_| stress == Some(Stress::Weak)).unwrap_or(&self[phone].ipa)
    }

    fn arpabet<'a>(&self, written: &'a str) -> Result<Pronunciation, &'a str> {
        let sound = |symbol: &'a str| {
            let stresses = [('0', Stress::Weak), ('1', Stress::Primary), ('2', Stress::Secondary)];
            let marked = stresses.iter().find_map(|&(digit, stress)| Some((symbol.strip_suffix(digit)?, Some(stress))));
            let (name, stress) = marked.unwrap_or((symbol, None));
            Ok(Sound { phone: self.find(name).ok_or(symbol)?, stress, ends_word: false })
        };
        written
            .split(|c: char| c.is_whitespace() || ",/".contains(c))
            .filter(|symbol| !symbol.is_empty())
            .map(sound)
            .collect()
    }

    fn ipa<'a>(&self, written: &'a str) -> Result<Pronunciation, &'a str> {
        let marks_stress = written.contains(['ˈ', '\'']);
        let (mut sounds, mut pending, mut rest) = (Vec::new(), None, written);
        while let Some(first) = rest.chars().next() {
            let spellings = self.phones().flat_map(|phone| {
                let info = &self[phone];
                [&info.ipa].into_iter().chain(&info.weak_ipa).chain(&info.also).map(move |spelling| (phone, spelling))
            });
            let longest = spellings.filter(|(_, spelling)| rest.starts_with(*spelling)).max_by_key(|(_, s)| s.len());
            let mut length = longest.map_or(first.len_utf8(), |(_, spelling)| spelling.len());
            match (longest, first) {
                (Some((phone, spelling)), _) => {
                    let weak = marks_stress || self[phone].weak_ipa.as_ref() == Some(spelling);
                    let vowel = self.is_vowel(phone);
                    let stress = if vowel { pending.take().or(weak.then_some(Stress::Weak)) } else { None };
                    // A tie bar makes one phone of two symbols, as in t͡ʃ.
                    let tied = rest[length..].strip_prefix(['\u{361}', '\u{35c}']).and_then(|after| {
                        let second = after.chars().next()?;
                        let phone = self.phones().find(|&other| self[other].ipa == format!("{spelling}{second}"))?;
                        length = rest.len() - after.len() + second.len_utf8();
                        Some(phone)
                    });
                    sounds.push(Sound { phone: tied.unwrap_or(phone), stress, ends_word: false });
                }
                (None, 'ˈ' | '\'') => pending = Some(Stress::Primary),
                (None, 'ˌ') => pending = Some(Stress::Secondary),
                (None, mark) if PASSED_OVER.contains(mark) => {}
                (None, _) => return Err(&rest[..length]),
            }
            rest = &rest[length..];
        }
        Ok(sounds)
    }
}
