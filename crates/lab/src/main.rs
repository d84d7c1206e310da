//! `cargo xtask lab`: what the scripts that make the coaching data need of the engine, and the data's measurements.

#[path = "../../cli/src/audio_file.rs"]
mod audio_file;
mod listen;
mod script;

use clap::Parser;
use saywell::{Engine, Pack};

/// Makes and measures the coaching data.
#[derive(Parser)]
enum Command {
    /// Print every text that needs a clip, with its words' phones, as JSON lines
    Script,
    /// For each line {"audio", "text"} of standard input, print the assessment and the prosody
    Listen,
}

fn main() -> anyhow::Result<()> {
    let command = Command::parse();
    let engine = Engine::load(&Pack::english())?;
    match command {
        Command::Script => script::print(engine.language()),
        Command::Listen => listen::answer(&engine),
    }
}
