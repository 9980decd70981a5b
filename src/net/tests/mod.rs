//! The hub and its clients, joined by a network and a disk that the test controls.

mod chaos;
mod client;
mod identity;
mod lobby;
mod matches;
mod pauses;
mod secret_choices;
mod turns;
mod watching;
pub(super) mod wire;

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use wire::{Wire, client_on, guest, welcome};

use super::client::room::{RoomPlace, RoomSession};
use super::client::{Client, SocketEvent};
use super::hub::{Hub, Limit, Quota, Quotas};
use super::protocol::*;
use super::room::GameResult;
use super::visitor::{ConnectionId, PlayerId, Visitor};
use super::{Code, Fault};
use crate::games::registry::pairs::{self, Pairs};
use crate::games::registry::suit_clash::{self, SuitClash};
use crate::games::tests::flip;
use crate::games::{AnyMove, Kind, Millis, Scene, SeatIndex, Skill, kind_of};
use crate::notebook::solver::pace::finish;
use crate::support::random::Random;

const QUOTA: Quota = Quota {
    count: Limit {
        in_all: 100,
        per_network: 50,
    },
    bytes: Limit {
        in_all: 8 << 20,
        per_network: 1 << 20,
    },
};
pub(super) const QUOTAS: Quotas = Quotas {
    rooms: QUOTA,
    tables: QUOTA,
};

const PAIRS: Kind = kind_of::<Pairs>();
const SUIT_CLASH: Kind = kind_of::<SuitClash>();

/// One deal, which anyone may watch.
fn listed(kind: Kind) -> Settings {
    let mut settings = Settings::usual(kind);
    (settings.terms.target, settings.private) = (None, false);
    settings
}

struct Phone {
    player: usize,
    is_guest: bool,
    client: Client,
    wire: Rc<Wire>,
    connection: Option<ConnectionId>,
    /// What the server has sent and it has not yet read.
    incoming: VecDeque<String>,
    /// Its socket is open but carries nothing.
    silent: bool,
    heard: Vec<String>,
}

struct World {
    hub: Hub,
    now: Millis,
    phones: Vec<Phone>,
    connections_so_far: u64,
    disk: BTreeMap<Code, String>,
    disk_is_full: bool,
    results: Vec<GameResult>,
}

impl World {
    fn new(seed: u64) -> Self {
        Self {
            hub: Hub::new(QUOTAS, Random::seeded(seed)),
            now: 1_800_000_000_000,
            phones: Vec::new(),
            connections_so_far: 0,
            disk: BTreeMap::new(),
            disk_is_full: false,
            results: Vec::new(),
        }
    }

    /// Phones 0 to `count` in a new room, of which 0 is the host.
    fn lobby(kind: Kind, count: usize, seed: u64) -> Self {
        let mut world = Self::new(seed);
        let host = world.newcomer();
        world.send(
            host,
            Request::Create {
                settings: listed(kind),
            },
        );
        (1..count).for_each(|_| _ = world.arrive(Want::Seat));
        world
    }

    fn game(kind: Kind, count: usize) -> Self {
        let mut world = Self::lobby(kind, count, 1);
        world.send(0, Request::Start);
        world
    }

    fn newcomer(&mut self) -> usize {
        self.tab_of(self.phones.len())
    }

    fn tab_of(&mut self, player: usize) -> usize {
        let wire = Rc::default();
        self.phones.push(Phone {
            player,
            is_guest: true,
            client: client_on(&wire, Rc::default()),
            wire,
            connection: None,
            incoming: VecDeque::new(),
            silent: false,
            heard: Vec::new(),
        });
        self.reconnect(self.phones.len() - 1);
        self.phones.len() - 1
    }

    fn arrive(&mut self, want: Want) -> usize {
        let phone = self.newcomer();
        self.enter(phone, self.code(), want);
        phone
    }

    fn enter(&mut self, phone: usize, code: Code, want: Want) {
        self.phones[phone]
            .client
            .in_room(|room| room.enter(code, want));
        self.settle();
    }

