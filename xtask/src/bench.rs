//! `./dev bench`: the figures in `docs/performance.md`.

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{checks, tools};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Part {
    /// Counting the test positions, beside the plain counter
    Counting,
    /// Ten players seen by an onlooker
    Hard,
    /// Turns saved by advice, over simulated games
    Advice,
    /// Taps, deductions and advice in Chromium, slowed four times
    Browser,
}

pub fn run(sh: &Shell, only: &[Part]) -> Result<()> {
    for part in if only.is_empty() {
        Part::value_variants()
    } else {
        only
    } {
        let name = format!("{part:?}").to_lowercase();
        tools::step(&format!("Measuring: {name}"));
        if *part == Part::Browser {
            checks::build_native(sh)?;
            checks::build_sites(sh)?;
            checks::playwright(sh, "bench")?;
        } else {
            cmd!(
                sh,
                "cargo bench --locked --features bench --bench solver -- {name}"
            )
            .run()?;
        }
    }
    Ok(())
}
