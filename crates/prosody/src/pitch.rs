//! Pitch tracking: peaks of the normalised cross-correlation, joined by the cheapest path (after Boersma 1993 and
//! Talkin 1995).

use std::ops::Range;

use ndarray::aview1;
use saywell::Recording;
use serde::{Deserialize, Serialize};

/// The tracker works at half a recording's rate.
const RATE: usize = saywell_audio::RATE as usize / 2;
/// A low-pass filter, which also weakens the formants that could pass for pitch.
const SMOOTHING: [f32; 11] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0];
// In samples: 20 ms between frames, 25 ms compared, and periods from a child's 600 Hz to a bass's 60 Hz.
const HOP: usize = RATE / 50;
const WINDOW: usize = RATE / 40;
const LAGS: Range<usize> = RATE / 600..RATE / 60;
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

impl Contour {
    /// Takes time and memory in proportion to the recording's length.
    pub fn track(recording: &Recording) -> Self {
        let signal = smoothed(recording.samples());
        let frames: Vec<&[f32]> = signal.windows(WINDOW + LAGS.end + 1).step_by(HOP).collect();
        let loudest = frames.iter().map(|frame| power(frame)).fold(f32::MIN_POSITIVE, f32::max);
        let mut octaves = best_path(&frames.iter().map(|frame| candidates(frame, loudest)).collect::<Vec<_>>());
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

/// Filtered, at [`RATE`], and padded so that each frame is about centred on its time.
fn smoothed(samples: &[f32]) -> Vec<f32> {
    let padding = || std::iter::repeat_n(0.0, (WINDOW + LAGS.end) / 2);
    let filtered = samples.windows(SMOOTHING.len()).step_by(2).map(|near| aview1(near).dot(&aview1(&SMOOTHING)));
    padding().chain(filtered).chain(padding()).collect()
}

fn power(samples: &[f32]) -> f32 {
    aview1(samples).dot(&aview1(samples))
}

fn candidates(frame: &[f32], loudest: f32) -> Vec<Candidate> {
    let mut found = Vec::new();
    let quietness =
        ((10.0 * (loudest / power(frame)).log10() - QUIET.start) / (QUIET.end - QUIET.start)).clamp(0.0, 1.0);
    if quietness < 1.0 {
        let mut energy = vec![0.0];
        frame.iter().for_each(|&sample| energy.push(energy[energy.len() - 1] + f64::from(sample).powi(2)));
        let correlation = |lag: usize| {
            let starts = [(LAGS.end - lag) / 2, (LAGS.end - lag) / 2 + lag];
            let [a, b] = starts.map(|start| aview1(&frame[start..][..WINDOW]));
            let [of_a, of_b] = starts.map(|start| energy[start + WINDOW] - energy[start]);
            a.dot(&b) / (of_a * of_b).sqrt().max(1e-9) as f32
        };
        let correlations: Vec<f32> = (LAGS.start - 1..=LAGS.end).map(correlation).collect();
        for (lag, &[before, peak, after]) in LAGS.zip(correlations.array_windows()) {
            if peak > before && peak >= after && peak > VOICED / 2.0 {
                // The top of the parabola through the three.
                let shift = (after - before) / (2.0 * (2.0 * peak - before - after));
                let period = lag as f32 + shift;
                let strength = peak + shift * (after - before) / 4.0 - LOW_COST * (period / LAGS.start as f32).log2();
                found.push(Candidate { octaves: Some((RATE as f32 / period).log2()), strength });
            }
        }
        found.sort_unstable_by(|a, b| b.strength.total_cmp(&a.strength));
        found.truncate(CANDIDATES);
    }
    found.push(Candidate { octaves: None, strength: VOICED + quietness * (1.0 - VOICED) });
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
