//! What the results of one assignment add up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use saywell::Language;

use crate::assignment::Assignment;
use crate::submission::{Answer, Fault, Slip, Submission};
use crate::words::words;

/// The learners by the items.
#[derive(Debug, Clone, PartialEq)]
pub struct Class {
    /// What they were set.
    pub assignment: Assignment,
    /// One for each item.
    pub columns: Vec<Column>,
    /// One for each result, in the order given.
    pub rows: Vec<Row>,
    /// Those of the most learners first.
    pub confusions: Vec<Confusion>,
}

/// How an item went.
#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    /// Its text, without pronunciations.
    pub text: String,
    /// Its words, which faults count.
    pub words: Vec<String>,
    /// Of the scores of those who tried it.
    pub mean: Option<u8>,
    /// How many of them had something to mend.
    pub missed: usize,
}

/// How a learner did.
#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// What they handed in.
    pub submission: Submission,
    /// Their name, and a number if an earlier row has it too.
    pub name: String,
    /// Of the scores of the items that they tried.
    pub mean: Option<u8>,
    /// The oftenest wrong first.
    pub weak: Vec<Weakness>,
}

/// A sound that a learner got wrong, or added.
#[derive(Debug, Clone, PartialEq)]
pub struct Weakness {
    /// In ARPAbet.
    pub phone: String,
    /// How many times.
    pub times: usize,
    /// How often the sound is in the items that they tried. Absent for an added sound.
    pub chances: Option<usize>,
}

/// One way in which a sound went wrong in the class.
#[derive(Debug, Clone, PartialEq)]
pub struct Confusion {
    /// Absent for an added sound.
    pub expected: Option<String>,
    /// Absent for a sound that was left out.
    pub heard: Option<String>,
    /// How many learners did it.
    pub learners: usize,
    /// How many times.
    pub times: usize,
    /// Where, the commonest first.
    pub words: Vec<String>,
}

type Sounds<'a> = (&'a Option<String>, &'a Option<String>);

fn mean<'a>(answers: impl Iterator<Item = &'a Answer>) -> Option<u8> {
    let (sum, count) = answers.fold((0, 0), |(sum, count), answer| (sum + usize::from(answer.score), count + 1));
    Some((sum + count / 2).checked_div(count)? as u8)
}

/// The answers to the assignment's items, with their places.
fn answers(submission: &Submission, items: usize) -> impl Iterator<Item = (usize, &Answer)> {
    (0..items).filter_map(|item| Some((item, submission.answer(item)?)))
}

fn wrong_sounds(answer: &Answer) -> impl Iterator<Item = (&Fault, Sounds<'_>)> {
    answer.faults.iter().filter_map(|fault| match &fault.slip {
        Slip::Sound(expected, heard) => Some((fault, (expected, heard))),
        Slip::Omitted | Slip::Stress => None,
    })
}

impl Column {
    /// The word in which a fault was.
    pub(crate) fn word(&self, fault: &Fault) -> &str {
        self.words.get(fault.word as usize).unwrap_or(&self.text)
    }
}

impl Class {
    /// The language tells which words and sounds each item has.
    pub fn new(assignment: Assignment, submissions: Vec<Submission>, language: &Language) -> Self {
        let (mut columns, mut phones) = (Vec::new(), Vec::new());
        for (n, item) in assignment.items.iter().enumerate() {
            let words = words(&item.text, assignment.accent, language).unwrap_or_default();
            let mut counts = BTreeMap::<&str, usize>::new();
            for phone in words.iter().flat_map(|word| word.ways[0].phones(&language.inventory)) {
                *counts.entry(phone).or_default() += 1;
            }
            phones.push(counts);
            let answers = || submissions.iter().filter_map(|submission| submission.answer(n));
            columns.push(Column {
                text: saywell_lessons::shown(&item.text),
                words: words.into_iter().map(|word| word.text).collect(),
                mean: mean(answers()),
                missed: answers().filter(|answer| !answer.flawless).count(),
            });
        }
        let confusions = confusions(&submissions, &columns);
        let mut namesakes = BTreeMap::<String, usize>::new();
        let row = |submission: Submission| {
            let name = submission.name.trim();
            let name = match *namesakes.entry(name.to_lowercase()).and_modify(|count| *count += 1).or_insert(1) {
                1 => name.into(),
                count => format!("{name} ({count})"),
            };
            let mean = mean(answers(&submission, columns.len()).map(|(_, answer)| answer));
            Row { name, mean, weak: weaknesses(&submission, &phones), submission }
        };
        Self { rows: submissions.into_iter().map(row).collect(), assignment, columns, confusions }
    }

    /// Of every score.
    pub fn mean(&self) -> Option<u8> {
        mean(self.rows.iter().flat_map(|row| answers(&row.submission, self.columns.len())).map(|(_, answer)| answer))
    }

    /// The places of the items that anyone missed, the most missed first.
    pub fn hardest(&self) -> Vec<usize> {
        let mut missed: Vec<usize> = (0..self.columns.len()).filter(|&n| self.columns[n].missed > 0).collect();
        missed.sort_by_key(|&n| (Reverse(self.columns[n].missed), self.columns[n].mean));
        missed
    }
}

fn confusions(submissions: &[Submission], columns: &[Column]) -> Vec<Confusion> {
    let mut tallies = BTreeMap::<Sounds, (BTreeSet<usize>, BTreeMap<&str, usize>)>::new();
    for (learner, submission) in submissions.iter().enumerate() {
        for (item, answer) in answers(submission, columns.len()) {
            for (fault, sounds) in wrong_sounds(answer) {
                let (learners, words) = tallies.entry(sounds).or_default();
                learners.insert(learner);
                *words.entry(columns[item].word(fault)).or_default() += 1;
            }
        }
    }
    let mut confusions = Vec::new();
    for ((expected, heard), (learners, counts)) in tallies {
        let mut words: Vec<String> = counts.keys().map(|&word| word.into()).collect();
        words.sort_by_key(|word| Reverse(counts[&word[..]]));
        let (expected, heard) = (expected.clone(), heard.clone());
        confusions.push(Confusion { expected, heard, learners: learners.len(), times: counts.values().sum(), words });
    }
    confusions.sort_by_key(|confusion| Reverse((confusion.learners, confusion.times)));
    confusions
}

/// `phones` counts each item's phones.
fn weaknesses(submission: &Submission, phones: &[BTreeMap<&str, usize>]) -> Vec<Weakness> {
    let mut tallies = BTreeMap::<(bool, &String), usize>::new();
    for (_, (expected, heard)) in answers(submission, phones.len()).flat_map(|(_, answer)| wrong_sounds(answer)) {
        if let Some(phone) = expected.as_ref().or(heard.as_ref()) {
            *tallies.entry((expected.is_none(), phone)).or_default() += 1;
        }
    }
    let weakness = |((is_added, phone), times): ((bool, &String), usize)| {
        let usual: usize = answers(submission, phones.len()).filter_map(|(item, _)| phones[item].get(&phone[..])).sum();
        // They may have aimed at another form of a word than the usual one.
        Weakness { phone: phone.clone(), times, chances: (!is_added).then(|| usual.max(times)) }
    };
    let mut weak: Vec<Weakness> = tallies.into_iter().map(weakness).collect();
    weak.sort_by_key(|weakness| (Reverse(weakness.times), weakness.chances.unwrap_or(usize::MAX)));
    weak
}
