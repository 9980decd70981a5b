//! The messages on the wire, as `docs/protocol.md` describes them.

mod leaderboard;
mod room;

pub(crate) use leaderboard::*;
pub(crate) use room::*;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Code, Fault};
use crate::games::{AnyEvent, AnyMove, Millis, Skill};
use crate::notebook::play::controller::{FollowTable, Management};
use crate::notebook::play::library::{NextGame, TableNews};
use crate::notebook::play::turn::asking::Asking;
use crate::notebook::record::Change;
pub(crate) use crate::support::json::encode;
use crate::support::json::{Json, is_default};
use crate::text::Language;

pub(crate) const VERSION: u32 = 1;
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
    /// Signs in with the code that was given at sign-up, in place of a forgotten password.
    Recover {
        name: String,
        recovery_code: String,
        new_password: String,
        #[serde(default)]
        bring_results: bool,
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

    FollowTable(Box<FollowTable>),
    AddChanges {
        changes: Vec<Change>,
    },
    Asking {
        question: Option<Asking>,
    },
    NextGame(Box<NextGame>),
    ManageTable {
        action: Management,
    },
    LeaveTable,
    /// From an app that must be updated before it can join a table. It is answered with [`Fault::Version`].
    #[serde(rename = "join_table", alias = "edit_table")]
    Outdated {},
}

impl Request {
    pub(crate) fn holds_a_password(&self) -> bool {
        use Request::*;
        matches!(
            self,
            SignUp { .. }
                | SignIn { .. }
                | ChangePassword { .. }
                | Recover { .. }
                | DeleteAccount { .. }
        )
    }

    /// These may hold a whole deck, and may be answered with a whole game.
    #[cfg(feature = "room-server")]
    pub(crate) fn is_heavy(&self) -> bool {
        matches!(
            self,
            Self::FollowTable(_)
                | Self::AddChanges { .. }
                | Self::Asking { .. }
                | Self::NextGame(_)
                | Self::ManageTable { .. }
                | Self::Outdated {}
        )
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
                | Recover { .. }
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

        /// Sent when it is new.
        token: Option<String>,
        /// Likewise. The server keeps only its hash.
        #[serde(default, skip_serializing_if = "is_default")]
        recovery_code: Option<String>,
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

    /// The code is a live table's, where someone must let this number in.
    Knocking {
        number: u8,
    },
    /// The part after `#` of a live table's link.
    Invitation {
        payload: String,
    },
    #[serde(skip_deserializing)]
    TableNews(Box<TableNews>),
    TableLeft,
    /// A kind that only a later server sends.
    #[serde(other)]
    Unknown,
}

impl Notice {
    /// serde first copies a tagged message into a tree, and compiles each type inside it a second time to read that.
    pub(crate) fn read(text: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Tagged {
            r#type: String,
        }
        match serde_json::from_str::<Tagged>(text)?.r#type.as_str() {
            "table_news" => serde_json::from_str(text).map(Self::TableNews),
            _ => serde_json::from_str(text),
        }
    }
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
