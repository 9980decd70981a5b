//! The thread that runs every room. It takes all that is waiting, commits it once, and only then answers.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::clock::now;
use super::database::leaderboards::Leaderboards;
use super::database::players::TokenHash;
use super::database::{Database, rooms};
use super::health::Health;
use super::limits::Limits;
use super::send_queue::SendQueue;
use crate::games::{AnyMove, Millis};
use crate::net::hub::{Hub, RoomThought};
use crate::net::protocol::Request;
use crate::net::shares::Network;
use crate::net::visitor::{ConnectionId, PlayerId, Visitor};
use crate::support::random::Random;

/// Sockets wait, and stop reading, once this many of their messages are ahead of the hub.
pub(super) const INBOX: usize = 4_096;
/// The least time from one batch to the next. A busy server then commits many moves at once, and a quiet one never waits.
const BEAT: Duration = Duration::from_millis(2);
const LARGEST_BATCH: usize = 512;

pub(super) enum Input {
    /// Dropping the queue closes the socket.
    Connected(ConnectionId, Network, SendQueue),
    Identified(Visitor, TokenHash),
    Request(ConnectionId, Request),
    Closed {
        connection: ConnectionId,
        silent_for: Millis,
    },
    /// These tokens no longer work, except on the connection that ended them.
    Revoked {
        tokens: Vec<TokenHash>,
        by: ConnectionId,
    },
    Deleted(PlayerId),
    Thought(RoomThought, Option<AnyMove>),
    #[cfg(feature = "native")]
    WhoIsHere(tokio::sync::oneshot::Sender<Vec<crate::net::hub::Guest>>),
    Stop,
}

struct OpenSocket {
    outbox: SendQueue,
    network: Network,
    token: Option<TokenHash>,
}

pub(super) struct HubThread {
    hub: Hub,
    db: Database,
    leaderboards: Leaderboards,
    limits: Arc<Limits>,
    health: Arc<Health>,
    sockets: HashMap<ConnectionId, OpenSocket>,
    bots: Sender<RoomThought>,
}

impl HubThread {
    pub(super) fn resume(
        saved: rooms::SavedRows,
        db: Database,
        leaderboards: Leaderboards,
        limits: Arc<Limits>,
        health: Arc<Health>,
        bots: Sender<RoomThought>,
        random: Random,
    ) -> Self {
        let mut hub = Hub::new(limits.quotas(), random);
        tracing::info!(
            rooms = saved.rooms.len(),
            tables = saved.tables.len(),
            "resuming"
        );
        for (row, saved) in saved.rooms {
            if let Err(cause) = hub.restore_room(saved, now()) {
                tracing::warn!(row, %cause, "a saved room was left in the database, unread");
            }
        }
        for (row, saved) in saved.tables {
            if let Err(cause) = hub.restore_table(saved, now()) {
                tracing::warn!(row, %cause, "a saved table was left in the database, unread");
            }
        }
        Self {
            hub,
            db,
            leaderboards,
            limits,
            health,
            sockets: HashMap::new(),
            bots,
        }
    }

    pub(super) fn run(mut self, mut inbox: mpsc::Receiver<Input>, runtime: &Handle) {
        let mut inputs = Vec::new();
        let mut running = true;
        while running {
            let wait = Duration::from_millis(
                self.hub
                    .due()
                    .map_or(60_000, |due| due.saturating_sub(now())),
            );
            let received = runtime.block_on(async {
                tokio::time::timeout(wait, inbox.recv_many(&mut inputs, LARGEST_BATCH)).await
            });
            let (began, now) = (Instant::now(), now());
            // What follows a stop is left undone, so the sockets that then close cost nobody a pause.
            running = received != Ok(0) && inputs.drain(..).all(|input| self.take(input, now));
            self.hub.tick(now);
            while self.commit(now) {}
            std::thread::sleep(BEAT.saturating_sub(began.elapsed()));
        }
    }

    /// Says whether to go on.
    fn take(&mut self, input: Input, now: Millis) -> bool {
        match input {
            Input::Connected(connection, network, outbox) => {
                self.sockets.insert(
                    connection,
                    OpenSocket {
                        outbox,
                        network,
                        token: None,
                    },
                );
            }
            Input::Identified(visitor, token) => {
                if let Some(socket) = self.sockets.get_mut(&visitor.connection) {
                    socket.token = Some(token);
                    self.hub.identify(visitor, socket.network, now);
                }
            }
            Input::Request(connection, request) => self.request(connection, request, now),
            Input::Closed {
                connection,
                silent_for,
            } => self.hang_up(connection, silent_for, now),
            Input::Revoked { tokens, by } => {
                let sockets = self.sockets.iter().filter(|&(&id, socket)| {
                    id != by && socket.token.is_some_and(|token| tokens.contains(&token))
                });
                for connection in sockets.map(|(&id, _)| id).collect::<Vec<_>>() {
                    self.hang_up(connection, 0, now);
                }
            }
            Input::Deleted(player) => self.hub.forget(player, now),
            Input::Thought(asked, chosen) => self.hub.take_thought(&asked, chosen, now),
            #[cfg(feature = "native")]
            Input::WhoIsHere(answer) => _ = answer.send(self.hub.guests(self.limits.own_network())),
            Input::Stop => return false,
        }
        true
    }

    fn request(&mut self, connection: ConnectionId, request: Request, now: Millis) {
        let tests_a_code = match &request {
            Request::Join { code, .. } => !self.hub.is_seated(connection, *code),
            // A table gets its old code back only if that is free.
            Request::FollowTable(joining) => joining.reopen.is_some(),
            _ => false,
        };
        if tests_a_code
            && let Some(socket) = self.sockets.get(&connection)
            && let Err(fault) = self.limits.check_guess(socket.network)
        {
            return self.hub.tell(connection, &fault.into());
        }
        self.hub.request(connection, request, now);
    }

    fn hang_up(&mut self, connection: ConnectionId, silent_for: Millis, now: Millis) {
        self.sockets.remove(&connection);
        self.hub.disconnect(connection, silent_for, now);
    }

    /// Says whether it hung up on anyone, which is a further change to commit.
    fn commit(&mut self, now: Millis) -> bool {
        let db = &self.db;
        let mut delivery = self.hub.commit(now, |batch| {
            let written = rooms::write(&mut db.lock(), batch, &self.leaderboards);
            if let Err(error) = &written {
                tracing::error!(%error, "a write failed and was undone");
            }
            self.health.note_write(written.is_ok(), now);
            written.is_ok()
        });
        for thought in delivery.thoughts {
            if let Err(unsent) = self.bots.send(thought) {
                tracing::error!("the bots' thread has stopped, so a bot misses its turn");
                self.hub.take_thought(&unsent.0, None, now);
            }
        }
        for (to, message) in delivery.messages {
            let socket = self.sockets.get(&to);
            if socket.is_some_and(|socket| socket.outbox.push(message).is_err())
                && delivery.hang_up.insert(to)
            {
                tracing::info!(
                    connection = to.0,
                    "dropped a client that had stopped reading"
                );
            }
        }
        delivery
            .hang_up
            .iter()
            .for_each(|&connection| self.hang_up(connection, 0, now));
        !delivery.hang_up.is_empty()
    }
}
