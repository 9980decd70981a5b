//! Who is connected, for a device that is hosting.

use super::Hub;
use crate::net::protocol::Profile;
use crate::net::shares::Network;
use crate::notebook::case::seat::Seat;

/// One connected phone, by the name that the others know it by.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Guest {
    AtTable(Seat),
    Elsewhere(Profile),
}

impl Hub {
    /// In the order that they connected, leaving out the host's own network.
    pub(crate) fn guests(&self, own: Network) -> Vec<Guest> {
        let mut others = Vec::from_iter(
            self.connections
                .iter()
                .filter(|(_, one)| one.network != own),
        );
        others.sort_by_key(|(id, _)| **id);
        let guests = others.into_iter().map(|(&id, one)| {
            match one
                .table
                .and_then(|code| self.tables.get(code)?.seat_of(id))
            {
                Some(seat) => Guest::AtTable(seat),
                None => Guest::Elsewhere(one.visitor.profile.clone()),
            }
        });
        guests.collect()
    }
}

impl Guest {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::AtTable(seat) => seat.label(),
            Self::Elsewhere(profile) => profile.shown_name(),
        }
    }
}
