//! The mistakes that learners often make.

use std::collections::HashMap;

use serde::Deserialize;

use crate::error::LanguageError;
use crate::inventory::{Inventory, Phone};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    usual: HashMap<String, String>,
    hallmarks: HashMap<String, String>,
}

/// What is said for no sound, then for each phone.
type Table = Vec<Vec<Option<Phone>>>;

/// A pack's `mistakes.toml`.
pub struct Mistakes {
    usual: Table,
    hallmarks: Table,
}

fn row(expected: Option<Phone>) -> usize {
    expected.map_or(0, |phone| usize::from(phone.0) + 1)
}

fn table(written: &HashMap<String, String>, inventory: &Inventory) -> Result<Table, LanguageError> {
    let mut table = vec![Vec::new(); inventory.phones().len() + 1];
    for (expected, said) in written {
        let said = said.split_whitespace().map(|name| inventory.phone_or_none(name));
        table[row(inventory.phone_or_none(expected)?)] = said.collect::<Result<_, _>>()?;
    }
    Ok(table)
}

impl Mistakes {
    pub(crate) fn parse(toml: &str, inventory: &Inventory) -> Result<Self, LanguageError> {
        let file: File = toml::from_str(toml)?;
        Ok(Self { usual: table(&file.usual, inventory)?, hallmarks: table(&file.hallmarks, inventory)? })
    }

    /// Whether learners often say `heard` for `expected`. Either may be no sound.
    pub fn is_typical(&self, expected: Option<Phone>, heard: Option<Phone>) -> bool {
        self.usual[row(expected)].contains(&heard)
    }

    /// Whether that is one of the few commonest mistakes of all.
    pub fn is_hallmark(&self, expected: Option<Phone>, heard: Option<Phone>) -> bool {
        self.hallmarks[row(expected)].contains(&heard)
    }
}
