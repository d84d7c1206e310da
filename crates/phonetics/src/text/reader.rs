//! Reads one token aloud, by the patterns and tables of a pack's `text.toml`.

use std::collections::HashMap;

use regex_lite::{Captures, Regex};
use serde::Deserialize;

use super::combinations;
use super::numbers::Numbers;
use super::unicode::{is_combining_mark, push_plain};
use crate::error::{LanguageError, TextError};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pattern {
    r#match: String,
    after: Option<String>,
    before: Option<String>,
    say: Vec<String>,
}

/// How an ending such as 's is said after certain sounds.
#[derive(Deserialize)]
pub struct Ending {
    pub spelling: String,
    pub after: String,
    pub say: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    patterns: Vec<Pattern>,
    number_variants: Vec<(String, String)>,
    number_names: Vec<(u64, String)>,
    ordinals: Vec<(String, String)>,
    leading_zero: String,
    respellings: Vec<(String, String)>,
    endings: Vec<Ending>,
    signs: String,
    plain: HashMap<char, String>,
    abbreviations: HashMap<String, String>,
    tables: HashMap<String, HashMap<String, String>>,
}

pub struct Reader {
    /// Each matches the token alone, which rules out most words at their first letter, and then the token between
    /// its neighbours, parted by tabs.
    patterns: Vec<[Regex; 2]>,
    numbers: Numbers,
    respellings: Vec<(Regex, String)>,
    /// The pieces of a token that no pattern reads whole.
    pieces: Regex,
    file: File,
}

