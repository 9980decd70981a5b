//! Who is in a room.

use serde::{Deserialize, Serialize};

use crate::games::{Millis, Skill, Tally};
use crate::net::protocol::{MemberId, MemberView, Profile};
use crate::net::visitor::{ConnectionId, PlayerId, Visitor};
use crate::support::json::is_default;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Who {
    Person(PlayerId),
    Bot(Skill),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) id: MemberId,
    pub(super) who: Who,
    pub(super) profile: Profile,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) tally: Tally,
    /// Towards the target of the match.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) points: u32,
    /// The one that last had the seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) device: Option<u32>,
    #[serde(skip)]
    pub(super) link: Option<Link>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) connection: ConnectionId,
    pub(super) tab: u32,
    pub(super) heard: Millis,
}

impl Visitor {
    pub(super) fn link(&self, now: Millis) -> Link {
        Link {
            connection: self.connection,
            tab: self.tab,
            heard: now,
        }
    }
}

impl Member {
    pub(super) fn connection(&self) -> Option<ConnectionId> {
        self.link.map(|link| link.connection)
    }

    pub(super) fn bot(&self) -> Option<Skill> {
        match self.who {
            Who::Person(_) => None,
            Who::Bot(skill) => Some(skill),
        }
    }

    pub(super) fn is_away(&self) -> bool {
        self.bot().is_none() && self.link.is_none()
    }

    pub(super) fn view(&self) -> MemberView {
        MemberView {
            id: self.id,
            profile: self.profile.clone(),
            bot: self.bot(),
            away: self.is_away(),
            tally: self.tally,
            points: self.points,
        }
    }
}
