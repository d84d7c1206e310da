//! Tells which sounds of a text were substituted, inserted or left out in a recording.
//!
//! ```
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! use saywell::{Accent, Engine, Pack, Recording, Status, Strictness};
//!
//! let engine = Engine::load(&Pack::english())?;
//! let prompt = engine.language().prompt("think", None, Accent::Any)?;
//! let silence = Recording::new(&[vec![0.0; 48_000]], 48_000)?;
//! assert_eq!(engine.assess(&prompt, &silence, Strictness::Normal).status, Status::NoSpeech);
//! # Ok(())
//! # }
//! ```

mod assessment;
mod decoder;
mod engine;
mod grammar;
mod hearing;
mod pack;
mod scorer;
mod take;
mod tuning;
mod verdicts;

pub use assessment::{
    Assessment, Candidate, Notice, PhoneResult, PhoneVerdict, Scores, Status, WordResult, WordVerdict,
};
pub use engine::{Analyser, Engine};
pub use hearing::Hearing;
pub use pack::{Pack, PackError};
pub use saywell_audio::{AudioError, LONGEST_SECONDS, Levels, Recording, liveliest};
pub use saywell_phonetics::{Accent, Inventory, Language, Prompt, Source, TextError};
pub use scorer::Features;
pub use take::{Draft, Take};
pub use tuning::{Strictness, Tuning};
