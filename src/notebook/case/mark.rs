//! What the user writes in a cell of the grid.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::notebook::case::card::Card;
use crate::notebook::case::seat::SeatId;

/// A link holds a mark's place in [`Mark::CYCLE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    #[default]
    Empty,
    /// This player holds the card.
    Check,
    /// This player does not.
    Cross,
    /// A hunch.
    Maybe,
    /// In my hand, or seen with my own eyes.
    #[serde(rename = "self")]
    Seen,
}

impl Mark {
    pub(crate) const CYCLE: [Self; 5] = [
        Self::Empty,
        Self::Check,
        Self::Cross,
        Self::Maybe,
        Self::Seen,
    ];

    pub(crate) fn next(self) -> Self {
        Self::CYCLE[(self as usize + 1) % Self::CYCLE.len()]
    }

    /// Whether it says something, and is no mere hunch.
    pub(crate) fn is_a_statement(self) -> bool {
        !matches!(self, Self::Empty | Self::Maybe)
    }

    /// Whether this mark shows that its card is not in the envelope.
    pub(crate) fn eliminates(self) -> bool {
        matches!(self, Self::Check | Self::Seen)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub(crate) card: Card,
    pub(crate) seat: SeatId,
}

/// A small number in a cell. The player holds one of the cards that have this number in their column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NumberedMark {
    pub(crate) seat: SeatId,
    pub(crate) number: u8,
    pub(crate) card: Card,
}

impl NumberedMark {
    pub(crate) const HIGHEST: u8 = 20;

    pub(crate) fn new(Cell { card, seat }: Cell, number: u8) -> Self {
        Self { seat, number, card }
    }

    pub(crate) fn cell(self) -> Cell {
        let Self { card, seat, .. } = self;
        Cell { card, seat }
    }
}

/// The cells that are not empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<WrittenMark>", into = "Vec<WrittenMark>")]
pub(crate) struct Marks(BTreeMap<Cell, Mark>);

impl Marks {
    pub(crate) fn get(&self, cell: Cell) -> Mark {
        self.0.get(&cell).copied().unwrap_or_default()
    }

    pub(crate) fn set(&mut self, cell: Cell, mark: Mark) {
        match mark {
            Mark::Empty => self.0.remove(&cell),
            _ => self.0.insert(cell, mark),
        };
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.0.iter().map(|(&cell, &mark)| (cell, mark))
    }
}

impl FromIterator<(Cell, Mark)> for Marks {
    fn from_iter<I: IntoIterator<Item = (Cell, Mark)>>(marks: I) -> Self {
        let mut all = Self::default();
        marks
            .into_iter()
            .for_each(|(cell, mark)| all.set(cell, mark));
        all
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenMark {
    card: Card,
    seat: SeatId,
    mark: Mark,
}

impl From<Vec<WrittenMark>> for Marks {
    fn from(marks: Vec<WrittenMark>) -> Self {
        let pair = |WrittenMark { card, seat, mark }| (Cell { card, seat }, mark);
        marks.into_iter().map(pair).collect()
    }
}

impl From<Marks> for Vec<WrittenMark> {
    fn from(marks: Marks) -> Self {
        let written = |(Cell { card, seat }, mark)| WrittenMark { card, seat, mark };
        marks.iter().map(written).collect()
    }
}
