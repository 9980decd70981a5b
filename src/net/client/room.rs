//! The client's half of a room: what it knows of it, and what it must send again after a drop.

use std::collections::VecDeque;

use crate::games::{AnyEvent, AnyGame, AnyMove, Kind};
use crate::net::protocol::{
    Exit, HISTORY, Listing, Notice, Request, RoomPreview, RoomView, Settings, Update, Want,
};
use crate::net::{Code, Fault};

/// More than anyone can tap while a reply is on its way.
const MOST_UNANSWERED: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum RoomPlace {
    #[default]
    Nowhere,
    Outside(RoomPreview),
    Inside(RoomView),
    Gone(Exit),
    /// The code is a live table's, where someone must let this number in.
    Knocking(u8),
    /// The code is a live table's, and this is the payload of its link.
    Table(String),
    /// The room could not be entered, and why.
    Refused(Fault),
}

/// A move that no update has shown yet.
struct Unanswered {
    deal: u32,
    prompt: u32,
    chosen: AnyMove,
}

#[derive(Default)]
pub(crate) struct RoomSession {
    pub(crate) place: RoomPlace,
    pub(crate) update: Option<Update>,
    /// Each with a number of its own, the latest last.
    pub(crate) commentary: VecDeque<(u32, AnyEvent)>,
    pub(crate) list: Option<Vec<Listing>>,
    /// A seat that was mine went while I was away.
    pub(crate) lost_seat: bool,
    /// A new room has been asked for, and has not yet come.
    pub(crate) is_opening: bool,
    /// I have asked to leave, and the server has yet to say that I have.
    pub(crate) is_leaving: bool,
    is_connected: bool,
    /// How many screens are showing the list.
    list_readers: usize,
    /// The room that a screen has entered.
    entered: Option<Code>,
    /// The room to be in, once connected.
    wanted: Option<(Code, Want)>,
    /// This connection has asked to join and not yet been answered.
    is_joining: bool,
    unanswered: Vec<Unanswered>,
    /// The settings that I last asked for, and how many such requests the server has yet to answer.
    configuring: Option<(Settings, usize)>,
    /// Set on the way into a room, so that a connection to a table needs none of the games' rules.
    find_game: Option<fn(Kind) -> &'static dyn AnyGame>,
}

impl Unanswered {
    fn request(&self) -> Request {
        Request::Move {
            deal: self.deal,
            prompt: self.prompt,
            chosen: self.chosen.clone(),
        }
    }
}

impl RoomSession {
    pub(crate) fn room(&self) -> Option<&RoomView> {
        match &self.place {
            RoomPlace::Inside(room) => Some(room),
            _ => None,
        }
    }

    pub(crate) fn unanswered(&self) -> impl Iterator<Item = &AnyMove> {
        self.unanswered.iter().map(|unanswered| &unanswered.chosen)
    }

    pub(crate) fn enter(&mut self, code: Code, want: Want) -> Vec<Request> {
        self.find_game = Some(Kind::game);
        let is_another = self.entered.replace(code) != Some(code);
        match self.room() {
            // It has just been opened from here.
            Some(room) if is_another && room.code == code => return Vec::new(),
            _ if is_another => self.step_out(RoomPlace::Nowhere),
            _ => {}
        }
        self.wanted = Some((code, want));
        self.join(false)
    }

    pub(super) fn note_opening(&mut self) {
        self.is_opening = true;
        self.find_game = Some(Kind::game);
    }

    /// With my own changes, so that a quick second one builds on the first.
    pub(crate) fn settings(&self) -> Option<&Settings> {
        let asked = self.configuring.as_ref().map(|(settings, _)| settings);
        asked.or(self.room().map(|room| &room.settings))
    }

    pub(super) fn note_configuring(&mut self, settings: Settings) {
        let earlier = self.configuring.take().map_or(0, |(_, count)| count);
        self.configuring = Some((settings, earlier + 1));
    }

    pub(crate) fn leave(&mut self) -> Vec<Request> {
        self.is_leaving = true;
        self.if_in_room(Request::Leave)
    }

