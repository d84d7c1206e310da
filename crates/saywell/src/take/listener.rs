//! The acoustic model, kept up with a growing recording.

use ndarray::{Array2, ArrayView2};
use saywell_audio::{Recording, Settled, Spectrogram};
use saywell_network::{Encoder, Stream};

use crate::hearing::{Hearing, posteriors};

#[derive(Default)]
pub struct Listener {
    spectrogram: Spectrogram,
    stream: Stream,
    /// The spectrogram's frames that the stream has had.
    source: Settled,
    /// The posteriors that it has given for them, row after row.
    heard: Vec<f32>,
}

impl Listener {
    pub fn spectrogram(&self) -> &Spectrogram {
        &self.spectrogram
    }

    pub fn update(&mut self, encoder: &Encoder, recording: &Recording) {
        self.spectrogram.update(recording);
        // While the voice swells the revision changes at every call, so that alone is no reason to start over yet.
        if self.spectrogram.settled().length != self.source.length {
            self.catch_up(encoder);
        }
    }

    /// What `Engine::hear` would give for the recording of the last update.
    pub fn hearing(&mut self, encoder: &Encoder, recording: &Recording) -> Hearing {
        self.catch_up(encoder);
        let (mut stream, kept, (_, width)) = (self.stream.clone(), self.heard.len(), encoder.widths());
        let unsettled = self.spectrogram.frames(self.source.length..self.spectrogram.len());
        self.keep(encoder.push(&mut stream, unsettled.view()));
        self.keep(encoder.rest(&stream));
        let heard = ArrayView2::from_shape((self.heard.len() / width, width), &self.heard).expect("whole rows");
        let hearing =
            Hearing::new(heard, Settled { length: kept / width, ..self.source }, &self.spectrogram, recording);
        self.heard.truncate(kept);
        hearing
    }

    fn catch_up(&mut self, encoder: &Encoder) {
        let kept = self.source.follow(self.spectrogram.settled());
        if kept == 0 {
            (self.stream, self.heard) = Default::default();
        }
        let logits = encoder.push(&mut self.stream, self.spectrogram.frames(kept..self.source.length).view());
        self.keep(logits);
    }

    fn keep(&mut self, logits: Array2<f32>) {
        self.heard.extend(&posteriors(logits));
    }
}
