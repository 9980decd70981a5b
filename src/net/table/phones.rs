//! Which phones a table knows, and which of them is the host.

use super::Table;
use crate::net::Fault;
use crate::notebook::case::RandomId;
use crate::notebook::record::PhoneId;

/// The host and nine others.
const MOST_HERE: usize = 10;
/// Twice the seats, so that a phone can always join to take back the seat of one that has died.
const MOST_REMEMBERED: usize = 20;

impl Table {
    pub(super) fn phone_ids(&self) -> Vec<PhoneId> {
        self.phones.iter().map(|&(phone, _)| phone).collect()
    }

    pub(super) fn admit(&mut self, key: RandomId) -> Result<(), Fault> {
        let (phone, here) = (PhoneId::of(key), self.here());
        if here.len() >= MOST_HERE && !here.contains(&phone) {
            return Err(Fault::TableFull);
        } else if self.phone_ids().contains(&phone) {
            return Ok(());
        }
        if self.phones.len() >= MOST_REMEMBERED {
            let (state, phones, host) = (self.game.state(), self.phone_ids(), self.host());
            let is_seated = |id| {
                state
                    .seat_of(id)
                    .and_then(|seat| state.phone_in(seat, &phones))
                    == Some(id)
            };
            let spare = phones
                .iter()
                .find(|&&id| !is_seated(id) && Some(id) != host && !here.contains(&id));
            self.remove(*spare.ok_or(Fault::TableFull)?);
        }
        self.phones.push((phone, key));
        if self.awaited_host.take_if(|host| *host == phone).is_some() {
            self.phones.rotate_right(1);
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, phone: PhoneId) {
        let was_first = self.first_phone() == Some(phone);
        self.phones.retain(|&(other, _)| other != phone);
        if was_first {
            let (state, heir) = (self.game.state(), self.in_hosts_seat());
            self.phones.sort_by_key(|&(phone, _)| Some(phone) != heir);
            self.hosts_seat = self.first_phone().and_then(|first| state.seat_of(first));
        }
    }

    /// The first phone is the host. While it is away, so is whoever has taken its seat: its owner, on another phone.
    pub(super) fn host(&self) -> Option<PhoneId> {
        let first = self.first_phone()?;
        let heir = (!self.here().contains(&first)).then(|| self.in_hosts_seat());
        Some(heir.flatten().unwrap_or(first))
    }

    fn in_hosts_seat(&self) -> Option<PhoneId> {
        self.game
            .state()
            .phone_in(self.hosts_seat?, &self.phone_ids())
    }

    pub(super) fn first_phone(&self) -> Option<PhoneId> {
        self.awaited_host
            .or(self.phones.first().map(|&(first, _)| first))
    }
}
