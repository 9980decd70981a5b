//! The card games' screens. A board draws a `MatchView` and sends moves, wherever the match is run.

mod animals;
mod any_board;
mod bar;
mod board;
mod boards;
mod clocks;
mod commentary;
mod counter;
mod feedback;
mod game_board;
mod help;
mod lid;
mod options;
mod ranked_start;
mod ranking;
mod result;
mod screen;
mod setup;
mod unfinished;

pub(super) use any_board::{board_of, boards};
pub(super) use bar::GameBar;
pub(super) use board::Board;
pub(super) use clocks::{Countdown, use_has_lasted};
pub(super) use counter::Counter;
pub(super) use feedback::{MuteButton, use_buzz};
pub(super) use help::HelpButton;
pub(super) use lid::lid_of;
pub(super) use options::{ClockChoices, RulesChoices, TargetChoices, summary};
pub(super) use ranked_start::GiveUpSheet;
pub(super) use result::ResultCard;
pub(super) use screen::{GameScreen, go_to_setup};
pub(super) use unfinished::{GameRow, unfinished_games};
