//! The card games: their rules, their bots, and the table that runs them against a clock.
//!
//! Nothing here does I/O. Time and randomness are arguments.

mod bot;
pub(crate) mod click_twice;
mod event;
mod game;
mod outcome;
pub(crate) mod pairs;
pub(crate) mod records;
mod rules;
pub(crate) mod sitting;
pub(crate) mod suit_clash;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use bot::Skill;
pub(crate) use event::Event;
pub(crate) use game::{Game, MOST_SEATS, Move, Refusal, Seat, View};
pub(crate) use outcome::{Outcome, Tally};
pub(crate) use rules::{Kind, Rules, TurnClock};
pub(crate) use table::{Millis, Scene, Table};
