//! Paths for the charts. Each fills [`FRAME`], which the page stretches.

use std::fmt::Write;

use saywell::{Assessment, WordVerdict};
use saywell_lessons::{Clip, Contour};
use saywell_profile::DayPoint;

use crate::audio::{Audio, loudest};

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 100.0;
/// The frame as an SVG view box.
pub const FRAME: &str = "0 0 1000 100";
/// Seconds shown before the first word and after the last.
const MARGIN: f32 = 0.08;
/// Semitones from the middle of the pitch chart to its edge.
const PITCH_RANGE: f32 = 10.0;
/// With more days than this, only the last has a dot.
const MOST_DOTS: usize = 30;

/// A line through points, broken wherever one is absent. A lone point is a dot.
fn line(points: impl IntoIterator<Item = Option<(f32, f32)>>) -> String {
    let (mut path, mut drawing) = (String::new(), false);
    for point in points {
        if let Some((x, y)) = point {
            let _ = if drawing { write!(path, "L{x:.2} {y:.1}") } else { write!(path, "M{x:.2} {y:.1}h0") };
        }
        drawing = point.is_some();
    }
    path
}

/// The top of the scale in degrees, and the markup of a chart of the accent's distance by day.
pub fn distances(history: &[DayPoint]) -> (f32, String) {
    let top = history.iter().fold(10.0_f32, |top, point| top.max((point.degrees / 10.0).ceil() * 10.0));
    let [first, last] = [history.first(), history.last()].map(|point| point.map_or(0.0, |point| point.day as f32));
    let place = |point: &DayPoint| {
        let across = if last > first { (point.day as f32 - first) / (last - first) } else { 0.5 };
        Some((WIDTH * across, HEIGHT * (1.0 - point.degrees / top)))
    };
    let dotted = if history.len() > MOST_DOTS { &history[history.len() - 1..] } else { history };
    let (joined, dots) = (line(history.iter().map(place)), line(dotted.iter().flat_map(|point| [place(point), None])));
    let grid = line([0.0, HEIGHT / 2.0, HEIGHT].into_iter().flat_map(|y| [Some((0.0, y)), Some((WIDTH, y)), None]));
    (top, format!(r#"<path class="grid" d="{grid}"/><path d="{joined}"/><path class="dots" d="{dots}"/>"#))
}

/// The stretch of a recording that holds its speech.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Timeline {
    /// When it starts and ends, in seconds.
    pub times: (f32, f32),
}

impl Timeline {
    /// From the first word that was said to the last; nothing if there is none.
    pub fn new(assessment: &Assessment) -> Option<Self> {
        let mut said = assessment.words.iter().filter(|word| word.end > word.start);
        let first = said.next()?;
        Some(Self { times: ((first.start - MARGIN).max(0.0), said.next_back().unwrap_or(first).end + MARGIN) })
    }

    /// Where a time lies, from 0 to 1.
    pub fn share(&self, time: f32) -> f32 {
        (time - self.times.0) / (self.times.1 - self.times.0)
    }

    /// The outline of the waveform, in some number of columns.
    pub fn waveform(&self, audio: &Audio, columns: usize) -> String {
        let step = (self.times.1 - self.times.0) / columns as f32;
        let starts = (0..columns).map(|n| self.times.0 + step * n as f32);
        let sizes: Vec<f32> = starts.map(|start| loudest(audio.between((start, start + step)))).collect();
        let peak = loudest(&sizes).max(f32::MIN_POSITIVE);
        // The root lets quiet consonants be seen beside vowels.
        let column = |(n, size): (usize, &f32)| {
            (WIDTH * (n as f32 + 0.5) / columns as f32, 0.5 + 0.47 * HEIGHT * (size / peak).sqrt())
        };
        let columns: Vec<(f32, f32)> = sizes.iter().enumerate().map(column).collect();
        let above = columns.iter().map(|(x, reach)| (*x, HEIGHT / 2.0 - reach));
        let below = columns.iter().rev().map(|(x, reach)| (*x, HEIGHT / 2.0 + reach));
        line(above.chain(below).map(Some)) + "Z"
    }

    /// The learner's pitch.
    pub fn pitch(&self, contour: &Contour) -> String {
        self.contour(contour, Some)
    }

    /// The model voice's pitch, each word stretched to lie over the learner's.
    pub fn model_pitch(&self, clip: &Clip, assessment: &Assessment) -> String {
        let own = assessment.words.iter().filter(|word| word.verdict != WordVerdict::Inserted);
        let pairs: Vec<_> = clip.words.iter().zip(own).filter(|(_, own)| own.end > own.start).collect();
        self.contour(&clip.pitch, |time| {
            let (model, own) = pairs.iter().find(|(model, _)| (model.start..model.end).contains(&time))?;
            Some(own.start + (time - model.start) / (model.end - model.start) * (own.end - own.start))
        })
    }

    fn contour(&self, contour: &Contour, place: impl Fn(f32) -> Option<f32>) -> String {
        line(contour.semitones.iter().enumerate().map(|(n, semitones)| {
            let across = Some(self.share(place(n as f32 * contour.step)?)).filter(|x| (0.0..=1.0).contains(x))?;
            Some((WIDTH * across, HEIGHT / 2.0 * (1.0 - ((*semitones)? / PITCH_RANGE).clamp(-0.95, 0.95))))
        }))
    }
}

#[cfg(test)]
mod tests {
    use saywell::Status;
    use saywell_lessons::TimedWord;

    use super::*;

    #[test]
    fn the_models_word_is_stretched_over_the_learners() {
        let words = vec![crate::testing::word_said("so", "S OW")];
        let assessment = Assessment { status: Status::Assessed, scores: None, words, notices: Vec::new() };
        let clip = Clip {
            bytes: 0..0,
            seconds: 3.0,
            words: vec![TimedWord { text: "so".into(), start: 1.0, end: 3.0, phones: Vec::new() }],
            pitch: Contour { step: 1.0, median: 200.0, semitones: vec![Some(9.0), Some(0.0), Some(5.0), None] },
        };
        // The learner's word lasts from 0.1 s to 0.3 s.
        let path = Timeline { times: (0.0, 0.4) }.model_pitch(&clip, &assessment);
        assert_eq!(path, "M250.00 50.0h0L500.00 25.0");
    }
}
