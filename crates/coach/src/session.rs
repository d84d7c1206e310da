//! The conversation between the page and the engine's worker.

use saywell::{Accent, Assessment, Engine, Prompt, Recording, Strictness, Take, WordResult, WordVerdict};
use saywell_phonetics::MistakeLists;
use saywell_prosody::{Norms, Prosody};
use serde::{Deserialize, Serialize};

use crate::harm::worst_error;
use crate::preview::{WordPreview, preview};
use crate::sounds::Sounds;
use crate::understood::{Habit, Vocabulary};
use crate::wording::Message;

/// The most words of one attempt for which a listener's guess is sought, so that a passage takes no longer.
const MOST_GUESSES: usize = 20;

/// What to practise, and how it is judged.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the types say it")]
pub struct Exercise {
    pub text: String,
    pub accent: Accent,
    pub strictness: Strictness,
    /// Those of the learner's first language.
    pub mistakes: MistakeLists,
    /// From the learner's profile.
    pub habits: Vec<Habit>,
}

/// From the page. Samples travel beside it, as channels. Attempts are numbered so that a late reply can be ignored.
#[derive(Debug, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the variants say it")]
pub enum Request {
    /// Asks for a [`Reply::Ready`], which comes once the engine has loaded.
    Greet,
    /// The words that an error may be said to sound like: one a line, commonest first.
    Vocabulary(String),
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

/// To the page.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the variants say it")]
pub enum Reply {
    /// The share of the engine that has been downloaded.
    Loading(f32),
    /// The engine answers from now on.
    Ready(Sounds),
    /// It could not be loaded, or has crashed.
    Broken(Message),
    /// The words of a text.
    Preview { text: String, words: Result<Vec<WordPreview>, Message> },
    /// The microphone's level, from 0 to 1.
    Level(f32),
    /// An attempt is over.
    Done { attempt: u32, outcome: Result<Box<Judged>, Message> },
}

/// An assessment, and what else only the engine can tell of an attempt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// The verdicts.
    pub assessment: Assessment,
    /// The error to mend first: the place of its word, and its place in the word.
    pub worst: Option<(usize, usize)>,
    /// For each word, another word that a listener would have taken it for.
    pub understood: Vec<Option<String>>,
    /// The tune and the timing.
    pub prosody: Prosody,
}

/// An attempt that has yet to be answered.
struct Task {
    attempt: u32,
    exercise: Exercise,
    prompt: Prompt,
    rate: u32,
}

/// The engine, and the live recording if there is one.
pub struct Session {
    engine: Engine,
    norms: Norms,
    vocabulary: Vocabulary,
    live: Option<(Task, Take)>,
}

impl Session {
    /// A session with nothing being recorded.
    pub fn new(engine: Engine, norms: Norms) -> Self {
        Self { engine, norms, vocabulary: Vocabulary::default(), live: None }
    }

    /// Acts on one request.
    pub fn answer(&mut self, request: Request, channels: &[Vec<f32>]) -> Option<Reply> {
        match request {
            Request::Greet => Some(Reply::Ready(Sounds::new(&self.engine.language().inventory))),
            Request::Vocabulary(list) => {
                self.vocabulary = Vocabulary::new(&list, self.engine.language());
                None
            }
            Request::Read(exercise) => {
                let words = self.prompt(&exercise).map(|prompt| preview(&prompt, &self.engine.language().inventory));
                Some(Reply::Preview { text: exercise.text, words })
            }
            Request::Start { attempt, exercise, rate } => {
                let refusal = self.start(attempt, exercise, rate).err()?;
                Some(Reply::Done { attempt, outcome: Err(refusal) })
            }
            Request::Samples => {
                let (_, take) = self.live.as_mut()?;
                match take.push(&self.engine, channels.first()?).transpose() {
                    None => Some(Reply::Level(take.meter())),
                    Some(assessment) => self.end_take(assessment.map_err(Message::from)),
                }
            }
            Request::Finish => self.end_take(self.live.as_ref()?.1.finish(&self.engine).map_err(Message::from)),
            Request::Assess { attempt, exercise, rate } => {
                let outcome = self.task(attempt, exercise, rate).and_then(|task| {
                    let recording = Recording::new(channels, rate)?;
                    let assessment = self.engine.assess(&task.prompt, &recording, task.exercise.strictness);
                    Ok(self.judged(&task, &recording, assessment))
                });
                Some(Reply::Done { attempt, outcome })
            }
        }
    }

    fn prompt(&self, exercise: &Exercise) -> Result<Prompt, Message> {
        Ok(self.engine.language().prompt(&exercise.text, None, exercise.accent)?)
    }

    fn task(&mut self, attempt: u32, exercise: Exercise, rate: u32) -> Result<Task, Message> {
        self.live = None;
        self.engine.language_mut().expect_mistakes(&exercise.mistakes)?;
        Ok(Task { attempt, prompt: self.prompt(&exercise)?, exercise, rate })
    }

    fn start(&mut self, attempt: u32, exercise: Exercise, rate: u32) -> Result<(), Message> {
        let task = self.task(attempt, exercise, rate)?;
        let take = Take::new(task.prompt.clone(), task.exercise.strictness, rate)?;
        self.live = Some((task, take));
        Ok(())
    }

    fn end_take(&mut self, assessment: Result<Assessment, Message>) -> Option<Reply> {
        let (task, take) = self.live.take()?;
        let outcome = assessment
            .and_then(|assessment| Ok(self.judged(&task, &Recording::new(&[take.samples()], task.rate)?, assessment)));
        Some(Reply::Done { attempt: task.attempt, outcome })
    }

    fn judged(&self, task: &Task, recording: &Recording, assessment: Assessment) -> Box<Judged> {
        let worst = worst_error(&self.engine, &task.prompt, recording, task.exercise.strictness, &assessment);
        let mut guesses = 0..MOST_GUESSES;
        let understand = |(n, word): (usize, &WordResult)| {
            let first = worst.is_some_and(|(worst, _)| worst == n);
            let wanted = first || word.verdict == WordVerdict::Mispronounced && guesses.next().is_some();
            wanted.then(|| self.vocabulary.understand(word, &task.exercise.habits, self.engine.language())).flatten()
        };
        let understood = assessment.words.iter().enumerate().map(understand).collect();
        let prosody =
            Prosody::measure(recording, &task.prompt, &assessment, &self.engine.language().inventory, &self.norms);
        Box::new(Judged { assessment, worst, understood, prosody })
    }
}
