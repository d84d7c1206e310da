//! Builds the static site. Trunk builds the page, and calls [`finish`] to add the rest.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::tools;

/// The only file that the service worker must not keep: the browser checks it for updates.
const SERVICE_WORKER: &str = "service-worker.js";

pub fn trunk(shell: &Shell, verb: &str, arguments: &[String]) -> Result<()> {
    tools::trunk(shell)?;
    let _wasm = tools::wasm_toolchain(shell)?;
    // Offline, Trunk uses the tools on PATH and downloads none; cargo is then offline too, so it fetches first.
    cmd!(shell, "cargo fetch --locked").run()?;
    let command = cmd!(shell, "trunk {verb} --release --offline true --skip-version-check {arguments...}");
    Ok(command.env_remove("NO_COLOR").run()?)
}

pub fn finish(shell: &Shell) -> Result<()> {
    let site = PathBuf::from(shell.var("TRUNK_STAGING_DIR").context("Trunk runs this command")?);
    build_engine(shell, &shell.create_dir(site.join("engine"))?)?;
    crate::teacher::build(shell, &site)?;
    copy_folder(shell, "web", &site)?;
    copy_folder(shell, "models/en", &site.join("en"))?;
    shell.copy_file("CREDITS.md", site.join("credits.txt"))?;
    list_files(shell, &site)
}

/// Copies all but docs and type declarations. Lessons become JSON, so that the page needs no TOML parser.
fn copy_folder(shell: &Shell, from: &str, to: &Path) -> Result<()> {
    let from = shell.current_dir().join(from);
    for file in files_under(shell, &from)? {
        let path = file.strip_prefix(&from)?;
        match path.extension().and_then(|kind| kind.to_str()) {
            None | Some("md") => {}
            _ if path.starts_with("types") => {}
            Some("toml") if path.starts_with("lessons") => {
                let data: serde_json::Value =
                    toml::from_str(&shell.read_file(&file)?).with_context(|| file.display().to_string())?;
                shell.write_file(to.join(path).with_extension("json"), data.to_string())?;
            }
            Some(_) => shell.write_file(to.join(path), shell.read_binary_file(&file)?)?,
        }
    }
    Ok(())
}

/// Safari has no relaxed SIMD, so the engine is built twice and the page chooses.
fn build_engine(shell: &Shell, folder: &Path) -> Result<()> {
    let target = PathBuf::from(shell.var("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let (built, bound) = (target.join("wasm32-unknown-unknown/wasm/saywell_worker.wasm"), shell.create_temp_dir()?);
    let bound = bound.path();
    let mut bindings = Vec::new();
    for (name, features) in [("plain", ""), ("relaxed", "relaxed-simd")] {
        cmd!(
            shell,
            "cargo build --profile wasm --target wasm32-unknown-unknown --package saywell-worker --features {features}"
        )
        .run()?;
        cmd!(shell, "wasm-bindgen --target no-modules --no-typescript --remove-name-section --out-dir {bound} {built}")
            .run()?;
        shell.copy_file(bound.join("saywell_worker_bg.wasm"), folder.join(format!("{name}.wasm")))?;
        bindings.push(shell.read_file(bound.join("saywell_worker.js"))?);
    }
    ensure!(bindings[0] == bindings[1], "the two engines need different bindings");
    Ok(shell.write_file(folder.join("bindings.js"), &bindings[0])?)
}

fn files_under(shell: &Shell, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in shell.read_dir(folder)? {
        files.extend(if entry.is_dir() { files_under(shell, &entry)? } else { vec![entry] });
    }
    Ok(files)
}

/// The start of the SHA-256, which browsers can check.
fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Writes `files.js`: each file's hash and size. Its own hash is that of the list.
fn list_files(shell: &Shell, site: &Path) -> Result<()> {
    let mut list = String::new();
    for file in files_under(shell, site)?.iter().filter(|file| !file.ends_with(SERVICE_WORKER)) {
        let (path, bytes) =
            (file.strip_prefix(site)?.to_string_lossy().replace('\\', "/"), shell.read_binary_file(file)?);
        writeln!(list, r#"  "{path}": {{ hash: "{}", bytes: {} }},"#, hash(&bytes), bytes.len())?;
    }
    let own = format!(r#"  "files.js": {{ hash: "{}", bytes: 0 }},"#, hash(list.as_bytes()));
    Ok(shell.write_file(site.join("files.js"), format!("const FILES = {{\n{list}{own}\n}};\n"))?)
}
