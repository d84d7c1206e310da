//! The mistakes that learners often make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::error::LanguageError;
use crate::inventory::{Inventory, Phone};

/// What a first language's usual and hallmark mistakes count for, where those of all learners count for 1.
/// Chosen with `cargo xtask lab`: see docs/lessons.md.
const OWN_USUAL: f32 = 2.0;
const OWN_HALLMARK: f32 = 3.5;

/// Mistakes as a file writes them: each phone's name, then the names of what is said for it. "-" is no sound.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MistakeLists {
    /// Those that are often made.
    pub usual: BTreeMap<String, String>,
    /// The few commonest of them.
    pub hallmarks: BTreeMap<String, String>,
}

/// What is said for no sound, then for each phone.
struct Table(Vec<Vec<Option<Phone>>>);

fn row(expected: Option<Phone>) -> usize {
    expected.map_or(0, |phone| usize::from(phone.0) + 1)
}

impl Table {
    fn read(written: &BTreeMap<String, String>, inventory: &Inventory) -> Result<Self, LanguageError> {
        let mut table = vec![Vec::new(); inventory.phones().len() + 1];
        for (expected, said) in written {
            let said = said.split_whitespace().map(|name| inventory.phone_or_none(name));
            table[row(inventory.phone_or_none(expected)?)] = said.collect::<Result<_, _>>()?;
        }
        Ok(Self(table))
    }

    fn has(&self, expected: Option<Phone>, heard: Option<Phone>) -> bool {
        self.0[row(expected)].contains(&heard)
    }
}

struct Tables {
    usual: Table,
    hallmarks: Table,
}

impl Tables {
    fn read(lists: &MistakeLists, inventory: &Inventory) -> Result<Self, LanguageError> {
        Ok(Self { usual: Table::read(&lists.usual, inventory)?, hallmarks: Table::read(&lists.hallmarks, inventory)? })
    }
}

/// A pack's `mistakes.toml`, and the mistakes of the learner's first language if one was chosen.
pub struct Mistakes {
    of_all: Tables,
    of_learner: Tables,
}

impl Mistakes {
    pub(crate) fn parse(table: &str, inventory: &Inventory) -> Result<Self, LanguageError> {
        Ok(Self {
            of_all: Tables::read(&crate::read_table(table)?, inventory)?,
            of_learner: Tables::read(&MistakeLists::default(), inventory)?,
        })
    }

    pub(crate) fn expect(&mut self, lists: &MistakeLists, inventory: &Inventory) -> Result<(), LanguageError> {
        self.of_learner = Tables::read(lists, inventory)?;
        Ok(())
    }

    /// Whether learners often say `heard` for `expected`. Either may be no sound.
    pub fn is_typical(&self, expected: Option<Phone>, heard: Option<Phone>) -> bool {
        self.weight(expected, heard) > 0.0
    }

    /// Whether that is one of the few commonest mistakes of all.
    pub fn is_hallmark(&self, expected: Option<Phone>, heard: Option<Phone>) -> bool {
        self.of_all.hallmarks.has(expected, heard) || self.of_learner.hallmarks.has(expected, heard)
    }

    /// How strongly the mistake is expected: 0 if it is not typical, 1 if it is typical of all learners, and more if
    /// it is typical of this learner's first language.
    pub fn weight(&self, expected: Option<Phone>, heard: Option<Phone>) -> f32 {
        let tables = [
            (&self.of_learner.hallmarks, OWN_HALLMARK),
            (&self.of_learner.usual, OWN_USUAL),
            (&self.of_all.usual, 1.0),
        ];
        tables.iter().find(|(table, _)| table.has(expected, heard)).map_or(0.0, |(_, weight)| *weight)
    }
}
