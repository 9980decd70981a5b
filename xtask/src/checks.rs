//! `./dev test`: every check, the quickest first.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{phones, tools, web};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Check {
    /// rustfmt and Prettier
    Format,
    /// ESLint on the scripts and browser tests, and tsc on the scripts
    Scripts,
    /// aapt2 on the Android manifest and resources
    Shells,
    /// Clippy for this computer, the web, Android and iOS
    Clippy,
    /// The Rust tests
    Rust,
    /// The browser tests, against the production build
    Browser,
    /// The desktop app, driven under Xvfb
    Desktop,
}

/// One set of features for every native build, so that they share their dependencies.
const NATIVE: [&str; 2] = ["--features", "desktop,room-server"];

pub fn run(sh: &Shell, only: &[Check]) -> Result<()> {
    let checks = if only.is_empty() {
        Check::value_variants()
    } else {
        only
    };
    let start = Instant::now();
    for (index, check) in checks.iter().enumerate() {
        let (number, count, seconds) = (index + 1, checks.len(), start.elapsed().as_secs());
        tools::step(&format!(
            "Check {number} of {count}, at {seconds} s: {check:?}"
        ));
        run_one(sh, *check).with_context(|| format!("The check {check:?} failed"))?;
    }
    tools::step(&format!(
        "All checks passed in {} s",
        start.elapsed().as_secs()
    ));
    Ok(())
}

fn run_one(sh: &Shell, check: Check) -> Result<()> {
    match check {
        Check::Format => {
            cmd!(sh, "cargo fmt --all --check").run()?;
            tools::require_node(sh)?;
            cmd!(sh, "npm run --silent format").run()?;
        }
        Check::Scripts => {
            tools::require_node(sh)?;
            cmd!(sh, "npm run --silent lint").run()?;
        }
        Check::Shells => phones::android_resources::check(sh)?,
        Check::Clippy => clippy(sh)?,
        Check::Rust => {
            tools::require(sh, tools::DESKTOP)?;
            cmd!(sh, "cargo test --locked {NATIVE...}").run()?;
            cmd!(sh, "cargo test --locked --package xtask").run()?;
        }
        Check::Browser => {
            build_sites(sh)?;
            playwright(sh, "browser")?;
        }
        Check::Desktop => {
            tools::require(sh, tools::DESKTOP)?;
            tools::require(sh, tools::VIRTUAL_DESKTOP)?;
            // With the tests' targets, so that nothing built for them is built again.
            cmd!(sh, "cargo build --locked {NATIVE...} --bins --tests").run()?;
            playwright(sh, "desktop")?;
        }
    }
    Ok(())
}

fn clippy(sh: &Shell) -> Result<()> {
    tools::require(sh, tools::DESKTOP)?;
    let lint = |args: &[&str]| cmd!(sh, "cargo clippy --locked {args...} -- -D warnings").run();
    // With neither the app nor the server, this also proves that the pure modules need neither Dioxus nor tokio.
    lint(&["--workspace", "--all-targets", "--features", "bench"])?;
    lint(&[NATIVE[0], NATIVE[1], "--all-targets"])?;
    for (target, feature) in [
        ("wasm32-unknown-unknown", "web"),
        ("aarch64-linux-android", "mobile"),
        ("aarch64-apple-ios", "mobile"),
    ] {
        let mut args = vec![
            "--lib",
            "--bin",
            "parlour",
            "--target",
            target,
            "--features",
            feature,
        ];
        // These build scripts compile C, which takes an SDK and which linting does not need.
        let skipped = ["ring_core_0_17_14_", "objc2_exception_helper_0_1"]
            .map(|library| format!("--config=target.{target}.{library}.rustc-cfg=[]"));
        args.extend(skipped.iter().map(String::as_str));
        lint(&args)?;
    }
    Ok(())
}

/// The production builds that the browser tests serve, and Chromium to open them.
pub fn build_sites(sh: &Shell) -> Result<()> {
    tools::require(sh, tools::CHROMIUM)?;
    let sites = crate::target_dir().join("sites");
    crate::build(sh, &web::Options::at("/", sites.join("root")))?;
    web::build(sh, &web::Options::at("/sub/", sites.join("sub")))
}

/// Runs one project of `playwright.config.ts`.
pub fn playwright(sh: &Shell, project: &str) -> Result<()> {
    tools::require_node(sh)?;
    let tests = cmd!(sh, "npx --no -- playwright test --project={project}");
    Ok(tests.env("CARGO_TARGET_DIR", crate::target_dir()).run()?)
}
