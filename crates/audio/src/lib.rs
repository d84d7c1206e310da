//! From a device's samples to what the acoustic model hears.

mod hum;
mod levels;
mod mel;
mod recording;

pub use levels::Levels;
pub use mel::{BANDS, MelAnalyser, Spectrogram};
pub use recording::{AudioError, LONGEST_SECONDS, Recording, liveliest};

/// The sample rate of a [`Recording`], in hertz.
pub const RATE: u32 = 16_000;

#[cfg(test)]
fn tone(hertz: f32, rate: u32, seconds: f32) -> Vec<f32> {
    let step = std::f64::consts::TAU * f64::from(hertz) / f64::from(rate);
    (0..(seconds * rate as f32) as u32).map(|n| 0.5 * (f64::from(n) * step).sin() as f32).collect()
}
