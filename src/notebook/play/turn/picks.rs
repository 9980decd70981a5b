//! The cards that have been tapped for a turn.

use serde::{Deserialize, Serialize};

use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::question::{NamedCards, QuestionForm};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Pick>", into = "Vec<Pick>")]
pub(crate) struct Picks {
    pub(crate) cards: CardSet,
    /// The question had more cards, which were not caught.
    pub(crate) is_rest_missed: bool,
}

impl Picks {
    /// `None` while there are too few, or too many.
    pub(crate) fn named(self, form: QuestionForm) -> Option<NamedCards> {
        match self.is_rest_missed {
            true => form
                .has_room_for(self.cards)
                .then(|| form.partly(self.cards)),
            false => form.is_whole(self.cards).then(|| self.cards.into()),
        }
    }

    /// After a tap on `card`.
    pub(super) fn toggling(self, card: Card, form: QuestionForm) -> Self {
        let cards = match self.cards.contains(card) {
            true => self.cards - card.into(),
            false => form.adding(self.cards, card),
        };
        Self {
            cards,
            is_rest_missed: self.is_rest_missed && !form.is_whole(cards),
        }
    }
}

impl From<NamedCards> for Picks {
    fn from(named: NamedCards) -> Self {
        Self {
            cards: named.heard(),
            is_rest_missed: named.whole().is_none(),
        }
    }
}

impl From<CardSet> for Picks {
    fn from(cards: CardSet) -> Self {
        NamedCards::from(cards).into()
    }
}

/// As they are saved.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pick {
    Unsaid,
    NotCaught,
    Card(Card),
}

impl From<Vec<Pick>> for Picks {
    fn from(picks: Vec<Pick>) -> Self {
        let card = |pick: &Pick| match *pick {
            Pick::Card(card) => Some(card),
            Pick::Unsaid | Pick::NotCaught => None,
        };
        Self {
            cards: picks.iter().filter_map(card).collect(),
            is_rest_missed: picks.contains(&Pick::NotCaught),
        }
    }
}

impl From<Picks> for Vec<Pick> {
    fn from(picks: Picks) -> Self {
        let missed = picks.is_rest_missed.then_some(Pick::NotCaught);
        picks.cards.iter().map(Pick::Card).chain(missed).collect()
    }
}
