//! A recording in progress. It is heard and decoded as it comes, and judged early in a pause, so that the verdict is
//! there when the pause proves to be the end. A pause alone does not end it: the prompt's last word must have been
//! said, or the pause must be very long.

mod follower;
mod listener;

use saywell_audio::{AudioError, LONGEST_SECONDS, Levels, Recording};
use saywell_phonetics::Prompt;

use crate::assessment::{Assessment, PhoneVerdict, Status, WordVerdict};
use crate::decoder::Decoder;
use crate::engine::Engine;
use crate::hearing::Hearing;
use crate::tuning::Strictness;
use follower::Follower;
use listener::Listener;

// All in seconds.
/// Quiet after which a complete reading is over.
const PAUSE: f32 = 0.7;
/// The same where the last word still lacks its end, which a slow speaker may yet add.
const PAUSE_IN_WORD: f32 = 1.4;
/// Quiet after which an unfinished sentence is taken as it is.
const PATIENCE: f32 = 5.0;
/// How long a speaker may take to begin.
const FIRST_WORD_WITHIN: f32 = 10.0;
/// A take ends after this much for each word, beyond the time to begin and to pause.
const LONGEST_WORD: f32 = 4.0;
/// A draft is made this long before a pause may end the take.
const LEAD: f32 = 0.4;
const GLIMPSE_EVERY: f32 = 0.2;
/// How often the words read so far are examined, so that little is left for a draft.
const PREPARE_EVERY: f32 = 4.0;
/// A draft's cost grows with the prompt. One of more words than this gets none in a short pause far from its end.
const FEW_WORDS: usize = 30;

/// The verdict on a take up to some point.
pub struct Draft {
    /// What [`Engine::assess`] gives for the same samples.
    pub assessment: Assessment,
    /// What [`Engine::hear`] gives for them.
    pub hearing: Hearing,
    /// The number of samples, at the take's own rate. Nothing that matters has followed them.
    pub length: usize,
}

/// The verdict on the prompt's last sound, if its last word was said. A word can pass with nothing heard of it, where
/// the evidence is weak, and that must not end a reading.
fn last_phone(assessment: &Assessment) -> Option<PhoneVerdict> {
    let word = assessment.words.iter().rfind(|word| word.verdict != WordVerdict::Inserted)?;
    word.phones
        .last()
        .filter(|_| word.verdict != WordVerdict::Omitted && word.end > word.start)
        .map(|phone| phone.verdict)
}

/// Takes a microphone's samples until the attempt is over.
pub struct Take {
    prompt: Prompt,
    strictness: Strictness,
    rate: u32,
    /// The samples so far, and those of them that the recording has yet to get.
    length: usize,
    pending: Vec<f32>,
    levels: Levels,
    recording: Recording,
    listener: Listener,
    follower: Follower,
    decoder: Decoder,
    draft: Option<Draft>,
    // In seconds from the start.
    next_look: f32,
    next_preparation: f32,
    /// When speech was last heard, by the model and in the levels alike.
    speech: f32,
    /// No draft from before this stands.
    quiet_from: f32,
    over: bool,
}

impl Take {
    /// For one channel at `rate` hertz.
    pub fn new(engine: &Engine, prompt: Prompt, strictness: Strictness, rate: u32) -> Result<Self, AudioError> {
        let decoder = engine.analyser.decoder(&prompt);
        Ok(Self {
            prompt,
            strictness,
            rate,
            length: 0,
            pending: Vec::new(),
            levels: Levels::new(rate),
            recording: Recording::empty(rate)?,
            listener: Listener::default(),
            follower: Follower::new(decoder.graph()),
            decoder,
            draft: None,
            next_look: GLIMPSE_EVERY,
            next_preparation: PREPARE_EVERY,
            speech: 0.0,
            quiet_from: 0.0,
            over: false,
        })
    }

    /// For a recorder that has no engine yet, and only `levels` to go by: whether a reading of so many words must be over.
    pub fn is_surely_over(levels: &Levels, words: usize) -> bool {
        let wait = if words == 1 { 2.0 * PAUSE_IN_WORD } else { PATIENCE };
        levels.seconds() >= levels.end_of_sound().map_or(f32::MAX, |end| end + wait).min(longest(words))
    }

    /// Adds samples, and tells whether the speaker has finished. Any that come after that are ignored.
    pub fn push(&mut self, engine: &Engine, samples: &[f32]) -> Result<bool, AudioError> {
        let most = (longest(self.prompt.words.len()) * self.rate as f32) as usize;
        let most = most.min((LONGEST_SECONDS * self.rate) as usize);
        for piece in samples[..samples.len().min(most - self.length)].chunks(self.rate as usize / 20) {
            if self.over {
                break;
            }
            self.length += piece.len();
            self.pending.extend(piece);
            self.levels.extend(piece);
            if self.length == most || self.now() >= self.next_look && self.look(engine)? {
                self.finish(engine)?;
            }
        }
        Ok(self.over)
    }

    /// Ends the take, if it has not ended by itself, and gives its verdict.
    pub fn finish(&mut self, engine: &Engine) -> Result<&Draft, AudioError> {
        if !std::mem::replace(&mut self.over, true) && !self.pending.is_empty() {
            self.listen(engine)?;
            if self.draft.is_some() {
                self.follow(engine);
            }
        }
        let draft = self.draft.take().unwrap_or_else(|| self.judge(engine));
        Ok(self.draft.insert(draft))
    }

