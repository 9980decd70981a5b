//! The chores behind `./dev`.

mod bench;
#[path = "../../src/notebook/case/edition/pictures.rs"]
mod card_pictures;
mod checks;
mod icons;
mod languages;
mod package;
mod phones;

mod screenshots;
mod tools;
mod web;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(name = "./dev", bin_name = "./dev", about = "Parlour's chores")]
enum Task {
    /// Build the web app and serve it to this computer and to phones on its network
    Run {
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// Serve this computer only
        #[arg(long)]
        local: bool,
    },
    /// Run every check, or only those named
    Test { only: Vec<checks::Check> },
    /// Leave the web app in dist/ and the server in target/release/
    Build(web::Options),
    /// Write the server and the web app to target/release/parlour-server.tar.gz
    Package,
    /// Build a container image of that package, named parlour
    Image {
        /// Then run it, at http://localhost:8080
        #[arg(long)]
        run: bool,
    },
    /// Measure the solver, the screens and the server: see docs/performance.md
    Bench {
        only: Vec<bench::Part>,
        /// Times repeat visits to this commit's web app too, in the same run
        #[arg(long, value_name = "COMMIT")]
        against: Option<String>,
    },
    /// Open the app in a phone-sized window. It can host phones on this Wi-Fi
    Desktop {
        /// A link to open
        link: Option<String>,
        /// Only leave an optimised app in target/release/
        #[arg(long, conflicts_with = "link")]
        release: bool,
    },
    /// Build the Android app, and install it on a connected phone or emulator
    Android(phones::android::Options),
    /// Build the iOS app, and install it in the simulator or on an iPhone
    Ios(phones::ios::Options),
    /// Compile MainActivity.kt against the Android API, and compare its JNI methods with Rust's
    Kotlin,
    /// Render the PNG icons from assets/icons/icon.svg
    Icons,
    /// Take the docs' pictures of the app, in docs/screenshots/
    Screenshots,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tools::step(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match task {
        Task::Run { port, local } => {
            build(&sh, &web::Options::default())?;
            let server = target_dir().join("release/parlour-server");
            let (port, lan) = (port.to_string(), (!local).then_some("--lan"));
            cmd!(sh, "{server} --port {port} --data data --web dist {lan...}").run()?;
        }
        Task::Test { only } => checks::run(&sh, &only)?,
        Task::Bench { only, against } => bench::run(&sh, &only, against.as_deref())?,
        Task::Build(options) => build(&sh, &options)?,
        Task::Package => _ = package::write(&sh)?,
        Task::Image { run } => package::image(&sh, run)?,
        Task::Desktop { link, release } => desktop(&sh, link, release)?,
        Task::Android(options) => phones::android::run(&sh, &options)?,
        Task::Ios(options) => phones::ios::run(&sh, &options)?,
        Task::Kotlin => phones::kotlin::check(&sh)?,
        Task::Icons => icons::render(&sh)?,
        Task::Screenshots => screenshots::take(&sh)?,
    }
    Ok(())
}

fn desktop(sh: &Shell, link: Option<String>, release: bool) -> Result<()> {
    tools::require(sh, tools::DESKTOP)?;
    web::build_for_apps(sh)?;
    tools::step("Building the desktop app");
    let app = [
        "--locked",
        "--features",
        "desktop,web-app",
        "--bin",
        "parlour",
    ];
    if release {
        cmd!(sh, "cargo build --release {app...}").run()?;
        tools::step(&format!(
            "The app is {}",
            target_dir().join("release/parlour").display()
        ));
    } else {
        cmd!(sh, "cargo run {app...} -- {link...}").run()?;
    }
    Ok(())
}

fn build(sh: &Shell, options: &web::Options) -> Result<()> {
    web::build(sh, options)?;
    if options.quick {
        return Ok(());
    }
    tools::step("Building the server");
    let server = ["--features", "room-server", "--bin", "parlour-server"];
    // It then runs on any Linux, and in an image that holds nothing else.
    let linking = cfg!(target_os = "linux").then_some("-Ctarget-feature=+crt-static");
    Ok(cmd!(
        sh,
        "cargo rustc --locked --release {server...} -- {linking...}"
    )
    .run()?)
}

fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}
