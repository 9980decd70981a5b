//! What members are called, and what becomes of a seat when its player becomes someone else.

use super::Room;
use super::member::{Member, Who};
use crate::games::Millis;
use crate::net::names::DELETED;
use crate::net::protocol::{Exit, MemberId, Profile};
use crate::net::visitor::{PlayerId, Visitor};

impl Room {
    /// A second Sam is "Sam 2".
    pub(super) fn unlike_the_others(&self, id: MemberId, profile: Profile) -> Profile {
        let numbered = (2..).map(|number| format!("{} {number}", profile.name));
        let mut names = [profile.name.clone()].into_iter().chain(numbered);
        let name = names
            .find(|name| !self.has_name(name, Some(id)))
            .unwrap_or_default();
        Profile { name, ..profile }
    }

    pub(super) fn has_name(&self, name: &str, except: Option<MemberId>) -> bool {
        let mut others = self
            .members
            .iter()
            .filter(|member| Some(member.id) != except);
        others.any(|member| member.profile.name.to_lowercase() == name.to_lowercase())
    }

    /// Whether the player has a seat, or had one in the game that the room shows.
    pub(crate) fn mentions(&self, player: PlayerId) -> bool {
        let mut played = self.current.iter().flat_map(|current| &current.seats);
        self.has_seat_for(player) || played.any(|seat| seat.member.who == Who::Person(player))
    }

    /// The player as a member, and as the game remembers them.
    fn records_of(&mut self, player: PlayerId) -> impl Iterator<Item = &mut Member> {
        let played = self
            .current
            .iter_mut()
            .flat_map(|current| &mut current.seats);
        let records = self
            .members
            .iter_mut()
            .chain(played.map(|seat| &mut seat.member));
        records.filter(move |member| member.who == Who::Person(player))
    }

    pub(crate) fn rename(&mut self, visitor: &Visitor) {
        let Some(member) = self.member_for(visitor.player) else {
            return;
        };
        let profile = self.unlike_the_others(member.id, visitor.profile.clone());
        if profile != member.profile {
            self.records_of(visitor.player)
                .for_each(|record| record.profile = profile.clone());
            self.changed();
        }
    }

    /// A guest has signed in, and the seat goes with them unless the account has one here.
    pub(crate) fn hand_over(&mut self, guest: PlayerId, account: &Visitor, now: Millis) {
        if self.has_seat_for(account.player) {
            return self.give_up_seat(guest, |_| true, now);
        }
        for record in self.records_of(guest) {
            (record.who, record.device) = (Who::Person(account.player), Some(account.device));
        }
        self.rename(account);
        self.changed();
    }

    /// The account's other phones keep the seats that they took.
    pub(crate) fn sign_out(&mut self, was: &Visitor, now: Millis) {
        self.give_up_seat(was.player, |member| member.device == Some(was.device), now);
    }

    /// For an account that has been deleted.
    pub(crate) fn forget(&mut self, player: PlayerId, now: Millis) {
        self.records_of(player)
            .for_each(|record| record.profile.name = DELETED.into());
        self.give_up_seat(player, |_| true, now);
        self.changed();
    }

    fn give_up_seat(&mut self, player: PlayerId, is_meant: impl Fn(&Member) -> bool, now: Millis) {
        let member = self.member_for(player).filter(|member| is_meant(member));
        if let Some(id) = member.map(|member| member.id) {
            self.expel(id, Exit::Left, now);
        }
    }
}
