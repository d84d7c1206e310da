//! What there is to practise. These types read the JSON files in the site's `lessons/` folder; docs/lessons.md
//! describes them.

mod course;
mod track;
mod voice;

pub use course::{Course, Kind, Lesson, Topic, shown};
pub use saywell_phonetics::MistakeLists;
pub use saywell_prosody::Contour;
pub use track::{Track, Tracks};
pub use voice::{Clip, TimedPhone, TimedWord, Voice};
