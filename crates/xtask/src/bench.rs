//! The benchmark: docs/speed.md. This builds what the scripts in `bench/` time.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{site, tools};

const WORK: &str = "bench/work";

pub fn run(shell: &Shell, arguments: &[String]) -> Result<()> {
    packages(shell)?;
    tools::browsers(shell)?;
    match arguments {
        [part] if part == "site" => {
            site::trunk(shell, "build", &[])?;
            Ok(cmd!(shell, "node bench/site.js").run()?)
        }
        [part, requests] if part == "command" => {
            site::trunk(shell, "build", &[])?;
            cmd!(shell, "cargo build --release --package saywell-cli").run()?;
            let command = site::target(shell).join("release/saywell");
            Ok(cmd!(shell, "node bench/command.js {command} {requests}").run()?)
        }
        options => race(shell, options),
    }
}

fn race(shell: &Shell, options: &[String]) -> Result<()> {
    let work = shell.create_dir(WORK)?;
    // The pack's weights may have changed, and wav2vec2's never do.
    export(shell, "same")?;
    if !work.join("wav2vec2-int8.onnx").exists() && !options.iter().any(|option| option == "--no-wav2vec2") {
        export(shell, "wav2vec2")?;
    }
    site::write_pack(shell, &work.join("en"))?;
    tools::trunk(shell)?;
    let _wasm = tools::wasm_toolchain(shell)?;
    site::build_engine(shell, "saywell-bench", &work.join("engine"))?;
    Ok(cmd!(shell, "node bench/race.js {options...}").run()?)
}

fn export(shell: &Shell, peer: &str) -> Result<()> {
    let python = tools::python(shell)?;
    if peer == "wav2vec2" {
        cmd!(shell, "{python} -m pip install --quiet --root-user-action ignore -r bench/requirements.txt").run()?;
    }
    Ok(cmd!(shell, "{python} -W ignore bench/peers.py {peer} {WORK}").env("PYTHONPATH", "models/training").run()?)
}

fn packages(shell: &Shell) -> Result<()> {
    tools::node_packages(shell)?;
    let _inside = shell.push_dir("bench");
    tools::node_packages(shell)
}

pub fn lint(shell: &Shell) -> Result<()> {
    packages(shell)?;
    cmd!(shell, "npx prettier --check bench/*.js").run()?;
    cmd!(shell, "npx tsc -p bench").run()?;
    let (python, settings) = (tools::python(shell)?, "models/training/pyproject.toml");
    cmd!(shell, "{python} -m ruff format --check --config {settings} bench/peers.py").run()?;
    cmd!(shell, "{python} -m ruff check --config {settings} bench/peers.py").run()?;
    let mypy = cmd!(shell, "{python} -m mypy --config-file {settings} --ignore-missing-imports bench/peers.py");
    Ok(mypy.env("MYPYPATH", "models/training").run()?)
}
