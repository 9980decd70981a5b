//! Which changes leave this phone, for a link or for a table.

use std::collections::{BTreeMap, BTreeSet};

use super::{Change, Have, Logging, PhoneId, Record, Said, Setting, Writer};
use crate::notebook::case::log::EntryId;
use crate::support::sorting::{SharedSort, distinct};

impl Record {
    /// A fact, an answer or a hand may have been made public by mistake. If it is taken back before it leaves, it never does.
    fn is_taken_back(&self, change: &Change) -> bool {
        let ending = self.table.ending.as_ref();
        match &change.said {
            Said::End(_) => ending.is_none(),
            Said::ShowHand { seat, cards, .. } => {
                !cards.is_empty() && ending.and_then(|it| it.hands.get(seat)) != Some(cards)
            }
            said => said
                .event()
                .zip(said.entry())
                .is_some_and(|(event, entry)| {
                    let is_a_fact = event.player_in_turn().is_none() && !event.changes_the_hands();
                    is_a_fact && self.log.row(entry).is_none_or(|row| row.event().is_none())
                }),
        }
    }

    /// The changes that shaped the public log, each as its first author made it.
    pub(super) fn log_changes(&self) -> Vec<Change> {
        let shapes_the_log = |change: &&Change| {
            let root = self.public.root(change);
            root.is_some_and(|root| root.said.shapes_the_log())
        };
        let all = self.public.in_order().into_iter().map(|it| it.change);
        let (mut changes, mut left_out) = (Vec::new(), BTreeMap::<EntryId, Vec<EntryId>>::new());
        for change in all.filter(shapes_the_log) {
            let mut said = change.said.clone();
            // An entry that is left out is replaced by those that it followed, so the rest keep their order.
            if let Said::Log(Logging { entry, after, .. }) = &mut said {
                let earlier = after
                    .iter()
                    .flat_map(|id| left_out.get(id).cloned().unwrap_or(vec![*id]));
                *after = distinct(earlier);
                if self.is_taken_back(change) {
                    left_out.insert(*entry, after.clone());
                }
            }
            if !self.is_taken_back(change) {
                changes.push(Change::new(
                    change.original(),
                    change.clock,
                    change.at,
                    said,
                ));
            }
        }
        changes
    }

    /// What to open a table with. Only another phone can send that phone's changes to the players, so they go in here.
    pub(crate) fn opening_setting(&self) -> Setting {
        let mut changes = self.public.iter();
        match changes.any(|it| it.said.is_the_hosts() && it.by() != self.phone()) {
            true => self.table.setting.clone(),
            false => self.notes.setting.clone(),
        }
    }

    /// My changes that a server with `have` lacks, in an order that it can take.
    fn unsent(&self, have: &Have) -> Vec<&Change> {
        let (mut have, mut clocks) = (have.clone(), BTreeMap::new());
        let own = self.public.iter().filter(|it| it.by() == self.phone());
        // A repeat keeps its original's clock, and must still go after its author's earlier changes.
        let mut unsent = Vec::from_iter(own.filter(|it| have.advance(it.id)).map(|change| {
            let clock = clocks.entry(change.id.0).or_insert(0);
            *clock = change.clock.max(*clock);
            (*clock, change)
        }));
        unsent.shared_sort_by_key(|&(clock, _)| clock);
        unsent.into_iter().map(|(_, change)| change).collect()
    }

    /// What to send to a server with `have`.
    pub(crate) fn outgoing(&self, have: &Have) -> impl Iterator<Item = Change> {
        // A server that went back to a backup would refuse a seat that the host has yet to tell it of again.
        let start = &self.notes.setting;
        let will_have = |it: &&Change| have.includes(it.id) || it.by() == self.phone();
        let known = start.seats_in(self.public.iter().filter(will_have));
        let mut awaited = start.seats_in(self.public.iter());
        awaited.retain(|seat| !known.contains(seat));
        let leaving = self
            .notes
            .connection
            .as_ref()
            .and_then(|it| it.leaving.as_ref());
        (self.unsent(have).into_iter())
            .filter(move |it| leaving.is_none_or(|until| until.includes(it.id)))
            .take_while(move |it| !it.said.seats().iter().any(|seat| awaited.contains(seat)))
            .map(|change| {
                if self.is_taken_back(change) {
                    change.blanked()
                } else {
                    change.clone()
                }
            })
    }

    /// How many of the things that I did have yet to reach the table.
    pub(crate) fn unsent_changes(&self) -> usize {
        let unsent = self
            .joined()
            .map_or(Vec::new(), |table| self.unsent(&table.have));
        let is_mine_and_matters = |change: &&Change| {
            let is_routine = matches!(
                change.said,
                Said::Sit(_)
                    | Said::AnswerForSeat { .. }
                    | Said::Clock { .. }
                    | Said::NoSuggestion { .. }
            );
            change.repeats.is_none() && !is_routine
        };
        unsent.into_iter().filter(is_mine_and_matters).count()
    }
}

impl Writer<'_> {
    /// Says again in my own name whatever the server lacks from phones that are not `here` to send it.
    pub(crate) fn repeat_for_the_absent(&mut self, have: &Have, here: &[PhoneId]) {
        let record = self.record;
        let mut safe = BTreeSet::new();
        let sent = record.public.iter().filter(|it| have.includes(it.id));
        safe.extend(sent.chain(record.unsent(have)).map(Change::original));
        for change in record.public.in_order().into_iter().map(|it| it.change) {
            let will_come = [change.by(), change.original().phone()]
                .iter()
                .any(|phone| *phone != record.phone() && here.contains(phone));
            if !safe.contains(&change.original())
                && !will_come
                && change.said != Said::Nothing
                && (record.public.root(change)).is_some_and(|root| root.said.is_anyones())
            {
                let repeats = Some(change.original());
                self.send(Change {
                    repeats,
                    rejected: None,
                    ..change.clone()
                });
            }
        }
    }
}
