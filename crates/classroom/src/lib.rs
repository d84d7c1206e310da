//! Homework without a server: a teacher's list becomes a link, and the learners' results come back as links or files.
//! docs/formats.md describes both.

mod assignment;
mod class;
mod code;
mod follow_up;
mod inbox;
pub mod list;
mod spreadsheet;
mod submission;
mod words;

pub use assignment::{Assignment, Item, LONGEST_ITEM, LONGEST_TITLE, MOST_ITEMS};
pub use class::{Class, Column, Confusion, Row, Weakness};
pub use code::{Kind, seal};
pub use inbox::{Found, Standing, find};
pub use submission::{Answer, Fault, LARGEST_FILE, Slip, Submission};
pub use words::{Way, Word, pronounced, words};

/// The text of a file, in whichever encoding it was saved.
pub fn text_of(file: &[u8]) -> std::borrow::Cow<'_, str> {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(file, true);
    detector.guess(None, chardetng::Utf8Detection::Allow).decode(file).0
}
