//! A recording in progress, which knows when the speaker has finished. A pause alone does not end it:
//! the prompt's last word must have been said, or the pause must be very long.

use saywell_audio::{AudioError, LONGEST_SECONDS, Levels, Recording};
use saywell_phonetics::Prompt;

use crate::assessment::{Assessment, PhoneVerdict, Status, WordVerdict};
use crate::engine::Engine;
use crate::tuning::Strictness;

// All in seconds.
/// Quiet after which the engine looks whether the prompt is complete.
const PAUSE: f32 = 0.7;
/// The same where the last word still lacks its end, which a slow speaker may yet add.
const PAUSE_IN_WORD: f32 = 1.4;
/// It looks this often anyway, since a noisy room never falls quiet.
const LOOK_EVERY: f32 = 1.0;
/// Quiet after which an unfinished sentence is taken as it is.
const PATIENCE: f32 = 5.0;
/// How long a speaker may take to begin.
const FIRST_WORD_WITHIN: f32 = 10.0;
/// A take ends after this much for each word, beyond the time to begin and to pause.
const LONGEST_WORD: f32 = 4.0;
/// A look is at this much of the audio and this many of the words, so that its cost does not grow with the take.
const TAIL: f32 = 4.0;
const TAIL_WORDS: usize = 8;

/// Collects a microphone's samples until the attempt is over.
pub struct Take {
    prompt: Prompt,
    strictness: Strictness,
    rate: u32,
    samples: Vec<f32>,
    levels: Levels,
    last_look: f32,
    /// When speech was last heard.
    speech: Option<f32>,
}

impl Take {
    /// For one channel at `rate` hertz.
    pub fn new(prompt: Prompt, strictness: Strictness, rate: u32) -> Result<Self, AudioError> {
        Recording::check(0, rate)?;
        Ok(Self {
            prompt,
            strictness,
            rate,
            samples: Vec::new(),
            levels: Levels::new(rate),
            last_look: 0.0,
            speech: None,
        })
    }

    /// Adds samples. Gives the assessment once the speaker has finished.
    pub fn push(&mut self, engine: &Engine, samples: &[f32]) -> Result<Option<Assessment>, AudioError> {
        let room = (LONGEST_SECONDS * self.rate) as usize - self.samples.len();
        self.samples.extend(samples.iter().take(room));
        self.levels.update(&self.samples);
        let now = self.levels.seconds();
        let allowed = FIRST_WORD_WITHIN + PATIENCE + LONGEST_WORD * self.prompt.words.len() as f32;
        if samples.len() >= room || now >= allowed {
            return self.finish(engine).map(Some);
        }
        let sound = self.levels.end_of_sound();
        let new_pause = sound.is_some_and(|end| (self.last_look..=now).contains(&(end + PAUSE)));
        if !new_pause && now < self.last_look + LOOK_EVERY {
            return Ok(None);
        }
        self.last_look = now;
        self.look(engine, now, sound)
    }

    /// Assesses what there is.
    pub fn finish(&self, engine: &Engine) -> Result<Assessment, AudioError> {
        Ok(engine.assess(&self.prompt, &Recording::new(&[&self.samples], self.rate)?, self.strictness))
    }

    /// The latest level, from 0 to 1.
    pub fn meter(&self) -> f32 {
        self.levels.meter()
    }

    /// Everything recorded, at the take's own rate.
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }

    fn look(&mut self, engine: &Engine, now: f32, sound: Option<f32>) -> Result<Option<Assessment>, AudioError> {
        let start = (now - TAIL).max(0.0);
        let hearing = engine.hear(&Recording::new(&[&self.samples[(start * self.rate as f32) as usize..]], self.rate)?);
        let last_words = self.prompt.words.len().saturating_sub(TAIL_WORDS);
        let tail = engine.judge(&Prompt { words: self.prompt.words[last_words..].into() }, &hearing, self.strictness);
        if tail.status != Status::NoSpeech {
            // Noise makes the levels report sound too late, so the model has a say.
            let by_model = start + hearing.end_of_speech();
            self.speech =
                Some(sound.map_or(by_model, |sound| sound.min(by_model + 0.1)).max(self.speech.unwrap_or(0.0)));
        }
        let Some(speech) = self.speech else {
            return if now >= FIRST_WORD_WITHIN { self.finish(engine).map(Some) } else { Ok(None) };
        };
        let quiet = now - speech;
        let lone_word = self.prompt.words.len() == 1;
        if quiet >= PATIENCE || lone_word && quiet >= PAUSE_IN_WORD {
            return self.finish(engine).map(Some);
        }
        if !is_complete(&tail, quiet) {
            return Ok(None);
        }
        // The last words may stand earlier in the prompt too, so only the whole can tell.
        let whole = if start == 0.0 && last_words == 0 { tail } else { self.finish(engine)? };
        Ok(is_complete(&whole, quiet).then_some(whole))
    }
}

fn is_complete(assessment: &Assessment, quiet: f32) -> bool {
    let last = assessment.words.iter().rfind(|word| word.verdict != WordVerdict::Inserted);
    last.is_some_and(|word| {
        let cut_short = word.phones.last().is_some_and(|phone| phone.verdict == PhoneVerdict::Deleted);
        word.verdict != WordVerdict::Omitted && quiet >= if cut_short { PAUSE_IN_WORD } else { PAUSE - 0.01 }
    })
}
