//! The browser's store. It answers from memory, and keeps that in step with IndexedDB and the other tabs.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use futures_channel::oneshot;
use futures_util::lock::Mutex;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

use super::database::{self, StorageFailure};
use super::{detach, old_rows};
use crate::app::platform::events::{self, PlatformEvent};
use crate::app::platform::mirror::{Mirror, RowsToCommit};
use crate::app::platform::moving_over::{self, Texts};
use crate::app::platform::{StoreRow, Unwritten};
use crate::support::store::{Store, StoreError};

/// Each message is the keys that a tab has committed, with spaces between.
const CHANNEL: &str = "parlour-store";

#[derive(Default)]
struct BrowserStore {
    mirror: RefCell<Mirror>,
    failure: Cell<Option<StorageFailure>>,
    /// A write is about to begin, and will take every row that is applied until then.
    is_write_due: Cell<bool>,
    writes_under_way: Cell<usize>,
    waiting_for_writes: RefCell<Vec<oneshot::Sender<()>>>,
    /// Keys that other tabs have written, and that have not been read again.
    stale_keys: RefCell<BTreeSet<String>>,
    is_all_stale: Cell<bool>,
    turn_to_read: Mutex<()>,
    other_tabs: Option<BroadcastChannel>,
}

thread_local! {
    static STORE: Rc<BrowserStore> = Rc::new(BrowserStore {
        other_tabs: BroadcastChannel::new(CHANNEL).ok(),
        ..BrowserStore::default()
    });
}

fn this() -> Rc<BrowserStore> {
    STORE.with(Rc::clone)
}

pub(crate) fn store() -> Rc<dyn Store> {
    this()
}

/// Moves in what earlier releases left, and loads every row. If it cannot, the store works in memory.
pub(super) async fn open() {
    let (store, old) = (this(), old_rows::read());
    store.listen_to_other_tabs();
    let mut is_moved = old.is_empty();
    let loaded = async {
        database::connect().await?;
        is_moved = is_moved || store.move_in(&old).await.is_ok();
        store.read_stale().await
    };
    store.failure.set(loaded.await.err());
    if !is_moved {
        // They go with the next write that succeeds, and their old copies at the start after that.
        let rows = moving_over::rows_for(&old, store.mirror.borrow().texts());
        let _ = store.apply(rows);
    }
}

/// Waits until all that the store has accepted is on disk, trying again what has failed.
pub(crate) async fn written() -> Result<(), Unwritten> {
    let store = this();
    if store.writes_under_way.get() == 0 {
        try_again();
    }
    if store.writes_under_way.get() > 0 {
        let (done, wait) = oneshot::channel();
        store.waiting_for_writes.borrow_mut().push(done);
        let _ = wait.await;
    }
    store.trouble().map_or(Ok(()), |cause| {
        let keys = store.mirror.borrow().pending_keys();
        Err(Unwritten { cause, keys })
    })
}

pub(super) fn try_again() {
    if this().failure.get().is_some() {
        write_soon();
    }
}

/// Reads every row again, for a tab that may not have heard of some changes.
pub(super) fn catch_up() {
    this().is_all_stale.set(true);
    read_soon();
}

/// A reading that fails is made up for by the next.
fn read_soon() {
    detach(async { _ = this().read_stale().await });
}

/// Begins before the browser does anything else, and without waiting for earlier writes.
/// All that one tap applies is thus one transaction.
fn write_soon() {
    let store = this();
    if store.is_write_due.replace(true) {
        return;
    }
    store.writes_under_way.update(|count| count + 1);
    detach(async move {
        store.is_write_due.set(false);
        let failure = store.write_pending().await.err();
        // Only a change is told, or each refresh that wrote would bring on another.
        if store.failure.replace(failure) != failure {
            events::push(PlatformEvent::Refresh);
        }
        store.writes_under_way.update(|count| count - 1);
        if store.writes_under_way.get() == 0 {
            for done in store.waiting_for_writes.take() {
                let _ = done.send(());
            }
        }
    });
}

