//! Bullets and numbering.

use super::cells::Row;
use crate::assignment::Item;

/// Those that can be nothing else. The private ones are Word's.
const BULLETS: &str = "•◦▪▫‣⁃·●○■□☐☑✓✔➢➤►▶→❖◆\u{f0b7}\u{f0a7}\u{f0d8}\u{f0fc}";
/// Bullets where no digit follows at once.
const DASHES: &str = "-–—*+>";

/// What follows a bullet or a number. `A.` and `I.` are left, since they may be initials.
fn after_marker(text: &str) -> Option<&str> {
    let is_apart = |rest: &&str| rest.is_empty() || rest.starts_with(' ');
    if let Some(rest) = ["[ ]", "[x]"].iter().find_map(|box_| text.strip_prefix(box_)) {
        return Some(rest);
    }
    if let Some(rest) = text.strip_prefix(|c| BULLETS.contains(c) || ('①'..='⑳').contains(&c)) {
        return Some(rest);
    }
    if let Some(rest) = text.strip_prefix(|c| DASHES.contains(c)) {
        // Asterisks on both sides are emphasis.
        return Some(rest)
            .filter(|rest| is_apart(rest) || rest.starts_with(char::is_alphabetic) && !rest.contains('*'));
    }
    let inside = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    let after_digits = inside.trim_start_matches(char::is_numeric);
    if (1..=3).contains(&inside[..inside.len() - after_digits.len()].chars().count()) {
        let rest =
            [".)", ".-", ".", ")", "]", ":", "、", "．", "）"].iter().find_map(|end| after_digits.strip_prefix(end));
        let dashed = after_digits.trim_start().strip_prefix(['-', '–', '—']).filter(is_apart);
        let hashed = Some(after_digits).filter(|rest| text.starts_with('#') && is_apart(rest));
        let is_sum = |rest: &&str| rest.trim_start().starts_with(char::is_numeric);
        return rest
            .filter(|rest| !rest.starts_with(char::is_numeric))
            .or(dashed.filter(|rest| !is_sum(rest)))
            .or(hashed);
    }
    let (letters, rest) = inside.split_once([')', '.'])?;
    let is_label = letters.len() == 1 || (2..=4).contains(&letters.len()) && letters.chars().all(|c| "ivx".contains(c));
    let is_initial = inside[letters.len()..].starts_with('.') && letters.starts_with(char::is_uppercase);
    Some(rest).filter(|rest| is_label && !is_initial && letters.starts_with(char::is_alphabetic) && is_apart(rest))
}

pub fn has_marker(text: &str) -> bool {
    after_marker(text).is_some()
}

/// Whether a cell holds a bullet or a label, and no more.
pub fn is_marker(cell: &str) -> bool {
    after_marker(cell) == Some("")
}

/// Whether a cell could be part of a column of numbering.
pub fn is_index(cell: &str) -> bool {
    is_marker(cell) || cell.chars().all(char::is_numeric)
}

/// Whether most of these labels follow on from the one before: 1, 2, 3 or A, B, C.
fn count_up(labels: &[Option<u32>]) -> bool {
    let steps = labels.windows(2).filter(|pair| pair[0].and_then(|label| label.checked_add(1)) == pair[1]).count();
    labels.iter().all(Option::is_some) && (2 * steps >= labels.len().max(1) || labels == [Some(1)])
}

/// Empties a first column of bare numbers, and drops the rows that held nothing else.
pub fn drop_numbering(rows: &mut Vec<Row>) {
    let numbers: Vec<Option<u32>> = rows.iter().map(|row| row.filled().next()?.parse().ok()).collect();
    if count_up(&numbers) && rows.iter().any(|row| row.lone().is_none()) {
        rows.retain_mut(|row| {
            row.first_filled().into_iter().for_each(|n| row.cells[n].clear());
            row.first_filled().is_some()
        });
    }
}

/// Takes the markers off the items. Bare numbers and capitals count as such only where they run through the list.
pub fn strip(items: &mut Vec<Item>) {
    let label = |item: &Item| {
        let (first, _) = item.text.split_once(' ')?;
        let capital =
            first.strip_suffix('.').and_then(|letter| letter.parse::<char>().ok()).filter(char::is_ascii_uppercase);
        first.parse().ok().or(capital.map(|letter| u32::from(letter) - u32::from('A') + 1))
    };
    let labels: Vec<Option<u32>> = items.iter().map(label).collect();
    let is_labelled = labels.len() > 1 && labels[0] == Some(1) && count_up(&labels);
    items.retain_mut(|item| {
        let mut text = item.text.split_once(' ').filter(|_| is_labelled).map_or(&item.text[..], |(_, rest)| rest);
        // As in "- 1. think".
        for _ in 0..2 {
            text = after_marker(text).map_or(text, str::trim_start);
        }
        item.text = text.into();
        !item.text.is_empty()
    });
}
