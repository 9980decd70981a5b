//! Reading the log back, and writing the entries that are not turns.

mod actions;
mod departure;
mod fact;
mod list;
mod summary;
mod writer;

pub(super) use actions::EntryActions;
pub(super) use departure::{LeftCardsChoices, ReceivedSheet, WentHomeSheet};
pub(super) use fact::{FactSheet, KindsSheet, edit};
pub(super) use list::LogSheet;
pub(super) use summary::SourceText;
