//! Builds the teacher's page, which is a wasm module of its own so that learners do not wait for it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn build(shell: &Shell, site: &Path) -> Result<()> {
    let target = PathBuf::from(shell.var("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let built = target.join("wasm32-unknown-unknown/wasm/saywell_teacher.wasm");
    cmd!(shell, "cargo build --profile wasm --target wasm32-unknown-unknown --package saywell-teacher").run()?;
    Ok(cmd!(shell, "wasm-bindgen --target web --no-typescript --out-name saywell-teacher --out-dir {site} {built}")
        .run()?)
}
