//! What a case that Parlour made up knows of itself.

use serde::{Deserialize, Serialize};

use crate::text::t;

/// A date by the phone's own calendar, as days since 1970.
pub(crate) type Day = u32;

/// The last day of 2025.
const DAY_BEFORE_THE_FIRST: Day = 20_453;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Level {
    Lesson,
    Gentle,
    Tricky,
    Fiendish,
}

impl Level {
    pub(crate) const DIFFICULTIES: [Self; 3] = [Self::Gentle, Self::Tricky, Self::Fiendish];

    pub(crate) fn name(self) -> String {
        match self {
            Self::Lesson => t!("mystery-lesson"),
            Self::Gentle => t!("mystery-gentle"),
            Self::Tricky => t!("mystery-tricky"),
            Self::Fiendish => t!("mystery-fiendish"),
        }
    }

    /// The variant that a message chooses for it.
    pub(crate) fn key(self) -> &'static str {
        ["lesson", "gentle", "tricky", "fiendish"][self as usize]
    }
}

/// Which case of a level to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Occasion {
    Daily(Day),
    Extra { seed: u64 },
}

/// The answer is not kept: it follows from the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mystery {
    pub(crate) level: Level,
    /// The day whose case it is, if any.
    pub(crate) day: Option<Day>,
    pub(crate) hints: u32,
    /// A checksum of the hint last taken, which is free to read again.
    pub(crate) last_hint: Option<u32>,
    pub(crate) wrong_answers: u32,
}

/// A day's cases are known by this number.
pub(crate) fn number_of(day: Day) -> u32 {
    day.saturating_sub(DAY_BEFORE_THE_FIRST)
}
