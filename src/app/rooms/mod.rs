//! Playing on a server: rooms, ranked games, watching and leaderboards.

mod host;
mod host_controls;
mod invitation;
mod last_seat;
mod leaderboards;
mod leaving;
mod lobby;
mod playing;
mod preview;
mod ranked;
mod reactions;
mod screen;
mod start;
mod visit;
mod watch;
mod which_host;

use dioxus::prelude::*;
pub(super) use host::Host;
pub(super) use leaderboards::Leaderboards;
pub(super) use screen::Room;
pub(super) use start::Friends;
pub(super) use watch::Watch;

use crate::app::ui::second_module::in_second_module;
use crate::net::client::LastSeat;

in_second_module!(pub(super) LastSeatRow = last_seat::LastSeatRow { seat: LastSeat });
