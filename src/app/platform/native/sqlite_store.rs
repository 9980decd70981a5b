//! The installed apps' store: one SQLite file.

use std::cell::{OnceCell, RefCell};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Transaction, TransactionBehavior};

use super::old_files;
use crate::app::platform::StoreRow;
use crate::app::platform::moving_over::{self, Texts};
use crate::support::store::{Store, StoreError};
use crate::text::t;

const FILE: &str = "store.sqlite";
/// How long to wait for another process.
const PATIENCE: Duration = Duration::from_secs(5);
/// With `FULL`, and on Apple's systems `fullfsync`, a commit outlives a flat battery. A deleted row is wiped, since the file may be backed up.
const SET_UP: &str = "
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = FAST;
    CREATE TABLE IF NOT EXISTS rows (key TEXT PRIMARY KEY, text TEXT NOT NULL) STRICT";

pub(super) struct SqliteStore {
    data_dir: Result<PathBuf, StoreError>,
    connection: OnceCell<Connection>,
    /// Old files that are not in the database yet. They are read from here, and go in with the next write.
    unmoved: RefCell<Texts>,
    /// Why the database could not be opened, or the old files moved into it.
    trouble: RefCell<Option<StoreError>>,
}

impl SqliteStore {
    pub(super) fn open(data_dir: Result<PathBuf, String>) -> Self {
        let store = Self {
            unmoved: RefCell::new(data_dir.as_deref().map(old_files::read).unwrap_or_default()),
            data_dir: data_dir.map_err(StoreError::Denied),
            connection: OnceCell::new(),
            trouble: RefCell::new(None),
        };
        store.move_in();
        store
    }

    fn move_in(&self) {
        let Err(error) = self.apply(Vec::new()) else {
            return;
        };
        self.trouble.replace(Some(error));
        // One that was moved at an earlier start must not hide what has been written since.
        let mut unmoved = self.unmoved.borrow_mut();
        if let Some(Ok(rows)) = self.connection.get().map(|db| rows_to_move(db, &unmoved)) {
            let rows = rows.into_iter();
            let wanted = Texts::from_iter(rows.filter_map(|(key, text)| Some((key, text?))));
            unmoved.retain(|key, _| wanted.contains_key(key));
        }
    }

    fn connect(&self) -> Result<&Connection, StoreError> {
        if let Some(db) = self.connection.get() {
            return Ok(db);
        }
        let db = open_in(self.data_dir.as_ref().map_err(Clone::clone)?)?;
        Ok(self.connection.get_or_init(|| db))
    }
}

impl Store for SqliteStore {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        if self.trouble().is_some() {
            self.move_in();
        }
        let unmoved = self.unmoved.borrow();
        let stored = self.connection.get().map(keys_in).transpose();
        let mut keys = stored.map_err(refusal)?.unwrap_or_default();
        keys.retain(|key| !moving_over::is_receipt(key) && !unmoved.contains_key(key));
        keys.extend(unmoved.keys().cloned());
        Ok(keys)
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        if let Some(text) = self.unmoved.borrow().get(key) {
            return Ok(Some(text.clone()));
        }
        let Some(db) = self.connection.get() else {
            return self.trouble().map_or(Ok(None), Err);
        };
        let text = bytes_in(db, key).map_err(refusal)?.map(String::from_utf8);
        text.transpose().map_err(|error| StoreError::Garbled {
            cause: t!("device-not-text"),
            salvage: String::from_utf8_lossy(error.as_bytes()).into_owned(),
        })
    }

    fn apply(&self, rows: Vec<StoreRow>) -> Result<(), StoreError> {
        commit(self.connect()?, &self.unmoved.borrow(), rows).map_err(refusal)?;
        self.trouble.take();
        let moved = self.unmoved.take();
        if let (Ok(data_dir), false) = (&self.data_dir, moved.is_empty()) {
            old_files::remove(data_dir, &moved);
        }
        Ok(())
    }

    fn trouble(&self) -> Option<StoreError> {
        self.trouble.borrow().clone()
    }
}

fn open_in(data_dir: &Path) -> Result<Connection, StoreError> {
    fs::create_dir_all(data_dir).map_err(folder_refusal)?;
    let db = Connection::open(data_dir.join(FILE)).map_err(refusal)?;
    db.busy_timeout(PATIENCE).map_err(refusal)?;
    let began = Instant::now();
    // SQLite does not wait by itself when two processes switch a new file to WAL.
    while let Err(error) = db.execute_batch(SET_UP) {
        if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) || began.elapsed() > PATIENCE
        {
            return Err(refusal(error));
        }
        thread::sleep(Duration::from_millis(10));
    }
    Ok(db)
}

fn keys_in(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let mut query = db.prepare_cached("SELECT key FROM rows")?;
    query.query_map([], |row| row.get(0))?.collect()
}

fn bytes_in(db: &Connection, key: &str) -> rusqlite::Result<Option<Vec<u8>>> {
    let mut query = db.prepare_cached("SELECT CAST(text AS BLOB) FROM rows WHERE key = ?")?;
    query.query_row([key], |row| row.get(0)).optional()
}

fn rows_to_move(db: &Connection, old: &Texts) -> rusqlite::Result<Vec<StoreRow>> {
    let mut stored = Texts::new();
    for key in moving_over::keys_for(old) {
        if let Some(bytes) = bytes_in(db, &key)? {
            stored.insert(key, String::from_utf8_lossy(&bytes).into_owned());
        }
    }
    Ok(moving_over::rows_for(old, &stored))
}

fn commit(db: &Connection, old: &Texts, rows: Vec<StoreRow>) -> rusqlite::Result<()> {
    // It takes the lock before it looks, so that no other process comes between.
    let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    for (key, text) in rows_to_move(db, old)?.into_iter().chain(rows) {
        match text {
            Some(text) => {
                (db.prepare_cached("REPLACE INTO rows VALUES (?, ?)")?).execute([key, text])
            }
            None => (db.prepare_cached("DELETE FROM rows WHERE key = ?")?).execute([key]),
        }?;
    }
    transaction.commit()
}

fn refusal(error: rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => StoreError::Full,
        _ => StoreError::Denied(error.to_string()),
    }
}

fn folder_refusal(error: io::Error) -> StoreError {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
        _ => StoreError::Denied(error.to_string()),
    }
}

#[cfg(test)]
#[path = "sqlite_store_tests.rs"]
mod tests;
