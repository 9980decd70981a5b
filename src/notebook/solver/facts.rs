//! What can be said of where cards are.

use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::limits;
use crate::notebook::case::seat::SeatId;

/// Where a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Seat(SeatId),
    /// Face up or face down beside the board.
    Leftovers,
    Envelope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// The place has all of these cards.
    All(Place, CardSet),
    None(Place, CardSet),
    /// The seat holds at least one of these cards.
    Some(SeatId, CardSet),
    /// One of these seats holds at least one of these cards. Bit 0 is the first of [`Knowledge::seats`], and the leftovers follow the last that there can be.
    SomeAmong(u16, CardSet),
    /// The envelope does not hold all of these.
    NotTheAnswer(CardSet),
}

/// That one card is, or is not, in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) card: Card,
    pub(crate) place: Place,
    pub(crate) is_there: bool,
}

impl Claim {
    /// That `card` is in the envelope.
    pub(crate) fn answer(card: Card) -> Self {
        Self {
            card,
            place: Place::Envelope,
            is_there: true,
        }
    }

    pub(crate) fn opposite(self) -> Self {
        Self {
            is_there: !self.is_there,
            ..self
        }
    }

    pub(crate) fn fact(self) -> Fact {
        match self.is_there {
            true => Fact::All(self.place, self.card.into()),
            false => Fact::None(self.place, self.card.into()),
        }
    }
}

pub(super) const LEFTOVERS: usize = *limits::PLAYERS.end();
