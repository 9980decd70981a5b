//! The app's half of the protocol. A [`Client`] is its one connection to a server, which rooms and live tables share.

mod account;
pub(crate) mod address;
mod last_seat;
mod login;
pub(crate) mod room;
pub(crate) mod room_link;
mod table;

use std::collections::BTreeMap;

use account::Asked;
pub(crate) use address::Server;
pub(crate) use last_seat::LastSeat;
pub(crate) use login::Login;
use room::RoomSession;

use super::protocol::{LeaderboardPage, MemberId, Notice, Profile, Request, Settings, VERSION};
use super::{Code, Fault};
use crate::notebook::play::controller::{FromTable, ToTable};
use crate::text::t;

/// Carries messages to a server. What comes back is given to [`Client::take`].
pub(crate) trait Transport {
    /// Starts a new socket, in place of any other, and keeps trying. Nothing more is heard from the old one.
    fn open(&mut self, server: &Server);
    fn close(&mut self);
    fn send(&mut self, request: Request);
    /// The client has heard that the socket closed, and so can greet the next.
    fn retry(&mut self);
    /// Tests the socket, or tries again at once.
    fn wake(&mut self);
}

pub(crate) enum SocketEvent {
    Opened,
    Notice(Box<Notice>),
    /// A message of a known kind that this app cannot read.
    Unreadable,
    Closed,
}

/// What the client asks of the app.
#[derive(Debug)]
pub(crate) enum ClientEffect {
    Say(String),
    /// The outcome of [`Client::ask`].
    Answered(Result<(), String>),
    ShowRecoveryCode(String),
    Table(FromTable),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Status {
    #[default]
    Connecting,
    Online,
    /// It has been online, and is trying to get back.
    Reconnecting,
    /// It has never got through, and is still trying.
    Unreachable,
}

/// What the client has heard since it was opened.
#[derive(Default)]
pub(crate) struct ClientState {
    pub(crate) status: Status,
    /// The last one known, even while the connection is down.
    pub(crate) profile: Option<Profile>,
    /// The account that this phone was signed out of from elsewhere.
    pub(crate) signed_out_of: Option<String>,
    /// Why the server turned this connection away, if it did.
    pub(crate) rejection: Option<String>,
    pub(crate) room: RoomSession,
    pub(crate) leaderboard: Option<LeaderboardPage>,
    /// The latest, with a number that tells it from the one before.
    pub(crate) reaction: Option<(u32, MemberId, String)>,
    /// The answers to [`Client::check_seat`].
    pub(crate) seats: BTreeMap<Code, bool>,

    asked: Option<Asked>,
    /// A notebook is following its table.
    is_at_table: bool,
}

pub(crate) struct Client {
    transport: Box<dyn Transport>,
    /// `None` for a phone that has no server to turn to.
    login: Option<Login>,
    tab: u32,
    pub(crate) state: ClientState,
    effects: Vec<ClientEffect>,
}

impl Client {
    /// `tab` is random, and the same for as long as the app runs.
    pub(crate) fn new(transport: Box<dyn Transport>, login: Option<Login>, tab: u32) -> Self {
        Self {
            transport,
            login,
            tab,
            state: ClientState::default(),
            effects: Vec::new(),
        }
    }

    pub(crate) fn server(&self) -> Option<&Server> {
        self.login.as_ref().map(Login::server)
    }

    pub(crate) fn is_online(&self) -> bool {
        self.state.status == Status::Online
    }

    pub(crate) fn take_effects(&mut self) -> Vec<ClientEffect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn open(&mut self) {
        match &self.login {
            Some(login) => self.transport.open(login.server()),
            None => self.state.status = Status::Unreachable,
        }
    }

    pub(crate) fn close(&mut self) {
        self.transport.close();
        self.state = ClientState::default();
    }

    pub(crate) fn wake(&mut self) {
        self.transport.wake();
    }

    /// Says whether it was sent. If not, the user is told.
    pub(crate) fn send(&mut self, request: Request) -> bool {
        match self.is_online() {
            true => self.transport.send(request),
            false => self
                .effects
                .push(ClientEffect::Say(t!("connection-not-done"))),
        }
        self.is_online()
    }

    pub(crate) fn check_seat(&mut self, code: Code) {
        if self.is_online() {
            self.transport.send(Request::CheckSeat { code });
        }
    }

    /// Does something in the room, which may have requests to send.
    pub(crate) fn in_room(&mut self, act: impl FnOnce(&mut RoomSession) -> Vec<Request>) {
        for request in act(&mut self.state.room) {
            self.transport.send(request);
        }
    }

