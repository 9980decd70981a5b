//! Starting and solving the cases that Parlour makes up.

use super::{CaseId, Library};
use crate::notebook::after::mystery::{Hint, Solved};
use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::mystery::{Day, Mystery};
use crate::notebook::solver::pace::finish;
use crate::notebook::solver::{Knowledge, Place, deduce};
use crate::support::versioned;

impl Library {
    /// Adds `case` unless it is here. Old ones that are solved or blank go, or one a day would crowd out the real games.
    pub(crate) fn start_mystery(
        &mut self,
        case: Case,
        today: Day,
        now: u64,
    ) -> Result<CaseId, CaseError> {
        self.refresh();
        let is_spent = |old: &Case| {
            let is_done = old.game_over.is_some() || old.marked_cells().next().is_none();
            is_done && old.notes.is_empty() && old.mystery.is_some_and(|old| old.day != Some(today))
        };
        let spent = self
            .cases()
            .into_iter()
            .filter(|(_, record)| is_spent(&record.case));
        for id in Vec::from_iter(spent.map(|(id, _)| id)) {
            self.remove_for_good(id);
        }
        let mut cases = self.cases().into_iter();
        match cases.find(|(_, record)| record.case.public_id == case.public_id) {
            Some((id, _)) => Ok(id),
            None => self.add(case, now),
        }
    }

    pub(crate) fn solved_mysteries(&self) -> Solved {
        let solved = versioned::load(&*self.store, Solved::KEY);
        solved.ok().flatten().unwrap_or_default()
    }

    pub(crate) fn take_hint(&mut self, id: CaseId, now: u64) -> Result<(), CaseError> {
        self.update_mystery(id, now, |case, mystery| {
            let hint = Hint::next(case).filter(|hint| !hint.marks.is_empty());
            if let Some(hint) = hint.map(|hint| hint.checksum())
                && mystery.last_hint.replace(hint) != Some(hint)
            {
                mystery.hints = mystery.hints.saturating_add(1);
            }
        })
    }

    pub(crate) fn accuse(&mut self, id: CaseId, cards: CardSet, now: u64) -> Result<(), CaseError> {
        self.update_mystery(id, now, |case, mystery| {
            let known = finish(deduce(&Knowledge::of(&case.as_it_stood(case.log.len()))));
            if known.is_some_and(|known| known.certain(Place::Envelope) == cards) {
                let winner = case.me.map(Winner::Seat);
                case.game_over = Some(GameOver {
                    answer: Some(cards),
                    winner,
                    at: Some(now),
                });
            } else {
                mystery.wrong_answers = mystery.wrong_answers.saturating_add(1);
            }
        })?;
        let closed = self.case(id).filter(|case| case.game_over.is_some());
        let mystery = closed
            .and_then(|case| case.mystery)
            .ok_or(CaseError::WrongAnswer)?;
        let mut solved = self.solved_mysteries();
        solved.merge(Solved {
            any: true,
            days: mystery.day.into_iter().collect(),
        });
        // A store that refuses this has refused the case too, which is reported.
        let _ = versioned::save(&*self.store, Solved::KEY, &solved);
        Ok(())
    }

    /// Does nothing once it is solved.
    fn update_mystery(
        &mut self,
        id: CaseId,
        now: u64,
        change: impl FnOnce(&mut Case, &mut Mystery),
    ) -> Result<(), CaseError> {
        self.write(id, now, |writer| {
            let mut case = Case::clone(&writer.record.case);
            if let Some(mut mystery) = case.mystery.filter(|_| case.game_over.is_none()) {
                change(&mut case, &mut mystery);
                case.mystery = Some(mystery);
                writer.write_differences(&case);
            }
        })
    }
}