    /// Forgets the room, unless another screen has entered one since. Says whether the server still has me there.
    pub(super) fn step_away(&mut self, entered: Option<Code>) -> bool {
        if self.entered != entered {
            return false;
        }
        let was_there = self.wanted.take().is_some() | std::mem::take(&mut self.is_opening);
        self.entered = None;
        self.step_out(RoomPlace::Nowhere);
        was_there
    }

    pub(crate) fn show_list(&mut self, open: bool) -> Vec<Request> {
        self.list_readers = self
            .list_readers
            .saturating_add_signed(if open { 1 } else { -1 });
        let open = self.list_readers > 0;
        self.list.take_if(|_| !open);
        self.if_connected(Request::List { open })
    }

    /// Asks a new connection for all that the last one had.
    pub(super) fn connected(&mut self) -> Vec<Request> {
        self.is_connected = true;
        let mut requests = self.join(self.room().is_some());
        requests.extend((self.list_readers > 0).then_some(Request::List { open: true }));
        requests
    }

    pub(super) fn disconnected(&mut self) {
        (self.is_connected, self.is_opening, self.configuring) = (false, false, None);
    }

    /// Nothing is sent for a move that could only answer a prompt that the player has not seen.
    pub(crate) fn play(&mut self, chosen: AnyMove) -> Vec<Request> {
        let (Some(room), Some(Update { deal, scene, .. })) = (self.room(), &self.update) else {
            return Vec::new();
        };
        let is_mine = scene.turn.is_some() && scene.turn == room.my_seat() && room.pause.is_none();
        let waiting = self.unanswered.len();
        let turns_ahead = room
            .settings
            .kind()
            .game()
            .turns_after(&scene.view, waiting);
        let repeats = self.unanswered().last() == Some(&chosen);
        // Alone, the next turn is always mine, so quick taps may run ahead of the server.
        if !is_mine || repeats || waiting >= MOST_UNANSWERED || (turns_ahead > 0 && !room.solo) {
            return Vec::new();
        }
        let (deal, prompt) = (*deal, scene.prompt.wrapping_add(turns_ahead as u32));
        let unanswered = Unanswered {
            deal,
            prompt,
            chosen,
        };
        let requests = self.if_in_room(unanswered.request());
        self.unanswered.push(unanswered);
        requests
    }

    /// Returns what to send in reply.
    pub(super) fn receive(&mut self, notice: Notice) -> Vec<Request> {
        // What is still on its way from the last room is nothing to this one.
        let is_wanted = |code| {
            self.wanted.map_or(self.is_opening, |(wanted, _)| {
                wanted == code || self.is_opening
            })
        };
        match notice {
            Notice::Preview(_) if self.is_leaving => self.end_visit(RoomPlace::Gone(Exit::Left)),
            Notice::Preview(preview) if is_wanted(preview.code) => {
                let lost_seat =
                    self.lost_seat || self.room().is_some_and(|room| room.you.is_some());
                self.wanted = Some((preview.code, Want::Look));
                self.step_out(RoomPlace::Outside(preview));
                self.lost_seat = lost_seat;
            }
            Notice::Room {
                room,
                update,
                history,
            } if is_wanted(room.code) => return self.step_in(room, update, history),
            Notice::Update(update) if self.room().is_some() => self.take(Some(update)),
            Notice::Exit { reason } => self.end_visit(RoomPlace::Gone(reason)),
            Notice::Knocking { number } if self.is_joining => {
                self.place = RoomPlace::Knocking(number)
            }
            Notice::Invitation { payload } => self.end_visit(RoomPlace::Table(payload)),
            Notice::List { games } if self.list_readers > 0 => self.list = Some(games),
            _ => {}
        }
        Vec::new()
    }

    /// Says whether the refusal is dealt with, so that the user need not be told of it.
    pub(super) fn take_refusal(&mut self, fault: Fault) -> bool {
        (self.is_opening, self.configuring) = (false, None);
        match fault {
            Fault::NoSuchRoom if self.is_leaving => self.end_visit(RoomPlace::Gone(Exit::Left)),
            Fault::NoSuchRoom | Fault::TooManyGuesses if self.is_joining => {
                self.end_visit(RoomPlace::Refused(fault))
            }
            Fault::TableLocked | Fault::TableFull | Fault::TurnedAway | Fault::NoSuchTable
                if self.is_joining =>
            {
                self.end_visit(RoomPlace::Refused(fault))
            }
            Fault::Full | Fault::Started if self.is_joining => {
                self.wanted = self.wanted.map(|(code, _)| (code, Want::Watch));
                self.is_joining = false;
                return false;
            }
            // Later moves were counted on from the one refused.
            Fault::Stale | Fault::NotYourTurn | Fault::IllegalMove | Fault::TooFast => {
                self.unanswered.clear();
                return fault != Fault::TooFast;
            }
            _ => return fault == Fault::Paused,
        }
        true
    }

