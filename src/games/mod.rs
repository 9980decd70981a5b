//! The card games, and the [`Match`] that runs any of them on a phone or a server.
//!
//! Nothing here does I/O. Time and randomness are arguments.

pub(crate) mod bot;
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
pub(crate) use erased::AnyGame;
pub(crate) use game::{Game, Happening, Millis, Nothing, Refusal};
pub(crate) use kind::{Kind, kind_of};
pub(crate) use outcome::{MatchScore, Outcome, Tally};
pub(crate) use rules::{Rules, Terms, TurnClock};
pub(crate) use runner::{Entrant, Match, Step};
pub(crate) use scene::{AnyEvent, AnyMove, AnyView, Scene};
pub(crate) use seat::{MOST_SEATS, Seat};
pub(crate) use thought::Thought;
