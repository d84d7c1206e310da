//! What a teacher sets.

use saywell::{Accent, Strictness};
use saywell_coach::Message;
use serde::{Deserialize, Serialize};

use crate::code::{self, Kind};

/// In an assignment.
pub const MOST_ITEMS: usize = 500;
/// The most characters in an item's text, and in its note.
pub const LONGEST_ITEM: usize = 1000;
/// In characters.
pub const LONGEST_TITLE: usize = 120;

/// Its fields, in this order, are version 1 of the link's format.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Assignment {
    /// What the learners and the teacher know it by.
    pub title: String,
    /// Takes the place of the learner's own.
    pub accent: Accent,
    /// Likewise.
    pub strictness: Strictness,
    /// In the order in which they are to be said.
    pub items: Vec<Item>,
}

/// One thing to say.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Item {
    /// A pronunciation that the teacher chose stands after its word, between slashes.
    pub text: String,
    /// For the learner to read. It may be empty.
    pub note: String,
}

impl Item {
    /// An item with no note.
    pub fn new(text: &str) -> Self {
        Self { text: text.into(), note: String::new() }
    }
}

pub(crate) fn longer(text: &str, than: usize) -> bool {
    text.chars().nth(than).is_some()
}

/// Refuses a list that is past a limit.
pub(crate) fn check_items(items: &[Item]) -> Result<(), Message> {
    if items.len() > MOST_ITEMS {
        return Err(Message::about("too-many-items", MOST_ITEMS));
    }
    match items.iter().position(|item| longer(&item.text, LONGEST_ITEM) || longer(&item.note, LONGEST_ITEM)) {
        Some(n) => Err(Message::about("item-too-long", n + 1)),
        None => Ok(()),
    }
}

impl Assignment {
    /// The key of its link's fragment.
    pub const KEY: &str = "do";

    /// Refuses an assignment that is empty, or past a limit.
    pub fn check(&self) -> Result<(), Message> {
        if self.items.is_empty() || longer(&self.title, LONGEST_TITLE) {
            return Err(code::DAMAGED.into());
        }
        check_items(&self.items)?;
        code::check_size(self)
    }

    /// The same wherever the same assignment is made.
    pub fn id(&self) -> u32 {
        rawzip::crc32(&code::bytes_of(self))
    }

    /// All of it, for a link.
    pub fn code(&self) -> String {
        code::pack(Kind::Assignment, self)
    }

    /// Reads and checks a [code](Self::code).
    pub fn from_code(code: &str) -> Result<Self, Message> {
        let assignment: Self = code::unpack(Kind::Assignment, code)?;
        assignment.check().map(|()| assignment)
    }
}
