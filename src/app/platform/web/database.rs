//! The connection to IndexedDB, and its transactions.

use std::cell::RefCell;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared};
use indexed_db_futures::database::Database;
use indexed_db_futures::error::{Error, OpenDbError};
use indexed_db_futures::internals::SystemRepr;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{
    Transaction, TransactionDurability, TransactionMode, TransactionOptions,
};
use wasm_bindgen::prelude::*;

use crate::app::platform::moving_over::{self, Texts};
use crate::app::platform::{StoreRow, detach, within};
use crate::support::store::StoreError;
use crate::text::t;

const NAME: &str = "parlour";
const ROWS: &str = "rows";
/// Some versions of Safari never answer, and the screen is empty meanwhile.
const TIME_TO_OPEN: Duration = Duration::from_secs(5);
const TIME_TO_FINISH: Duration = Duration::from_secs(60);

/// It is put into words only when shown, since the store opens before the language is known.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StorageFailure {
    Full,
    Blocked,
    Silent,
    Refused,
}

impl From<Error> for StorageFailure {
    fn from(error: Error) -> Self {
        let Error::DomException(exception) = error else {
            return Self::Refused;
        };
        match web_sys::DomException::from(exception).name().as_str() {
            "QuotaExceededError" => Self::Full,
            "SecurityError" => Self::Blocked,
            _ => Self::Refused,
        }
    }
}

impl From<StorageFailure> for StoreError {
    fn from(failure: StorageFailure) -> Self {
        match failure {
            StorageFailure::Full => Self::Full,
            StorageFailure::Blocked => Self::Denied(t!("device-site-data-blocked")),
            StorageFailure::Silent => Self::Denied(t!("device-storage-silent")),
            StorageFailure::Refused => Self::Denied(t!("device-browser-refused")),
        }
    }
}

type Opening = Shared<LocalBoxFuture<'static, Result<OpenDatabase, StorageFailure>>>;

thread_local! {
    static CONNECTION: RefCell<Option<Opening>> = const { RefCell::new(None) };
}

#[derive(Clone)]
pub(super) struct OpenDatabase(Database);

/// Is ready at once while the connection is open.
pub(super) async fn connect() -> Result<OpenDatabase, StorageFailure> {
    let opening = CONNECTION.with_borrow_mut(|opening| {
        let start = || {
            let opening = open().boxed_local().shared();
            // Dropped when its time is up, it could leave a new database with nowhere for rows.
            detach(opening.clone().map(drop));
            opening
        };
        opening.get_or_insert_with(start).clone()
    });
    let opened = in_time(TIME_TO_OPEN, opening).await;
    opened.inspect_err(|_| disconnect())
}

/// The next `connect` opens the database afresh. Transactions that have begun still finish.
pub(super) fn disconnect() {
    if let Some(Ok(connection)) = CONNECTION.take().as_ref().and_then(Shared::peek) {
        connection.0.clone().close();
    }
}

async fn open() -> Result<OpenDatabase, StorageFailure> {
    let request = Database::open(NAME)
        .with_version(1u8)
        .with_on_upgrade_needed(|_, database| database.create_object_store(ROWS).build().map(drop));
    let database = request.await.map_err(|error| match error {
        OpenDbError::Base(error) => error.into(),
        _ => StorageFailure::Blocked,
    })?;
    // An open connection would hold up another tab that upgrades or deletes the database.
    let held = database.clone();
    let close = Closure::once_into_js(move || held.close());
    (database.as_sys()).set_onversionchange(Some(close.unchecked_ref()));
    Ok(OpenDatabase(database))
}

impl OpenDatabase {
    /// The rows under `keys`, or all of them.
    pub(super) async fn read(&self, keys: Option<&[String]>) -> Result<Texts, StorageFailure> {
        let transaction = self.0.transaction(ROWS).build()?;
        in_time(TIME_TO_FINISH, get(&transaction, keys)).await
    }

    pub(super) async fn write(&self, rows: &[StoreRow]) -> Result<(), StorageFailure> {
        commit(self.begin_writing()?, rows).await
    }

    /// Looks and writes in one transaction, so that no other tab comes between. Gives the rows written.
    pub(super) async fn move_in(&self, old: &Texts) -> Result<Vec<StoreRow>, StorageFailure> {
        let (transaction, keys) = (self.begin_writing()?, moving_over::keys_for(old));
        let stored = in_time(TIME_TO_FINISH, get(&transaction, Some(&keys))).await?;
        let rows = moving_over::rows_for(old, &stored);
        commit(transaction, &rows).await?;
        Ok(rows)
    }

    fn begin_writing(&self) -> Result<Transaction<'_>, Error> {
        let strict = TransactionOptions::new().with_durability(TransactionDurability::Strict);
        let transaction = self
            .0
            .transaction(ROWS)
            .with_mode(TransactionMode::Readwrite);
        transaction.with_options(strict).build()
    }
}

async fn get(
    transaction: &Transaction<'_>,
    keys: Option<&[String]>,
) -> Result<Texts, StorageFailure> {
    let (rows, mut found) = (transaction.object_store(ROWS)?, Texts::new());
    if let Some(keys) = keys {
        let ask = |key: &String| rows.get::<JsValue, _, _>(key.as_str()).primitive();
        let requests: Vec<_> = keys.iter().map(ask).collect::<Result<_, _>>()?;
        for (key, request) in keys.iter().zip(requests) {
            if let Some(text) = request.await?.and_then(|text| text.as_string()) {
                found.insert(key.clone(), text);
            }
        }
    } else {
        let keys = rows.get_all_keys::<String>().primitive()?;
        let texts = rows.get_all::<String>().primitive()?;
        for row in keys.await?.zip(texts.await?) {
            if let (Ok(key), Ok(text)) = row {
                found.insert(key, text);
            }
        }
    }
    Ok(found)
}

/// Commits without waiting to hear of each row, so the browser finishes even if the page goes.
async fn commit(transaction: Transaction<'_>, rows: &[StoreRow]) -> Result<(), StorageFailure> {
    let store = transaction.object_store(ROWS)?;
    for (key, text) in rows {
        match text {
            Some(text) => drop(
                store
                    .put(text.as_str())
                    .with_key(key.as_str())
                    .primitive()?,
            ),
            None => drop(store.delete(key.as_str()).primitive()?),
        }
    }
    // The library says only that a transaction was aborted, and not that the disk was full.
    let inner = transaction.as_sys().clone();
    let cause = |error| StorageFailure::from(inner.error().map_or(error, Error::from));
    in_time(TIME_TO_FINISH, async {
        transaction.commit().await.map_err(cause)
    })
    .await
}

async fn in_time<T>(
    limit: Duration,
    work: impl Future<Output = Result<T, StorageFailure>>,
) -> Result<T, StorageFailure> {
    within(limit, work)
        .await
        .unwrap_or(Err(StorageFailure::Silent))
}
