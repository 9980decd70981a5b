use std::sync::Barrier;

use tempfile::{TempDir, tempdir};

use super::*;

fn store_in(dir: &TempDir) -> SqliteStore {
    SqliteStore::open(Ok(dir.path().to_owned()))
}

fn leave_old(dir: &TempDir, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let folder = dir.path().join("store");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(name), bytes).unwrap();
    folder.join(name)
}

fn text(store: &SqliteStore, key: &str) -> Option<String> {
    store.read(key).unwrap()
}

/// SQLite answers as it does when the disk is full.
fn limit_pages(store: &SqliteStore, pages: u32) {
    let db = store.connect().unwrap();
    db.pragma_update(None, "max_page_count", pages).unwrap();
}

#[test]
fn texts_are_written_listed_and_removed_and_another_connection_sees_them() {
    let dir = tempdir().unwrap();
    let (store, other) = (store_in(&dir), store_in(&dir));
    assert_eq!((store.keys(), store.trouble()), (Ok(vec![]), None));
    store.write("case-1", "first").unwrap();
    store.write("case-1", "δεύτερο\0").unwrap();
    assert_eq!(text(&other, "case-1").unwrap(), "δεύτερο\0");
    assert_eq!(other.keys().unwrap(), ["case-1"]);
    other.remove("case-1").unwrap();
    other.remove("case-1").unwrap();
    assert_eq!(text(&store, "case-1"), None);
}

#[test]
fn a_full_disk_takes_none_of_the_rows() {
    let dir = tempdir().unwrap();
    let store = store_in(&dir);
    store.write("old", "kept").unwrap();
    limit_pages(&store, 1);
    let rows = vec![
        ("old".into(), None),
        ("new".into(), Some("x".repeat(99_999))),
    ];
    assert_eq!(store.apply(rows.clone()), Err(StoreError::Full));
    assert_eq!(store.keys().unwrap(), ["old"]);
    limit_pages(&store, 1_000);
    store.apply(rows).unwrap();
    assert_eq!(store.keys().unwrap(), ["new"]);
}

#[test]
fn old_files_move_in_and_are_removed() {
    let dir = tempdir().unwrap();
    leave_old(&dir, "case-1", "rope");
    leave_old(&dir, "theme", "dark");
    drop(store_in(&dir));
    assert!(!dir.path().join("store").exists());
    let store = store_in(&dir);
    assert_eq!(store.keys().unwrap(), ["case-1", "theme"]);
    assert_eq!(text(&store, "case-1").unwrap(), "rope");
}

#[test]
fn an_old_file_that_comes_back_replaces_nothing_unless_it_has_changed() {
    let dir = tempdir().unwrap();
    leave_old(&dir, "decks", "old");
    store_in(&dir).write("decks", "new").unwrap();
    let file = leave_old(&dir, "decks", "old");
    assert_eq!(text(&store_in(&dir), "decks").unwrap(), "new");
    assert!(!file.exists());

    leave_old(&dir, "decks", "from the old app");
    let store = store_in(&dir);
    let texts = store
        .keys()
        .unwrap()
        .into_iter()
        .flat_map(|key| text(&store, &key));
    assert_eq!(Vec::from_iter(texts), ["from the old app", "new"]);
}

#[test]
fn an_old_file_that_is_not_text_or_not_finished_stays() {
    let dir = tempdir().unwrap();
    let garbled = leave_old(&dir, "case-1", b"rope\xff");
    let draft = leave_old(&dir, "case-2.77", "ro");
    let store = store_in(&dir);
    assert_eq!(store.keys().unwrap(), ["case-1"]);
    assert_eq!(text(&store, "case-1").unwrap(), "rope\u{fffd}");
    store.remove("case-1").unwrap();
    assert_eq!(store_in(&dir).keys(), Ok(vec![]));
    assert_eq!(fs::read(garbled).unwrap(), b"rope\xff");
    assert!(draft.exists());
}

#[test]
fn old_files_stay_and_can_be_read_until_the_database_opens() {
    let dir = tempdir().unwrap();
    let file = leave_old(&dir, "case-1", "rope");
    fs::create_dir(dir.path().join(FILE)).unwrap();
    let store = store_in(&dir);
    assert!(matches!(store.trouble(), Some(StoreError::Denied(_))));
    assert_eq!(store.keys().unwrap(), ["case-1"]);
    assert_eq!(text(&store, "case-1").unwrap(), "rope");
    assert!(store.read("decks").is_err() && store.write("case-1", "lost").is_err());
    assert!(file.exists());

    fs::remove_dir(dir.path().join(FILE)).unwrap();
    store.write("case-1", "hall").unwrap();
    assert_eq!((store.trouble(), file.exists()), (None, false));
    assert_eq!(text(&store_in(&dir), "case-1").unwrap(), "hall");
}

#[test]
fn old_files_that_do_not_fit_stay_and_can_be_read() {
    let dir = tempdir().unwrap();
    let (store, long) = (store_in(&dir), "x".repeat(99_999));
    let file = leave_old(&dir, "case-1", &long);
    limit_pages(&store, 1);
    store.unmoved.replace(old_files::read(dir.path()));
    store.move_in();
    assert_eq!(store.trouble(), Some(StoreError::Full));
    assert_eq!((text(&store, "case-1"), file.exists()), (Some(long), true));
}

#[test]
fn apps_that_start_at_once_keep_the_old_rows_and_each_others() {
    let dir = tempdir().unwrap();
    leave_old(&dir, "case-1", "rope");
    let start = Barrier::new(4);
    thread::scope(|scope| {
        for app in 0..4 {
            let (dir, start) = (&dir, &start);
            scope.spawn(move || {
                start.wait();
                let store = store_in(dir);
                assert_eq!(text(&store, "case-1").unwrap(), "rope");
                (0..10).for_each(|row| store.write(&format!("{app}-{row}"), "").unwrap());
            });
        }
    });
    assert_eq!(store_in(&dir).keys().unwrap().len(), 41);
}

#[test]
fn damaged_bytes_are_reported_with_what_is_left() {
    let dir = tempdir().unwrap();
    let store = store_in(&dir);
    let damage = "INSERT INTO rows VALUES ('case-1', CAST(X'61ff' AS TEXT))";
    store.connect().unwrap().execute_batch(damage).unwrap();
    let Err(StoreError::Garbled { salvage, .. }) = store.read("case-1") else {
        panic!("garbled bytes were read as text");
    };
    assert_eq!(salvage, "a\u{fffd}");
}
