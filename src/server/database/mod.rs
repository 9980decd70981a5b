//! The SQLite database. Each function blocks, so none is called on an async thread.

pub(super) mod backup;
pub(super) mod leaderboards;
pub(super) mod players;
pub(super) mod rooms;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, Row, TransactionBehavior};
use tokio::sync::{Mutex, MutexGuard};

use crate::net::Fault;

/// `user_version` counts those that have been applied. A released one never changes.
/// `rusqlite_migration` would replace five lines of `open`, and hold SQLite back by a release.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
];
/// In pages of 4 KB.
const LONGEST_LOG: i64 = 10_000;
const FILE: &str = "parlour.sqlite";

#[derive(Debug, thiserror::Error)]
pub(super) enum OpenError {
    #[error("it was written by a newer version of Parlour")]
    Newer,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

pub(super) fn open(folder: &Path) -> Result<Connection, OpenError> {
    let mut db = Connection::open(folder.join(FILE))?;
    db.busy_timeout(Duration::from_secs(2))?;
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    // A commit is with the operating system when it returns, so it outlives the process, if not a power cut.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON",
    )?;
    // A checkpoint waits for the disk, so it is left to `checkpoint` instead of holding up a move.
    db.pragma_update(None, "wal_autocheckpoint", 0)?;
    let upgrade = db.transaction()?;
    let applied: u32 = upgrade.pragma_query_value(None, "user_version", |row| row.get(0))?;
    for migration in MIGRATIONS.get(applied as usize..).ok_or(OpenError::Newer)? {
        upgrade.execute_batch(migration)?;
    }
    upgrade.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    upgrade.commit()?;
    Ok(db)
}

/// A column's text, with a mark in place of any byte that has been damaged.
fn text_in(row: &Row, column: &str) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes()?).into_owned())
}

/// A connection whose users take turns in order. All writers share one, because SQLite's own lock can starve them.
#[derive(Clone)]
pub(super) struct Database(Arc<Mutex<Connection>>);

impl Database {
    pub(super) fn new(connection: Connection) -> Self {
        Self(Arc::new(Mutex::new(connection)))
    }

    /// For a thread that may block.
    pub(super) fn lock(&self) -> MutexGuard<'_, Connection> {
        self.0.blocking_lock()
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Fault> {
        let mut connection = self.0.clone().lock_owned().await;
        let done = tokio::task::spawn_blocking(move || work(&mut connection))
            .await
            .map_err(|_| Fault::Storage)?;
        done.map_err(|error| {
            tracing::error!(%error, "a query failed");
            Fault::Storage
        })
    }
}

/// Copies the log into the database. Most of that is done on `aside` while writes go on. The log starts again only
/// if nothing is written during a checkpoint, so the little that is left is done with the `writer`.
pub(super) async fn checkpoint(aside: &Database, writer: &Database) {
    let run = |db: &mut Connection| {
        db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| {
            row.get::<_, i64>(1)
        })
    };
    if aside.run(run).await.is_ok_and(|pages| pages > LONGEST_LOG) {
        let _ = aside.run(run).await;
        let _ = writer.run(run).await;
    }
}

#[cfg(test)]
mod tests;
