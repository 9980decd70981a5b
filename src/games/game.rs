//! What every game has in common.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::click_twice::{self, ClickTwice};
use super::pairs::{self, Pairs};
use super::suit_clash::{self, SuitClash};
use super::{Event, Outcome, Rules};
use crate::random::Random;

pub(crate) const MOST_SEATS: usize = 4;

/// A place at the table, counted from 0 in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Seat(pub(crate) u8);

impl Seat {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }

    /// Every seat once, starting with this one.
    pub(crate) fn onward(self, count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(move |step| Self(((self.index() + step) % count) as u8))
    }

    pub(crate) fn next(self, count: usize) -> Self {
        Self(((self.index() + 1) % count) as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Move {
    Pick { card: u8 },
    ChangeDeck { deck: click_twice::Deck },
    Flip { tile: u8 },
    Play { card: suit_clash::Card },
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("The game is over.")]
    Over,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("The rules do not allow that move now.")]
    Illegal,
}

/// All that one seat, or a spectator, may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum View {
    ClickTwice(click_twice::View),
    Pairs(pairs::View),
    SuitClash(suit_clash::View),
}

impl View {
    /// What the viewer may do on their turn. The screens, the bots and the referee all use this.
    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        match self {
            Self::ClickTwice(view) => view.legal_moves(),
            Self::Pairs(view) => view.legal_moves(),
            Self::SuitClash(view) => view.legal_moves(),
        }
    }
}

pub(crate) trait Game {
    fn seats(&self) -> usize;

    /// `None` once the game is over.
    fn turn(&self) -> Option<Seat>;

    /// The one way out for a secret. `None` is a spectator.
    fn view(&self, viewer: Option<Seat>) -> View;

    /// Makes a move that `apply` has found legal for `seat`, whose turn it is.
    fn make(&mut self, seat: Seat, chosen: Move, random: &mut Random) -> Vec<Event>;

    /// Ends the turn of a player whose clock has run out.
    fn time_out(&mut self, random: &mut Random) -> Vec<Event>;

    /// Takes out a seat that `is_playing`.
    fn forfeit(&mut self, seat: Seat) -> Vec<Event>;

    /// Whether the seat has yet to finish or forfeit.
    fn is_playing(&self, seat: Seat) -> bool;

    fn outcome(&self) -> Option<Outcome>;

    /// Who starts a rematch, where the rules say.
    fn next_starter(&self) -> Option<Seat>;

    /// Every card is somewhere, once, and every seat named exists.
    fn is_sound(&self) -> bool;

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        match self.turn() == Some(seat) {
            true => self.view(Some(seat)).legal_moves(),
            false => Vec::new(),
        }
    }

    /// A refused move changes nothing.
    fn apply(
        &mut self,
        seat: Seat,
        chosen: Move,
        random: &mut Random,
    ) -> Result<Vec<Event>, Refusal> {
        match self.turn() {
            None => Err(Refusal::Over),
            Some(turn) if turn != seat => Err(Refusal::NotYourTurn),
            Some(_) if !self.legal_moves(seat).contains(&chosen) => Err(Refusal::Illegal),
            Some(_) => Ok(self.make(seat, chosen, random)),
        }
    }
}

/// Any of the games, in a form that can be saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum AnyGame {
    ClickTwice(ClickTwice),
    Pairs(Pairs),
    SuitClash(SuitClash),
}

impl AnyGame {
    pub(super) fn start(
        rules: Rules,
        seats: usize,
        starter: Option<Seat>,
        random: &mut Random,
    ) -> Self {
        let starter = starter.filter(|seat| seat.index() < seats);
        match rules {
            Rules::ClickTwice { deck } => Self::ClickTwice(ClickTwice::start(deck, random)),
            Rules::Pairs { grid, theme } => {
                Self::Pairs(Pairs::start(grid, theme, seats, starter, random))
            }
            Rules::SuitClash { draw_until } => {
                Self::SuitClash(SuitClash::start(draw_until, seats, starter, random))
            }
        }
    }
}

impl Deref for AnyGame {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::ClickTwice(game) => game,
            Self::Pairs(game) => game,
            Self::SuitClash(game) => game,
        }
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::ClickTwice(game) => game,
            Self::Pairs(game) => game,
            Self::SuitClash(game) => game,
        }
    }
}
