//! Parlour: a phone app for games night.
//!
//! [`notebook`] is pure and always built. The app and the server sit behind
//! features and export one entry point each.

#[cfg(feature = "app")]
pub mod app;
mod store;
