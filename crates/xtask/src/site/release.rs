//! Turns a folder of the site's files into a release: docs/hosting.md.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use sha2::{Digest, Sha256};
use xshell::Shell;

use super::files_under;

/// The only file that the service worker must not keep: the browser checks it for updates.
const SERVICE_WORKER: &str = "service-worker.js";
const PAGE: &str = "saywell-app_bg.wasm";
pub const UNPACKER: &str = "unpack.wasm";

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
pub fn list_files(shell: &Shell, site: &Path) -> Result<()> {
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
