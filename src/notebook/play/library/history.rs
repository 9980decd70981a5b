//! Undo and redo for one case.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::patch::Patch;
use super::record::Record;
use super::splice::Splice;
use crate::notebook::case::Case;
use crate::notebook::case::card::Card;
use crate::notebook::case::mark::Cell;
use crate::versioned::Versioned;

const MOST_STEPS: usize = 200;
/// The steps that outlive a reload, each way. They are written at every change, so a tap pays for them.
const MOST_STEPS_SAVED: usize = 30;
/// Taps on one cell this close together are one gesture.
pub(crate) const QUICK_TAPS_MS: u64 = 1_200;

/// What the user did, as Undo names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Tap(Cell),
    Pick(Cell),
    Note(Card),
    Journal,
    Log,
    EditEntry,
    DeleteEntry,
    NameCard,
    HandSize,
    Help,
    Rename,
    Setup,
    Reset,
    GameOver,
    Reopen,
    NoteHand,
    Hint,
    Delete,
}

impl Action {
    /// The text that this action writes, if it writes one.
    fn text(self, case: &Case) -> Option<&str> {
        match self {
            Self::Journal => Some(&case.journal),
            Self::Note(card) => Some(case.note(card)),
            _ => None,
        }
    }

    /// Whether more went at once than a keystroke takes, as when typing over a selection.
    fn wipes_text(self, before: &Case, after: &Case) -> bool {
        const MOST_BY_A_KEYSTROKE: usize = 4;
        let texts = self.text(after).zip(self.text(before));
        let back = texts.and_then(|(new, old)| Splice::between(new, old));
        back.is_some_and(|back| back.inserted().chars().count() > MOST_BY_A_KEYSTROKE)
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

/// Tells a step from the others of its case, so that an offer to undo it can never take back another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StepId(u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Step {
    pub(super) id: StepId,
    pub(super) action: Action,
    pub(super) patch: Patch,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct History {
    /// Indexed by [`Direction`].
    stacks: [VecDeque<Step>; 2],
    last_id: StepId,
    /// When the last step was taken, while it can still grow.
    #[serde(skip)]
    last_at: Option<u64>,
}

impl Versioned for History {
    const FORMAT: u32 = 1;
}

impl History {
    pub(super) fn next(&self, direction: Direction) -> Option<&Step> {
        self.stacks[direction as usize].back()
    }

    /// The part that is saved.
    pub(super) fn latest(&self) -> Self {
        let latest = |stack: &VecDeque<Step>| {
            stack
                .range(stack.len().saturating_sub(MOST_STEPS_SAVED)..)
                .cloned()
                .collect()
        };
        Self {
            stacks: self.stacks.each_ref().map(latest),
            ..*self
        }
    }

    /// Returns the step, unless the change has brought a run of taps back to where it began.
    pub(super) fn record(
        &mut self,
        action: Action,
        before: &Record,
        after: &Record,
        now: u64,
    ) -> Option<StepId> {
        let pause = self.last_at.and_then(|then| now.checked_sub(then));
        let continues = |last: &&Step| {
            last.action == action
                && pause
                    .zip(action.longest_pause())
                    .is_some_and(|(pause, longest)| pause <= longest)
                && !action.wipes_text(&before.case, &after.case)
        };
        let start = self
            .next(Direction::Undo)
            .filter(continues)
            .and_then(|last| last.patch.applied_to(before));
        let [undo, redo] = &mut self.stacks;
        undo.pop_back_if(|_| start.is_some());
        redo.clear();
        let patch = Patch::between(after, start.as_ref().unwrap_or(before));
        self.last_at = (!patch.is_empty()).then_some(now);
        self.last_at?;
        self.last_id.0 = self.last_id.0.wrapping_add(1);
        undo.push_back(Step {
            id: self.last_id,
            action,
            patch,
        });
        undo.drain(..undo.len().saturating_sub(MOST_STEPS));
        Some(self.last_id)
    }

    /// Drops some steps, and keeps the next change from joining the last.
    pub(super) fn forget(&mut self, stale: impl Fn(&Step) -> bool) {
        self.stacks
            .iter_mut()
            .for_each(|stack| stack.retain(|step| !stale(step)));
        self.last_at = None;
    }

    /// Notes that the next step has been taken, and that `back` would take it back.
    pub(super) fn advance(&mut self, direction: Direction, back: Patch) {
        self.last_at = None;
        if let Some(step) = self.stacks[direction as usize].pop_back() {
            self.stacks[1 - direction as usize].push_back(Step {
                patch: back,
                ..step
            });
        }
    }
}
