//! Cuts a text into rows and cells. A CSV reader would not do: most lists are prose, whose commas and quotes must stay.

use saywell::Inventory;
use saywell_coach::Message;

use super::header::names_columns;
use super::pronunciations::looks_like;
use crate::assignment::MOST_ITEMS;

/// Of these, a later one is chosen where two do as well.
const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];
/// Rows or cells: more than the longest list could have, with a heading for each item.
const MOST_PARTS: usize = 4 * MOST_ITEMS;

/// Filled cells in all: more than the longest list could have, with a comma after every word.
const MOST_CELLS: usize = 200 * MOST_ITEMS;

/// A row that has something in it.
pub struct Row {
    /// Without quotes, and with single spaces.
    pub cells: Vec<String>,
    /// Whether a blank row or a rule follows.
    pub is_set_apart: bool,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn first_filled(&self) -> Option<usize> {
        self.cells.iter().position(|cell| !cell.is_empty())
    }

    /// Its one cell, if it has no other.
    pub fn lone(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().nth(1).is_none())
    }

    pub fn joined(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }
}

/// The rows, cut by whichever separator the text turns out to have, if any.
pub fn rows(text: &str, is_table: bool, inventory: &Inventory) -> Result<Vec<Row>, Message> {
    let (first, rest) = text.trim_start().split_once('\n').unwrap_or_default();
    if let Some(("sep" | "SEP" | "Sep", named)) = first.trim_start_matches('"').split_once('=') {
        return cut(rest, named.chars().next(), inventory);
    }
    let mut best = (0, cut(text, None, inventory));
    for separator in SEPARATORS.into_iter().filter(|&separator| text.contains(separator)) {
        let rows = cut(text, Some(separator), inventory)?;
        let parted = || rows.iter().filter(|row| row.cells.len() > 1);
        let has_header = parted().any(|row| names_columns(&row.cells));
        let has_pronunciation = parted().any(|row| row.filled().skip(1).any(|cell| looks_like(cell, inventory)));
        let count = parted().count();
        let is_plausible = has_header || has_pronunciation || is_table || separator == '\t' || 2 * count > rows.len();
        let evidence = count + if has_header { MOST_PARTS } else { 0 };
        if is_plausible && evidence >= best.0.max(1) {
            best = (evidence, Ok(rows));
        }
    }
    best.1
}

fn cut(text: &str, separator: Option<char>, inventory: &Inventory) -> Result<Vec<Row>, Message> {
    let mut rows: Vec<Row> = Vec::new();
    // The number of columns, where a header has spaces after its separators, as the other rows will.
    let (mut rest, mut spaced_columns) = (text, None);
    let mut filled = 0;
    while !rest.is_empty() {
        let pieces = next_pieces(&mut rest, separator);
        if !pieces.iter().any(|piece| piece.contains(char::is_alphanumeric)) {
            rows.last_mut().into_iter().for_each(|row| row.is_set_apart = true);
            continue;
        }
        filled += pieces.iter().filter(|piece| !piece.is_empty()).count();
        if rows.len() == MOST_PARTS || filled > MOST_CELLS {
            return Err(Message::about("too-many-items", MOST_ITEMS));
        }
        let mut cells: Vec<String> = pieces.iter().map(|piece| tidy(piece)).collect();
        match separator {
            _ if names_columns(&cells) && rows.len() < super::header::MOST_TITLES => {
                spaced_columns = pieces[1..].iter().all(|piece| piece.starts_with(' ')).then_some(pieces.len());
            }
            Some(mark @ (',' | ';')) if spaced_columns != Some(pieces.len()) => {
                cells = rejoin(&pieces, mark, inventory)
            }
            _ => {}
        }
        rows.push(Row { cells, is_set_apart: false });
    }
    Ok(rows)
}

/// Takes a row's pieces as they are written. What lies past the most that a row may have stays in the last.
fn next_pieces<'a>(rest: &mut &'a str, separator: Option<char>) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    loop {
        let ends = |c: char| c == '\n' || Some(c) == separator && pieces.len() < MOST_PARTS;
        let is_whole = |length: &usize| rest[*length..].trim_start_matches(' ').chars().next().is_none_or(ends);
        let start = quoted_length(rest).filter(is_whole).unwrap_or(0);
        let (piece, after) = rest.split_at(rest[start..].find(ends).map_or(rest.len(), |length| start + length));
        pieces.push(piece);
        let mut after = after.chars();
        let is_last = after.next().is_none_or(|end| end == '\n');
        *rest = after.as_str();
        if is_last {
            return pieces;
        }
    }
}

/// The length of what a text starts with between quotes, inside which a quote is doubled.
fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after) => rest = after,
            None => return Some(text.len() - rest.len()),
        }
    }
}

fn is_quoted(piece: &str) -> bool {
    quoted_length(piece.trim()) == Some(piece.trim().len())
}

fn tidy(piece: &str) -> String {
    let piece = piece.trim();
    let plain = if is_quoted(piece) { piece[1..piece.len() - 1].replace("\"\"", "\"") } else { piece.into() };
    plain
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Puts a sentence together again where it was cut at its own punctuation.
fn rejoin(pieces: &[&str], mark: char, inventory: &Inventory) -> Vec<String> {
    let is_prose = |piece: &str| !piece.trim().is_empty() && !looks_like(&tidy(piece), inventory);
    let is_sentence = pieces[0].starts_with(char::is_uppercase)
        && pieces.iter().all(|piece| is_prose(piece))
        && pieces[pieces.len() - 1].trim_end().ends_with(['.', '?', '!']);
    let continues = |before: &&str, piece: &&str| {
        let digits = piece.len() - piece.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        let is_thousands = mark == ',' && digits == 3 && before.ends_with(|c: char| c.is_ascii_digit());
        let is_spaced = piece.strip_prefix(['"', '\'', '”', '’']).unwrap_or(piece).starts_with(char::is_whitespace);
        let lacks_space = is_sentence && !before.ends_with(['.', '?', '!']) && piece.starts_with(char::is_lowercase);
        // Quotes that guard a separator, or that stand on both sides of one, are a table's.
        let is_cell = is_quoted(before) && (before.contains(mark) || is_quoted(piece));
        (is_thousands || is_spaced || lacks_space) && !is_cell && is_prose(before) && is_prose(piece)
    };
    pieces.chunk_by(continues).map(|run| tidy(&run.join(&mark.to_string()))).collect()
}
