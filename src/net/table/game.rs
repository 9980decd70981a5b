//! One game at a live table: how it began, and every change to it.

use serde::{Deserialize, Serialize};

use crate::games::Millis;
use crate::net::Fault;
use crate::notebook::case::rules::Help;
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, PublicId, limits};
use crate::notebook::play::library::NextGame;
use crate::notebook::record::{
    Author, Change, ChangeId, Changes, PhoneId, Rejection, Said, Setting, Speaker, TableState,
};
use crate::support::json::encode;

/// All of a game's changes must fit in one message, for a phone that has none.
const MOST_BYTES: usize = 768 << 10;
/// What a phone has must fit in one too.
const MOST_AUTHORS: usize = 500;
/// It is no phone's.
const SERVER: Author = Author(0);
/// What the server says in a phone's name. A phone that moves its own saved case makes changes in run 0.
const SERVERS_RUN: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct TableGame {
    #[serde(rename = "table")]
    pub(super) id: PublicId,
    pub(super) setting: Setting,
    pub(super) changes: Changes,
    pub(super) began: Millis,
    /// Of its changes, as JSON.
    bytes: usize,
}

impl TableGame {
    pub(super) fn open(id: PublicId, setting: Setting, began: Millis) -> Result<Self, Fault> {
        setting.to_case(id).check().map_err(|_| Fault::Malformed)?;
        Ok(Self {
            id,
            setting,
            changes: Changes::default(),
            began,
            bytes: 0,
        })
    }

    pub(super) fn state(&self) -> TableState {
        TableState::of(&self.setting, &self.changes)
    }

    /// The table without its log, which a notebook is sent once it has joined.
    pub(super) fn invitation(&self) -> Case {
        self.state().setting.to_case(self.id)
    }

    pub(super) fn keep(&mut self, change: Change) {
        self.bytes += encode(&change).len();
        self.changes.extend([change]);
    }

    pub(super) fn seat(
        &mut self,
        phone: PhoneId,
        seat: Option<SeatId>,
        rejected: Option<Rejection>,
    ) {
        self.say_for(phone, Said::Sit(seat), rejected);
    }

    /// Gives a phone the seat that it had in the last game. Any other of `phones` that is in it is of its team.
    pub(super) fn seat_again(&mut self, phone: PhoneId, seat: Option<SeatId>, phones: &[PhoneId]) {
        match seat.filter(|&seat| !self.state().phones_in(seat, phones).is_empty()) {
            None => self.seat(phone, seat, None),
            Some(seat) => {
                self.seat(phone, Some(seat), Some(Rejection::SeatInUse));
                self.say_for(
                    phone,
                    Said::AnswerForSeat {
                        seat,
                        phone,
                        yes: true,
                        shared: true,
                    },
                    None,
                );
            }
        }
    }

    fn say_for(&mut self, phone: PhoneId, said: Said, rejected: Option<Rejection>) {
        let id = self.changes.next_id(Author::new(phone, SERVERS_RUN));
        let clock = self.changes.clock().saturating_add(1);
        self.keep(Change {
            rejected,
            ..Change::new(id, clock, None, said)
        });
    }

    /// Takes its author's next change. One that may not be said is kept as rejected, so that its author's later changes can follow.
    pub(super) fn add(&mut self, mut change: Change, speaker: &Speaker) -> Result<(), Fault> {
        let (id, next) = (change.id, self.changes.next_id(change.id.0));
        let authors = || self.changes.iter().filter(|it| it.id.1 == 0).count();
        let is_an_account = |change: &&Change| matches!(change.said, Said::Log(_));
        if id < next {
            return Ok(());
        } else if id > next
            || change.clock > self.changes.clock().saturating_add(limits::CLOCK_STEP)
        {
            return Err(Fault::Malformed);
        } else if self.bytes >= MOST_BYTES
            || self.changes.iter().count() >= limits::CHANGES
            || is_an_account(&&change)
                && self.changes.iter().filter(is_an_account).count() >= limits::ACCOUNTS
            || id.1 == 0 && authors() >= MOST_AUTHORS
        {
            return Err(Fault::TableLogFull);
        }
        if let Err(why) = self.changes.permit(&change, &self.setting, speaker) {
            change = change.rejected_as(why);
        }
        self.keep(change);
        Ok(())
    }

    /// The caps on help hold for the whole evening.
    pub(super) fn following(last: &TableState, next: NextGame, now: Millis) -> Result<Self, Fault> {
        let mut next = Self::open(next.game, next.setting, now)?;
        let mut caps = Vec::from_iter((last.cap < Help::Odds).then_some(Said::Cap(last.cap)));
        for seat in next.setting.seats.iter().map(|seat| seat.id) {
            let help = last.cap_for(Some(seat));
            caps.extend((help != last.cap).then_some(Said::CapSeat { seat, help }));
        }
        for (number, cap) in (0..).zip(caps) {
            next.keep(Change::new(
                ChangeId(SERVER, number),
                number.into(),
                None,
                cap,
            ));
        }
        Ok(next)
    }

    pub(super) fn keep_only_the_ending(&mut self) {
        let all = std::mem::take(&mut self.changes);
        let is_of_the_ending = |change: &&Change| {
            let root = all.root(change).map(|root| &root.said);
            matches!(
                root,
                Some(Said::End(_) | Said::Reopen | Said::ShowHand { .. })
            )
        };
        self.changes
            .extend(all.iter().filter(is_of_the_ending).cloned());
    }
}
