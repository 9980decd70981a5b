//! The connections at a table, and what each is sent.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::Table;
use crate::games::Millis;
use crate::net::Fault;
use crate::net::hub::{Encoded, encoded};
use crate::net::protocol::{JoinTable, Notice};
use crate::net::room::ConnectionId;
use crate::notebook::live::{LEDGER_FORMAT, Ledger, PhoneId};

/// Three tabs for each phone.
const MOST_READERS: usize = 30;

#[derive(Clone, Copy)]
pub(super) struct Reader {
    pub(super) phone: PhoneId,
    pub(super) is_first_release: bool,
    takes_changes: bool,
    /// It has been sent nothing yet.
    is_new: bool,
}

impl Table {
    #[cfg(feature = "native")]
    pub(in crate::net) fn seat_of(
        &self,
        id: ConnectionId,
    ) -> Option<&crate::notebook::case::seat::Seat> {
        let taken = self.ledger.phone(self.readers.get(&id)?.phone)?.seat?;
        self.ledger
            .setting
            .seats
            .iter()
            .find(|seat| seat.id == taken)
    }

    /// The phones that are connected.
    pub(super) fn here(&self) -> BTreeSet<PhoneId> {
        self.readers.values().map(|reader| reader.phone).collect()
    }

    /// Says whether the phone is new to the table.
    pub(in crate::net) fn join(
        &mut self,
        id: ConnectionId,
        joining: &JoinTable,
        now: Millis,
    ) -> Result<bool, Fault> {
        if self.readers.len() >= MOST_READERS {
            return Err(Fault::TableFull);
        }
        let is_new_phone = self.phone_with(joining.key).is_none();
        let is_first_release = joining.format < LEDGER_FORMAT;
        let reader = Reader {
            phone: self.admit(joining.key, &self.here())?,
            is_first_release,
            takes_changes: joining.changes && !is_first_release,
            is_new: true,
        };
        self.readers.insert(id, reader);
        self.used = now;
        Ok(is_new_phone)
    }

    pub(in crate::net) fn lose(&mut self, id: ConnectionId) {
        self.readers.remove(&id);
    }

    /// Returns each of the phone's tabs, and whether it expects to be told that it has left.
    pub(in crate::net) fn leave(&mut self, id: ConnectionId) -> Vec<(ConnectionId, bool)> {
        let Some(&Reader { phone, .. }) = self.readers.get(&id) else {
            return Vec::new();
        };
        self.remove(phone);
        let tabs = self.readers.extract_if(.., |_, tab| tab.phone == phone);
        tabs.map(|(id, tab)| (id, !tab.is_first_release)).collect()
    }

    pub(in crate::net) fn publish(
        &mut self,
        now: Millis,
        mut send: impl FnMut(ConnectionId, Encoded),
    ) {
        let here = self.here();
        self.choose_host(&here);
        let (ledger, here, last) = (&self.ledger, Vec::from_iter(here), self.published.take());
        let in_full = |ledger: Ledger| {
            let (here, ledger) = (here.clone(), Box::new(ledger));
            encoded(&Notice::Table { here, ledger })
        };
        let whole = LazyCell::new(|| in_full(ledger.clone()));
        let older = LazyCell::new(|| ledger.for_first_release().map(in_full));
        let changes = LazyCell::new(|| {
            let (here, changes) = (here.clone(), Box::new(ledger.changes_since(last.as_ref()?)));
            Some(encoded(&Notice::TableChanges { here, changes }))
        });
        for (&to, reader) in &mut self.readers {
            let is_new = std::mem::take(&mut reader.is_new);
            if is_new {
                let (code, you, clock) = (self.code, reader.phone, Some(now));
                send(to, encoded(&Notice::TableJoined { code, you, clock }));
            }
            let other_form = match *reader {
                Reader {
                    is_first_release: true,
                    ..
                } => older.clone(),
                Reader {
                    takes_changes: true,
                    ..
                } if !is_new => changes.clone(),
                _ => None,
            };
            send(to, other_form.unwrap_or_else(|| whole.clone()));
        }
        let is_needed = self.readers.values().any(|reader| reader.takes_changes);
        self.published = is_needed.then(|| ledger.clone());
    }
}
