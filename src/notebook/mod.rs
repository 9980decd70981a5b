//! The detective's notebook: cases, their links, their solver and the library that keeps them.
//!
//! Nothing here does I/O. Time, randomness and storage are arguments.
//! Each folder uses only those that are listed before it.

pub(crate) mod case;

pub(crate) mod record;

pub(crate) mod solver;

pub(crate) mod formats;

pub(crate) mod after;

pub(crate) mod play;

mod case_file;
mod solution;
#[cfg(test)]
pub(crate) mod testing;

pub use case_file::{CaseFile, InvalidCase};
pub use formats::link::LinkError;
pub use solution::Solution;
