//! What the acoustic model makes of a recording, before any text is known.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, s};
use saywell_audio::{RATE, Recording, Spectrogram};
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
}

fn log_probabilities(logits: ArrayView2<f32>) -> Array2<f32> {
    let mut logs = logits.as_standard_layout().into_owned();
    logs.rows_mut().into_iter().for_each(|mut row| log_softmax(row.as_slice_mut().expect("standard layout")));
    logs
}

impl Hearing {
    /// `logits` holds the four heads side by side, in the order of the fields. They and the spectrogram are of
    /// the part of the recording that is not digital silence.
    pub(crate) fn new(logits: &Array2<f32>, spectrogram: &Spectrogram, recording: &Recording) -> Self {
        let (frames, symbols) = (logits.nrows(), (logits.ncols() - RATINGS) / 3);
        let head = |first: usize, width: usize| log_probabilities(logits.slice(s![.., first..first + width]));
        let spans = head(symbols, symbols);

        let [mut voice, mut treble] = [300.0..3400.0, 4600.0..7000.0].map(|hertz| spectrogram.levels(hertz));
        let ends = [1, voice.len().wrapping_sub(2)].map(|frame| voice.get(frame).copied().unwrap_or(f32::MIN));
        voice.sort_unstable_by(f32::total_cmp);
        treble.sort_unstable_by(f32::total_cmp);
        let background = voice.get(voice.len() / 10).copied().unwrap_or_default();
        // Counted from the top in frames, not as a share, so that long silences change nothing.
        let loud = |levels: &[f32]| levels.get(levels.len().saturating_sub(5)).copied().unwrap_or_default();
        let is_speech = |level: f32, frame: usize| {
            level > (loud(&voice) - STILL_SOUNDING).max(background + 10.0) && spans[[frame, NOTHING]].exp() < 0.5
        };
        // Speech may well begin at once after digital silence, but it never ends so.
        let late = frames > 1 && recording.live().start == 0 && is_speech(ends[0], 1);
        let early = frames > 1 && is_speech(ends[1], frames - 2);

        let [before, after] = [late, early].map(|cut| usize::from(cut) * UNHEARD);
        let recorded = before..before + frames;
        let widen = |known: Array2<f32>, first: f32, others: f32| {
            let mut wide = Array2::from_elem((recorded.end + after, known.ncols()), others);
            wide.column_mut(0).fill(first);
            wide.slice_mut(s![recorded.clone(), ..]).assign(&known);
            wide
        };
        Self {
            spikes: widen(head(0, symbols), 0.0, UNHEARD_PHONE),
            spans: widen(spans, 0.0, UNHEARD_PHONE),
            rated: widen(head(2 * symbols, symbols + 1), 0.0, UNHEARD_PHONE),
            ratings: widen(logits.slice(s![.., 3 * symbols + 1..]).mapv(sigmoid), 0.9, 0.9),
            clearance: loud(&voice) - background,
            treble: loud(&treble),
            clipped: recording.is_clipped(),
            recorded,
            start: recording.live().start as f32 / RATE as f32,
        }
    }

    /// How sure the model is, in nats, that some phone was said in the likeliest second.
    pub(crate) fn speech(&self) -> f32 {
        let frames: Vec<f32> = self.spikes.column(NOTHING).iter().map(|blank| -blank).collect();
        frames.windows(frames.len().clamp(1, 50)).map(|second| second.iter().sum()).fold(0.0, f32::max)
    }

    /// When a frame starts, to the hundredth below. It is centred on its time, so that is half a frame sooner.
    pub(crate) fn seconds(&self, frame: usize) -> f32 {
        let frame = frame.clamp(self.recorded.start, self.recorded.end) - self.recorded.start;
        ((self.start * 100.0).floor() + ((frame as f32 - 0.5).max(0.0) * FRAME_SECONDS * 100.0).round()) / 100.0
    }

    /// When the last phone ends, in seconds.
    pub(crate) fn end_of_speech(&self) -> f32 {
        let silence = self.spans.column(NOTHING).to_vec();
        let last = silence.windows(3).rposition(|frames| frames.iter().all(|log| log.exp() < 0.5));
        last.map_or(0.0, |frame| self.seconds(frame + 3))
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