    /// The verdict if nothing more is said. There is one in a pause, and once the take is over.
    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    /// The number of the prompt's words that the speaker seems to have begun. It may go back.
    pub fn words_read(&self) -> usize {
        self.follower.words_read(self.decoder.graph())
    }

    /// What is being read.
    pub fn prompt(&self) -> &Prompt {
        &self.prompt
    }

    /// What has been recorded, but for the last moment.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    fn now(&self) -> f32 {
        self.length as f32 / self.rate as f32
    }

    fn listen(&mut self, engine: &Engine) -> Result<(), AudioError> {
        self.recording.extend(&std::mem::take(&mut self.pending))?;
        self.listener.update(&engine.analyser.encoder, &self.recording);
        Ok(())
    }

    /// Drops a draft that the speaker has gone on from. Tells whether they have begun.
    fn follow(&mut self, engine: &Engine) -> bool {
        self.follower.glimpse(&engine.analyser, self.decoder.graph(), self.listener.spectrogram(), &self.recording);
        let (Some(by_model), sound) = (self.follower.end_of_speech(), self.levels.end_of_sound()) else { return false };
        // Noise makes the levels report sound too late, and a distant voice the model.
        self.speech = sound.map_or(by_model, |sound| sound.min(by_model + 0.1)).max(self.speech);
        // Until the text has been said well to its end, a sound that a glimpse takes for none may be the rest of it.
        let is_wanting = |draft: &Draft| last_phone(&draft.assessment).is_none_or(|verdict| verdict.is_error());
        let sound = sound.filter(|_| self.draft.as_ref().is_some_and(is_wanting));
        self.quiet_from = self.quiet_from.max(by_model).max(sound.unwrap_or(0.0));
        self.draft.take_if(|draft| self.quiet_from > draft.length as f32 / self.rate as f32);
        true
    }

    fn judge(&mut self, engine: &Engine) -> Draft {
        let hearing = self.listener.hearing(&engine.analyser.encoder, &self.recording);
        let assessment = engine.judge_by(&mut self.decoder, &self.prompt, &hearing, self.strictness);
        Draft { assessment, hearing, length: self.length }
    }

    /// Whether the speaker has finished.
    fn look(&mut self, engine: &Engine) -> Result<bool, AudioError> {
        let now = self.now();
        self.next_look = now + GLIMPSE_EVERY;
        self.listen(engine)?;
        if !self.follow(engine) {
            return Ok(now >= FIRST_WORD_WITHIN);
        }
        if now >= self.next_draft() {
            self.draft = Some(self.judge(engine));
        } else if now >= self.next_preparation && self.draft.is_none() {
            self.decoder.prepare(&self.listener.hearing(&engine.analyser.encoder, &self.recording));
            self.next_preparation = now + PREPARE_EVERY;
        }
        self.next_look = self.next_look.min(self.end()).min(self.next_draft());
        Ok(self.draft.is_some() && now >= self.end())
    }

    /// A pause gets one draft, and a second if it must be a long one. Where the quiet is never complete, that is only
    /// when it is needed.
    fn next_draft(&self) -> f32 {
        let end = self.end().min(self.speech + PAUSE_IN_WORD);
        match &self.draft {
            Some(draft) if draft.length as f32 / self.rate as f32 >= end - LEAD - 0.1 => f32::MAX,
            _ => (end - LEAD).max(self.quiet_from + PAUSE - LEAD).min(end),
        }
    }

    /// When the take ends if nothing more is said, or without a draft the earliest that it may.
    fn end(&self) -> f32 {
        let words = self.prompt.words.len();
        let pause = match self.draft.as_ref().map(|draft| (draft.assessment.status, last_phone(&draft.assessment))) {
            None if words > FEW_WORDS && self.words_read() + 1 < words => PAUSE_IN_WORD,
            Some((_, Some(PhoneVerdict::Deleted))) => PAUSE_IN_WORD,
            None | Some((_, Some(_))) => PAUSE,
            Some((Status::NoSpeech, _)) => PAUSE.max(FIRST_WORD_WITHIN - self.speech),
            Some(_) if words == 1 => PAUSE_IN_WORD,
            Some(_) => PATIENCE,
        };
        self.speech + pause
    }
}

/// In seconds.
fn longest(words: usize) -> f32 {
    (FIRST_WORD_WITHIN + PATIENCE + LONGEST_WORD * words as f32).min(LONGEST_SECONDS as f32)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_last_word_that_passed_unheard_does_not_end_a_reading() {
        let ending_at = |end: f32| {
            let phone = json!({
                "ipa": "u", "verdict": "correct", "score": 90, "error_chance": 0.3, "start": 1, "end": end, "runners_up": [],
            });
            let word =
                json!({"text": "to", "start": 1, "end": end, "score": 90, "verdict": "correct", "phones": [phone]});
            last_phone(&serde_json::from_value(json!({"status": "assessed", "words": [word]})).unwrap())
        };
        assert_eq!([1.0, 1.1].map(ending_at), [None, Some(PhoneVerdict::Correct)]);
    }
}
