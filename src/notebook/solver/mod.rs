//! All that follows from a case. `docs/solver.md` explains the methods.

pub(crate) mod advice;
pub(crate) mod blame;
mod count;
mod deductions;
mod estimate;
mod facts;
mod graph;
mod knowledge;
mod odds;
mod order;
pub(crate) mod pace;
mod puzzle;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod reference;
mod search;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod simulation;
pub(crate) mod steps;
mod tail;
#[cfg(test)]
mod tests;

pub(crate) use deductions::{Deductions, deduce};
pub(crate) use knowledge::{Claim, Knowledge, Place, Source};
pub(crate) use odds::{Deals, Percent};
