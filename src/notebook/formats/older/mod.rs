//! Readers of what earlier releases stored, where its shape has changed since.

mod ledger;
mod live_case;
mod patch;

pub(crate) use ledger::Ledger;
pub(crate) use live_case::OlderLive;
pub(crate) use patch::Patch;
