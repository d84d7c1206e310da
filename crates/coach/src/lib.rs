//! What a learner is shown, and what is kept of them. The page and the CLI draw these, and decide nothing themselves.

mod advice;
mod audio;
mod feedback;
mod harm;
mod listening;
mod microphone_check;
mod mouth;
pub mod plot;
mod preview;
mod problem;
mod session;
mod sounds;
pub mod storage;
#[cfg(test)]
mod testing;
mod tune;
mod understood;
mod wording;

pub use audio::Audio;
pub use feedback::{Feedback, Mark, SoundFeedback, WordFeedback};
pub use fluent_bundle::FluentValue;
pub use listening::{Round, listening_rounds};
pub use microphone_check::MicrophoneCheck;
pub use mouth::{Articulations, Motion, Pose, Timed};
pub use preview::{SoundPreview, WordPreview};
pub use session::{Exercise, Judged, Reply, Request, Session};
pub use sounds::{SoundInfo, Sounds};
pub use tune::Remark;
pub use understood::{Habit, Vocabulary};
pub use wording::{Locale, Message, Wording, name_of, starred, variant};
