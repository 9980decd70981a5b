//! The server: it serves the web app, and runs rooms and tables over a WebSocket. This file is `parlour-server`.

mod accounts;
mod addresses;
mod app_links;
mod bots_thread;
mod clock;
mod database;
#[cfg(feature = "native")]
pub(crate) mod embedded;
mod health;
mod http;
mod https;
mod hub_thread;
#[cfg(feature = "native")]
mod lasting_name;
mod limits;
mod options;
mod passwords;
mod recovery_code;
mod send_queue;
mod service;
mod site;
mod socket;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use axum::Router;
use clap::Parser;
use database::backup::{DatabaseBackupError, back_up};
use http::Port;
use limits::Limits;
use options::{Command, Flags};
use service::{DataError, Service};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

/// How long a slow client may hold up a shutdown.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
enum StartError {
    #[error(
        "there is no web app in {0}: build it with `./dev build`, or name its folder with --web"
    )]
    NoWebApp(PathBuf),
    #[error("cannot use {0} for data: {1}")]
    Data(PathBuf, DataError),
    #[error("cannot listen on port {0}: {1}. Choose another with --port")]
    Listen(u16, io::Error),
    #[error(
        "cannot listen on port {0}: {1}. It takes root, or the unit parlour@.service, and no other web server may be using it"
    )]
    ListenPublicly(u16, io::Error),
    #[error(transparent)]
    Https(#[from] https::HttpsError),
    #[error("the rooms stopped running, so the server has too. Start it again: they are saved")]
    HubThread,
    #[error("cannot back up to {0}: {1}")]
    Backup(PathBuf, DatabaseBackupError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs the server with the process's arguments until it is told to stop.
pub fn main() -> ExitCode {
    let options = Flags::parse();
    let outcome = match &options.command {
        None => start(&options),
        Some(Command::Backup { file }) => back_up(&options.data, file)
            .map(|()| println!("Backed up to {}", file.display()))
            .map_err(|error| StartError::Backup(file.clone(), error)),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlour-server: {error}");
            ExitCode::FAILURE
        }
    }
}

fn start(options: &Flags) -> Result<(), StartError> {
    tracing_subscriber::fmt().with_target(false).init();
    // Each connection is an open file, and the usual limit is 1,024.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    tokio::runtime::Runtime::new()?.block_on(run(options))
}

fn build(options: &Flags) -> Result<(Service, Router), StartError> {
    let web = options.web();
    if !web.join("index.html").is_file() {
        return Err(StartError::NoWebApp(web));
    }
    let (service, routes) = Service::start(
        &options.data,
        Limits::new(options.unlimited, options.proxies),
    )
    .map_err(|error| StartError::Data(options.data.clone(), error))?;
    let routes = routes.merge(app_links::routes(options));
    Ok((
        service,
        site::serve_behind(routes, &web, tokio::sync::watch::channel(None).1),
    ))
}

async fn run(options: &Flags) -> Result<(), StartError> {
    // Listening for signals starts before anyone is told the address.
    let stop = stop_signal()?;
    let (service, ports) = match &options.domain {
        None => open_plainly(options).await?,
        Some(domain) => open_at(domain, options)?,
    };
    serve(ports, service, stop).await
}

async fn open_plainly(options: &Flags) -> Result<(Service, Vec<Port>), StartError> {
    let host = if options.lan {
        Ipv4Addr::UNSPECIFIED
    } else {
        Ipv4Addr::LOCALHOST
    };
    let listener = (TcpListener::bind(SocketAddr::from((host, options.port))).await)
        .map_err(|error| StartError::Listen(options.port, error))?;
    let port = listener.local_addr()?.port();
    let (service, app) = build(options)?;
    println!("{}", addresses::announcement(port, options.lan));
    Ok((service, vec![Port::plain(listener, app)]))
}

fn open_at(domain: &str, options: &Flags) -> Result<(Service, Vec<Port>), StartError> {
    let listen = |port| listen_publicly(port).map_err(|it| StartError::ListenPublicly(port, it));
    let (secure, plain) = (listen(options.port)?, listen(options.http_port)?);
    let (service, app) = build(options)?;
    let ports = vec![
        https::secure_port(secure, app, domain, &options.authority, &options.data)?,
        https::redirecting_port(plain, domain),
    ];
    println!("Parlour is running. Once it has a certificate, open https://{domain}");
    Ok((service, ports))
}

/// On IPv6 too where the computer has it, since an authority tries a name's AAAA record first.
fn listen_publicly(port: u16) -> io::Result<TcpListener> {
    let (socket, address) = match Socket::new(Domain::IPV6, Type::STREAM, None) {
        Ok(socket) => {
            socket.set_only_v6(false)?;
            (socket, SocketAddr::from((Ipv6Addr::UNSPECIFIED, port)))
        }
        Err(_) => (
            Socket::new(Domain::IPV4, Type::STREAM, None)?,
            SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)),
        ),
    };
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(1_024)?;
    TcpListener::from_std(socket.into())
}

async fn serve(
    ports: Vec<Port>,
    service: Service,
    stop: impl Future<Output = ()>,
) -> Result<(), StartError> {
    let (close, closing) = tokio::sync::watch::channel(());
    let serving = |port: Port| port.serve(service.limits.clone(), closing.clone());
    let http = tokio::task::JoinSet::from_iter(ports.into_iter().map(serving));
    let ending = tokio::select! {
        () = stop => Ok(()),
        () = service.failure() => Err(StartError::HubThread),
    };
    drop(close);
    let stopped = async { tokio::join!(service.stop(), http.join_all()) };
    let _ = tokio::time::timeout(SHUTDOWN_GRACE, stopped).await;
    tracing::info!("stopped");
    ending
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

#[cfg(test)]
#[cfg(feature = "app")]
pub(crate) mod testing {
    use super::*;

    /// Runs rooms on a free port, for clients faster than people. Returns their origin, and a future that stops them.
    pub(crate) async fn serve(data: &std::path::Path) -> (String, impl Future<Output = ()>) {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let (service, app) = Service::start(data, Limits::new(true, 0)).unwrap();
        let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
        let ports = vec![Port::plain(listener, app)];
        let server = tokio::spawn(super::serve(ports, service, async { _ = stopped.await }));
        (origin, async {
            drop(stop);
            server.await.unwrap().unwrap();
        })
    }
}
