//! Layer normalisation.

use crate::activation::reduce;
use crate::weights::{Weights, WeightsError};

pub struct Norm {
    gain: Vec<f32>,
    bias: Vec<f32>,
}

impl Norm {
    pub fn load(weights: &Weights, name: &str, width: usize) -> Result<Self, WeightsError> {
        let part = |part: &str| weights.vector(&format!("{name}.{part}"), width);
        Ok(Self { gain: part("weight")?, bias: part("bias")? })
    }

    /// Maps `[frames, width]` to the same shape.
    pub fn apply(&self, hidden: &[f32]) -> Vec<f32> {
        let (mut normed, width) = (Vec::with_capacity(hidden.len()), self.gain.len());
        for row in hidden.chunks(width) {
            let mean = reduce(row, |x| x, |a, b| a + b) / width as f32;
            let variance = reduce(row, |x| (x - mean) * (x - mean), |a, b| a + b) / width as f32;
            let scale = (variance + 1e-5).sqrt().recip();
            let values = row.iter().zip(&self.gain).zip(&self.bias);
            normed.extend(values.map(|((value, gain), bias)| (value - mean) * scale * gain + bias));
        }
        normed
    }
}
