//! The size of the board, and what is on its tiles.

use serde::{Deserialize, Serialize};

use crate::support::json::is_default;
use crate::text::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grid {
    #[default]
    #[serde(rename = "4x4")]
    Small,
    #[serde(rename = "6x6")]
    Large,
}

impl Grid {
    pub(crate) const ALL: [Self; 2] = [Self::Small, Self::Large];

    pub(crate) fn side(self) -> u8 {
        match self {
            Self::Small => 4,
            Self::Large => 6,
        }
    }

    pub(crate) fn title(self) -> String {
        format!("{0} × {0}", self.side())
    }

    pub(super) fn faces(self) -> impl Iterator<Item = u8> {
        (0..self.side().pow(2)).map(|tile| tile / 2)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    #[default]
    Icons,
    Animals,
    Numbers,
}

impl Theme {
    pub(crate) const ALL: [Self; 3] = [Self::Icons, Self::Animals, Self::Numbers];

    pub(crate) fn title(self) -> String {
        match self {
            Self::Icons => t!("pairs-theme-icons"),
            Self::Animals => t!("pairs-theme-animals"),
            Self::Numbers => t!("pairs-theme-numbers"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "WrittenOptions", into = "WrittenOptions")]
pub(crate) struct Options {
    pub(crate) grid: Grid,
    pub(crate) theme: Theme,
}

/// The protocol has two themes, so animals are written as icons with a flag.
#[derive(Serialize, Deserialize)]
struct WrittenOptions {
    grid: Grid,
    theme: Theme,
    #[serde(default, skip_serializing_if = "is_default")]
    animals: bool,
}

impl From<Options> for WrittenOptions {
    fn from(Options { grid, theme }: Options) -> Self {
        let animals = theme == Theme::Animals;
        let theme = if animals { Theme::Icons } else { theme };
        Self {
            grid,
            theme,
            animals,
        }
    }
}

impl From<WrittenOptions> for Options {
    fn from(
        WrittenOptions {
            grid,
            theme,
            animals,
        }: WrittenOptions,
    ) -> Self {
        let theme = if animals { Theme::Animals } else { theme };
        Self { grid, theme }
    }
}
