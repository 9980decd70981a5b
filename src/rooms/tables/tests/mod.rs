//! Real libraries and sessions round a real hub, with a network that the test drives.

mod convergence;
mod logging;
mod released;
mod seating;

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::{TableEvent, TableSession};
use crate::games::Millis;
use crate::notebook::case::Case;
use crate::notebook::library::{Action, CaseId, Direction, Draft, Heard, Library};
use crate::notebook::limits::CaseError;
use crate::notebook::live::{Arrival, Edit};
use crate::notebook::log::{EntryId, Event, Slot};
use crate::notebook::seat::SeatId;
use crate::notebook::testing::{card, classic, suggestion};
use crate::random::Random;
use crate::rooms::Code;
use crate::rooms::hub::{Capacity, Hub};
use crate::rooms::protocol::{Notice, Profile, Request, VERSION, encode};
use crate::rooms::room::{ConnectionId, PlayerId, Visitor};
use crate::store::testing::Memory;

const SERVER: &str = "https://example.com";

struct Phone {
    store: Rc<Memory>,
    library: Library,
    id: CaseId,
    session: TableSession,
    connection: Option<ConnectionId>,
    outgoing: VecDeque<String>,
    incoming: VecDeque<String>,
    /// Every byte that has left it.
    sent: String,
}

impl Phone {
    fn case(&self) -> &Case {
        self.library.case(self.id).unwrap()
    }

    fn table(&self) -> Arrival {
        self.library.live(self.id).unwrap().expected().unwrap()
    }

    fn ids(&self) -> Vec<EntryId> {
        self.case().log.iter().map(|entry| entry.id).collect()
    }

    fn events(&self) -> Vec<Event> {
        self.case()
            .log
            .iter()
            .map(|entry| entry.event.clone())
            .collect()
    }

    fn public_log(&self) -> Vec<(Event, bool)> {
        let log = self.case().public_part().log;
        log.into_iter()
            .map(|entry| (entry.event, entry.unsure))
            .collect()
    }

    fn unnamed(&self) -> usize {
        let live = self.library.live(self.id).unwrap();
        live.unnamed_cards(&self.table().ledger, self.case()).len()
    }

    fn try_edit(&mut self, edit: impl FnOnce(&mut Case)) -> Result<(), CaseError> {
        self.library.edit(self.id, Action::EditEntry, 0, |case| {
            edit(case);
            Ok(())
        })
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Case)) {
        self.try_edit(edit).unwrap();
    }

    fn put(&mut self, slot: Slot, event: Event, private: bool, began_at: Option<u32>) {
        let draft = Draft {
            slot,
            event,
            private,
            began_at,
        };
        self.library.log(self.id, draft, 0).unwrap();
    }

    fn log(&mut self, event: Event) {
        self.put(Slot::End, event, false, None);
    }

    fn correct(&mut self, place: usize, event: Event) {
        self.put(Slot::Over(self.ids()[place]), event, false, None);
    }

    fn step(&mut self, direction: Direction) {
        self.library.step(self.id, direction, 0).unwrap();
    }

    fn order(&mut self, edit: Edit) -> Result<(), CaseError> {
        self.library
            .at_table(self.id, 0, |live, _| live.order(edit))
    }

    fn send_next(&mut self) {
        let place = self.library.live(self.id).zip(self.library.case(self.id));
        if let Some(request) = place.and_then(|(live, case)| self.session.next_request(live, case))
        {
            self.sent += &encode(&request);
            self.outgoing.push_back(encode(&request));
        }
    }

    fn hear_one(&mut self) {
        let notice = self
            .incoming
            .pop_front()
            .map(|text| serde_json::from_str(&text).unwrap());
        match notice.and_then(|notice| self.session.receive(notice)) {
            Some(TableEvent::Ledger(arrival, is_first)) => {
                if let Heard::NextGame(next) =
                    self.library.hear(self.id, *arrival, is_first, 0).unwrap()
                {
                    self.id = next;
                }
            }
            Some(TableEvent::Missing)
                if self
                    .library
                    .live(self.id)
                    .is_some_and(|live| live.last.is_some()) =>
            {
                self.library.leave_table(self.id, 0)
            }
            _ => {}
        }
        self.send_next();
    }
}

struct World {
    hub: Hub,
    now: Millis,
    phones: Vec<Phone>,
    connections: u64,
    disk: BTreeMap<Code, String>,
    disk_is_full: bool,
}

fn new_hub() -> Hub {
    Hub::new(
        Capacity {
            rooms: 1,
            rooms_per_network: 1,
        },
        Random::seeded(1),
    )
}

