//! The conversation between the page and the engine's worker.

use saywell::{Accent, Assessment, Engine, Prompt, Recording, Strictness, Take};
use serde::{Deserialize, Serialize};

use crate::feedback::{Feedback, WordPreview, preview};

/// What to practise, and how it is judged.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the types say it")]
pub struct Exercise {
    pub text: String,
    pub accent: Accent,
    pub strictness: Strictness,
}

/// From the page. Samples travel beside it, as channels. Attempts are numbered so that a late reply can be ignored.
#[derive(Debug, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the variants say it")]
pub enum Request {
    /// Asks for a [`Reply::Preview`].
    Read(Exercise),
    /// A live recording begins.
    Start { attempt: u32, exercise: Exercise, rate: u32 },
    /// Its next samples.
    Samples,
    /// The learner has stopped it.
    Finish,
    /// A whole recording, from a file.
    Assess { attempt: u32, exercise: Exercise, rate: u32 },
}

/// To the page. Errors are sentences for the learner.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the variants say it")]
pub enum Reply {
    /// The share of the engine that has been downloaded.
    Loading(f32),
    /// The engine answers from now on.
    Ready,
    /// It could not be loaded, or has crashed.
    Broken(String),
    /// The words of a text.
    Preview { text: String, words: Result<Vec<WordPreview>, String> },
    /// The microphone's level, from 0 to 1.
    Level(f32),
    /// An attempt is over.
    Done { attempt: u32, feedback: Result<Feedback, String> },
}

/// The engine, and the live recording if there is one.
pub struct Session {
    engine: Engine,
    take: Option<(u32, Take)>,
}

fn sentence(error: impl std::fmt::Display) -> String {
    let message = error.to_string();
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

impl Session {
    /// A session with nothing being recorded.
    pub fn new(engine: Engine) -> Self {
        Self { engine, take: None }
    }

    /// Acts on one request.
    pub fn answer(&mut self, request: Request, channels: &[Vec<f32>]) -> Option<Reply> {
        match request {
            Request::Read(exercise) => {
                let words = self.prompt(&exercise).map(|prompt| preview(&prompt, &self.engine.language().inventory));
                Some(Reply::Preview { text: exercise.text, words })
            }
            Request::Start { attempt, exercise, rate } => {
                match self
                    .prompt(&exercise)
                    .and_then(|prompt| Take::new(prompt, exercise.strictness, rate).map_err(sentence))
                {
                    Ok(take) => {
                        self.take = Some((attempt, take));
                        None
                    }
                    Err(message) => Some(self.done(attempt, Err(message))),
                }
            }
            Request::Samples => {
                let (attempt, take) = self.take.as_mut()?;
                let attempt = *attempt;
                match take.push(&self.engine, channels.first()?).transpose() {
                    None => Some(Reply::Level(take.meter())),
                    Some(outcome) => Some(self.done(attempt, outcome.map_err(sentence))),
                }
            }
            Request::Finish => {
                let (attempt, take) = self.take.take()?;
                Some(self.done(attempt, take.finish(&self.engine).map_err(sentence)))
            }
            Request::Assess { attempt, exercise, rate } => {
                let outcome = self.prompt(&exercise).and_then(|prompt| {
                    Ok(self.engine.assess(
                        &prompt,
                        &Recording::new(channels, rate).map_err(sentence)?,
                        exercise.strictness,
                    ))
                });
                Some(self.done(attempt, outcome))
            }
        }
    }

    fn prompt(&self, exercise: &Exercise) -> Result<Prompt, String> {
        self.engine.language().prompt(&exercise.text, None, exercise.accent).map_err(sentence)
    }

    fn done(&mut self, attempt: u32, outcome: Result<Assessment, String>) -> Reply {
        self.take = None;
        Reply::Done {
            attempt,
            feedback: outcome.map(|assessment| Feedback::new(&assessment, &self.engine.language().inventory)),
        }
    }
}