impl Reader {
    pub fn parse(table: &str) -> Result<Self, LanguageError> {
        let file: File = crate::read_table(table)?;
        let compile = |Pattern { r#match, after, before, .. }: &Pattern| {
            let [after, before] = [after, before].map(|side| side.as_deref().unwrap_or("[^\t]*"));
            let whole = |pattern: &str| Regex::new(&format!("(?i)^(?:{pattern})$"));
            Ok([whole(r#match)?, whole(&format!("(?:{after})\t(?:{match})\t(?:{before})"))?])
        };
        let replacements = |pairs: &[(String, String)]| -> Result<Vec<_>, regex_lite::Error> {
            pairs.iter().map(|(pattern, replacement)| Ok((Regex::new(pattern)?, replacement.clone()))).collect()
        };
        Ok(Self {
            patterns: file.patterns.iter().map(compile).collect::<Result<_, regex_lite::Error>>()?,
            numbers: Numbers {
                variants: replacements(&file.number_variants)?,
                names: file.number_names.clone(),
                ordinals: replacements(&file.ordinals)?,
                leading_zero: file.leading_zero.clone(),
            },
            respellings: replacements(&file.respellings)?,
            pieces: Regex::new(r"[A-Za-z]+(?:'[A-Za-z]+)*|\d+(?:st|nd|rd|th)\b|\d+|.")?,
            file,
        })
    }

    /// The token without the punctuation around it; empty if nothing in it is said.
    pub fn trim<'a>(&self, written: &'a str) -> &'a str {
        let said = |c: char| c.is_alphanumeric() && c != 'ʼ' || is_combining_mark(c) || self.file.signs.contains(c);
        let (Some(first), Some((last, c))) = (written.find(said), written.char_indices().rfind(|&(_, c)| said(c)))
        else {
            return "";
        };
        let numeric = written[first..].starts_with(|c: char| !c.is_alphabetic());
        let lead = written[..first].char_indices().next_back().filter(|&(_, c)| numeric && "-−#.".contains(c));
        let lead = lead.filter(|&(at, c)| !written[..at].ends_with(c));
        &written[lead.map_or(first, |(at, _)| at)..last + c.len_utf8()]
    }

    /// The token in plain letters, without accents.
    pub fn plain(&self, token: &str) -> Result<String, TextError> {
        let mut plain = String::new();
        for c in token.chars() {
            match self.file.plain.get(&c) {
                Some(replacement) => plain += replacement,
                None if self.file.signs.contains(c) => plain.push(c),
                None => push_plain(&mut plain, c),
            }
        }
        let foreign = |c: char| c.is_alphanumeric() && !c.is_ascii() && !self.file.signs.contains(c);
        if plain.contains(foreign) { Err(TextError::Script(token.into())) } else { Ok(plain) }
    }

    /// The readings of a plain token that a pattern or an abbreviation covers, each as words parted by spaces.
    pub fn special(&self, token: &str, neighbours: [&str; 2], full_stop: bool) -> Option<Vec<String>> {
        let line = format!("{}\t{token}\t{}", neighbours[0], neighbours[1]);
        for ([alone, in_place], pattern) in self.patterns.iter().zip(&self.file.patterns) {
            if alone.is_match(token)
                && let Some(groups) = in_place.captures(&line)
            {
                return Some(pattern.say.iter().flat_map(|template| self.fill(template, Some(&groups))).collect());
            }
        }
        let lower = token.to_lowercase();
        let dotted = self.file.abbreviations.get(&format!("{lower}.")).filter(|_| full_stop);
        Some(self.fill(dotted.or(self.file.abbreviations.get(&lower))?, None))
    }

    /// The readings of a token piece by piece, as for "B-52" or "R&D". A lone letter is read as its name.
    pub fn piecemeal(&self, token: &str) -> Vec<String> {
        let read = |piece: &str| match self.special(piece, ["", ""], false) {
            Some(readings) => readings,
            None if piece.len() == 1 && piece.starts_with(char::is_alphabetic) => {
                vec![format!("{piece}."), piece.into()]
            }
            None if piece.starts_with(|c: char| c.is_ascii_alphabetic()) => vec![piece.into()],
            None => vec![String::new()],
        };
        let spaced = |readings: Vec<String>| readings.into_iter().map(|reading| vec![reading]).collect();
        let pieces = self.pieces.find_iter(token).map(|piece| spaced(read(piece.as_str())));
        combinations(pieces).into_iter().map(|words| words.join(" ")).collect()
    }

    /// Other spellings of a lower-case word.
    pub fn respellings(&self, word: &str) -> impl Iterator<Item = String> {
        self.respellings.iter().map(move |(pattern, replacement)| pattern.replace(word, replacement).into())
    }

    pub fn endings(&self) -> &[Ending] {
        &self.file.endings
    }

    fn fill(&self, template: &str, groups: Option<&Captures>) -> Vec<String> {
        let mut parts: Vec<Vec<String>> = Vec::new();
        let mut rest = template;
        while let Some(open) = rest.find(['(', '{']) {
            let is_choice = rest[open..].starts_with('(');
            let (inside, after) = rest[open + 1..].split_once(if is_choice { ')' } else { '}' }).unwrap_or_default();
            parts.push(vec![rest[..open].into()]);
            parts.push(match groups {
                Some(groups) if !is_choice => self.placeholder(inside, groups),
                _ => inside.split('|').flat_map(|choice| self.fill(choice, groups)).collect(),
            });
            rest = after;
        }
        parts.push(vec![rest.into()]);
        let parts = parts.into_iter().map(|choices| choices.into_iter().map(|choice| vec![choice]).collect());
        combinations(parts).into_iter().map(|texts| texts.concat()).collect()
    }

    fn placeholder(&self, inside: &str, groups: &Captures) -> Vec<String> {
        let group = |name: &str| groups.name(name).map_or("", |found| found.as_str());
        let Some((name, style)) = inside.split_once(':') else {
            return self.special(group(inside), ["", ""], false).unwrap_or_else(|| self.piecemeal(group(inside)));
        };
        let (table, count) = style.split_once('#').unwrap_or((style, ""));
        match self.file.tables.get(table).and_then(|table| table.get(&group(name).to_lowercase())) {
            Some(entry) => {
                let (one, many) = entry.split_once('/').unwrap_or((entry, entry));
                self.fill(if group(count).parse() == Ok(1) { one } else { many }, None)
            }
            None => self.numbers.read(group(name), style).unwrap_or_else(|| vec![group(name).into()]),
        }
    }
}

#[cfg(test)]
mod tests {
    use num2words::Num2Words;

    use super::*;

    #[test]
    fn the_english_numbers_are_those_of_another_speller() {
        let numbers = Reader::parse(include_str!("../../../../models/en/text.toml")).unwrap().numbers;
        let large =
            (4..19).flat_map(|digits| [10_i64.pow(digits), 10_i64.pow(digits) + 12, i64::MAX % 10_i64.pow(digits)]);
        for value in (1..2120).chain(large) {
            let number = || Num2Words::new(value);
            for (style, other) in [("cardinal", number()), ("ordinal", number().ordinal()), ("year", number().year())] {
                let wanted = other.to_words().unwrap().replace(" and", "");
                assert_eq!(numbers.read(&value.to_string(), style).unwrap()[0], wanted);
            }
        }
    }
}
