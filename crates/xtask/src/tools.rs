//! Finds or installs the tools. What is on `PATH` is preferred; the rest comes from rustup, conda-forge or crates.io.

use std::env::{join_paths, split_paths};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{PushEnv, Shell, cmd};

const WASM: &str = "wasm32-unknown-unknown";
/// For machines where rustup cannot add the wasm target.
const CONDA_RUST: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
const TRUNK: &str = "0.21.14";
/// The folders of `.tools` whose programs are put on `PATH`.
const ON_PATH: [&str; 5] = ["cargo", "trunk", "binaryen", "node", "firefox"];

fn folder(shell: &Shell, name: &str) -> PathBuf {
    shell.current_dir().join(".tools").join(name)
}

fn has(shell: &Shell, program: &str) -> bool {
    which::which_in(program, shell.var_os("PATH"), ".").is_ok()
}

fn path_with(shell: &Shell, folders: &[&str]) -> Result<std::ffi::OsString> {
    let path = shell.var_os("PATH").unwrap_or_default();
    Ok(join_paths(folders.iter().map(|name| folder(shell, name).join("bin")).chain(split_paths(&path)))?)
}

pub fn extend_path(shell: &Shell) -> Result<()> {
    shell.set_var("PATH", path_with(shell, &ON_PATH)?);
    Ok(())
}

fn conda(shell: &Shell, name: &str, packages: &[&str]) -> Result<()> {
    if !has(shell, "micromamba") {
        bail!("install {} yourself, or install micromamba and this command will", packages.join(" and "));
    }
    let prefix = folder(shell, name);
    Ok(cmd!(shell, "micromamba create --yes --quiet --prefix {prefix} --channel conda-forge {packages...}").run()?)
}

/// Makes `cargo` a toolchain that can build wasm, for as long as the result is held.
pub fn wasm_toolchain(shell: &Shell) -> Result<Vec<PushEnv<'_>>> {
    let installed = folder(shell, "rust").join("lib/rustlib").join(WASM).exists();
    let library = cmd!(shell, "rustc --print target-libdir --target {WASM}").read()?;
    if Path::new(&library).exists()
        || !installed && cmd!(shell, "rustup target add {WASM}").ignore_stderr().run().is_ok()
    {
        return Ok(Vec::new());
    }
    if !installed {
        conda(shell, "rust", &CONDA_RUST)?;
    }
    // Two compilers would keep rebuilding each other's work in one folder.
    let target = shell.push_env("CARGO_TARGET_DIR", shell.current_dir().join("target/conda"));
    Ok(vec![shell.push_env("PATH", path_with(shell, &["rust"])?), target])
}

pub fn trunk(shell: &Shell) -> Result<()> {
    let root = folder(shell, "cargo");
    if !has(shell, "trunk") && conda(shell, "trunk", &[&format!("trunk={TRUNK}")]).is_err() {
        cmd!(shell, "cargo install --locked --root {root} trunk@{TRUNK}").run()?;
    }
    // The bindings' generator must be the very version of the crate.
    let id = cmd!(shell, "cargo pkgid wasm-bindgen").read()?;
    let version = id.rsplit('@').next().context("cargo named no version of wasm-bindgen")?;
    if !cmd!(shell, "wasm-bindgen --version").read().is_ok_and(|found| found.ends_with(version)) {
        cmd!(shell, "cargo install --locked --debug --root {root} --bin wasm-bindgen wasm-bindgen-cli@{version}")
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .run()?;
    }
    Ok(())
}

pub fn binaryen(shell: &Shell) -> Result<()> {
    if !has(shell, "wasm-opt") && conda(shell, "binaryen", &["binaryen"]).is_err() {
        let root = folder(shell, "cargo");
        cmd!(shell, "cargo install --locked --root {root} wasm-opt").run()?;
    }
    Ok(())
}

pub fn node_packages(shell: &Shell) -> Result<()> {
    if !has(shell, "npm") {
        conda(shell, "node", &["nodejs"])?;
    }
    if cmd!(shell, "npm ls").quiet().ignore_stdout().ignore_stderr().run().is_err() {
        cmd!(shell, "npm ci --no-audit --no-fund").run()?;
    }
    Ok(())
}

pub fn browsers(shell: &Shell) -> Result<()> {
    let is_root = || cmd!(shell, "id -u").read().is_ok_and(|id| id == "0");
    if !has(shell, "chromium") {
        if has(shell, "apt-get") && is_root() {
            cmd!(shell, "apt-get update -qq").run()?;
            cmd!(shell, "apt-get install -y -qq chromium").run()?;
        } else {
            cmd!(shell, "npx playwright install chromium").run()?;
        }
    }
    if !has(shell, "firefox") || !has(shell, "geckodriver") {
        conda(shell, "firefox", &["firefox", "geckodriver"])?;
    }
    Ok(())
}

/// A Python with the training recipe's packages.
pub fn python(shell: &Shell) -> Result<PathBuf> {
    let (root, python) = (folder(shell, "python"), folder(shell, "python/bin/python"));
    // conda-forge has a PyTorch without the gigabytes of GPU libraries.
    if !python.exists() && conda(shell, "python", &["python=3.11", "pip", "pytorch-cpu"]).is_err() {
        cmd!(shell, "python3 -m venv {root}").run()?;
    }
    cmd!(shell, "{python} -m pip install --quiet --root-user-action ignore -r models/training/requirements.txt")
        .run()?;
    Ok(python)
}
