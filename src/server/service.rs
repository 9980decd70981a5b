//! Starting and stopping all that serves `/ws` and `/healthz`.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use super::accounts::Accounts;
use super::clock::today;
use super::database::leaderboards::Leaderboards;
use super::database::{self, Database, players};
use super::health::{self, Health};
use super::hub_thread::{HubThread, INBOX, Input};
use super::limits::Limits;
use super::socket::{self, Shared};
use crate::support::random::Random;

const CHECKPOINT_EVERY: Duration = Duration::from_secs(1);
const TIDY_EVERY: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, thiserror::Error)]
pub(super) enum DataError {
    #[error("another parlour-server is using it")]
    InUse,
    #[error("its database cannot be opened: {0}")]
    Database(#[from] database::OpenError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(super) struct Service {
    pub(super) limits: Arc<Limits>,
    inbox: mpsc::Sender<Input>,
    hub_thread: JoinHandle<()>,
    chores: [JoinHandle<()>; 2],
    sockets: mpsc::Receiver<()>,
    /// Locked, because two servers would overwrite each other's rooms.
    _lock: File,
}

impl Service {
    pub(super) fn start(data: &Path, limits: Limits) -> Result<(Self, Router), DataError> {
        std::fs::create_dir_all(data)?;
        let lock = File::create(data.join("lock"))?;
        if let Err(std::fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(DataError::InUse);
        }
        let mut key = [0; 32];
        getrandom::fill(&mut key).map_err(|error| io::Error::other(error.to_string()))?;
        let (limits, health) = (Arc::new(limits), Arc::new(Health::new(data)));
        let db = database::open(data)?;
        let saved = database::rooms::load(&db).map_err(database::OpenError::from)?;
        let leaderboards = Leaderboards::load(&db).map_err(database::OpenError::from)?;
        let (db, reader) = (Database::new(db), Database::new(database::open(data)?));
        let ((inbox, inputs), (in_use, sockets)) = (mpsc::channel(INBOX), mpsc::channel(1));
        let to_hub = inbox.downgrade();
        let bots = super::bots_thread::start(move |asked, chosen| {
            if let Some(hub) = to_hub.upgrade() {
                let _ = hub.blocking_send(Input::Thought(asked, chosen));
            }
        })?;
        let hub_thread = HubThread::resume(
            saved,
            db.clone(),
            leaderboards.clone(),
            limits.clone(),
            health.clone(),
            bots,
            Random::keyed(key),
        );

        let rooms = Self {
            limits: limits.clone(),
            inbox: inbox.clone(),
            hub_thread: tokio::task::spawn_blocking(move || {
                hub_thread.run(inputs, &Handle::current())
            }),
            chores: [
                tokio::spawn(tidy(limits.clone(), db.clone())),
                tokio::spawn(keep_log_short(reader.clone(), db.clone())),
            ],
            sockets,
            _lock: lock,
        };
        let shared = Shared {
            limits,
            accounts: Accounts::new(db, leaderboards.clone()),
            leaderboards,
            reader,
            hub_thread: inbox,
            unsent: Arc::default(),
            _in_use: in_use,
        };
        Ok((
            rooms,
            Router::new()
                .route("/ws", get(socket::upgrade))
                .with_state(Arc::new(shared))
                .route("/healthz", get(health::check).with_state(health)),
        ))
    }

    #[cfg(feature = "native")]
    pub(super) fn inbox(&self) -> mpsc::Sender<Input> {
        self.inbox.clone()
    }

    /// Returns only if the hub's thread has failed.
    pub(super) async fn failure(&self) {
        self.inbox.closed().await;
    }

    /// Saves what has been received, and waits for the sockets to close. The routes must have been dropped.
    pub(super) async fn stop(mut self) {
        self.chores.iter().for_each(JoinHandle::abort);
        let _ = self.inbox.send(Input::Stop).await;
        let _ = self.hub_thread.await;
        self.sockets.recv().await;
    }
}

async fn tidy(limits: Arc<Limits>, database: Database) {
    loop {
        limits.tidy();
        let _ = database
            .run(|db| players::forget_idle_guests(db, today()))
            .await;
        tokio::time::sleep(TIDY_EVERY).await;
    }
}

async fn keep_log_short(aside: Database, writer: Database) {
    loop {
        tokio::time::sleep(CHECKPOINT_EVERY).await;
        database::checkpoint(&aside, &writer).await;
    }
}
