//! A live table: one public log, kept by a server for several notebooks.
//!
//! The server applies [`Edit`]s to a [`Ledger`] in the order that they reach it. A notebook shows the last ledger that
//! it was sent, with its own unsent edits applied by the same code.

mod edit;
mod ledger;
mod news;
mod place;
mod projection;
mod row;
mod sightings;
mod writing;

pub(crate) use edit::{Edit, Setting};
pub(crate) use ledger::{Ledger, PhoneId};
pub(crate) use news::{Deed, News};
pub(crate) use place::{Arrival, Live};
pub(crate) use row::{Row, Said, Version, Word};
pub(crate) use writing::Intent;