    fn game(&self) -> Option<&'static dyn AnyGame> {
        Some(self.find_game?(self.room()?.settings.kind()))
    }

    fn if_connected(&self, request: Request) -> Vec<Request> {
        Vec::from_iter(self.is_connected.then_some(request))
    }

    fn if_in_room(&self, request: Request) -> Vec<Request> {
        Vec::from_iter((self.is_connected && !self.is_joining).then_some(request))
    }

    fn join(&mut self, resume: bool) -> Vec<Request> {
        self.is_joining = self.wanted.is_some();
        self.wanted.map_or(Vec::new(), |(code, want)| {
            self.if_connected(Request::Join {
                code,
                want,
                resume,
                tables: true,
            })
        })
    }

    fn step_in(
        &mut self,
        room: RoomView,
        update: Option<Update>,
        history: Vec<AnyEvent>,
    ) -> Vec<Request> {
        // Whoever has lost their seat while away is not put in another without asking.
        self.wanted = Some((
            room.code,
            if room.you.is_some() {
                Want::Look
            } else {
                Want::Watch
            },
        ));
        if self.room().is_none_or(|last| last.code != room.code) {
            self.step_out(RoomPlace::Nowhere);
            self.is_opening = false;
        }
        let was_paused = self.room().is_some_and(|last| last.pause.is_some());
        let is_back = std::mem::take(&mut self.is_joining);
        let can_resend = (is_back || was_paused) && room.pause.is_none();
        self.place = RoomPlace::Inside(room);
        let still_unanswered =
            |(settings, count): (_, usize)| (count > 1).then(|| (settings, count - 1));
        self.configuring = self.configuring.take().and_then(still_unanswered);
        self.take(update);
        if !history.is_empty() {
            self.commentary.clear();
            self.comment(&history);
        }
        if is_back && self.is_leaving {
            return vec![Request::Leave];
        }
        self.unanswered
            .iter()
            .filter(|_| can_resend)
            .map(Unanswered::request)
            .collect()
    }

    fn end_visit(&mut self, place: RoomPlace) {
        self.wanted = None;
        self.step_out(place);
    }

    fn step_out(&mut self, place: RoomPlace) {
        self.place = place;
        (self.is_joining, self.is_leaving, self.lost_seat) = (false, false, false);
        self.take(None);
    }

    fn take(&mut self, mut update: Option<Update>) {
        let position =
            |update: &Option<Update>| update.as_ref().map(|update| (update.deal, update.step));
        let (before, after) = (position(&self.update), position(&update));
        if before.map(|(deal, _)| deal) != after.map(|(deal, _)| deal) {
            self.commentary.clear();
        }
        match (&mut update, self.update.take()) {
            // The same step again, as when someone comes or goes, is still what those events led to.
            (Some(update), Some(last)) if before == after => update.events = last.events,
            (Some(update), _) => self.comment(&update.events),
            (None, _) => {}
        }
        let game = self.game();
        self.unanswered.retain(|sent| {
            game.zip(update.as_ref())
                .is_some_and(|(game, Update { deal, scene, .. })| {
                    let still_to_make = sent.prompt > scene.prompt
                        || sent.prompt == scene.prompt && game.allows(&scene.view, &sent.chosen);
                    sent.deal == *deal && scene.turn.is_some() && still_to_make
                })
        });
        self.update = update;
    }

    fn comment(&mut self, events: &[AnyEvent]) {
        let Some(game) = self.game() else {
            return;
        };
        let next = self.commentary.back().map_or(0, |&(number, _)| number + 1);
        let news = events.iter().filter(|event| game.is_news(event));
        self.commentary.extend((next..).zip(news.cloned()));
        self.commentary
            .drain(..self.commentary.len().saturating_sub(HISTORY));
    }
}
