//! One channel at 16 kHz, whatever the device or file gave.

use std::ops::Range;

use biquad::{Biquad, Coefficients, DirectForm2Transposed, ToHertz, Type};

use crate::RATE;
use crate::extremes::Extremes;
use crate::hum::{STRETCH, remove_hum};
use crate::resample::Resampler;

/// The longest recording that is accepted.
pub const LONGEST_SECONDS: u32 = 300;
const RATES: std::ops::RangeInclusive<u32> = 8_000..=384_000;
/// Below the deepest voices, and above DC offset, rumble and most of mains hum.
const HIGH_PASS_HERTZ: f32 = 70.0;
/// The two sections of a fourth-order Butterworth filter.
const HIGH_PASS_Q: [f32; 2] = [0.5412, 1.3066];
/// Samples that stay this close, as a share of the peak, for this long are digital silence.
const DEAD: f32 = 1e-4;
const SHORTEST_DEAD: usize = RATE as usize / 100;
/// Above 32-bit integers, and low enough that no power overflows.
const LARGEST_SAMPLE: f32 = 1e10;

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

/// How much of a growing series will stay as it is. Very little can still undo that, and the revision then changes.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Settled {
    /// Changes when the series starts over.
    pub revision: u32,
    /// Counted from its start.
    pub length: usize,
}

impl Settled {
    /// Moves on to a later state of the series, and gives how much of what was settled still holds.
    pub fn follow(&mut self, later: Self) -> usize {
        let earlier = std::mem::replace(self, later);
        if earlier.revision == later.revision { earlier.length } else { 0 }
    }
}

/// Mono audio at [`RATE`], free of DC offset and hum. Its level is arbitrary.
#[derive(Debug, Clone)]
pub struct Recording {
    resampler: Resampler,
    extremes: Extremes,
    /// Before any filter.
    resampled: Vec<f32>,
    samples: Vec<f32>,
    live: Range<usize>,
    settled: Settled,
    /// As the settled samples left it.
    high_pass: [DirectForm2Transposed<f32>; 2],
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
        let mut recording = Self::empty(rate)?;
        recording.extend(liveliest(channels).map_or(&[], AsRef::as_ref))?;
        Ok(recording)
    }

    /// For one channel at `rate` hertz that is yet to come.
    pub fn empty(rate: u32) -> Result<Self, AudioError> {
        Self::check(0, rate)?;
        Ok(Self {
            resampler: Resampler::new(rate),
            extremes: Extremes::default(),
            resampled: Vec::new(),
            samples: Vec::new(),
            live: 0..0,
            settled: Settled::default(),
            high_pass: high_pass(),
        })
    }

    /// Adds samples. How they are divided between calls makes no difference.
    pub fn extend(&mut self, samples: &[f32]) -> Result<(), AudioError> {
        Self::check(self.extremes.count() + samples.len(), self.resampler.rate())?;
        if !samples.iter().fold(true, |finite, sample| finite & sample.is_finite()) {
            return Err(AudioError::Damaged);
        }
        self.resampled
            .reserve((samples.len() as u64 * u64::from(RATE) / u64::from(self.resampler.rate())) as usize + 1);
        for piece in samples.chunks(RATE as usize) {
            let piece: Vec<f32> = piece.iter().map(|sample| sample.clamp(-LARGEST_SAMPLE, LARGEST_SAMPLE)).collect();
            self.extremes.extend(&piece);
            self.resampler.extend(&piece, &mut self.resampled);
        }
        self.find_live();
        self.filter();
        Ok(())
    }

    /// The samples.
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }

    /// About the size of the largest sample, and never 0.
    pub fn peak(&self) -> f32 {
        self.extremes.peak()
    }

    /// The samples between any digital silence at the ends. Editors and codecs add that, and no room is so quiet.
    pub fn live(&self) -> Range<usize> {
        self.live.clone()
    }

    /// The samples, from the start of [`Self::live`], that more audio would leave as they are: all but a second or two.
    pub fn settled(&self) -> Settled {
        self.settled
    }

    /// Whether the microphone was overloaded.
    pub fn is_clipped(&self) -> bool {
        self.extremes.is_clipped()
    }

    fn find_live(&mut self) {
        let tolerance = DEAD * self.peak();
        let start = dead_run(self.resampled.iter(), tolerance);
        let end = (self.resampled.len() - dead_run(self.resampled.iter().rev(), tolerance)).max(start);
        if start != self.live.start || self.settled.length > (end - start).saturating_sub(STRETCH) {
            (self.settled, self.high_pass) = (Settled { revision: self.settled.revision + 1, length: 0 }, high_pass());
            self.samples.clear();
        }
        self.live = start..end;
    }

    /// Works out the samples that are not settled, a stretch at a time.
    fn filter(&mut self) {
        let live = &self.resampled[self.live()];
        // Taking the mean off first spares the filters a step at the start, which would sound like a click.
        let opening = &live[..live.len().min(STRETCH)];
        let mean = (opening.iter().copied().map(f64::from).sum::<f64>() / opening.len() as f64) as f32;
        self.samples.resize(self.live.start + self.settled.length, 0.0);
        self.samples.reserve(self.resampled.len() - self.samples.len());
        let mut sections = self.high_pass;
        while self.samples.len() < self.live.end {
            let (start, rest) = (self.samples.len(), &live[self.settled.length..]);
            // The last stretch takes in what would be too short for another.
            let is_last = rest.len() < 2 * STRETCH;
            self.samples.extend(rest[..if is_last { rest.len() } else { STRETCH }].iter().map(|sample| sample - mean));
            remove_hum(&mut self.samples[start..]);
            for sample in &mut self.samples[start..] {
                // The offset keeps the filters out of subnormal numbers, which are slow, during digital silence.
                *sample = sections.iter_mut().fold(*sample, |value, section| section.run(value + 1e-18));
            }
            if !is_last {
                (self.settled.length, self.high_pass) = (self.settled.length + STRETCH, sections);
            }
        }
        self.samples.resize(self.resampled.len(), 0.0);
    }
}

