//! How this table deals and answers, and how much help its owner wants.

use serde::{Deserialize, Serialize};

use crate::notebook::case::card::CardSet;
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
