//! The connections at a table, and what each is sent.

use super::Table;
use super::phones::EVENING;
use crate::games::Millis;
use crate::net::Fault;
use crate::net::hosted::{Encoded, encoded};
use crate::net::protocol::Notice;
use crate::net::visitor::ConnectionId;
use crate::notebook::case::PublicId;
use crate::notebook::play::controller::FollowTable;
use crate::notebook::play::library::{NextGame, Presence, TableNews, Welcome};
use crate::notebook::play::turn::asking::Asking;
use crate::notebook::record::{Change, Have, PhoneId};
use crate::support::sorting::distinct;

/// Three tabs for each phone.
const MOST_FOLLOWERS: usize = 30;

pub(super) struct Follower {
    pub(super) phone: PhoneId,
    pub(super) device: u32,
    pub(super) game: PublicId,
    /// It is told of the game being played, if its own is over.
    is_of_this_evening: bool,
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
        device: u32,
        now: Millis,
    ) -> Result<(), Fault> {
        self.check_welcome(&request, device)?;
        let FollowTable {
            game, key, have, ..
        } = request;
        if self.followers.len() >= MOST_FOLLOWERS {
            return Err(Fault::TableFull);
        } else if game == self.game.id {
            self.admit(key, device, now)?;
        }
        let phone = PhoneId::of(key);
        let began = self
            .earlier
            .iter()
            .find(|it| it.id == game)
            .map(|it| it.began);
        let last_sign = began.max(self.phone(phone).map(|it| it.seen));
        let is_of_this_evening =
            phone == self.host || last_sign.is_some_and(|then| now.saturating_sub(then) < EVENING);
        self.followers.insert(
            id,
            Follower {
                phone,
                device,
                game,
                is_of_this_evening,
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
        self.drop_stalled_host_request();
    }

    /// Returns each of the phone's tabs.
    pub(in crate::net) fn leave(&mut self, id: ConnectionId) -> Vec<ConnectionId> {
        let Some(&Follower { phone, .. }) = self.followers.get(&id) else {
            return Vec::new();
        };
        self.forget(phone)
    }

    pub(in crate::net) fn publish(
        &mut self,
        now: Millis,
        mut send: impl FnMut(ConnectionId, Encoded),
    ) {
        let playing = self.followers.values().filter(|it| it.game == self.game.id);
        let present = Presence {
            code: self.code.to_string(),
            phones: self.phone_ids(),
            here: self.here(),
            asking: playing
                .filter_map(|it| Some((it.phone, it.asking?)))
                .collect(),
            is_locked: self.is_locked,
            knocks: distinct(self.knocks.iter().map(|knock| knock.number)),
            host_request: self.host_request.clone(),
        };
        let have_now = self.game.changes.have();
        for (&to, follower) in &mut self.followers {
            let earlier = self.earlier.iter().find(|game| game.id == follower.game);
            let game = earlier.unwrap_or(&self.game);
            let have = earlier.map_or_else(|| have_now.clone(), |game| game.changes.have());
            let is_new = std::mem::take(&mut follower.is_new);
            let is_over = follower.game != self.game.id;
            let is_told_of_tonight = !is_over || follower.is_of_this_evening;
            // A phone may have the words of a change that is blank here.
            let is_due = |change: &&Change| {
                !follower.have.includes(change.id) || is_new && change.overrules()
            };
            let news = TableNews {
                changes: game.changes.iter().filter(is_due).cloned().collect(),
                welcome: is_new.then(|| Welcome {
                    you: follower.phone,
                    setting: game.setting.clone(),
                    have: have.clone(),
                }),
                host: self.host,
                present: if is_told_of_tonight {
                    present.clone()
                } else {
                    Presence::default()
                },
                time: now,
                is_over,
                playing: (is_over && is_told_of_tonight).then(|| NextGame {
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
