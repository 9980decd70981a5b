//! `./dev screenshots`: takes the docs' pictures from the production build.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{checks, tools};

pub fn take(sh: &Shell) -> Result<()> {
    tools::require(sh, tools::ICONS)?;
    checks::build_native(sh)?;
    checks::build_sites(sh)?;
    checks::playwright(sh, "screenshots", None)?;
    tools::step("Shrinking the pictures in docs/screenshots");
    let mut pictures = sh.read_dir("docs/screenshots")?;
    pictures.retain(|path| path.extension().is_some_and(|ending| ending == "png"));
    Ok(cmd!(sh, "optipng -quiet -o2 -strip all {pictures...}").run()?)
}
