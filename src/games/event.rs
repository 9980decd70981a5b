//! What happens in a game. Everyone may see every event, so none names a hidden card.

use serde::{Deserialize, Serialize};

use super::Seat;
use super::suit_clash::{Card, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    TimedOut {
        seat: Seat,
    },
    Forfeited {
        seat: Seat,
    },

    // Don't Click Twice
    Scored {
        card: u8,
    },
    Repeated {
        card: u8,
    },
    Dealt,

    // Pairs
    Turned {
        seat: Seat,
        tile: u8,
        face: u8,
    },
    Matched {
        seat: Seat,
        tiles: [u8; 2],
        face: u8,
    },
    Missed {
        seat: Seat,
        tiles: [u8; 2],
        faces: [u8; 2],
    },

    // Suit Clash
    Played {
        seat: Seat,
        card: Card,
    },
    /// The player had no card of `lacking`.
    Drew {
        seat: Seat,
        count: u8,
        lacking: Suit,
    },
    Skipped {
        seat: Seat,
    },
    /// The deck was empty, so the round is void.
    Took {
        seat: Seat,
        card: Card,
        lacking: Suit,
    },
    /// `card` won the round, if any was played, and `controller` leads the next.
    RoundOver {
        card: Option<Card>,
        controller: Seat,
    },
    LastCard {
        seat: Seat,
    },
    WentOut {
        seat: Seat,
        place: u8,
    },
}

impl Event {
    /// Whether it is worth a line of commentary.
    pub(crate) fn is_news(&self) -> bool {
        !matches!(self, Self::Turned { .. } | Self::Skipped { .. })
    }
}
