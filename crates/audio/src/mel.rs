//! Whisper's log-mel frames, with each recording's peak moved to one level so that loudness drops out.

use std::ops::Range;
use std::sync::LazyLock;

use ndarray::Array2;

use crate::RATE;
use crate::fourier::{BINS, FRAMES, WINDOW, power_spectra};
use crate::recording::{Recording, Settled};

/// Mel bands in a frame.
pub const BANDS: usize = 80;
const HOP: usize = 160;
/// Decades of power that are kept below the peak.
const DECADES: f32 = 8.0;
/// About where Whisper's own scaling puts the peak of ordinary speech.
const PEAK: f32 = 1.25;
const DECIBELS_A_UNIT: f32 = 40.0;
/// The frames of a recording's opening share its peak. Each later one has the peak up to itself, so that a long
/// recording can be heard as it is made.
const OPENING: usize = 1000;
/// A frame that is this many decades above the opening's peak begins the opening anew: that was only a silence.
const LEAP: f32 = 1.5;
/// In hertz.
const VOICE: Range<f64> = 300.0..3400.0;
const TREBLE: Range<f64> = 4600.0..7000.0;

/// The edges of Slaney's mel bands in hertz: band `n` rises from edge `n` and falls to edge `n + 2`.
fn edge(n: usize) -> f64 {
    let step = 6.4_f64.ln() / 27.0;
    let mel = n as f64 / (BANDS + 1) as f64 * (15.0 + (f64::from(RATE) / 2000.0).ln() / step);
    if mel < 15.0 { mel * 200.0 / 3.0 } else { 1000.0 * (step * (mel - 15.0)).exp() }
}

struct Band {
    /// In hertz.
    middle: f64,
    /// Its bins and their weights.
    filter: Vec<(usize, f32)>,
}

static MEL_BANDS: LazyLock<[Band; BANDS]> = LazyLock::new(|| {
    std::array::from_fn(|band| {
        let (low, middle, high) = (edge(band), edge(band + 1), edge(band + 2));
        let weight = |bin: usize| {
            let hertz = bin as f64 * f64::from(RATE) / WINDOW as f64;
            ((hertz - low) / (middle - low)).min((high - hertz) / (high - middle)) * 2.0 / (high - low)
        };
        let filter = (0..BINS).map(|bin| (bin, weight(bin) as f32)).filter(|&(_, weight)| weight > 0.0).collect();
        Band { middle, filter }
    })
});

/// Each platform's own logarithm rounds differently, and the page and the CLI must agree.
fn decades(power: f32) -> f32 {
    libm::log10f(power.clamp(1e-20, f32::MAX))
}

/// Powers, in decades.
struct Frame {
    bands: [f32; BANDS],
    loudest: f32,
    voice: f32,
    treble: f32,
}

/// [`FRAMES`] frames from `first` on. Frame `n` is centred on sample `HOP * n`.
fn analyse(samples: &[f32], first: usize) -> impl Iterator<Item = Frame> {
    let sample = |n: usize| samples.get((first * HOP + n).wrapping_sub(WINDOW / 2)).copied().unwrap_or_default();
    let padded: [f32; FRAMES * HOP + WINDOW] = std::array::from_fn(sample);
    let spectra = power_spectra(|frame, n| padded[frame * HOP + n]);
    let mut powers = [[0.0; FRAMES]; BANDS];
    for (powers, band) in powers.iter_mut().zip(&*MEL_BANDS) {
        for &(bin, weight) in &band.filter {
            powers.iter_mut().zip(&spectra[bin]).for_each(|(sum, power)| *sum += power * weight);
        }
    }
    let within = |hertz: Range<f64>| {
        let [start, end] = [hertz.start, hertz.end].map(|hertz| MEL_BANDS.partition_point(|band| band.middle < hertz));
        start..end
    };
    let (voice, treble) = (within(VOICE), within(TREBLE));
    (0..FRAMES).map(move |frame| {
        let mean = |bands: &[[f32; FRAMES]]| bands.iter().map(|band| band[frame]).sum::<f32>() / bands.len() as f32;
        let bands: [f32; BANDS] = std::array::from_fn(|band| decades(powers[band][frame]));
        Frame {
            bands,
            loudest: bands.iter().fold(f32::MIN, |most, &band| if band > most { band } else { most }),
            voice: decades(mean(&powers[voice.clone()])),
            treble: decades(mean(&powers[treble.clone()])),
        }
    })
}

