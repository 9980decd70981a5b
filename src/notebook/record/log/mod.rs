//! The fold of the public log. Accounts of one turn are grouped only for display, so none is ever lost.

mod account;
mod dispute;
mod evidence;
mod grouping;
mod ordering;
mod precedence;
mod row;

use std::collections::BTreeMap;

use account::Account;
pub(crate) use dispute::{Choices, Dispute};
use grouping::{Decisions, Grouping};
use precedence::Precedence;
pub(crate) use row::Row;

use super::clocks::Clocks;
use super::{Changes, Said};
use crate::notebook::case::log::EntryId;
use crate::notebook::case::seat::Seat;

#[derive(Debug, PartialEq)]
pub(crate) struct SharedLog {
    /// In order, with those that have been deleted or undone.
    pub(crate) rows: Vec<Row>,
    pub(crate) disputes: Vec<Dispute>,
    pub(super) clocks: Clocks,
    /// For each account, its row and its place in `said`.
    places: BTreeMap<EntryId, (usize, usize)>,
    said: Precedence,
}

impl SharedLog {
    pub(super) fn of(changes: &Changes, seats: &[Seat]) -> Self {
        let changes = changes.in_order();
        let standing = || {
            changes
                .iter()
                .filter(|it| it.undone_by.is_none())
                .map(|it| it.change)
        };
        let clocks = Clocks::of(standing());
        let mut decisions = Decisions::new();
        for change in standing() {
            if let Said::OneTurn([a, b]) | Said::TwoTurns([a, b]) = change.said {
                let is_one = matches!(change.said, Said::OneTurn(_));
                decisions.insert([a.min(b), a.max(b)], is_one);
            }
        }
        let accounts = Account::all(&changes, &clocks);
        let said = Precedence::said_by(&accounts);
        let grouping = Grouping::of(&accounts, &said, &decisions, seats);
        let mut groups = ordering::in_order(&accounts, &grouping, seats);
        ordering::put_doubts_after_departures(&mut groups, &accounts, &said);

        let (mut rows, mut places) = (Vec::new(), BTreeMap::new());
        for members in groups {
            places.extend(
                members
                    .iter()
                    .map(|&it| (accounts[it].id, (rows.len(), it))),
            );
            rows.push(Row::of(
                members.iter().map(|&it| accounts[it].clone()).collect(),
            ));
        }
        let disputed = rows.iter().filter(|row| row.is_in_question);
        let mut disputes = Vec::from_iter(disputed.map(|row| Dispute::Versions(row.id)));
        for pair in grouping.doubts() {
            let [a, b] = pair.map(|it| places[&accounts[it].id].0);
            let events = rows[a].event().zip(rows[b].event());
            let differ = events.is_some_and(|(a, b)| dispute::together(a, b).is_none());
            rows[a].is_in_question |= differ;
            rows[b].is_in_question |= differ;
            disputes.push(Dispute::Repeat([rows[a.min(b)].id, rows[a.max(b)].id]));
        }
        Self {
            rows,
            disputes,
            clocks,
            places,
            said,
        }
    }

    /// The place in `rows` of the one that has this account.
    pub(super) fn place(&self, id: EntryId) -> Option<usize> {
        self.places.get(&id).map(|&(row, _)| row)
    }

    pub(crate) fn row(&self, id: EntryId) -> Option<&Row> {
        self.rows.get(self.place(id)?)
    }

    /// The accounts that an entry must come after, to come after all of the first `count` rows.
    pub(crate) fn latest_of(&self, count: usize) -> Vec<EntryId> {
        let in_log = self
            .rows
            .iter()
            .take(count)
            .filter(|row| row.event().is_some());
        let mut accounts =
            Vec::from_iter(in_log.flat_map(Row::ids).map(|id| (id, self.places[&id].1)));
        let mut followed = fixedbitset::FixedBitSet::new();
        for &(_, place) in &accounts {
            followed.union_with(self.said.all_before(place));
        }
        accounts.retain(|&(_, place)| !followed.contains(place));
        accounts.into_iter().map(|(id, _)| id).collect()
    }

    pub(crate) fn latest(&self) -> Vec<EntryId> {
        self.latest_of(self.rows.len())
    }

    /// Whether a log whose latest accounts were `latest` had this row.
    pub(crate) fn was_known(&self, row: &Row, latest: &[EntryId]) -> bool {
        let place = |id| self.places.get(&id).map(|&(_, place)| place);
        row.ids().filter_map(place).any(|own| {
            let mut latest = latest.iter().copied().filter_map(place);
            latest.any(|last| last == own || self.said.precedes(own, last))
        })
    }
}
