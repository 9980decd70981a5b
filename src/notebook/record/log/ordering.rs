//! The order of the log.

use super::account::Account;
use super::grouping::Grouping;
use super::precedence::Precedence;
use crate::notebook::case::log::Event;
use crate::notebook::case::seat::Seat;
use crate::notebook::record::clocks::{Trust, When};
use crate::support::sorting::SharedSort;

/// In seconds. Two entries logged this close together may have happened in either order.
const SAME_MOMENT: i64 = 12;

struct Group<'a> {
    leader: usize,
    members: &'a [usize],
    event: Option<&'a Event>,
    /// The earliest and the latest that it can have been played.
    played_at: Option<(i64, i64)>,
    logged_at: Option<i64>,
    /// How many groups that come before it have yet to be placed.
    waits_for: usize,
}

fn span(when: When) -> Option<(i64, i64)> {
    let other = when
        .if_clock_unmoved
        .or((when.trust > Trust::Doubtful).then_some(when.seconds))?;
    Some((when.seconds.min(other), when.seconds.max(other)))
}

/// The members of each group. They keep the order that phones gave them, then go by the clock, then by the order of play.
pub(super) fn in_order<'a>(
    accounts: &'a [Account],
    grouping: &'a Grouping,
    seats: &[Seat],
) -> Vec<&'a [usize]> {
    let group = |(leader, members): (usize, &'a [usize])| {
        let all = || members.iter().map(|&place| &accounts[place]);
        let before = |(other, _): &(usize, _)| grouping.order.precedes(*other, leader);
        Group {
            leader,
            members,
            event: accounts[leader].event(),
            played_at: all()
                .filter(|it| !it.is_hurried)
                .filter_map(|it| it.when)
                .max_by_key(|when| when.trust)
                .and_then(span),
            logged_at: all().filter_map(|it| it.seconds(Trust::Doubtful)).min(),
            waits_for: grouping.groups().filter(before).count(),
        }
    };
    let mut waiting = Vec::from_iter(grouping.groups().map(group));
    let place_of = |group: &Group| {
        let player = group.event?.player_in_turn()?;
        seats.iter().position(|seat| seat.id == player)
    };
    let (mut placed, mut next_to_play) = (Vec::new(), 0);
    loop {
        let ready = (waiting.iter().enumerate()).filter(|(_, group)| group.waits_for == 0);
        let earliest = ready
            .clone()
            .filter_map(|(_, group)| Some(group.played_at?.1))
            .min();
        let next = ready.min_by_key(|(_, group)| {
            let is_later = (group.played_at.zip(earliest))
                .is_some_and(|((at, _), first)| at - first > SAME_MOMENT);
            let passed_over =
                place_of(group).map(|place| (place + seats.len() - next_to_play) % seats.len());
            (is_later, passed_over, group.logged_at)
        });
        let Some(group) = next
            .map(|(place, _)| place)
            .map(|place| waiting.remove(place))
        else {
            placed.extend(waiting.iter().map(|group| group.members));
            return placed;
        };
        for other in &mut waiting {
            other.waits_for -= usize::from(grouping.order.precedes(group.leader, other.leader));
        }
        next_to_play = place_of(&group).map_or(next_to_play, |place| (place + 1) % seats.len());
        placed.push(group.members);
    }
}

/// An entry that is read as later than a change of hands is true on either side of it,
/// so only those stay before it that a phone has said were.
pub(super) fn put_doubts_after_departures(
    groups: &mut [&[usize]],
    accounts: &[Account],
    said: &Precedence,
) {
    let is_departure = |group: &[usize]| {
        let mut events = group.iter().flat_map(|&place| accounts[place].events());
        events.any(Event::changes_the_hands)
    };
    for place in 0..groups.len() {
        let departure = groups[place];
        if is_departure(departure) {
            let any_precedes = |earlier: &[usize], later: &[usize]| {
                (earlier.iter()).any(|&a| later.iter().any(|&b| said.precedes(a, b)))
            };
            groups[..=place].shared_sort_by_key(|group| {
                !is_departure(group)
                    && (!any_precedes(group, departure) || any_precedes(departure, group))
            });
        }
    }
}
