//! Finds the results in whatever a teacher pastes or drops in: links, files, or a whole conversation.

use saywell_coach::Message;

use crate::assignment::Assignment;
use crate::code::{self, Kind};
use crate::submission::{RECORDING_KEY, Submission};

/// Something in a text.
#[derive(Debug, PartialEq)]
pub enum Found {
    /// From its own link, or from a result that carries it.
    Assignment(Assignment),
    /// A result, and the WAV file of each item that has one.
    Submission(Submission, Vec<(usize, Vec<u8>)>),
    /// The number of a line, and why the link on it cannot be used.
    Refused(usize, Message),
}

/// Everything in a text, in order.
pub fn find(text: &str) -> Vec<Found> {
    // Mail services wrap links in links of their own.
    let text = text.replace("%23", "#").replace("%3D", "=").replace("%3d", "=");
    let (mut found, mut line) = (Vec::new(), 1);
    // The place in `found` of the result that a recording would belong to.
    let mut owner = None;
    for (before, fragment) in text.split('#').zip(text.split('#').skip(1)) {
        line += before.matches('\n').count();
        let (key, code) = fragment.split_once('=').unwrap_or((fragment, ""));
        let key: String = key.chars().filter(|c| !c.is_whitespace() && *c != '>').take(20).collect();
        let outcome = match &key.to_lowercase()[..] {
            Assignment::KEY => Assignment::from_code(code).map(|assignment| found.push(Found::Assignment(assignment))),
            Submission::KEY => {
                owner = None;
                Submission::from_code(code).map(|(submission, assignment)| {
                    found.extend(assignment.map(Found::Assignment));
                    owner = Some(found.len());
                    found.push(Found::Submission(submission, Vec::new()));
                })
            }
            RECORDING_KEY => match owner.map(|owner| &mut found[owner]) {
                Some(Found::Submission(submission, recordings)) => {
                    recording(code, submission).map(|read| recordings.push(read)).ok_or("recording-damaged".into())
                }
                _ => Ok(()),
            },
            _ if before.ends_with("teacher.html") => Err(code::DAMAGED.into()),
            _ => Ok(()),
        };
        found.extend(outcome.err().map(|problem| Found::Refused(line, problem)));
    }
    found
}

fn recording(code: &str, submission: &Submission) -> Option<(usize, Vec<u8>)> {
    let bytes = code::unseal(Kind::Recording, code).ok()?;
    let (item, wav) = bytes.split_first_chunk()?;
    let item = u16::from_le_bytes(*item).into();
    submission.answer(item).map(|_| (item, wav.into()))
}

/// How a result stands to the one that the teacher already has from that learner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// There is none.
    New,
    /// They have practised more since.
    Newer,
    /// It has been handed in before.
    Same,
    /// It is from before the one that the teacher has.
    Older,
}

impl Submission {
    /// The same for all of a learner's results for one assignment. Learners who share a device without telling
    /// Saywell differ by name alone.
    pub fn key(&self) -> u32 {
        rawzip::crc32(&code::bytes_of(&(self.learner, self.name.trim().to_lowercase())))
    }

    /// Whether another result has the same best try at an item, however many came after it.
    pub fn has_same_try(&self, other: &Self, item: usize) -> bool {
        let [own, other] = [self, other].map(|of| of.answer(item).map(|answer| (answer.score, &answer.faults)));
        own == other
    }

    /// `kept` is the result with the same [key](Self::key), if there is one.
    pub fn standing(&self, kept: Option<&Self>) -> Standing {
        match kept {
            None => Standing::New,
            Some(kept) if kept.answers == self.answers => Standing::Same,
            Some(kept) if kept.time > self.time => Standing::Older,
            Some(_) => Standing::Newer,
        }
    }
}
