//! From a device's samples to what the acoustic model hears. Each stage can be kept up with a recording that is still
//! growing, and then gives what it would for the same samples all at once.

mod dot;
mod extremes;
mod fourier;
mod hum;
mod levels;
mod mel;
mod recording;
mod resample;

pub use dot::dot;
pub use levels::Levels;
pub use mel::{BANDS, Spectrogram};
pub use recording::{AudioError, LONGEST_SECONDS, Recording, Settled, liveliest};

/// The sample rate of a [`Recording`], in hertz.
pub const RATE: u32 = 16_000;

#[cfg(test)]
fn tone(hertz: f32, rate: u32, seconds: f32) -> Vec<f32> {
    let step = std::f64::consts::TAU * f64::from(hertz) / f64::from(rate);
    (0..(seconds * rate as f32) as u32).map(|n| 0.5 * (f64::from(n) * step).sin() as f32).collect()
}
