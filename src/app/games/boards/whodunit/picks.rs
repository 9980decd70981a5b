//! A question or an accusation, while it is being tapped in.

use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::question::QuestionForm;

/// The cards that I have tapped, and whether they are for an accusation.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct TappedCards {
    pub(super) cards: CardSet,
    pub(super) is_accusation: bool,
}

impl TappedCards {
    pub(super) fn form(self, game: &Case) -> QuestionForm {
        match self.is_accusation {
            true => game.question_form().for_accusing(),
            false => game.question_form(),
        }
    }
}
