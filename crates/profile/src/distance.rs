//! The distance from the target accent: the angle between the counts of neighbouring phones that were expected and
//! those that were heard. Each word said has dimensions of its own, or else the angle would shrink as words pile up.

use serde::{Deserialize, Serialize};

use crate::attempt::Word;

/// Pairs of phones that make an angle worth showing: about five short words.
const FEWEST_PAIRS: f32 = 20.0;

/// One day's distance.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DayPoint {
    /// The learner's own day, counted from 1970.
    pub day: i32,
    /// From 0 to 90.
    pub degrees: f32,
    /// How many attempts it comes from.
    pub attempts: u32,
}

/// The dot products of the two vectors, with each other and with themselves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overlap {
    shared: f32,
    expected: f32,
    heard: f32,
}

/// A phone's name as a number, which is several times quicker to compare.
fn key(name: &str) -> u64 {
    name.bytes().fold(0, |key, byte| key << 8 | u64::from(byte))
}

impl Overlap {
    pub fn of(word: &Word) -> Self {
        let [expected, heard] = [0, 1].map(|side| {
            // A word's edges count as phones.
            let phones = word.sounds.iter().filter_map(|sound| sound[side]).map(key).chain([0]);
            let mut pairs = Vec::with_capacity(word.sounds.len() + 1);
            pairs.extend(phones.scan(0, |last, phone| Some([std::mem::replace(last, phone), phone])));
            pairs
        });
        let dot = |a: &[[u64; 2]], b: &[[u64; 2]]| {
            let count = |pair| b.iter().filter(|&other| other == pair).count();
            a.iter().map(count).sum::<usize>() as f32
        };
        Self { shared: dot(&expected, &heard), expected: dot(&expected, &expected), heard: dot(&heard, &heard) }
    }

    pub fn degrees(self) -> Option<f32> {
        let cosine = self.shared / (self.expected * self.heard).sqrt();
        (self.expected >= FEWEST_PAIRS).then(|| cosine.min(1.0).acos().to_degrees())
    }
}

impl std::ops::Add for Overlap {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            shared: self.shared + other.shared,
            expected: self.expected + other.expected,
            heard: self.heard + other.heard,
        }
    }
}

/// From each attempt's day and overlap, in order. A day with too little speech has no point.
pub(crate) fn history(attempts: &[(i32, Overlap)]) -> Vec<DayPoint> {
    let point = |day: &[(i32, Overlap)]| {
        let degrees = day.iter().fold(Overlap::default(), |sum, (_, overlap)| sum + *overlap).degrees()?;
        Some(DayPoint { day: day[0].0, degrees, attempts: day.len() as u32 })
    };
    attempts.chunk_by(|a, b| a.0 == b.0).filter_map(point).collect()
}
