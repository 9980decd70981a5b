//! What comes in from outside and goes out again: links, saved cases and pasted decks.

pub(crate) mod deck_lists;
pub(crate) mod kept_decks;
pub(crate) mod link;
pub(crate) mod older;
pub(crate) mod saved;
pub(crate) mod splice;
