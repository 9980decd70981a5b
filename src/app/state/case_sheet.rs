//! The sheets that can be opened about a case.

use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::log::{EntryId, Slot};
use crate::notebook::case::mark::Cell;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::round::Round;
use crate::notebook::record::Dispute;
use crate::notebook::solver::Claim;

/// A sheet about one case.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CaseSheet {
    Menu,
    Looks,
    Rename,
    Setup,
    Seat,
    Share,
    Table,
    Phones,
    Leave,
    NextGame,
    Dispute(Dispute),
    Journal,
    GameOver,
    Ending,
    Review,
    /// The cards that this player laid down after the game.
    NoteHand {
        seat: SeatId,
        is_from_review: bool,
    },
    Card(Card),
    Picker(Cell),
    Deal,
    Log,
    Kinds {
        slot: Slot,
        then: Then,
    },
    Answers,
    Fact {
        kind: FactKind,
        slot: Slot,
        then: Then,
    },
    WentHome {
        slot: Slot,
        then: Then,
    },
    Received {
        from: SeatId,
        slot: Slot,
        then: Then,
    },
    /// With the room, if that is known already.
    Peek {
        room: Option<Card>,
        slot: Slot,
        then: Then,
    },
    Saw {
        slot: Slot,
        then: Then,
    },
    Round {
        round: Round,
        slot: Slot,
        then: Then,
    },
    ChangedHands {
        slot: Slot,
        then: Then,
    },
    /// My part in this entry.
    Traded {
        entry: EntryId,
        slot: Slot,
        then: Then,
    },
    Why(Claim),
    /// Why these cards are in the envelope.
    Answer(CardSet),
    Mistake,
    /// Before my accusation in a real game.
    Accusing,
    Advice,
    Nudge,
    Notepad,
    Suppose,
    /// These three are for a mystery.
    Clues,
    Hint,
    Accuse,
}

impl CaseSheet {
    /// A sheet is taken to show my notes unless it is named here.
    pub(crate) fn shows_secrets(self) -> bool {
        use CaseSheet::*;
        !matches!(
            self,
            Menu | Looks
                | Answers
                | Notepad
                | Rename
                | Share
                | Table
                | Phones
                | Leave
                | NextGame
                | Deal
                | WentHome { .. }
        )
    }

    /// Whether someone may be typing or choosing in it, so that no other sheet should take its place unasked.
    pub(crate) fn is_a_form(self) -> bool {
        use CaseSheet::*;
        matches!(
            self,
            Rename
                | Setup
                | Seat
                | Journal
                | Card(_)
                | NoteHand { .. }
                | Fact { .. }
                | Received { .. }
                | Peek { .. }
                | Saw { .. }
                | Round { .. }
                | ChangedHands { .. }
                | Traded { .. }
                | WentHome { .. }
        )
    }
}

/// Where to go once an entry is written or abandoned.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Then {
    Grid,
    Log,
    Mistake,
}

/// The kinds of entry that are a choice of cards, and perhaps of a player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FactKind {
    Holds,
    Lacks,
    WholeHand,
    NobodyHolds,
    TurnedUp,
    HoldsOneOf,
    LaidDown,
}
