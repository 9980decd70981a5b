//! The random numbers by which games and cases are known.

use serde::{Deserialize, Serialize};

/// Random, new for every game, and the same in every notebook at that game.
pub(crate) type PublicId = RandomId;

/// Written in hexadecimal, because many JSON readers round large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct RandomId(pub(crate) u64);

impl std::fmt::Display for RandomId {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl TryFrom<String> for RandomId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl From<RandomId> for String {
    fn from(id: RandomId) -> Self {
        id.to_string()
    }
}

/// An entry's place is its index in the log, not a part of its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EntryId {
    pub(crate) author: u64,
    pub(crate) counter: u32,
}

impl EntryId {
    /// The author of entries that only I know of. They are counted apart, so
    /// that they leave no gaps in the ids of the public log.
    pub(crate) const PRIVATE: u64 = 255;

    /// The next id of `author`'s, given those in use.
    pub(crate) fn after(author: u64, used: impl Iterator<Item = Self>) -> Self {
        let own = used.filter(|id| id.author == author);
        let counter = own
            .map(|id| id.counter.saturating_add(1))
            .max()
            .unwrap_or(0);
        Self { author, counter }
    }
}
