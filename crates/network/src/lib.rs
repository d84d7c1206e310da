//! Neural networks, forward only. Every target does the same integer arithmetic, so the page and the CLI agree.

mod activation;
mod attention;
mod encoder;
mod kernel;
mod layer;
mod linear;
mod norm;
mod sequential;
mod vector;
mod weights;

pub use activation::{log_softmax, log_sum_exp, sigmoid};
pub use encoder::{Encoder, Stream};
pub use sequential::Sequential;
pub use weights::{Weights, WeightsError};
