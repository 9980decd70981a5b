//! When things were logged, on one clock for the whole table, and how far that can be believed.

use std::collections::BTreeMap;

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
struct ClockComparison {
    phone: PhoneId,
    clock: u64,
    ahead: i32,
    since: u64,
    /// The logical clock of what the phone last said before it.
    follows: u64,
    /// When it was made, by the server's clock.
    seconds: i64,
}

/// Each time that a phone's clock was found to have moved against the server's, the earliest first.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Clocks(Vec<ClockComparison>);

impl Clocks {
    pub(super) fn of<'a>(changes: impl Iterator<Item = &'a Change>) -> Self {
        let mut last_said = BTreeMap::new();
        let comparison = |change: &Change| {
            let phone = change.original().phone();
            let follows = last_said.insert(phone, change.clock).unwrap_or(0);
            let Said::Clock { ahead, since } = change.said else {
                return None;
            };
            Some(ClockComparison {
                phone,
                clock: change.clock,
                ahead,
                since,
                follows,
                seconds: i64::from(change.at?) + i64::from(ahead),
            })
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
            |next: &&ClockComparison| next.since <= clock && next.ahead.abs_diff(ahead) > TOLERANCE;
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
        // Sending it is what showed that the clock had moved.
        let is_just_now =
            clock >= next.follows && new.abs_diff(next.seconds) <= u64::from(TOLERANCE);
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

#[cfg(test)]
mod tests {
    use super::super::{Author, ChangeId};
    use super::*;

    #[test]
    fn an_earlier_turn_is_not_taken_for_the_one_that_showed_a_moved_clock() {
        let phone = PhoneId(1);
        let change = |clock: u32, at, said| {
            let id = ChangeId(Author::new(phone, 0), clock);
            Change::new(id, clock.into(), Some(at), said)
        };
        let comparison = |ahead, since| Said::Clock { ahead, since };
        // The clock ran 143 seconds fast, and was put right between the second change and the third.
        let changes = [
            change(1, 143, comparison(-143, 0)),
            change(2, 150, Said::Sit(None)),
            change(3, 159, Said::Sit(None)),
            change(4, 159, comparison(0, 1)),
        ];
        let clocks = Clocks::of(changes.iter());

        let earlier = clocks.when(phone, 2, 150, None);
        assert_eq!(earlier.trust, Trust::Doubtful);
        assert_eq!(earlier.if_clock_unmoved, Some(7));
        let last = clocks.when(phone, 3, 159, None);
        assert_eq!((last.seconds, last.trust), (159, Trust::Checked));
    }
}
