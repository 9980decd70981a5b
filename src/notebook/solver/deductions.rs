//! What every deal that fits agrees on.

use std::collections::BTreeMap;

use super::count::Ways;
use super::facts::{Claim, Fact, Place};
use super::graph::Graph;
use super::knowledge::{Knowledge, Source};
use super::odds::MOST_EDGES;
use super::puzzle::{HOLDERS, Hands, Puzzle, cards_at, placed_and_placeable};
use super::search::survey;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::log::EntryId;
use crate::notebook::case::seat::SeatId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deductions {
    possible: BTreeMap<Place, CardSet>,
    /// Cards with one possible place.
    placed: CardSet,
    /// Oldest first.
    pub(crate) open_showings: Vec<OpenShowing>,
}

/// "Holds one of these", while it is not known which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenShowing {
    pub(crate) entry: EntryId,
    pub(crate) seat: SeatId,
    pub(crate) cards: CardSet,
}

/// `None` if no deal fits. Where even counting is too hard, it may miss a fact but states no false one.
pub(crate) async fn deduce(knowledge: &Knowledge) -> Option<Deductions> {
    let mut puzzle = Puzzle::of(knowledge).simplified()?;
    let survey = survey(&puzzle).await;
    puzzle.may = survey.possible;
    if !survey.complete {
        puzzle = puzzle.simplified()?;
        if let Some(graph) = Graph::build(&puzzle, knowledge.group_masks(), MOST_EDGES).await {
            puzzle.may = Ways::through(&graph, u64::MAX)
                .await
                .tally()
                .await
                .possible();
        }
    }
    (puzzle.may != [0; HOLDERS]).then(|| Deductions::new(knowledge, &puzzle.may))
}

impl Deductions {
    fn new(knowledge: &Knowledge, possible: &Hands) -> Self {
        let mut deductions = Self {
            possible: knowledge
                .places()
                .map(|place| (place, cards_at(knowledge, possible, place)))
                .collect(),
            placed: CardSet::from_bits(placed_and_placeable(possible).0),
            open_showings: Vec::new(),
        };
        for clue in &knowledge.clues {
            for fact in &clue.facts {
                if let (Source::Entry(entry), &Fact::Some(seat, cards)) = (clue.source, fact) {
                    deductions.note_showing(
                        OpenShowing { entry, seat, cards },
                        knowledge.longest_question,
                    );
                }
            }
        }
        deductions
    }

    /// Keeps a showing unless it is explained, or another says all that it does.
    fn note_showing(&mut self, showing: OpenShowing, longest: usize) {
        let cards = showing.cards & self.possible(Place::Seat(showing.seat));
        let implied =
            |other: &OpenShowing| other.seat == showing.seat && other.cards.is_within(cards);
        if cards.len() <= longest
            && (cards & self.placed).is_empty()
            && !self.open_showings.iter().any(implied)
        {
            self.open_showings
                .retain(|other| other.seat != showing.seat || !cards.is_within(other.cards));
            self.open_showings.push(OpenShowing { cards, ..showing });
        }
    }

    pub(crate) fn possible(&self, place: Place) -> CardSet {
        self.possible.get(&place).copied().unwrap_or_default()
    }

    pub(crate) fn certain(&self, place: Place) -> CardSet {
        self.possible(place) & self.placed
    }

    /// The envelope, once all of it is certain.
    pub(crate) fn answer(&self) -> Option<CardSet> {
        Some(self.possible(Place::Envelope)).filter(|cards| cards.is_within(self.placed))
    }

    /// All that is certain here and was not in `earlier`.
    pub(crate) fn claims_beyond(&self, earlier: &Self) -> Vec<Claim> {
        let changed = self.possible.keys().flat_map(|&place| {
            let cards = (earlier.possible(place) - self.possible(place))
                | (self.certain(place) - earlier.certain(place));
            cards.iter().filter_map(move |card| self.claim(card, place))
        });
        changed.collect()
    }

    /// What is certain about `card` being at `place`, if anything.
    pub(crate) fn claim(&self, card: Card, place: Place) -> Option<Claim> {
        let is_there = self.possible.get(&place)?.contains(card);
        (!is_there || self.placed.contains(card)).then_some(Claim {
            card,
            place,
            is_there,
        })
    }
}
