//! Writing JSON, and carrying it unread.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

/// Enough for most messages and saved games. Growing a buffer was a visible part of a move's cost.
const USUAL_LENGTH: usize = 2_048;

/// Only a map with keys that are not text can fail to be written, and none is passed here.
pub(crate) fn encode(value: &impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(USUAL_LENGTH);
    let written = serde_json::to_writer(&mut bytes, value).ok();
    written
        .and_then(|()| String::from_utf8(bytes).ok())
        .unwrap_or_default()
}

/// A value whose type only some other part of the code knows. Two are equal if they are written alike.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Json(Arc<RawValue>);

impl Json {
    pub(crate) fn of(value: &impl Serialize) -> Self {
        let raw = serde_json::value::to_raw_value(value);
        Self(raw.unwrap_or_default().into())
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.0.get()).ok()
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

impl<'de> Deserialize<'de> for Json {
    /// By way of `Value`, because serde cannot read raw JSON inside a tagged enum.
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Value::deserialize(from).map(|value| Self::of(&value))
    }
}

/// For `skip_serializing_if`.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
