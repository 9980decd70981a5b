//! A transport that the test carries by hand.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use crate::net::client::{Client, Login, Server, Transport};
use crate::net::protocol::{Notice, Profile, Request, VERSION};
use crate::net::visitor::{ConnectionId, PlayerId, Visitor};
use crate::support::store::testing::Memory;

#[derive(Default)]
pub(crate) struct Wire {
    /// What the client has sent and the server has not yet read.
    pub(crate) sent: RefCell<VecDeque<Request>>,
    pub(crate) sockets_opened: Cell<usize>,
}

impl Transport for Rc<Wire> {
    fn open(&mut self, _: &Server) {
        self.sockets_opened.set(self.sockets_opened.get() + 1);
    }

    fn send(&mut self, request: Request) {
        self.sent.borrow_mut().push_back(request);
    }

    fn close(&mut self) {}
    fn retry(&mut self) {}
    fn wake(&mut self) {}
}

pub(crate) fn client_on(wire: &Rc<Wire>, store: Rc<Memory>) -> Client {
    let login = Login::new(store, Server::parse("example.com").unwrap());
    Client::new(Box::new(wire.clone()), Some(login), 0)
}

pub(crate) fn guest(connection: ConnectionId, player: usize, tab: usize) -> Visitor {
    let name = format!("Player {player}");
    Visitor {
        connection,
        tab: tab as u32,
        device: tab as u32,

        player: PlayerId(player as i64),
        profile: Profile { name, guest: true },
    }
}

pub(crate) fn welcome(profile: Profile, token: Option<&str>) -> Notice {
    Notice::Welcome {
        version: VERSION,

        token: token.map(Into::into),
        recovery_code: None,
        profile,
    }
}
