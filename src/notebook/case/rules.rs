//! How this table deals and answers, and how much help its owner wants.

use serde::{Deserialize, Serialize};

use crate::notebook::case::card::CardSet;
use crate::notebook::case::question::Asks;
use crate::support::json::is_default;
use crate::text::t;

/// Public: everyone at the table knows these.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rules {
    /// Each player who can shows a card, not only the first.
    pub(crate) everyone_answers: bool,
    /// `None` until someone has said.
    pub(crate) leftovers: Option<Leftovers>,
    /// The face-up leftovers that have been named.
    pub(crate) face_up: CardSet,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) variant: Variant,
}

/// The other ways in which a box may differ from the classic one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Variant {
    pub(crate) asks: Asks,
    /// Against the order of play.
    pub(crate) answers_go_right: bool,
    /// A category that is kept out of the deal. Its cards lie face down, and anyone may have drawn one.
    pub(crate) undealt: Option<u8>,
    pub(crate) peeks: Peeks,
}

/// When a turn includes a look at a face-down card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Peeks {
    #[default]
    Never,
    AfterNoAnswer,
    /// One lies in each of these rooms.
    InRooms(CardSet),
}

/// How many cards went neither to a player nor into the envelope.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Leftovers {
    pub(crate) face_up: u8,
    pub(crate) face_down: u8,
}

impl Leftovers {
    pub(crate) fn count(self) -> u8 {
        self.face_up.saturating_add(self.face_down)
    }
}

/// From the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Help {
    Paper,
    /// Copies the log into the grid, and concludes nothing.
    Clerk,
    #[default]
    Deduce,
    Odds,
}

impl Help {
    pub(crate) const ALL: [Self; 4] = [Self::Paper, Self::Clerk, Self::Deduce, Self::Odds];

    pub(crate) fn deduces(self) -> bool {
        self >= Self::Deduce
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Paper => t!("table-help-paper"),
            Self::Clerk => t!("table-help-clerk"),
            Self::Deduce => t!("table-help-deduce"),
            Self::Odds => t!("table-help-odds"),
        }
    }
}
