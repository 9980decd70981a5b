//! One live table on the server: its ledger, and whose keys open it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::notebook::case::{RandomId, TableId};
use crate::notebook::live::{Edit, Ledger, PhoneId};
use crate::notebook::seat::SeatId;
use crate::rooms::{Code, Fault};
use crate::shelf::Shelved;

/// The host and nine others.
const MOST_HERE: usize = 10;
/// Twice the seats, so that a phone can always join to take back the seat of one that has died.
const MOST_REMEMBERED: usize = 20;
const MOST_EARLIER_GAMES: usize = 50;

#[derive(Serialize, Deserialize)]
pub(super) struct Table {
    pub(super) code: Code,
    /// Links to these games lead here too.
    earlier: Vec<TableId>,
    keys: BTreeMap<PhoneId, RandomId>,
    /// The one that the first phone last chose.
    hosts_seat: Option<SeatId>,
    pub(super) ledger: Ledger,
}

impl Shelved for Table {
    const FORMAT: u32 = 1;

    fn is_sound(&self) -> bool {
        self.ledger.invitation().check().is_ok()
    }
}

impl Table {
    pub(super) fn new(code: Code, ledger: Ledger) -> Self {
        Self {
            code,
            earlier: Vec::new(),
            keys: BTreeMap::new(),
            hosts_seat: None,
            ledger,
        }
    }

    pub(super) fn games(&self) -> impl Iterator<Item = TableId> {
        self.earlier.iter().copied().chain([self.ledger.table])
    }

    pub(super) fn phone_with(&self, key: RandomId) -> Option<PhoneId> {
        let mut keys = self.keys.iter();
        keys.find(|(_, known)| **known == key)
            .map(|(&phone, _)| phone)
    }

    pub(super) fn admit(
        &mut self,
        key: RandomId,
        here: &BTreeSet<PhoneId>,
    ) -> Result<PhoneId, Fault> {
        if let Some(phone) = self.phone_with(key) {
            return Ok(phone);
        }
        if here.len() >= MOST_HERE {
            return Err(Fault::TableFull);
        }
        if self.keys.len() >= MOST_REMEMBERED {
            let mut seatless = self
                .ledger
                .phones
                .iter()
                .filter(|phone| phone.seat.is_none());
            let spare =
                seatless.find(|phone| phone.id != self.ledger.host && !here.contains(&phone.id));
            self.remove(spare.ok_or(Fault::TableFull)?.id);
        }
        let phone = self.ledger.add_phone().ok_or(Fault::TableFull)?;
        self.keys.insert(phone, key);
        Ok(phone)
    }

    pub(super) fn remove(&mut self, phone: PhoneId) {
        self.keys.remove(&phone);
        let was_first = self
            .ledger
            .phones
            .first()
            .is_some_and(|first| first.id == phone);
        self.ledger.remove_phone(phone);
        if was_first {
            let phones = &mut self.ledger.phones;
            phones.sort_by_key(|phone| phone.seat.is_none() || phone.seat != self.hosts_seat);
            self.hosts_seat = phones.first().and_then(|first| first.seat);
        }
    }

    /// Applies `edit` if it is the phone's next, having `done` before it. One that is refused counts as done too.
    pub(super) fn take(&mut self, by: PhoneId, done: u32, edit: &Edit, here: &BTreeSet<PhoneId>) {
        let mut phones = self.ledger.phones.iter_mut();
        let Some(phone) = phones.find(|phone| (phone.id, phone.done) == (by, done)) else {
            return;
        };
        phone.done = done.saturating_add(1);
        if let Edit::Sit { seat, .. } = edit
            && self
                .ledger
                .phones
                .first()
                .is_some_and(|first| first.id == by)
        {
            self.hosts_seat = *seat;
        }
        self.choose_host(here);
        let game = self.ledger.table;
        let _ = self.ledger.apply(by, edit);
        if self.ledger.table != game {
            self.earlier.push(game);
            self.earlier
                .drain(..self.earlier.len().saturating_sub(MOST_EARLIER_GAMES));
        }
    }

    /// The first phone is the host. While it is away, so is whoever has taken its seat: its owner, on another phone.
    pub(super) fn choose_host(&mut self, here: &BTreeSet<PhoneId>) {
        if let Some(first) = self.ledger.phones.first() {
            let heir = self.hosts_seat.and_then(|seat| self.ledger.phone_in(seat));
            self.ledger.host = heir
                .filter(|_| !here.contains(&first.id))
                .unwrap_or(first)
                .id;
        }
    }
}
