//! The acoustic model's forward pass: Whisper's encoder made local, and a linear head. It knows the distances
//! between frames and not their places, so a sound is heard alike wherever it stands.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, s};
use serde::Deserialize;

use crate::activation::{gelu, reduce};
use crate::attention::{HEAD, attend};
use crate::linear::Linear;
use crate::weights::{Weights, WeightsError};

/// Long input is worked through this many frames at a time, so that it needs little more memory than its result.
const BLOCK: usize = 768;
/// Frames that a layer's convolution sees on each side.
const SPREAD: usize = 3;

#[derive(Deserialize)]
struct Shape {
    bands: usize,
    heads: usize,
    layers: usize,
    reach: usize,
    outputs: usize,
}

struct Norm {
    gain: Vec<f32>,
    bias: Vec<f32>,
}

impl Norm {
    fn load(weights: &Weights, name: &str, width: usize) -> Result<Self, WeightsError> {
        let part = |part: &str| weights.vector(&format!("{name}.{part}"), width);
        Ok(Self { gain: part("weight")?, bias: part("bias")? })
    }

    fn apply(&self, hidden: &Array2<f32>) -> Array2<f32> {
        let (mut normed, width) = (hidden.clone(), self.gain.len());
        for row in normed.as_slice_mut().expect("rows are contiguous").chunks_mut(width) {
            let mean = reduce(row, |x| x, |a, b| a + b) / width as f32;
            let variance = reduce(row, |x| (x - mean) * (x - mean), |a, b| a + b) / width as f32;
            let scale = (variance + 1e-5).sqrt().recip();
            for ((value, gain), bias) in row.iter_mut().zip(&self.gain).zip(&self.bias) {
                *value = (*value - mean) * scale * gain + bias;
            }
        }
        normed
    }
}

struct Layer {
    attention_norm: Norm,
    attention_in: Linear,
    attention_out: Linear,
    /// For each head, what is added to its score for a frame at each distance.
    distances: Vec<f32>,
    /// `[2 * SPREAD + 1, width]`.
    taps: Vec<f32>,
    feed_norm: Norm,
    feed_in: Linear,
    feed_out: Linear,
}

impl Layer {
    fn load(weights: &Weights, number: usize, shape: &Shape) -> Result<Self, WeightsError> {
        let width = shape.heads * HEAD;
        let vector = |name, length| weights.vector(&format!("layers.{number}.{name}"), length);
        let norm = |name| Norm::load(weights, &format!("layers.{number}.{name}"), width);
        let linear = |name, inputs, outputs| Linear::load(weights, &format!("layers.{number}.{name}"), inputs, outputs);
        Ok(Self {
            attention_norm: norm("attention_norm")?,
            attention_in: linear("attention_in", width, 3 * width)?,
            attention_out: linear("attention_out", width, width)?,
            distances: vector("distances", shape.heads * (2 * shape.reach + 1))?,
            taps: vector("taps", (2 * SPREAD + 1) * width)?,
            feed_norm: norm("feed_norm")?,
            feed_in: linear("feed_in", width, 4 * width)?,
            feed_out: linear("feed_out", 4 * width, width)?,
        })
    }

    fn apply(&self, mut hidden: Array2<f32>) -> Array2<f32> {
        let normed = self.attention_norm.apply(&hidden);
        hidden += &self.attention_out.apply(&attend(&self.attention_in.apply(&normed), &self.distances));
        self.add_filtered(&mut hidden, &normed);
        let expanded = self.feed_in.apply(&self.feed_norm.apply(&hidden)).mapv_into(gelu);
        hidden + self.feed_out.apply(&expanded)
    }

    /// Adds each channel of `normed`, through its own filter.
    fn add_filtered(&self, hidden: &mut Array2<f32>, normed: &Array2<f32>) {
        let width = normed.ncols();
        let normed = normed.as_slice().expect("rows are contiguous");
        for (frame, row) in hidden.as_slice_mut().expect("rows are contiguous").chunks_mut(width).enumerate() {
            let sources = normed.chunks(width).skip(frame.saturating_sub(SPREAD));
            for (source, taps) in sources.zip(self.taps.chunks(width).skip(SPREAD.saturating_sub(frame))) {
                row.iter_mut().zip(source).zip(taps).for_each(|((sum, value), tap)| *sum += value * tap);
            }
        }
    }
}

/// Log-mel frames in, one row of logits for every two of them out.
pub struct Encoder {
    shape: Shape,
    first: Linear,
    second: Linear,
    layers: Vec<Layer>,
    norm: Norm,
    head: Linear,
}

impl Encoder {
    /// Loads what the training recipe exported.
    pub fn load(weights: &Weights) -> Result<Self, WeightsError> {
        let shape: Shape = weights.settings()?;
        let width = shape.heads * HEAD;
        Ok(Self {
            first: Linear::load(weights, "first", 3 * shape.bands, width)?,
            second: Linear::load(weights, "second", 3 * width, width)?,
            layers: (0..shape.layers).map(|number| Layer::load(weights, number, &shape)).collect::<Result<_, _>>()?,
            norm: Norm::load(weights, "norm", width)?,
            head: Linear::load(weights, "head", width, shape.outputs)?,
            shape,
        })
    }

    /// The bands of an input frame, and the logits of an output frame.
    pub fn widths(&self) -> (usize, usize) {
        (self.shape.bands, self.shape.outputs)
    }

    /// Maps `[2 * frames, bands]` to `[frames, outputs]`.
    pub fn run(&self, mel: ArrayView2<f32>) -> Array2<f32> {
        let frames = mel.nrows() / 2;
        let mut hidden = in_blocks(frames, 1, self.norm.gain.len(), |block| {
            let hidden = self.first.apply(&neighbourhoods(mel.slice(s![2 * block.start..2 * block.end, ..]), 1));
            self.second.apply(&neighbourhoods(hidden.mapv_into(gelu).view(), 2)).mapv_into(gelu)
        });
        for layer in &self.layers {
            let apply = |block| layer.apply(hidden.slice(s![block, ..]).to_owned());
            hidden = in_blocks(frames, self.shape.reach.max(SPREAD), hidden.ncols(), apply);
        }
        self.head.apply(&self.norm.apply(&hidden))
    }
}

/// Joins the rows that `work` makes for each block of frames. It gets `context` more on each side, which are dropped.
fn in_blocks(frames: usize, context: usize, width: usize, work: impl Fn(Range<usize>) -> Array2<f32>) -> Array2<f32> {
    let mut joined = Array2::zeros((frames, width));
    for start in (0..frames).step_by(BLOCK) {
        let (end, first) = (frames.min(start + BLOCK), start.saturating_sub(context));
        let rows = work(first..frames.min(end + context));
        joined.slice_mut(s![start..end, ..]).assign(&rows.slice(s![start - first..end - first, ..]));
    }
    joined
}

/// Sets every `stride`th frame between its two neighbours, so that a linear layer acts as a convolution.
fn neighbourhoods(frames: ArrayView2<f32>, stride: usize) -> Array2<f32> {
    let width = frames.ncols();
    let mut joined = Array2::zeros((frames.nrows() / stride, 3 * width));
    for (number, mut row) in joined.rows_mut().into_iter().enumerate() {
        for shift in 0..3 {
            if let Some(source) = (number * stride + shift).checked_sub(1).filter(|&source| source < frames.nrows()) {
                row.slice_mut(s![shift * width..(shift + 1) * width]).assign(&frames.row(source));
            }
        }
    }
    joined
}
