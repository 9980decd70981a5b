//! Rooms and live tables: the wire protocol, the server's rules for seats, clocks and pauses, and the client's half.
//!
//! Nothing here does I/O. Messages, time and randomness are arguments, and effects are data.

pub(crate) mod client;
mod code;
pub(crate) mod fault;
#[cfg(any(feature = "room-server", test))]
pub(crate) mod hosted;
#[cfg(any(feature = "room-server", test))]
pub(crate) mod hub;
pub(crate) mod limits;
pub(crate) mod names;
pub(crate) mod protocol;
#[cfg(any(feature = "room-server", test))]
pub(crate) mod room;
#[cfg(any(feature = "room-server", test))]
pub(crate) mod shares;
#[cfg(any(feature = "room-server", test))]
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "room-server", test))]
pub(crate) mod visitor;

pub(crate) use code::Code;
pub(crate) use fault::Fault;
