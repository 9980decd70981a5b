//! Which envelopes are still possible.

use super::knowledge::{Fact, Knowledge, Place};
use super::pace::pause;
use super::puzzle::{Hands, Puzzle, cards_at, placed_and_placeable};
use super::search::{Found, any_deal};
use crate::notebook::case::card::CardSet;

/// Follows one table as its clues grow. Each answer keeps a deal that bears it out, so most need no new search.
pub(crate) struct Answers(Vec<(CardSet, Option<Hands>)>);

impl Answers {
    pub(crate) fn all(groups: [CardSet; 3]) -> Self {
        let answers = groups.iter().fold(vec![CardSet::EMPTY], |so_far, group| {
            let extend = |&cards: &CardSet| group.iter().map(move |card| cards | card.into());
            so_far.iter().flat_map(extend).collect()
        });
        Self(answers.into_iter().map(|cards| (cards, None)).collect())
    }

    /// How many fit `knowledge`, which has all the clues that it had last time. One too hard to settle is kept.
    pub(crate) async fn narrow(&mut self, knowledge: &Knowledge) -> usize {
        let Some(puzzle) = Puzzle::of(knowledge).simplified() else {
            self.0.clear();
            return 0;
        };
        let suspected = cards_at(knowledge, &puzzle.may, Place::Envelope);
        for (cards, deal) in std::mem::take(&mut self.0) {
            if deal.is_some_and(|deal| puzzle.allows(&deal)) {
                self.0.push((cards, deal));
            } else if cards.is_within(suspected) {
                let facts = knowledge.facts().chain([Fact::All(Place::Envelope, cards)]);
                match any_deal(Puzzle::with(knowledge, facts)) {
                    Found::Deal(deal) => self.0.push((cards, Some(deal))),
                    Found::GaveUp => self.0.push((cards, None)),
                    Found::Nothing => {}
                }
                pause().await;
            }
        }
        self.0.len()
    }
}

/// Whether it is certain that no deal fits.
pub(crate) fn clashes(knowledge: &Knowledge) -> bool {
    matches!(any_deal(Puzzle::of(knowledge)), Found::Nothing)
}

/// Whether the envelope follows with no supposing: from hand sizes, and from showings with one card left.
pub(crate) fn is_plainly_solved(knowledge: &Knowledge) -> bool {
    Puzzle::of(knowledge).simplified().is_some_and(|puzzle| {
        let envelope = cards_at(knowledge, &puzzle.may, Place::Envelope);
        envelope.len() == 3 && envelope.bits() & !placed_and_placeable(&puzzle.may).0 == 0
    })
}
