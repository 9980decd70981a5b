//! One moment of a match, as this phone sees it. A board cannot tell from it where the match is run.

use std::rc::Rc;

use web_time::Instant;

use crate::games::local::LocalMatch;
use crate::games::{AnyEvent, AnyMove, Game, Kind, Millis, Scene, SeatIndex, Tally};
use crate::net::client::room::RoomSession;
use crate::text::{Person, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attendance {
    Here,
    Away,
    Left,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerView {
    pub(crate) name: String,
    /// In a room, someone without an account.
    pub(crate) is_guest: bool,
    pub(crate) is_bot: bool,
    pub(crate) presence: Attendance,
    pub(crate) tally: Tally,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchView {
    pub(crate) kind: Kind,
    /// Differs from one deal to the next.
    pub(crate) deal: u32,
    pub(crate) scene: Rc<Scene>,
    /// What led to this scene, and a number that differs whenever they do.
    pub(crate) events: Rc<[AnyEvent]>,
    pub(crate) step: u32,
    /// By seat.
    pub(crate) players: Rc<[PlayerView]>,
    /// The seats that are played on this phone.
    pub(crate) mine: Rc<[SeatIndex]>,
    /// Moves that are on their way to the server.
    unanswered: Vec<AnyMove>,
    /// When the scene's clocks were read. `None` while they are stopped.
    pub(crate) running_since: Option<Instant>,
}

impl MatchView {
    pub(crate) fn of_local(
        local: &LocalMatch,
        deal: u32,
        events: Rc<[AnyEvent]>,
        ticked: Option<Instant>,
    ) -> Self {
        let LocalMatch {
            setup,
            runner,
            tally,
            ..
        } = local;
        let (mine, seats) = (setup.people(), setup.players.iter().zip(tally));
        let players = setup
            .names()
            .into_iter()
            .zip(seats)
            .map(|(name, (player, &tally))| PlayerView {
                name,
                is_guest: false,
                is_bot: player.bot.is_some(),
                presence: Attendance::Here,
                tally,
            });
        Self {
            kind: setup.kind(),
            deal,
            scene: Rc::new(runner.scene(mine.first().copied())),
            events,
            step: runner.step(),
            players: players.collect(),
            mine: mine.into(),
            unanswered: Vec::new(),
            running_since: ticked.filter(|_| !runner.is_over()),
        }
    }

    pub(super) fn of_room(
        session: &RoomSession,
        offline_since: Option<Instant>,
        read_at: Instant,
    ) -> Option<Self> {
        let (room, update) = session.room().zip(session.update.as_ref())?;
        let players = room.players.iter().map(|player| PlayerView {
            name: if room.solo {
                t!("player-you")
            } else {
                player.profile.shown_name()
            },
            is_guest: player.profile.guest,
            is_bot: player.bot.is_some(),
            presence: match room.members.iter().find(|member| member.id == player.id) {
                None => Attendance::Left,
                Some(member) if member.away => Attendance::Away,
                Some(_) => Attendance::Here,
            },
            tally: player.tally,
        });
        let mut scene = update.scene.clone();
        let was_running = scene.outcome.is_none() && room.pause.is_none();
        let stopped = offline_since.filter(|_| was_running && !room.solo);
        if let Some((stopped, left)) = stopped.zip(scene.turn_left.as_mut()) {
            *left = left
                .saturating_sub(stopped.saturating_duration_since(read_at).as_millis() as Millis);
        }
        let is_running = was_running && stopped.is_none();
        Some(Self {
            kind: room.settings.kind(),
            deal: update.deal,
            scene: Rc::new(scene),
            events: update.events[..].into(),
            step: update.step,
            players: players.collect(),
            mine: room.my_seat().into_iter().collect(),
            unanswered: session.unanswered().cloned().collect(),
            running_since: is_running.then_some(read_at),
        })
    }

    /// The game's own events, without those that any game has.
    pub(crate) fn events_of<G: Game>(&self) -> impl Iterator<Item = G::Event> {
        self.events.iter().filter_map(AnyEvent::read)
    }

    pub(crate) fn unanswered_of<G: Game>(&self) -> Vec<G::Move> {
        self.unanswered.iter().filter_map(AnyMove::read).collect()
    }

    /// The one seat that can be called "you".
    pub(crate) fn me(&self) -> Option<SeatIndex> {
        <[SeatIndex; 1]>::try_from(&*self.mine)
            .ok()
            .map(|[seat]| seat)
    }

    pub(crate) fn is_my_turn(&self) -> bool {
        self.scene
            .turn
            .is_some_and(|seat| self.mine.contains(&seat))
    }

    pub(crate) fn name(&self, seat: SeatIndex) -> &str {
        self.players
            .get(seat.index())
            .map_or("", |player| &player.name)
    }

    /// As the subject of a sentence.
    pub(crate) fn who(&self, seat: SeatIndex) -> Person {
        match self.me() == Some(seat) {
            true => Person::You,
            false => Person::Named(self.name(seat).into()),
        }
    }

    /// As the seat is labelled, which is "you" only if the reader has given no name.
    pub(crate) fn as_labelled(&self, seat: SeatIndex) -> Person {
        match self.name(seat) {
            name if name == t!("player-you") => self.who(seat),
            name => Person::Named(name.into()),
        }
    }

    pub(crate) fn is_bot(&self, seat: SeatIndex) -> bool {
        self.players
            .get(seat.index())
            .is_some_and(|player| player.is_bot)
    }

    /// Deals are being added up, and nobody has reached the target.
    pub(crate) fn match_goes_on(&self) -> bool {
        self.scene
            .score
            .as_ref()
            .is_some_and(|score| score.winner().is_none())
    }
}
