//! The npm package, and the check that the crates install from git.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::{site, tools};

const FOLDER: &str = "target/npm";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const COPIED: [&str; 6] =
    ["package/package.json", "package/README.md", "LICENSE", "CREDITS.md", "web/capture.js", "web/simd.js"];
const DOCS: [&str; 4] = ["docs/api.md", "docs/command.md", "docs/live.md", "docs/text.md"];
/// What the package's code asks for by address, besides the pack.
const ENGINE: [&str; 4] = ["plain.wasm", "relaxed.wasm", "worker.js", "capture.js"];

pub fn run(shell: &Shell, arguments: &[String]) -> Result<()> {
    match arguments {
        [] => build(shell),
        [flag] if flag == "--check-git" => check_git(shell),
        _ => bail!("usage: cargo xtask package [--check-git]"),
    }
}

pub fn lint(shell: &Shell) -> Result<()> {
    cmd!(shell, "npx prettier --check package").run()?;
    Ok(cmd!(shell, "npx tsc --project package").run()?)
}

/// `tests/package.spec.js` installs the packed file.
pub fn prepare_tests(shell: &Shell) -> Result<()> {
    build(shell)
}

fn build(shell: &Shell) -> Result<()> {
    shell.remove_path(FOLDER)?;
    let out = shell.create_dir(PathBuf::from(FOLDER).join("saywell"))?;
    {
        tools::trunk(shell)?;
        let _wasm = tools::wasm_toolchain(shell)?;
        site::build_engine(shell, "saywell-npm", &out)?;
    }
    site::write_pack(shell, &out.join("en"))?;
    tools::node_packages(shell)?;
    let declarations = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir"];
    let types = shell.create_temp_dir()?;
    cmd!(shell, "npx tsc --project package {declarations...}").arg(types.path()).run()?;
    let declared = ["api.d.ts", "element.d.ts"].map(|name| types.path().join("package/src").join(name));
    for file in shell.read_dir("package/src")?.into_iter().chain(COPIED.map(PathBuf::from)).chain(declared) {
        shell.copy_file(file, &out)?;
    }
    let docs = shell.create_dir(out.join("docs"))?;
    DOCS.iter().try_for_each(|page| shell.copy_file(page, &docs))?;

    let _inside = shell.push_dir(&out);
    cmd!(shell, "npm pkg set version={VERSION}").run()?;
    shell.write_file("worker.js", shell.read_file("bindings.js")? + &shell.read_file("worker.js")?)?;
    shell.remove_path("bindings.js")?;
    let pack = shell.read_dir("en")?;
    let pack = pack.iter().filter_map(|file| file.file_name()?.to_str());
    shell.write_file("assets.js", addresses("ENGINE", "", ENGINE.into_iter()) + &addresses("PACK", "en/", pack))?;
    cmd!(shell, "npm pack --silent --pack-destination ..").ignore_stdout().run()?;
    println!("{FOLDER}/saywell-{VERSION}.tgz");
    Ok(())
}

/// A JavaScript table of files. Bundlers find and copy only those whose addresses are written out.
fn addresses<'a>(table: &str, folder: &str, names: impl Iterator<Item = &'a str>) -> String {
    let rows: String =
        names.map(|name| format!("  \"{name}\": new URL(\"./{folder}{name}\", import.meta.url),\n")).collect();
    format!("export const {table} = {{\n{rows}}};\n")
}

/// Installs the command from the checkout's last commit, and runs docs/api.md's Rust example with the crate as a git
/// dependency. Both happen outside the checkout, with the newest versions of their dependencies.
fn check_git(shell: &Shell) -> Result<()> {
    let (root, outside) = (shell.current_dir(), shell.create_temp_dir()?);
    let (url, commit) = (format!("file://{}", root.display()), cmd!(shell, "git rev-parse HEAD").read()?);
    let manual = shell.read_file("docs/api.md")?;
    let example = manual.split_once("```rust\n").and_then(|(_, rest)| rest.split_once("```"));
    let _outside = shell.push_dir(outside.path());
    let _target = shell.push_env("CARGO_TARGET_DIR", outside.path().join("target"));

    cmd!(shell, "cargo install --quiet --root . --git {url} --rev {commit} saywell-cli").run()?;
    let (command, recording) = (outside.path().join("bin/saywell"), root.join("tests/fixtures/sink.wav"));
    let report = cmd!(shell, "{command} assess --text think {recording}").read()?;
    ensure!(report.contains("you said /s/"), "the installed command printed: {report}");

    cmd!(shell, "cargo new --quiet --vcs none reader").run()?;
    shell.change_dir("reader");
    cmd!(shell, "cargo add --quiet saywell --git {url} --rev {commit}").run()?;
    cmd!(shell, "cargo add --quiet hound").run()?;
    shell.write_file("src/main.rs", example.context("docs/api.md has no Rust example")?.0)?;
    shell.copy_file(recording, "take.wav")?;
    let printed = cmd!(shell, "cargo run --quiet --release").read()?;
    ensure!(printed.contains(r#"Some("TH") was heard as Some("S")"#), "the example printed: {printed}");
    println!("The command and the crate work from git.");
    Ok(())
}
