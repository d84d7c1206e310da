//! Reads a list as a teacher typed or saved it. docs/teachers.md gives the rules.

mod cells;
mod header;
mod markers;
mod pronunciations;
mod titles;

use saywell::Inventory;
use saywell_coach::Message;

use self::cells::Row;
use self::header::{Header, Role};
use crate::assignment::{Item, LONGEST_TITLE, MOST_ITEMS, check_items, longer};

/// In bytes: room for the longest list in any encoding.
pub const LARGEST_LIST: usize = 5_000_000;

/// What was read.
#[derive(Debug, Default, PartialEq)]
pub struct List {
    /// At least one.
    pub items: Vec<Item>,
    /// From a title row, if there was one.
    pub title: Option<String>,
    /// The titles and headings that were left out, in case one was meant to be said.
    pub passed_over: Vec<String>,
    /// What else the teacher should know.
    pub remarks: Vec<Message>,
}

/// Reads a file. Its name tells whether it was saved as a table.
pub fn read_file(name: &str, file: &[u8], inventory: &Inventory) -> Result<List, Message> {
    check_size(file.len())?;
    let text = crate::text_of(file);
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(Message::about("list-not-text", name));
    }
    read_text(&text, [".csv", ".tsv"].iter().any(|kind| name.to_lowercase().ends_with(kind)), inventory)
}

/// Reads what was typed or pasted.
pub fn read(text: &str, inventory: &Inventory) -> Result<List, Message> {
    check_size(text.len())?;
    read_text(text, false, inventory)
}

fn check_size(size: usize) -> Result<(), Message> {
    if size > LARGEST_LIST { Err(Message::about("list-too-large", LARGEST_LIST / 1_000_000)) } else { Ok(()) }
}

fn read_text(text: &str, is_table: bool, inventory: &Inventory) -> Result<List, Message> {
    let text = text.replace(['\u{feff}', '\u{200b}', '\u{ad}', '\u{200e}', '\u{200f}'], "").replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    // Markdown's fences and bold type, as a chat gives them.
    let text: String = text.replace("**", "").split_inclusive('\n').filter(|line| !line.starts_with("```")).collect();
    let mut rows = cells::rows(&text, is_table, inventory)?;
    let mut list = List::default();
    let header = Header::find(&rows);
    let heading = header.as_ref().map(|header| header.place).or_else(|| header::lone_heading(&rows, is_table));
    let above = heading.unwrap_or_else(|| titles::count(&rows));
    list.passed_over.extend(rows.drain(..above).map(|row| titles::plain(&row.joined())));
    list.title = list.passed_over.first().filter(|title| !longer(title, LONGEST_TITLE)).cloned();
    if heading.is_some() {
        let headings = rows.remove(0);
        match &header {
            Some(header) => {
                rows.retain(|row| row.cells != headings.cells);
                let unused = header.unused(&headings, &rows);
                list.remarks.extend(unused.map(|name| Message::about("list-column-unused", name)));
            }
            None => list.passed_over.push(headings.joined()),
        }
    }
    rows.retain(|row| {
        let heading = row.lone().filter(|text| titles::is_heading(text));
        list.passed_over.extend(heading.map(titles::plain));
        heading.is_none()
    });
    let has_notation = rows.iter().flat_map(|row| &row.cells).any(|cell| pronunciations::looks_like(cell, inventory));
    if header.is_none() {
        markers::drop_numbering(&mut rows);
    }
    for row in &rows {
        let roles = header.as_ref().map_or_else(|| guess_roles(row, rows.len(), inventory), |header| header.roles(row));
        list.add(row, &roles, has_notation, inventory);
    }
    markers::strip(&mut list.items);
    check_items(&list.items)?;
    if list.items.is_empty() { Err("list-empty".into()) } else { Ok(list) }
}

/// The roles of a row's cells where there is no header: the first in English is the text.
fn guess_roles(row: &Row, rows: usize, inventory: &Inventory) -> Vec<Role> {
    let role = |cell: &String| match cell {
        _ if cell.is_empty() || row.lone().is_none() && markers::is_marker(cell) => Role::Unused,
        _ if row.lone().is_none() && pronunciations::looks_like(cell, inventory) => Role::Pronunciation,
        _ => Role::Note,
    };
    let mut roles: Vec<Role> = row.cells.iter().map(role).collect();
    let others: Vec<usize> = (0..roles.len()).filter(|&n| roles[n] == Role::Note).collect();
    let is_english = |n: &&usize| row.cells[**n].contains(|c: char| c.is_ascii_alphanumeric());
    if rows == 1 && others.len() > 2 && !roles.contains(&Role::Pronunciation) {
        others.iter().for_each(|&n| roles[n] = Role::Text);
    } else if let Some(n) = others.iter().find(is_english).or(others.first()).copied().or(row.first_filled()) {
        roles[n] = Role::Text;
    }
    roles
}

/// Parts a text from a translation in another script that was typed after it, as in `think - 想`.
fn split_gloss(text: &str) -> (&str, Option<&str>) {
    // Latin letters and IPA's come before Cyrillic.
    let (words, gloss) = text.split_at(text.find(|c: char| c >= 'Ѐ' && c.is_alphabetic()).unwrap_or(0));
    let has_latin = |part: &str| part.contains(|c: char| c.is_ascii_alphabetic());
    match has_latin(words) && !has_latin(gloss) && !words.ends_with(char::is_alphabetic) {
        true => (words.trim_end_matches(|c| " -–—:：=(（,，".contains(c)), Some(gloss.trim_end_matches([')', '）']))),
        false => (text, None),
    }
}

impl List {
    /// `has_notation` tells whether the list writes pronunciations in IPA or ARPAbet anywhere.
    fn add(&mut self, row: &Row, roles: &[Role], has_notation: bool, inventory: &Inventory) {
        let cells = |wanted: Role| {
            let cells = row.cells.iter().zip(roles).filter(move |(cell, role)| **role == wanted && !cell.is_empty());
            cells.map(|(cell, _)| cell.as_str())
        };
        let mut texts = cells(Role::Text).take(MOST_ITEMS + 1);
        let Some(text) = texts.next() else {
            return self
                .passed_over
                .extend(cells(Role::Note).chain(cells(Role::Pronunciation)).next().map(String::from));
        };
        let (text, gloss) = split_gloss(text);
        let (text, trailing) = pronunciations::split_trailing(text, inventory);
        let (mut given, mut notes) = (None, Vec::new());
        for cell in trailing.into_iter().chain(cells(Role::Pronunciation)) {
            // A respelling such as "throo" would pass for IPA, and condemn whoever said the word well.
            let fits = given.is_none() && (has_notation || pronunciations::looks_like(cell, inventory));
            match fits.then(|| pronunciations::attach(text, cell, inventory)).flatten() {
                Some(attached) => given = Some(attached),
                None => {
                    self.remarks.push(Message::about("list-pronunciation-unused", format!("{text}: {cell}")));
                    notes.push(cell);
                }
            }
        }
        notes.extend(gloss.into_iter().chain(cells(Role::Note)));
        self.items.push(Item { text: given.unwrap_or_else(|| text.into()), note: notes.join(", ") });
        self.items.extend(texts.map(Item::new));
    }
}
