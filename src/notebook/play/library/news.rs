//! What other phones have done, for telling the user.

use crate::notebook::case::log::EntryId;
use crate::notebook::case::seat::SeatId;
use crate::notebook::record::{Change, Record, Row, Said};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NewsKind {
    Logged,
    Corrected,
    Deleted,
    /// Undid their own entry or correction.
    TookBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct News {
    pub(crate) seat: Option<SeatId>,
    pub(crate) kind: NewsKind,
    pub(crate) entry: EntryId,
}

impl News {
    /// One item for each row that `changes` have made to look different.
    pub(super) fn of(changes: &[Change], before: &Record, after: &Record) -> Vec<Self> {
        let looks = |row: &Row| Some((row.event()?.clone(), row.is_unsure()));
        let mut news = Vec::<Self>::new();
        for change in changes.iter().filter(|it| it.by() != after.phone()) {
            let entry = after
                .changes()
                .root(change)
                .and_then(|root| root.said.entry());
            let Some(row) = entry.and_then(|entry| after.log.row(entry)) else {
                continue;
            };
            let was = row.ids().find_map(|id| looks(before.log.row(id)?));
            let kind = match change.said {
                _ if was == looks(row) => continue,
                Said::Undo(_) if was.is_some() => NewsKind::TookBack,
                _ if row.event().is_none() && was.is_some() => NewsKind::Deleted,
                Said::Log(_) | Said::Undo(_) => NewsKind::Logged,
                _ if row.is_in_question => NewsKind::Logged,
                _ => NewsKind::Corrected,
            };
            news.retain(|earlier| earlier.entry != row.id);
            let seat = after.table.seat_of(change.by());
            news.push(Self {
                seat,
                kind,
                entry: row.id,
            });
        }
        news
    }
}

/// What another phone has done to the ending.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EndingNews {
    Ended,
    Reopened,
    HandShown(SeatId),
}

impl EndingNews {
    pub(super) fn between(before: &Record, after: &Record) -> Option<Self> {
        match (&before.table.ending, &after.table.ending) {
            (None, None) => None,
            (Some(_), None) => Some(Self::Reopened),
            (Some(old), Some(new)) if old.game_over.result() == new.game_over.result() => {
                let shown = new
                    .hands
                    .iter()
                    .find(|&(seat, cards)| old.hands.get(seat) != Some(cards));
                shown.map(|(&seat, _)| Self::HandShown(seat))
            }
            (_, Some(_)) => Some(Self::Ended),
        }
    }
}
