//! Whether this device is a server, and where its own screens reach it.

use dioxus::prelude::*;

use crate::app::platform::host;
use crate::net::client::Server;

pub(super) const OWN_ADDRESS: &str = "127.0.0.1";

/// While the server is listening.
pub(super) static PORT: GlobalSignal<Option<u16>> = Signal::global(|| None);

pub(crate) fn is_hosting() -> bool {
    host::IS_POSSIBLE && PORT().is_some()
}

/// This device's server, as its own screens reach it.
pub(crate) fn own_server() -> Option<Server> {
    is_hosting().then(|| server_at(OWN_ADDRESS, PORT()?))?
}

pub(super) fn server_at(address: &str, port: u16) -> Option<Server> {
    Server::parse(&format!("http://{address}:{port}"))
}
