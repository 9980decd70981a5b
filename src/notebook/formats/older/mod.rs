//! Readers of what earlier releases stored, where its shape has changed since.

mod ledger;

mod patch;

pub(crate) use ledger::Ledger;
pub(crate) use patch::Patch;
