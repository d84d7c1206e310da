//! A pronunciation as slots, each with what is accepted in it.

use crate::inventory::{Phone, PhoneSet};
use crate::notation::Sound;

/// A place in a word, and what may well be said there.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Slot {
    /// The dictionary's sound. Absent in a gap between two sounds.
    pub expected: Option<Sound>,
    /// The expected phone and its variants.
    pub accepted: PhoneSet,
    /// Whether saying nothing here is accepted, as it always is in a gap.
    pub optional: bool,
}

impl Slot {
    /// Whether this phone, or silence, is good speech here.
    pub fn accepts(&self, said: Option<Phone>) -> bool {
        said.map_or(self.optional, |phone| self.accepted.contains(phone))
    }

    pub(crate) fn accept(&mut self, said: Option<Phone>) {
        self.accepted.extend(said);
        self.optional |= said.is_none();
    }
}

/// A pronunciation with its accepted variants: gaps and sounds by turns, with a gap at each end.
#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    /// Sound `n` is at `2 * n + 1`.
    pub slots: Vec<Slot>,
}

impl Form {
    /// A form that accepts this pronunciation alone.
    pub fn exact(pronunciation: &[Sound]) -> Self {
        let gap = Slot { expected: None, accepted: PhoneSet::default(), optional: true };
        let slot = |&sound: &Sound| Slot {
            expected: Some(sound),
            accepted: PhoneSet::from_iter([sound.phone]),
            optional: false,
        };
        Self { slots: pronunciation.iter().flat_map(|sound| [gap, slot(sound)]).chain([gap]).collect() }
    }

    /// The expected sounds.
    pub fn sounds(&self) -> impl Iterator<Item = Sound> {
        self.slots.iter().filter_map(|slot| slot.expected)
    }

    /// Accepts another pronunciation of the word too, if one edit leads to it.
    pub(crate) fn accept_neighbour(&mut self, other: &[Sound]) {
        let own: Vec<Sound> = self.sounds().collect();
        let same = |(a, b): &(&Sound, &Sound)| a.phone == b.phone;
        let start = own.iter().zip(other).take_while(same).count();
        let end = own[start..].iter().rev().zip(other[start..].iter().rev()).take_while(same).count();
        match (own.len() - start - end, &other[start..other.len() - end]) {
            (1, changed @ ([] | [_])) => self.slots[2 * start + 1].accept(changed.first().map(|sound| sound.phone)),
            (0, [added]) => self.slots[2 * start].accept(Some(added.phone)),
            _ => {}
        }
    }
}
