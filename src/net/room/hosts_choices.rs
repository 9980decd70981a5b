//! What only the host can do between games.

use super::member::Who;
use super::{Room, check_playable};
use crate::games::{Kind, Millis, Skill, Tally, bot};
use crate::net::Fault;
use crate::net::protocol::{Exit, MemberId, Profile, Settings};
use crate::net::visitor::ConnectionId;

impl Room {
    pub(super) fn configure(
        &mut self,
        from: ConnectionId,
        settings: Settings,
    ) -> Result<(), Fault> {
        self.require_host(from)?;
        check_playable(&settings, false)?;
        if settings.terms != self.settings.terms {
            self.require_no_game()?;
            if settings.kind() != self.settings.kind() {
                self.change_game(settings.kind())?;
            }
            if !settings.is_same_match_as(&self.settings) {
                self.members.iter_mut().for_each(|member| member.points = 0);
                self.kept_points.clear();
            }
            self.current = None;
        }
        self.settings = settings;
        self.changed();
        Ok(())
    }

    /// Each bot becomes the nearest that the game has, and goes if it has none.
    fn change_game(&mut self, kind: Kind) -> Result<(), Fault> {
        let mut members = self.members.clone();
        members.retain_mut(|member| {
            member.tally = Tally::default();
            let Some(skill) = member.bot() else {
                return true;
            };
            kind.nearest_skill(skill)
                .map(|skill| member.who = Who::Bot(skill))
                .is_some()
        });
        if members.len() > *kind.seats.end() {
            return Err(Fault::TooManyPlayers);
        }
        self.members = members;
        Ok(())
    }

    pub(super) fn add_bot(&mut self, from: ConnectionId, skill: Skill) -> Result<(), Fault> {
        self.require_host(from)?;
        self.require_free_seat()?;
        let skill = self
            .settings
            .kind()
            .nearest_skill(skill)
            .ok_or(Fault::NotAllowed)?;
        let name = bot::free_name(skill, |name| self.has_name(name, None)).into();
        self.add(Who::Bot(skill), Profile { name, guest: false });
        Ok(())
    }

    /// Not during a game, which the host could otherwise win by removing the rest.
    pub(super) fn remove(
        &mut self,
        from: ConnectionId,
        id: MemberId,
        now: Millis,
    ) -> Result<(), Fault> {
        self.require_host(from)?;
        self.require_no_game()?;
        self.expel(id, Exit::Removed, now);
        Ok(())
    }
}
