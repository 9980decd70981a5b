//! Cases that Parlour makes up, to be solved with no board. Today's case is one.

mod hints;
pub(crate) mod lesson;
mod making;
mod solved;
#[cfg(test)]
mod tests;

pub(crate) use hints::{Hint, Reason, key_claim};
pub(crate) use making::make;
pub(crate) use solved::Solved;
