//! A question that is being tapped in, as other phones hear of it.

use serde::{Deserialize, Serialize};

use crate::notebook::case::card::CardSet;
use crate::notebook::case::log::EntryId;
use crate::notebook::case::seat::SeatId;

/// A question whose answer has yet to be logged. It is passed on and never stored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Asking {
    pub(crate) asker: SeatId,
    pub(crate) cards: CardSet,
    /// The last turn in the log. Once another follows that, this is out of date.
    pub(crate) after: Option<EntryId>,
}
