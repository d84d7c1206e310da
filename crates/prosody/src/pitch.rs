//! Pitch tracking: peaks of the normalised cross-correlation, joined by the cheapest path (after Boersma 1993 and
//! Talkin 1995).

use std::ops::Range;

use saywell::Recording;
use saywell_audio::{Settled, dot};
use serde::{Deserialize, Serialize};

/// The tracker works at half a recording's rate.
const RATE: usize = saywell_audio::RATE as usize / 2;
/// A low-pass filter, which also weakens the formants that could pass for pitch.
const SMOOTHING: [f32; 11] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0];
// In samples: 20 ms between frames, 25 ms compared, and periods from a child's 600 Hz to a bass's 60 Hz.
const HOP: usize = RATE / 50;
const WINDOW: usize = RATE / 40;
const LAGS: Range<usize> = RATE / 600..RATE / 60;
const FRAME: usize = WINDOW + LAGS.end + 1;
const CANDIDATES: usize = 6;
/// The correlation that a frame needs to be voiced.
const VOICED: f32 = 0.5;
/// Decibels below the loudest frame from which more correlation is needed, and at which none is enough.
const QUIET: Range<f32> = 18.0..34.0;
/// Taken off a candidate for each octave down, since every multiple of a period correlates too.
const LOW_COST: f32 = 0.03;
/// For each octave between one frame and the next.
const JUMP_COST: f32 = 0.6;
/// For starting or stopping the voice.
const SWITCH_COST: f32 = 0.15;
/// In frames. Anything shorter is a click or a creak.
const SHORTEST_VOICING: usize = 3;
/// Semitones from the speaker's median beyond which a stretch is creak or a whistle, not the tune.
const RANGE: Range<f32> = -10.5..16.0;

/// The pitch of a recording, relative to its speaker, so that two voices can be drawn on one scale.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Contour {
    /// Seconds between values. Value `n` is for the time `n * step`.
    pub step: f32,
    /// The median pitch, in hertz; 0 if nothing is voiced.
    pub median: f32,
    /// Semitones above the median, to one decimal. Absent where there is no voice.
    pub semitones: Vec<Option<f32>>,
}

/// One reading of a frame.
#[derive(Clone, Copy)]
struct Candidate {
    /// Octaves above 1 Hz. Absent for no voice.
    octaves: Option<f32>,
    strength: f32,
}

pub(crate) fn median(mut values: Vec<f32>) -> Option<f32> {
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f32::total_cmp).1)
}

struct Frame {
    power: f32,
    /// The best voiced readings. They are sought only in a frame that is loud enough to need them.
    voiced: Vec<Candidate>,
}

/// Follows the pitch of one recording as it grows, and works on its settled samples once.
#[derive(Default)]
pub struct Tracker {
    frames: Vec<Frame>,
    source: Settled,
}

impl Tracker {
    /// Does the work that need not wait for the recording's end.
    pub fn update(&mut self, recording: &Recording) {
        if recording.settled() != self.source {
            self.analyse(recording);
        }
    }

    /// Of the recording as it is now.
    pub fn contour(&mut self, recording: &Recording) -> Contour {
        self.analyse(recording);
        let loudest = self.loudest();
        let silence = |frame: &Frame| VOICED + quietness(frame.power, loudest) * (1.0 - VOICED);
        let readings = |frame: &Frame| {
            let voiced = frame.voiced.iter().filter(|_| quietness(frame.power, loudest) < 1.0).copied();
            voiced.chain([Candidate { octaves: None, strength: silence(frame) }]).collect()
        };
        Contour::new(best_path(&self.frames.iter().map(readings).collect::<Vec<_>>()))
    }

    fn loudest(&self) -> f32 {
        self.frames.iter().map(|frame| frame.power).fold(f32::MIN_POSITIVE, f32::max)
    }

