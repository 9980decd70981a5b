//! What the hub needs of a room or a live table, and the messages that they give it.

use std::sync::Arc;

use super::protocol::Notice;
use super::visitor::ConnectionId;
use super::{Code, protocol};
use crate::games::Millis;
use crate::support::versioned::Versioned;

/// A room or a live table.
pub(in crate::net) trait Hosted: Versioned {
    fn code(&self) -> Code;

    /// Makes one that was saved ready to go on, with nobody connected.
    fn resume(self, now: Millis) -> Self;

    /// When it closes, unless it is used first.
    fn expires(&self) -> Millis;

    /// When it next has something to do by itself.
    fn due(&self) -> Option<Millis> {
        None
    }

    fn connections(&self) -> Vec<ConnectionId>;

    /// What those connections are told when it closes.
    fn closing_notice() -> Notice;
}

/// A message, encoded once for all who get it.
pub(crate) type Encoded = Arc<str>;

pub(in crate::net) fn encoded(notice: &Notice) -> Encoded {
    protocol::encode(notice).into()
}
