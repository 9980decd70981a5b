//! `parlour-server`: serves the web app.

mod addresses;
mod app_links;
mod options;
mod site;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use clap::Parser;
use tokio::net::TcpListener;

use options::Options;

/// How long a slow download may hold up a shutdown.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
enum StartError {
    #[error(
        "there is no web app in {0}: build it with `./dev build`, or name its folder with --web"
    )]
    NoWebApp(PathBuf),
    #[error("cannot use {0} for data: {1}")]
    Data(PathBuf, io::Error),
    #[error("cannot listen on port {0}: {1}. Choose another with --port")]
    Listen(u16, io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs the server with the process's arguments until it is told to stop.
pub fn main() -> ExitCode {
    let options = Options::parse();
    let runtime = tokio::runtime::Runtime::new().map_err(StartError::from);
    match runtime.and_then(|runtime| runtime.block_on(run(&options))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlour-server: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build(options: &Options) -> Result<Router, StartError> {
    if !options.web.join("index.html").is_file() {
        return Err(StartError::NoWebApp(options.web.clone()));
    }
    std::fs::create_dir_all(&options.data)
        .map_err(|error| StartError::Data(options.data.clone(), error))?;
    let routes = Router::new()
        .route("/healthz", get("ok\n"))
        .merge(app_links::routes(options));
    Ok(site::serve_behind(routes, &options.web))
}

async fn run(options: &Options) -> Result<(), StartError> {
    let app = build(options)?;
    let host = if options.lan {
        Ipv4Addr::UNSPECIFIED
    } else {
        Ipv4Addr::LOCALHOST
    };
    let listener = (TcpListener::bind(SocketAddr::from((host, options.port))).await)
        .map_err(|error| StartError::Listen(options.port, error))?;
    // Listening for signals starts before anyone is told the address.
    let (stop, deadline) = (stop_signal()?, stop_signal()?);
    println!(
        "{}",
        addresses::announcement(listener.local_addr()?.port(), options.lan)
    );
    tokio::select! {
        served = axum::serve(listener, app).with_graceful_shutdown(stop) => served?,
        () = async {
            deadline.await;
            tokio::time::sleep(SHUTDOWN_GRACE).await;
        } => {}
    }
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
