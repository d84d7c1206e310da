//! Named tensors and settings from a safetensors file.

use ndarray::Array2;
use safetensors::{Dtype, SafeTensorError, SafeTensors};
use serde::de::DeserializeOwned;

/// Why a file of weights cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    /// The file is cut short, is no safetensors file, or lacks a tensor.
    #[error(transparent)]
    File(#[from] SafeTensorError),
    /// A tensor has the wrong type or shape.
    #[error("the tensor {0} has the wrong type or shape")]
    Tensor(String),
    /// The settings in the header are missing or malformed.
    #[error("the model's settings are malformed: {0}")]
    Settings(#[from] serde_json::Error),
}

/// A safetensors file whose header holds JSON under the key `settings`.
pub struct Weights<'a> {
    tensors: SafeTensors<'a>,
    settings: String,
}

/// A matrix `[rows, columns]` of 7-bit integers, with a scale for each row.
pub(crate) struct Quantised<'a> {
    pub values: &'a [u8],
    pub scales: Vec<f32>,
}

impl<'a> Weights<'a> {
    /// Reads the header; tensors stay in `bytes` until they are asked for.
    pub fn read(bytes: &'a [u8]) -> Result<Self, WeightsError> {
        let (_, header) = SafeTensors::read_metadata(bytes)?;
        let settings = header.metadata().as_ref().and_then(|entries| entries.get("settings").cloned());
        Ok(Self { tensors: SafeTensors::deserialize(bytes)?, settings: settings.unwrap_or_default() })
    }

    /// The fields of the settings that `T` names.
    pub fn settings<T: DeserializeOwned>(&self) -> Result<T, WeightsError> {
        Ok(serde_json::from_str(&self.settings)?)
    }

    /// A float tensor of `length` values, flattened.
    pub fn vector(&self, name: &str, length: usize) -> Result<Vec<f32>, WeightsError> {
        let tensor = self.tensors.tensor(name)?;
        if tensor.dtype() != Dtype::F32 || tensor.data().len() != 4 * length {
            return Err(WeightsError::Tensor(name.into()));
        }
        Ok(tensor.data().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect())
    }

    /// A matrix as floats, whether it is stored so or quantised.
    pub fn matrix(&self, name: &str) -> Result<Array2<f32>, WeightsError> {
        let tensor = self.tensors.tensor(name)?;
        let &[rows, columns] = tensor.shape() else { return Err(WeightsError::Tensor(name.into())) };
        let values = if tensor.dtype() == Dtype::I8 {
            let Quantised { values, scales } = self.quantised(name, rows, columns)?;
            let rows = values.chunks(columns).zip(scales);
            rows.flat_map(|(row, scale)| row.iter().map(move |&value| f32::from(value as i8) * scale)).collect()
        } else {
            self.vector(name, rows * columns)?
        };
        Ok(Array2::from_shape_vec((rows, columns), values).expect("the length was checked"))
    }

    pub(crate) fn quantised(&self, name: &str, rows: usize, columns: usize) -> Result<Quantised<'a>, WeightsError> {
        let tensor = self.tensors.tensor(name)?;
        if tensor.dtype() != Dtype::I8 || tensor.shape() != [rows, columns] {
            return Err(WeightsError::Tensor(name.into()));
        }
        Ok(Quantised { values: tensor.data(), scales: self.vector(&format!("{name}.scale"), rows)? })
    }
}
