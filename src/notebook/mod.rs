//! The detective's notebook: cases, their links and the library that keeps them.
//!
//! Nothing here does I/O. Time, randomness and storage are arguments.

pub(crate) mod card;
pub(crate) mod case;
mod case_file;
pub(crate) mod deck;
pub(crate) mod deck_lists;
pub(crate) mod edition;
pub(crate) mod library;
pub(crate) mod limits;
pub(crate) mod link;
pub(crate) mod log;
pub(crate) mod mark;
pub(crate) mod progress;
pub(crate) mod rules;
pub(crate) mod seat;
pub(crate) mod setup;
#[cfg(test)]
pub(crate) mod testing;

pub use case_file::CaseFile;
pub use link::LinkError;
