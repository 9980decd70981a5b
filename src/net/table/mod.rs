//! One live table on the server. It checks changes, stores them and passes them on, and merges nothing.

mod followers;
mod game;
mod host;
mod knocks;
mod older;
mod phones;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use followers::Follower;
use game::TableGame;
use knocks::Knock;
use phones::Phone;
use serde::{Deserialize, Serialize};

use super::hosted::Hosted;
use super::protocol::Notice;
use super::visitor::ConnectionId;
use super::{Code, Fault};
use crate::games::Millis;
use crate::notebook::case::PublicId;
use crate::notebook::case::limits::TABLE_LIFE;
use crate::notebook::case::seat::Seat;
use crate::notebook::play::controller::{Management, Reopening};
use crate::notebook::play::library::{HostRequest, NextGame};
use crate::notebook::record::{Change, PhoneId, Setting, Speaker};
use crate::support::versioned::Versioned;

const MOST_EARLIER_GAMES: usize = 50;

#[derive(Serialize, Deserialize)]
pub(super) struct Table {
    code: Code,
    game: TableGame,
    /// Links to these lead here too for the rest of the evening, and a phone that missed the end of one hears how it ended.
    earlier: Vec<TableGame>,
    /// In the order that they joined.
    phones: Vec<Phone>,
    /// At a table that was lost and opened again, it may have yet to join.
    host: PhoneId,
    is_locked: bool,
    /// The latest first. Each is told so when it next connects.
    removed: Vec<PhoneId>,
    /// Those that were at a locked table when the server lost it, and so may pass the lock.
    expected: Vec<PhoneId>,
    /// When it was last joined or changed. Formats 1 and 2 did not say.
    used: Option<Millis>,
    #[serde(skip)]
    followers: BTreeMap<ConnectionId, Follower>,
    #[serde(skip)]
    knocks: Vec<Knock>,
    #[serde(skip)]
    host_request: Option<HostRequest>,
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
        let knocking = self.knocks.iter().map(|knock| knock.connection);
        self.followers.keys().copied().chain(knocking).collect()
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
        host: PhoneId,
        now: Millis,
    ) -> Result<Self, Fault> {
        Ok(Self::new(code, TableGame::open(game, setting, now)?, host))
    }

    pub(super) fn reopen(
        code: Code,
        game: PublicId,
        lost: Reopening,
        now: Millis,
    ) -> Result<Self, Fault> {
        Ok(Self {
            is_locked: lost.locked_to.is_some(),
            expected: lost.locked_to.unwrap_or_default(),
            ..Self::open(code, game, lost.setting, lost.host, now)?
        })
    }

    fn new(code: Code, game: TableGame, host: PhoneId) -> Self {
        Self {
            code,
            used: Some(game.began),
            game,
            earlier: Vec::new(),
            phones: Vec::new(),
            host,
            is_locked: false,
            removed: Vec::new(),
            expected: Vec::new(),
            followers: BTreeMap::new(),
            knocks: Vec::new(),
            host_request: None,
        }
    }

    pub(super) fn games(&self) -> impl Iterator<Item = PublicId> {
        self.earlier.iter().chain([&self.game]).map(|game| game.id)
    }

    pub(super) fn is_deserted(&self) -> bool {
        self.phones.is_empty()
    }

    /// The phone on a connection. `None` if it asked for a game that is over, which its next news will tell it.
    fn speaker(&mut self, id: ConnectionId, now: Millis) -> Result<Option<PhoneId>, Fault> {
        let follower = self.followers.get(&id).ok_or(Fault::NotSeated)?;
        let speaker = (follower.game == self.game.id).then_some(follower.phone);
        self.used = Some(now);
        for phone in self.phones.iter_mut().filter(|it| Some(it.id) == speaker) {
            phone.seen = now;
        }
        Ok(speaker)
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
        let own = self
            .followers
            .get(&from)
            .map(|it| self.phones_on(it.device));
        let speaker = Speaker {
            is_host: phone == self.host,
            phones: &self.phone_ids(),
            here: &self.here(),
            own: &[own.unwrap_or_default(), vec![phone]].concat(),
        };
        for change in changes {
            if change.by() != phone {
                return Err(Fault::NotAllowed);
            }
            self.game.add(change, &speaker)?;
        }
        Ok(())
    }

    /// Returns the connections that have no more to do with the table, and what to tell each.
    /// `new_code` is a free one, should the host want it. What is out of date by the time that it arrives does nothing.
    pub(super) fn manage(
        &mut self,
        from: ConnectionId,
        action: Management,
        new_code: Code,
        now: Millis,
    ) -> Result<Vec<(ConnectionId, Notice)>, Fault> {
        let Some(speaker) = self.speaker(from, now)? else {
            return Ok(Vec::new());
        };
        let mut parting = Vec::new();
        match action {
            Management::AnswerKnock { number, yes } => parting = self.answer_knock(number, yes),
            Management::AskToHost => self.ask_to_host(speaker),
            Management::AnswerForHost { phone, yes } => self.answer_for_host(speaker, phone, yes),
            _ if speaker != self.host => return Err(Fault::NotHost),
            Management::MakeHost(phone) => self.make_host(phone),
            Management::Lock(is_locked) => self.is_locked = is_locked,
            Management::Remove(phone) if phone == speaker || self.phone(phone).is_none() => {}
            Management::Remove(phone) => {
                let tabs = self.remove(phone).into_iter();
                parting.extend(tabs.map(|tab| (tab, Fault::Removed.into())));
            }
            Management::ChangeCode => self.code = new_code,
        }
        if self.is_locked || action == Management::ChangeCode {
            parting.extend(self.turn_all_away());
        }
        Ok(parting)
    }

    pub(super) fn start_next_game(
        &mut self,
        from: ConnectionId,
        next: NextGame,
        now: Millis,
    ) -> Result<(), Fault> {
        let Some(phone) = self.speaker(from, now)? else {
            return Ok(());
        };
        if phone != self.host {
            return Err(Fault::NotHost);
        }
        // The host may leave out those who went home, and nothing more.
        let state = self.game.state();
        let last = &state.setting;
        let seats = Seat::without_sizes(&last.seats);
        if next.setting.deck != last.deck
            || !next.setting.seats.iter().all(|seat| seats.contains(seat))
        {
            return Err(Fault::NotAllowed);
        }
        let mut next = TableGame::following(&state, next, now)?;
        // Or whoever woke first could take the seat of a phone that is asleep.
        let (phones, here) = (self.phone_ids(), self.here());
        for phone in self
            .phones
            .iter()
            .filter(|it| it.was_here_this_evening(now) || here.contains(&it.id))
        {
            let held = state.seat_held_by(phone.id, &phones);
            if next.setting.seats.iter().any(|seat| Some(seat.id) == held) {
                next.seat_again(phone.id, held, &phones);
            }
        }
        self.earlier
            .iter_mut()
            .for_each(TableGame::keep_only_the_ending);
        self.earlier.push(std::mem::replace(&mut self.game, next));
        self.earlier
            .drain(..self.earlier.len().saturating_sub(MOST_EARLIER_GAMES));
        Ok(())
    }
}
