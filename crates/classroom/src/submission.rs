//! What a learner hands in.

use saywell::WordVerdict;
use saywell_coach::storage::Learner;
use saywell_coach::{Feedback, Judged, Message};
use saywell_prosody::StressVerdict;
use serde::{Deserialize, Serialize};

use crate::assignment::{Assignment, MOST_ITEMS, longer};
use crate::code::{self, Kind};

/// In bytes, for a file of results: about 40 minutes of recordings.
pub const LARGEST_FILE: usize = 120_000_000;
/// A link carries its assignment along where its code is then no longer than this.
const SHORT_CODE: usize = 900;
pub(crate) const RECORDING_KEY: &str = "recording";

/// One learner's results. Its fields and theirs, in this order, are version 1 of the result's format.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Submission {
    /// The assignment's [id](Assignment::id).
    pub assignment: u32,
    /// Tells learners of one name apart. It differs from one assignment to the next.
    pub learner: u32,
    /// As they typed it.
    pub name: String,
    /// Of the latest try, in seconds since 1970.
    pub time: u32,
    /// For each item, unless it was not tried.
    pub answers: Vec<Option<Answer>>,
}

/// The best try at an item.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// How many were judged.
    pub tries: u32,
    /// From 0 to 100.
    pub score: u8,
    /// Whether nothing needed mending.
    pub flawless: bool,
    /// What did.
    pub faults: Vec<Fault>,
}

/// Something that was wrong in a word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    /// The word's place in the item, from 0.
    pub word: u32,
    /// What was wrong.
    pub slip: Slip,
}

/// A kind of fault.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Slip {
    /// The phone expected and the phone heard, in ARPAbet. The first is absent for an added sound, and the second for
    /// one that was left out.
    Sound(Option<String>, Option<String>),
    /// The word was left out.
    Omitted,
    /// The wrong syllable was stressed.
    Stress,
}

impl Answer {
    /// Absent unless the recording was assessed.
    pub fn new(judged: &Judged, feedback: &Feedback) -> Option<Self> {
        let mut faults = Vec::new();
        let in_text =
            judged.assessment.words.iter().enumerate().filter(|(_, said)| said.verdict != WordVerdict::Inserted);
        for (word, (place, said)) in (0..).zip(in_text) {
            let mut add = |slip| faults.push(Fault { word, slip });
            if said.verdict == WordVerdict::Omitted {
                add(Slip::Omitted);
                continue;
            }
            for phone in said.phones.iter().filter(|phone| phone.verdict.is_error()) {
                add(Slip::Sound(phone.expected.clone(), phone.heard.clone()));
            }
            if judged.prosody.stress.iter().any(|found| found.word == place && found.verdict == StressVerdict::Wrong) {
                add(Slip::Stress);
            }
        }
        Some(Self { tries: 1, score: feedback.score?, flawless: feedback.flawless, faults })
    }
}

impl Submission {
    /// The key of its link's fragment.
    pub const KEY: &str = "result";

    /// With nothing tried yet.
    pub fn new(assignment: &Assignment, learner: &str) -> Self {
        let (answers, assignment) = (vec![None; assignment.items.len()], assignment.id());
        let learner = rawzip::crc32(&code::bytes_of(&(assignment, learner)));
        Self { assignment, learner, answers, ..Self::default() }
    }

    /// Counts a try at an item, and tells whether it is the best so far, and so the one to hand in.
    pub fn record(&mut self, item: usize, answer: Answer, time: u32) -> bool {
        let Some(place) = self.answers.get_mut(item) else { return false };
        // Later results must seem so, even where the clock has been put back.
        self.time = time.max(self.time.saturating_add(1));
        let tries = place.as_ref().map_or(0, |best| best.tries).saturating_add(1);
        let earlier = place.take().filter(|best| (best.flawless, best.score) > (answer.flawless, answer.score));
        let is_best = earlier.is_none();
        *place = Some(Answer { tries, ..earlier.unwrap_or(answer) });
        is_best
    }

    /// The answer to an item, if it was tried.
    pub fn answer(&self, item: usize) -> Option<&Answer> {
        self.answers.get(item)?.as_ref()
    }

    /// How many items were tried.
    pub fn done(&self) -> usize {
        self.answers.iter().flatten().count()
    }

    /// The results, with the assignment itself or without it.
    pub fn code(&self, assignment: Option<&Assignment>) -> String {
        let whole = (self, assignment);
        code::pack(Kind::Result, &if code::check_size(&whole).is_ok() { whole } else { (self, None) })
    }

    /// The code for a link. With the assignment in it, the teacher can read it on any device.
    pub fn short_code(&self, assignment: &Assignment) -> String {
        Some(self.code(Some(assignment))).filter(|code| code.len() <= SHORT_CODE).unwrap_or_else(|| self.code(None))
    }

    /// Reads and checks a [code](Self::code).
    pub fn from_code(code: &str) -> Result<(Self, Option<Assignment>), Message> {
        let (submission, assignment): (Self, Option<Assignment>) = code::unpack(Kind::Result, code)?;
        let is_its_own = |own: &Assignment| own.check().is_ok() && own.id() == submission.assignment;
        let is_sound = submission.answers.len() <= MOST_ITEMS
            && submission.answers.iter().flatten().all(|answer| answer.score <= 100)
            && !longer(&submission.name, Learner::LONGEST_NAME)
            && assignment.as_ref().is_none_or(is_its_own);
        if is_sound { Ok((submission, assignment)) } else { Err(code::DAMAGED.into()) }
    }

    /// The line of a file that carries the WAV file of an item. It belongs to the result before it.
    pub fn recording_line(item: usize, wav: &[u8]) -> String {
        format!("#{RECORDING_KEY}={}\n", code::seal(Kind::Recording, &[&(item as u16).to_le_bytes(), wav].concat()))
    }
}
