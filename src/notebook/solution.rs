//! The public face of the solver.

use crate::notebook::case::Case;
use crate::notebook::case::deck::Deck;
use crate::notebook::solver::pace::finish;
use crate::notebook::solver::{Deals, Knowledge, Place, Source, blame};

/// How many deals fit a case, in all and for each place that a card can be.
///
/// Until hand sizes are settled, it counts the deals of every size that is still possible.
pub struct Solution {
    deck: Deck,
    seats: Vec<Place>,
    /// Without any, the places in the log of the entries that conflict.
    deals: Result<Deals, Vec<usize>>,
}

impl Solution {
    pub(super) fn of(case: &Case) -> Self {
        let knowledge = Knowledge::of(case);
        let deals = finish(Deals::of(&knowledge)).ok_or_else(|| {
            let clues = finish(blame::conflict(&knowledge)).clues;
            let entry = |clue: usize| match knowledge.clues[clue].source {
                Source::Entry(id) => case.entry(id).map(|(place, _)| place),
                _ => None,
            };
            clues.into_iter().filter_map(entry).collect()
        });
        let seats = case.seats.iter().map(|seat| Place::Seat(seat.id)).collect();
        Self {
            deck: case.deck.clone(),
            seats,
            deals,
        }
    }

    /// When this is false, the counts are of a random sample of the deals, so only their ratios mean anything.
    pub fn is_exact(&self) -> bool {
        self.deals.as_ref().map_or(true, Deals::is_exact)
    }

    /// How many deals fit.
    pub fn deals(&self) -> u128 {
        self.deals.as_ref().map_or(0, Deals::count)
    }

    /// How many give `card` to `player`. `None` if there is no such card or player.
    pub fn deals_with_player(&self, card: &str, player: usize) -> Option<u128> {
        self.deals_with(card, *self.seats.get(player)?)
    }

    /// How many put `card` in the envelope. `None` if there is no such card.
    pub fn deals_in_envelope(&self, card: &str) -> Option<u128> {
        self.deals_with(card, Place::Envelope)
    }

    /// When no deal fits: the log's entries, by index, in a minimal set of clues that conflict.
    /// The set may also hold the hand, the face-up cards or marks, which are not listed.
    pub fn conflict(&self) -> Option<&[usize]> {
        self.deals.as_ref().err().map(Vec::as_slice)
    }

    fn deals_with(&self, card: &str, place: Place) -> Option<u128> {
        let card = self.deck.card_named(card)?;
        Some(
            self.deals
                .as_ref()
                .map_or(0, |deals| deals.chance(card, place).deals),
        )
    }
}
