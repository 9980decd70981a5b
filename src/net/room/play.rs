//! Dealing, moves, and what happens when time runs out.

use super::member::Member;
use super::room_match::RoomMatch;
use super::{Probe, Room};
use crate::games::{AnyMove, Entrant, Match, MatchStep, Millis, SeatIndex, Thought};
use crate::net::Fault;
use crate::net::protocol::{Exit, MemberId, SILENCE_LIMIT};
use crate::net::visitor::ConnectionId;
use crate::support::random::Random;

/// A host who is away for this long hands the controls to someone who is here.
const HOST_ABSENCE: Millis = 15 * 60_000;

/// A probe that is neither answered nor followed by a drop in this time is being ignored.
const PROBE_PATIENCE: Millis = SILENCE_LIMIT + 1_000;

impl Room {
    /// Brings the clocks up to `now`. It comes before every other change.
    pub(crate) fn catch_up(&mut self, now: Millis) {
        if let Some(current) = &mut self.current {
            current.catch_up(now);
        }
    }

    pub(crate) fn start(
        &mut self,
        connection: ConnectionId,
        random: &mut Random,
        now: Millis,
    ) -> Result<(), Fault> {
        if !self.solo {
            self.require_host(connection)?;
            self.require_no_game()?;
            let fewest = 2.max(*self.settings.kind().seats.start());
            (self.members.len() >= fewest)
                .then_some(())
                .ok_or(Fault::TooFewPlayers)?;
        }
        let last = self.current.as_ref();
        let entrants = Vec::from_iter(self.members.iter().map(|member| Entrant {
            bot: member.bot(),
            points: member.points,
            last_seat: last.and_then(|last| last.seat_of(member.id)),
        }));
        let runner = Match::deal(
            &self.settings.terms,
            &entrants,
            last.map(|last| &last.runner),
            random.any(),
        );
        let mut current = RoomMatch::new(random.any(), runner.in_a_room(), &self.members, now);
        for (seat, member) in SeatIndex::all(self.members.len()).zip(&self.members) {
            if member.is_away() {
                current.wait_for(seat, true, now);
            }
        }
        self.deal += 1;
        (self.current, self.abandoned, self.active) = (Some(current), false, now);
        self.changed();
        Ok(())
    }

    pub(crate) fn play(
        &mut self,
        connection: ConnectionId,
        (deal, prompt): (u32, u32),
        chosen: &AnyMove,
        now: Millis,
    ) -> Result<(), Fault> {
        let (id, this_deal) = (self.member_on(connection)?, self.deal);
        let current = self
            .running_mut()
            .filter(|_| deal == this_deal)
            .ok_or(Fault::Stale)?;
        let seat = current.seat_of(id).ok_or(Fault::NotSeated)?;
        if current.is_paused() {
            return Err(Fault::Paused);
        }
        if prompt != current.runner.prompt() {
            return Err(Fault::Stale);
        }
        let step = current.runner.play(seat, chosen)?;
        // A secret choice is not even saved, since a restart would tell when it was made. Its phone sends it again.
        if step.events.is_empty() {
            return Ok(());
        }
        self.news.whole_room |= current.note_move_by(seat);
        self.active = now;
        self.record(step);
        Ok(())
    }

    /// Gives each thought once, with the number of its deal.
    pub(super) fn next_thought(&mut self) -> Option<(u32, Thought)> {
        let runner = &self.running()?.runner;
        let moment = Some((self.deal, runner.step()));
        let thought = (self.thinking != moment).then(|| runner.thought())??;
        self.thinking = moment;
        Some((self.deal, thought))
    }

    pub(crate) fn take_thought(&mut self, (deal, step): (u32, u32), chosen: Option<AnyMove>) {
        let is_this_deal = deal == self.deal;
        if let Some(current) = self.running_mut().filter(|_| is_this_deal) {
            current.runner.take_thought(step, chosen);
        }
    }

    /// The host may, or while the host is away, any player.
    pub(super) fn may_extend(&self, member: MemberId) -> bool {
        member == self.host || self.host_away_since.is_some()
    }

    pub(crate) fn extend(&mut self, connection: ConnectionId, now: Millis) -> Result<(), Fault> {
        self.may_extend(self.member_on(connection)?)
            .then_some(())
            .ok_or(Fault::NotHost)?;
        let current = self.running_mut().filter(|current| current.is_paused());
        current.ok_or(Fault::NotAllowed)?.extend(now);
        self.news.whole_room = true;
        Ok(())
    }

    /// Nobody is placed for being the last to be away: if this leaves only such a player, they forfeit too.
    pub(super) fn forfeit(&mut self, id: MemberId) {
        let only_bots = self.members.iter().all(|member| member.bot().is_some());
        let Some(current) = self.running().filter(|_| !only_bots) else {
            return;
        };
        let Some(seat) = current
            .seat_of(id)
            .filter(|&seat| current.runner.is_playing(seat))
        else {
            return;
        };
        let is_away = |other| {
            self.member(current.member_at(other))
                .is_none_or(Member::is_away)
        };
        let others = Vec::from_iter(current.still_playing().filter(|&other| other != seat));
        let seats = match others[..] {
            [last] if is_away(last) => vec![seat, last],
            _ => vec![seat],
        };
        let Some(step) = self
            .running_mut()
            .and_then(|current| current.runner.forfeit(&seats))
        else {
            return;
        };
        let outcome = self
            .current
            .as_ref()
            .and_then(|current| current.runner.scene(None).outcome);
        match outcome.is_some_and(|outcome| outcome.forfeited.len() == outcome.places.len()) {
            true => self.abandon(),
            false => self.record(step),
        }
    }

