//! One channel at 16 kHz, whatever the device or file gave.

use std::ops::Range;

use biquad::{Biquad, Coefficients, DirectForm2Transposed, ToHertz, Type};
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler};

use crate::RATE;
use crate::hum::remove_hum;

/// The longest recording that is accepted.
pub const LONGEST_SECONDS: u32 = 300;
const RATES: std::ops::RangeInclusive<u32> = 8_000..=384_000;
/// Below the deepest voices, and above DC offset, rumble and most of mains hum.
const HIGH_PASS_HERTZ: f32 = 70.0;
/// The two sections of a fourth-order Butterworth filter.
const HIGH_PASS_Q: [f32; 2] = [0.5412, 1.3066];
/// A recording is clipped when this share of its loud samples lie at its extremes.
const CLIPPED_SHARE: f32 = 0.08;
/// Samples that stay this close, as a share of the peak, for this many seconds are digital silence.
const DEAD: f32 = 1e-4;
const DEAD_SECONDS: f32 = 0.01;

/// Why samples cannot be used.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum AudioError {
    /// The sample rate is not one that speech is recorded at.
    #[error("the sample rate is {0} Hz, but it must be between {min} and {max} Hz", min = RATES.start(), max = RATES.end())]
    Rate(u32),
    /// The recording is longer than [`LONGEST_SECONDS`].
    #[error("the recording is longer than {} minutes; cut it into shorter parts", LONGEST_SECONDS / 60)]
    TooLong,
    /// A sample is NaN or infinite.
    #[error("the recording is damaged: some of its samples are not numbers")]
    Damaged,
}

/// Mono audio at [`RATE`], free of DC offset and hum. Its level is arbitrary.
#[derive(Debug, Clone)]
pub struct Recording {
    samples: Vec<f32>,
    live: Range<usize>,
    clipped: bool,
}

impl Recording {
    /// Refuses a rate or a length (in samples a channel) that is out of bounds, so that a reader can stop early.
    pub fn check(length: usize, rate: u32) -> Result<(), AudioError> {
        if !RATES.contains(&rate) {
            Err(AudioError::Rate(rate))
        } else if length > (LONGEST_SECONDS * rate) as usize {
            Err(AudioError::TooLong)
        } else {
            Ok(())
        }
    }

    /// Takes the [`liveliest`] channel.
    pub fn new(channels: &[impl AsRef<[f32]>], rate: u32) -> Result<Self, AudioError> {
        let channel = liveliest(channels);
        Self::check(channel.len(), rate)?;
        if !channel.iter().all(|sample| sample.is_finite()) {
            return Err(AudioError::Damaged);
        }
        // Taking the mean off first spares the filters a step at the start, which would sound like a click.
        let mean = channel.iter().copied().map(f64::from).sum::<f64>() / channel.len().max(1) as f64;
        let peak = channel.iter().map(|&sample| (f64::from(sample) - mean).abs()).fold(1e-6, f64::max);
        let centred: Vec<f32> = channel.iter().map(|&sample| ((f64::from(sample) - mean) / peak) as f32).collect();
        let dead = [dead_run(centred.iter(), rate), dead_run(centred.iter().rev(), rate)];
        let mut samples = resample(centred, rate);
        let start = dead[0].min(samples.len());
        let live = start..samples.len().saturating_sub(dead[1]).max(start);
        remove_hum(&mut samples[live.clone()]);
        high_pass(&mut samples);
        Ok(Self { samples, live, clipped: is_clipped(channel) })
    }

    /// The samples, which peak near 1.
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }

    /// The samples between any digital silence at the ends. Editors and codecs add that, and no room is so quiet.
    pub fn live(&self) -> Range<usize> {
        self.live.clone()
    }

    /// Whether the microphone was overloaded.
    pub fn is_clipped(&self) -> bool {
        self.clipped
    }
}

/// The channel with the most going on in it. Averaging them would let channels of opposite phase cancel.
pub fn liveliest(channels: &[impl AsRef<[f32]>]) -> &[f32] {
    let activity = |channel: &[f32]| channel.windows(2).map(|pair| f64::from(pair[1] - pair[0]).abs()).sum::<f64>();
    channels.iter().map(AsRef::as_ref).max_by(|a, b| activity(a).total_cmp(&activity(b))).unwrap_or_default()
}

/// The length at [`RATE`] of the digital silence with which samples begin.
fn dead_run<'a>(mut samples: impl Iterator<Item = &'a f32>, rate: u32) -> usize {
    let first = samples.next().copied().unwrap_or_default();
    let seconds = (1 + samples.take_while(|&sample| (sample - first).abs() <= DEAD).count()) as f32 / rate as f32;
    if seconds < DEAD_SECONDS { 0 } else { (seconds * RATE as f32).round() as usize }
}

