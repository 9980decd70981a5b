//! The cases of games that Parlour deals.

use super::{CaseId, Library};
use crate::notebook::case::Case;
use crate::notebook::case::limits::CaseError;

/// Of those that are not on file, so that a game that was put down still has its marks after a few others.
const MOST_KEPT: usize = 8;

impl Library {
    /// Brings the notebook of this game and seat up to `game`, or starts one. What I have noted stays.
    pub(crate) fn follow_game(&mut self, mut game: Case, now: u64) -> Result<CaseId, CaseError> {
        if self.notebook_of(&game).is_none() {
            // Another tab may have started it.
            self.refresh();
        }
        if let Some(over) = &mut game.game_over {
            over.at = Some(now);
        }
        let Some(id) = self.notebook_of(&game) else {
            self.forget_old_games();
            return self.add(game, now);
        };
        let old = self.record_even_if_deleted(id).ok_or(CaseError::Gone)?;
        let old = Case::clone(&old.case);
        let case = Case {
            game_over: game.game_over,
            seats: game.seats,
            log: game.log,
            help: game.help,
            from_game: game.from_game,
            shown_hands: game.shown_hands,
            ..old.clone()
        };
        // A tab that is behind must not take turns back.
        if case != old && case.log.len() >= old.log.len() && old.game_over.is_none() {
            self.write(id, now, |writer| writer.write_differences(&case))?;
        }
        Ok(id)
    }

    fn notebook_of(&self, game: &Case) -> Option<CaseId> {
        let is_its = |case: &Case| {
            case.from_game.is_some() && (case.public_id, case.me) == (game.public_id, game.me)
        };
        let mut records = self.records(false).into_iter();
        records
            .find(|(_, record)| is_its(&record.case))
            .map(|(id, _)| id)
    }

    fn forget_old_games(&mut self) {
        let mut unfiled = self.records(false);
        unfiled.retain(|(_, record)| !record.case.is_on_file());
        // A game that is finished, or was only watched, has nothing to go back to.
        let (over, open): (Vec<_>, Vec<_>) = unfiled
            .into_iter()
            .partition(|(_, record)| record.case.game_over.is_some() || record.case.me.is_none());
        for id in Vec::from_iter(
            over.iter()
                .chain(open.iter().skip(MOST_KEPT))
                .map(|&(id, _)| id),
        ) {
            self.remove_for_good(id);
        }
    }
}
