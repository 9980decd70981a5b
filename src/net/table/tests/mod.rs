//! Real controllers round a real hub, with a network and a clock that the test drives.

mod absence;
mod admission;
mod apart;
mod asking;
mod changes;
mod convergence;
mod endings;
mod evening;
mod fixtures;
mod games;
mod half_heard;
mod hosts_role;
mod links;
mod logging;
mod lost_turns;
mod moving;
mod permissions;
mod phone;
mod restoring;
mod seating;
mod stale;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use phone::Phone;

use crate::games::Millis;
use crate::net::Code;
use crate::net::client::SocketEvent;
use crate::net::hub::Hub;
use crate::net::protocol::{Notice, Request, encode};
use crate::net::tests::QUOTAS;
use crate::net::tests::wire::{guest, welcome};
use crate::net::visitor::ConnectionId;
use crate::notebook::case::Case;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::controller::{
    Edit, FromTable, Management, Message, Prompt, Report, TableAction, TableRequest,
};
use crate::notebook::play::library::Direction;
use crate::notebook::record::{CaseCopy, Dispute};
use crate::notebook::testing::{card, classic, suggestion};
use crate::support::random::Random;

const SERVER: &str = "https://example.com";
const MINUTE: Millis = 60_000;
/// In January 2027.
const START: Millis = 1_800_000_000_000;

struct World {
    hub: Hub,
    clock: Rc<Cell<Millis>>,
    phones: Vec<Phone>,
    connections: u64,
    disk: BTreeMap<Code, String>,
    disk_is_full: bool,
    /// Those who have only typed a code, and what each has been sent.
    strangers: BTreeMap<ConnectionId, Vec<Notice>>,
}

fn new_hub(seed: u64) -> Hub {
    Hub::new(QUOTAS, Random::seeded(seed))
}

/// A turn by `asker` about one of the six suspects, answered by the next player.
fn turn(asker: u8, suspect: u8) -> Event {
    suggestion(asker, [suspect, 6, 12], &[], Some(((asker + 1) % 6, None)))
}

fn with_players(count: usize) -> Case {
    let mut case = classic();
    case.seats.truncate(count);
    case
}

impl World {
    /// A host with `case`, who has yet to connect.
    fn hosted(case: Case) -> Self {
        let clock = Rc::new(Cell::new(START));
        let mut host = Phone::new(0, clock.clone());
        host.start(case);
        host.at_table(TableAction::GoLive(SERVER.into()));
        Self {
            hub: new_hub(0),
            clock,
            phones: vec![host],
            connections: 0,
            disk: BTreeMap::new(),
            disk_is_full: false,
            strangers: BTreeMap::new(),
        }
    }

    /// `count` phones in the first seats of six, all live.
    fn seated(count: u8) -> Self {
        Self::seated_at(classic(), count)
    }

    fn seated_at(case: Case, count: u8) -> Self {
        let mut world = Self::hosted(case);
        world.online(0);
        for seat in 1..count {
            let guest = world.invite(0);
            world.phones[guest].set_up(|setup| setup.set_me(Some(SeatId(seat))));
            world.online(guest);
        }
        world
    }

    fn now(&self) -> Millis {
        self.clock.get()
    }

    fn wait(&mut self, time: Millis) {
        self.clock.set(self.now() + time);
    }

    /// A new phone that has opened the link of `from`, and has yet to connect.
    fn invite(&mut self, from: usize) -> usize {
        self.add(self.phones[from].link())
    }

    fn add(&mut self, linked: CaseCopy) -> usize {
        let mut phone = Phone::new(self.phones.len() as u64, self.clock.clone());
        phone.open_link(linked);
        self.phones.push(phone);
        self.phones.len() - 1
    }

    fn connect(&mut self, phone: usize) {
        self.offline(phone);
        let Some((wanted, _)) = self.phones[phone].controller.wanted_connection() else {
            return;
        };
        self.connections += 1;
        let visitor = guest(
            ConnectionId(self.connections),
            phone,
            self.phones[phone].device,
        );
        let (now, phone) = (self.now(), &mut self.phones[phone]);
        phone.socket = Some((wanted, visitor.connection));
        phone.client.follow_table();
        phone
            .incoming
            .push_back(encode(&welcome(visitor.profile.clone(), None)));
        self.hub.identify(visitor, 0, now);
    }

    fn online(&mut self, phone: usize) {
        self.connect(phone);
        self.settle();
    }

