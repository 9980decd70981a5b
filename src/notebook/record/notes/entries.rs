//! My log: the shared one, with my private entries among its rows.

use super::is_about_a_former_player;
use crate::notebook::case::log::{Entry, EntryId, Event};
use crate::notebook::record::clocks::Trust;
use crate::notebook::record::{Noted, PhoneId, PrivateChange, Row, SharedLog, TableState};

/// In seconds. A player may have been gone this long by the time that it is logged.
const DEPARTURE_LOGGED_WITHIN: i64 = 30;

/// One that has been deleted still holds the place of those that follow it.
enum LogLine<'a> {
    Shared(&'a Row),
    Private(EntryId, Option<Entry>),
}

impl LogLine<'_> {
    fn is_called(&self, id: EntryId) -> bool {
        match self {
            Self::Shared(row) => row.is_called(id),
            Self::Private(own, _) => *own == id,
        }
    }
}

pub(super) fn log(
    changes: &[&PrivateChange],
    table: &TableState,
    shared: &SharedLog,
    phone: PhoneId,
) -> Vec<Entry> {
    let mut lines = Vec::from_iter(shared.rows.iter().map(LogLine::Shared));
    for &change in changes {
        let about_these_players = |entry: &Entry| {
            let is_former = |seat| is_about_a_former_player(change, seat, table);
            let mut event = entry.event.clone();
            // A row goes by its first account, which may have arrived since.
            if let Event::Traded { entry, .. } = &mut event {
                *entry = shared.row(*entry).map_or(*entry, |row| row.id);
            }
            Entry {
                event,
                unsure: entry.unsure || entry.event.seats().into_iter().any(is_former),
                id: entry.id,
            }
        };
        match &change.noted {
            Noted::Entry {
                entry,
                follows,
                departures,
                handovers,
            } => {
                lines.retain(|line| !line.is_called(entry.id));
                let after = |id| {
                    lines
                        .iter()
                        .position(|line| line.is_called(id))
                        .map(|it| it + 1)
                };
                let place = follows.map_or(0, |id| after(id).unwrap_or(lines.len()));
                let was_unknown = |row: &Row| match row.event() {
                    Some(Event::WentHome { seat, .. } | Event::LaidDown { seat, .. }) => {
                        !departures.contains(seat)
                    }
                    Some(Event::ChangedHands { .. }) => {
                        !handovers.iter().any(|&id| row.is_called(id))
                    }
                    _ => false,
                };
                let departure = lines.iter().rposition(|line| { matches!(line, LogLine::Shared(row) if was_unknown(row) && may_follow(change, row, shared, phone))
                });
                let place = place.max(departure.map_or(0, |place| place + 1));
                let entry = about_these_players(entry);
                lines.insert(place, LogLine::Private(entry.id, Some(entry)));
            }
            Noted::Amend(id, amended) => {
                if let Some(LogLine::Private(_, entry)) =
                    lines.iter_mut().find(|it| it.is_called(*id))
                {
                    *entry = amended.as_ref().map(about_these_players);
                }
            }
            _ => {}
        }
    }
    let entry = |line| match line {
        LogLine::Private(_, entry) => entry,
        LogLine::Shared(row) => Some(Entry {
            id: row.id,
            event: row.event()?.clone(),
            unsure: row.is_unsure(),
        }),
    };
    lines.into_iter().filter_map(entry).collect()
}

/// Whether `row` (a departure that I had not heard of when I made a private entry) may have come first.
fn may_follow(change: &PrivateChange, row: &Row, shared: &SharedLog, phone: PhoneId) -> bool {
    let up_to_it = shared
        .rows
        .iter()
        .take(shared.place(row.id).map_or(0, |it| it + 1));
    let i_logged_more_first = (up_to_it.flat_map(|row| &row.accounts))
        .any(|it| it.phone == phone && it.when.is_some() && it.clock > change.seen);
    let noted = shared
        .clocks
        .when(phone, change.seen + 1, (change.at / 1000) as u32, None);
    let is_earlier_by_the_clock = row.accounts.iter().all(|account| {
        account.when.is_some_and(|left| {
            left.trust.min(noted.trust) == Trust::Checked
                && left.seconds - noted.seconds > DEPARTURE_LOGGED_WITHIN
        })
    });
    !i_logged_more_first && !is_earlier_by_the_clock
}
