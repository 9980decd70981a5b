//! What is found in a pasted text.

use super::headings;
use super::headings::usual_word;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct List {
    pub(super) heading: Option<String>,
    pub(super) cards: Vec<String>,
}

impl List {
    pub(super) fn usual_place(&self) -> Option<usize> {
        usual_word(self.heading.as_ref()?).map(|(_, place)| place)
    }

    pub(super) fn is_of_rooms(&self) -> bool {
        self.usual_place() == Some(headings::ROOMS)
    }
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Paste {
    pub(super) lists: Vec<List>,
    /// Titles, descriptions and the like.
    pub(super) left_out: Vec<String>,
}
