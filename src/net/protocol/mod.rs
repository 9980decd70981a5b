//! The messages on the wire, as `docs/protocol.md` describes them.

mod leaderboard;
mod room;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Code, Fault};
use crate::games::{AnyEvent, AnyMove, Millis, Skill};
use crate::json::{Json, is_default};
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{PublicId, RandomId};
use crate::notebook::live::{Edit, Ledger, LedgerChanges, PhoneId, Setting};
use crate::text::Language;

pub(crate) use crate::json::encode;
pub(crate) use leaderboard::*;
pub(crate) use room::*;

pub(crate) const VERSION: u32 = 1;
/// Counts the additions to this version that an end must know the other to have.
pub(crate) const MINOR: u32 = 1;
/// The server pings a client that has been quiet for this long.
#[cfg(any(feature = "room-server", test))]
pub(crate) const PING_AFTER: Millis = 3_000;
/// Either end gives up on the other after this much silence.
pub(crate) const SILENCE_LIMIT: Millis = 8_000;
/// The commentary that a spectator starts with.
pub(crate) const HISTORY: usize = 50;
pub(crate) const REACTIONS: [&str; 6] = ["👏", "😂", "😮", "😬", "😭", "🎉"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Request {
    Hello {
        version: u32,
        #[serde(default)]
        minor: u32,
        token: Option<String>,
        /// Tells one tab of a player's from another.
        #[serde(default)]
        tab: u32,
    },
    Ping,
    Pong,

    SetName {
        name: String,
    },
    SignUp {
        name: String,
        password: String,
    },
    SignIn {
        name: String,
        password: String,
        /// The results of the guest who is signing in join the account's.
        #[serde(default)]
        bring_results: bool,
    },
    SignOut,
    ChangePassword {
        password: String,
        new_password: String,
    },
    DeleteAccount {
        password: String,
    },
    Leaderboard {
        board: Leaderboard,
        #[serde(default)]
        page: u32,
    },

    Create {
        settings: Settings,
    },
    Solo(SoloRules),
    /// Asks whether a seat in a room is mine, without sitting in it.
    CheckSeat {
        code: Code,
    },
    Join {
        code: Code,
        want: Want,
        /// Sent by the app itself after a lost connection, so it takes no seat from another tab.
        #[serde(default)]
        resume: bool,
        /// This client understands an invitation, should the code be a live table's.
        #[serde(default)]
        tables: bool,
    },
    Leave,
    Configure {
        settings: Settings,
    },
    AddBot {
        skill: Skill,
    },
    Remove {
        member: MemberId,
    },
    Start,
    Extend,
    Move {
        deal: u32,
        prompt: u32,
        #[serde(rename = "move")]
        chosen: AnyMove,
    },
    React {
        emoji: String,
    },
    List {
        open: bool,
    },

    JoinTable(Box<JoinTable>),
    EditTable {
        #[serde(rename = "table")]
        public_id: PublicId,
        /// How many of this phone's edits came before these.
        done: u32,
        edits: Vec<Edit>,
    },
    LeaveTable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct JoinTable {
    #[serde(rename = "table")]
    pub(crate) public_id: PublicId,
    pub(crate) key: RandomId,
    /// Opens the table if the server has none.
    pub(crate) open: Option<Setting>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) reopen: Option<Reopening>,
    /// The newest format of ledger that this client can read.
    #[serde(default)]
    pub(crate) format: u32,
    /// After its first ledger, this client would rather be sent what has changed.
    #[serde(default)]
    pub(crate) changes: bool,
}

/// What a phone remembers of a table that the server says it does not have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reopening {
    pub(crate) setting: Setting,
    pub(crate) code: Option<Code>,
    pub(crate) host: PhoneId,
    pub(crate) hosts_seat: Option<SeatId>,
    /// Since the phone last heard from the table.
    pub(crate) silent_for: Millis,
}

impl Request {
    /// These may hold a whole deck, and are answered with a whole ledger.
    #[cfg(feature = "room-server")]
    pub(crate) fn is_heavy(&self) -> bool {
        matches!(self, Self::JoinTable(_) | Self::EditTable { .. })
    }

    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn is_made_in_a_room(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Move { .. }
                | Configure { .. }
                | AddBot { .. }
                | Remove { .. }
                | React { .. }
                | Start
                | Extend
                | Leave
        )
    }

    /// The others concern only their sender, and need the database or nothing.
    #[cfg(feature = "room-server")]
    pub(crate) fn is_for_the_hub(&self) -> bool {
        use Request::*;
        !matches!(
            self,
            Hello { .. }
                | Ping
                | SetName { .. }
                | SignUp { .. }
                | SignIn { .. }
                | SignOut
                | ChangePassword { .. }
                | DeleteAccount { .. }
                | Leaderboard { .. }
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Notice {
    Welcome {
        version: u32,
        #[serde(default)]
        minor: u32,
        /// Sent when it is new.
        token: Option<String>,
        profile: Profile,
    },
    Ping,
    Pong,
    Error {
        code: Fault,
        message: String,
    },
    Leaderboard(LeaderboardPage),

    Seat {
        code: Code,
        is_yours: bool,
    },
    #[serde(rename = "doorstep")]
    Preview(RoomPreview),
    Room {
        room: RoomView,
        update: Option<Update>,
        /// The game's latest events, on arriving as a spectator.
        #[serde(default, skip_serializing_if = "is_default")]
        history: Vec<AnyEvent>,
    },
    Update(Update),
    Exit {
        reason: Exit,
    },
    Reaction {
        member: MemberId,
        emoji: String,
    },
    List {
        #[serde(deserialize_with = "known_games")]
        games: Vec<Listing>,
    },

    /// The part after `#` of a live table's link.
    Invitation {
        payload: String,
    },
    TableJoined {
        code: Code,
        you: PhoneId,
        /// Milliseconds since 1970, for the times of entries.
        #[serde(default)]
        clock: Option<Millis>,
    },
    TableLeft,
    Table {
        here: Vec<PhoneId>,
        ledger: Box<Ledger>,
    },
    TableChanges {
        here: Vec<PhoneId>,
        changes: Box<LedgerChanges>,
    },

    /// A kind that only a later server sends.
    #[serde(other)]
    Unknown,
}

/// A later server may list games that this app does not have.
fn known_games<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Listing>, D::Error> {
    let games = Vec::<Json>::deserialize(from)?;
    Ok(games.iter().filter_map(Json::read).collect())
}

impl From<Fault> for Notice {
    /// The message is always English, even from a server inside an app that is in another language.
    fn from(code: Fault) -> Self {
        Self::Error {
            code,
            message: Language::ENGLISH.speaking(|| code.to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub(crate) name: String,
    pub(crate) guest: bool,
}