    fn abandon(&mut self) {
        (self.current, self.abandoned) = (None, true);
        self.changed();
    }

    fn record(&mut self, step: MatchStep) {
        let Some(current) = &mut self.current else {
            return;
        };
        self.news.whole_room |= current.record(&step);
        self.news.events.extend(step.events);
        (self.probing, self.news.aftermath.must_save) = (None, true);
        let Some(outcome) = step.result else { return };
        self.news.aftermath.result = current.result(&outcome);
        if (current.runner.scene(None).score).is_some_and(|score| score.winner().is_some()) {
            self.kept_points.clear();
        }
        let carried =
            SeatIndex::all(outcome.places.len()).map(|seat| current.runner.points_to_carry(seat));
        for ((seat, &place), points) in current.seats.iter_mut().zip(&outcome.places).zip(carried) {
            seat.member.tally.add(&outcome, place);
            for member in self
                .members
                .iter_mut()
                .filter(|member| member.id == seat.member.id)
            {
                (member.tally, member.points) = (seat.member.tally, points);
            }
        }
    }

    pub(super) fn anyone_here(&self) -> bool {
        self.members.iter().any(|member| member.link.is_some())
    }

    /// When the pause next costs someone their seat. If it holds up no player, that waits for the last chance of a return.
    pub(super) fn grace_due(&self) -> Option<Millis> {
        let current = self.running()?;
        let is_here = |seat| {
            self.member(current.member_at(seat))
                .is_some_and(|member| member.link.is_some())
        };
        let ends = current.awaited().map(|(_, ends)| ends);
        if current.still_playing().any(is_here) {
            ends.min()
        } else {
            ends.max()
        }
    }

    fn host_due(&self) -> Option<Millis> {
        Some(self.host_away_since.filter(|_| self.anyone_here())? + HOST_ABSENCE)
    }

    fn runner_due(&self) -> Option<Millis> {
        let due = self.running()?.runner_due()?;
        Some(
            self.probing
                .map_or(due, |probe| probe.sent + PROBE_PATIENCE),
        )
    }

    /// When `tick` next has something to do.
    pub(super) fn next_tick(&self) -> Option<Millis> {
        let dues = [self.grace_due(), self.host_due(), self.runner_due()];
        dues.into_iter().flatten().min()
    }

    /// Does the one most pressing thing that is due.
    pub(crate) fn tick(&mut self, now: Millis) {
        let is_due = |due: Option<Millis>| due.is_some_and(|due| due <= now);
        if is_due(self.grace_due()) {
            self.end_grace(now);
        } else if is_due(self.host_due()) {
            let host = self
                .members
                .iter()
                .position(|member| member.id == self.host);
            self.pass_controls(host.unwrap_or(0), now);
        } else if is_due(self.runner_due()) {
            // A player who has run out of time may instead have lost the connection, so they are asked first.
            let mover = self
                .running()
                .and_then(|current| Some(current.member_at(current.runner.turn()?)));
            let unasked = mover
                .and_then(|id| self.member(id)?.connection())
                .filter(|_| self.probing.is_none());
            match unasked {
                Some(connection) => {
                    (self.probing, self.news.probe) = (
                        Some(Probe {
                            connection,
                            sent: now,
                        }),
                        Some(connection),
                    )
                }
                None => self.act(),
            }
        }
    }

    /// Any message answers a probe: the player is there, and so has run out of time.
    pub(crate) fn hear_from(&mut self, connection: ConnectionId, now: Millis) {
        let mut links = self
            .members
            .iter_mut()
            .filter_map(|member| member.link.as_mut());
        if let Some(link) = links.find(|link| link.connection == connection) {
            link.heard = now;
        }
        if self
            .probing
            .is_some_and(|probe| probe.connection == connection)
        {
            self.act();
        }
    }

    fn act(&mut self) {
        self.probing = None;
        let Some(current) = self.running_mut().filter(|current| !current.is_paused()) else {
            return;
        };
        let Some(step) = current.runner.act_if_due() else {
            return;
        };
        let too_slow = step
            .timed_out
            .filter(|&seat| current.note_time_out_by(seat));
        let too_slow = too_slow.map(|seat| current.member_at(seat));
        self.news.whole_room |= step.timed_out.is_some();
        self.record(step);
        too_slow.into_iter().for_each(|id| self.forfeit(id));
    }

    fn end_grace(&mut self, now: Millis) {
        let first = |current: &RoomMatch| {
            Some(current.member_at(current.awaited().min_by_key(|&(_, ends)| ends)?.0))
        };
        match self
            .running()
            .and_then(first)
            .filter(|&id| self.anyone_here() && self.member(id).is_some())
        {
            Some(id) => self.expel(id, Exit::Left, now),
            None => self.abandon(),
        }
    }
}
