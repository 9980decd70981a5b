//! Who is on the other end of a connection.

use serde::{Deserialize, Serialize};

use super::protocol::Profile;

/// A guest or an account, as the database knows them. It never goes on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct PlayerId(pub(crate) i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ConnectionId(pub(crate) u64);

/// A connection that has said hello.
#[derive(Clone, Debug)]
pub(crate) struct Visitor {
    pub(crate) connection: ConnectionId,
    pub(crate) tab: u32,
    /// Stands for the token, and so for one phone of an account's.
    pub(crate) device: u32,

    pub(crate) player: PlayerId,
    pub(crate) profile: Profile,
}
