//! The card games, and the [`Match`] that runs any of them on a phone or a server.
//!
//! Nothing here does I/O. Time and randomness are arguments.

pub(crate) mod bot;
mod clock;
mod erased;
mod game;
mod kind;
pub(crate) mod local;
mod outcome;
pub(crate) mod records;
pub(crate) mod registry;
mod rules;
mod runner;
mod scene;
mod seat;
#[cfg(test)]
pub(crate) mod tests;
mod thought;

pub(crate) use bot::Skill;
pub(crate) use clock::{Millis, TurnClock};
pub(crate) use erased::AnyGame;
pub(crate) use game::{Game, Happening, MoveRefusal, Nothing};
pub(crate) use kind::{Kind, kind_of};
pub(crate) use outcome::{MatchScore, Outcome, Run, Tally};
pub(crate) use rules::{GameRules, Terms};
pub(crate) use runner::{Entrant, Match, MatchStep};
pub(crate) use scene::{AnyEvent, AnyMove, AnyView, Scene};
pub(crate) use seat::{MOST_SEATS, SeatIndex};
pub(crate) use thought::Thought;
