//! One notebook's place at a live table.

use std::net::SocketAddrV4;

use serde::{Deserialize, Serialize};

use super::{Have, PhoneId};
use crate::support::json::is_default;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Live {
    /// An origin, such as `https://example.com`.
    pub(crate) server: String,
    /// Where a link says that the server is now. The link may be an old one, so both are tried until one answers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) other_address: Option<String>,
    /// Whether to open the table if the server has none.
    pub(crate) opens: bool,
    /// When the table last answered, or was first asked for, by this phone's clock.
    pub(crate) heard_at: u64,
    /// `None` until the server has answered. Until then the case is an ordinary one.
    pub(crate) joined: Option<Joined>,
    /// The case has left the table, which has yet to get these changes and to be told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) leaving: Option<Have>,
}

/// What the server last said.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Joined {
    pub(crate) code: String,
    pub(crate) host: PhoneId,
    pub(crate) phones: Vec<PhoneId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_locked: bool,
    pub(crate) have: Have,
    /// The logical clock when this phone's time was last compared with the server's.
    pub(crate) compared_at: u64,
}

impl Live {
    pub(crate) fn new(server: &str, opens: bool, now: u64) -> Self {
        Self {
            server: server.into(),
            other_address: None,
            opens,
            heard_at: now,
            joined: None,
            leaving: None,
        }
    }

    /// A device that hosts on a Wi-Fi can be given another address.
    /// No other link may lead a joined table, and its key, to another server.
    pub(crate) fn may_have_moved_to(&self, server: &str) -> bool {
        let is_on_a_wifi = |origin: &str| {
            let address = origin
                .strip_prefix("http://")
                .and_then(|rest| rest.parse().ok());
            address.is_some_and(|address: SocketAddrV4| address.ip().is_private())
        };
        server != self.server && is_on_a_wifi(&self.server) && is_on_a_wifi(server)
    }

    pub(crate) fn move_to(&mut self, server: &str) {
        (self.server, self.other_address) = (server.into(), None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_host_on_a_wifi_can_have_moved() {
        let moves = |from: &str, to| Live::new(from, false, 0).may_have_moved_to(to);
        assert!(moves(
            "http://192.168.1.4:27270",
            "http://172.20.10.1:27270"
        ));
        for (from, to) in [
            ("http://192.168.1.4:27270", "https://example.com"),
            ("http://192.168.1.4:27270", "http://203.0.113.9:27270"),
            ("https://example.com", "http://192.168.1.9:27270"),
            ("http://127.0.0.1:27270", "http://192.168.1.9:27270"),
        ] {
            assert!(!moves(from, to), "{from} to {to}");
        }
    }
}
