//! Whose turn it is.

use serde::{Deserialize, Serialize};

pub(crate) const MOST_SEATS: usize = 6;

/// A place in a deal, counted from 0 in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SeatIndex(pub(crate) u8);

impl SeatIndex {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }

    /// Every seat once, starting with this one.
    pub(crate) fn onward(self, count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(move |step| Self(((self.index() + step) % count) as u8))
    }

    pub(crate) fn next(self, count: usize) -> Self {
        Self(((self.index() + 1) % count) as u8)
    }
}
