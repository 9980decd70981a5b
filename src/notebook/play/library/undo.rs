//! Taking a step back or forward, and keeping the latest steps through a reload.

use super::editing::{Checked, check_own};
use super::history::{Action, Direction, History, Reversal, StepId, UndoStep};
use super::{CaseId, Library, case_of};
use crate::notebook::case::limits::CaseError;
use crate::notebook::record::{Noted, Record, Said, Writer};
use crate::support::sorting::SharedSort;
use crate::support::versioned;

pub(super) const KEY_PREFIX: &str = "undo-";
/// The cases whose steps are kept, the last changed first.
const MOST_CASES: usize = 5;

pub(super) fn key(id: CaseId) -> String {
    format!("{KEY_PREFIX}{id}")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stepped {
    pub(crate) action: Action,
    /// My entry was taken back, but another phone has logged the same turn.
    pub(crate) entry_stays: bool,
}

impl Library {
    pub(crate) fn next_step(&self, id: CaseId, direction: Direction) -> Option<(StepId, Action)> {
        let step = self.held.get(&id)?.history.next(direction)?;
        Some((step.id, step.action))
    }

    /// Undoes or redoes one step. If it is refused, neither the case nor its history changes.
    pub(crate) fn step(
        &mut self,
        id: CaseId,
        direction: Direction,
        now: u64,
    ) -> Result<Option<Stepped>, CaseError> {
        let held = self.held.get(&id).ok_or(CaseError::Gone)?;
        let Some(step) = held.history.next(direction).cloned() else {
            return Ok(None);
        };
        if step.back.game.is_some() {
            // Another game is about to be shown in this one's place.
            self.leave_table(id, now);
        }
        let held = self.held.get(&id).ok_or(CaseError::Gone)?;
        let record = step
            .back
            .game
            .map_or(held.game(), |game| held.game_with(game));
        let record = record.ok_or(CaseError::Overtaken)?;
        let mut writer = Writer::new(record, self.run, now);
        if let Some(patch) = &step.patch {
            let case = patch
                .applied_to(&record.case)
                .filter(|it| it.check().is_ok());
            let mut case = case.ok_or(CaseError::Overtaken)?;
            if case.public_id != record.game() || !record.case.deck.keeps_its_order_in(&case.deck) {
                if case.public_id == record.game() || held.game_with(case.public_id).is_some() {
                    case.public_id = self.new_id();
                }
                let back = self.start_another_game(id, case, now)?;
                self.advance(id, direction, back);
                self.save();
                return Ok(Some(Stepped {
                    action: step.action,
                    entry_stays: false,
                }));
            }
            writer.write_differences(&case);
            patch.write_the_rest(&mut writer);
        }
        take_back(&step.back, &mut writer).ok_or(CaseError::Overtaken)?;
        let checked = check_own(writer)?;
        let stepped = outcome(&step, direction, &checked).ok_or(CaseError::Overtaken)?;
        let back = Reversal {
            game: step.back.game,
            ..Reversal::default()
        };
        self.advance(
            id,
            direction,
            back.with(&checked.batch, &checked.before.case),
        );
        self.commit(id, checked, now);
        Ok(Some(stepped))
    }

    fn advance(&mut self, id: CaseId, direction: Direction, back: Reversal) {
        self.held
            .entry(id)
            .or_default()
            .history
            .advance(direction, back);
        self.keep_history(id);
    }

    /// Gives up on a step that cannot be taken, to get at those behind it.
    pub(crate) fn skip_step(&mut self, id: CaseId, skipped: StepId) {
        if let Some(held) = self.held.get_mut(&id) {
            held.history.forget(|step| step.id == skipped);
            self.keep_history(id);
            self.save();
        }
    }

    /// They are saved along with the next change.
    pub(super) fn keep_history(&mut self, id: CaseId) {
        let steps = self
            .held
            .get(&id)
            .map(|held| versioned::to_json(&held.history.latest()));
        self.unsaved.insert(key(id), steps);
    }

    pub(super) fn load_histories(&mut self) {
        let keys = self.store.keys().unwrap_or_default();
        let mut ids = Vec::from_iter(keys.iter().filter_map(|key| case_of(key, KEY_PREFIX)));
        ids.shared_sort_by_key(|&id| {
            std::cmp::Reverse(self.record_even_if_deleted(id).map(|it| it.notes.changed))
        });
        for (place, id) in ids.into_iter().enumerate() {
            let text = self
                .store
                .read(&key(id))
                .ok()
                .flatten()
                .filter(|_| place < MOST_CASES);
            let history = text.and_then(|text| versioned::parse::<History>(&text).ok());
            match self.held.get_mut(&id).zip(history) {
                Some((held, history)) => held.history = history,
                None => _ = self.unsaved.insert(key(id), None),
            }
        }
    }
}

/// `None` if any part has been changed since.
fn take_back(back: &Reversal, writer: &mut Writer) -> Option<()> {
    (!writer.record.has_overtaken(&back.changes)).then_some(())?;
    writer.undo(&back.changes);
    for (field, splice) in &back.texts {
        let text = splice.applied_to(field.of(&writer.record.case))?;
        writer.note(Noted::Text(*field, text));
    }
    Some(())
}

/// `None` if the step would do nothing, as when the table has refused what it was about.
fn outcome(
    step: &UndoStep,
    direction: Direction,
    Checked {
        batch,
        before,
        after,
    }: &Checked,
) -> Option<Stepped> {
    let roots = batch
        .public
        .iter()
        .filter_map(|it| after.changes().root(it));
    let mut logged = roots
        .filter(|root| matches!(root.said, Said::Log(_)))
        .filter_map(|root| root.said.entry())
        .peekable();
    let is_of_a_turn = logged.peek().is_some();
    let is_in_log = |id| after.log.row(id).is_some_and(|row| row.event().is_some());
    let entry_stays = (step.action, direction) == (Action::Log, Direction::Undo)
        && logged.any(|id| {
            before
                .log
                .row(id)
                .is_some_and(|row| row.ids().any(is_in_log))
        });
    let state = |it: &Record| {
        let notes = &it.notes;
        (
            it.case.clone(),
            it.log.disputes.clone(),
            notes.cards_to_name.clone(),
            notes.is_deleted,
            (notes.help, notes.is_checklist),
            notes.number,
        )
    };
    (is_of_a_turn || state(before) != state(after)).then_some(Stepped {
        action: step.action,
        entry_stays,
    })
}
