//! One value kept in the store under a format version, such as a saved game.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::support::checksum::crc32;
use crate::support::store::{Store, StoreError};
use crate::text::t;

pub(crate) trait Versioned: Serialize + DeserializeOwned {
    /// Raised with any change of shape, so that an older app sets a newer value aside.
    const FORMAT: u32;

    /// Reads the value as `format` has it, which is this one or an earlier.
    fn read(_format: u32, json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// Whether the value keeps the rules that its type cannot.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
    value: T,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("{}", t!("device-saved-by-newer"))]
    Newer,
    #[error("{}", t!("device-saved-damaged"))]
    Damaged,
    #[error(transparent)]
    Store(#[from] StoreError),
}

pub(crate) fn parse<T: Versioned>(text: &str) -> Result<T, Unreadable> {
    let envelope: Envelope<&RawValue> =
        serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    if envelope.format > T::FORMAT {
        return Err(Unreadable::Newer);
    }
    let value = T::read(envelope.format, envelope.value.get());
    value.filter(T::is_sound).ok_or(Unreadable::Damaged)
}

pub(crate) fn to_json<T: Versioned>(value: &T) -> String {
    let format = T::FORMAT;
    crate::support::json::encode(&Envelope { format, value })
}

/// What cannot be read moves to a key of its own, where the next save leaves it alone.
pub(crate) fn load<T: Versioned>(store: &dyn Store, key: &str) -> Result<Option<T>, Unreadable> {
    let (text, fault) = match store.read(key) {
        Ok(None) => return Ok(None),
        Ok(Some(text)) => match parse(&text) {
            Ok(value) => return Ok(Some(value)),
            Err(fault) => (text, fault),
        },
        Err(StoreError::Garbled { salvage, .. }) => (salvage, Unreadable::Damaged),
        Err(error) => return Err(error.into()),
    };
    store.apply(vec![set_aside(key, text), (key.into(), None)])?;
    Err(fault)
}

/// The row that keeps a text which can no longer stay under `key`.
pub(crate) fn set_aside(key: &str, text: String) -> (String, Option<String>) {
    let checksum = crc32(text.as_bytes());
    (format!("set-aside-{key}-{checksum:08x}"), Some(text))
}

pub(crate) fn save<T: Versioned>(
    store: &dyn Store,
    key: &str,
    value: &T,
) -> Result<(), StoreError> {
    store.write(key, &to_json(value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::store::testing::Memory;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Even(u8);

    impl Versioned for Even {
        const FORMAT: u32 = 1;

        fn is_sound(&self) -> bool {
            self.0.is_multiple_of(2)
        }
    }

    #[test]
    fn what_cannot_be_read_outlives_the_next_save() {
        for (text, fault) in [
            ("{", Unreadable::Damaged),
            (r#"{"format":1,"value":3}"#, Unreadable::Damaged),
            (r#"{"format":2,"value":{}}"#, Unreadable::Newer),
        ] {
            let store = Memory::default();
            store.write("even", text).unwrap();
            assert_eq!(load::<Even>(&store, "even"), Err(fault));
            assert_eq!(load::<Even>(&store, "even"), Ok(None));
            save(&store, "even", &Even(4)).unwrap();
            assert_eq!(load(&store, "even"), Ok(Some(Even(4))));
            assert!(store.texts.borrow().values().any(|kept| kept == text));
        }
    }
}
