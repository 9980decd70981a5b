//! Parlour: a phone app for games night.
//!
//! [`notebook`] is pure and always built. The app and the server sit behind
//! features and export one entry point each.

// Without the app, some 200 pure functions have no caller. Every build that has the app reports what is unused.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
pub mod app;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod games;
mod net;
pub mod notebook;
#[cfg(feature = "room-server")]
pub mod server;
mod support;
mod text;
