//! What this phone keeps of who it is on one server.

use std::rc::Rc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::Server;
use crate::support::checksum::crc32;
use crate::support::store::{Store, StoreError};

pub(crate) struct Login {
    store: Rc<dyn Store>,
    server: Server,
    /// A token that the store refused. It lasts until the app closes.
    unsaved_token: Option<String>,
}

impl Login {
    pub(crate) fn new(store: Rc<dyn Store>, server: Server) -> Self {
        Self {
            store,
            server,
            unsaved_token: None,
        }
    }

    pub(super) fn server(&self) -> &Server {
        &self.server
    }

    /// Read each time, because another tab may have signed in or out.
    pub(crate) fn token(&self) -> Option<String> {
        self.unsaved_token.clone().or_else(|| self.read("token"))
    }

    pub(super) fn keep_token(&mut self, token: &str) -> Result<(), StoreError> {
        // Anything else could forge a line for another server.
        if BASE64_URL_SAFE_NO_PAD.decode(token).is_err() {
            return Ok(());
        }
        let written = self.write("token", Some(token));
        self.unsaved_token = written.is_err().then(|| token.into());
        written
    }

    /// The account that this phone signed in to, and has not itself signed out of.
    pub(super) fn account(&self) -> Option<String> {
        self.read("account")
    }

    /// Losing it costs only an explanation.
    pub(super) fn note_account(&self, name: Option<&str>) {
        let name = name.and_then(|name| name.lines().next());
        if name != self.account().as_deref() {
            let _ = self.write("account", name);
        }
    }

    /// A key is short and plain, so two servers may share one. Each has a line that starts with its origin.
    fn key(&self, what: &str) -> String {
        format!("{what}-{:08x}", crc32(self.server.origin().as_bytes()))
    }

    fn value_in<'a>(&self, line: &'a str) -> Option<&'a str> {
        line.strip_prefix(self.server.origin())?.strip_prefix(' ')
    }

    fn read(&self, what: &str) -> Option<String> {
        let lines = self.store.read(&self.key(what)).ok()??;
        lines
            .lines()
            .find_map(|line| self.value_in(line))
            .map(Into::into)
    }

    fn write(&self, what: &str, value: Option<&str>) -> Result<(), StoreError> {
        let stored = self.store.read(&self.key(what))?.unwrap_or_default();
        let own = value.map(|value| format!("{} {value}", self.server.origin()));
        let others = stored.lines().filter(|line| self.value_in(line).is_none());
        self.store.write(
            &self.key(what),
            &Vec::from_iter(others.chain(own.as_deref())).join("\n"),
        )
    }
}
