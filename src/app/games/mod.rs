//! The card games' screens. A board draws a [`Showing`] and sends moves, wherever the game runs.

mod board;
mod click_twice;
mod clocks;
mod commentary;
mod feedback;
mod help;
mod local;
mod options;
mod pairs;
mod result;
mod screen;
mod setup;
mod showing;
mod suit_clash;
mod unfinished;

pub(super) use board::Board;
pub(super) use click_twice::PokeApiPanel;
pub(super) use clocks::{Countdown, use_has_lasted};
pub(super) use commentary::sentence;
pub(super) use feedback::{MuteButton, use_buzz};
pub(super) use help::HelpButton;
pub(super) use local::{note_record, save_open_game};
pub(super) use options::{HardSwitch, RulesChoices};
pub(super) use result::ResultCard;
pub(super) use screen::{ClickTwice, GameBar, GameScreen, SuitClash, art, route_of};
pub(super) use showing::{Counter, Face, Showing};
pub(super) use unfinished::{GameRow, unfinished_games};
