//! Layer normalisation.

use crate::vector::{Vector, mean, vectors};
use crate::weights::{Weights, WeightsError};

pub struct Norm {
    gain: Vec<Vector>,
    bias: Vec<Vector>,
}

impl Norm {
    pub fn load(weights: &Weights, name: &str, width: usize) -> Result<Self, WeightsError> {
        let part = |part: &str| weights.vector(&format!("{name}.{part}"), width).map(|floats| vectors(&floats));
        Ok(Self { gain: part("weight")?, bias: part("bias")? })
    }

    /// Maps `[frames, width]` to the same shape.
    pub fn apply(&self, hidden: &[Vector]) -> Vec<Vector> {
        let mut normed = Vec::with_capacity(hidden.len());
        for row in hidden.chunks(self.gain.len()) {
            let centre = mean(row, |x| x);
            let scale = (mean(row, |x| (x - centre) * (x - centre)) + 1e-5).sqrt().recip();
            let values = row.iter().zip(&self.gain).zip(&self.bias);
            normed.extend(values.map(|((&value, gain), bias)| (value - centre) * scale * gain + bias));
        }
        normed
    }
}
