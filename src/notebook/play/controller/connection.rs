//! The connection to the open case's table, and what to send on it next.

use super::table_messages::{FollowTable, SocketNumber, ToTable};
use super::{Controller, Effect};
use crate::notebook::case::PublicId;
use crate::notebook::case::card::Card;
use crate::notebook::play::library::{CaseId, NextGame, Presence};
use crate::notebook::play::turn::asking::Asking;
use crate::notebook::record::{Change, ChangeId, Have, Joined, Live, Record, Setting};
use crate::support::json::encode;

/// Changes are added to a message until it is this long. With the longest change on top, it is within the limit.
const FULL_MESSAGE: usize = 12_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum LinkStage {
    #[default]
    Offline,
    Connected,
    Joining,
    Reopening,
    Live(Joined),
    Leaving,
    Refused,
}

/// Bytes sent into a stalled network arrive later, whatever is tapped meanwhile. So the table must answer before
/// the next game is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NextGameAsk {
    Checking,
    Answered,
    Asked,
}

/// What the screens show of the connection.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TableStatus {
    pub(crate) is_live: bool,
    pub(crate) present: Presence,
    /// Why the server last said no.
    pub(crate) refusal: Option<String>,
    pub(crate) next_game: Option<NextGameAsk>,
}

#[derive(Default)]
pub(super) struct TableLink {
    pub(super) id: SocketNumber,
    /// The case that it is for, which of its games, and its server.
    pub(super) target: Option<(CaseId, PublicId, String)>,
    /// When it took that target.
    pub(super) since: u64,
    pub(super) stage: LinkStage,
    /// The last change of the message that is on its way. One goes at a time.
    pub(super) awaited: Option<ChangeId>,
    /// The question that the table has been told I am logging.
    pub(super) announced: Option<Asking>,
    /// Another phone's question that I no longer want to see.
    pub(super) put_away: Option<Asking>,
    /// Another phone's question, and the card of it that I tapped as it was shown.
    pub(super) tapped_early: Option<(Asking, Card)>,
    /// When the last message was sent.
    pub(super) asked_at: u64,
    /// The table has gone on to another game, so it takes no more changes to this one.
    pub(super) is_behind: bool,
    pub(super) has_met_unreadable: bool,
    pub(super) status: TableStatus,
}

impl Controller {
    /// The socket that should be open, and its server.
    pub(crate) fn wanted_connection(&self) -> Option<(SocketNumber, &str)> {
        let (_, _, server) = self.connection.target.as_ref()?;
        Some((self.connection.id, server))
    }

    pub(super) fn is_live(&self) -> bool {
        self.open_record().and_then(Record::joined).is_some()
            && matches!(self.connection.stage, LinkStage::Live(_))
    }

    pub(crate) fn table_status(&self) -> TableStatus {
        TableStatus {
            is_live: self.is_live(),
            ..self.connection.status.clone()
        }
    }

    pub(super) fn reconnect(&mut self) {
        let id = SocketNumber(self.connection.id.0.wrapping_add(1));
        self.connection = TableLink {
            id,
            ..TableLink::default()
        };
    }

    pub(super) fn check_before_next_game(&mut self, id: CaseId) {
        let status = self.table_status();
        if self.open == Some(id) && status.is_live && status.next_game.is_none() {
            self.effects
                .push(Effect::Send(ToTable::Changes(Vec::new())));
            self.connection.status.next_game = Some(NextGameAsk::Checking);
        }
    }

    pub(super) fn cancel_next_game(&mut self) {
        self.connection
            .status
            .next_game
            .take_if(|ask| *ask != NextGameAsk::Asked);
    }

    pub(super) fn keep_connection_in_step(&mut self, now: u64) {
        self.last_game
            .take_if(|id| self.library.connection(*id).is_none());
        let place =
            (self.last_game.or(self.open)).and_then(|id| Some((id, self.library.connection(id)?)));
        let target = place.map(|(id, (record, live))| {
            let other = live
                .other_address
                .as_ref()
                .filter(|_| !self.tries_known_address);
            (id, record.game(), other.unwrap_or(&live.server).clone())
        });
        let Some((_, (record, live))) = place.filter(|_| target == self.connection.target) else {
            if target != self.connection.target {
                self.reconnect();
                (self.connection.target, self.connection.since) = (target, now);
            }
            return;
        };
        let connection = &mut self.connection;
        let message = match &connection.stage {
            LinkStage::Connected => {
                (connection.stage, connection.awaited) = (LinkStage::Joining, None);
                ToTable::Follow(Box::new(follow(record, live)))
            }
            LinkStage::Live(table) if connection.awaited.is_none() => {
                let changes = next_changes(record, &table.have);
                if !changes.is_empty() && !connection.is_behind {
                    connection.awaited = changes.last().map(|last| last.id);
                    ToTable::Changes(changes)
                } else if live.leaving.is_some() {
                    connection.stage = LinkStage::Leaving;
                    ToTable::Leave
                } else if connection.status.next_game == Some(NextGameAsk::Answered) {
                    connection.status.next_game = Some(NextGameAsk::Asked);
                    let setting = Setting::of(&record.case.next_game(record.game()));
                    ToTable::NextGame(Box::new(NextGame {
                        game: self.library.new_id(),
                        setting,
                    }))
                } else {
                    return;
                }
            }
            _ => return,
        };
        self.connection.asked_at = now;
        self.effects.push(Effect::Send(message));
    }
}

pub(super) fn follow(record: &Record, live: &Live) -> FollowTable {
    FollowTable {
        game: record.game(),
        key: record.notes.key,
        have: record.changes().have(),
        resume: live.joined.is_some(),
        open: live.opens.then(|| record.opening_setting()),
        reopen: None,
    }
}

fn next_changes(record: &Record, have: &Have) -> Vec<Change> {
    let mut length = 0;
    let has_room = |change: &Change| {
        let so_far = length;
        length += encode(change).len();
        so_far < FULL_MESSAGE
    };
    record.outgoing(have).take_while(has_room).collect()
}
