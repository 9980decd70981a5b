//! A nudge, one step at a time.

use super::Words;
use crate::notebook::solver::Place;
use crate::notebook::solver::nudges::Nudge;
use crate::text::t;

impl Words<'_> {
    /// That there is something to find, and then where it is.
    pub(crate) fn nudge(
        self,
        Nudge {
            claim, wrong_mark, ..
        }: &Nudge,
    ) -> [String; 2] {
        let roughly = match (wrong_mark, claim.place) {
            (Some(cell), _) => t!("nudge-wrong-mark", player = self.who(cell.seat)),
            (None, Place::Seat(seat)) => t!("nudge-in-column", player = self.who(seat)),
            (None, _) => t!(
                "nudge-in-category",
                category = self.category(claim.card.into())
            ),
        };
        [roughly, t!("nudge-row", card = self.card(claim.card))]
    }
}
