//! Undo and redo for one case.

use std::collections::VecDeque;

use super::patch::Patch;
use super::record::Record;
use crate::notebook::card::Card;
use crate::notebook::case::Case;
use crate::notebook::limits::CaseError;
use crate::notebook::mark::Cell;

const MOST_STEPS: usize = 200;
/// Taps on one cell this close together are one gesture.
pub(crate) const QUICK_TAPS_MS: u64 = 1_200;

/// What the user did, as Undo names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Tap(Cell),
    Pick(Cell),
    Note(Card),
    Journal,
    Log,
    EditEntry,
    DeleteEntry,
    Help,
    Rename,
    Setup,
    Reset,
    GameOver,
    Reopen,
    Delete,
}

impl Action {
    /// The text that this action writes, if it writes one.
    pub(super) fn text(self, case: &Case) -> Option<&str> {
        match self {
            Self::Journal => Some(&case.journal),
            Self::Note(card) => Some(case.note(card)),
            _ => None,
        }
    }

    /// Whether more went at once than a keystroke takes, as when typing over a selection.
    fn wipes_text(self, before: &Case, after: &Case) -> bool {
        const MOST_BY_A_KEYSTROKE: usize = 4;
        self.text(before)
            .zip(self.text(after))
            .is_some_and(|(old, new)| {
                let same = |(a, b): &(char, char)| a == b;
                let start = old.chars().zip(new.chars()).take_while(same).count();
                let end = old
                    .chars()
                    .rev()
                    .zip(new.chars().rev())
                    .take_while(same)
                    .count();
                let kept = (start + end).min(new.chars().count());
                old.chars().count().saturating_sub(kept) > MOST_BY_A_KEYSTROKE
            })
    }

    /// The longest pause, in milliseconds, over which a repeat is still the same step.
    fn longest_pause(self) -> Option<u64> {
        match self {
            Self::Tap(_) => Some(QUICK_TAPS_MS),
            Self::Note(_) | Self::Journal => Some(5_000),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Undo,
    Redo,
}

#[derive(Default)]
pub(super) struct History {
    /// Indexed by [`Direction`].
    stacks: [VecDeque<(Action, Patch)>; 2],
    /// When the last step was taken, while it can still grow.
    last_at: Option<u64>,
}

impl History {
    pub(super) fn next(&self, direction: Direction) -> Option<Action> {
        self.stacks[direction as usize]
            .back()
            .map(|&(action, _)| action)
    }

    pub(super) fn record(&mut self, action: Action, before: &Record, after: &Record, now: u64) {
        let pause = self.last_at.and_then(|then| now.checked_sub(then));
        let continues = self.next(Direction::Undo) == Some(action)
            && !action.wipes_text(&before.case, &after.case)
            && pause
                .zip(action.longest_pause())
                .is_some_and(|(pause, longest)| pause <= longest);
        let [undo, redo] = &mut self.stacks;
        let mut start = before.clone();
        if let Some((_, back)) = undo.pop_back_if(|_| continues) {
            back.apply(&mut start);
        }
        let back = Patch::between(after, &start);
        self.last_at = (!back.is_empty()).then_some(now);
        if !back.is_empty() {
            undo.push_back((action, back));
        }
        if undo.len() > MOST_STEPS {
            undo.pop_front();
        }
        redo.clear();
    }

    /// Drops some steps, and keeps the next change from joining the last.
    pub(super) fn forget(&mut self, stale: impl Fn(Action) -> bool) {
        self.stacks
            .iter_mut()
            .for_each(|stack| stack.retain(|&(action, _)| !stale(action)));
        self.last_at = None;
    }

    /// Drops the steps that would overwrite what someone else has just changed.
    pub(super) fn give_way_to(&mut self, theirs: &Patch) {
        self.stacks
            .iter_mut()
            .for_each(|stack| stack.retain(|(_, ours)| !ours.would_overwrite(theirs)));
    }

    /// Takes one step. A step that no longer fits the case is dropped, with an error.
    pub(super) fn step(
        &mut self,
        direction: Direction,
        record: &mut Record,
    ) -> Result<Option<Action>, CaseError> {
        self.last_at = None;
        let Some((action, patch)) = self.stacks[direction as usize].pop_back() else {
            return Ok(None);
        };
        let mut after = record.clone();
        patch.apply(&mut after);
        (after.case.check())
            .map_err(|_| CaseError::Inconsistent("another tab has changed it since that step"))?;
        self.stacks[1 - direction as usize].push_back((action, Patch::between(&after, record)));
        *record = after;
        Ok(Some(action))
    }
}
