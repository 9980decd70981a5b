//! Servers' tokens have a database of their own, which Android's backup leaves out.

use std::path::PathBuf;
use std::rc::Rc;

use super::sqlite_store::SqliteStore;
use crate::support::store::{Store, StoreError};

pub(crate) fn sign_ins() -> Rc<dyn Store> {
    thread_local! {
        static STORE: Rc<SqliteStore> = Rc::new(open(super::system::data_dir(), &*super::store()));
    }
    STORE.with(Rc::clone)
}

fn open(data_dir: Result<PathBuf, String>, main: &dyn Store) -> SqliteStore {
    let own = SqliteStore::open(data_dir.map(|folder| folder.join("sign-ins")));
    // What cannot be moved now is tried again at the next start.
    let _ = move_tokens(main, &own);
    own
}

/// Version 0.1 kept them with everything else.
fn move_tokens(from: &dyn Store, to: &dyn Store) -> Result<(), StoreError> {
    for key in from
        .keys()?
        .iter()
        .filter(|key| key.starts_with("token-") || key.starts_with("account-"))
    {
        if let (Some(text), None) = (from.read(key)?, to.read(key)?) {
            to.write(key, &text)?;
        }
        from.remove(key)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_from_an_earlier_release_still_signs_in_and_is_not_in_the_files_that_are_backed_up() {
        let folder = tempfile::tempdir().unwrap();
        let (data, line) = (folder.path().to_owned(), "https://example.com c2VjcmV0");
        std::fs::create_dir(data.join("store")).unwrap();
        std::fs::write(data.join("store/token-0badf00d"), line).unwrap();
        for _start in 0..2 {
            let main = SqliteStore::open(Ok(data.clone()));
            let own = open(Ok(data.clone()), &main);
            assert_eq!(own.read("token-0badf00d").unwrap().as_deref(), Some(line));
        }
        for file in ["store.sqlite", "store.sqlite-wal"] {
            let bytes = std::fs::read(data.join(file)).unwrap_or_default();
            assert!(!String::from_utf8_lossy(&bytes).contains("c2VjcmV0"));
        }
    }
}
