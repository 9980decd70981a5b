//! Which phones a table knows, and which it turns away.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::games::Millis;
use crate::net::Fault;
use crate::net::visitor::ConnectionId;
use crate::notebook::case::RandomId;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::controller::FollowTable;
use crate::notebook::record::{PhoneId, Rejection};

/// The host and nine others.
const MOST_HERE: usize = 10;
/// Twice the seats, so that a phone can always join to take back the seat of one that has died.
const MOST_REMEMBERED: usize = 20;
pub(super) const EVENING: Millis = 8 * 60 * 60_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Phone {
    pub(super) id: PhoneId,
    key: RandomId,
    /// Stands for the token with which it last joined.
    device: Option<u32>,
    /// When it last joined the game being played, or spoke in it.
    pub(super) seen: Millis,
}

impl Phone {
    pub(super) fn new(key: RandomId) -> Self {
        Self {
            id: PhoneId::of(key),
            key,
            device: None,
            seen: 0,
        }
    }

    pub(super) fn was_here_this_evening(&self, now: Millis) -> bool {
        now.saturating_sub(self.seen) < EVENING
    }
}

impl Table {
    pub(super) fn phone_ids(&self) -> Vec<PhoneId> {
        self.phones.iter().map(|phone| phone.id).collect()
    }

    pub(super) fn phone(&self, id: PhoneId) -> Option<&Phone> {
        self.phones.iter().find(|phone| phone.id == id)
    }

    pub(super) fn phones_on(&self, device: u32) -> Vec<PhoneId> {
        let there = self.phones.iter().filter(|it| it.device == Some(device));
        there.map(|phone| phone.id).collect()
    }

    /// Whether a phone may hear anything of the table.
    pub(super) fn check_welcome(&self, request: &FollowTable, device: u32) -> Result<(), Fault> {
        let id = PhoneId::of(request.key);
        match self.phone(id) {
            Some(known) if known.key != request.key => Err(Fault::NotAllowed),
            Some(_) => Ok(()),
            None if request.resume && self.removed.contains(&id) => Err(Fault::Removed),
            None if self.expected.contains(&id) => Ok(()),
            None if self.is_locked && self.phones_on(device).is_empty() => Err(Fault::TableLocked),
            None => Ok(()),
        }
    }

    pub(super) fn admit(&mut self, key: RandomId, device: u32, now: Millis) -> Result<(), Fault> {
        let (id, here) = (PhoneId::of(key), self.here());
        if here.len() >= MOST_HERE && !here.contains(&id) {
            return Err(Fault::TableFull);
        } else if self.phone(id).is_none() {
            self.make_room()?;
            self.removed.retain(|&other| other != id);
            self.expected.retain(|&other| other != id);
            // It must ask for the seat that it had before it left, if that has gone to another.
            let state = self.game.state();
            let is_taken = |&seat: &SeatId| !state.phones_in(seat, &self.phone_ids()).is_empty();
            if let Some(seat) = state.seat_of(id).filter(is_taken) {
                self.game.seat(id, Some(seat), Some(Rejection::SeatInUse));
            }
            self.phones.push(Phone::new(key));
        }
        for phone in self.phones.iter_mut().filter(|phone| phone.id == id) {
            (phone.device, phone.seen) = (Some(device), now);
        }
        Ok(())
    }

    fn make_room(&mut self) -> Result<(), Fault> {
        if self.phones.len() >= MOST_REMEMBERED {
            let (state, phones, here) = (self.game.state(), self.phone_ids(), self.here());
            let spare = phones.iter().position(|&id| {
                state.seat_held_by(id, &phones).is_none() && id != self.host && !here.contains(&id)
            });
            self.phones.remove(spare.ok_or(Fault::TableFull)?);
        }
        Ok(())
    }

    /// Returns each of the phone's tabs.
    pub(super) fn forget(&mut self, id: PhoneId) -> Vec<ConnectionId> {
        self.phones.retain(|phone| phone.id != id);
        let tabs = self.followers.extract_if(.., |_, tab| tab.phone == id);
        let tabs = tabs.map(|(connection, _)| connection).collect();
        self.drop_stalled_host_request();
        if id == self.host {
            self.choose_next_host();
        }
        tabs
    }

    /// With any other on its device. It locks the table too, since the phone still has the link. Returns each of their tabs.
    pub(super) fn remove(&mut self, id: PhoneId) -> Vec<ConnectionId> {
        let device = self.phone(id).and_then(|phone| phone.device);
        let mut going = device.map_or(vec![id], |device| self.phones_on(device));
        going.retain(|&phone| phone != self.host);
        self.removed.splice(..0, going.iter().copied());
        self.removed.truncate(MOST_REMEMBERED);
        self.is_locked = true;
        going
            .into_iter()
            .flat_map(|phone| self.forget(phone))
            .collect()
    }
}
