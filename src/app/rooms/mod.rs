//! Playing with friends: rooms, watching, leaderboards and accounts.

mod account;
mod doorstep;
mod invitation;
mod leaderboards;
mod lobby;
mod online;
mod playing;
mod screen;
mod server;
pub(super) mod socket;
mod solo;
mod start;
mod status;
mod watch;

pub(super) use invitation::{RoomCode, find_room};
pub(super) use leaderboards::Leaderboards;
pub(super) use screen::Room;
pub(super) use server::{Server, ServerPanel};
pub(super) use solo::Pairs;
pub(super) use start::{Friends, LastRoom};
pub(super) use watch::Watch;
