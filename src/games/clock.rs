//! Time in a match.

use serde::{Deserialize, Serialize};

pub(crate) type Millis = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TurnClock {
    Usual,
    Hard,
}

impl TurnClock {
    pub(crate) fn length(self) -> Millis {
        match self {
            Self::Usual => 30_000,
            Self::Hard => 15_000,
        }
    }
}
