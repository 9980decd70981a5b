//! Talking to the open case's table: what to send next, and what each answer means.

use super::{Controller, Effect, Report};
use crate::json::encode;
use crate::notebook::case::limits::TABLE_LIFE;
use crate::notebook::case::{PublicId, RandomId};
use crate::notebook::live::{
    Edit, EndingNews, Ledger, Live, NewsKind, PhoneId, Refusal, Setting, Snapshot,
};
use crate::notebook::play::library::{CaseId, Heard};
use crate::text::t;

/// Edits are added to a message until it is this long. With the longest edit on top, it is within the limit.
const FULL_MESSAGE: usize = 4_000;
/// As many as the server keeps refusals for.
const MOST_EDITS: usize = 32;
/// In milliseconds. An answer that took longer, as when the phone slept on it, no longer tells the server's time.
const MOST_CLOCK_DELAY: u64 = 10_000;
/// In milliseconds. Of two addresses, each is kept at least this long, since with no network both fail at once.
const SHORTEST_TRY: u64 = 2_000;

/// Each table, and each time that one is joined afresh, takes a new socket. What comes on an old one is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ConnectionId(pub(crate) u32);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ToTable {
    Join {
        public_id: PublicId,
        key: RandomId,
        open: Option<Box<Setting>>,
    },
    /// The server has no such table. It opens it again unless it can have closed in the time.
    Reopen {
        key: RandomId,
        last: Box<Snapshot>,
        silent_for: u64,
    },
    Edits {
        public_id: PublicId,
        done: u32,
        edits: Vec<Edit>,
    },
    Leave,
}

#[derive(Clone, Debug)]
pub(crate) enum FromTable {
    Connected,
    Disconnected,
    Joined {
        code: String,
        you: PhoneId,
        clock: Option<u64>,
    },
    Ledger {
        here: Vec<PhoneId>,
        ledger: Box<Ledger>,
    },
    /// A change was missed, so the whole ledger must be fetched again.
    Gap,
    Left,
    /// With the server's words for it.
    NoSuchTable(String),
    Refused(String),
    /// A message that this app cannot read. If it is of a known kind, it may have been the ledger.
    Unreadable {
        is_of_known_kind: bool,
    },
    Retry,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Offline,
    Connected,
    Joining,
    Reopening,
    Joined {
        code: String,
        you: PhoneId,
        clock: Option<u64>,
    },
    Live {
        code: String,
        you: PhoneId,
    },
    Leaving,
    Refused,
}

/// What the screens show of the connection.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TableStatus {
    pub(crate) is_live: bool,
    /// The phones that are connected.
    pub(crate) here: Vec<PhoneId>,
    /// Why the server last said no.
    pub(crate) refusal: Option<String>,
    /// The next game is wanted, and will be asked for as soon as the table is heard to answer.
    pub(crate) is_checking: bool,
}

#[derive(Default)]
pub(super) struct Connection {
    id: ConnectionId,
    /// The case that it is for, its key and its server.
    target: Option<(CaseId, RandomId, String)>,
    /// When it took that target.
    since: u64,
    stage: Stage,
    /// How many of my edits will be done once the last message has been.
    sent: u32,
    /// When the table was last asked to let me join.
    asked_at: u64,
    has_met_unreadable: bool,
    status: TableStatus,
}

impl Controller {
    /// The socket that should be open, and its server.
    pub(crate) fn wanted_connection(&self) -> Option<(ConnectionId, &str)> {
        let (_, _, server) = self.connection.target.as_ref()?;
        Some((self.connection.id, server))
    }

    pub(crate) fn table_status(&self) -> TableStatus {
        let has_joined = self
            .open
            .and_then(|id| self.library.live(id))
            .is_some_and(|live| live.last.is_some());
        let is_live = has_joined && matches!(self.connection.stage, Stage::Live { .. });
        TableStatus {
            is_live,
            ..self.connection.status.clone()
        }
    }

    pub(super) fn reconnect(&mut self) {
        let id = ConnectionId(self.connection.id.0.wrapping_add(1));
        self.connection = Connection {
            id,
            ..Connection::default()
        };
    }

    /// Bytes sent into a stalled network arrive later, whatever is tapped meanwhile. So the table must answer first.
    pub(super) fn check_before_next_game(&mut self, id: CaseId) {
        let status = self.table_status();
        let live = self
            .library
            .live(id)
            .filter(|_| self.open == Some(id) && status.is_live && !status.is_checking);
        if let Some((live, case)) = live.zip(self.library.case(id)) {
            let (public_id, done, edits) = (case.public_id, live.unsent().0, Vec::new());
            self.effects.push(Effect::Send(ToTable::Edits {
                public_id,
                done,
                edits,
            }));
            self.connection.status.is_checking = true;
        }
    }