    fn analyse(&mut self, recording: &Recording) {
        let settled = self.source.follow(recording.settled());
        let settled = if settled == 0 { 0 } else { recording.live().start + settled };
        // A frame reaches less than a whole frame's length ahead of its time.
        self.frames.truncate((settled / 2).saturating_sub(FRAME) / HOP);
        let signal = smoothed(recording.samples(), self.frames.len() * HOP);
        let frames = signal.windows(FRAME).step_by(HOP);
        let loudest = frames.clone().map(power).fold(self.loudest(), f32::max);
        self.frames.extend(frames.map(|frame| {
            let power = power(frame);
            // The margin is for a loudest frame that is not settled, and may yet prove a little less so.
            Frame { power, voiced: if quietness(2.0 * power, loudest) < 1.0 { candidates(frame) } else { Vec::new() } }
        }));
    }
}

impl Contour {
    /// Takes time and memory in proportion to the recording's length.
    pub fn track(recording: &Recording) -> Self {
        Tracker::default().contour(recording)
    }

    fn new(mut octaves: Vec<Option<f32>>) -> Self {
        let middle = median(octaves.iter().flatten().copied().collect());
        let relative = |octaves: f32| (120.0 * (octaves - middle.unwrap_or(0.0))).round() / 10.0;
        for run in octaves.chunk_by_mut(|a, b| a.zip(*b).is_some_and(|(a, b)| (a - b).abs() < 0.5)) {
            let level = median(run.iter().flatten().copied().map(relative).collect());
            if run.len() < SHORTEST_VOICING || !level.is_some_and(|level| RANGE.contains(&level)) {
                run.fill(None);
            }
        }
        Self {
            step: HOP as f32 / RATE as f32,
            median: middle.filter(|_| octaves.iter().any(Option::is_some)).map_or(0.0, |middle| middle.exp2().round()),
            semitones: octaves.into_iter().map(|octaves| octaves.map(relative)).collect(),
        }
    }

    /// The voiced values between two times, in order.
    pub fn between(&self, start: f32, end: f32) -> Vec<f32> {
        self.span(start, end).iter().flatten().copied().collect()
    }

    pub(crate) fn span(&self, start: f32, end: f32) -> &[Option<f32>] {
        let [start, end] = [start, end].map(|time| ((time / self.step).ceil() as usize).min(self.semitones.len()));
        &self.semitones[start..end.max(start)]
    }
}

/// Filtered, at [`RATE`], and padded so that each frame is about centred on its time; from the `first` value on.
fn smoothed(samples: &[f32], first: usize) -> Vec<f32> {
    let padding = (WINDOW + LAGS.end) / 2;
    let windows = samples[2 * first.saturating_sub(padding)..].array_windows::<{ SMOOTHING.len() }>().step_by(2);
    let mut signal = vec![0.0; padding.saturating_sub(first)];
    signal.extend(windows.map(|near| near.iter().zip(SMOOTHING).map(|(sample, weight)| sample * weight).sum::<f32>()));
    signal.resize(signal.len() + padding, 0.0);
    signal
}

fn power(samples: &[f32]) -> f32 {
    dot(samples, samples)
}

/// From 0, where a frame is loud, to 1, where it cannot be voiced.
fn quietness(power: f32, loudest: f32) -> f32 {
    ((10.0 * (loudest / power).log10() - QUIET.start) / (QUIET.end - QUIET.start)).clamp(0.0, 1.0)
}

fn candidates(frame: &[f32]) -> Vec<Candidate> {
    let mut energy = [0.0; FRAME + 1];
    frame.iter().enumerate().for_each(|(n, &sample)| energy[n + 1] = energy[n] + f64::from(sample).powi(2));
    let correlation = |lag: usize| {
        let starts = [(LAGS.end - lag) / 2, (LAGS.end - lag) / 2 + lag];
        let [a, b] = starts.map(|start| &frame[start..][..WINDOW]);
        let [of_a, of_b] = starts.map(|start| energy[start + WINDOW] - energy[start]);
        dot(a, b) / (((of_a * of_b).sqrt() + 1e-9 * energy[FRAME]) as f32)
    };
    let correlations: Vec<f32> = (LAGS.start - 1..=LAGS.end).map(correlation).collect();
    // Strongest first.
    let mut found: Vec<Candidate> = Vec::new();
    for (lag, &[before, peak, after]) in LAGS.zip(correlations.array_windows()) {
        if peak > before && peak >= after && peak > VOICED / 2.0 {
            // The top of the parabola through the three.
            let shift = (after - before) / (2.0 * (2.0 * peak - before - after));
            let period = lag as f32 + shift;
            let strength = peak + shift * (after - before) / 4.0 - LOW_COST * (period / LAGS.start as f32).log2();
            let place = found.partition_point(|other| other.strength >= strength);
            found.insert(place, Candidate { octaves: Some((RATE as f32 / period).log2()), strength });
            found.truncate(CANDIDATES);
        }
    }
    found
}

