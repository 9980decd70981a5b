//! The next thing to mark in a mystery: its clues in order, and then the steps of Why?.

use crate::notebook::case::Case;
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::solver::marking::marks_for;
use crate::notebook::solver::pace::finish;
use crate::notebook::solver::steps::{self, Step};
use crate::notebook::solver::{Claim, Deductions, Fact, Knowledge, Place, Source, deduce};
use crate::support::checksum::crc32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    /// The clues say otherwise.
    WrongMark(Cell),
    Clue(Source),
    Step(Step),
    /// One card is left in each category.
    Accuse,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) reason: Reason,
    /// Those that it calls for and that I have yet to make.
    pub(crate) marks: Vec<(Cell, Mark)>,
}

impl Hint {
    /// `None` if the clues do not lead to an answer, as they do in every mystery that Parlour made.
    pub(crate) fn next(case: &Case) -> Option<Self> {
        let knowledge = Knowledge::of(&case.as_it_stood(case.log.len()));
        let (steps, known) = (
            steps::to_the_answer(&knowledge)?,
            finish(deduce(&knowledge))?,
        );
        if let Some((cell, _)) = case
            .marks
            .iter()
            .find(|&(cell, _)| is_wrong(case, cell, &known))
        {
            let mut without = case.clone();
            without.set_mark(cell, Mark::Empty);
            // A finger passes through a check on its way to a cross.
            let on_the_way = (case.mark(cell) == Mark::Check && without.mark(cell) == Mark::Empty)
                .then(|| Self::next(&without));
            let on_the_way = on_the_way
                .flatten()
                .filter(|hint| hint.marks.contains(&(cell, Mark::Cross)));
            return on_the_way.or(Some(Self {
                reason: Reason::WrongMark(cell),
                marks: vec![(cell, Mark::Empty)],
            }));
        }
        let clues = knowledge
            .clues
            .iter()
            .map(|clue| (Reason::Clue(clue.source), clue.facts.clone()));
        let steps = steps
            .into_iter()
            .map(|step| (Reason::Step(step), Vec::from_iter(shown_by(step, case))));
        let next = clues.chain(steps).find_map(|(reason, facts)| {
            let marks = Vec::from_iter(facts.into_iter().flat_map(|fact| marks_for(fact, case)));
            (!marks.is_empty()).then_some(Self { reason, marks })
        });
        next.or(Some(Self {
            reason: Reason::Accuse,
            marks: Vec::new(),
        }))
    }

    pub(crate) fn checksum(&self) -> u32 {
        crc32(format!("{:?}", self.reason).as_bytes())
    }
}

/// The card in another hand that takes the longest chain of steps to place, of those that the answer needs.
pub(crate) fn key_claim(knowledge: &Knowledge) -> Option<Claim> {
    let held = |step| match step {
        Step::MustHaveShown { seat, card, .. } => Some(Claim {
            card,
            place: Place::Seat(seat),
            is_there: true,
        }),
        _ => None,
    };
    let claims = steps::to_the_answer(knowledge)?
        .into_iter()
        .filter_map(held);
    claims.max_by_key(|&claim| steps::towards(knowledge, claim).len())
}

fn is_wrong(case: &Case, cell @ Cell { card, seat }: Cell, known: &Deductions) -> bool {
    match case.mark(cell) {
        Mark::Empty | Mark::Maybe => false,
        Mark::Seen if case.me == Some(seat) => known.certain(Place::Envelope).contains(card),
        Mark::Check | Mark::Seen => !known.possible(Place::Seat(seat)).contains(card),
        Mark::Cross => known.certain(Place::Seat(seat)).contains(card),
    }
}

fn shown_by(step: Step, case: &Case) -> Option<Fact> {
    match step {
        Step::MustHaveShown { seat, card, .. } => Some(Fact::All(Place::Seat(seat), card.into())),
        Step::OnlyPlace { card, place } => Some(Fact::All(place, card.into())),
        Step::AllNeeded { place, cards } => Some(Fact::All(place, cards)),
        Step::Full { place, cards } => Some(Fact::None(place, case.deck.cards() - cards)),
        _ => None,
    }
}
