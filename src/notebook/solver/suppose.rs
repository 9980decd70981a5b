//! What would follow if the Maybe marks were true. None of it is known, so none of it reaches the notebook.

use super::{Claim, Knowledge, Place, Source, blame, deduce};
use crate::notebook::case::Case;
use crate::notebook::case::mark::{Cell, Mark};
use crate::support::sorting::SharedSort;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Supposed {
    /// The cards that would be placed, or ruled out of the envelope, beyond the hunches themselves.
    Follows(Vec<Claim>),
    /// These hunches cannot all be true, and none of them can be spared from the clash.
    Clash(Vec<Cell>),
}

pub(crate) fn hunches(case: &Case) -> Vec<Cell> {
    let cells = case.marks.iter().map(|(cell, _)| cell);
    cells
        .filter(|&cell| case.mark(cell) == Mark::Maybe)
        .collect()
}

/// `None` if the notes clash as they are.
pub(crate) async fn suppose(case: &Case) -> Option<Supposed> {
    let (known, hunches) = (deduce(&Knowledge::of(case)).await?, hunches(case));
    let mut supposing = case.clone();
    hunches
        .iter()
        .for_each(|&cell| supposing.set_mark(cell, Mark::Check));
    let knowledge = Knowledge::of(&supposing);
    let Some(supposed) = deduce(&knowledge).await else {
        let clues = blame::conflict(&knowledge).await.clues;
        let is_blamed = |cell: &Cell| {
            clues
                .iter()
                .any(|&clue| knowledge.clues[clue].source == Source::Mark(*cell))
        };
        return Some(Supposed::Clash(
            hunches.into_iter().filter(is_blamed).collect(),
        ));
    };
    let is_placed = |card| {
        knowledge
            .places()
            .any(|place| supposed.certain(place).contains(card))
    };
    let mut claims = supposed.claims_beyond(&known);
    claims.retain(
        |&Claim {
             card,
             place,
             is_there,
         }| match place {
            Place::Seat(seat) => is_there && !hunches.contains(&Cell { card, seat }),
            Place::Leftovers => is_there,
            Place::Envelope => is_there || !is_placed(card),
        },
    );
    claims.shared_sort_by_key(|claim| (claim.place != Place::Envelope, !claim.is_there));
    Some(Supposed::Follows(claims))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::case::seat::SeatId;
    use crate::notebook::solver::pace::finish;
    use crate::notebook::testing::{card, cell, classic, entry, suggestion};

    #[test]
    fn a_hunch_leads_on_and_two_that_clash_are_named() {
        let mut case = classic();
        case.hand.set(card(0), true);
        case.log
            .push(entry(0, suggestion(1, [0, 6, 12], &[], Some((2, None)))));
        case.set_mark(cell(6, 3), Mark::Maybe);
        let follows = Claim {
            card: card(12),
            place: Place::Seat(SeatId(2)),
            is_there: true,
        };
        assert_eq!(
            finish(suppose(&case)),
            Some(Supposed::Follows(vec![follows]))
        );

        case.set_mark(cell(12, 4), Mark::Maybe);
        case.set_mark(cell(20, 5), Mark::Maybe);
        assert_eq!(
            finish(suppose(&case)),
            Some(Supposed::Clash(vec![cell(6, 3), cell(12, 4)]))
        );
    }
}
