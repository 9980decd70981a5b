//! How near a case is to being solved.

use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet, Trio};
use crate::notebook::case::mark::Cell;
use crate::notebook::solver::{Deductions, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    groups: [CardSet; 3],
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
    /// What the marks, my hand and the cards that I was shown say, with no deduction.
    pub(crate) fn on_paper(case: &Case) -> Self {
        let marked = case
            .marks
            .iter()
            .filter(|&(cell, _)| case.mark(cell).eliminates());
        let marked: CardSet = marked.map(|(cell, _)| cell.card).collect();
        Self {
            groups: case.deck.groups(),
            eliminated: marked | case.hand | case.cards_seen_at_the_table(),
            in_doubt: false,
        }
    }

    /// One mark for each card of `cards` that nothing but marks strikes through.
    pub(crate) fn marks_striking(case: &Case, cards: CardSet) -> Vec<Cell> {
        let striking = |card| {
            let mut marks = case.marks.iter();
            marks
                .find(|&(cell, mark)| cell.card == card && mark.eliminates())
                .map(|(cell, _)| cell)
        };
        (cards - case.hand - case.cards_seen_at_the_table())
            .iter()
            .filter_map(striking)
            .collect()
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

    pub(crate) fn standings(&self) -> [CategoryStatus; 3] {
        self.groups.map(|group| {
            let left = group - self.eliminated;
            match left.only().filter(|_| !self.in_doubt) {
                Some(card) => CategoryStatus::Solved(card),
                None if left.is_empty() => CategoryStatus::Mistake,
                None => CategoryStatus::Open { left: left.len() },
            }
        })
    }

    pub(crate) fn solved(&self) -> [Option<Card>; 3] {
        self.groups
            .map(|group| (group - self.eliminated).only().filter(|_| !self.in_doubt))
    }

    pub(crate) fn accusation(&self) -> Option<Trio> {
        let [suspect, weapon, room] = self.solved();
        Some([suspect?, weapon?, room?])
    }

    /// Cards eliminated, out of all but three. Striking out a whole category earns nothing extra.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::case::mark::Mark;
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
    fn one_card_left_solves_a_category_and_none_left_is_a_mistake() {
        let mut case = classic();
        for number in (0..21).filter(|number| ![5, 10, 17].contains(number)) {
            case.set_mark(cell(number, number % 6), Mark::Check);
        }
        let solved = Progress::on_paper(&case);
        assert_eq!(solved.accusation(), Some([card(5), card(10), card(17)]));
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
