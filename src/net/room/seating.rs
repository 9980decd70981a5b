//! Coming and going.

use super::Room;
use super::member::{Member, Who};
use crate::games::{Millis, Tally};
use crate::net::Fault;
use crate::net::protocol::{Exit, MemberId, Notice, Profile, RoomPreview, Want};
use crate::net::visitor::{ConnectionId, Visitor};

const MOST_SPECTATORS: usize = 50;
const MOST_KEPT_POINTS: usize = 20;

pub(crate) enum Admission {
    Seated,
    /// With what a spectator sees first.
    Watching(Box<Notice>),
    Outside {
        preview: RoomPreview,
        is_kept_informed: bool,
    },
    /// The seat is in use in another tab.
    Replaced,
}

impl Room {
    pub(crate) fn admit(
        &mut self,
        visitor: &Visitor,
        want: Want,
        resume: bool,
        now: Millis,
    ) -> Result<Admission, Fault> {
        self.onlookers.retain(|&other| other != visitor.connection);
        if let Some(place) = self
            .members
            .iter()
            .position(|member| member.who == Who::Person(visitor.player))
        {
            match self.members[place]
                .link
                .filter(|old| old.connection != visitor.connection)
            {
                Some(old) if resume && old.tab != visitor.tab => return Ok(Admission::Replaced),
                // The phone has noticed a drop before the server did.
                Some(old) if resume => {
                    self.lose(old.connection, now.saturating_sub(old.heard), now)
                }
                Some(old) => self
                    .news
                    .aftermath
                    .exits
                    .push((old.connection, Exit::Replaced)),
                None => {}
            }
            let member = &mut self.members[place];
            (member.link, member.device) = (Some(visitor.link(now)), Some(visitor.device));
            let id = member.id;
            self.stop_watching(visitor.connection);
            self.rename(visitor);
            self.welcome_back(id);
            self.active = now;
            return Ok(Admission::Seated);
        }
        if self.solo {
            return Err(Fault::NoSuchRoom);
        }
        let watching = self.spectators.contains(&visitor.connection);
        let can_watch = watching || self.spectators.len() < MOST_SPECTATORS;
        Ok(match (want, self.require_free_seat()) {
            (Want::Seat, Ok(())) => {
                self.stop_watching(visitor.connection);
                self.seat(visitor, now);
                self.active = now;
                Admission::Seated
            }
            (Want::Seat, Err(fault)) if watching => return Err(fault),
            _ if watching => self.first_sight(now),
            (Want::Watch, _) if can_watch => {
                self.spectators.push(visitor.connection);
                self.first_sight(now)
            }
            _ => {
                let is_kept_informed = self.onlookers.len() < MOST_SPECTATORS;
                self.onlookers
                    .extend(is_kept_informed.then_some(visitor.connection));
                Admission::Outside {
                    preview: self.preview(),
                    is_kept_informed,
                }
            }
        })
    }

    pub(super) fn preview(&self) -> RoomPreview {
        RoomPreview {
            code: self.code,
            rules: self.settings.terms.rules.clone(),
            members: self.members.iter().map(Member::view).collect(),
            closed: self.require_free_seat().err(),
            can_watch: self.spectators.len() < MOST_SPECTATORS,
        }
    }

    fn first_sight(&self, now: Millis) -> Admission {
        Admission::Watching(Box::new(Notice::Room {
            room: self.view(None, now),
            update: self.update(None, &[]),
            history: self.history(),
        }))
    }

    fn stop_watching(&mut self, connection: ConnectionId) {
        self.spectators.retain(|&other| other != connection);
        self.onlookers.retain(|&other| other != connection);
    }

    pub(super) fn require_free_seat(&self) -> Result<(), Fault> {
        self.require_no_game()?;
        (self.members.len() < *self.settings.kind().seats.end())
            .then_some(())
            .ok_or(Fault::Full)
    }

    pub(super) fn seat(&mut self, visitor: &Visitor, now: Millis) {
        self.add(Who::Person(visitor.player), visitor.profile.clone());
        if let Some(member) = self.members.last_mut() {
            (member.link, member.device) = (Some(visitor.link(now)), Some(visitor.device));
        }
    }

    pub(super) fn add(&mut self, who: Who, profile: Profile) {
        let id = MemberId(self.members_so_far);
        self.members_so_far += 1;
        let kept = self
            .kept_points
            .extract_if(.., |&mut (player, _)| who == Who::Person(player));
        let points = kept.last().map_or(0, |(_, points)| points);
        self.members.push(Member {
            id,
            who,
            profile: self.unlike_the_others(id, profile),
            tally: Tally::default(),
            points,
            device: None,
            link: None,
        });
        self.changed();
    }

    fn welcome_back(&mut self, id: MemberId) {
        if id == self.host {
            self.host_away_since = None;
        }
        if let Some(current) = &mut self.current
            && let Some(seat) = current.seat_of(id)
        {
            current.stop_waiting_for(seat);
        }
        self.probing = None;
        self.news.whole_room = true;
    }

    /// A connection has gone, and had been silent for `silent_for`. Its seat is kept.
    pub(crate) fn lose(&mut self, connection: ConnectionId, silent_for: Millis, now: Millis) {
        self.stop_watching(connection);
        let Some(member) = self
            .members
            .iter_mut()
            .find(|member| member.connection() == Some(connection))
        else {
            return;
        };
        member.link = None;
        let id = member.id;
        if id == self.host {
            self.host_away_since = Some(now);
        }
        (self.probing, self.active, self.news.whole_room) = (None, now, true);
        let alone = !self.anyone_here();
        if let Some(current) = self.running_mut()
            && let Some(seat) = current.seat_of(id)
        {
            // A pause that keeps nobody waiting is not counted.
            current.lose(seat, silent_for, alone, now);
            self.news.aftermath.must_save = true;
        }
    }

    pub(crate) fn leave(&mut self, connection: ConnectionId, now: Millis) {
        match self.member_on(connection) {
            Ok(id) => self.expel(id, Exit::Left, now),
            Err(_) => {
                self.stop_watching(connection);
                self.news.aftermath.exits.push((connection, Exit::Left));
            }
        }
    }

    /// Takes a member out of the room, and out of its game as a forfeit.
    pub(super) fn expel(&mut self, id: MemberId, exit: Exit, now: Millis) {
        let Some(place) = self.members.iter().position(|member| member.id == id) else {
            return;
        };
        let member = self.members.remove(place);
        if let (Who::Person(player), 1..) = (member.who, member.points) {
            self.kept_points.insert(0, (player, member.points));
            self.kept_points.truncate(MOST_KEPT_POINTS);
        }
        self.news
            .aftermath
            .exits
            .extend(member.connection().map(|connection| (connection, exit)));
        self.changed();
        self.forfeit(id);
        if id == self.host {
            self.pass_controls(place, now);
        }
    }

    /// To the next person from `place` on, if possible one who is here.
    pub(super) fn pass_controls(&mut self, place: usize, now: Millis) {
        let (earlier, later) = self.members.split_at(place);
        let people = later
            .iter()
            .chain(earlier)
            .filter(|member| member.bot().is_none());
        match people.min_by_key(|member| member.is_away()) {
            Some(next) => {
                (self.host, self.host_away_since) = (next.id, next.is_away().then_some(now));
                self.changed();
            }
            None => self.news.aftermath.is_deserted = true,
        }
    }
}
