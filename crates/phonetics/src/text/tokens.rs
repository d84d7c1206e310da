//! Splits text into written words, each with any pronunciation that was typed after it.

use crate::error::TextError;

/// A stretch of text that is shown, and judged, as one word.
pub struct Token<'a> {
    /// As typed, with its punctuation.
    pub written: &'a str,
    /// What stood between slashes after it.
    pub by_hand: Option<&'a str>,
}

/// Words end at spaces, and at punctuation that is typed with no space after it.
pub fn tokenise(text: &str) -> Result<Vec<Token<'_>>, TextError> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        if let Some((pronunciation, after)) = between_slashes(rest) {
            let word = tokens.last_mut().filter(|word| word.by_hand.is_none());
            word.ok_or_else(|| TextError::PronunciationAlone(pronunciation.into()))?.by_hand = Some(pronunciation);
            rest = after.trim_start();
        } else {
            let (written, after) = rest.split_at(word_length(rest));
            tokens.push(Token { written, by_hand: None });
            rest = after.trim_start();
        }
    }
    Ok(tokens)
}

/// A slash with a space on its inner side is only punctuation, as in "yes / no / maybe".
fn between_slashes(text: &str) -> Option<(&str, &str)> {
    let (inside, after) = text.strip_prefix('/')?.split_once('/')?;
    (!inside.is_empty() && inside.trim() == inside && !after.starts_with(char::is_alphanumeric))
        .then_some((inside, after))
}

fn word_length(text: &str) -> usize {
    let ends_here = |&(at, next): &(usize, char)| {
        let word = &text[..at];
        let parted =
            word.ends_with(['—', '–', '…', ',', ';', '!', '?']) || word.ends_with("--") || word.ends_with("..");
        next.is_whitespace() || next.is_alphabetic() && parted && word.contains(char::is_alphanumeric)
    };
    text.char_indices().find(ends_here).map_or(text.len(), |(at, _)| at)
}
