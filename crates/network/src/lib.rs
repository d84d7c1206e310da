//! Neural networks, forward only. Every target does the same integer arithmetic, so the page and the CLI agree.

mod activation;
mod attention;
mod encoder;
mod kernel;
mod linear;
mod sequential;
mod weights;

pub use activation::{log_softmax, log_sum_exp, sigmoid};
pub use encoder::Encoder;
pub use sequential::Sequential;
pub use weights::{Weights, WeightsError};