    fn all_online(&mut self) {
        (0..self.phones.len()).for_each(|phone| self.connect(phone));
        self.settle();
    }

    /// Whatever was on its way is lost.
    fn offline(&mut self, phone: usize) {
        let (now, phone) = (self.now(), &mut self.phones[phone]);
        if let Some((_, connection)) = phone.socket {
            self.hub.disconnect(connection, 0, now);
            phone.meet(SocketEvent::Closed);
            phone.socket = None;
        }
        phone.outgoing.clear();
        phone.incoming.clear();
    }

    fn restart_server(&mut self) {
        (0..self.phones.len()).for_each(|phone| self.offline(phone));
        self.hub = new_hub(self.connections);
        for saved in self.disk.values() {
            self.hub.restore_table(saved.clone(), self.now()).unwrap();
        }
    }

    fn restore_server(&mut self, backup: &BTreeMap<Code, String>) {
        self.disk.clone_from(backup);
        self.wait(MINUTE);
        self.restart_server();
    }

    fn restart_app(&mut self, phone: usize) {
        self.offline(phone);
        self.connections += 1;
        self.phones[phone].reload(100 + self.connections);
    }

    fn serve_one(&mut self, phone: usize) {
        let wanted = self.phones[phone]
            .controller
            .wanted_connection()
            .map(|(wanted, _)| wanted);
        if self.phones[phone]
            .socket
            .is_some_and(|(open, _)| Some(open) != wanted)
        {
            self.connect(phone);
        }
        let (now, phone) = (self.now(), &mut self.phones[phone]);
        if let Some((text, (_, connection))) = phone.outgoing.pop_front().zip(phone.socket) {
            let request: Request = serde_json::from_str(&text).unwrap();
            self.hub.request(connection, request, now);
        }
        self.hub.tick(now);
        let delivery = self.hub.commit(now, |batch| {
            for (code, saved) in batch.tables.iter().filter(|_| !self.disk_is_full) {
                match saved {
                    Some(saved) => self.disk.insert(*code, saved.clone()),
                    None => self.disk.remove(code),
                };
            }
            !self.disk_is_full
        });
        for (to, text) in delivery.messages {
            let reader = self
                .phones
                .iter_mut()
                .find(|phone| phone.socket.is_some_and(|(_, id)| id == to));
            match reader {
                Some(phone) => phone.incoming.push_back(text.to_string()),
                None => self
                    .strangers
                    .get_mut(&to)
                    .unwrap()
                    .push(Notice::read(&text).unwrap()),
            }
        }
        for phone in 0..self.phones.len() {
            if self.phones[phone]
                .socket
                .is_some_and(|(_, id)| delivery.hang_up.contains(&id))
            {
                self.offline(phone);
            }
        }
    }

    fn settle(&mut self) {
        for _ in 0..1_000 {
            (0..self.phones.len()).for_each(|phone| self.serve_one(phone));
            if self
                .phones
                .iter()
                .all(|phone| phone.incoming.is_empty() && phone.outgoing.is_empty())
            {
                return;
            }
            self.phones.iter_mut().for_each(Phone::hear_one);
        }
        panic!("the phones never fell quiet");
    }

    fn manage(&mut self, phone: usize, action: Management) {
        self.phones[phone].at_table(TableAction::Manage(action));
        self.settle();
    }

    /// Answers the one request that this phone is shown.
    fn answer(&mut self, phone: usize, yes: bool) {
        self.settle();
        let [request] = self.phones[phone].controller.table_requests()[..] else {
            panic!("phone {phone} is not shown one request");
        };
        self.phones[phone].at_table(TableAction::Answer(request, yes));
        self.settle();
    }

    /// The phones that are shown a request.
    fn asked(&mut self) -> Vec<usize> {
        self.settle();
        let is_asked = |&phone: &usize| !self.phones[phone].controller.table_requests().is_empty();
        (0..self.phones.len()).filter(is_asked).collect()
    }

    /// Settles, and returns the public log that every phone has.
    fn agreed(&mut self) -> Vec<(Event, bool)> {
        self.settle();
        let log = self.phones[0].public_log();
        self.phones
            .iter()
            .for_each(|phone| assert_eq!(phone.public_log(), log));
        log
    }

    fn agreed_events(&mut self) -> Vec<Event> {
        self.agreed().into_iter().map(|(event, _)| event).collect()
    }
}
