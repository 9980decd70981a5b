//! `./dev bench`: the figures in `docs/performance.md`.

use std::path::PathBuf;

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
    /// Time, pauses and memory for the odds at the largest table there can be
    Limits,
    /// Turns saved by advice, over simulated games
    Advice,
    /// How much reading the questions sharpens the odds, over simulated games
    Reading,
    /// How often each Whodunit bot beats two weaker ones
    Whodunit,
    /// Taps, deductions and advice in Chromium, slowed four times
    Browser,
    /// The bytes of a first visit, and the time that a repeat visit takes
    Load,
    /// Up to 10,000 players in rooms, and 8,000 at live tables
    Crowd,
    /// A room's moves beside 100 tables of the strongest Whodunit bots
    Masters,
    /// The server's memory, messages and leaderboards as they are used more
    Growth,
    /// Moves for each second of the server's CPU, beside boardgame.io
    Saturation,
}

pub fn run(sh: &Shell, only: &[Part], against: Option<&str>) -> Result<()> {
    for part in if only.is_empty() {
        Part::value_variants()
    } else {
        only
    } {
        let name = format!("{part:?}").to_lowercase();
        tools::step(&format!("Measuring: {name}"));
        let (feature, bench) = match part {
            Part::Browser => {
                in_chromium(sh, "taps.spec.ts")?;
                continue;
            }
            Part::Load => {
                if let Some(revision) = against {
                    sh.set_var("PARLOUR_EARLIER_SITE", site_at(sh, revision)?);
                }
                in_chromium(sh, "load.spec.ts")?;
                continue;
            }
            Part::Counting
            | Part::Hard
            | Part::Limits
            | Part::Advice
            | Part::Reading
            | Part::Whodunit => ("bench", "solver"),
            Part::Crowd | Part::Masters | Part::Growth | Part::Saturation => {
                ("room-server", "rooms")
            }
        };
        if *part == Part::Saturation {
            tools::require_node(sh)?;
            cmd!(
                sh,
                "npm ci --prefix benches/rooms/boardgame --ignore-scripts"
            )
            .run()?;
        }
        cmd!(
            sh,
            "cargo bench --locked --features {feature} --bench {bench} -- {name}"
        )
        .run()?;
    }
    Ok(())
}

fn in_chromium(sh: &Shell, file: &str) -> Result<()> {
    cmd!(
        sh,
        "cargo build --locked --features room-server --bin parlour-server"
    )
    .run()?;
    checks::build_sites(sh)?;
    checks::playwright(sh, "bench", Some(file))
}

/// Builds the web app as it was at a commit, unless that has been done.
fn site_at(sh: &Shell, revision: &str) -> Result<PathBuf> {
    let commit = cmd!(sh, "git rev-parse --verify {revision}").read()?;
    let folder = crate::target_dir().join("earlier").join(&commit);
    if !folder.join("dist/index.html").exists() {
        let source = cmd!(sh, "git archive {commit}").output()?.stdout;
        let _inside = sh.push_dir(sh.create_dir(&folder)?);
        cmd!(sh, "tar -x").stdin(source).run()?;
        cmd!(sh, "bash dev build")
            .env_remove("CARGO_TARGET_DIR")
            .run()?;
    }
    Ok(folder.join("dist"))
}
