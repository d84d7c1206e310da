//! Self-attention within a window, so that its cost is linear in the frames.

use std::ops::Range;

use crate::activation::{decay, larger};

/// The width of one head.
pub const HEAD: usize = 64;
/// Scores and values are summed this many at a time, which fits every target's registers.
const STRIP: usize = 32;

/// `projected` holds each frame's queries, keys and values side by side: `[frames, 3 * width]`.
/// `distances` holds what each head adds to its scores, from the earliest frame that it reaches to the latest.
/// Returns `[wanted.len(), width]`.
pub fn attend(projected: &[f32], width: usize, wanted: Range<usize>, distances: &[f32]) -> Vec<f32> {
    let frames = projected.len() / (3 * width);
    let span = distances.len() * HEAD / width;
    let reach = span / 2;
    let part = |frame: usize, offset: usize| &projected[3 * width * frame + offset..][..HEAD];
    let mut mixed = vec![0.0; wanted.len() * width];
    // Keys are turned on their side, so that a strip of scores is a sum of whole rows, like a strip of values.
    let stride = frames + STRIP;
    let mut keys = vec![0.0; HEAD * stride];
    let mut scores = vec![0.0; span.next_multiple_of(STRIP)];
    for (head, distances) in (0..width).step_by(HEAD).zip(distances.chunks(span)) {
        for frame in 0..frames {
            for (channel, key) in part(frame, width + head).iter().enumerate() {
                keys[channel * stride + frame] = key / (HEAD as f32).sqrt();
            }
        }
        for frame in wanted.clone() {
            let first = frame.saturating_sub(reach);
            let seen = frames.min(frame + reach + 1) - first;
            for (strip, start) in scores.as_chunks_mut().0.iter_mut().zip((first..first + seen).step_by(STRIP)) {
                *strip = weighted_sum(part(frame, head), &keys[start..], stride);
            }
            let weights = &mut scores[..seen];
            weights.iter_mut().zip(&distances[first + reach - frame..]).for_each(|(weight, added)| *weight += added);
            let peak = weights.iter().copied().fold(f32::MIN, larger);
            weights.iter_mut().for_each(|weight| *weight = decay(*weight - peak));
            let share = weights.iter().sum::<f32>().recip();
            for offset in (head..head + HEAD).step_by(STRIP) {
                let sum = weighted_sum(weights, &projected[3 * width * first + 2 * width + offset..], 3 * width);
                mixed[(frame - wanted.start) * width + offset..][..STRIP]
                    .copy_from_slice(&sum.map(|value| value * share));
            }
        }
    }
    mixed
}

/// Sums the first [`STRIP`] values of rows that start `stride` apart.
#[inline(always)]
fn weighted_sum(weights: &[f32], rows: &[f32], stride: usize) -> [f32; STRIP] {
    let mut sums = [0.0; STRIP];
    for (n, weight) in weights.iter().enumerate() {
        for (sum, value) in sums.iter_mut().zip(&rows[n * stride..][..STRIP]) {
            *sum += weight * value;
        }
    }
    sums
}
