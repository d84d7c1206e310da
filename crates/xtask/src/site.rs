//! Builds the static site. Trunk builds the page, and calls [`finish`] to add the rest.

mod release;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::tools;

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
    crate::teacher::build(shell, &site)?;
    shell.copy_file(build_wasm(shell, "saywell-packing", "")?, site.join(release::UNPACKER))?;
    for module in shell.read_dir(&site)?.iter().filter(|file| file.extension().is_some_and(|kind| kind == "wasm")) {
        shrink(shell, module, module)?;
    }
    build_engine(shell, "saywell-worker", &site.join("engine"))?;
    copy_folder(shell, "web", &site)?;
    write_pack(shell, &site.join("en"))?;
    shell.copy_file("CREDITS.md", site.join("credits.txt"))?;
    release::list_files(shell, &site)
}

/// Writes the English pack as wasm reads it.
pub fn write_pack(shell: &Shell, folder: &Path) -> Result<()> {
    copy_folder(shell, "models/en", folder)
}

/// Copies all but docs and type declarations. TOML becomes JSON, so that browsers need no parser for it.
fn copy_folder(shell: &Shell, from: &str, to: &Path) -> Result<()> {
    let from = shell.current_dir().join(from);
    for file in files_under(shell, &from)? {
        let path = file.strip_prefix(&from)?;
        match path.extension().and_then(|kind| kind.to_str()) {
            None | Some("md") => {}
            _ if path.starts_with("types") => {}
            Some("toml") => {
                let data: serde_json::Value =
                    toml::from_str(&shell.read_file(&file)?).with_context(|| file.display().to_string())?;
                shell.write_file(to.join(path).with_extension("json"), data.to_string())?;
            }
            Some(_) => shell.write_file(to.join(path), shell.read_binary_file(&file)?)?,
        }
    }
    Ok(())
}

/// Where cargo builds.
pub fn target(shell: &Shell) -> PathBuf {
    shell.var("CARGO_TARGET_DIR").unwrap_or("target".into()).into()
}

/// Returns the module's path.
pub fn build_wasm(shell: &Shell, package: &str, features: &str) -> Result<PathBuf> {
    cmd!(shell, "cargo build --profile wasm --target wasm32-unknown-unknown --package {package} --features {features}")
        .run()?;
    Ok(target(shell).join(format!("wasm32-unknown-unknown/wasm/{}.wasm", package.replace('-', "_"))))
}

/// Writes `plain.wasm`, `relaxed.wasm` and `bindings.js`. Safari has no relaxed SIMD, so the page chooses.
pub fn build_engine(shell: &Shell, package: &str, folder: &Path) -> Result<()> {
    let (bound, mut bindings) = (shell.create_temp_dir()?, Vec::new());
    let (bound, folder) = (bound.path(), shell.create_dir(folder)?);
    for (name, features) in [("plain", ""), ("relaxed", "relaxed-simd")] {
        let built = build_wasm(shell, package, features)?;
        cmd!(shell, "wasm-bindgen --target no-modules --no-typescript --out-name engine --out-dir {bound} {built}")
            .run()?;
        shrink(shell, &bound.join("engine_bg.wasm"), &folder.join(format!("{name}.wasm")))?;
        bindings.push(shell.read_file(bound.join("engine.js"))?);
    }
    ensure!(bindings[0] == bindings[1], "the two engines need different bindings");
    Ok(shell.write_file(folder.join("bindings.js"), &bindings[0])?)
}

/// Sorting by name sets like functions side by side, where they compress better. Nothing is inlined, because a
/// browser optimises a hot function only between calls to it.
fn shrink(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    tools::binaryen(shell)?;
    let passes = ["-Oz", "--one-caller-inline-max-function-size=0", "--reorder-functions-by-name", "--strip-debug"];
    let features = ["simd", "relaxed-simd", "bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue"];
    let features = features.map(|feature| format!("--enable-{feature}"));
    Ok(cmd!(shell, "wasm-opt {features...} {passes...} --strip-producers {from} --output {to}").quiet().run()?)
}

fn files_under(shell: &Shell, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in shell.read_dir(folder)? {
        files.extend(if entry.is_dir() { files_under(shell, &entry)? } else { vec![entry] });
    }
    Ok(files)
}
