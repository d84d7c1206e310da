//! Builds the static site. Trunk builds the page, and calls [`finish`] to add the rest.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::tools;

/// The only file that the service worker must not keep: the browser checks it for updates.
const SERVICE_WORKER: &str = "service-worker.js";
const PAGE: &str = "saywell-app_bg.wasm";
const UNPACKER: &str = "unpack.wasm";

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
    shell.copy_file(build_wasm(shell, "saywell-packing", "")?, site.join(UNPACKER))?;
    for module in shell.read_dir(&site)?.iter().filter(|file| file.extension().is_some_and(|kind| kind == "wasm")) {
        shrink(shell, module, module)?;
    }
    build_engine(shell, "saywell-worker", &site.join("engine"))?;
    copy_folder(shell, "web", &site)?;
    write_pack(shell, &site.join("en"))?;
    shell.copy_file("CREDITS.md", site.join("credits.txt"))?;
    list_files(shell, &site)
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

/// The start of the SHA-256, which browsers can check.
fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The suffix and contents of a large file as it lies on the host, which may compress nothing itself.
/// `web/store.js` unpacks it.
fn packed(path: &str, bytes: &[u8], base: &[u8]) -> Result<Option<(&'static str, Vec<u8>)>> {
    Ok(if path.ends_with(".safetensors") {
        // Weights never repeat, and looking for repeats only spoils the Huffman code.
        let flags = create_comp_flags_from_zip_params(6, 15, CompressionStrategy::HuffmanOnly as i32);
        let mut deflated = Vec::new();
        compress_to_output(&mut CompressorOxide::new(flags), bytes, TDEFLFlush::Finish, |piece| {
            deflated.extend(piece);
            true
        });
        Some((".zz", deflated))
    } else if path.ends_with("lexicon.txt") {
        Some((".table.lzma", saywell_packing::pack(bytes, base, true)?))
    } else if path.ends_with(".wasm") && path != UNPACKER {
        Some((".lzma", saywell_packing::pack(bytes, base, false)?))
    } else {
        None
    })
}

/// Packs the large files, and writes `files.js`: each file's hash and size. Its own hash is that of the list.
fn list_files(shell: &Shell, site: &Path) -> Result<()> {
    let describe = |bytes: &[u8]| format!(r#"hash: "{}", bytes: {}"#, hash(bytes), bytes.len());
    let (mut list, page) = (String::new(), shell.read_binary_file(site.join(PAGE))?);
    for file in files_under(shell, site)?.iter().filter(|file| !file.ends_with(SERVICE_WORKER)) {
        let (path, bytes) =
            (file.strip_prefix(site)?.to_string_lossy().replace('\\', "/"), shell.read_binary_file(file)?);
        write!(list, r#"  "{path}": {{ {}"#, describe(&bytes))?;
        // The page comes before the engine, and the two share much of their libraries.
        let (base, known) = if path.starts_with("engine/") { (PAGE, &page[..]) } else { ("", &[][..]) };
        if let Some((suffix, packed)) = packed(&path, &bytes, known)? {
            write!(list, r#", packed: {{ suffix: "{suffix}", base: "{base}", {} }}"#, describe(&packed))?;
            shell.write_file(site.join(path + suffix), packed)?;
            shell.remove_path(file)?;
        }
        list += " },\n";
    }
    let own = format!(r#"  "files.js": {{ hash: "{}", bytes: 0 }},"#, hash(list.as_bytes()));
    Ok(shell.write_file(site.join("files.js"), format!("const FILES = {{\n{list}{own}\n}};\n"))?)
}
