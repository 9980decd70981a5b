//! The shape of local storage, so that pure code can be handed any platform's.

use crate::text::t;

/// Named texts that outlive the app. Keys are ASCII letters, digits and `-`.
pub(crate) trait Store {
    fn keys(&self) -> Result<Vec<String>, StoreError>;
    fn read(&self, key: &str) -> Result<Option<String>, StoreError>;
    /// Takes all of the rows or none. A row with no text is removed.
    fn apply(&self, rows: Vec<(String, Option<String>)>) -> Result<(), StoreError>;

    /// Why rows that `apply` accepted are not on disk, or why the store could not be opened.
    fn trouble(&self) -> Option<StoreError> {
        None
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.apply(vec![(key.into(), Some(text.into()))])
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        self.apply(vec![(key.into(), None)])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("{}", t!("device-storage-full"))]
    Full,
    #[error("{}", t!("device-storage-denied", cause = .0))]
    Denied(String),
    /// The entry is there but cannot be read exactly. `salvage` is what could be.
    #[error("{cause}")]
    #[allow(dead_code, reason = "a browser stores only text")]
    Garbled { cause: String, salvage: String },
}

#[cfg(test)]
pub(crate) mod testing {
    use std::cell::{Cell, RefCell};
    use std::collections::BTreeMap;

    use super::*;

    #[derive(Default)]
    pub(crate) struct Memory {
        pub(crate) texts: RefCell<BTreeMap<String, String>>,
        pub(crate) full: Cell<bool>,
    }

    impl Store for Memory {
        fn keys(&self) -> Result<Vec<String>, StoreError> {
            Ok(self.texts.borrow().keys().cloned().collect())
        }

        fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
            Ok(self.texts.borrow().get(key).cloned())
        }

        fn apply(&self, rows: Vec<(String, Option<String>)>) -> Result<(), StoreError> {
            if self.full.get() && rows.iter().any(|(_, text)| text.is_some()) {
                return Err(StoreError::Full);
            }
            let mut texts = self.texts.borrow_mut();
            for (key, text) in rows {
                match text {
                    Some(text) => texts.insert(key, text),
                    None => texts.remove(&key),
                };
            }
            Ok(())
        }
    }
}