    fn connect(&mut self, index: usize) {
        self.connections_so_far += 1;
        self.cut(index);
        let (connection, phone) = (
            ConnectionId(self.connections_so_far),
            &mut self.phones[index],
        );
        (phone.connection, phone.silent) = (Some(connection), false);
        let mut visitor = guest(connection, phone.player, index);
        visitor.profile.guest = phone.is_guest;
        self.identify(index, visitor);
    }

    fn identify(&mut self, phone: usize, visitor: Visitor) {
        self.phones[phone]
            .incoming
            .push_back(encode(&welcome(visitor.profile.clone(), None)));
        self.hub.identify(visitor, 0, self.now);
    }

    /// As when the phone changes its name, or signs in or out.
    fn become_player(&mut self, phone: usize, player: usize, name: &str, is_guest: bool) {
        let mut visitor = guest(self.phones[phone].connection.unwrap(), player, phone);
        visitor.profile = Profile {
            name: name.into(),
            guest: is_guest,
        };
        (self.phones[phone].player, self.phones[phone].is_guest) = (player, is_guest);
        self.identify(phone, visitor);
        self.settle();
    }

    fn reconnect(&mut self, phone: usize) {
        self.connect(phone);
        self.settle();
    }

    /// The phone's end closes. Returns the server's end, which is still open.
    fn cut(&mut self, phone: usize) -> Option<ConnectionId> {
        let phone = &mut self.phones[phone];
        phone.client.take(SocketEvent::Closed);
        phone.incoming.clear();
        phone.wire.sent.borrow_mut().clear();
        phone.connection.take()
    }

    fn drop_after(&mut self, phone: usize, silent_for: Millis) {
        if let Some(connection) = self.cut(phone) {
            self.hub.disconnect(connection, silent_for, self.now);
        }
        self.settle();
    }

    /// With no warning, and with whatever was not yet saved lost.
    fn restart(&mut self, downtime: Millis) {
        (0..self.phones.len()).for_each(|phone| _ = self.cut(phone));
        self.now += downtime;
        self.hub = Hub::new(QUOTAS, Random::seeded(self.now));
        for saved in self.disk.values() {
            self.hub.restore_room(saved.clone(), self.now).unwrap();
        }
    }

    fn commit(&mut self) {
        let delivery = self.hub.commit(self.now, |batch| {
            if !self.disk_is_full {
                for (code, saved) in &batch.rooms {
                    self.disk.remove(code);
                    self.disk.extend(saved.clone().map(|saved| (*code, saved)));
                }
                self.results.extend(batch.results.iter().cloned());
            }
            !self.disk_is_full
        });
        for (to, text) in delivery.messages {
            if let Some(phone) = self
                .phones
                .iter_mut()
                .find(|phone| phone.connection == Some(to))
            {
                phone.incoming.push_back(text.to_string());
                phone.heard.push(text.to_string());
            }
        }
        for asked in &delivery.thoughts {
            self.hub
                .take_thought(asked, finish(asked.thought.begin()), self.now);
        }
        for connection in delivery.hang_up {
            self.hub.disconnect(connection, 0, self.now);
            if let Some(phone) = self
                .phones
                .iter()
                .position(|phone| phone.connection == Some(connection))
            {
                self.cut(phone);
            }
        }
    }

    fn carry_up(&mut self, phone: usize) -> bool {
        let phone = &mut self.phones[phone];
        let Some((connection, request)) = phone
            .connection
            .filter(|_| !phone.silent)
            .zip(phone.wire.sent.borrow_mut().pop_front())
        else {
            return false;
        };
        self.hub.request(
            connection,
            serde_json::from_str(&encode(&request)).unwrap(),
            self.now,
        );
        true
    }

    fn carry_down(&mut self, phone: usize) -> bool {
        let phone = &mut self.phones[phone];
        let Some(text) = phone.incoming.pop_front().filter(|_| !phone.silent) else {
            return false;
        };
        match Notice::read(&text).unwrap() {
            Notice::Ping => phone.wire.sent.borrow_mut().push_back(Request::Pong),
            notice => phone.client.take(SocketEvent::Notice(Box::new(notice))),
        }
        true
    }

