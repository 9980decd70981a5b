//! When things were logged, on one clock for the whole table, and how far that can be believed.

use super::{Change, PhoneId, Said};

/// In seconds. A phone's clock counts as unchanged for as long as it is within this of where it was.
const TOLERANCE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    /// The phone's clock moved at about that time, or was found to be wrong afterwards.
    Doubtful,
    /// It had yet to be compared with the server's, and nothing speaks against it.
    Unchecked,
    Checked,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct When {
    pub(super) seconds: i64,
    pub(super) trust: Trust,
    /// What it would be if the clock had yet to move, where that may be so.
    pub(super) if_clock_unmoved: Option<i64>,
}

#[derive(Debug, PartialEq)]
struct Comparison {
    phone: PhoneId,
    clock: u64,
    ahead: i32,
    since: u64,
    /// When it was made, by the server's clock.
    seconds: i64,
}

/// Each time that a phone's clock was found to have moved against the server's, the earliest first.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Clocks(Vec<Comparison>);

impl Clocks {
    pub(super) fn of<'a>(changes: impl Iterator<Item = &'a Change>) -> Self {
        let comparison = |change: &Change| match change.said {
            Said::Clock { ahead, since } => Some(Comparison {
                phone: change.original().phone(),
                clock: change.clock,
                ahead,
                since,
                seconds: i64::from(change.at?) + i64::from(ahead),
            }),
            _ => None,
        };
        Self(changes.filter_map(comparison).collect())
    }

    /// Whether the table has yet to be told that the server's clock is `ahead` of this phone's.
    pub(super) fn is_news(&self, phone: PhoneId, ahead: i32) -> bool {
        let last = self.0.iter().rfind(|it| it.phone == phone);
        last.is_none_or(|last| last.ahead.abs_diff(ahead) > TOLERANCE)
    }

    /// For something that `phone` said at logical `clock`, when its own clock read `at`, and no earlier than `earliest`.
    pub(super) fn when(&self, phone: PhoneId, clock: u64, at: u32, earliest: Option<i64>) -> When {
        let mut own = self.0.iter().filter(|it| it.phone == phone);
        let last = own.clone().rfind(|it| it.clock < clock);
        let trust = last.map_or(Trust::Unchecked, |_| Trust::Checked);
        let ahead = last.map_or(0, |last| last.ahead);
        let old = i64::from(at) + i64::from(ahead);
        let moved =
            |next: &&Comparison| next.since <= clock && next.ahead.abs_diff(ahead) > TOLERANCE;
        let Some(next) = own.find(|it| it.clock >= clock).filter(moved) else {
            return When {
                seconds: old,
                trust,
                if_clock_unmoved: None,
            };
        };
        // The clock moved before this or after it. Often only one of those leaves it a possible time.
        let new = i64::from(at) + i64::from(next.ahead);
        let earliest = earliest.max(last.map(|last| last.seconds));
        let is_possible = |seconds: i64| {
            let slack = i64::from(TOLERANCE);
            earliest.is_none_or(|it| it <= seconds + slack) && seconds <= next.seconds + slack
        };
        let is_just_now = new.abs_diff(next.seconds) <= u64::from(TOLERANCE);
        match (is_possible(old) && !is_just_now, is_possible(new)) {
            (true, false) => When {
                seconds: old,
                trust,
                if_clock_unmoved: None,
            },
            (false, true) => When {
                seconds: new,
                trust,
                if_clock_unmoved: None,
            },
            (is_either, _) => When {
                seconds: new,
                trust: Trust::Doubtful,
                if_clock_unmoved: is_either.then_some(old),
            },
        }
    }
}
