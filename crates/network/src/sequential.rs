//! Keras-style sequential models: a JSON list of `Dense` layers, with their weights beside it.

use std::collections::HashMap;

use ndarray::Array2;
use serde::Deserialize;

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

struct Dense {
    /// `[inputs, units]`
    kernel: Array2<f32>,
    bias: Vec<f32>,
    activation: Activation,
}

impl Dense {
    /// Most inputs are zero, being one-hot or rectified, so the rows of the others are summed.
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let mut output = self.bias.clone();
        let rows = self.kernel.as_slice().expect("rows are contiguous").chunks(output.len());
        for (value, row) in input.iter().zip(rows).filter(|(value, _)| **value != 0.0) {
            output.iter_mut().zip(row).for_each(|(sum, weight)| *sum += value * weight);
        }
        if self.activation == Activation::Relu {
            output.iter_mut().for_each(|sum| *sum = sum.max(0.0));
        }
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
            layers.push(Dense { kernel, bias: weights.vector(&format!("{name}.{number}.bias"), units)?, activation });
            width = units;
        }
        if layers.is_empty() || width != outputs { Err(WeightsError::Tensor(name.into())) } else { Ok(Self { layers }) }
    }

    /// The last layer's outputs for one input.
    pub fn predict(&self, input: &[f32]) -> Vec<f32> {
        debug_assert_eq!(input.len(), self.layers[0].kernel.nrows());
        self.layers[1..].iter().fold(self.layers[0].apply(input), |hidden, layer| layer.apply(&hidden))
    }
}
