//! Why the server refuses something.

use serde::{Deserialize, Serialize};

use super::limits::{LONGEST_NAME, LONGEST_PASSWORD, SHORTEST_PASSWORD};
use crate::games::MoveRefusal;
use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fault {
    #[error("{}", t!("fault-malformed"))]
    Malformed,
    #[error("{}", t!("fault-too-large"))]
    TooLarge,
    #[error("{}", t!("fault-too-fast"))]
    TooFast,
    #[error("{}", t!("fault-hello-first"))]
    HelloFirst,
    #[error("{}", t!("fault-version"))]
    Version,
    #[error("{}", t!("fault-busy"))]
    Busy,
    #[error("{}", t!("fault-too-many-connections"))]
    TooManyConnections,
    #[error("{}", t!("fault-storage"))]
    Storage,

    #[error("{}", t!("fault-no-such-room"))]
    NoSuchRoom,
    #[error("{}", t!("fault-too-many-guesses"))]
    TooManyGuesses,
    #[error("{}", t!("fault-too-many-rooms"))]
    TooManyRooms,
    #[error("{}", t!("fault-not-seated"))]
    NotSeated,
    #[error("{}", t!("fault-not-host"))]
    NotHost,
    #[error("{}", t!("fault-full"))]
    Full,
    #[error("{}", t!("fault-started"))]
    Started,
    #[error("{}", t!("fault-too-few-players"))]
    TooFewPlayers,
    #[error("{}", t!("fault-too-many-players"))]
    TooManyPlayers,
    #[error("{}", t!("fault-not-allowed"))]
    NotAllowed,

    #[error("{}", t!("fault-no-such-table"))]
    NoSuchTable,
    #[error("{}", t!("fault-table-full"))]
    TableFull,
    #[error("{}", t!("fault-table-log-full"))]
    TableLogFull,
    #[error("{}", t!("fault-table-locked"))]
    TableLocked,
    #[error("{}", t!("fault-turned-away"))]
    TurnedAway,
    #[error("{}", t!("fault-removed"))]
    Removed,

    #[error("{}", t!("fault-paused"))]
    Paused,
    #[error("{}", t!("fault-stale"))]
    Stale,
    #[error("{}", t!("fault-not-your-turn"))]
    NotYourTurn,
    #[error("{}", t!("fault-illegal-move"))]
    IllegalMove,

    #[error("{}", t!("fault-bad-name", longest = LONGEST_NAME))]
    BadName,
    #[error("{}", t!("fault-name-taken"))]
    NameTaken,
    #[error("{}", t!("fault-name-reserved"))]
    NameReserved,
    #[error("{}", t!("fault-bad-password", shortest = SHORTEST_PASSWORD, longest = LONGEST_PASSWORD))]
    BadPassword,
    #[error("{}", t!("fault-wrong-password"))]
    WrongPassword,
    #[error("{}", t!("fault-wrong-recovery-code"))]
    WrongRecoveryCode,
    #[error("{}", t!("fault-too-many-attempts"))]
    TooManyAttempts,
    #[error("{}", t!("fault-needs-account"))]
    NeedsAccount,
    #[error("{}", t!("fault-has-account"))]
    HasAccount,

    /// From a later server. Its message says what it is.
    #[serde(other)]
    #[error("{}", t!("fault-unknown"))]
    Unknown,
}

impl From<MoveRefusal> for Fault {
    fn from(refusal: MoveRefusal) -> Self {
        match refusal {
            MoveRefusal::Over => Self::Stale,
            MoveRefusal::NotYourTurn => Self::NotYourTurn,
            MoveRefusal::Illegal => Self::IllegalMove,
            MoveRefusal::Malformed => Self::Malformed,
        }
    }
}
