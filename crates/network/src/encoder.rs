//! The acoustic model's forward pass: Whisper's encoder with local attention, and a linear head.

use ndarray::{Array2, ArrayView2, s};
use serde::Deserialize;

use crate::activation::{gelu, reduce};
use crate::attention::{HEAD, attend};
use crate::linear::Linear;
use crate::weights::{Weights, WeightsError};

/// Longer input is cut into windows of this many output frames, the positions that training covers well.
const WINDOW: usize = 320;
/// Frames at a window's cut ends that serve as context only.
const MARGIN: usize = 32;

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
    feed_norm: Norm,
    feed_in: Linear,
    feed_out: Linear,
}

impl Layer {
    fn load(weights: &Weights, number: usize, width: usize) -> Result<Self, WeightsError> {
        let norm = |name| Norm::load(weights, &format!("layers.{number}.{name}"), width);
        let linear = |name, inputs, outputs| Linear::load(weights, &format!("layers.{number}.{name}"), inputs, outputs);
        Ok(Self {
            attention_norm: norm("attention_norm")?,
            attention_in: linear("attention_in", width, 3 * width)?,
            attention_out: linear("attention_out", width, width)?,
            feed_norm: norm("feed_norm")?,
            feed_in: linear("feed_in", width, 4 * width)?,
            feed_out: linear("feed_out", 4 * width, width)?,
        })
    }

    fn apply(&self, hidden: &mut Array2<f32>, reach: usize) {
        let projected = self.attention_in.apply(&self.attention_norm.apply(hidden));
        *hidden += &self.attention_out.apply(&attend(&projected, reach));
        let expanded = self.feed_in.apply(&self.feed_norm.apply(hidden)).mapv_into(gelu);
        *hidden += &self.feed_out.apply(&expanded);
    }
}

/// Log-mel frames in, one row of logits for every two of them out.
pub struct Encoder {
    shape: Shape,
    first: Linear,
    second: Linear,
    positions: Array2<f32>,
    layers: Vec<Layer>,
    norm: Norm,
    head: Linear,
}

impl Encoder {
    /// Loads what the training recipe exported.
    pub fn load(weights: &Weights) -> Result<Self, WeightsError> {
        let shape: Shape = weights.settings()?;
        let (width, half) = (shape.heads * HEAD, shape.heads * HEAD / 2);
        let rates: Vec<f32> = (0..half).map(|n| 10_000_f32.powf(-(n as f32) / (half - 1) as f32)).collect();
        let positions = Array2::from_shape_fn((WINDOW, width), |(frame, channel)| {
            let angle = frame as f32 * rates[channel % half];
            if channel < half { angle.sin() } else { angle.cos() }
        });
        Ok(Self {
            first: Linear::load(weights, "first", 3 * shape.bands, width)?,
            second: Linear::load(weights, "second", 3 * width, width)?,
            positions,
            layers: (0..shape.layers).map(|number| Layer::load(weights, number, width)).collect::<Result<_, _>>()?,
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
        let mut logits = Array2::zeros((frames, self.shape.outputs));
        let mut done = 0;
        while done < frames {
            let start = done.saturating_sub(MARGIN);
            let end = frames.min(start + WINDOW);
            let kept = if end == frames { end } else { end - MARGIN };
            let window = self.run_window(mel.slice(s![2 * start..2 * end, ..]));
            logits.slice_mut(s![done..kept, ..]).assign(&window.slice(s![done - start..kept - start, ..]));
            done = kept;
        }
        logits
    }

    fn run_window(&self, mel: ArrayView2<f32>) -> Array2<f32> {
        let hidden = self.first.apply(&neighbourhoods(mel, 1)).mapv_into(gelu);
        let mut hidden = self.second.apply(&neighbourhoods(hidden.view(), 2)).mapv_into(gelu);
        hidden += &self.positions.slice(s![..mel.nrows() / 2, ..]);
        for layer in &self.layers {
            layer.apply(&mut hidden, self.shape.reach);
        }
        self.head.apply(&self.norm.apply(&hidden))
    }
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
