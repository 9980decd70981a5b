//! All that leaves a room. A game's secrets leave only through `Match::scene`.

use super::Room;
use super::member::Member;
use super::room_match::SeatedPlayer;
use crate::games::{AnyEvent, Millis, SeatIndex};
use crate::net::protocol::{ListedPlayer, Listing, MemberId, Pause, RoomView, Update};

impl Room {
    /// `you` is `None` for a spectator.
    pub(crate) fn view(&self, you: Option<MemberId>, now: Millis) -> RoomView {
        let player =
            |seat: &SeatedPlayer| self.member(seat.member.id).unwrap_or(&seat.member).view();
        let pause = self
            .running()
            .zip(self.grace_due())
            .map(|(current, due)| Pause {
                waiting_for: current.awaited().map(|(seat, _)| seat).collect(),
                left: due.saturating_sub(now),
                can_extend: you.is_some_and(|id| self.may_extend(id)),
            });
        RoomView {
            code: self.code,
            solo: self.solo,
            settings: self.settings.clone(),
            members: self.members.iter().map(Member::view).collect(),
            host: self.host,
            you,
            players: self
                .current
                .iter()
                .flat_map(|current| &current.seats)
                .map(player)
                .collect(),
            pause,
            abandoned: self.abandoned,
            plays_on_without_you: you.is_some_and(|id| self.plays_on_without(id)),
            time_outs_left: you.and_then(|id| self.current.as_ref()?.time_outs_left(id)),
        }
    }

    fn plays_on_without(&self, id: MemberId) -> bool {
        let has_company = self
            .members
            .iter()
            .any(|other| other.id != id && other.link.is_some());
        let current = self.running();
        current
            .zip(current.and_then(|current| current.seat_of(id)))
            .is_some_and(|(current, seat)| {
                !current.runner.is_playing(seat) || has_company && !current.would_wait_for(seat)
            })
    }

    /// Whose eyes a member sees the game through. Without hands, everyone sees the same.
    pub(crate) fn viewer(&self, you: Option<MemberId>) -> Option<SeatIndex> {
        let has_hands = self.settings.kind().has_hands;
        self.current.as_ref().filter(|_| has_hands)?.seat_of(you?)
    }

    pub(crate) fn update(&self, viewer: Option<SeatIndex>, events: &[AnyEvent]) -> Option<Update> {
        let current = self.current.as_ref()?;
        Some(Update {
            deal: self.deal,
            step: current.runner.step(),
            scene: current.runner.scene(viewer),
            events: events.to_vec(),
        })
    }

    pub(crate) fn history(&self) -> Vec<AnyEvent> {
        self.current
            .iter()
            .flat_map(|current| &current.history)
            .cloned()
            .collect()
    }

    pub(crate) fn is_listed(&self) -> bool {
        !self.solo && !self.settings.private && self.running().is_some()
    }

    pub(crate) fn listing(&self) -> Option<Listing> {
        let current = self
            .current
            .as_ref()
            .filter(|_| !self.solo && !self.settings.private)?;
        let (view, kind) = (current.runner.scene(None).view, self.settings.kind());
        let players =
            SeatIndex::all(current.seats.len())
                .zip(&current.seats)
                .map(|(seat, player)| ListedPlayer {
                    profile: player.member.profile.clone(),
                    score: kind.game().score(&view, seat),
                });
        Some(Listing {
            code: self.code,
            rules: self.settings.terms.rules.clone(),
            players: players.collect(),
        })
    }
}
