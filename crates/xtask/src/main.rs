//! `cargo xtask`: every command installs what it lacks into `.tools/`.

mod bench;
mod fuzz;
mod package;
mod site;
mod teacher;
mod tools;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

const USAGE: &str = "usage: cargo xtask COMMAND

  serve [--port N]  build the site and serve it on this machine
  dist              write the static site to dist/
  test              run the Rust tests and the browser tests
  lint              check formatting, lints and types in Rust, JavaScript and Python
  package           build the npm package (docs/api.md)
  bench             time Saywell beside onnxruntime-web in real browsers; docs/speed.md has its options
  fuzz [SECONDS]    fuzz each parser
  train CORPORA     train the English pack from the corpora in a folder (docs/training.md)
  tune SETS         tune its costs and thresholds on labelled sets
  sets CORPORA OUT  make labelled sets for `saywell evaluate` from the public corpora
  fixtures          synthesise the tests' recordings again
  voice VOICES      make the lessons' clips with Kokoro (docs/lessons.md)
  stress CORPORA    fit and measure the model of word stress (docs/prosody.md)
  frequent-words SPELLING_LIST
                    list the words that a learner may be told they said
  lab COMMAND       measure the tracks and the profile; `lab help` says how";

/// The crates that build only for wasm, and those that build differently for it.
const PAGES: [&str; 3] = ["saywell-app", "saywell-page", "saywell-teacher"];
const ENGINES: [&str; 2] = ["saywell-packing", "saywell-worker"];

fn test(shell: &Shell) -> Result<()> {
    let native = PAGES.map(|name| format!("--exclude={name}"));
    cmd!(shell, "cargo test --locked --workspace {native...}").run()?;
    site::trunk(shell, "build", &[])?;
    tools::node_packages(shell)?;
    tools::browsers(shell)?;
    package::prepare_tests(shell)?;
    Ok(cmd!(shell, "npm test").run()?)
}

fn lint(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    let native = PAGES.map(|name| format!("--exclude={name}"));
    cmd!(shell, "cargo clippy --locked --all-targets --workspace {native...} -- -D warnings").run()?;
    {
        let _wasm = tools::wasm_toolchain(shell)?;
        for features in ["--features=", "--features=saywell-worker/relaxed-simd"] {
            let crates = PAGES.iter().chain(&ENGINES).map(|name| format!("--package={name}"));
            cmd!(shell, "cargo clippy --locked --target wasm32-unknown-unknown {crates...} {features} -- -D warnings")
                .run()?;
        }
    }
    tools::node_packages(shell)?;
    cmd!(shell, "npm run lint").run()?;
    bench::lint(shell)?;
    fuzz::lint(shell)?;
    package::lint(shell)?;
    let python = tools::python(shell)?;
    cmd!(shell, "{python} -m ruff format --check models/training").run()?;
    cmd!(shell, "{python} -m ruff check models/training").run()?;
    let packages = ["models/training/recipe", "models/training/voice"];
    Ok(cmd!(shell, "{python} -m mypy --config-file models/training/pyproject.toml {packages...}").run()?)
}

fn recipe(shell: &Shell, module: &str, arguments: &[String]) -> Result<()> {
    let (python, path) = (tools::python(shell)?, shell.current_dir().join("models/training"));
    Ok(cmd!(shell, "{python} -m {module} {arguments...}").env("PYTHONPATH", path).run()?)
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("in crates/"));
    tools::extend_path(&shell)?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("serve", rest)) => site::trunk(&shell, "serve", rest),
        Some(("dist", [])) => site::trunk(&shell, "build", &[]),
        Some(("finish-site", [])) => site::finish(&shell),
        Some(("test", [])) => test(&shell),
        Some(("lint", [])) => lint(&shell),
        Some(("package", rest)) => package::run(&shell, rest),
        Some(("bench", rest)) => bench::run(&shell, rest),
        Some(("fuzz", rest)) => fuzz::run(&shell, rest),
        Some(("train", rest)) => recipe(&shell, "recipe", rest),
        Some(("tune", rest)) => recipe(&shell, "recipe.tune", rest),
        Some(("sets", rest)) => recipe(&shell, "recipe.sets", rest),
        Some(("fixtures", [])) => recipe(&shell, "recipe.fixtures", &[]),
        Some(("voice", rest)) => recipe(&shell, "voice", rest),
        Some(("stress", rest)) => recipe(&shell, "voice.stress", rest),
        Some(("frequent-words", rest)) => recipe(&shell, "voice.frequent_words", rest),
        Some(("lab", rest)) => Ok(cmd!(shell, "cargo run --quiet --release --package saywell-lab -- {rest...}").run()?),
        _ => bail!(USAGE),
    }
}
