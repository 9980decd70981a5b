//! One WebSocket: its heartbeat, and the checks on what it sends, the cheapest first.

mod caller;

mod transport;

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State};
use axum::response::Response;
use caller::Caller;
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use transport::{WebSocket, send};
use tungstenite::Message;
use tungstenite::protocol::CloseFrame;
use tungstenite::protocol::frame::coding::CloseCode;

use super::accounts::Accounts;
use super::database::Database;
use super::database::leaderboards::Leaderboards;
use super::hub_thread::Input;
use super::limits::{Limits, Pass};
use super::send_queue::SendQueue;
use crate::net::Fault;
use crate::net::protocol::{Notice, PING_AFTER, SILENCE_LIMIT, encode};
use crate::net::visitor::ConnectionId;

const PING: Duration = Duration::from_millis(PING_AFTER);
const SILENCE: Duration = Duration::from_millis(SILENCE_LIMIT);

pub(super) struct Shared {
    pub(super) limits: Arc<Limits>,
    pub(super) accounts: Accounts,
    pub(super) leaderboards: Leaderboards,
    /// For names on leaderboards, so that reading them holds up no write.
    pub(super) reader: Database,
    pub(super) hub_thread: mpsc::Sender<Input>,
    /// The bytes that wait to be sent, on all sockets.
    pub(super) unsent: Arc<AtomicUsize>,
    /// Every socket holds this, so its receiver learns when the last has closed.
    pub(super) _in_use: mpsc::Sender<()>,
}

pub(super) async fn upgrade(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    let pass = shared.limits.admit(peer.ip(), request.headers());
    transport::accept(request, move |mut socket| async move {
        // A browser cannot read why an upgrade was refused, so the reason goes in the socket.
        let served = match pass {
            Ok(pass) => serve(&mut socket, pass, &shared).await,
            Err(fault) => Err(fault),
        };
        if let Err(fault) = served {
            send(&mut socket, &encode(&Notice::from(fault))).await;
        }
        let code = if served.is_ok() {
            CloseCode::Away
        } else {
            CloseCode::Policy
        };
        let _ = timeout(
            PING,
            socket.send(Message::Close(Some(CloseFrame {
                code,
                reason: "".into(),
            }))),
        )
        .await;
    })
}

/// An error is the reason for ending the connection.
async fn serve(socket: &mut WebSocket, pass: Pass, shared: &Shared) -> Result<(), Fault> {
    static CONNECTIONS: AtomicU64 = AtomicU64::new(0);
    let connection = ConnectionId(CONNECTIONS.fetch_add(1, Ordering::Relaxed));
    let (outbox, mut to_send) = SendQueue::new(shared.unsent.clone());
    let mut caller = Caller::new(connection, pass, shared);
    caller
        .tell_hub(Input::Connected(connection, caller.network(), outbox))
        .await;

    let (opened, mut heard) = (Instant::now(), Instant::now());
    let mut alarm = std::pin::pin!(sleep_until(heard + PING));
    let ending = loop {
        let reply = tokio::select! {
            biased;
            queued = to_send.recv() => match queued {
                Some(queued) if send(socket, &queued.message).await => continue,
                _ => break Ok(()),
            },
            message = socket.next() => {
                let answer = match message {
                    Some(Ok(Message::Text(text))) => caller.answer(Some(&text)).await,
                    Some(Ok(Message::Binary(_))) => caller.answer(None).await,
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => continue,
                    Some(Err(tungstenite::Error::Capacity(_))) => break Err(Fault::TooLarge),
                    _ => break Ok(()),
                };
                heard = Instant::now();
                match answer {
                    Ok(None) => continue,
                    Ok(Some(notice)) => notice,
                    Err(fault) if caller.must_hang_up(fault) => break Err(fault),
                    Err(fault) => fault.into(),
                }
            }
            () = &mut alarm => {
                let (now, deadline) = (Instant::now(), if caller.has_said_hello() { heard } else { opened } + SILENCE);
                if now >= deadline {
                    break Ok(());
                }
                let is_quiet = now >= heard + PING;
                alarm.as_mut().reset(deadline.min(if is_quiet { now } else { heard } + PING));
                if !is_quiet {
                    continue;
                }
                Notice::Ping
            }
        };
        if !send(socket, &encode(&reply)).await {
            break Ok(());
        }
    };
    caller
        .tell_hub(Input::Closed {
            connection,
            silent_for: heard.elapsed().as_millis() as u64,
        })
        .await;
    ending
}