    /// Asks for a new room, with `create` or `solo`.
    pub(crate) fn open_room(&mut self, request: Request) {
        if !self.state.room.is_opening && self.send(request) {
            self.state.room.note_opening();
        }
    }

    pub(crate) fn configure(&mut self, settings: Settings) {
        let request = Request::Configure {
            settings: settings.clone(),
        };
        if self.send(request) {
            self.state.room.note_configuring(settings);
        }
    }

    /// For a screen as it goes, with the room that it entered. The seat is kept, as after any drop.
    pub(crate) fn step_out_of_room(&mut self, entered: Option<Code>) {
        if self.state.room.step_away(entered) {
            self.start_afresh();
        }
    }

    pub(crate) fn follow_table(&mut self) {
        if std::mem::replace(&mut self.state.is_at_table, true) {
            return self.start_afresh();
        }
        // The notebook may last have heard of a connection that has gone since.
        self.tell_table(FromTable::Disconnected);
        if self.is_online() {
            self.tell_table(FromTable::Connected);
        }
    }

    pub(crate) fn send_to_table(&mut self, message: ToTable) {
        if self.is_online() {
            self.transport.send(table::request_for(message));
        }
    }

    pub(crate) fn stop_following_table(&mut self) {
        if std::mem::take(&mut self.state.is_at_table) {
            self.start_afresh();
        }
    }

    pub(crate) fn take(&mut self, event: SocketEvent) {
        match event {
            SocketEvent::Opened => self.transport.send(Request::Hello {
                version: VERSION,

                token: self.login.as_ref().and_then(Login::token),
                tab: self.tab,
            }),
            SocketEvent::Notice(notice) => self.receive(*notice),
            SocketEvent::Unreadable => self.meet_unreadable(true),
            SocketEvent::Closed => {
                self.transport.retry();
                self.lose_socket();
                if !self.is_online() {
                    self.tell_table(FromTable::Unreachable);
                }
                self.state.status = match self.state.profile {
                    Some(_) => Status::Reconnecting,
                    None => Status::Unreachable,
                };
            }
        }
    }

    /// A new socket is how any server learns that I have walked away, and it carries nothing meant for the last.
    fn start_afresh(&mut self) {
        self.lose_socket();
        self.state.status = Status::Connecting;
        self.open();
    }

    fn lose_socket(&mut self) {
        if self.state.room.is_opening {
            self.effects.push(ClientEffect::Say(t!("connection-lost")));
        }
        self.state.room.disconnected();
        self.state.seats.clear();
        self.tell_table(FromTable::Disconnected);
        self.lose_answer();
    }

    fn tell_table(&mut self, message: FromTable) {
        if self.state.is_at_table {
            self.effects.push(ClientEffect::Table(message));
        }
    }

    fn meet_unreadable(&mut self, is_of_known_kind: bool) {
        self.effects.push(match self.state.is_at_table {
            true => ClientEffect::Table(FromTable::Unreadable { is_of_known_kind }),
            false => ClientEffect::Say(t!("server-unreadable")),
        });
    }

    fn receive(&mut self, notice: Notice) {
        match notice {
            Notice::Welcome {
                token,
                profile,
                recovery_code,
                ..
            } => {
                self.take_welcome(token, profile);
                self.effects
                    .extend(recovery_code.map(ClientEffect::ShowRecoveryCode));
            }
            Notice::Error { code, message } => self.take_refusal(code, message),
            Notice::Unknown => self.meet_unreadable(false),
            Notice::Leaderboard(page) => self.state.leaderboard = Some(page),
            Notice::Seat { code, is_yours } => _ = self.state.seats.insert(code, is_yours),
            Notice::Reaction { member, emoji } => {
                let number = self.state.reaction.as_ref().map_or(0, |last| last.0 + 1);
                self.state.reaction = Some((number, member, emoji));
            }
            Notice::TableNews(news) => self.tell_table(FromTable::News(news)),
            Notice::TableLeft => self.tell_table(FromTable::Left),
            _ => self.in_room(|room| room.receive(notice)),
        }
    }

    /// A refusal does not say what it answers, so it goes to whatever is waiting for one.
    fn take_refusal(&mut self, fault: Fault, in_english: String) {
        let message = match fault {
            Fault::Unknown => in_english,
            known => known.to_string(),
        };
        if !self.is_online() {
            self.state.rejection = Some(message.clone());
        }
        if self.state.room.take_refusal(fault) || self.answer(Err(message.clone())) {
            return;
        }
        if self.state.is_at_table {
            self.tell_table(table::refusal(fault, message));
        } else if self.is_online() {
            self.effects.push(ClientEffect::Say(message));
        }
    }
}
