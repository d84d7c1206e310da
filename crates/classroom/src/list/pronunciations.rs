//! Pronunciations that a list gives beside its words.

use saywell::Inventory;
use saywell_phonetics::tokenise;

use super::markers::is_marker;
use crate::assignment::{LONGEST_ITEM, longer};
use crate::words::pronounced;

fn has_ipa(text: &str) -> bool {
    text.contains(|c: char| matches!(c, 'ɐ'..='ʯ' | 'ˈ' | 'ˌ' | 'ː' | 'θ' | 'ð' | 'ŋ' | 'æ'))
}

fn is_arpabet(text: &str, inventory: &Inventory) -> bool {
    let symbols = || text.split([' ', '|', '/']).filter(|symbol| !symbol.is_empty());
    let is_phone = |symbol: &str| inventory.find(symbol.trim_end_matches(['0', '1', '2'])).is_some();
    symbols().all(is_phone) && (symbols().count() > 1 || text.ends_with(['0', '1', '2']))
}

/// Whether a cell is written as only a pronunciation is.
pub fn looks_like(cell: &str, inventory: &Inventory) -> bool {
    let is_enclosed = cell.len() > 2 && cell.starts_with('/') && cell.ends_with('/');
    let follows_words = cell.contains(char::is_uppercase) || ["/", " [", " ("].iter().any(|start| cell.contains(start));
    let is_bare_ipa = has_ipa(cell) && !follows_words;
    is_enclosed || is_bare_ipa || is_arpabet(cell, inventory)
}

/// Parts a text from a pronunciation of all of it that was typed after it, as in `thank you /θæŋk juː/`.
pub fn split_trailing<'a>(text: &'a str, inventory: &Inventory) -> (&'a str, Option<&'a str>) {
    let split = |(open, close): (&str, char)| {
        let (words, sounds) = text.strip_suffix(close)?.rsplit_once(open)?;
        let is_whole = close != '/' || sounds.contains(' ') && !is_arpabet(sounds, inventory) && words.contains(' ');
        (is_whole && looks_like(sounds, inventory) && !words.contains('/')).then_some((words, Some(sounds)))
    };
    let dashed = |dash| {
        let (words, sounds) = text.rsplit_once(dash)?;
        (looks_like(sounds, inventory) && !super::markers::is_index(words)).then_some((words, Some(sounds)))
    };
    let found = [": ", " - ", " – ", " — ", " = "].into_iter().find_map(dashed);
    found.or_else(|| [(" /", '/'), (" [", ']'), (" (", ')')].into_iter().find_map(split)).unwrap_or((text, None))
}

/// The text with each word's pronunciation after it. Absent unless there is plainly one for each word.
pub fn attach(text: &str, cell: &str, inventory: &Inventory) -> Option<String> {
    if longer(text, LONGEST_ITEM) || longer(cell, LONGEST_ITEM) {
        return None;
    }
    let tokens = tokenise(text).ok()?;
    let is_said = |n: &usize| {
        let written = tokens[*n].written;
        written.contains(char::is_alphanumeric) && !(*n == 0 && tokens.len() > 1 && is_marker(written))
    };
    let words: Vec<usize> = (0..tokens.len()).filter(is_said).collect();
    let is_arpabet = is_arpabet(cell, inventory);
    // A dictionary's (r) is one that the accent rules let go.
    let cell = cell.replace(['(', ')'], "");
    let parts = cell.split(|c| "/|[]".contains(c) || !is_arpabet && (c == ' ' || c == ','));
    let mut parts: Vec<&str> =
        parts.map(|part| part.trim_matches([' ', '?', '!'])).filter(|part| !part.is_empty()).collect();
    // One word's sounds with a space after each, which is no list of ways to say it.
    let whole = parts.concat();
    if words.len() == 1 && parts.len() > 1 && !is_arpabet && parts.iter().all(|part| sounds(part, inventory) == Some(1))
    {
        parts = vec![&whole];
    }
    let fits = |(&word, part): (&usize, &&str)| {
        let written = tokens[word].written.trim_matches(|c: char| !c.is_alphanumeric());
        // A lone sound beside a longer word is the one to practise in it.
        let may_be_one_sound = written.len() <= 3 && written.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']);
        sounds(part, inventory).is_some_and(|count| count > 1 || may_be_one_sound)
    };
    let pairs = || words.iter().zip(&parts);
    (!words.is_empty() && words.len() == parts.len() && pairs().all(fits))
        .then(|| pairs().rev().fold(text.into(), |text: String, (&word, part)| pronounced(&text, word, part)))
}

fn sounds(written: &str, inventory: &Inventory) -> Option<usize> {
    inventory.pronunciation(written).ok().map(|sounds| sounds.len())
}
