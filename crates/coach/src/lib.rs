//! What a learner is shown: the text with its sounds before an attempt, and findings and advice after it.
//! The page and the CLI both draw these, and decide nothing themselves.

mod feedback;
mod session;
mod wording;

pub use feedback::{Feedback, Mark, SoundFeedback, WordFeedback, WordPreview, preview};
pub use session::{Exercise, Reply, Request, Session};
