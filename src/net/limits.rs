//! How long a name and a password may be.

pub(crate) const LONGEST_NAME: usize = 20;

pub(crate) const SHORTEST_PASSWORD: usize = 8;

pub(crate) const LONGEST_PASSWORD: usize = 200;
