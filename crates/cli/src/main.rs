//! The `saywell` command.

mod audio_file;
mod batch;
mod evaluate;
mod list;
mod report;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, ValueEnum};
use saywell::{Accent, Engine, Pack, Strictness};

/// Tells which sounds of an English text were substituted, inserted or left out in a recording.
#[derive(Parser)]
#[command(name = "saywell", version)]
enum Command {
    /// Assess one recording, or a batch of them
    Assess(Assess),
    /// Measure how right the verdicts are on labelled recordings
    Evaluate(Evaluate),
    /// Print a teacher's list as the page reads it: one item a line, with any note after a tab
    List {
        /// A .txt, .csv or .tsv file, or - for standard input
        file: PathBuf,
    },
}

#[derive(Args)]
struct Assess {
    /// What was to be said. Put a pronunciation after a word between slashes: "read /rɛd/"
    #[arg(long, allow_hyphen_values = true, required_unless_present = "batch")]
    text: Option<String>,
    /// A WAV, FLAC, MP3, Ogg Vorbis or M4A file
    #[arg(required_unless_present = "batch")]
    audio: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// A file with a JSON request on each line, or - for standard input. Prints a JSON result for each
    #[arg(long, value_name = "FILE", conflicts_with_all = ["text", "audio"])]
    batch: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Args)]
struct Evaluate {
    /// Folders, each with an items.jsonl
    #[arg(required = true)]
    sets: Vec<PathBuf>,
    /// Where the audio paths start [default: each set's folder]
    #[arg(long, value_name = "FOLDER")]
    audio: Option<PathBuf>,
    /// Measure once for each line of standard input, which holds a tuning.json
    #[arg(long)]
    tunings: bool,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Args)]
struct Settings {
    /// The pronunciation to accept
    #[arg(long, value_enum, ignore_case = true, default_value = "any")]
    accent: AccentName,
    /// How sure to be before reporting an error
    #[arg(long, value_enum, ignore_case = true, default_value = "normal")]
    strictness: StrictnessName,
}

#[derive(Clone, Copy, ValueEnum)]
enum AccentName {
    Any,
    American,
    British,
}

#[derive(Clone, Copy, ValueEnum)]
enum StrictnessName {
    Lenient,
    Normal,
    Strict,
}

impl Settings {
    fn assessor(&self) -> anyhow::Result<batch::Assessor> {
        Ok(batch::Assessor {
            engine: Engine::load(&Pack::english())?,
            accent: [Accent::Any, Accent::American, Accent::British][self.accent as usize],
            strictness: [Strictness::Lenient, Strictness::Normal, Strictness::Strict][self.strictness as usize],
        })
    }
}

fn evaluate(options: Evaluate) -> anyhow::Result<()> {
    evaluate::run(options.settings.assessor()?, &options.sets, options.audio.as_deref(), options.tunings)
}

fn assess(options: Assess) -> anyhow::Result<()> {
    let assessor = options.settings.assessor()?;
    let (Some(text), Some(audio)) = (options.text, options.audio) else {
        return assessor.run_batch(&options.batch.unwrap_or_default());
    };
    let assessment = assessor.assess(&batch::Request { audio, text, pronunciations: None })?;
    let printed = if options.json {
        serde_json::to_string(&assessment)?
    } else {
        report::render(&assessment, assessor.engine.language())
    };
    Ok(writeln!(anstream::stdout(), "{printed}")?)
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Assess(options) => assess(options),
        Command::Evaluate(options) => evaluate(options),
        Command::List { file } => list::run(&file),
    };
    match outcome {
        Err(error)
            if error.downcast_ref::<std::io::Error>().is_none_or(|io| io.kind() != std::io::ErrorKind::BrokenPipe) =>
        {
            eprintln!("saywell: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
