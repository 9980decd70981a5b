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

pub(super) use click_twice::PokeApiPanel;
pub(super) use screen::{ClickTwice, Pairs, SuitClash, art, route_of};
pub(super) use unfinished::{GameRow, unfinished_games};
