//! One transformer layer, with a short filter for each channel beside its attention.

use std::convert::identity;
use std::ops::Add;

use crate::attention::{Attention, HEAD};
use crate::linear::Linear;
use crate::norm::Norm;
use crate::vector::{LANES, Vector, gelu, vectors};
use crate::weights::{Weights, WeightsError};

/// Frames that the filter sees on each side.
const SPREAD: usize = 3;

pub struct Layer {
    /// Of a frame, in vectors.
    width: usize,
    /// Frames that the layer sees on each side.
    context: usize,
    attention_norm: Norm,
    attention_in: Linear,
    attention_out: Linear,
    attention: Attention,
    /// `[2 * SPREAD + 1, width]`.
    taps: Vec<Vector>,
    feed_norm: Norm,
    feed_in: Linear,
    feed_out: Linear,
}

/// What a layer keeps between pieces of input.
#[derive(Clone, Default)]
pub struct Backlog {
    /// The frames that wait for their context to the right, `[waiting, width]`.
    hidden: Vec<Vector>,
    /// Their context to the left and then themselves, normalised: `[earlier + waiting, width]`.
    normed: Vec<Vector>,
    /// The same frames' queries, keys and values.
    projected: Vec<Vector>,
}

impl Layer {
    pub fn load(weights: &Weights, number: usize, heads: usize, reach: usize) -> Result<Self, WeightsError> {
        let width = heads * HEAD;
        let vector = |name, length| weights.vector(&format!("layers.{number}.{name}"), length);
        let norm = |name| Norm::load(weights, &format!("layers.{number}.{name}"), width);
        let linear = |name, inputs, outputs| Linear::load(weights, &format!("layers.{number}.{name}"), inputs, outputs);
        Ok(Self {
            width: width / LANES,
            context: reach.max(SPREAD),
            attention_norm: norm("attention_norm")?,
            attention_in: linear("attention_in", width, 3 * width)?,
            attention_out: linear("attention_out", width, width)?,
            attention: Attention::new(&vector("distances", heads * (2 * reach + 1))?, reach),
            taps: vectors(&vector("taps", (2 * SPREAD + 1) * width)?),
            feed_norm: norm("feed_norm")?,
            feed_in: linear("feed_in", width, 4 * width)?,
            feed_out: linear("feed_out", 4 * width, width)?,
        })
    }

    /// Takes more frames, `[frames, width]`, and gives those whose context is now whole. After the `last`, all are.
    pub fn push(&self, backlog: &mut Backlog, frames: Vec<Vector>, last: bool) -> Vec<Vector> {
        let mut hidden = self.mix_frames(backlog, frames, last);
        let expanded = self.feed_in.apply(self.feed_norm.apply(&hidden).chunks(self.width), gelu);
        self.feed_out.merge(expanded.chunks(4 * self.width), &mut hidden, Vector::add);
        hidden
    }

    /// The half of the layer that looks at other frames: attention and the filter.
    fn mix_frames(&self, backlog: &mut Backlog, frames: Vec<Vector>, last: bool) -> Vec<Vector> {
        let (width, normed) = (self.width, self.attention_norm.apply(&frames));
        let projected = joined(&backlog.projected, self.attention_in.apply(normed.chunks(width), identity));
        let (normed, mut hidden) = (joined(&backlog.normed, normed), joined(&backlog.hidden, frames));

        let waiting = hidden.len() / width;
        let earlier = normed.len() / width - waiting;
        let ready = if last { waiting } else { waiting.saturating_sub(self.context) };
        let spent = (earlier + ready).saturating_sub(if last { 0 } else { self.context });
        *backlog = Backlog {
            hidden: hidden.split_off(ready * width),
            normed: normed[spent * width..].to_vec(),
            projected: projected[spent * 3 * width..].to_vec(),
        };
        let attended = self.attention.apply(&projected, earlier..earlier + ready);
        self.attention_out.merge(attended.chunks(width), &mut hidden, Vector::add);
        self.add_filtered(&mut hidden, &normed, earlier);
        hidden
    }

    /// Adds each channel of `normed`, which starts `earlier` frames before `hidden`, through its own filter.
    fn add_filtered(&self, hidden: &mut [Vector], normed: &[Vector], earlier: usize) {
        for (frame, row) in (earlier..).zip(hidden.chunks_mut(self.width)) {
            let sources = normed.chunks(self.width).skip(frame.saturating_sub(SPREAD));
            for (source, taps) in sources.zip(self.taps.chunks(self.width).skip(SPREAD.saturating_sub(frame))) {
                row.iter_mut().zip(source).zip(taps).for_each(|((sum, value), tap)| *sum += *value * tap);
            }
        }
    }
}

fn joined(earlier: &[Vector], later: Vec<Vector>) -> Vec<Vector> {
    if earlier.is_empty() { later } else { [earlier, &later].concat() }
}
