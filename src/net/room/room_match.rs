//! A room's match, with what only a room has: pauses for lost connections, forfeits for time-outs, and points.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::member::{Member, Who};
use crate::games::{AnyEvent, GameRules, Kind, Match, MatchStep, Millis, Outcome, Run, SeatIndex};
use crate::net::protocol::{HISTORY, MemberId, PING_AFTER};
use crate::net::visitor::PlayerId;
use crate::support::json::is_default;

/// How long a room pauses for a player who has dropped.
const GRACE: Millis = 30_000;
/// People who play with no clock put their phones down.
const GRACE_WITH_NO_CLOCK: Millis = 2 * 60_000;
const EXTENSION: Millis = 60_000;
const LONGEST_GRACE: Millis = 10 * 60_000;
const MOST_PAUSES: u8 = 3;
const MOST_TIME_OUTS: u8 = 3;
const POINTS: [u32; 3] = [3, 2, 1];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SeatedPlayer {
    /// As they were at the deal, since they may leave the room before the end.
    pub(super) member: Member,
    #[serde(default, skip_serializing_if = "is_default")]
    pauses: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    time_outs: u8,
    /// When they forfeit, while the room waits for them.
    #[serde(skip)]
    grace_ends: Option<Millis>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RoomMatch {
    /// Random, so that a result is recorded once however often it is written.
    id: u64,
    #[serde(rename = "table")]
    pub(super) runner: Match,
    pub(super) seats: Vec<SeatedPlayer>,
    /// When the runner's clock was last moved.
    clock_read: Millis,
    /// Now, or when the pause began.
    #[serde(skip)]
    last_ran: Millis,
    #[serde(skip)]
    pub(super) history: VecDeque<AnyEvent>,
    /// How many had finished or forfeited after the last step.
    #[serde(skip)]
    finished: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GameResult {
    Solo {
        player: PlayerId,
        rules: GameRules,
        run: Run,
    },
    Points {
        game: u64,
        kind: Kind,
        points: Vec<(PlayerId, u32)>,
    },
}

impl RoomMatch {
    pub(super) fn new(id: u64, runner: Match, members: &[Member], now: Millis) -> Self {
        let seat = |member: &Member| SeatedPlayer {
            member: Member {
                link: None,
                device: None,
                ..member.clone()
            },
            pauses: 0,
            time_outs: 0,
            grace_ends: None,
        };
        Self {
            id,
            runner,
            seats: members.iter().map(seat).collect(),
            clock_read: now,
            last_ran: now,
            history: VecDeque::new(),
            finished: 0,
        }
    }

    pub(super) fn seat_of(&self, member: MemberId) -> Option<SeatIndex> {
        let place = self
            .seats
            .iter()
            .position(|seat| seat.member.id == member)?;
        Some(SeatIndex(place as u8))
    }

    pub(super) fn member_at(&self, seat: SeatIndex) -> MemberId {
        self.seats[seat.index()].member.id
    }

    fn is_solo(&self) -> bool {
        self.seats.len() == 1
    }

    /// Each seat that the room is waiting for, and until when.
    pub(super) fn awaited(&self) -> impl Iterator<Item = (SeatIndex, Millis)> + Clone {
        let seats = SeatIndex::all(self.seats.len()).zip(&self.seats);
        seats.filter_map(|(seat, player)| Some((seat, player.grace_ends?)))
    }

    pub(super) fn is_paused(&self) -> bool {
        self.awaited().next().is_some()
    }

    pub(super) fn catch_up(&mut self, now: Millis) {
        if !self.is_paused() {
            self.runner.pass_time(now.saturating_sub(self.clock_read));
            self.last_ran = now;
        }
        self.clock_read = now;
    }

    pub(super) fn runner_due(&self) -> Option<Millis> {
        Some(self.clock_read + self.runner.due_in().filter(|_| !self.is_paused())?)
    }

    /// With no clock their turns would never run out, so the room always waits.
    pub(super) fn would_wait_for(&self, seat: SeatIndex) -> bool {
        self.runner.is_playing(seat)
            && (self.seats[seat.index()].pauses < MOST_PAUSES || !self.runner.has_clock())
    }

    /// A pause that is not the player's doing is `free`.
    pub(super) fn wait_for(&mut self, seat: SeatIndex, free: bool, now: Millis) {
        let may_pause =
            !self.is_solo() && self.runner.is_playing(seat) && (free || self.would_wait_for(seat));
        let grace = if self.runner.has_clock() {
            GRACE
        } else {
            GRACE_WITH_NO_CLOCK
        };
        let player = &mut self.seats[seat.index()];
        if may_pause && player.member.bot().is_none() {
            player.pauses = player.pauses.saturating_add((!free).into());
            player.grace_ends = Some(now + grace);
        }
    }

    pub(super) fn lose(&mut self, seat: SeatIndex, silent_for: Millis, free: bool, now: Millis) {
        self.wait_for(seat, free, now);
        // A healthy client is quiet for up to a ping's interval, so only an unanswered ping shows a loss.
        let was_cut_off = silent_for > PING_AFTER + PING_AFTER / 10;
        if was_cut_off
            && self.seats[seat.index()].grace_ends.is_some()
            && self.runner.turn() == Some(seat)
        {
            self.runner
                .refund(silent_for.saturating_sub(now.saturating_sub(self.last_ran)));
        }
    }

    pub(super) fn stop_waiting_for(&mut self, seat: SeatIndex) {
        self.seats[seat.index()].grace_ends = None;
    }

    pub(super) fn extend(&mut self, now: Millis) {
        for ends in self
            .seats
            .iter_mut()
            .filter_map(|seat| seat.grace_ends.as_mut())
        {
            *ends = (*ends + EXTENSION).min(now + LONGEST_GRACE);
        }
    }

    /// Says whether that ends a run of time-outs.
    pub(super) fn note_move_by(&mut self, seat: SeatIndex) -> bool {
        std::mem::take(&mut self.seats[seat.index()].time_outs) > 0
    }

    /// How many more in a row would forfeit, once there has been one.
    pub(super) fn time_outs_left(&self, member: MemberId) -> Option<u8> {
        let so_far = self.seats[self.seat_of(member)?.index()].time_outs;
        (so_far > 0).then(|| MOST_TIME_OUTS.saturating_sub(so_far))
    }

    /// Says whether that is one too many.
    pub(super) fn note_time_out_by(&mut self, seat: SeatIndex) -> bool {
        let time_outs = &mut self.seats[seat.index()].time_outs;
        *time_outs = time_outs.saturating_add(1);
        *time_outs >= MOST_TIME_OUTS
    }

    pub(super) fn still_playing(&self) -> impl Iterator<Item = SeatIndex> {
        SeatIndex::all(self.seats.len()).filter(|&seat| self.runner.is_playing(seat))
    }

    /// Says whether anyone has just stopped playing.
    pub(super) fn record(&mut self, step: &MatchStep) -> bool {
        self.history.extend(step.news.iter().cloned());
        self.history
            .drain(..self.history.len().saturating_sub(HISTORY));
        for seat in SeatIndex::all(self.seats.len()) {
            if !self.runner.is_playing(seat) {
                self.stop_waiting_for(seat);
            }
        }
        let finished = self.seats.len() - self.still_playing().count();
        std::mem::replace(&mut self.finished, finished) != finished
    }

    /// What the finished deal adds to the leaderboards. With a bot in it, nothing.
    pub(super) fn result(&self, outcome: &Outcome) -> Option<GameResult> {
        let person = |seat: &SeatedPlayer| match seat.member.who {
            Who::Person(player) => Some(player),
            Who::Bot(_) => None,
        };
        let players: Vec<PlayerId> = self.seats.iter().map(person).collect::<Option<_>>()?;
        let rules = self.runner.rules();
        if let [player] = players[..] {
            let run = rules.kind.game().solo_run(&self.runner.scene(None))?;
            return Some(GameResult::Solo { player, rules, run });
        }
        let earned = |seat: SeatIndex| {
            let points = POINTS.get(usize::from(outcome.places[seat.index()]) - 1);
            points
                .filter(|_| !outcome.forfeited.contains(&seat) && outcome.places.contains(&1))
                .map_or(0, |&points| points)
        };
        let points = players
            .iter()
            .copied()
            .zip(SeatIndex::all(players.len()).map(earned));
        Some(GameResult::Points {
            game: self.id,
            kind: rules.kind,
            points: points.collect(),
        })
    }
}