impl BrowserStore {
    async fn move_in(&self, old: &Texts) -> Result<(), StorageFailure> {
        let rows = database::connect().await?.move_in(old).await?;
        old_rows::remove(old);
        self.tell_other_tabs(&rows);
        Ok(())
    }

    async fn write_pending(&self) -> Result<(), StorageFailure> {
        if !self.mirror.borrow().is_loaded() {
            database::connect().await?;
            self.read_stale().await?;
        }
        match self.commit(Mirror::everything_pending).await {
            Ok(_) => return Ok(()),
            // Deleting old cases must work while the rows that do not fit are waiting.
            Err(StorageFailure::Full) => {
                if !self.commit(Mirror::removals_that_make_room).await? {
                    return Err(StorageFailure::Full);
                }
            }
            // Safari closes the connection of a page in the background, as does clearing site data.
            Err(_) => {
                database::disconnect();
                catch_up();
            }
        }
        self.commit(Mirror::everything_pending).await.map(drop)
    }

    /// Says whether there was anything to commit.
    async fn commit(
        &self,
        choose: fn(&mut Mirror) -> RowsToCommit,
    ) -> Result<bool, StorageFailure> {
        let connection = database::connect().await?;
        // Chosen only now, so that a later transaction never has older texts.
        let batch = choose(&mut self.mirror.borrow_mut());
        if batch.rows.is_empty() {
            return Ok(false);
        }
        connection.write(&batch.rows).await?;
        self.mirror.borrow_mut().note_committed(&batch);
        self.tell_other_tabs(&batch.rows);
        Ok(true)
    }

    async fn read_stale(&self) -> Result<(), StorageFailure> {
        let _turn = self.turn_to_read.lock().await;
        let is_all = self.is_all_stale.take() || !self.mirror.borrow().is_loaded();
        let keys = Vec::from_iter(self.stale_keys.take());
        if !is_all && keys.is_empty() {
            return Ok(());
        }
        let keys = (!is_all).then_some(keys);
        let mut found = self.fetch(keys.as_deref()).await;
        if matches!(found, Err(StorageFailure::Refused)) {
            database::disconnect();
            found = self.fetch(keys.as_deref()).await;
        }
        let found = found.inspect_err(|_| self.is_all_stale.set(true))?;
        // The first reading needs no telling, unless the app has started without it.
        let is_news = self.mirror.borrow().is_loaded() || self.failure.get().is_some();
        if self.mirror.borrow_mut().finish_reading(keys, found) && is_news {
            events::push(PlatformEvent::Refresh);
        }
        Ok(())
    }

    async fn fetch(&self, keys: Option<&[String]>) -> Result<Texts, StorageFailure> {
        let connection = database::connect().await?;
        self.mirror.borrow_mut().begin_reading();
        connection.read(keys).await
    }

    fn listen_to_other_tabs(&self) {
        let Some(channel) = &self.other_tabs else {
            return;
        };
        let hear = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
            let keys = message.data().as_string().unwrap_or_default();
            (this().stale_keys.borrow_mut()).extend(keys.split_whitespace().map(String::from));
            read_soon();
        });
        channel.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    }

    fn tell_other_tabs(&self, rows: &[StoreRow]) {
        if let Some(channel) = &self.other_tabs {
            let keys = Vec::from_iter(rows.iter().map(|(key, _)| key.as_str()));
            let _ = channel.post_message(&keys.join(" ").into());
        }
    }
}

impl Store for BrowserStore {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let mirror = self.mirror.borrow();
        let keys = mirror.texts().keys();
        Ok(keys
            .filter(|key| !moving_over::is_receipt(key))
            .cloned()
            .collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.mirror.borrow().texts().get(key).cloned())
    }

    fn apply(&self, rows: Vec<StoreRow>) -> Result<(), StoreError> {
        self.mirror.borrow_mut().apply(rows);
        write_soon();
        Ok(())
    }

    fn trouble(&self) -> Option<StoreError> {
        self.failure.get().map(StoreError::from)
    }
}
