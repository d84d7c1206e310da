//! Builds the teacher's page.

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

pub fn build(_shell: &Shell, _site: &Path) -> Result<()> {
    Ok(())
}
