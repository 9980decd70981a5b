//! How a deal ended, and what is counted from one deal to the next.

use serde::{Deserialize, Serialize};

use super::{Millis, SeatIndex};
use crate::support::sorting::SharedSort;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// By seat, counting from 1. Those who tie share the higher place.
    pub(crate) places: Vec<u8>,
    pub(crate) forfeited: Vec<SeatIndex>,
}

impl Outcome {
    /// The lowest key comes first, and those who forfeited come last together.
    pub(crate) fn ranked<K: Ord>(
        seats: usize,
        forfeited: &[SeatIndex],
        key: impl Fn(SeatIndex) -> K,
    ) -> Self {
        let key = |seat| match forfeited.contains(&seat) {
            true => (true, None),
            false => (false, Some(key(seat))),
        };
        let ahead = |seat| {
            SeatIndex::all(seats)
                .filter(|&other| key(other) < key(seat))
                .count()
        };
        Self {
            places: SeatIndex::all(seats)
                .map(|seat| ahead(seat) as u8 + 1)
                .collect(),
            forfeited: forfeited.to_vec(),
        }
    }

    /// Each seat with its place, the best first.
    pub(crate) fn ranking(&self) -> Vec<(u8, SeatIndex)> {
        let seats = SeatIndex::all(self.places.len());
        let mut ranking: Vec<_> = self.places.iter().copied().zip(seats).collect();
        ranking.shared_sort();
        ranking
    }

    pub(crate) fn is_shared(&self, place: u8) -> bool {
        self.places.iter().filter(|&&other| other == place).count() > 1
    }

    /// What the deal adds to a match: a point for each player that the seat has finished ahead of.
    pub(crate) fn points(&self, seat: SeatIndex) -> u32 {
        let mine = self.places.get(seat.index());
        let behind = self
            .places
            .iter()
            .filter(|&other| mine.is_some_and(|mine| other > mine));
        behind.count() as u32
    }

    pub(crate) fn is_last(&self, place: u8) -> bool {
        place > 1 && self.places.iter().all(|&other| other <= place)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) won: u32,
    pub(crate) lost: u32,
}

impl Tally {
    pub(crate) fn add(&mut self, outcome: &Outcome, place: u8) {
        self.won = self.won.saturating_add((place == 1).into());
        self.lost = self.lost.saturating_add(outcome.is_last(place).into());
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MatchScore {
    pub(crate) target: u32,
    /// By seat.
    pub(crate) points: Vec<u32>,
}

impl MatchScore {
    pub(crate) fn of(&self, seat: SeatIndex) -> u32 {
        self.points.get(seat.index()).copied().unwrap_or(0)
    }

    /// Whoever has reached the target and is ahead of everyone. After a tie at the top there is another deal.
    pub(crate) fn winner(&self) -> Option<SeatIndex> {
        let seats = SeatIndex::all(self.points.len());
        let is_ahead = |seat: SeatIndex| {
            seats
                .clone()
                .all(|other| other == seat || self.of(other) < self.of(seat))
        };
        seats
            .clone()
            .find(|&seat| self.of(seat) >= self.target && is_ahead(seat))
    }
}

/// A deal played alone. The lesser is the better: by time, then by moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) time: Millis,
    pub(crate) moves: u32,
}
