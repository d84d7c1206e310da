//! The conversation between the page and the engine's worker.

use saywell::{
    Accent, Assessment, AudioError, Engine, Hearing, Prompt, Recording, Strictness, Take, WordResult, WordVerdict,
};
use saywell_phonetics::MistakeLists;
use saywell_prosody::{Norms, Prosody, Tracker};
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

/// From the page. One channel of samples travels beside it. Attempts are numbered so that a late reply can be ignored.
#[derive(Debug, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the variants say it")]
pub enum Request {
    /// Asks for a [`Reply::Ready`], which comes once the engine has loaded.
    Greet,
    /// The words that an error may be said to sound like: one a line, commonest first.
    Vocabulary(String),
    /// Asks for a [`Reply::Preview`].
    Read { text: String, accent: Accent },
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
    /// The number of the text's words that a live recording has reached.
    Reached { attempt: u32, words: usize },
    /// The outcome of its first `samples`, should the pause that it is in prove to be its end.
    Draft { attempt: u32, samples: usize, judged: Box<Judged> },
    /// It is over, and the latest draft is its outcome.
    Confirmed { attempt: u32 },
    /// An attempt is over, and had no draft that stands.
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

/// A live recording.
struct Live {
    attempt: u32,
    exercise: Exercise,
    take: Take,
    /// What the page was last told: the words reached, and the length of the draft.
    words: usize,
    drafted: Option<usize>,
}

/// The engine, and the live recording if there is one.
pub struct Session {
    engine: Engine,
    norms: Norms,
    vocabulary: Vocabulary,
    tracker: Tracker,
    live: Option<Live>,
}

impl Session {
    /// A session with nothing being recorded.
    pub fn new(engine: Engine, norms: Norms) -> Self {
        Self { engine, norms, vocabulary: Vocabulary::default(), tracker: Tracker::default(), live: None }
    }

    /// Acts on one request.
    pub fn answer(&mut self, request: Request, samples: &[f32]) -> Option<Reply> {
        match request {
            Request::Greet => Some(Reply::Ready(Sounds::new(&self.engine.language().inventory))),
            Request::Vocabulary(list) => {
                self.vocabulary = Vocabulary::new(&list, self.engine.language());
                None
            }
            Request::Read { text, accent } => {
                let language = self.engine.language();
                let words = language.prompt(&text, None, accent).map(|prompt| preview(&prompt, &language.inventory));
                Some(Reply::Preview { text, words: words.map_err(Message::from) })
            }
            Request::Start { attempt, exercise, rate } => {
                let refusal = self.start(attempt, exercise, rate).err()?;
                Some(Reply::Done { attempt, outcome: Err(refusal) })
            }
            Request::Samples | Request::Finish => {
                let live = self.live.take()?;
                let attempt = live.attempt;
                let reply = self.listen(live, samples, matches!(request, Request::Finish));
                reply.unwrap_or_else(|error| Some(Reply::Done { attempt, outcome: Err(error.into()) }))
            }
            Request::Assess { attempt, exercise, rate } => {
                Some(Reply::Done { attempt, outcome: self.assess(&exercise, samples, rate) })
            }
        }
    }

    /// The same in JSON, as the page speaks it.
    pub fn answer_json(&mut self, request: &str, samples: &[f32]) -> serde_json::Result<Option<String>> {
        self.answer(serde_json::from_str(request)?, samples).as_ref().map(serde_json::to_string).transpose()
    }

    /// Makes ready for an attempt.
    fn begin(&mut self, exercise: &Exercise) -> Result<Prompt, Message> {
        (self.live, self.tracker) = Default::default();
        self.engine.language_mut().expect_mistakes(&exercise.mistakes)?;
        Ok(self.engine.language().prompt(&exercise.text, None, exercise.accent)?)
    }

    fn assess(&mut self, exercise: &Exercise, samples: &[f32], rate: u32) -> Result<Box<Judged>, Message> {
        let (prompt, recording) = (self.begin(exercise)?, Recording::new(&[samples], rate)?);
        let hearing = self.engine.hear(&recording);
        let assessment = self.engine.judge(&prompt, &hearing, exercise.strictness);
        Ok(self.judged(exercise, &prompt, &recording, &hearing, assessment))
    }

    fn start(&mut self, attempt: u32, exercise: Exercise, rate: u32) -> Result<(), Message> {
        let prompt = self.begin(&exercise)?;
        let take = Take::new(&self.engine, prompt, exercise.strictness, rate)?;
        self.live = Some(Live { attempt, exercise, take, words: 0, drafted: None });
        Ok(())
    }

    /// Tells the page the weightiest thing that is new to it, and keeps the recording unless it is over.
    fn listen(&mut self, mut live: Live, samples: &[f32], stopped: bool) -> Result<Option<Reply>, AudioError> {
        let Live { attempt, ref exercise, ref mut take, .. } = live;
        let over = take.push(&self.engine, samples)? || stopped;
        if over {
            take.finish(&self.engine)?;
        }
        self.tracker.update(take.recording());
        let draft = take.draft().filter(|draft| live.drafted.replace(draft.length) != Some(draft.length));
        let judged = draft.map(|draft| {
            let assessment = draft.assessment.clone();
            (draft.length, self.judged(exercise, take.prompt(), take.recording(), &draft.hearing, assessment))
        });
        let words = take.words_read();
        let reply = match judged {
            Some((_, judged)) if over => Some(Reply::Done { attempt, outcome: Ok(judged) }),
            None if over => Some(Reply::Confirmed { attempt }),
            Some((samples, judged)) => Some(Reply::Draft { attempt, samples, judged }),
            None => (std::mem::replace(&mut live.words, words) != words).then_some(Reply::Reached { attempt, words }),
        };
        self.live = (!over).then_some(live);
        Ok(reply)
    }

    fn judged(
        &mut self,
        exercise: &Exercise,
        prompt: &Prompt,
        recording: &Recording,
        hearing: &Hearing,
        assessment: Assessment,
    ) -> Box<Judged> {
        let language = self.engine.language();
        let worst = worst_error(&self.engine, prompt, hearing, exercise.strictness, &assessment);
        let mut guesses = 0..MOST_GUESSES;
        let understand = |(n, word): (usize, &WordResult)| {
            let first = worst.is_some_and(|(worst, _)| worst == n);
            let wanted = first || word.verdict == WordVerdict::Mispronounced && guesses.next().is_some();
            wanted.then(|| self.vocabulary.understand(word, &exercise.habits, language)).flatten()
        };
        let understood = assessment.words.iter().enumerate().map(understand).collect();
        let pitch = self.tracker.contour(recording);
        let prosody = Prosody::with_pitch(pitch, recording, prompt, &assessment, &language.inventory, &self.norms);
        Box::new(Judged { assessment, worst, understood, prosody })
    }
}