/// A turn by `asker` about one of the six suspects, answered by the next player.
fn turn(asker: u8, suspect: u8) -> Event {
    suggestion(asker, [suspect, 6, 12], &[], Some(((asker + 1) % 6, None)))
}

impl World {
    /// A host with `case`, who has yet to connect.
    fn hosted(case: Case) -> Self {
        let mut world = Self {
            hub: new_hub(),
            now: 0,
            phones: Vec::new(),
            connections: 0,
            disk: BTreeMap::new(),
            disk_is_full: false,
        };
        world.add(|library| library.add(case, 0), true);
        world
    }

    /// `count` phones in the first seats of six, all live.
    fn seated(count: u8) -> Self {
        let mut world = Self::hosted(classic());
        world.online(0);
        for seat in 1..count {
            let guest = world.invite(0);
            world.phones[guest].edit(|case| case.me = Some(SeatId(seat)));
            world.online(guest);
        }
        world
    }

    fn add(
        &mut self,
        file: impl FnOnce(&mut Library) -> Result<CaseId, CaseError>,
        opens: bool,
    ) -> usize {
        let store = Rc::new(Memory::default());
        let mut library = Library::open(store.clone(), self.phones.len() as u64);
        let id = file(&mut library).unwrap();
        library.go_live(id, SERVER, opens, 0);
        self.phones.push(Phone {
            store,
            library,
            id,
            session: TableSession::default(),
            connection: None,
            outgoing: VecDeque::new(),
            incoming: VecDeque::new(),
            sent: String::new(),
        });
        self.phones.len() - 1
    }

    /// A new phone that has opened the link of `from`, and has yet to connect.
    fn invite(&mut self, from: usize) -> usize {
        let linked = self.phones[from].case().public_part();
        self.add(|library| library.import(&linked, 0), false)
    }

    fn connect(&mut self, phone: usize) {
        self.offline(phone);
        self.connections += 1;
        let (connection, profile) = (
            ConnectionId(self.connections),
            Profile {
                name: "Anonymous".into(),
                guest: true,
            },
        );
        let visitor = Visitor {
            connection,
            tab: 0,
            player: PlayerId(phone as i64),
            profile: profile.clone(),
        };
        self.hub.identify(visitor, 0, self.now);
        self.phones[phone].connection = Some(connection);
        let welcome = Notice::Welcome {
            version: VERSION,
            token: None,
            profile,
        };
        self.phones[phone].incoming.push_back(encode(&welcome));
    }

    fn online(&mut self, phone: usize) {
        self.connect(phone);
        self.settle();
    }

    /// Whatever was on its way is lost.
    fn offline(&mut self, phone: usize) {
        let phone = &mut self.phones[phone];
        if let Some(connection) = phone.connection.take() {
            self.hub.disconnect(connection, 0, self.now);
        }
        phone.session.disconnected();
        phone.outgoing.clear();
        phone.incoming.clear();
    }

    fn restart_server(&mut self) {
        (0..self.phones.len()).for_each(|phone| self.offline(phone));
        self.hub = new_hub();
        for saved in self.disk.values() {
            self.hub.restore_table(saved.clone(), self.now).unwrap();
        }
    }

    fn restart_app(&mut self, phone: usize) {
        self.offline(phone);
        let phone = &mut self.phones[phone];
        phone.library = Library::open(phone.store.clone(), 100 + self.connections);
    }

    fn serve_one(&mut self, phone: usize) {
        let phone = &mut self.phones[phone];
        phone.send_next();
        if let Some((text, connection)) = phone.outgoing.pop_front().zip(phone.connection) {
            let request: Request = serde_json::from_str(&text).unwrap();
            self.hub.request(connection, request, self.now);
        }
        let delivery = self.hub.commit(self.now, |batch| {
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
                .find(|phone| phone.connection == Some(to));
            reader.unwrap().incoming.push_back(text.to_string());
        }
        for phone in 0..self.phones.len() {
            if self.phones[phone]
                .connection
                .is_some_and(|id| delivery.hang_up.contains(&id))
            {
                self.offline(phone);
            }
        }
    }

    fn settle(&mut self) {
        for _ in 0..1_000 {
            (0..self.phones.len()).for_each(|phone| self.serve_one(phone));
            if self.phones.iter().all(|phone| phone.incoming.is_empty()) {
                return;
            }
            self.phones.iter_mut().for_each(Phone::hear_one);
        }
        panic!("the phones never fell quiet");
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
