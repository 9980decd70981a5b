//! What the controller says to a table, and what it hears.

use serde::{Deserialize, Serialize};

use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{PublicId, RandomId};
use crate::notebook::play::library::{NextGame, TableNews};
use crate::notebook::play::turn::asking::Asking;
use crate::notebook::record::{Change, Have, PhoneId, Setting};
use crate::support::json::is_default;

/// Each table, and each time that one is joined afresh, takes a new socket. What comes on an old one is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SocketNumber(pub(crate) u32);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ToTable {
    Follow(Box<FollowTable>),
    Changes(Vec<Change>),
    Asking(Option<Asking>),
    NextGame(Box<NextGame>),
    Manage(Management),
    Leave,
}

/// What decides who is at a table, and who is its host.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Management {
    AnswerKnock { number: u8, yes: bool },
    AskToHost,
    AnswerForHost { phone: PhoneId, yes: bool },
    // The rest are for the host alone.
    MakeHost(PhoneId),
    Remove(PhoneId),
    Lock(bool),
    ChangeCode,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FollowTable {
    #[serde(rename = "table")]
    pub(crate) game: PublicId,
    pub(crate) key: RandomId,
    #[serde(default)]
    pub(crate) have: Have,
    /// The phone has joined before, and is only connecting again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) resume: bool,
    /// Opens the table if the server has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) open: Option<Setting>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) reopen: Option<Reopening>,
}

/// What a phone remembers of a table that the server says it does not have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reopening {
    pub(crate) setting: Setting,
    pub(crate) code: String,
    pub(crate) host: PhoneId,
    /// If it was locked, the phones that were at it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) locked_to: Option<Vec<PhoneId>>,
    /// Milliseconds since the phone last heard from the table.
    pub(crate) silent_for: u64,
}

#[derive(Clone, Debug)]
pub(crate) enum FromTable {
    Connected,
    Disconnected,
    /// An attempt to connect has failed.
    Unreachable,
    News(Box<TableNews>),
    Left,
    /// With the server's words for it.
    NoSuchTable(String),
    Full,
    NotHost,
    Locked(String),
    Removed,
    Refused(String),
    /// A message that this app cannot read. If it is of a known kind, it may have held changes.
    Unreadable {
        is_of_known_kind: bool,
    },
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TableRequest {
    /// With the number on that phone's screen.
    Entry(u8),
    Seat(PhoneId, SeatId),
    /// With the seat that the phone has chosen.
    Host(PhoneId, Option<SeatId>),
}
