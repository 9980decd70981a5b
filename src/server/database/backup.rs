//! Copying the database while a server uses it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::FILE;

#[derive(Debug, thiserror::Error)]
pub(in crate::server) enum DatabaseBackupError {
    #[error("there is no database in {0}: name the server's data folder with --data")]
    NoDatabase(PathBuf),
    #[error("that file is there already, and a backup never replaces one")]
    Exists,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// `VACUUM INTO` reads one snapshot. SQLite's backup interface starts again at each write, so on a busy server it never ends.
pub(in crate::server) fn back_up(data: &Path, to: &Path) -> Result<(), DatabaseBackupError> {
    if !data.join(FILE).is_file() {
        return Err(DatabaseBackupError::NoDatabase(data.into()));
    }
    if to.exists() {
        return Err(DatabaseBackupError::Exists);
    }
    // A file with the backup's name is always a whole one.
    let part = to.with_added_extension("part");
    let file = File::create(&part)?;
    let copy = || {
        let db = Connection::open_with_flags(data.join(FILE), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        db.execute("VACUUM INTO ?1", [part.to_string_lossy()])?;
        file.sync_all()?;
        Ok(fs::rename(&part, to)?)
    };
    copy().inspect_err(|_| _ = fs::remove_file(&part))
}
