//! Fuzzing.

use anyhow::{Result, bail};
use xshell::Shell;

pub fn run(_shell: &Shell, _arguments: &[String]) -> Result<()> {
    bail!("not built yet")
}

pub fn lint(_shell: &Shell) -> Result<()> {
    Ok(())
}
