//! What a notebook's screen provides to its parts.

pub(super) mod analysis;
pub(super) mod board;
pub(super) mod game_taps;
pub(super) mod reach;
