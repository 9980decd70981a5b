//! One live table on the server. It checks changes, stores them and passes them on, and merges nothing.

mod followers;
mod game;
mod older;
mod phones;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::hub::Hosted;
use super::protocol::Notice;
use super::room::ConnectionId;
use super::{Code, Fault};
use crate::games::Millis;
use crate::notebook::case::limits::TABLE_LIFE;
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::case::{PublicId, RandomId};
use crate::notebook::formats::link::Linked;
use crate::notebook::play::library::NextGame;
use crate::notebook::record::{Change, PhoneId, Said, Setting, Speaker};
use crate::versioned::Versioned;
use followers::Follower;
use game::Game;

const MOST_EARLIER_GAMES: usize = 50;

/// The phone and the seat of the host of a table that the server had lost.
pub(super) type LostHost = (PhoneId, Option<SeatId>);

#[derive(Serialize, Deserialize)]
pub(super) struct Table {
    code: Code,
    game: Game,
    /// Links to these lead here too, and a phone that missed the end of one hears how it ended.
    earlier: Vec<Game>,
    /// In the order that they joined.
    phones: Vec<(PhoneId, RandomId)>,
    /// The one that the first phone last chose.
    hosts_seat: Option<SeatId>,
    /// The host of a table that was lost and opened again, until that phone is back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    awaited_host: Option<PhoneId>,
    /// When it was last joined or changed. Formats 1 and 2 did not say.
    used: Option<Millis>,
    #[serde(skip)]
    followers: BTreeMap<ConnectionId, Follower>,
}

impl Versioned for Table {
    const FORMAT: u32 = 3;

    fn read(format: u32, json: &str) -> Option<Self> {
        match format {
            ..=2 => older::read(json),
            _ => serde_json::from_str(json).ok(),
        }
    }

    fn is_sound(&self) -> bool {
        self.game.invitation().check().is_ok()
    }
}

impl Hosted for Table {
    fn code(&self) -> Code {
        self.code
    }

    fn resume(mut self, now: Millis) -> Self {
        self.used.get_or_insert(now);
        self
    }

    fn expires(&self) -> Millis {
        self.used.unwrap_or_default().saturating_add(TABLE_LIFE)
    }

    fn connections(&self) -> Vec<ConnectionId> {
        self.followers.keys().copied().collect()
    }

    fn closing_notice() -> Notice {
        Fault::NoSuchTable.into()
    }
}

impl Table {
    pub(super) fn open(
        code: Code,
        game: PublicId,
        setting: Setting,
        host: Option<LostHost>,
        now: Millis,
    ) -> Result<Self, Fault> {
        Ok(Self {
            code,
            game: Game::open(game, setting)?,
            earlier: Vec::new(),
            phones: Vec::new(),
            hosts_seat: host.and_then(|(_, seat)| seat),
            awaited_host: host.map(|(phone, _)| phone),
            used: Some(now),
            followers: BTreeMap::new(),
        })
    }

    pub(super) fn games(&self) -> impl Iterator<Item = PublicId> {
        self.earlier.iter().chain([&self.game]).map(|game| game.id)
    }

    pub(super) fn is_deserted(&self) -> bool {
        self.phones.is_empty()
    }

    /// What the table's code stands for.
    pub(super) fn invitation(&self) -> Notice {
        let linked = Linked {
            inviter: self.hosts_seat,
            ..self.game.invitation().into()
        };
        let payload = linked.payload();
        Notice::Invitation { payload }
    }

    /// The phone on a connection. `None` if it asked for a game that is over, which its next news will tell it.
    fn speaker(&mut self, id: ConnectionId, now: Millis) -> Result<Option<PhoneId>, Fault> {
        let follower = self.followers.get(&id).ok_or(Fault::NotSeated)?;
        self.used = Some(now);
        Ok((follower.game == self.game.id).then_some(follower.phone))
    }

    /// Those before a change that breaks the protocol are kept.
    pub(super) fn add(
        &mut self,
        from: ConnectionId,
        changes: Vec<Change>,
        now: Millis,
    ) -> Result<(), Fault> {
        let Some(phone) = self.speaker(from, now)? else {
            return Ok(());
        };
        let (phones, here) = (self.phone_ids(), self.here());
        for change in changes {
            if change.by() != phone {
                return Err(Fault::NotAllowed);
            }
            let is_host = || self.host() == Some(phone);
            let may_need_the_host =
                change.said.is_the_hosts() || matches!(change.said, Said::Undo(_));
            let speaker = Speaker {
                is_host: may_need_the_host && is_host(),
                phones: &phones,
                here: &here,
            };
            let is_first = self.first_phone() == Some(phone);
            if let Some(&Said::Sit(seat)) = self.game.add(change, &speaker)?.filter(|_| is_first) {
                self.hosts_seat = seat;
            }
        }
        Ok(())
    }

    /// A host who has gone without a word must not keep the others from playing on.
    pub(super) fn start_next_game(
        &mut self,
        from: ConnectionId,
        next: NextGame,
        now: Millis,
    ) -> Result<(), Fault> {
        let Some(phone) = self.speaker(from, now)? else {
            return Ok(());
        };
        if self
            .host()
            .is_some_and(|host| host != phone && self.here().contains(&host))
        {
            return Err(Fault::NotHost);
        }
        // Whoever asks may leave out those who went home, and nothing more.
        let last = self.game.state().setting;
        let seats = Seat::without_sizes(&last.seats);
        if next.setting.deck != last.deck
            || !next.setting.seats.iter().all(|seat| seats.contains(seat))
        {
            return Err(Fault::NotAllowed);
        }
        let next = self.game.followed_by(next)?;
        self.earlier.iter_mut().for_each(Game::keep_only_the_ending);
        self.earlier.push(std::mem::replace(&mut self.game, next));
        self.earlier
            .drain(..self.earlier.len().saturating_sub(MOST_EARLIER_GAMES));
        Ok(())
    }
}
