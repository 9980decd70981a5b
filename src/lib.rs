//! Parlour: a phone app for games night.
//!
//! [`notebook`] is pure and always built. The app and the server sit behind
//! features and export one entry point each.

// Most of the pure code is there for the app, whose builds still report what is unused.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
pub mod app;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod games;
pub mod notebook;
mod prose;
mod random;
#[cfg(feature = "room-server")]
pub mod server;
mod shelf;
mod store;
