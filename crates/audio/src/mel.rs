//! Whisper's log-mel frames, with each recording's peak moved to one level so that loudness drops out.

use std::sync::Arc;

use ndarray::{Array2, ArrayView2};
use realfft::{RealFftPlanner, RealToComplex};

use crate::RATE;

/// Mel bands in a frame.
pub const BANDS: usize = 80;
const WINDOW: usize = 400;
const HOP: usize = 160;
/// Decades of power that are kept below the peak.
const DECADES: f32 = 8.0;
/// About where Whisper's own scaling puts the peak of ordinary speech.
const PEAK: f32 = 1.25;
const DECIBELS_A_UNIT: f32 = 40.0;

/// The edges of Slaney's mel bands in hertz: band `n` rises from edge `n` and falls to edge `n + 2`.
fn edge(n: usize) -> f64 {
    let step = 6.4_f64.ln() / 27.0;
    let mel = n as f64 / (BANDS + 1) as f64 * (15.0 + (f64::from(RATE) / 2000.0).ln() / step);
    if mel < 15.0 { mel * 200.0 / 3.0 } else { 1000.0 * (step * (mel - 15.0)).exp() }
}

/// Log-mel frames, one every 10 ms and an even number of them.
pub struct Spectrogram(Array2<f32>);

impl Spectrogram {
    /// The acoustic model's input, `[frames, BANDS]`, from -0.75 to 1.25.
    pub fn frames(&self) -> ArrayView2<'_, f32> {
        self.0.view()
    }

    /// Each frame's mean power between two frequencies, in decibels from the recording's peak (-80 to 0).
    pub fn levels(&self, hertz: std::ops::Range<f64>) -> Vec<f32> {
        let bands: Vec<usize> = (0..BANDS).filter(|&band| hertz.contains(&edge(band + 1))).collect();
        let power = |value: f32| ((value - PEAK) * (DECIBELS_A_UNIT / 10.0 * std::f32::consts::LN_10)).exp();
        let mean = |frame: ndarray::ArrayView1<f32>| bands.iter().map(|&band| power(frame[band])).sum::<f32>();
        self.0.rows().into_iter().map(|frame| 10.0 * (mean(frame) / bands.len() as f32).log10()).collect()
    }
}

/// Turns 16 kHz samples into a [`Spectrogram`].
pub struct MelAnalyser {
    fft: Arc<dyn RealToComplex<f32>>,
    hann: Vec<f32>,
    /// Each band's FFT bins and their weights.
    filters: Vec<Vec<(usize, f32)>>,
}

impl Default for MelAnalyser {
    fn default() -> Self {
        let filter = |band: usize| {
            let (low, middle, high) = (edge(band), edge(band + 1), edge(band + 2));
            let weight = |bin: usize| {
                let hertz = bin as f64 * f64::from(RATE) / WINDOW as f64;
                ((hertz - low) / (middle - low)).min((high - hertz) / (high - middle)) * 2.0 / (high - low)
            };
            (0..=WINDOW / 2).map(|bin| (bin, weight(bin) as f32)).filter(|&(_, weight)| weight > 0.0).collect()
        };
        Self {
            fft: RealFftPlanner::new().plan_fft_forward(WINDOW),
            hann: (0..WINDOW).map(|n| (std::f32::consts::PI * n as f32 / WINDOW as f32).sin().powi(2)).collect(),
            filters: (0..BANDS).map(filter).collect(),
        }
    }
}

impl MelAnalyser {
    /// Frame `n` is centred on sample `160 * n`.
    pub fn analyse(&self, samples: &[f32]) -> Spectrogram {
        let padded = [&[0.0; WINDOW / 2], samples, &[0.0; WINDOW / 2]].concat();
        let mut logs = Array2::zeros((samples.len() / (2 * HOP) * 2, BANDS));
        let (mut input, mut spectrum) = (self.fft.make_input_vec(), self.fft.make_output_vec());
        let mut scratch = self.fft.make_scratch_vec();
        for (mut frame, window) in logs.rows_mut().into_iter().zip(padded.windows(WINDOW).step_by(HOP)) {
            for ((input, sample), weight) in input.iter_mut().zip(window).zip(&self.hann) {
                *input = sample * weight;
            }
            self.fft.process_with_scratch(&mut input, &mut spectrum, &mut scratch).expect("the FFT made these buffers");
            for (value, filter) in frame.iter_mut().zip(&self.filters) {
                let power: f32 = filter.iter().map(|&(bin, weight)| spectrum[bin].norm_sqr() * weight).sum();
                *value = power.max(1e-20).log10();
            }
        }
        let peak = logs.fold(f32::MIN, |peak, &value| peak.max(value));
        Spectrogram(logs.mapv_into(|value| (value - peak).max(-DECADES) * 10.0 / DECIBELS_A_UNIT + PEAK))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_shows_in_its_own_bands_only() {
        let spectrogram = MelAnalyser::default().analyse(&crate::tone(1000.0, RATE, 0.5));
        assert_eq!(spectrogram.frames().dim(), (50, BANDS));
        assert!(spectrogram.levels(950.0..1050.0)[25] > -5.0);
        assert!(spectrogram.levels(3000.0..8000.0)[25] < -75.0);
    }
}
