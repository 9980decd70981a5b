//! What any part may use, and that knows nothing of Parlour's games.

pub(crate) mod checksum;
pub(crate) mod json;
pub(crate) mod random;
pub(crate) mod sorting;
pub(crate) mod store;
pub(crate) mod versioned;
