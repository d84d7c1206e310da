//! `cargo xtask lab`: what the scripts that make the coaching data need of the engine, and the data's measurements.

#[path = "../../cli/src/audio_file.rs"]
mod audio_file;
mod data;
mod good_speech;
mod learners;
mod listen;
mod script;
mod transcripts;

use std::path::PathBuf;

use clap::Parser;
use saywell::{Engine, Pack};

/// Makes and measures the coaching data.
#[derive(Parser)]
enum Command {
    /// Print every text that needs a clip, with its words' phones, as JSON lines
    Script,
    /// For each line {"audio", "text"} of standard input, print the assessment and the prosody
    Listen,
    /// Measure the tracks, the profile and adaptation on learners' transcribed recordings
    Learners {
        /// A folder with an items.jsonl, as for `saywell evaluate`
        set: PathBuf,
        /// How the ids of a speaker's items start, and the speaker's track
        #[arg(required = true, value_name = "NAME=TRACK")]
        speakers: Vec<String>,
        /// A set with items of the kind "right", to judge as if each speaker had then said them
        #[arg(long, value_name = "SET")]
        good_speech: Vec<PathBuf>,
    },
    /// Measure how often each track passes words that were said right
    GoodSpeech {
        /// A folder with an items.jsonl, whose items of the kind "right" are used
        set: PathBuf,
    },
}

fn main() -> anyhow::Result<()> {
    let command = Command::parse();
    let mut engine = Engine::load(&Pack::english())?;
    match command {
        Command::Script => script::print(engine.language()),
        Command::Listen => listen::answer(&engine),
        Command::Learners { set, speakers, good_speech } => {
            learners::measure(&mut engine, &set, &speakers, &good_speech)
        }
        Command::GoodSpeech { set } => good_speech::measure(&mut engine, &set),
    }
}
