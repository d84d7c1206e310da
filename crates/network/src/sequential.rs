//! Keras-style sequential models: a JSON list of `Dense` layers, with their weights beside it.

use std::collections::HashMap;

use ndarray::Array2;
use serde::Deserialize;

use crate::vector::{LANES, Vector, floats, padded};
use crate::weights::{Weights, WeightsError};

#[derive(Deserialize)]
struct Settings {
    models: HashMap<String, Vec<LayerSpec>>,
}

#[derive(Deserialize)]
#[serde(tag = "class_name", content = "config")]
enum LayerSpec {
    Dense { units: usize, activation: Activation },
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Activation {
    Linear,
    Relu,
}

/// Units that are summed side by side, in registers.
type Strip = [Vector; 4];
const STRIP: usize = 4 * LANES;

struct Dense {
    /// For each strip of units, its bias and its weights for each input.
    strips: Vec<(Strip, Vec<Strip>)>,
    units: usize,
    activation: Activation,
}

impl Dense {
    /// `kernel` is `[inputs, units]`.
    fn new(kernel: &Array2<f32>, bias: &[f32], activation: Activation) -> Self {
        let (kernel, units) = (kernel.as_slice().expect("rows are contiguous"), bias.len());
        let strip = |first| (padded(&bias[first..]), kernel.chunks(units).map(|row| padded(&row[first..])).collect());
        Self { strips: (0..units).step_by(STRIP).map(strip).collect(), units, activation }
    }

    /// Most inputs are zero, being one-hot or rectified, so the rows of the others are summed.
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        // Without a branch, since which are zero cannot be foreseen.
        let (mut live, mut count) = (vec![(0, 0.0); input.len()], 0);
        for (n, &value) in input.iter().enumerate() {
            live[count] = (n, value);
            count += usize::from(value != 0.0);
        }
        let floor = Vector::splat(if self.activation == Activation::Relu { 0.0 } else { f32::NEG_INFINITY });
        let mut output = Vec::with_capacity(self.strips.len() * STRIP);
        for (bias, weights) in &self.strips {
            let mut sums = *bias;
            for &(n, value) in &live[..count] {
                sums.iter_mut().zip(&weights[n]).for_each(|(sum, weights)| *sum += *weights * value);
            }
            output.extend(floats(&sums.map(|sum| sum.fast_max(floor))));
        }
        output.truncate(self.units);
        output
    }
}

/// A multi-layer perceptron.
pub struct Sequential {
    layers: Vec<Dense>,
}

impl Sequential {
    /// Loads the model listed under `models.NAME` in the settings, and checks the sizes of its ends.
    pub fn load(weights: &Weights, name: &str, inputs: usize, outputs: usize) -> Result<Self, WeightsError> {
        let specs = weights.settings::<Settings>()?.models.remove(name).unwrap_or_default();
        let (mut layers, mut width) = (Vec::new(), inputs);
        for (number, LayerSpec::Dense { units, activation }) in specs.into_iter().enumerate() {
            let kernel = weights.matrix(&format!("{name}.{number}.kernel"))?;
            if kernel.dim() != (width, units) || units == 0 {
                return Err(WeightsError::Tensor(format!("{name}.{number}.kernel")));
            }
            layers.push(Dense::new(&kernel, &weights.vector(&format!("{name}.{number}.bias"), units)?, activation));
            width = units;
        }
        if layers.is_empty() || width != outputs { Err(WeightsError::Tensor(name.into())) } else { Ok(Self { layers }) }
    }

    /// The last layer's outputs for one input.
    pub fn predict(&self, input: &[f32]) -> Vec<f32> {
        debug_assert_eq!(input.len(), self.layers[0].strips[0].1.len());
        self.layers[1..].iter().fold(self.layers[0].apply(input), |hidden, layer| layer.apply(&hidden))
    }
}
