//! What the acoustic model makes of a recording, before any text is known.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, s};
use saywell_audio::{RATE, Recording, Settled, Spectrogram};
use saywell_network::{log_softmax, sigmoid};
use saywell_phonetics::Phone;

/// Seconds in one of the model's frames.
pub const FRAME_SECONDS: f32 = 0.02;
/// The network's guesses at human ratings: the phone's, the word's, then the sentence's total, accuracy, fluency
/// and prosody.
pub const RATINGS: usize = 6;

/// A column of the posteriors: [`NOTHING`], then the phones.
pub type Symbol = usize;
/// CTC's blank, the frame head's silence, and the choice to say nothing in a slot.
pub const NOTHING: Symbol = 0;

pub fn symbol(phone: Phone) -> Symbol {
    usize::from(phone.0) + 1
}

pub fn phone(symbol: Symbol) -> Option<Phone> {
    symbol.checked_sub(1).map(|number| Phone(number as u8))
}

/// Treble that never rises above this, in decibels from the peak, has been filtered out.
const NO_TREBLE: f32 = -66.0;
/// A frame within this many decibels of loud speech is speech too.
const STILL_SOUNDING: f32 = 25.0;
/// Where the speech is cut off, this many frames stand for the part that is missing, so that the decoder can put
/// the rest of the word there. Any phone has this log-probability in them.
const UNHEARD: usize = 6;
const UNHEARD_PHONE: f32 = -1.0;
/// Frames from a cut within which a sound touches it.
const AT_THE_CUT: usize = 2;

/// A recording's phone posteriors and quality.
pub struct Hearing {
    /// Log-probabilities, `[frames, symbols]`: a spike for each phone.
    pub(crate) spikes: Array2<f32>,
    /// Log-probabilities, `[frames, symbols]`: each phone for as long as it lasts.
    pub(crate) spans: Array2<f32>,
    /// Log-probabilities, `[frames, symbols + 1]`: spikes for the phones as human raters would take them, which
    /// forgives an accent. The last column is for a sound that they would call wrong.
    pub(crate) rated: Array2<f32>,
    /// From 0 to 1, `[frames, RATINGS]`.
    pub(crate) ratings: Array2<f32>,
    /// Decibels by which loud speech stands above the background, up to 80.
    pub(crate) clearance: f32,
    /// The loudest treble, in decibels from the peak.
    pub(crate) treble: f32,
    pub(crate) clipped: bool,
    /// The frames that were recorded. Any others stand for speech that was cut off.
    recorded: Range<usize>,
    /// Seconds of digital silence before them.
    start: f32,
    /// The frames that more audio would leave as they are.
    pub(crate) settled: Settled,
}

/// The columns of each head in the network's output, in the order of a [`Hearing`]'s fields.
pub fn heads(width: usize) -> [Range<usize>; 4] {
    let symbols = (width - RATINGS) / 3;
    [0..symbols, symbols..2 * symbols, 2 * symbols..3 * symbols + 1, 3 * symbols + 1..width]
}

/// Turns the network's logits into what a [`Hearing`]'s fields hold, side by side.
pub fn posteriors(mut logits: Array2<f32>) -> Array2<f32> {
    let [spikes, spans, rated, ratings] = heads(logits.ncols());
    for mut row in logits.rows_mut() {
        let row = row.as_slice_mut().expect("rows are contiguous");
        [&spikes, &spans, &rated].into_iter().for_each(|head| log_softmax(&mut row[head.clone()]));
        row[ratings.clone()].iter_mut().for_each(|rating| *rating = sigmoid(*rating));
    }
    logits
}

/// How sure the model is, in nats, that some phone was said in the likeliest second.
pub fn speech(spikes: ArrayView2<f32>) -> f32 {
    let frames: Vec<f32> = spikes.column(NOTHING).iter().map(|blank| -blank).collect();
    frames.windows(frames.len().clamp(1, 50)).map(|second| second.iter().sum()).fold(0.0, f32::max)
}

/// The level that `rank` others are under.
fn ranked(levels: &mut [f32], rank: usize) -> f32 {
    if levels.is_empty() { 0.0 } else { *levels.select_nth_unstable_by(rank, f32::total_cmp).1 }
}