    pub(super) fn cancel_next_game(&mut self) {
        self.connection.status.is_checking = false;
    }

    /// One message of edits is on its way at a time.
    pub(super) fn keep_connection_in_step(&mut self, now: u64) {
        let record = self
            .open
            .and_then(|id| Some((id, self.library.record(id)?)));
        let place = record
            .and_then(|(id, record)| Some((id, record.connection()?.clone(), record.case.clone())));
        let target = place.as_ref().map(|(id, live, _)| {
            let other = live.other_address.as_ref();
            let address = other.filter(|_| !self.tries_known_address);
            (*id, live.key, address.unwrap_or(&live.server).clone())
        });
        if target != self.connection.target {
            self.reconnect();
            (self.connection.target, self.connection.since) = (target, now);
        }
        let Some((id, live, case)) = place else {
            return;
        };
        let public_id = live
            .last
            .as_ref()
            .filter(|_| live.leaving)
            .map_or(case.public_id, |last| last.ledger.public_id);
        let (connection, (done, unsent)) = (&mut self.connection, live.unsent());
        let message = match connection.stage {
            Stage::Connected => {
                (connection.stage, connection.sent, connection.asked_at) = (Stage::Joining, 0, now);
                let open = live.opens.then(|| Box::new(Setting::of(&case)));
                ToTable::Join {
                    public_id,
                    key: live.key,
                    open,
                }
            }
            Stage::Live { .. } if live.leaving && unsent.is_empty() => {
                connection.stage = Stage::Leaving;
                // The first release's server does not answer.
                if live
                    .last
                    .as_ref()
                    .is_none_or(|last| !last.ledger.is_current())
                {
                    self.library.forget_table(id, now);
                }
                ToTable::Leave
            }
            Stage::Live { .. } if connection.sent <= done && !unsent.is_empty() => {
                let edits = next_edits(unsent);
                connection.sent = done.saturating_add(edits.len() as u32);
                ToTable::Edits {
                    public_id,
                    done,
                    edits,
                }
            }
            _ => return,
        };
        self.effects.push(Effect::Send(message));
    }

    pub(super) fn hear(&mut self, from: ConnectionId, message: FromTable, now: u64) {
        let Some((id, _, address)) = self
            .connection
            .target
            .clone()
            .filter(|_| from == self.connection.id)
        else {
            return;
        };
        let has_two_addresses = (self.library.record(id))
            .and_then(|record| record.connection())
            .is_some_and(|live| live.other_address.is_some());
        let connection = &mut self.connection;
        match (message, connection.stage.clone()) {
            (FromTable::Retry, Stage::Refused) if has_two_addresses => {
                self.tries_known_address = !self.tries_known_address
            }
            (FromTable::Connected, Stage::Offline)
            | (FromTable::Retry, Stage::Refused)
            | (FromTable::Gap, Stage::Live { .. }) => connection.stage = Stage::Connected,
            (FromTable::Disconnected, _) => {
                connection.stage = Stage::Offline;
                if has_two_addresses && now.abs_diff(connection.since) >= SHORTEST_TRY {
                    self.tries_known_address = !self.tries_known_address;
                }
                if std::mem::take(&mut connection.status).is_checking {
                    self.tell(id, Report::NextGameNotStarted);
                }
            }
            (FromTable::Joined { code, you, clock }, _) => {
                connection.stage = Stage::Joined { code, you, clock }
            }
            (
                FromTable::Ledger { here, ledger },
                Stage::Joined { code, you, .. } | Stage::Live { code, you },
            ) => {
                if has_two_addresses {
                    self.library.move_table(id, &address, now);
                }
                let ledger = *ledger;
                self.take_ledger(id, Snapshot { code, you, ledger }, here, now);
            }
            // Another tab may be the one that left.
            (FromTable::Left, _) => self.library.forget_table(id, now),
            (FromTable::NoSuchTable(reason), _) => self.find_no_table(id, reason, now),
            (FromTable::Refused(reason), _) => self.wait_and_retry(reason),
            (FromTable::Unreadable { is_of_known_kind }, _) => {
                if !std::mem::replace(&mut connection.has_met_unreadable, true) {
                    self.tell(id, Report::Unreadable);
                }
                if is_of_known_kind {
                    self.wait_and_retry(t!("server-unreadable"));
                }
            }
            _ => {}
        }
    }

    fn wait_and_retry(&mut self, reason: String) {
        self.connection.status = TableStatus {
            refusal: Some(reason),
            ..TableStatus::default()
        };
        if self.connection.stage != Stage::Offline {
            self.connection.stage = Stage::Refused;
            self.effects.push(Effect::RetryLater(self.connection.id));
        }
    }

