//! Opening and entering rooms, and telling people what has happened in them.

use super::Hub;
use super::batch::RoomThought;
use crate::games::{AnyMove, Millis};
use crate::net::hosted::{Hosted, encoded};
use crate::net::protocol::{Exit, Notice, Settings, Want};
use crate::net::room::{Admission, Room};
use crate::net::visitor::{ConnectionId, PlayerId, Visitor};
use crate::net::{Code, Fault};
use crate::support::random::Random;

impl Hub {
    pub(crate) fn is_seated(&self, id: ConnectionId, code: Code) -> bool {
        let (connection, room) = (self.connections.get(&id), self.rooms.get(code));
        connection
            .zip(room)
            .is_some_and(|(connection, room)| room.has_seat_for(connection.visitor.player))
    }

    /// Takes a deleted account out of every room.
    pub(crate) fn forget(&mut self, player: PlayerId, now: Millis) {
        self.change_rooms_of(player, now, |room| room.forget(player, now));
    }

    /// Every room where they have a seat is told, whether or not they are in it now.
    pub(super) fn follow_change_of_identity(&mut self, was: &Visitor, is: &Visitor, now: Millis) {
        self.change_rooms_of(was.player, now, |room| {
            match (was.player == is.player, was.profile.guest) {
                (true, _) => room.rename(is),
                (false, true) => room.hand_over(was.player, is, now),
                (false, false) => room.sign_out(was, now),
            }
        });
    }

    fn change_rooms_of(&mut self, player: PlayerId, now: Millis, change: impl Fn(&mut Room)) {
        let rooms = self.rooms.newest(|room| room.mentions(player));
        for code in Vec::from_iter(rooms.into_iter().map(Room::code)) {
            let _ = self.change_room(code, now, |room, _| change(room));
        }
    }

    pub(super) fn open_room(
        &mut self,
        id: ConnectionId,
        settings: Settings,
        solo: bool,
        now: Millis,
    ) -> Result<(), Fault> {
        if solo {
            // Or each game that a player starts would hold a room for an hour.
            let player = self.connection(id)?.visitor.player;
            let spares = self.rooms.newest(|room| room.is_spare_solo_of(player));
            for spare in Vec::from_iter(spares.into_iter().map(Room::code)) {
                self.close_room(spare, now);
            }
        }
        let code = self.free_code();
        let host = self.connection(id)?;
        let room = Room::open(code, settings, solo, &host.visitor, now)?;
        self.rooms.open(room, host.network)?;
        self.move_to(id, code, now);
        self.change_room(code, now, |room, random| match solo {
            true => room.start(id, random, now),
            false => Ok(()),
        })?
    }

    pub(super) fn join_room(
        &mut self,
        id: ConnectionId,
        code: Code,
        want: Want,
        resume: bool,
        now: Millis,
    ) -> Result<(), Fault> {
        let visitor = self.connection(id)?.visitor.clone();
        match self.change_room(code, now, |room, _| room.admit(&visitor, want, resume, now))?? {
            Admission::Outside {
                preview,
                is_kept_informed,
            } => {
                if is_kept_informed {
                    self.move_to(id, code, now);
                }
                self.tell(id, &Notice::Preview(preview));
            }
            Admission::Replaced => {
                let reason = Exit::Replaced;
                self.tell(id, &Notice::Exit { reason });
            }
            Admission::Seated => self.move_to(id, code, now),
            // Players are told with everyone else. A spectator's arrival is nobody else's concern.
            Admission::Watching(first_sight) => {
                self.move_to(id, code, now);
                self.outbox.send(id, Some(code), encoded(&first_sight));
                self.lists.note_change(now);
            }
        }
        Ok(())
    }

    fn move_to(&mut self, id: ConnectionId, code: Code, now: Millis) {
        if self.connection(id).is_ok_and(|was| was.room != Some(code)) {
            self.step_out_of_room(id, 0, now);
        }
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.room = Some(code);
        }
    }

    /// The seat is kept, as after any drop.
    pub(super) fn step_out_of_room(&mut self, id: ConnectionId, silent_for: Millis, now: Millis) {
        let connection = self.connections.get_mut(&id);
        if let Some(code) = connection.and_then(|connection| connection.room.take()) {
            let _ = self.change_room(code, now, |room, _| room.lose(id, silent_for, now));
        }
    }

    pub(super) fn close_room(&mut self, code: Code, now: Millis) {
        for id in self.rooms.close(code) {
            self.show_out(id, code, Some(&Room::closing_notice()));
        }
        self.lists.note_change(now);
    }

    pub(crate) fn take_thought(
        &mut self,
        asked: &RoomThought,
        chosen: Option<AnyMove>,
        now: Millis,
    ) {
        let moment = (asked.deal, asked.thought.step);
        // The room may have closed meanwhile.
        let _ = self.change_room(asked.code, now, |room, _| room.take_thought(moment, chosen));
    }

    /// Every change to a room passes through here, which has it saved and tells its audience.
    pub(super) fn change_room<T>(
        &mut self,
        code: Code,
        now: Millis,
        change: impl FnOnce(&mut Room, &mut Random) -> T,
    ) -> Result<T, Fault> {
        let changed = self.rooms.change(code, |room| {
            room.catch_up(now);
            let outcome = change(room, &mut self.random);
            let send = |to, message| self.outbox.send(to, Some(code), message);
            (outcome, room.publish(now, send))
        });
        let (outcome, aftermath) = changed.ok_or(Fault::NoSuchRoom)?;
        for (id, reason) in aftermath.exits {
            self.show_out(id, code, Some(&Notice::Exit { reason }));
        }
        self.outbox.results.extend(aftermath.result);
        let in_this_room = |(deal, thought)| RoomThought {
            code,
            deal,
            thought,
        };
        self.outbox
            .thoughts
            .extend(aftermath.thought.map(in_this_room));
        if aftermath.must_save {
            self.rooms.must_save(code);
            self.lists.note_change(now);
        }
        if aftermath.is_deserted {
            self.close_room(code, now);
        }
        Ok(outcome)
    }
}
