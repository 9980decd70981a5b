//! Which game is played, and with what options.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::click_twice::Deck;
use super::pairs::{Grid, Theme};
use super::{MOST_SEATS, Millis, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    ClickTwice,
    Pairs,
    SuitClash,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::ClickTwice, Self::Pairs, Self::SuitClash];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::ClickTwice => "Don’t Click Twice",
            Self::Pairs => "Pairs",
            Self::SuitClash => "Suit Clash",
        }
    }

    /// Its name in addresses and in the store.
    pub(crate) fn slug(self) -> &'static str {
        match self {
            Self::ClickTwice => "click-twice",
            Self::Pairs => "pairs",
            Self::SuitClash => "suit-clash",
        }
    }

    pub(crate) fn seats(self) -> RangeInclusive<usize> {
        match self {
            Self::ClickTwice => 1..=1,
            Self::Pairs => 1..=MOST_SEATS,
            Self::SuitClash => 2..=MOST_SEATS,
        }
    }

    /// The bots that play it differently.
    pub(crate) fn skills(self) -> &'static [Skill] {
        match self {
            Self::ClickTwice => &[],
            Self::Pairs => &[Skill::Forgetful, Skill::Sharp, Skill::Perfect],
            Self::SuitClash => &[Skill::Forgetful, Skill::Sharp],
        }
    }

    pub(crate) fn usual_rules(self) -> Rules {
        match self {
            Self::ClickTwice => Rules::ClickTwice {
                deck: Deck::Pokemon,
            },
            Self::Pairs => Rules::Pairs {
                grid: Grid::Small,
                theme: Theme::Icons,
            },
            Self::SuitClash => Rules::SuitClash { draw_until: false },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Rules {
    ClickTwice { deck: Deck },
    Pairs { grid: Grid, theme: Theme },
    SuitClash { draw_until: bool },
}

impl Rules {
    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::ClickTwice { .. } => Kind::ClickTwice,
            Self::Pairs { .. } => Kind::Pairs,
            Self::SuitClash { .. } => Kind::SuitClash,
        }
    }
}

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
