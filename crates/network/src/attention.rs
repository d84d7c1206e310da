//! Self-attention within a window, so that its cost is linear in the frames.
//!
//! A vector's lanes hold consecutive frames' scores for one key. A key that is out of a frame's reach gets a weight of
//! exactly 0, so a frame's result does not depend on which frames share its vector.

use std::array::from_fn;
use std::ops::Range;

use crate::vector::{LANES, Vector, floats, halvings};

/// The width of one head.
pub const HEAD: usize = 64;
const HEAD_VECTORS: usize = HEAD / LANES;
/// Vectors that are summed side by side, which fits every target's registers.
const STRIP: usize = 4;

pub struct Attention {
    reach: usize,
    /// For each head, what it adds to the scores of [`LANES`] frames, in octaves, from the earliest key that the first
    /// of them reaches to the latest that the last does.
    biases: Vec<Vec<Vector>>,
}

impl Attention {
    /// `distances` holds what each head adds to its scores, from the earliest frame that it reaches to the latest.
    pub fn new(distances: &[f32], reach: usize) -> Self {
        let spread = |distances: &[f32]| {
            let bias = |key: usize, lane| distances.get(key.wrapping_sub(lane)).copied().unwrap_or(f32::NEG_INFINITY);
            (0..2 * reach + LANES)
                .map(|key| Vector::from_array(from_fn(|lane| bias(key, lane))) * Vector::LOG2_E)
                .collect()
        };
        Self { reach, biases: distances.chunks(2 * reach + 1).map(spread).collect() }
    }

    /// `projected` holds each frame's queries, keys and values side by side: `[frames, 3 * width]`.
    /// Returns `[wanted.len(), width]`.
    pub fn apply(&self, projected: &[Vector], wanted: Range<usize>) -> Vec<Vector> {
        let (heads, parts) = (self.biases.len(), projected.as_chunks::<HEAD_VECTORS>().0);
        let frames = parts.len() / (3 * heads);
        let mut mixed = vec![[Vector::ZERO; HEAD_VECTORS]; wanted.len().next_multiple_of(LANES) * heads];
        let mut scores = Vec::new();
        for (head, biases) in self.biases.iter().enumerate() {
            let [query, key, value] =
                [0, 1, 2].map(|part| move |frame: usize| &parts[(3 * frame.min(frames - 1) + part) * heads + head]);
            for (first, mixed) in wanted.clone().step_by(LANES).zip(mixed.chunks_mut(LANES * heads)) {
                let seen = first.saturating_sub(self.reach)..frames.min(first + LANES + self.reach);
                let queries = on_their_side(from_fn(|lane| query(first + lane)));
                scores.clear();
                for start in seen.clone().step_by(STRIP) {
                    scores.extend(score(&queries, from_fn(|n| key(start + n))));
                }
                scores.truncate(seen.len());
                softmax(&mut scores, &biases[seen.start + self.reach - first..]);
                let values: Vec<_> = seen.map(value).collect();
                for (lane, mixed) in (0..).step_by(STRIP).zip(mixed.chunks_mut(STRIP * heads)) {
                    for channel in 0..HEAD_VECTORS {
                        let sums = mix(&scores, lane, &values, channel);
                        mixed.chunks_mut(heads).zip(sums).for_each(|(frame, sum)| frame[head][channel] = sum);
                    }
                }
            }
        }
        mixed.truncate(wanted.len() * heads);
        mixed.into_flattened()
    }
}

/// One frame's query, key or value in one head.
type Part = [Vector; HEAD_VECTORS];

/// For each channel, the frames' queries.
fn on_their_side(queries: [&Part; LANES]) -> [[Vector; LANES]; HEAD_VECTORS] {
    from_fn(|channels| Vector::transpose(queries.map(|query| query[channels])))
}

#[inline(never)]
fn score(queries: &[[Vector; LANES]; HEAD_VECTORS], keys: [&Part; STRIP]) -> [Vector; STRIP] {
    let mut sums = [Vector::ZERO; STRIP];
    for (channel, queries) in queries.as_flattened().iter().enumerate() {
        sums.iter_mut().zip(keys).for_each(|(sum, key)| *sum += *queries * floats(key)[channel]);
    }
    sums
}

/// Turns products of queries and keys into weights that sum to 1 in each lane.
fn softmax(scores: &mut [Vector], biases: &[Vector]) {
    let (mut peak, mut total) = (Vector::splat(f32::MIN), Vector::ZERO);
    for (score, bias) in scores.iter_mut().zip(biases) {
        *score = *score * (std::f32::consts::LOG2_E / (HEAD as f32).sqrt()) + bias;
        peak = peak.fast_max(*score);
    }
    for score in scores.iter_mut() {
        *score = halvings(*score - peak);
        total += *score;
    }
    let share = Vector::ONE / total;
    scores.iter_mut().for_each(|score| *score *= share);
}

/// One vector of the result, for the frames from `lane` on.
#[inline(never)]
fn mix(weights: &[Vector], lane: usize, values: &[&Part], channel: usize) -> [Vector; STRIP] {
    let mut sums = [Vector::ZERO; STRIP];
    for (weights, value) in weights.iter().zip(values) {
        let weights = &weights.as_array()[lane..][..STRIP];
        sums.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += value[channel] * weight);
    }
    sums
}
