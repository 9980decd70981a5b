//! The connections at a table, and what each is sent.

use super::Table;
use crate::games::Millis;
use crate::net::Fault;
use crate::net::hub::{Encoded, encoded};
use crate::net::protocol::Notice;
use crate::net::room::ConnectionId;
use crate::notebook::case::PublicId;
use crate::notebook::play::controller::FollowTable;
use crate::notebook::play::library::{Asking, NextGame, TableNews, Welcome};
use crate::notebook::record::{Change, Have, PhoneId};
use crate::sorting::distinct;

/// Three tabs for each phone.
const MOST_FOLLOWERS: usize = 30;

pub(super) struct Follower {
    pub(super) phone: PhoneId,
    pub(super) game: PublicId,
    have: Have,
    asking: Option<Asking>,
    /// It has been sent nothing yet.
    is_new: bool,
}

impl Table {
    #[cfg(feature = "native")]
    pub(in crate::net) fn seat_of(
        &self,
        id: ConnectionId,
    ) -> Option<crate::notebook::case::seat::Seat> {
        let state = self.game.state();
        let taken = state.seat_of(self.followers.get(&id)?.phone)?;
        state
            .setting
            .seats
            .into_iter()
            .find(|seat| seat.id == taken)
    }

    /// The phones that are connected.
    pub(super) fn here(&self) -> Vec<PhoneId> {
        let playing = self.followers.values().filter(|it| it.game == self.game.id);
        distinct(playing.map(|follower| follower.phone))
    }

    /// A phone that asks for an earlier game only hears of it, and does not join.
    pub(in crate::net) fn follow(
        &mut self,
        id: ConnectionId,
        request: FollowTable,
        now: Millis,
    ) -> Result<(), Fault> {
        let FollowTable {
            game, key, have, ..
        } = request;
        let phone = PhoneId::of(key);
        if self.followers.len() >= MOST_FOLLOWERS {
            return Err(Fault::TableFull);
        } else if self
            .phones
            .iter()
            .any(|&(known, its_key)| known == phone && its_key != key)
        {
            return Err(Fault::NotAllowed);
        } else if game == self.game.id {
            self.admit(key)?;
        }
        self.followers.insert(
            id,
            Follower {
                phone,
                game,
                have,
                asking: None,
                is_new: true,
            },
        );
        self.used = Some(now);
        Ok(())
    }

    pub(in crate::net) fn note_question(&mut self, id: ConnectionId, question: Option<Asking>) {
        if let Some(follower) = self.followers.get_mut(&id) {
            follower.asking = question;
        }
    }

    pub(in crate::net) fn lose(&mut self, id: ConnectionId) {
        self.followers.remove(&id);
    }

    /// Returns each of the phone's tabs.
    pub(in crate::net) fn leave(&mut self, id: ConnectionId) -> Vec<ConnectionId> {
        let Some(&Follower { phone, .. }) = self.followers.get(&id) else {
            return Vec::new();
        };
        self.remove(phone);
        let tabs = self.followers.extract_if(.., |_, tab| tab.phone == phone);
        tabs.map(|(id, _)| id).collect()
    }

    pub(in crate::net) fn publish(
        &mut self,
        now: Millis,
        mut send: impl FnMut(ConnectionId, Encoded),
    ) {
        let (host, phones, here) = (self.host(), self.phone_ids(), self.here());
        let playing = self.followers.values().filter(|it| it.game == self.game.id);
        let asking = Vec::from_iter(playing.filter_map(|it| Some((it.phone, it.asking?))));
        let have_now = self.game.changes.have();
        for (&to, follower) in &mut self.followers {
            let earlier = self.earlier.iter().find(|game| game.id == follower.game);
            let game = earlier.unwrap_or(&self.game);
            let have = earlier.map_or_else(|| have_now.clone(), |game| game.changes.have());
            let is_new = std::mem::take(&mut follower.is_new);
            // A phone may have the words of a change that is blank here.
            let is_due = |change: &&Change| {
                !follower.have.includes(change.id) || is_new && change.is_blank()
            };
            let news = TableNews {
                changes: game.changes.iter().filter(is_due).cloned().collect(),
                welcome: is_new.then(|| Welcome {
                    code: self.code.to_string(),
                    you: follower.phone,
                    setting: game.setting.clone(),
                    have: have.clone(),
                }),
                host: host.unwrap_or(follower.phone),
                phones: phones.clone(),
                here: here.clone(),
                asking: asking
                    .iter()
                    .copied()
                    .filter(|_| earlier.is_none())
                    .collect(),
                time: now,
                playing: (follower.game != self.game.id).then(|| NextGame {
                    game: self.game.id,
                    setting: self.game.setting.clone(),
                }),
            };
            // So its own changes come back to it, which is how it knows that they are saved.
            follower.have = have;
            send(to, encoded(&Notice::TableNews(Box::new(news))));
        }
    }
}