fn best_path(frames: &[Vec<Candidate>]) -> Vec<Option<f32>> {
    let cost = |a: Option<f32>, b: Option<f32>| match (a, b) {
        (Some(a), Some(b)) => JUMP_COST * (a - b).abs(),
        (None, None) => 0.0,
        _ => SWITCH_COST,
    };
    // The best way into a candidate, from the paths that end in the frame before.
    let enter = |ends: &[Candidate], octaves| {
        let ways = ends.iter().map(|end| end.strength - cost(end.octaves, octaves)).enumerate();
        ways.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    };
    let (mut ends, mut came_from) = (Vec::new(), Vec::new());
    for frame in frames {
        let extend = |candidate: &Candidate| {
            let (from, total) = enter(&ends, candidate.octaves);
            (from, Candidate { strength: total + candidate.strength, ..*candidate })
        };
        let from: Vec<usize>;
        (from, ends) = frame.iter().map(extend).unzip();
        came_from.push(from);
    }
    let mut chosen = enter(&ends, None).0;
    let mut path = vec![None; frames.len()];
    for n in (0..frames.len()).rev() {
        (path[n], chosen) = (frames[n][chosen].octaves, came_from[n][chosen]);
    }
    path
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Half a second of a buzz that glides evenly between two pitches, with harmonics from `lowest` up.
    fn glide(from: f32, to: f32, lowest: u8) -> Vec<f32> {
        let mut phase = 0.0;
        let sample = |n| {
            phase += std::f32::consts::TAU * from * (to / from).powf(n as f32 / 8000.0) / 16_000.0;
            (lowest..8).map(f32::from).map(|harmonic| (harmonic * phase).sin() / harmonic).sum()
        };
        (0..8000).map(sample).collect()
    }

    fn track(samples: &[f32]) -> Contour {
        Contour::track(&Recording::new(&[samples], 16_000).unwrap())
    }

    #[test]
    fn silence_and_hiss_have_no_pitch() {
        let mut state = 1u32;
        let hiss = (0..8000).map(|_| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 16) as f32
        });
        for samples in [Vec::new(), vec![0.0; 5], vec![0.0; 8000], hiss.collect()] {
            let contour = track(&samples);
            assert!(contour.median == 0.0 && contour.semitones.iter().all(Option::is_none));
        }
    }

    #[test]
    fn the_voice_is_found_where_it_is() {
        let contour = track(&[vec![0.0; 8000], glide(200.0, 200.0, 1), vec![0.0; 8000]].concat());
        let counts = [(0.0, 0.47), (0.53, 0.97), (1.03, 9.0)].map(|(start, end)| contour.between(start, end).len());
        assert_eq!((contour.median, counts), (200.0, [0, 22, 0]));
    }

    #[test]
    fn a_growing_recording_has_the_pitch_of_all_its_samples() {
        let tunes =
            (0..12).flat_map(|n| glide(100.0 + 10.0 * n as f32, 180.0, 1).into_iter().map(move |x| x * n as f32));
        let (samples, mut tracker): (Vec<f32>, _) = (tunes.collect(), Tracker::default());
        let mut recording = Recording::empty(16_000).unwrap();
        for chunk in samples.chunks(3333) {
            recording.extend(chunk).unwrap();
            tracker.update(&recording);
        }
        assert_eq!(tracker.contour(&recording), track(&samples));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_voice_is_followed_with_or_without_its_fundamental(
            from in 85f32..420.0, semitones in -5f32..5.0, lowest in 1u8..=2,
        ) {
            let contour = track(&glide(from, from * (semitones / 12.0).exp2(), lowest));
            for n in 2..23 {
                let found = 12.0 * (contour.median / from).log2() + contour.semitones[n].unwrap();
                prop_assert!((found - semitones * n as f32 / 25.0).abs() < 0.4, "{n}: {found}");
            }
        }
    }
}
