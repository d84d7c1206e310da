//! The next assignment, from what a class found hard.

use saywell_lessons::{Course, shown};
use saywell_profile::{Drill, Habit};

use crate::assignment::{Assignment, Item, LONGEST_TITLE};
use crate::class::Class;

const HARDEST_ITEMS: usize = 8;
const SOUNDS: usize = 3;

impl Class {
    /// The items that most learners missed, then drills from the course for the commonest confusions. Absent where
    /// nobody missed anything.
    pub fn follow_up(&self, title: &str, course: &Course) -> Option<Assignment> {
        let hardest = self.hardest().into_iter().take(HARDEST_ITEMS);
        let mut items: Vec<Item> = hardest.map(|n| self.assignment.items[n].clone()).collect();
        let mut drilled: Vec<&String> = Vec::new();
        for confusion in &self.confusions {
            let Some(sound) = confusion.expected.as_ref().filter(|sound| !drilled.contains(sound)) else { continue };
            let (expected, heard) = (confusion.expected.clone(), confusion.heard.clone());
            let habit = Habit { expected, heard, count: 0, tries: 0, mostly: None, examples: Vec::new() };
            // So that the follow-up of a follow-up has other words.
            for text in Drill::new(sound, Some(&habit), course, self.assignment.id() as i32).texts {
                if !items.iter().any(|item| shown(&item.text).eq_ignore_ascii_case(&shown(&text))) {
                    items.push(Item::new(&text));
                }
            }
            drilled.push(sound);
            if drilled.len() == SOUNDS {
                break;
            }
        }
        let title = title.chars().take(LONGEST_TITLE).collect();
        (!items.is_empty()).then_some(Assignment { title, items, ..self.assignment })
    }
}
