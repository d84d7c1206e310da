//! The acoustic model's forward pass: Whisper's encoder made local, and a linear head. It knows the distances
//! between frames and not their places, so a sound is heard alike wherever it stands.

use std::convert::identity;

use ndarray::{Array2, ArrayView2, Axis};
use serde::Deserialize;

use crate::attention::HEAD;
use crate::layer::{Backlog, Layer};
use crate::linear::Linear;
use crate::norm::Norm;
use crate::vector::{LANES, Vector, floats, gelu, vectors};
use crate::weights::{Weights, WeightsError};

/// Long input is worked through this many output frames at a time, so that it needs little more memory than its result.
const BLOCK: usize = 256;

#[derive(Deserialize)]
struct Shape {
    bands: usize,
    heads: usize,
    layers: usize,
    reach: usize,
    outputs: usize,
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

/// One input that an [`Encoder`] is part of the way through. It holds only what later rows need.
#[derive(Clone, Default)]
pub struct Stream {
    /// The input of the first convolution, and of the second, from the frame before the next one's centre.
    mel: Vec<Vector>,
    convolved: Vec<Vector>,
    layers: Vec<Backlog>,
}

impl Encoder {
    /// Loads what the training recipe exported.
    pub fn load(weights: &Weights) -> Result<Self, WeightsError> {
        let shape: Shape = weights.settings()?;
        let (width, layer) = (shape.heads * HEAD, |number| Layer::load(weights, number, shape.heads, shape.reach));
        Ok(Self {
            first: Linear::load(weights, "first", 3 * shape.bands, width)?,
            second: Linear::load(weights, "second", 3 * width, width)?,
            layers: (0..shape.layers).map(layer).collect::<Result<_, _>>()?,
            norm: Norm::load(weights, "norm", width)?,
            head: Linear::load(weights, "head", width, shape.outputs)?,
            shape,
        })
    }

    /// The bands of an input frame, and the logits of an output frame.
    pub fn widths(&self) -> (usize, usize) {
        (self.shape.bands, self.shape.outputs)
    }

    /// Maps `[2 * frames, bands]` to `[frames, outputs]`. An odd frame at the end is ignored.
    pub fn run(&self, mel: ArrayView2<f32>) -> Array2<f32> {
        self.advance(&mut Stream::default(), mel, true)
    }

    /// Takes any number of further frames, and gives the rows that no later input can change.
    pub fn push(&self, stream: &mut Stream, mel: ArrayView2<f32>) -> Array2<f32> {
        self.advance(stream, mel, false)
    }

    /// The rows that [`Self::push`] still owes, if the input ends here. The stream can go on afterwards.
    pub fn rest(&self, stream: &Stream) -> Array2<f32> {
        self.advance(&mut stream.clone(), Array2::zeros((0, self.shape.bands)).view(), true)
    }

    fn advance(&self, stream: &mut Stream, mut mel: ArrayView2<f32>, ends: bool) -> Array2<f32> {
        let Shape { bands, outputs, .. } = self.shape;
        if stream.mel.is_empty() {
            let layers = vec![Backlog::default(); self.layers.len()];
            let [mel, convolved] = [bands / LANES, self.first.width()].map(|width| vec![Vector::ZERO; width]);
            *stream = Stream { mel, convolved, layers };
        }
        let mut logits = Vec::with_capacity(mel.nrows() / 2 * outputs);
        loop {
            let (block, later) = mel.split_at(Axis(0), mel.nrows().min(2 * BLOCK));
            stream.mel.extend(vectors(block.as_standard_layout().as_slice().expect("standard layout")));
            for row in self.step(stream, ends && later.is_empty()).chunks(self.head.width()) {
                logits.extend(&floats(row)[..outputs]);
            }
            if later.is_empty() {
                return Array2::from_shape_vec((logits.len() / outputs, outputs), logits).expect("whole rows");
            }
            mel = later;
        }
    }

    /// Takes the stream's frames as far through the network as their context allows.
    fn step(&self, stream: &mut Stream, last: bool) -> Vec<Vector> {
        let (bands, width) = (self.shape.bands / LANES, self.first.width());
        // Frames count in pairs, after the one that is kept as context. The last pair is followed by zeros.
        let pairs = (stream.mel.len() / bands - 1) / 2;
        if last {
            stream.mel.truncate((2 * pairs + 1) * bands);
            stream.mel.resize((2 * pairs + 2) * bands, Vector::ZERO);
        }
        let ready = if last { pairs } else { pairs.saturating_sub(1) };
        stream.convolved.extend(convolve(&self.first, &mut stream.mel, bands, 1, 2 * ready));
        let mut hidden = convolve(&self.second, &mut stream.convolved, width, 2, ready);
        for (layer, backlog) in self.layers.iter().zip(&mut stream.layers) {
            hidden = layer.push(backlog, hidden, last);
        }
        self.head.apply(self.norm.apply(&hidden).chunks(width), identity)
    }
}

/// Applies `linear` to `count` runs of three frames that start `stride` apart, and drops the frames that it has passed.
fn convolve(linear: &Linear, frames: &mut Vec<Vector>, width: usize, stride: usize, count: usize) -> Vec<Vector> {
    let output = linear.apply((0..count).map(|number| &frames[number * stride * width..][..3 * width]), gelu);
    frames.drain(..count * stride * width);
    output
}
