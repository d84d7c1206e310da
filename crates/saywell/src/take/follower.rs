//! Follows a speaker through the prompt. The model's full hearing of a sound comes seconds later, so this goes by
//! glimpses: the latest moment, heard by itself. No verdict depends on them.

use ndarray::s;
use saywell_audio::{RATE, Recording, Spectrogram};

use crate::decoder::{Graph, Search};
use crate::engine::Analyser;
use crate::hearing::{FRAME_SECONDS, NOTHING, heads, posteriors, speech};

// In the model's frames.
const GLIMPSE: usize = 40;
/// The newest are searched in the next glimpse, which hears what follows them.
const TOO_NEW: usize = 5;
/// Anything shorter is no phone.
const SHORTEST_PHONE: usize = 3;
/// Speech that ended no longer than this before the last glimpse did may be going on.
const STILL_SPEAKING: usize = 5;

pub struct Follower {
    search: Search,
    // Counted from the start of the recording.
    searched: usize,
    glimpsed: usize,
    end_of_speech: Option<usize>,
}

impl Follower {
    pub fn new(graph: &Graph) -> Self {
        Self { search: Search::new(graph), searched: 0, glimpsed: 0, end_of_speech: None }
    }

    pub fn glimpse(&mut self, analyser: &Analyser, graph: &Graph, spectrogram: &Spectrogram, recording: &Recording) {
        let frames = spectrogram.len().saturating_sub(2 * GLIMPSE)..spectrogram.len();
        let heard = posteriors(analyser.encoder.run(spectrogram.frames(frames.clone()).view()));
        let [spikes, spans, ..] = heads(heard.ncols()).map(|head| heard.slice(s![.., head]));
        let [start, now] = [recording.live().start, recording.samples().len()]
            .map(|sample| sample / (FRAME_SECONDS * RATE as f32).round() as usize);
        let first = start + frames.start / 2;

        // A sound that is held has no spike after its start.
        let holding = self.end_of_speech.is_some_and(|end| end + STILL_SPEAKING >= self.glimpsed);
        if holding || speech(spikes) >= analyser.tuning.thresholds.speech {
            let sounding: Vec<bool> = spans.column(NOTHING).iter().map(|silence| silence.exp() < 0.5).collect();
            let last = sounding.windows(SHORTEST_PHONE).rposition(|frames| !frames.contains(&false));
            self.end_of_speech = self.end_of_speech.max(last.map(|frame| first + frame + SHORTEST_PHONE));
        }
        let ripe = now.saturating_sub(TOO_NEW);
        let [from, to] = [self.searched, ripe].map(|frame| frame.saturating_sub(first).min(heard.nrows()));
        self.search.extend(graph, spikes.slice(s![from..to, ..]));
        self.search.forget_paths();
        (self.searched, self.glimpsed) = (ripe, now);
    }

    /// When the latest phone ended, in seconds.
    pub fn end_of_speech(&self) -> Option<f32> {
        self.end_of_speech.map(|frame| frame as f32 * FRAME_SECONDS)
    }

    pub fn words_read(&self, graph: &Graph) -> usize {
        self.end_of_speech.map_or(0, |_| self.search.words_begun(graph))
    }
}
