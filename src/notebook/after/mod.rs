//! Away from the board: the review, the family's record and mysteries.

pub(crate) mod family;
pub(crate) mod mystery;
pub(crate) mod review;
