//! How near a case is to being solved.

use crate::notebook::case::Case;
use crate::notebook::case::card::{ByCategory, Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::hand_sizes::{self, HandSizes};
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::question::Asks;
use crate::notebook::solver::{Deductions, FilledIn, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    groups: ByCategory<CardSet>,
    /// Cards known not to be in the envelope.
    pub(crate) eliminated: CardSet,
    /// The notes clash, so nothing counts as solved.
    in_doubt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CategoryStatus {
    Open {
        left: usize,
    },
    Solved(Card),
    /// Every card is struck through, so a mark must be wrong.
    Mistake,
}

impl Progress {
    /// What the grid says, with no deduction.
    pub(crate) fn on_paper(case: &Case) -> Self {
        let (groups, filled_in) = (case.deck.groups(), FilledIn::of(case, None));
        let marked = case
            .marks
            .iter()
            .filter(|&(cell, _)| case.mark(cell).eliminates());
        let marked: CardSet = marked.map(|(cell, _)| cell.card).collect();
        let struck = marked | case.hand | case.cards_seen_at_the_table() | filled_in.held();
        let answers = rows_of_crosses(case, &filled_in) - struck;
        let rivals = answers.iter().flat_map(|card| {
            let own = groups.into_iter().filter(move |group| group.contains(card));
            own.flat_map(move |group| (group - card.into()).iter())
        });
        Self {
            groups,
            eliminated: struck | rivals.collect::<CardSet>(),
            in_doubt: false,
        }
    }

    /// The marks that leave one card of `group`: its row of crosses, or one for each card that nothing else strikes through.
    pub(crate) fn marks_solving(case: &Case, group: CardSet) -> Vec<Cell> {
        let filled_in = FilledIn::of(case, None);
        let cells = case.marks.iter().filter(|(_, mark)| mark.is_a_statement());
        let cells = cells.map(|(cell, _)| cell);
        if let Some(card) = (rows_of_crosses(case, &filled_in) & group).only() {
            return cells.filter(|cell| cell.card == card).collect();
        }
        let striking = Vec::from_iter(cells.filter(|&cell| case.marks.get(cell).eliminates()));
        (group - case.hand - case.cards_seen_at_the_table() - filled_in.held())
            .iter()
            .filter_map(|card| striking.iter().copied().find(|cell| cell.card == card))
            .collect()
    }

    /// Whether a row of crosses would mark the answer, were it known that no card lies face down.
    pub(crate) fn waits_for_the_deal(case: &Case) -> bool {
        let filled_in = FilledIn::of(case, None);
        !crossed_for_all(case, &filled_in).is_empty()
            && rows_of_crosses(case, &filled_in).is_empty()
    }

    pub(crate) fn deduced(case: &Case, deductions: &Deductions) -> Self {
        let eliminated = case.deck.cards() - deductions.possible(Place::Envelope);
        Self {
            groups: case.deck.groups(),
            eliminated,
            in_doubt: false,
        }
    }

    pub(crate) fn doubted(self) -> Self {
        Self {
            in_doubt: true,
            ..self
        }
    }

    pub(crate) fn standings(&self) -> Vec<CategoryStatus> {
        Vec::from_iter(self.groups.into_iter().map(|group| {
            let left = group - self.eliminated;
            match left.only().filter(|_| !self.in_doubt) {
                Some(card) => CategoryStatus::Solved(card),
                None if left.is_empty() => CategoryStatus::Mistake,
                None => CategoryStatus::Open { left: left.len() },
            }
        }))
    }

    /// The last card of each category that has only one.
    pub(crate) fn solved(&self) -> CardSet {
        let last = |group: CardSet| (group - self.eliminated).only();
        self.groups
            .into_iter()
            .filter_map(last)
            .filter(|_| !self.in_doubt)
            .collect()
    }

    pub(crate) fn accusation(&self) -> Option<CardSet> {
        Some(self.solved()).filter(|cards| cards.len() == self.groups.len())
    }

    /// Cards eliminated, out of all but the envelope's. Striking out a whole category earns nothing extra.
    pub(crate) fn completion(&self) -> (usize, usize) {
        self.groups.iter().fold((0, 0), |(done, all), &group| {
            let left = (group - self.eliminated).len().max(1);
            (done + group.len() - left, all + group.len() - 1)
        })
    }

    pub(crate) fn percent(&self) -> usize {
        let (done, all) = self.completion();
        (done * 100 + all / 2).checked_div(all).unwrap_or(100)
    }
}

/// The cards that are crossed in every column, if the envelope is the only other place for them. The cross in my
/// own column has to be mine, so that it is always I who draw that conclusion.
fn rows_of_crosses(case: &Case, filled_in: &FilledIn) -> CardSet {
    let rows = crossed_for_all(case, filled_in);
    if case.rules.variant.asks == Asks::Nothing {
        return rows;
    }
    let (face_up, peeked) = case.leftovers_seen();
    let hides_leftovers =
        |hand_sizes: &HandSizes| usize::from(hand_sizes.leftovers) > (face_up | peeked).len();
    match rows.is_empty() || hand_sizes::possible(case).iter().any(hides_leftovers) {
        true => CardSet::EMPTY,
        false => rows - face_up - peeked,
    }
}

/// Once cards are passed on, each player may have lacked a card at a different time.
fn crossed_for_all(case: &Case, filled_in: &FilledIn) -> CardSet {
    if Departures::of(case).have_cards_been_passed() {
        return CardSet::EMPTY;
    }
    let is_crossed = |card, seat| filled_in.is_crossed(case, Cell { card, seat });
    (case.marks.iter())
        .filter(|&(cell, mark)| case.me == Some(cell.seat) && mark == Mark::Cross)
        .map(|(cell, _)| cell.card)
        .filter(|&card| case.seats.iter().all(|seat| is_crossed(card, seat.id)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::testing::{card, cell, classic};

    #[test]
    fn checks_selfs_and_my_hand_eliminate_and_nothing_else_does() {
        let mut case = classic();
        case.hand.set(card(20), true);
        for (number, mark) in (0..).zip(Mark::CYCLE) {
            case.set_mark(cell(number, 1), mark);
        }
        let progress = Progress::on_paper(&case);
        assert_eq!(Vec::from(progress.eliminated), [card(1), card(4), card(20)]);
        assert_eq!((progress.completion(), progress.percent()), ((3, 18), 17));
    }

    #[test]
    fn a_row_of_crosses_is_the_answer_unless_the_card_may_lie_face_down() {
        let mut case = classic();
        (1..6).for_each(|seat| case.set_mark(cell(7, seat), Mark::Cross));
        assert_eq!(Progress::on_paper(&case).solved(), CardSet::EMPTY);
        case.set_mark(cell(7, 0), Mark::Cross);
        assert_eq!(Progress::on_paper(&case).solved(), card(7).into());
        assert_eq!(
            Progress::marks_solving(&case, case.deck.groups()[1]).len(),
            6
        );

        case.set_seats(case.seats[..4].to_vec());
        assert_eq!(Progress::on_paper(&case).solved(), CardSet::EMPTY);
    }

    #[test]
    fn one_card_left_solves_a_category_and_none_left_is_a_mistake() {
        let mut case = classic();
        for number in (0..21).filter(|number| ![5, 10, 17].contains(number)) {
            case.set_mark(cell(number, number % 6), Mark::Check);
        }
        let solved = Progress::on_paper(&case);
        assert_eq!(
            solved.accusation(),
            Some(CardSet::from_iter([5, 10, 17].map(card)))
        );
        assert_eq!(solved.percent(), 100);

        case.set_mark(cell(5, 0), Mark::Seen);
        case.set_mark(cell(6, 0), Mark::Empty);
        let muddled = Progress::on_paper(&case);
        assert_eq!(
            muddled.standings(),
            [
                CategoryStatus::Mistake,
                CategoryStatus::Open { left: 2 },
                CategoryStatus::Solved(card(17))
            ]
        );
        assert_eq!(
            (muddled.accusation(), muddled.completion()),
            (None, (17, 18))
        );
    }
}