fn is_clipped(samples: &[f32]) -> bool {
    let (low, high) = samples.iter().fold((f32::MAX, f32::MIN), |(low, high), &x| (low.min(x), high.max(x)));
    let (middle, swing) = (low / 2.0 + high / 2.0, high / 2.0 - low / 2.0);
    let beyond = |share: f32| samples.iter().filter(|&&sample| (sample - middle).abs() > share * swing).count() as f32;
    beyond(0.98) > CLIPPED_SHARE * beyond(0.5).max(1000.0)
}

fn resample(samples: Vec<f32>, rate: u32) -> Vec<f32> {
    if rate == RATE || samples.is_empty() {
        return samples;
    }
    let mut resampler = Fft::new(rate as usize, RATE as usize, 2048, 1, FixedSync::Both).expect("the rate was checked");
    let input = InterleavedSlice::new(&samples, 1, samples.len()).expect("one channel of its own length");
    resampler.process_all(&input, samples.len(), None).expect("the buffers fit").take_data()
}

fn high_pass(samples: &mut [f32]) {
    let mut sections = HIGH_PASS_Q.map(|q| {
        let coefficients = Coefficients::from_params(Type::HighPass, (RATE as f32).hz(), HIGH_PASS_HERTZ.hz(), q);
        DirectForm2Transposed::<f32>::new(coefficients.expect("the cutoff is below Nyquist"))
    });
    for sample in samples {
        // The offset keeps the filters out of subnormal numbers, which are slow, during digital silence.
        *sample = sections.iter_mut().fold(*sample, |value, section| section.run(value + 1e-18));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::tone;

    fn largest_difference(a: &Recording, b: &Recording) -> f32 {
        (2000..6000).map(|n| (a.samples[n] - b.samples[n]).abs()).fold(0.0, f32::max)
    }

    #[test]
    fn every_common_rate_gives_the_same_tone() {
        let wanted = Recording::new(&[tone(220.0, RATE, 0.5)], RATE).unwrap();
        for rate in [8_000, 11_025, 22_050, 44_100, 48_000, 96_000] {
            let got = Recording::new(&[tone(220.0, rate, 0.5)], rate).unwrap();
            assert!(got.samples.len().abs_diff(8000) <= 1, "{rate}");
            assert!(largest_difference(&wanted, &got) < 0.08, "{rate}");
        }
    }

    #[test]
    fn level_offset_and_a_dead_channel_change_nothing() {
        let voice = tone(330.0, RATE, 0.5);
        let quiet: Vec<f32> = voice.iter().map(|sample| 0.01 * sample + 0.2).collect();
        let stereo = Recording::new(&[vec![0.5; voice.len()], quiet], RATE).unwrap();
        assert!(largest_difference(&Recording::new(&[voice], RATE).unwrap(), &stereo) < 1e-3);
    }

    #[test]
    fn digital_silence_at_the_ends_is_not_live() {
        let sound: Vec<f32> = tone(330.0, 48_000, 0.5).iter().map(|sample| sample + 2.0).collect();
        let padded = [&[0.0; 4800], &sound[..], &[0.0; 48_000]].concat();
        assert_eq!(Recording::new(&[padded], 48_000).unwrap().live(), 1600..9600);
        assert_eq!(Recording::new(&[sound], 48_000).unwrap().live(), 0..8000);
        assert!(Recording::new(&[[0.0; 800]], RATE).unwrap().live().is_empty());
    }

    #[test]
    fn flat_tops_are_clipping_at_any_level() {
        let fading =
            tone(330.0, RATE, 0.5).into_iter().enumerate().map(|(n, sample)| sample * (-(n as f32) / 4e3).exp());
        let peak = fading.clone().fold(0.0, f32::max);
        let is_clipped = |limit: f32| {
            let samples: Vec<f32> = fading.clone().map(|sample| 0.1 * sample.clamp(-limit, limit)).collect();
            Recording::new(&[samples], RATE).unwrap().is_clipped()
        };
        assert_eq!([peak, peak / 3.0].map(is_clipped), [false, true]);
    }

    #[test]
    fn unusable_audio_is_refused_by_cause() {
        assert_eq!(Recording::new(&[[0.0]], 0).unwrap_err(), AudioError::Rate(0));
        assert_eq!(Recording::new(&[[0.0, f32::NAN]], RATE).unwrap_err(), AudioError::Damaged);
        assert_eq!(Recording::check(301 * 8000, 8000), Err(AudioError::TooLong));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_finite_samples_stay_finite(
            samples in prop::collection::vec(prop::num::f32::NORMAL | prop::num::f32::ZERO, 0..300),
            rate in prop::sample::select(vec![8_000, 16_000, 44_100]),
        ) {
            prop_assert!(Recording::new(&[samples], rate).unwrap().samples.iter().all(|sample| sample.is_finite()));
        }
    }
}
