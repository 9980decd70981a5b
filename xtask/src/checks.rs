//! `./dev test`: every check, the quickest first.

use std::sync::LazyLock;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{phones, tools, web};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Check {
    /// rustfmt and Prettier
    Format,
    /// ESLint on the scripts and browser tests, and tsc on the scripts
    Scripts,
    /// actionlint on the GitHub workflows, and ShellCheck on the shell scripts
    Workflows,
    /// aapt2 on the Android manifest and resources
    Shells,
    /// Clippy and the Rust tests, for this computer
    Rust,
    /// Clippy for the web, Android and iOS
    Clippy,
    /// The browser tests, against the production build
    Browser,
    /// One walk through the web app in WebKit, and the same in Firefox
    Engines,
    /// The desktop app, driven under Xvfb
    Desktop,
}

/// One set of features for every native build, so that they share their dependencies.
const NATIVE: [&str; 2] = ["--features", "desktop"];

pub fn run(sh: &Shell, only: &[Check]) -> Result<()> {
    let checks = if only.is_empty() {
        Check::value_variants()
    } else {
        only
    };
    let start = Instant::now();
    // The web app's last steps keep only one core busy, as do the native build's and every download.
    if checks.contains(&Check::Browser) || checks.contains(&Check::Engines) {
        std::thread::spawn(|| SITES.as_ref().is_ok());
    }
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
        Check::Workflows => {
            for linter in ["actionlint", "shellcheck"] {
                tools::require_from_conda(sh, linter)?;
            }
            let workflows = sh.read_dir(".github/workflows")?;
            cmd!(sh, "actionlint {workflows...}").run()?;
            cmd!(sh, "shellcheck dev .ci/run android/open-link.sh").run()?;
        }
        Check::Shells => phones::android_resources::check(sh)?,
        Check::Clippy => clippy(sh)?,
        Check::Rust => {
            // With neither the app nor the server, this proves that the pure modules need neither Dioxus nor tokio.
            linted(sh, &["check", "--all-targets", "--features", "bench"])?;
            // One at a time, so that xtask's dependencies are those that are built already.
            for package in ["xtask", "parlour-scanner"] {
                linted(sh, &["test", "--package", package])?;
            }
            build_native(sh)?;
            tools::require(sh, tools::PEBBLE)?;
            linted(sh, &["test", NATIVE[0], NATIVE[1]])?;
        }
        Check::Browser => {
            build_native(sh)?;
            build_sites(sh)?;
            playwright(sh, "browser*", None)?;
        }
        Check::Engines => {
            tools::require(sh, tools::ENGINES)?;
            tools::require_from_conda(sh, "geckodriver")?;
            build_native(sh)?;
            build_sites(sh)?;
            playwright(sh, "engines", None)?;
        }
        Check::Desktop => {
            tools::require(sh, tools::VIRTUAL_DESKTOP)?;
            build_native(sh)?;
            build_sites(sh)?;
            build_with_web_app(sh)?;
            playwright(sh, "desktop", None)?;
        }
    }
    Ok(())
}

/// Runs cargo with clippy as the compiler of our own code. `cargo clippy` would go through every dependency once more.
fn linted(sh: &Shell, args: &[&str]) -> Result<()> {
    let cargo = cmd!(sh, "cargo --locked {args...}")
        .env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver")
        .env("CLIPPY_ARGS", "--deny=warnings");
    Ok(cargo.run()?)
}

/// The desktop app and the server, with the tests' targets so that all share their dependencies.
pub fn build_native(sh: &Shell) -> Result<()> {
    tools::require(sh, tools::DESKTOP)?;
    linted(sh, &["build", NATIVE[0], NATIVE[1], "--all-targets"])
}

/// A second desktop app, which serves the web app when it hosts.
fn build_with_web_app(sh: &Shell) -> Result<()> {
    let target = crate::target_dir();
    let _site = sh.push_env(web::FOLDER_FOR_APPS, target.join("sites/root"));
    // Building an example brings in the dev-dependencies' features, as the tests do. So only our own code is built again.
    linted(
        sh,
        &[
            "build",
            "--features",
            "desktop,web-app",
            "--bin",
            "parlour",
            "--example",
            "open_link",
        ],
    )?;
    sh.copy_file(
        target.join("debug/parlour"),
        target.join("debug/parlour-with-web-app"),
    )?;
    build_native(sh)
}

/// One target at a time, since cargo would give each the others' features.
fn clippy(sh: &Shell) -> Result<()> {
    for (target, feature) in [
        ("wasm32-unknown-unknown", "web"),
        ("aarch64-linux-android", "mobile"),
        ("aarch64-apple-ios", "mobile"),
    ] {
        // These build scripts compile C, which takes an SDK and which linting does not need.
        let skipped = ["ring_core_0_17_14_", "objc2_exception_helper_0_1"]
            .map(|library| format!("--config=target.{target}.{library}.rustc-cfg=[]"));
        let what = [
            "--lib",
            "--bin",
            "parlour",
            "--target",
            target,
            "--features",
            feature,
        ];
        cmd!(
            sh,
            "cargo clippy --locked {what...} {skipped...} -- -D warnings"
        )
        // And with this, SQLite's takes its ready-made bindings and compiles nothing.
        .env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1")
        .run()?;
    }
    Ok(())
}

/// The production builds that the browser tests serve. Whoever asks first builds them.
static SITES: LazyLock<Result<()>> = LazyLock::new(|| {
    let sh = Shell::new()?;
    sh.change_dir(crate::root());
    let sites = crate::target_dir().join("sites");
    web::build(&sh, &web::Options::at("/", sites.join("root")))?;
    web::build(
        &sh,
        &web::Options::at("/sub/", sites.join("sub")).uncompressed(),
    )
});

/// Makes those builds ready, and Chromium to open them.
pub fn build_sites(sh: &Shell) -> Result<()> {
    tools::require(sh, tools::CHROMIUM)?;
    SITES
        .as_ref()
        .copied()
        .map_err(|error| anyhow!("{error:#}"))
}

/// Runs the projects of `playwright.config.ts` that match, or one file of them.
pub fn playwright(sh: &Shell, project: &str, file: Option<&str>) -> Result<()> {
    tools::require_node(sh)?;
    let tests = cmd!(
        sh,
        "npx --no -- playwright test {file...} --project={project}"
    );
    Ok(tests.env("CARGO_TARGET_DIR", crate::target_dir()).run()?)
}
