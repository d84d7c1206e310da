//! The row that names the columns.

use super::cells::Row;
use super::{markers, titles};

/// A header is looked for in this many rows.
pub const MOST_TITLES: usize = 10;

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Text,
    Pronunciation,
    Note,
    Unused,
}

/// Words of headings, in the interface's languages. A heading that has several takes the first one's role here.
const NAMES: [(Role, &str); 4] = [
    (
        Role::Note,
        "note comment hint tip remark meaning translation definition example instruction nota comentario \
        pista significado traducción ملاحظة ملاحظات المعنى الترجمة 备注 注释 提示 释义 翻译",
    ),
    (
        Role::Pronunciation,
        "pronunciation pron ipa arpabet phonetic phoneme phone transcription pronunciación \
        transcripción afi النطق نطق 发音 音标",
    ),
    (Role::Unused, "no nr num number id n número الرقم رقم 序号 编号"),
    (
        Role::Text,
        "text word sentence phrase item prompt term expression vocabulary vocab english headword texto \
        palabra frase oración inglés الكلمة كلمة الكلمات الجملة جملة النص 单词 句子 文本 英语",
    ),
];
const FILLERS: &str = "s or and optional target teacher for learner student to say practise practice o أو";

fn is_among(word: &str, names: &str) -> bool {
    names.split(' ').any(|name| word.strip_prefix(name).is_some_and(|ending| ["", "s"].contains(&ending)))
}

/// Absent unless every word of the cell is one that headings have.
fn role_of(cell: &str) -> Option<Role> {
    if cell.len() > 60 || cell.ends_with(['?', '!']) {
        return None;
    }
    let lower = cell.to_lowercase();
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_known = |word: &&str| is_among(word, FILLERS) || NAMES.iter().any(|(_, names)| is_among(word, names));
    let named = NAMES.iter().find(|(_, names)| words.iter().any(|word| is_among(word, names)));
    named.filter(|_| words.iter().all(is_known)).map(|(role, _)| *role).or((cell == "#").then_some(Role::Unused))
}

/// Whether these cells are the headings of several columns.
pub fn names_columns(cells: &[String]) -> bool {
    let roles: Vec<Role> = cells.iter().filter_map(|cell| role_of(cell)).collect();
    let filled = || cells.iter().filter(|cell| !cell.is_empty());
    // One known heading will do if it is written as headings are, or is one that no list has as a word.
    let is_capitalised = filled().all(|cell| cell.starts_with(char::is_uppercase) && !cell.ends_with(['.', '?', '!']));
    filled().count() > 1
        && !filled().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()))
        && match roles[..] {
            [] | [Role::Unused] => false,
            [role] => role == Role::Pronunciation && role_of(&cells[0]).is_none() || is_capitalised,
            _ => roles.iter().any(|role| *role != Role::Unused),
        }
}

/// The headings of several columns.
pub struct Header {
    /// How many rows stand above it.
    pub place: usize,
    roles: Vec<Role>,
}

impl Header {
    pub fn find(rows: &[Row]) -> Option<Self> {
        let several = rows.iter().take(MOST_TITLES).position(|row| names_columns(&row.cells));
        // Rows as full as itself above it are items, and so is it.
        let is_first =
            |place: &usize| rows[..*place].iter().filter(|row| row.lone().is_none()).count() <= place / 2 + 1;
        let place = several.filter(is_first)?;
        let (cells, below) = (&rows[place].cells, &rows[place + 1..]);
        let is_numbering =
            |n: usize| below.iter().filter_map(|row| row.cells.get(n)).all(|cell| markers::is_index(cell));
        let mut named: Vec<Option<Role>> = cells.iter().map(|cell| role_of(cell)).collect();
        // As "Item" may be, beside "Word".
        let texts: Vec<usize> = (0..named.len()).filter(|&n| named[n] == Some(Role::Text)).collect();
        match texts[..] {
            [first, _, ..] if is_numbering(first) => named[first] = Some(Role::Unused),
            [] => {
                let unknown = (0..named.len()).find(|&n| named[n].is_none() && !is_numbering(n))?;
                named[unknown] = Some(Role::Text);
            }
            _ => {}
        }
        Some(Self { place, roles: named.into_iter().map(|role| role.unwrap_or(Role::Unused)).collect() })
    }

    /// Cells beyond the last heading are notes.
    pub fn roles(&self, row: &Row) -> Vec<Role> {
        (0..row.cells.len()).map(|n| self.roles.get(n).copied().unwrap_or(Role::Note)).collect()
    }

    /// The headings of the columns whose words are left out.
    pub fn unused<'a>(&self, headings: &'a Row, below: &[Row]) -> impl Iterator<Item = &'a str> {
        let has_words = |n: usize| below.iter().filter_map(|row| row.cells.get(n)).any(|cell| !markers::is_index(cell));
        let unused = (0..self.roles.len()).filter(move |&n| self.roles[n] == Role::Unused && has_words(n));
        unused.map(|n| headings.cells[n].as_str())
    }
}

/// The place of a single column's heading. In a typed list, "word" among other lower-case words is one to be said.
pub fn lone_heading(rows: &[Row], is_table: bool) -> Option<usize> {
    let names_text =
        |row: &Row| row.lone().is_some_and(|cell| role_of(cell) == Some(Role::Text) && !cell.ends_with('.'));
    let place = rows.iter().take(MOST_TITLES).position(names_text)?;
    let (heading, below) = (rows[place].lone()?, rows.get(place + 1..).filter(|below| !below.is_empty())?);
    let is_capitalised = |text: &str| text.starts_with(char::is_uppercase) && !text.ends_with(['.', '?', '!']);
    let stands_out = !heading.chars().all(|c| c.is_ascii_alphabetic())
        || heading.to_lowercase().ends_with('s')
        || heading == "text"
        || is_capitalised(heading) && !below.iter().all(|row| row.filled().next().is_some_and(is_capitalised))
        || below.iter().all(|row| markers::has_marker(&row.joined()) || row.joined().contains(' '));
    let is_on_top = rows[..place].iter().all(|row| titles::may_be_title(&row.joined()));
    (is_on_top && (is_table && below[0].lone().is_some() || stands_out)).then_some(place)
}
