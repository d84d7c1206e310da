//! One verb for each stage, and one call that runs them all.

use saywell_audio::{BANDS, Recording, Settled, Spectrogram};
use saywell_network::{Encoder, Weights};
use saywell_phonetics::{Language, Prompt};
use serde::Deserialize;

use crate::assessment::{Assessment, Status};
use crate::decoder::Decoder;
use crate::grammar::Grammar;
use crate::hearing::{Hearing, RATINGS, posteriors, speech};
use crate::pack::{Pack, PackError};
use crate::scorer::{Features, Scorer};
use crate::tuning::{Strictness, Tuning};
use crate::verdicts::Judge;

#[derive(Deserialize)]
struct Trained {
    phones: Vec<String>,
}

/// The stages before the scorer, which are all that training one needs.
pub struct Analyser {
    /// The pack's phones, and its reading of text.
    pub language: Language,
    pub(crate) encoder: Encoder,
    pub(crate) tuning: Tuning,
}

impl Analyser {
    /// Reads all of a pack but its scorer.
    pub fn load(pack: &Pack) -> Result<Self, PackError> {
        let language = Language::load(&pack.language())?;
        let weights = Weights::read(pack.file("acoustic.safetensors"))?;
        let (encoder, Trained { phones }) = (Encoder::load(&weights)?, weights.settings()?);
        let names = language.inventory.phones().map(|phone| &language.inventory[phone].name);
        if !names.eq(&phones) || encoder.widths() != (BANDS, 3 * (phones.len() + 1) + 1 + RATINGS) {
            return Err(PackError::Mismatch);
        }
        Ok(Self {
            language,
            encoder,
            tuning: serde_json::from_str(&String::from_utf8_lossy(pack.file("tuning.json")))?,
        })
    }

    /// Runs the acoustic model. Nearly all of an assessment's time goes here.
    pub fn hear(&self, recording: &Recording) -> Hearing {
        let spectrogram = Spectrogram::of_samples(&recording.samples()[recording.live()]);
        let heard = posteriors(self.encoder.run(spectrogram.frames(0..spectrogram.len()).view()));
        Hearing::new(heard.view(), Settled::default(), &spectrogram, recording)
    }

    /// What the scorer would be given.
    pub fn features(&self, prompt: &Prompt, hearing: &Hearing) -> Features {
        Features::new(prompt, &self.decoder(prompt).decode(hearing), hearing, &self.language)
    }

    pub(crate) fn decoder(&self, prompt: &Prompt) -> Decoder {
        let costs = &self.tuning.costs;
        Decoder::new(Grammar::new(&prompt.words, &self.language, costs), costs.frame_weight)
    }
}

/// Assesses recordings in one language. It can be shared between threads.
pub struct Engine {
    pub(crate) analyser: Analyser,
    scorer: Scorer,
}

impl Engine {
    /// Reads and checks a pack.
    pub fn load(pack: &Pack) -> Result<Self, PackError> {
        let analyser = Analyser::load(pack)?;
        let phones = analyser.language.inventory.phones().len();
        Ok(Self { analyser, scorer: Scorer::load(&Weights::read(pack.file("scorer.safetensors"))?, phones)? })
    }

    /// Makes prompts from text.
    pub fn language(&self) -> &Language {
        &self.analyser.language
    }

    /// For changing which mistakes are expected.
    pub fn language_mut(&mut self) -> &mut Language {
        &mut self.analyser.language
    }

    /// Replaces the pack's costs and thresholds.
    pub fn tune(&mut self, tuning: Tuning) {
        self.analyser.tuning = tuning;
    }

    /// [`Self::hear`], then [`Self::judge`].
    pub fn assess(&self, prompt: &Prompt, recording: &Recording, strictness: Strictness) -> Assessment {
        self.judge(prompt, &self.hear(recording), strictness)
    }

    /// Runs the acoustic model. The result can be judged against any number of prompts.
    pub fn hear(&self, recording: &Recording) -> Hearing {
        self.analyser.hear(recording)
    }

    /// Decodes, scores and gives verdicts.
    pub fn judge(&self, prompt: &Prompt, hearing: &Hearing, strictness: Strictness) -> Assessment {
        self.judge_by(&mut self.analyser.decoder(prompt), prompt, hearing, strictness)
    }

    /// `decoder` is the prompt's, and may have been given this recording before, when it was shorter.
    pub(crate) fn judge_by(
        &self,
        decoder: &mut Decoder,
        prompt: &Prompt,
        hearing: &Hearing,
        strictness: Strictness,
    ) -> Assessment {
        let (language, tuning) = (self.language(), &self.analyser.tuning);
        if speech(hearing.spikes.view()) < tuning.thresholds.speech {
            return Assessment::refused(Status::NoSpeech);
        }
        let account = decoder.decode(hearing);
        let scored = self.scorer.score(&Features::new(prompt, &account, hearing, language));
        Judge { language, tuning, prompt, hearing, strictness }.assess(&account, &scored)
    }
}
