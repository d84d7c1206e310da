//! The mistakes that learners often make.

use std::collections::HashMap;

use crate::error::LanguageError;
use crate::inventory::{Inventory, Phone};

/// A pack's `mistakes.toml`.
pub struct Mistakes {
    /// What is said for no sound, then for each phone.
    by_expected: Vec<Vec<Option<Phone>>>,
}

fn row(expected: Option<Phone>) -> usize {
    expected.map_or(0, |phone| usize::from(phone.0) + 1)
}

impl Mistakes {
    pub(crate) fn parse(toml: &str, inventory: &Inventory) -> Result<Self, LanguageError> {
        let mut by_expected = vec![Vec::new(); inventory.phones().len() + 1];
        for (expected, said) in toml::from_str::<HashMap<String, String>>(toml)? {
            let said = said.split_whitespace().map(|name| inventory.phone_or_none(name));
            by_expected[row(inventory.phone_or_none(&expected)?)] = said.collect::<Result<_, _>>()?;
        }
        Ok(Self { by_expected })
    }

    /// Whether learners often say `heard` for `expected`. Either may be no sound.
    pub fn is_typical(&self, expected: Option<Phone>, heard: Option<Phone>) -> bool {
        self.by_expected[row(expected)].contains(&heard)
    }
}
