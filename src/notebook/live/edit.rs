//! All that a notebook can tell its table. Only [`Edit::ShowHand`] has room for a secret.

use serde::{Deserialize, Serialize};

use super::{Ending, PublicEntry, Revision};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::deck::Deck;
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::log::EntryId;
use crate::notebook::case::rules::{Help, Rules};
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::case::{Case, PublicId};

/// A table before its first turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setting {
    pub(crate) deck: Deck,
    pub(crate) seats: Vec<Seat>,
    pub(crate) rules: Rules,
}

impl Setting {
    pub(crate) fn of(case: &Case) -> Self {
        Self {
            deck: case.deck.clone(),
            seats: case.seats.clone(),
            rules: case.rules.clone(),
        }
    }

    pub(super) fn to_case(&self, public_id: PublicId) -> Case {
        Case {
            rules: self.rules.clone(),
            ..Case::new(public_id, self.deck.clone(), self.seats.clone())
        }
    }
}

/// What a correction was made from, so that it cannot revert a change that its maker had not seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Basis {
    /// The entry as the phone had it. `None` if it was not in the log.
    pub(crate) version: Option<PublicEntry>,
    /// The version of the ledger that the phone had.
    pub(crate) seen: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    Log {
        entry: EntryId,
        version: PublicEntry,
        /// The entry that came before it, as far as this phone knew.
        after: Option<EntryId>,
        /// The version of the ledger that this phone had.
        seen: u32,
        /// When it was logged, by the server's clock.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<u64>,
    },
    /// Undoes this phone's `Log`, and leaves anyone else's of the same turn.
    Withdraw {
        entry: EntryId,
    },
    /// `None` deletes the entry.
    Correct {
        entry: EntryId,
        version: Option<PublicEntry>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<Basis>,
    },
    /// Says that an entry which may repeat another is a turn of its own.
    Keep {
        entry: EntryId,
    },
    /// Says that two entries are one turn, which went as `version` has it. It stays where the first is.
    Merge {
        entries: [EntryId; 2],
        version: PublicEntry,
    },
    Sit {
        seat: Option<SeatId>,
        hand_size: Option<u8>,
    },
    Deal {
        /// Only those that changed.
        hand_sizes: Vec<(SeatId, Option<u8>)>,
        rules: Rules,
        /// The rules as the phone had them. Only those that differ from these are changed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<Rules>,
    },
    /// Ends the game for everyone, or with `None` takes that back.
    End {
        /// Only the winner, since the answer may never have left this phone.
        from: Option<Winner>,
        to: Option<GameOver>,
    },
    /// Taken only from the phone in that seat, once the game has ended.
    ShowHand {
        seat: SeatId,
        cards: CardSet,
    },
    /// Gives back a logging that the server has lost. `changed` is its row's.
    #[serde(rename = "restore_word")]
    RestoreRevision {
        #[serde(rename = "word")]
        revision: Box<Revision>,
        changed: u32,
    },
    /// Gives back a correction that the server has lost, unless it has a later one.
    RestoreEntry {
        entry: EntryId,
        version: Option<PublicEntry>,
        changed: u32,
    },
    /// Likewise for the setting and the cap.
    RestoreSetting {
        setting: Box<Setting>,
        cap: Help,
        changed: u32,
    },
    /// Likewise for the ending.
    RestoreEnding {
        ending: Option<Ending>,
        changed: u32,
    },

    // The rest are the host's.
    /// The hand sizes in `seats` are not read, and `deck` may only rename cards.
    Arrange {
        deck: Box<Deck>,
        seats: Vec<Seat>,
    },
    Cap {
        help: Help,
    },
    NextGame {
        #[serde(rename = "table")]
        public_id: PublicId,
    },
}