    fn settle(&mut self) {
        loop {
            self.commit();
            if (0..self.phones.len())
                .filter(|&phone| self.carry_down(phone) | self.carry_up(phone))
                .count()
                == 0
            {
                return;
            }
        }
    }

    fn wait(&mut self, length: Millis) {
        let end = self.now + length;
        while let Some(due) = self.hub.due().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.hub.tick(self.now);
            self.settle();
        }
        self.now = end;
    }

    /// Returns the refusal, if there is one.
    fn send(&mut self, phone: usize, request: Request) -> Option<Fault> {
        let (before, client) = (
            self.phones[phone].heard.len(),
            &mut self.phones[phone].client,
        );
        match request {
            Request::Create { .. } | Request::Solo(_) => client.open_room(request),
            _ => _ = client.send(request),
        }
        self.settle();
        self.phones[phone].heard[before..].iter().find_map(|text| {
            match Notice::read(text).unwrap() {
                Notice::Error { code, .. } => Some(code),
                _ => None,
            }
        })
    }

    /// The move waits in the phone until the network is next settled.
    fn tap(&mut self, phone: usize, chosen: &AnyMove) {
        self.phones[phone]
            .client
            .in_room(|room| room.play(chosen.clone()));
    }

    fn session(&self, phone: usize) -> &RoomSession {
        &self.phones[phone].client.state.room
    }

    fn legal_moves(&self, phone: usize) -> Vec<AnyMove> {
        let session = self.session(phone);
        let game = session.room().zip(session.update.as_ref());
        game.map_or(Vec::new(), |(room, update)| {
            room.settings.kind().game().legal_moves(&update.scene.view)
        })
    }

    /// Whoever is to move makes their first legal move. Each phone's number must be its seat.
    fn play_a_move(&mut self) {
        let turn = self
            .scene(
                self.phones
                    .iter()
                    .position(|phone| phone.connection.is_some())
                    .unwrap(),
            )
            .turn
            .unwrap()
            .index();
        self.play(turn, &self.legal_moves(turn)[..1]);
    }

    fn tiles(&self, phone: usize) -> pairs::View {
        self.scene(phone).view.read().unwrap()
    }

    fn cards(&self, phone: usize) -> suit_clash::View {
        self.scene(phone).view.read().unwrap()
    }

    fn names(&self, phone: usize) -> Vec<&str> {
        self.room(phone)
            .members
            .iter()
            .map(|member| member.profile.name.as_str())
            .collect()
    }

    fn configure(&mut self, settings: Settings) {
        assert_eq!(self.send(0, Request::Configure { settings }), None);
    }

    fn room(&self, phone: usize) -> &RoomView {
        self.session(phone).room().unwrap()
    }

    fn scene(&self, phone: usize) -> &Scene {
        &self.session(phone).update.as_ref().unwrap().scene
    }

    fn place(&self, phone: usize) -> &RoomPlace {
        &self.session(phone).place
    }

    fn code(&self) -> Code {
        self.phones
            .iter()
            .find_map(|phone| phone.client.state.room.room())
            .unwrap()
            .code
    }

    /// The tiles of the room's game of Pairs, partners together, as the disk has them.
    fn tiles_in_pairs(&self) -> Vec<AnyMove> {
        let saved: serde_json::Value = serde_json::from_str(&self.disk[&self.code()]).unwrap();
        let faces = saved["value"]["contest"]["table"]["game"]["pairs"]["faces"]
            .as_array()
            .unwrap();
        let mut tiles = Vec::from_iter(0..faces.len() as u8);
        tiles.sort_by_key(|&tile| faces[usize::from(tile)].as_u64());
        tiles.into_iter().map(flip).collect()
    }

    fn play(&mut self, phone: usize, moves: &[AnyMove]) {
        for chosen in moves {
            self.tap(phone, chosen);
            self.settle();
        }
    }

    fn points(&self) -> Vec<Vec<u32>> {
        let points = |result: &GameResult| match result {
            GameResult::Points { points, .. } => points.iter().map(|&(_, points)| points).collect(),
            GameResult::Solo { .. } => Vec::new(),
        };
        self.results.iter().map(points).collect()
    }
}