/// The channel with the most going on in it. Averaging them would let channels of opposite phase cancel.
pub fn liveliest<C: AsRef<[f32]>>(channels: impl IntoIterator<Item = C>) -> Option<C> {
    let activity =
        |channel: &C| channel.as_ref().windows(2).map(|pair| f64::from(pair[1] - pair[0]).abs()).sum::<f64>();
    channels.into_iter().max_by(|a, b| activity(a).total_cmp(&activity(b)))
}

/// The length of the digital silence with which samples begin.
fn dead_run<'a>(samples: impl Iterator<Item = &'a f32> + Clone, tolerance: f32) -> usize {
    let first = samples.clone().next().copied().unwrap_or_default();
    let length = samples.take_while(|&sample| (sample - first).abs() <= tolerance).count();
    if length < SHORTEST_DEAD { 0 } else { length }
}

fn high_pass() -> [DirectForm2Transposed<f32>; 2] {
    HIGH_PASS_Q.map(|q| {
        let coefficients = Coefficients::from_params(Type::HighPass, (RATE as f32).hz(), HIGH_PASS_HERTZ.hz(), q);
        DirectForm2Transposed::<f32>::new(coefficients.expect("the cutoff is below Nyquist"))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Spectrogram, tone};

    fn largest_difference(a: &Recording, b: &Recording) -> f32 {
        (2000..6000).map(|n| (a.samples[n] / a.peak() - b.samples[n] / b.peak()).abs()).fold(0.0, f32::max)
    }

    #[test]
    fn every_common_rate_gives_the_same_tone() {
        let wanted = Recording::new(&[tone(220.0, RATE, 0.5)], RATE).unwrap();
        for rate in [8_000, 11_025, 22_050, 44_100, 44_101, 48_000, 96_000] {
            let got = Recording::new(&[tone(220.0, rate, 0.5)], rate).unwrap();
            assert!(got.samples.len().abs_diff(8000) <= 1, "{rate}");
            assert!(largest_difference(&wanted, &got) < 0.005, "{rate}");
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
        let live = Recording::new(&[padded], 48_000).unwrap().live();
        // The resampler spreads an edge over a millisecond or two.
        assert!((1568..=1600).contains(&live.start) && (9600..=9632).contains(&live.end), "{live:?}");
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
        fn a_growing_recording_and_its_spectrogram_are_always_those_of_all_its_samples(
            parts in prop::collection::vec((prop::sample::select(vec![0.0, 1e-6, 1e-3, 0.3, 1.0]), 0.0..2.5_f32), 1..10),
            rate in prop::sample::select(vec![8_000, 16_000, 22_050]),
        ) {
            let (mut all, mut growing, mut spectrogram) = (Vec::new(), Recording::empty(rate).unwrap(), Spectrogram::default());
            let mut settled = (Settled::default(), spectrogram.frames(0..0));
            for (gain, seconds) in parts {
                let part: Vec<f32> = tone(100.0 + 200.0 * seconds, rate, seconds).iter().map(|x| x * gain).collect();
                growing.extend(&part).unwrap();
                spectrogram.update(&growing);
                all.extend(part);
                let kept = settled.0.follow(spectrogram.settled());
                prop_assert!(spectrogram.frames(0..kept) == settled.1.slice(ndarray::s![..kept, ..]));
                settled.1 = spectrogram.frames(0..spectrogram.len());
            }
            let whole = Recording::new(&[all], rate).unwrap();
            prop_assert!(growing.live == whole.live && growing.samples == whole.samples);
            let wanted = Spectrogram::of_samples(&whole.samples[whole.live()]);
            prop_assert!(settled.1 == wanted.frames(0..wanted.len()));
        }

        #[test]
        fn any_finite_samples_stay_finite(
            samples in prop::collection::vec(prop::num::f32::NORMAL | prop::num::f32::ZERO, 0..300),
            rate in prop::sample::select(vec![8_000, 16_000, 44_100]),
        ) {
            prop_assert!(Recording::new(&[samples], rate).unwrap().samples.iter().all(|sample| sample.is_finite()));
        }
    }
}