    fn find_no_table(&mut self, id: CaseId, reason: String, now: u64) {
        let Some(record) = self.library.record(id) else {
            return;
        };
        let Some(live) = record.live().cloned() else {
            return self.library.forget_table(id, now);
        };
        let silent_for = now.saturating_sub(live.heard_at.unwrap_or(record.changed));
        let is_at_links_address = live.other_address.is_some() && !self.tries_known_address;
        match live.last.clone() {
            // Its host may have shared it while offline.
            None if silent_for < TABLE_LIFE => self.wait_and_retry(reason),
            None => self.library.forget_table(id, now),
            // A link's address may be an old one, which another host has now.
            Some(_) if is_at_links_address && silent_for < TABLE_LIFE => {
                self.wait_and_retry(reason)
            }
            Some(last) if self.connection.stage == Stage::Joining && last.ledger.is_current() => {
                self.connection.stage = Stage::Reopening;
                let (key, last) = (live.key, Box::new(last));
                self.effects.push(Effect::Send(ToTable::Reopen {
                    key,
                    last,
                    silent_for,
                }));
            }
            Some(_) => {
                self.library.forget_table(id, now);
                self.tell(id, Report::TableClosed);
            }
        }
    }

    fn take_ledger(&mut self, id: CaseId, snapshot: Snapshot, here: Vec<PhoneId>, now: u64) {
        let live = Stage::Live {
            code: snapshot.code.clone(),
            you: snapshot.you,
        };
        let is_prompt = now.abs_diff(self.connection.asked_at) <= MOST_CLOCK_DELAY;
        let (is_first, clock) = match std::mem::replace(&mut self.connection.stage, live) {
            Stage::Joined { clock, .. } => (true, clock.filter(|_| is_prompt)),
            _ => (false, None),
        };
        let status = TableStatus {
            here,
            ..TableStatus::default()
        };
        let wants_next_game = std::mem::replace(&mut self.connection.status, status).is_checking;
        match self.library.hear(id, snapshot, is_first, clock, now) {
            Ok(Heard::Nothing) => {}
            Ok(Heard::Changes {
                news,
                refusals,
                cap,
                has_other_players,
                ending,
            }) => {
                if let Some(last) = news
                    .iter()
                    .rfind(|news| matches!(news.kind, NewsKind::Logged | NewsKind::Corrected))
                {
                    self.note_latest(id, last.entry, None);
                }
                let of_log = match news[..] {
                    [] => None,
                    [one] => Some(Report::News(one)),
                    _ => Some(Report::CaughtUp(news.len())),
                };
                let refusal = refusals.into_iter().find(|&why| why != Refusal::Invalid);
                let dropped = is_first
                    && self
                        .library
                        .live(id)
                        .is_some_and(|live| live.has_asked_for_next_game());
                if dropped {
                    self.change_place(id, now, |live| live.drop_next_game());
                } else if wants_next_game {
                    let public_id = self.library.new_id();
                    self.change_place(id, now, |live| live.ask_for_next_game(public_id));
                }
                let (of_ending, of_log) = match ending {
                    None => (None, of_log),
                    Some(EndingNews::Ended) => {
                        self.effects
                            .extend([Effect::ClearMessage, Effect::ShowEnding]);
                        (None, None)
                    }
                    Some(EndingNews::Reopened) => (Some(Report::Reopened), None),
                    Some(EndingNews::HandShown(seat)) => (Some(Report::HandShown(seat)), None),
                };
                // There is room for one, and the log can be read at any time.
                let report = (dropped.then_some(Report::NextGameNotStarted))
                    .or(refusal.map(Report::Refused))
                    .or(of_ending)
                    .or(has_other_players.then_some(Report::PlayersChanged))
                    .or(cap.map(Report::Capped))
                    .or(of_log);
                self.effects
                    .extend(report.map(|report| Effect::Tell(id, report)));
            }
            Ok(Heard::NextGame(next)) => {
                self.open = Some(next);
                self.effects
                    .extend([Effect::AskForSeat, Effect::Tell(next, Report::NextGame)]);
            }
            Ok(Heard::LaterGame(next)) => {
                self.open = Some(next);
                self.tell(next, Report::LaterGame);
            }
            Ok(Heard::PastGame) => self.tell(id, Report::PastGame),
            Err(cause) => self.tell(id, Report::OnMyOwn(cause)),
        }
    }

    fn change_place(&mut self, id: CaseId, now: u64, change: impl FnOnce(&mut Live)) {
        // The case has just been found to fit its table.
        let _ = self.library.at_table(id, now, |live| {
            change(live);
            Ok(())
        });
    }
}

fn next_edits(unsent: &[Edit]) -> Vec<Edit> {
    let mut length = 0;
    let has_room = |edit: &&Edit| {
        let so_far = length;
        length += encode(edit).len();
        so_far < FULL_MESSAGE
    };
    unsent
        .iter()
        .take(MOST_EDITS)
        .take_while(has_room)
        .cloned()
        .collect()
}
