//! A room: who is in it, who is host, and the game that they are playing.

mod hosts_choices;
mod identity;
mod member;
mod play;
mod publishing;
mod room_match;
mod seating;
mod views;

use member::{Member, Who};
use publishing::Unpublished;
pub(crate) use room_match::GameResult;
use room_match::RoomMatch;
pub(crate) use seating::Admission;
use serde::{Deserialize, Serialize};

use super::hosted::Hosted;
use super::protocol::{Exit, MemberId, Notice, Request, Settings};
use super::visitor::{ConnectionId, PlayerId, Visitor};
use super::{Code, Fault};
use crate::games::{MOST_SEATS, Millis, SeatIndex};
use crate::support::json::is_default;
use crate::support::random::Random;
use crate::support::versioned::Versioned;

/// A room in which nobody has done anything for this long is closed.
pub(crate) const IDLE_LIMIT: Millis = 60 * 60_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Room {
    code: Code,
    /// A ranked game for one, which nobody else can enter.
    solo: bool,
    settings: Settings,
    members: Vec<Member>,
    /// The points of those who have left the match, should they come back to it.
    #[serde(default, skip_serializing_if = "is_default")]
    kept_points: Vec<(PlayerId, u32)>,
    host: MemberId,
    members_so_far: u32,
    deal: u32,
    /// The game being played, or just played.
    #[serde(rename = "contest")]
    current: Option<RoomMatch>,
    abandoned: bool,
    active: Millis,
    #[serde(skip)]
    spectators: Vec<ConnectionId>,
    /// Those who are looking at the room from outside, and are told when it changes.
    #[serde(skip)]
    onlookers: Vec<ConnectionId>,
    #[serde(skip)]
    host_away_since: Option<Millis>,
    /// The turn has run out, and its player has been asked whether they are still there.
    #[serde(skip)]
    probing: Option<Probe>,
    /// The deal and the step that a bot was last asked to think about.
    #[serde(skip)]
    thinking: Option<(u32, u32)>,
    #[serde(skip)]
    news: Unpublished,
}

#[derive(Clone, Copy, Debug)]
struct Probe {
    connection: ConnectionId,
    sent: Millis,
}

impl Versioned for Room {
    const FORMAT: u32 = 2;

    fn is_sound(&self) -> bool {
        let seated = |current: &RoomMatch| {
            current.runner.rules().kind == self.settings.kind()
                && current.seats.len() == current.runner.seats()
        };
        self.members.len() <= MOST_SEATS && self.current.as_ref().is_none_or(seated)
    }
}

impl Hosted for Room {
    fn code(&self) -> Code {
        self.code
    }

    /// Everyone is away, through no fault of their own. Only a solo clock has run meanwhile.
    fn resume(mut self, now: Millis) -> Self {
        if let Some(current) = &mut self.current {
            SeatIndex::all(current.seats.len()).for_each(|seat| current.wait_for(seat, true, now));
            current.catch_up(now);
        }
        (self.active, self.host_away_since) = (now, Some(now));
        self
    }

    fn expires(&self) -> Millis {
        self.active + IDLE_LIMIT
    }

    fn due(&self) -> Option<Millis> {
        self.next_tick()
    }

    fn connections(&self) -> Vec<ConnectionId> {
        let inside = self.audience().map(|(connection, _)| connection);
        inside.chain(self.onlookers.iter().copied()).collect()
    }

    fn closing_notice() -> Notice {
        let reason = Exit::Closed;
        Notice::Exit { reason }
    }
}

impl Room {
    pub(crate) fn open(
        code: Code,
        settings: Settings,
        solo: bool,
        host: &Visitor,
        now: Millis,
    ) -> Result<Self, Fault> {
        check_playable(&settings, solo)?;
        let mut room = Self {
            code,
            solo,
            settings,
            members: Vec::new(),
            kept_points: Vec::new(),
            host: MemberId(0),
            members_so_far: 0,
            deal: 0,
            current: None,
            abandoned: false,
            active: now,
            spectators: Vec::new(),
            onlookers: Vec::new(),
            host_away_since: None,
            probing: None,
            thinking: None,
            news: Unpublished::default(),
        };
        room.seat(host, now);
        Ok(room)
    }

    /// For a request that [`Request::is_made_in_a_room`].
    pub(crate) fn answer(
        &mut self,
        from: ConnectionId,
        request: Request,
        random: &mut Random,
        now: Millis,
    ) -> Result<(), Fault> {
        self.hear_from(from, now);
        match request {
            Request::Move {
                deal,
                prompt,
                chosen,
            } => self.play(from, (deal, prompt), &chosen, now),
            Request::Configure { settings } => self.configure(from, settings),
            Request::AddBot { skill } => self.add_bot(from, skill),
            Request::Remove { member } => self.remove(from, member, now),
            Request::Start => self.start(from, random, now),
            Request::Extend => self.extend(from, now),
            Request::React { emoji } => self.react(from, emoji),
            Request::Leave => {
                self.leave(from, now);
                Ok(())
            }
            _ => Err(Fault::NotAllowed),
        }
    }

    pub(crate) fn has_seat_for(&self, player: PlayerId) -> bool {
        self.member_for(player).is_some()
    }

    /// A ranked game of this player's that is unstarted or over, and that nobody is looking at.
    pub(crate) fn is_spare_solo_of(&self, player: PlayerId) -> bool {
        let is_under_way = self
            .running()
            .is_some_and(|current| current.runner.has_begun());
        self.solo && self.has_seat_for(player) && !is_under_way && !self.anyone_here()
    }

    /// Everyone who is connected, with their place among the members unless they are watching.
    pub(crate) fn audience(&self) -> impl Iterator<Item = (ConnectionId, Option<MemberId>)> {
        let members = self
            .members
            .iter()
            .filter_map(|member| Some((member.connection()?, Some(member.id))));
        members.chain(self.spectators.iter().map(|&connection| (connection, None)))
    }

    pub(crate) fn member_on(&self, connection: ConnectionId) -> Result<MemberId, Fault> {
        let member = self
            .members
            .iter()
            .find(|member| member.connection() == Some(connection));
        member.map(|member| member.id).ok_or(Fault::NotSeated)
    }

    fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    fn member_for(&self, player: PlayerId) -> Option<&Member> {
        self.members
            .iter()
            .find(|member| member.who == Who::Person(player))
    }

    fn running(&self) -> Option<&RoomMatch> {
        self.current
            .as_ref()
            .filter(|current| !current.runner.is_over())
    }

    fn running_mut(&mut self) -> Option<&mut RoomMatch> {
        self.current
            .as_mut()
            .filter(|current| !current.runner.is_over())
    }

    fn require_host(&self, connection: ConnectionId) -> Result<(), Fault> {
        match self.member_on(connection)? == self.host {
            true if self.solo => Err(Fault::NotAllowed),
            true => Ok(()),
            false => Err(Fault::NotHost),
        }
    }

    fn require_no_game(&self) -> Result<(), Fault> {
        self.running().map_or(Ok(()), |_| Err(Fault::Started))
    }

    fn changed(&mut self) {
        (self.news.whole_room, self.news.aftermath.must_save) = (true, true);
    }
}

fn check_playable(settings: &Settings, solo: bool) -> Result<(), Fault> {
    let kind = settings.kind();
    let is_offered = if solo {
        kind.has_ranked_solo
    } else {
        kind.is_for_rooms()
    };
    let has_target = settings
        .terms
        .target
        .is_none_or(|target| kind.targets.contains(&target));
    (is_offered && has_target)
        .then_some(())
        .ok_or(Fault::NotAllowed)
}
