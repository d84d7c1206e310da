//! The tune and the timing of speech.

mod pitch;

pub use pitch::Contour;
