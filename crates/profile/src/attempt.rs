//! The record of one attempt.

use saywell::{Assessment, PhoneResult, WordResult, WordVerdict};
use serde::{Deserialize, Serialize};

const NO_SOUND: &str = "-";
/// More than any word has. Work on a word grows with the square of its sounds, and a record may be damaged.
const MOST_SOUNDS: usize = 128;

/// What is kept of an assessment. Its fields are a storage format: add to them, but never change them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// Milliseconds since 1970.
    pub time: f64,
    /// What was to be said.
    pub text: String,
    /// The overall score, scaled by the share of the words that were said: 0 to 100.
    pub score: f32,
    /// A line for each word that was said, such as `think:TH>S IH NG K>- ->AH`: a phone said right stands alone, an
    /// error is `expected>heard`, and `-` is no sound. Sounds that could not be judged are left out.
    pub sounds: String,
}

/// A place in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Position {
    /// Its first sound, or before it.
    Start,
    /// Between the two.
    Middle,
    /// Its last sound, or after it.
    End,
}

/// A line of [`Attempt::sounds`].
pub(crate) struct Word<'a> {
    text: &'a str,
    /// Expected, then heard.
    pub sounds: Vec<[Option<&'a str>; 2]>,
}

/// One try at a sound, or one chance to add a sound.
#[derive(Clone, Copy)]
pub(crate) struct Try<'a> {
    pub day: i32,
    pub word: &'a str,
    pub position: Position,
    pub heard: Option<&'a str>,
}

impl Attempt {
    /// Absent unless the recording was assessed.
    pub fn new(time: f64, text: &str, assessment: &Assessment) -> Option<Self> {
        let sound = |phone: &PhoneResult| {
            let [expected, heard] = [&phone.expected, &phone.heard].map(|name| name.as_deref().unwrap_or(NO_SOUND));
            if phone.verdict.is_error() { format!("{expected}>{heard}") } else { expected.into() }
        };
        let line = |word: &WordResult| {
            let sounds: Vec<String> = word.phones.iter().filter(|phone| !phone.inaudible).map(sound).collect();
            format!("{}:{}", word.text.to_lowercase(), sounds.join(" "))
        };
        let was_said = |word: &&WordResult| matches!(word.verdict, WordVerdict::Correct | WordVerdict::Mispronounced);
        let sounds = assessment.words.iter().filter(was_said).map(line).collect::<Vec<_>>().join("\n");
        let score = assessment.scores?.shown();
        Some(Self { time, text: text.into(), score, sounds })
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.sounds.lines().filter_map(|line| {
            let (text, sounds) = line.rsplit_once(':')?;
            let sounds = sounds.split_ascii_whitespace().take(MOST_SOUNDS).map(|sound| {
                <[&str; 2]>::from(sound.split_once('>').unwrap_or((sound, sound)))
                    .map(|name| Some(name).filter(|&name| name != NO_SOUND))
            });
            Some(Word { text, sounds: sounds.collect() })
        })
    }
}

impl<'a> Word<'a> {
    /// Each try with its expected sound. A word with nothing added to it counts as one right try at no sound.
    pub fn tries(&self, day: i32) -> impl Iterator<Item = (Option<&'a str>, Try<'a>)> {
        let is_expected = |[expected, _]: &[Option<&str>; 2]| expected.is_some();
        let (first, last) = (self.sounds.iter().position(is_expected), self.sounds.iter().rposition(is_expected));
        let nothing_added = self.sounds.iter().all(is_expected).then_some(&[None, None]);
        self.sounds.iter().chain(nothing_added).enumerate().map(move |(n, &[expected, heard])| {
            let position = match Some(n) {
                place if place <= first => Position::Start,
                place if place >= last => Position::End,
                _ => Position::Middle,
            };
            (expected, Try { day, word: self.text, position, heard })
        })
    }
}
