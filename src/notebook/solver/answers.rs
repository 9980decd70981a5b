//! Which envelopes are still possible.

use std::collections::BTreeMap;

use super::facts::Place;
use super::knowledge::Knowledge;
use super::pace::pause;
use super::puzzle::{ENVELOPE, Hands, Puzzle, cards_at, placed_and_placeable};
use super::search::{Found, any_deal};

/// Follows one table as its clues grow. Each answer keeps what was found for it, so most need no new search.
#[derive(Default)]
pub(crate) struct Answers(BTreeMap<u64, Option<Box<Hands>>>);

impl Answers {
    /// How many fit `knowledge`, which has all the clues that it had last time. One too hard to settle is counted.
    pub(crate) async fn narrow(&mut self, knowledge: &Knowledge) -> usize {
        let Some(puzzle) = Puzzle::of(knowledge).simplified() else {
            return 0;
        };
        // One card stands for all that the facts cannot tell from it.
        let groups = puzzle.may[ENVELOPE].iter().take(knowledge.groups.len());
        let answers = groups.fold(vec![(0, 1)], |so_far, &group| {
            let sets = puzzle.alike(group);
            let extend = |&(cards, times): &(u64, u32)| {
                sets.iter()
                    .map(move |set| (cards | 1 << set.trailing_zeros(), times * set.count_ones()))
            };
            so_far.iter().flat_map(extend).collect()
        });
        let mut count = 0;
        for (cards, times) in answers {
            let fits = match self.0.get(&cards) {
                Some(None) => false,
                Some(Some(deal)) if puzzle.allows(deal) => true,
                _ => self.search(&puzzle, cards).await,
            };
            count += usize::from(fits) * times as usize;
        }
        count
    }

    async fn search(&mut self, puzzle: &Puzzle, cards: u64) -> bool {
        let mut puzzle = puzzle.clone();
        puzzle.may[ENVELOPE]
            .iter_mut()
            .for_each(|may| *may &= cards);
        let found = any_deal(puzzle);
        match found {
            Found::Deal(deal) => _ = self.0.insert(cards, Some(Box::new(deal))),
            Found::Nothing => _ = self.0.insert(cards, None),
            Found::GaveUp => {}
        }
        pause().await;
        found != Found::Nothing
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
        envelope.len() == knowledge.groups.len()
            && envelope.bits() & !placed_and_placeable(&puzzle.may).0 == 0
    })
}
