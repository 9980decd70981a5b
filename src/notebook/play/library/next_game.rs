//! Following a live table from one game to the next.

use super::table::set_live;
use super::{CaseId, Library, NextGame};
use crate::notebook::case::ending::GameOver;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::{Case, RandomId};
use crate::notebook::formats::saved::SavedCase;
use crate::notebook::record::{Live, Noted, Record};
use crate::support::random::Random;

impl Library {
    /// The cases of other games that are still at a table on `server`, or whose host may have moved there, the last changed first.
    fn other_games_on(&self, server: &str, case: &Case) -> impl Iterator<Item = (CaseId, &Record)> {
        self.cases().into_iter().filter(move |(_, record)| {
            let is_there = |live: &Live| live.server == server || live.may_have_moved_to(server);
            record.joined().is_some()
                && record.live().is_some_and(is_there)
                && record.game() != case.public_id
        })
    }

    /// A link to a new game may be to the next one at a table where I sit. With the same key, I am known there.
    /// At any other table the key is simply a new one.
    pub(super) fn key_of_last_game(&self, case: &Case, server: &str) -> Option<RandomId> {
        let names = |case: &Case| Vec::from_iter(case.seats.iter().map(|seat| seat.name.clone()));
        let games = self.other_games_on(server, case);
        let likeliest = games.min_by_key(|(_, record)| names(&record.case) != names(case));
        likeliest.map(|(_, record)| record.notes.key)
    }

    /// For a case that has just joined. If I played the table's last game, I keep my seat.
    /// Returns that game's case, which has yet to hear how it ended.
    pub(crate) fn take_over_from_last_game(&mut self, id: CaseId, now: u64) -> Option<CaseId> {
        let record = self.record(id)?;
        let (server, code) = (record.live()?.server.clone(), &record.joined()?.code);
        let (last, played) = self
            .other_games_on(&server, &record.case)
            .find(|(_, other)| {
                other.phone() == record.phone() && other.joined().is_some_and(|it| it.code == *code)
            })?;
        let (me, help) = (played.case.me, played.notes.help);
        let _ = self.write(id, now, |writer| {
            if writer.record.case.me.is_none() {
                writer.note(Noted::Me(me));
                writer.note(Noted::Help(help));
            }
        });
        self.move_table(last, &server, now);
        Some(last)
    }

    /// The table that case `id` asked for has gone on to `next`. Returns the case for that game, and whether I had
    /// played the last. If I had not, its case came from an old link, and gives way to that game.
    pub(crate) fn follow_to(
        &mut self,
        id: CaseId,
        next: &NextGame,
        had_joined: bool,
        now: u64,
    ) -> Result<(CaseId, bool), CaseError> {
        self.refresh();
        let last = self.record(id).ok_or(CaseError::Gone)?.clone();
        let server = last.live().ok_or(CaseError::Gone)?.server.clone();
        let was_played = had_joined || last.notes.origin.is_none() || last.has_notes_of_my_own();
        let mut cases = self.cases().into_iter();
        let known = cases.find_map(|(id, record)| (record.game() == next.game).then_some(id));
        let mut case = next.setting.to_case(next.game);
        case.me = last.case.me.filter(|&seat| case.seat(seat).is_some());
        case.help = last.notes.help;
        let mut saved = SavedCase::new(case.into(), now);
        saved.checklist = last.notes.is_checklist;
        if was_played {
            self.close_last_game(id, now);
        }
        let next = match known {
            Some(next) if was_played => next,
            Some(next) => {
                self.remove_for_good(id);
                next
            }
            None if was_played => {
                // Two tabs that hear of it at once make the same case.
                let id = RandomId(Random::seeded(last.notes.key.0 ^ next.game.0).any());
                let id = if self.has_ever_held(id) {
                    self.new_id()
                } else {
                    id
                };
                self.add_as(id, saved, last.notes.key)?
            }
            // Under the same id, so that someone who is choosing a seat can carry on.
            None => {
                saved.case.name.clone_from(&last.case.name);
                let number = last.notes.number.map_or(0, |it| it.saturating_add(1));
                saved.case.check()?;
                let record = saved.to_record(last.notes.key, number)?;
                self.write(id, now, |writer| set_live(writer, None))?;
                self.held.entry(id).or_default().history.forget(|_| true);
                self.keep_history(id);
                self.hold(id, record);
                id
            }
        };
        self.go_live(next, &server, false, now);
        Ok((next, was_played))
    }

    pub(crate) fn close_last_game(&mut self, id: CaseId, now: u64) {
        let _ = self.write(id, now, |writer| {
            if writer.record.case.game_over.is_none() {
                writer.note(Noted::GameOver(Some(GameOver::default())));
            }
            set_live(writer, None);
        });
    }
}

impl Record {
    /// Whether the case holds anything but its link and a choice of seat.
    fn has_notes_of_my_own(&self) -> bool {
        let is_a_note = |noted: &Noted| {
            !matches!(
                noted,
                Noted::Identity { .. }
                    | Noted::Setting(_)
                    | Noted::Game(_)
                    | Noted::Live(_)
                    | Noted::Touched
                    | Noted::Name(_)
                    | Noted::Me(_)
                    | Noted::EnteringHand(_)
                    | Noted::Help(_)
            )
        };
        let changes = self.everything();
        changes.private.iter().any(|it| is_a_note(&it.noted))
            || changes
                .public
                .iter()
                .any(|it| it.by() == self.phone() && it.said.entry().is_some())
    }
}