impl Hearing {
    /// The [`posteriors`] and the spectrogram are of the part of the recording that is not digital silence.
    pub(crate) fn new(
        posteriors: ArrayView2<f32>,
        settled: Settled,
        spectrogram: &Spectrogram,
        recording: &Recording,
    ) -> Self {
        let frames = posteriors.nrows();
        let [spikes, spans, rated, ratings] = heads(posteriors.ncols()).map(|head| posteriors.slice_move(s![.., head]));

        let (mut voice, mut treble) = spectrogram.levels();
        let ends = [1, voice.len().wrapping_sub(2)].map(|frame| voice.get(frame).copied().unwrap_or(f32::MIN));
        // Counted from the top in frames, not as a share, so that long silences change nothing.
        let (tenth, top) = (voice.len() / 10, voice.len().saturating_sub(5));
        let (background, loud) = (ranked(&mut voice, tenth), ranked(&mut voice, top));
        let is_speech = |level: f32, frame: usize| {
            level > (loud - STILL_SOUNDING).max(background + 10.0) && spans[[frame, NOTHING]].exp() < 0.5
        };
        // Speech may well begin at once after digital silence, but it never ends so.
        let late = frames > 1 && recording.live().start == 0 && is_speech(ends[0], 1);
        let early = frames > 1 && is_speech(ends[1], frames - 2);

        let [before, after] = [late, early].map(|cut| usize::from(cut) * UNHEARD);
        let recorded = before..before + frames;
        let widen = |known: ArrayView2<f32>, first: f32, others: f32| {
            let mut wide = Array2::from_elem((recorded.end + after, known.ncols()), others);
            wide.column_mut(0).fill(first);
            wide.slice_mut(s![recorded.clone(), ..]).assign(&known);
            wide
        };
        Self {
            spikes: widen(spikes, 0.0, UNHEARD_PHONE),
            spans: widen(spans, 0.0, UNHEARD_PHONE),
            rated: widen(rated, 0.0, UNHEARD_PHONE),
            ratings: widen(ratings, 0.9, 0.9),
            clearance: loud - background,
            treble: ranked(&mut treble, top),
            clipped: recording.is_clipped(),
            recorded,
            start: recording.live().start as f32 / RATE as f32,
            settled: Settled { revision: 2 * settled.revision + u32::from(late), length: settled.length },
        }
    }

    /// The part between two times, in seconds, to be judged by itself. It keeps its place in time.
    pub fn excerpt(&self, seconds: Range<f32>) -> Self {
        let [first, last] = [seconds.start, seconds.end]
            .map(|time| (((time - self.start) / FRAME_SECONDS) as usize).min(self.recorded.len()));
        let frames = self.recorded.start + first..self.recorded.start + last.max(first);
        let part = |head: &Array2<f32>| head.slice(s![frames.clone(), ..]).to_owned();
        Self {
            spikes: part(&self.spikes),
            spans: part(&self.spans),
            rated: part(&self.rated),
            ratings: part(&self.ratings),
            recorded: 0..frames.len(),
            start: self.start + first as f32 * FRAME_SECONDS,
            settled: Settled::default(),
            ..*self
        }
    }

    /// When a frame starts, to the hundredth below. It is centred on its time, so that is half a frame sooner.
    pub(crate) fn seconds(&self, frame: usize) -> f32 {
        let frame = frame.clamp(self.recorded.start, self.recorded.end) - self.recorded.start;
        ((self.start * 100.0).floor() + ((frame as f32 - 0.5).max(0.0) * FRAME_SECONDS * 100.0).round()) / 100.0
    }

    pub(crate) fn is_narrowband(&self) -> bool {
        self.treble < NO_TREBLE
    }

    /// Whether these frames reach a place where the speech was cut off.
    pub(crate) fn touches_cut(&self, frames: &Range<usize>) -> bool {
        let Range { start, end } = self.recorded;
        start > 0 && frames.start < start + AT_THE_CUT || end < self.spikes.nrows() && frames.end + AT_THE_CUT > end
    }

    /// Whether hardly any of these frames were recorded.
    pub(crate) fn lacks(&self, frames: &Range<usize>) -> bool {
        self.touches_cut(frames)
            && (frames.end.min(self.recorded.end) < frames.start.max(self.recorded.start) + AT_THE_CUT)
    }
}
