//! From text to the ways in which it may be said. All knowledge of a language comes from its pack.

mod accents;
mod error;
mod form;
mod inventory;
mod language;
mod lexicon;
mod mistakes;
mod notation;
mod order;
mod spelling;
mod table;
mod text;

pub use accents::Accent;
pub use error::{LanguageError, TextError};
pub use form::{Form, Slot};
pub use inventory::{Inventory, Phone, PhoneInfo, PhoneSet};
pub use language::{Language, LanguageFiles, MOST_CHARACTERS, Prompt, PromptWord, Source};
pub use mistakes::{MistakeLists, Mistakes};
pub use notation::{Pronunciation, Sound, Stress};
pub use order::sorted;
pub use table::{TableError, read_table};
pub use text::{Token, tokenise};
