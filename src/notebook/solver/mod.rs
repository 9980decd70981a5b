//! All that follows from a case. `docs/solver.md` explains the methods.

pub(crate) mod advice;
pub(crate) mod answers;
pub(crate) mod blame;
#[cfg(test)]
mod box_tests;
mod count;
mod deductions;
mod estimate;
mod facts;
mod filled_in;
mod graph;
mod habits;
mod knowledge;
mod log_reader;
pub(crate) mod marking;
pub(crate) mod nudges;
mod odds;
mod order;
pub(crate) mod pace;
pub(crate) mod progress;
mod puzzle;
pub(crate) mod reading;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod reference;
mod search;
pub(crate) mod showing;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod simulated_askers;
pub(crate) mod simulation;
pub(crate) mod steps;
pub(crate) mod suppose;
mod tail;
#[cfg(test)]
mod tests;
pub(crate) mod whereabouts;

pub(crate) use deductions::{Deductions, OpenShowing, deduce};
pub(crate) use facts::{Claim, Fact, Place};
pub(crate) use filled_in::FilledIn;
pub(crate) use knowledge::{Clue, Knowledge, Source};
pub(crate) use odds::{Deals, Percent};
