//! Holding messages back until what they tell of has been saved.

use std::collections::BTreeSet;

use super::Hub;
use super::hosting::Rows;
use crate::games::{Millis, Thought};
use crate::net::hosted::{Encoded, encoded};
use crate::net::room::GameResult;
use crate::net::visitor::ConnectionId;
use crate::net::{Code, Fault};

#[derive(Default)]
pub(super) struct Outbox {
    /// Each with the room or table whose state it tells of.
    messages: Vec<(ConnectionId, Option<Code>, Encoded)>,
    pub(super) results: Vec<GameResult>,
    pub(super) thoughts: Vec<RoomThought>,
}

/// Work for a bot, whose answer goes to [`Hub::take_thought`].
pub(crate) struct RoomThought {
    pub(super) code: Code,
    pub(super) deal: u32,
    pub(crate) thought: Thought,
}

/// What to write, all or none of it.
#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) rooms: Rows,
    pub(crate) tables: Rows,
    pub(crate) results: Vec<GameResult>,
}

pub(crate) struct Delivery {
    pub(crate) messages: Vec<(ConnectionId, Encoded)>,
    /// To be closed once they have had their messages. They come back to the last state that was saved.
    pub(crate) hang_up: BTreeSet<ConnectionId>,
    pub(crate) thoughts: Vec<RoomThought>,
}

impl Outbox {
    pub(super) fn send(&mut self, to: ConnectionId, about: Option<Code>, message: Encoded) {
        self.messages.push((to, about, message));
    }
}

impl Hub {
    /// Has `write` save all that has changed, and only then gives up the messages.
    /// If it fails, the changes are undone and nobody hears of them.
    pub(crate) fn commit(&mut self, now: Millis, write: impl FnOnce(&Batch) -> bool) -> Delivery {
        self.publish_tables(now);
        let Outbox {
            mut messages,
            results,
            thoughts,
        } = std::mem::take(&mut self.outbox);
        let batch = Batch {
            rooms: self.rooms.unsaved(),
            tables: self.tables.unsaved(),
            results,
        };
        let mut hang_up = BTreeSet::new();
        if batch.rooms.is_empty() && batch.tables.is_empty() || write(&batch) {
            self.rooms.confirm(batch.rooms);
            self.tables.confirm(batch.tables);
        } else {
            hang_up.extend(self.rooms.roll_back(&batch.rooms, now));
            hang_up.extend(self.tables.roll_back(&batch.tables, now));
            for &(code, _) in &batch.tables {
                self.index_table(code);
            }
            let rows = batch.rooms.iter().chain(&batch.tables);
            let undone = BTreeSet::from_iter(rows.map(|&(code, _)| Some(code)));
            let untrue = messages.extract_if(.., |(_, about, _)| undone.contains(about));
            hang_up.extend(untrue.map(|(to, ..)| to));
            let apology = encoded(&Fault::Storage.into());
            messages.extend(hang_up.iter().map(|&to| (to, None, apology.clone())));
        }
        let messages = messages.into_iter().map(|(to, _, message)| (to, message));
        Delivery {
            messages: messages.chain(self.lists_due(now)).collect(),
            hang_up,
            thoughts,
        }
    }
}
