//! What a case knows of the game that Parlour dealt for it.

use serde::{Deserialize, Serialize};

use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::seat::SeatId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FromGame {
    pub(crate) bots: Vec<SeatId>,
    /// Once it is over: the rooms that the dice offered, for each entry of the log.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) throws: Vec<CardSet>,
}

impl Case {
    /// Otherwise a game writes it, and only my own notes can be changed.
    pub(crate) fn is_mine_to_log(&self) -> bool {
        self.from_game.is_none()
    }

    /// Neither a mystery nor a game that Parlour dealt.
    pub(crate) fn is_beside_a_board(&self) -> bool {
        self.mystery.is_none() && self.from_game.is_none()
    }

    pub(crate) fn is_bot(&self, seat: SeatId) -> bool {
        self.from_game
            .as_ref()
            .is_some_and(|game| game.bots.contains(&seat))
    }

    /// Whether the two differ only in what is mine to note.
    pub(crate) fn has_the_same_game_as(&self, other: &Self) -> bool {
        (&self.deck, &self.seats, &self.rules, &self.log)
            == (&other.deck, &other.seats, &other.rules, &other.log)
            && (self.me, self.hand, self.game_over) == (other.me, other.hand, other.game_over)
            && self.shown_hands == other.shown_hands
    }

    /// A game that Parlour dealt joins my other cases only once I have played it to its end against people.
    pub(crate) fn is_on_file(&self) -> bool {
        self.from_game.as_ref().is_none_or(|game| {
            self.game_over.is_some() && self.me.is_some() && self.seats.len() > game.bots.len() + 1
        })
    }
}
