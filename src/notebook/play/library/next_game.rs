//! Following a live table from one game to the next.

use std::rc::Rc;

use super::{CaseId, Heard, Library, Record};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::{Case, RandomId};
use crate::notebook::live::{Live, Snapshot};

impl Library {
    /// The cases of other games that are still at a table on `server`, or whose host may have moved there, the last changed first.
    fn other_games_on(
        &self,
        server: &str,
        case: &Case,
    ) -> impl Iterator<Item = (CaseId, &Record, &Live)> {
        self.cases().into_iter().filter_map(move |(id, record)| {
            let live = record
                .live()
                .filter(|live| live.server == server || live.may_have_moved_to(server))
                .filter(|live| live.last.is_some())?;
            (record.case.public_id != case.public_id).then_some((id, record, &**live))
        })
    }

    /// A link to a new game may be to the next one at a table where I sit. With the same key, I am known there.
    /// At any other table the key is simply a new one.
    pub(super) fn key_of_last_game(&self, id: CaseId, server: &str) -> Option<RandomId> {
        let case = self.case(id)?;
        let games = self.other_games_on(server, case);
        let likeliest = games.min_by_key(|(_, record, _)| {
            !record
                .case
                .seats
                .iter()
                .map(|seat| &seat.name)
                .eq(case.seats.iter().map(|seat| &seat.name))
        });
        likeliest.map(|(_, _, live)| live.key)
    }

    /// If it was, the last game is closed, and I keep my seat.
    pub(super) fn take_over_from_last_game(
        &mut self,
        id: CaseId,
        live: &Live,
        snapshot: &Snapshot,
        now: u64,
    ) {
        let Some(case) = self.case(id).cloned() else {
            return;
        };
        let is_this_table = |other: &Live| {
            other.key == live.key
                && other
                    .last
                    .as_ref()
                    .is_some_and(|last| last.code == snapshot.code)
        };
        let last = self
            .other_games_on(&live.server, &case)
            .find(|(_, _, other)| is_this_table(other));
        let Some((last, help)) = last.map(|(last, record, _)| (last, record.case.help)) else {
            return;
        };
        self.close_last_game(last, now);
        let seat = snapshot
            .ledger
            .phone(snapshot.you)
            .and_then(|phone| phone.seat);
        let _ = self.update(id, now, |record| {
            let case = Rc::make_mut(&mut record.case);
            if case.me.is_none() {
                (case.me, case.help) = (seat.filter(|&seat| case.seat(seat).is_some()), help);
            }
            Ok(())
        });
    }

    /// The table that case `id` asked for is playing the game of `snapshot`.
    pub(super) fn follow_to_another_game(
        &mut self,
        id: CaseId,
        live: &Live,
        snapshot: Snapshot,
        clock: Option<u64>,
        now: u64,
    ) -> Result<Heard, CaseError> {
        if live.opens {
            // Whoever shares an earlier game's notes is not asking to be taken to this one.
            self.update(id, now, |record| {
                record.set_live(live.for_next_game(snapshot).for_leaving());
                Ok(())
            })?;
            return Ok(Heard::PastGame);
        }
        self.refresh();
        let last = self.record(id).ok_or(CaseError::Gone)?.clone();
        let was_played = live.last.is_some() || last.has_notes_of_its_own();
        let public_id = snapshot.ledger.public_id;
        let has_it = self
            .cases()
            .into_iter()
            .find(|(_, record)| record.case.public_id == public_id);
        if let Some((next, _)) = has_it {
            self.go_live(next, &live.server, false, now);
            if was_played {
                self.close_last_game(id, now);
                return Ok(Heard::NextGame(next));
            }
            self.remove_for_good(id);
            return Ok(Heard::LaterGame(next));
        }

        let mut next_live = live.for_next_game(snapshot.clone());
        next_live.note_contact(now, clock);
        let mut next = Record::new(last.case.next_game(public_id), now);
        if !was_played {
            self.update(id, now, |blank| {
                Rc::make_mut(&mut next.case)
                    .name
                    .clone_from(&last.case.name);
                blank.case = next.case.clone();
                Ok(())
            })?;
            self.take_over_from_last_game(id, live, &snapshot, now);
            self.update(id, now, |blank| {
                blank.set_live(Some(next_live));
                blank.with_live(Live::project)
            })?;
            return Ok(Heard::LaterGame(id));
        }
        next.set_live(Some(next_live));
        let added = next
            .with_live(Live::project)
            .and_then(|()| self.add_record(next));
        self.close_last_game(id, now);
        added.map(Heard::NextGame)
    }

    fn close_last_game(&mut self, id: CaseId, now: u64) {
        let _ = self.update(id, now, |record| {
            record.forget_table();
            let over = &mut Rc::make_mut(&mut record.case).game_over;
            over.get_or_insert_default();
            Ok(())
        });
    }
}

impl Record {
    /// Whether the case holds anything but its link and a choice of seat.
    fn has_notes_of_its_own(&self) -> bool {
        let case = &*self.case;
        let bare = Case {
            name: case.name.clone(),
            me: case.me,
            help: case.help,
            ..case.public_part()
        };
        self.origin.is_none()
            || *case != bare
            || case.log.iter().any(|entry| entry.id.author == self.author)
    }
}
