//! Every room, live table and connection on a server. Requests go in, and a [`Batch`] of writes and messages comes out.

mod batch;
mod hosting;
mod list;
#[cfg(feature = "native")]
mod presence;
mod rooms;
mod tables;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use batch::Outbox;
#[cfg(feature = "room-server")]
pub(crate) use batch::{Batch, RoomThought};
use hosting::HostedSet;
pub(crate) use hosting::{Limit, Quota};
use list::Lists;
#[cfg(feature = "native")]
pub(crate) use presence::Guest;

use super::hosted::encoded;
use super::protocol::{Notice, Request, Settings, SoloRules};
use super::room::Room;
use super::shares::Network;
use super::table::Table;
use super::visitor::{ConnectionId, Visitor};
use super::{Code, Fault};
use crate::games::{Millis, Terms};
use crate::notebook::case::PublicId;
use crate::support::random::Random;
use crate::support::versioned::Unreadable;

#[derive(Clone, Copy)]
pub(crate) struct Quotas {
    pub(crate) rooms: Quota,
    pub(crate) tables: Quota,
}

/// It can be in one room and at one table.
struct ConnectedVisitor {
    visitor: Visitor,
    network: Network,
    room: Option<Code>,
    table: Option<Code>,
    /// The table that it has asked to be let in to.
    knocking_at: Option<Code>,
}

pub(crate) struct Hub {
    connections: HashMap<ConnectionId, ConnectedVisitor>,
    rooms: HostedSet<Room>,
    tables: HostedSet<Table>,
    /// The table that each game's links lead to.
    tables_by_game: BTreeMap<PublicId, Code>,
    /// Tables to send at the next commit, once however often they have changed.
    tables_to_send: BTreeSet<Code>,
    lists: Lists,
    outbox: Outbox,
    random: Random,
}

impl Hub {
    pub(crate) fn new(quotas: Quotas, random: Random) -> Self {
        Self {
            connections: HashMap::new(),
            rooms: HostedSet::new(quotas.rooms),
            tables: HostedSet::new(quotas.tables),
            tables_by_game: BTreeMap::new(),
            tables_to_send: BTreeSet::new(),
            lists: Lists::default(),
            outbox: Outbox::default(),
            random,
        }
    }

    pub(crate) fn restore_room(&mut self, saved: String, now: Millis) -> Result<(), Unreadable> {
        self.rooms.restore(saved, now).map(drop)
    }

    pub(crate) fn restore_table(&mut self, saved: String, now: Millis) -> Result<(), Unreadable> {
        let code = self.tables.restore(saved, now)?;
        // An older row does not say when it was used, and must not start afresh at every restart.
        self.tables.save_if_outdated(code);
        self.index_table(code);
        Ok(())
    }

    /// Says who a connection is: at its hello, and again whenever that changes.
    pub(crate) fn identify(&mut self, visitor: Visitor, network: Network, now: Millis) {
        let id = visitor.connection;
        let connection = self
            .connections
            .entry(id)
            .or_insert_with(|| ConnectedVisitor {
                visitor: visitor.clone(),
                network,
                room: None,
                table: None,
                knocking_at: None,
            });
        let was = std::mem::replace(&mut connection.visitor, visitor.clone());
        if (was.player, &was.profile) != (visitor.player, &visitor.profile) {
            self.follow_change_of_identity(&was, &visitor, now);
        }
    }

    pub(crate) fn disconnect(&mut self, id: ConnectionId, silent_for: Millis, now: Millis) {
        self.step_out_of_room(id, silent_for, now);
        self.step_away_from_table(id);
        self.stop_knocking(id);
        self.lists.close(id);
        self.connections.remove(&id);
    }

    pub(crate) fn request(&mut self, id: ConnectionId, request: Request, now: Millis) {
        if let Err(fault) = self.answer(id, request, now) {
            self.tell(id, &fault.into());
        }
    }

    fn answer(&mut self, id: ConnectionId, request: Request, now: Millis) -> Result<(), Fault> {
        let room = self.connection(id)?.room;
        if request.is_made_in_a_room() {
            let answer =
                |room: &mut Room, random: &mut Random| room.answer(id, request, random, now);
            return self.change_room(room.ok_or(Fault::NotSeated)?, now, answer)?;
        }
        if let Some(code) = room {
            let _ = self.change_room(code, now, |room, _| room.hear_from(id, now));
        }
        match request {
            Request::Create { settings } => self.open_room(id, settings, false, now)?,
            Request::Solo(SoloRules(rules)) => {
                let terms = Terms {
                    rules,
                    turn_clock: None,
                    target: None,
                };
                self.open_room(
                    id,
                    Settings {
                        terms,
                        private: true,
                    },
                    true,
                    now,
                )?;
            }
            Request::CheckSeat { code } => {
                let is_yours = self.is_seated(id, code);
                self.tell(id, &Notice::Seat { code, is_yours });
            }
            Request::Join {
                code,
                want,
                resume,
                tables,
            } => match self.tables.get(code).filter(|_| tables) {
                Some(_) => self.knock(id, code, now)?,
                None => self.join_room(id, code, want, resume, now)?,
            },
            Request::FollowTable(request) => self.follow_table(id, *request, now)?,
            Request::AddChanges { changes } => {
                self.change_table(id, |table| table.add(id, changes, now))?
            }
            Request::Asking { question } => self.pass_on_question(id, question)?,
            Request::NextGame(next) => self.start_next_game(id, *next, now)?,
            Request::ManageTable { action } => self.manage_table(id, action, now)?,
            Request::Outdated {} => return Err(Fault::Version),
            Request::LeaveTable => self.leave_table(id)?,
            Request::List { open: true } => self.lists.open(id, now),
            Request::List { open: false } => self.lists.close(id),
            // The rest are answered before they reach the hub. A pong has done its work by arriving.
            _ => {}
        }
        Ok(())
    }

    /// When `tick` next has something to do.
    pub(crate) fn due(&self) -> Option<Millis> {
        let dues = [self.rooms.due(), self.tables.due(), self.lists.due()];
        dues.into_iter().flatten().min()
    }

    pub(crate) fn tick(&mut self, now: Millis) {
        let (expired, due) = self.rooms.due_by(now);
        for code in expired {
            self.close_room(code, now);
        }
        for code in due {
            let _ = self.change_room(code, now, |room, _| room.tick(now));
        }
        for code in self.tables.due_by(now).0 {
            self.close_table(code);
        }
    }

    pub(crate) fn tell(&mut self, id: ConnectionId, notice: &Notice) {
        self.outbox.send(id, None, encoded(notice));
    }

    fn connection(&self, id: ConnectionId) -> Result<&ConnectedVisitor, Fault> {
        self.connections.get(&id).ok_or(Fault::HelloFirst)
    }

    /// Ends a connection's stay in the room or at the table with this code.
    fn show_out(&mut self, id: ConnectionId, code: Code, notice: Option<&Notice>) {
        if let Some(connection) = self.connections.get_mut(&id) {
            for place in [
                &mut connection.room,
                &mut connection.table,
                &mut connection.knocking_at,
            ] {
                place.take_if(|there| *there == code);
            }
        }
        if let Some(notice) = notice {
            self.outbox.send(id, Some(code), encoded(notice));
        }
    }

    fn is_free(&self, code: Code) -> bool {
        !self.rooms.has_taken(code) && !self.tables.has_taken(code)
    }

    fn free_code(&mut self) -> Code {
        loop {
            let code = Code::random(&mut self.random);
            if self.is_free(code) {
                return code;
            }
        }
    }
}
