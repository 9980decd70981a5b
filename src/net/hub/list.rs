//! The list of games to watch, for those who have it open.

use std::collections::BTreeMap;

use super::Hub;
use crate::games::Millis;
use crate::net::hosted::{Encoded, encoded};
use crate::net::protocol::{Listing, Notice};
use crate::net::room::Room;
use crate::net::visitor::ConnectionId;

const MOST_LISTED: usize = 30;
/// Changes are gathered for this long, so that a busy server sends no more than a quiet one.
const GATHER: Millis = 400;

#[derive(Default)]
pub(super) struct Lists {
    /// Who has the list open, and what they were last sent.
    readers: BTreeMap<ConnectionId, Option<Encoded>>,
    due: Option<Millis>,
}

impl Lists {
    pub(super) fn open(&mut self, id: ConnectionId, now: Millis) {
        self.readers.insert(id, None);
        self.due.get_or_insert(now);
    }

    pub(super) fn close(&mut self, id: ConnectionId) {
        self.readers.remove(&id);
    }

    pub(super) fn note_change(&mut self, now: Millis) {
        if !self.readers.is_empty() {
            self.due.get_or_insert(now + GATHER);
        }
    }

    pub(super) fn due(&self) -> Option<Millis> {
        self.due
    }
}

impl Hub {
    pub(super) fn lists_due(&mut self, now: Millis) -> Vec<(ConnectionId, Encoded)> {
        if self.lists.due.take_if(|due| *due <= now).is_none() {
            return Vec::new();
        }
        let rooms = self.rooms.newest(Room::is_listed).into_iter();
        let newest: Vec<Listing> = rooms.take(MOST_LISTED).filter_map(Room::listing).collect();
        let usual = encoded(&Notice::List {
            games: newest.clone(),
        });
        let mut messages = Vec::new();
        for (&id, last) in &mut self.lists.readers {
            let watched = self
                .connections
                .get(&id)
                .and_then(|connection| connection.room);
            let unlisted = watched.filter(|&code| newest.iter().all(|game| game.code != code));
            let list = match unlisted.and_then(|code| self.rooms.get(code)?.listing()) {
                None => usual.clone(),
                Some(game) => {
                    let others = newest.iter().take(MOST_LISTED - 1).cloned();
                    encoded(&Notice::List {
                        games: others.chain([game]).collect(),
                    })
                }
            };
            if last.replace(list.clone()).as_ref() != Some(&list) {
                messages.push((id, list));
            }
        }
        messages
    }
}
