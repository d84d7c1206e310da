//! Whether a microphone and a room will do, from a few seconds of speech.

use saywell_audio::Levels;

use crate::audio::Audio;

// On the level meter's scale, where 0.1 is 5 decibels.
const SILENT: f32 = 0.04;
const QUIET: f32 = 0.3;
const CLEAR_OF_NOISE: f32 = 0.36;
/// The share of samples at full scale beyond which the microphone is overloaded.
const CLIPPED: f32 = 0.001;

/// What a check found. Noise and clipping are of no account where nothing was heard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MicrophoneCheck {
    /// The microphone gave no sound.
    pub silent: bool,
    /// The voice is faint.
    pub quiet: bool,
    /// The voice does not stand clear of the background.
    pub noisy: bool,
    /// The voice overloads the microphone.
    pub clipping: bool,
}

impl MicrophoneCheck {
    /// How long a check listens.
    pub const SECONDS: f32 = 4.0;

    /// The level at the end of some samples, from 0 to 1.
    pub fn level(samples: &[f32], rate: u32) -> f32 {
        let mut levels = Levels::new(rate);
        levels.extend(samples);
        levels.meter()
    }

    /// Judges a recording of speech with some pause in it.
    pub fn new(audio: &Audio) -> Self {
        let blocks = audio.samples.chunks_exact((audio.rate as usize / 25).max(1));
        let mut readings: Vec<f32> = blocks.map(|block| Self::level(block, audio.rate)).collect();
        readings.sort_unstable_by(f32::total_cmp);
        let [background, voice] = [15, 96].map(|centile| *readings.get(readings.len() * centile / 100).unwrap_or(&0.0));
        let clipped = audio.samples.iter().filter(|sample| sample.abs() >= 0.99).count();
        Self {
            silent: voice < SILENT,
            quiet: voice < QUIET,
            noisy: background > 0.0 && voice - background < CLEAR_OF_NOISE,
            clipping: clipped as f32 > CLIPPED * audio.samples.len() as f32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Real speech at some gain, over a steady hum.
    fn check(gain: f32, hum: f32) -> [bool; 4] {
        let mut audio = crate::testing::fixture("sentence.wav");
        audio.samples.resize(4 * audio.rate as usize, 0.0);
        let gain = gain / audio.peak();
        for (n, sample) in audio.samples.iter_mut().enumerate() {
            *sample = (*sample * gain + hum * (n as f32 * 0.1).sin()).clamp(-1.0, 1.0);
        }
        let MicrophoneCheck { silent, quiet, noisy, clipping } = MicrophoneCheck::new(&audio);
        [silent, quiet, noisy, clipping]
    }

    #[test]
    fn each_fault_is_told_apart() {
        assert_eq!(check(0.5, 0.002), [false, false, false, false]);
        assert_eq!(check(0.0, 0.0), [true, true, false, false]);
        assert_eq!(check(0.012, 0.0), [false, true, false, false]);
        assert_eq!(check(0.5, 0.08), [false, false, true, false]);
        assert_eq!(check(8.0, 0.002), [false, false, false, true]);
    }
}
