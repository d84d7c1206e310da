//! Builds the teacher's page, which is a wasm module of its own so that learners do not wait for it.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn build(shell: &Shell, site: &Path) -> Result<()> {
    let built = crate::site::build_wasm(shell, "saywell-teacher", "")?;
    Ok(cmd!(shell, "wasm-bindgen --target web --no-typescript --out-name saywell-teacher --out-dir {site} {built}")
        .run()?)
}