/// Log-mel frames, one every 10 ms and an even number of them.
#[derive(Default)]
pub struct Spectrogram {
    frames: Vec<Frame>,
    /// For each frame, the level that is moved to [`PEAK`].
    peaks: Vec<f32>,
    /// Of the samples that they were made from.
    source: Settled,
    revision: u32,
}

/// The frames that lie wholly within so many samples.
fn whole_frames(samples: usize) -> usize {
    samples.saturating_sub(WINDOW / 2) / (2 * HOP) * 2
}

impl Spectrogram {
    /// Of samples at [`RATE`], as they are.
    pub fn of_samples(samples: &[f32]) -> Self {
        let mut spectrogram = Self::default();
        spectrogram.extend(samples);
        spectrogram
    }

    /// Becomes that of the live part of a recording, which may have grown since the last call.
    pub fn update(&mut self, recording: &Recording) {
        let before = (self.source.revision, self.peaks.first().copied());
        self.frames.truncate(whole_frames(self.source.follow(recording.settled())));
        self.extend(&recording.samples()[recording.live()]);
        self.revision += u32::from(before != (self.source.revision, self.peaks.first().copied()));
    }

    fn extend(&mut self, samples: &[f32]) {
        let length = samples.len() / (2 * HOP) * 2;
        self.frames.reserve(length - self.frames.len());
        for first in (self.frames.len()..length).step_by(FRAMES) {
            self.frames.extend(analyse(samples, first).take(length - first));
        }
        let (mut peak, mut opening_peak, mut opening_end) = (f32::MIN, f32::MIN, 0);
        self.peaks.clear();
        for (n, frame) in self.frames.iter().enumerate() {
            if frame.loudest > opening_peak + LEAP {
                opening_end = n + OPENING;
            }
            peak = peak.max(frame.loudest);
            if n < opening_end {
                opening_peak = peak;
            }
            self.peaks.push(peak);
        }
        self.peaks.iter_mut().for_each(|peak| *peak = peak.max(opening_peak));
    }

    /// The number of frames.
    #[allow(clippy::len_without_is_empty, reason = "nothing would ask")]
    pub fn len(&self) -> usize {
        self.frames.len()
    }

    /// The frames that more audio would leave as they are.
    pub fn settled(&self) -> Settled {
        Settled { revision: self.revision, length: whole_frames(self.source.length) }
    }

    /// The acoustic model's input, `[frames, BANDS]`, from -0.75 to 1.25.
    pub fn frames(&self, frames: Range<usize>) -> Array2<f32> {
        let scaled = |n: usize| {
            self.frames[n]
                .bands
                .map(|value| (value - self.peaks[n]).clamp(-DECADES, 0.0) * 10.0 / DECIBELS_A_UNIT + PEAK)
        };
        frames.map(scaled).collect::<Vec<_>>().into()
    }

    /// Each frame's mean power in the voice's range and in the treble, in decibels from the peak (-80 to 0).
    pub fn levels(&self) -> (Vec<f32>, Vec<f32>) {
        let decibels = |value: f32, peak: f32| 10.0 * (value - peak).clamp(-DECADES, 0.0);
        let frames = self.frames.iter().zip(&self.peaks);
        frames.map(|(frame, &peak)| (decibels(frame.voice, peak), decibels(frame.treble, peak))).unzip()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tone;

    #[test]
    fn a_tone_shows_in_its_own_bands_only() {
        let spectrogram = Spectrogram::of_samples(&tone(1000.0, RATE, 0.5));
        let (frame, (voice, treble)) = (spectrogram.frames(25..26), spectrogram.levels());
        for (value, band) in frame.iter().zip(&*MEL_BANDS) {
            let apart = (band.middle - 1000.0).abs();
            assert!(if apart < 30.0 { *value > 1.1 } else { apart < 150.0 || *value < 0.5 }, "{}", band.middle);
        }
        assert!(spectrogram.len() == 50 && voice[25] > -20.0 && treble[25] < -75.0);
    }

    #[test]
    fn a_long_silence_before_the_speech_stays_quiet_but_a_louder_word_late_on_changes_nothing_before_it() {
        let opening = |gain: f32| {
            let before = tone(1000.0, RATE, 15.0).into_iter().map(|sample| sample * gain);
            let samples: Vec<f32> = before.chain(tone(1000.0, RATE, 0.5)).collect();
            Spectrogram::of_samples(&samples).frames(50..51).fold(f32::MIN, |most, &value| most.max(value))
        };
        assert!((opening(0.01) - (PEAK - 1.0)).abs() < 0.01);
        assert!((opening(0.5) - PEAK).abs() < 0.01);
    }
}
