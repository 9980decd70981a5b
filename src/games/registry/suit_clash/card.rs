//! Playing cards.

use serde::{Deserialize, Serialize};

use crate::text::t;

/// In the order that breaks ties, the lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub(crate) const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// For style sheets, and for a message to choose by.
    pub(crate) fn key(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    pub(crate) fn name(self) -> String {
        t!("suit-clash-suit", suit = self.key())
    }
}

const RANKS: [&str; 13] = [
    "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A",
];
const SUIT_LETTERS: [&str; 4] = ["C", "D", "H", "S"];

/// Ordered by rank, then by suit. As text it is a rank and a suit's letter, such as `10H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct PlayingCard(u8);

impl PlayingCard {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..52).map(Self)
    }

    pub(crate) fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % 4)]
    }

    /// From 0 for a two to 12 for an ace.
    pub(crate) fn rank(self) -> usize {
        usize::from(self.0 / 4)
    }

    /// What is printed in its corner.
    pub(crate) fn index_mark(self) -> String {
        match RANKS[self.rank()] {
            "J" => t!("suit-clash-mark-jack"),
            "Q" => t!("suit-clash-mark-queen"),
            "K" => t!("suit-clash-mark-king"),
            "A" => t!("suit-clash-mark-ace"),
            number => number.into(),
        }
    }

    /// "7 of hearts".
    pub(crate) fn name(self) -> String {
        t!(
            "suit-clash-card",
            rank = self.rank() + 2,
            suit = self.suit().key()
        )
    }

    /// "the 7 of hearts", as what a player played or took.
    pub(crate) fn name_as_object(self) -> String {
        t!(
            "suit-clash-card-as-object",
            rank = self.rank() + 2,
            suit = self.suit().key()
        )
    }
}

impl From<PlayingCard> for String {
    fn from(card: PlayingCard) -> Self {
        [RANKS[card.rank()], SUIT_LETTERS[card.suit() as usize]].concat()
    }
}

impl TryFrom<String> for PlayingCard {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_written = |card: &Self| {
            text.strip_prefix(RANKS[card.rank()]) == Some(SUIT_LETTERS[card.suit() as usize])
        };
        Self::all()
            .find(is_written)
            .ok_or("a card is a rank and a suit's letter, such as 10H or AS")
    }
}
