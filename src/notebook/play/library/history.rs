//! Undo and redo for one case.

use std::collections::VecDeque;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::notebook::case::card::Card;
use crate::notebook::case::mark::Cell;
use crate::notebook::case::{Case, PublicId};
use crate::notebook::formats::older::Patch;
use crate::notebook::formats::splice::Splice;
use crate::notebook::record::{Additions, Ids, Noted, TextField};
use crate::support::json::is_default;
use crate::support::versioned::Versioned;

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
    NoSuggestion,
    EditEntry,
    DeleteEntry,
    Settle,
    NameCard,
    Hand,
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
            Self::Journal => Some(TextField::Journal.of(case)),
            Self::Note(card) => Some(TextField::Note(card).of(case)),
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
pub(super) struct UndoStep {
    pub(super) id: StepId,
    pub(super) action: Action,
    #[serde(default)]
    pub(super) back: Reversal,
    /// In place of that, for a step from format 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) patch: Option<Patch>,
}

/// What takes a step back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Reversal {
    /// The game that `changes` are in, if that may not be the one being shown.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) game: Option<PublicId>,
    pub(super) changes: Ids,
    /// The record keeps only the last value of a text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) texts: Vec<(TextField, Splice)>,
}

impl Reversal {
    /// For the changes in `batch`, on top of any that this already takes back. `before` is the case without any of them.
    pub(super) fn with(mut self, batch: &Additions, before: &Case) -> Self {
        self.changes.add(batch);
        for change in &batch.private {
            if let Noted::Text(field, text) = &change.noted {
                self.texts.retain(|(other, _)| other != field);
                self.texts
                    .extend(Splice::between(text, field.of(before)).map(|back| (*field, back)));
            }
        }
        self
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct History {
    /// Indexed by [`Direction`].
    stacks: [VecDeque<UndoStep>; 2],
    last_id: StepId,
    /// While the last step can still grow: when it last did, and the case before it.
    #[serde(skip)]
    growing: Option<(u64, Rc<Case>)>,
}

impl Versioned for History {
    const FORMAT: u32 = 2;
}

impl History {
    pub(super) fn next(&self, direction: Direction) -> Option<&UndoStep> {
        self.stacks[direction as usize].back()
    }

    /// The part that is saved.
    pub(super) fn latest(&self) -> Self {
        let latest = |stack: &VecDeque<UndoStep>| {
            stack
                .range(stack.len().saturating_sub(MOST_STEPS_SAVED)..)
                .cloned()
                .collect()
        };
        Self {
            stacks: self.stacks.each_ref().map(latest),
            last_id: self.last_id,
            growing: None,
        }
    }

    /// Returns the step. If the change has brought a run of taps back to where it began, there is none, and it returns the run.
    pub(super) fn record(
        &mut self,
        action: Action,
        batch: &Additions,
        [before, after]: [&Rc<Case>; 2],
        now: u64,
    ) -> Result<StepId, Ids> {
        let continues = |(then, _): &(u64, _)| {
            let pause = now.checked_sub(*then).zip(action.longest_pause());
            self.stacks[0]
                .back()
                .is_some_and(|last| last.action == action)
                && pause.is_some_and(|(pause, longest)| pause <= longest)
                && !action.wipes_text(before, after)
        };
        let start = self
            .growing
            .take()
            .filter(continues)
            .map(|(_, start)| start);
        let last = self.stacks[0].pop_back_if(|_| start.is_some());
        let is_back = start.as_ref() == Some(after);
        let start = start.unwrap_or_else(|| before.clone());
        let back = last
            .map(|last| last.back)
            .unwrap_or_default()
            .with(batch, &start);
        if is_back {
            return Err(back.changes);
        }
        let id = self.push(action, back);
        self.growing = Some((now, start));
        Ok(id)
    }

    pub(super) fn push(&mut self, action: Action, back: Reversal) -> StepId {
        let [undo, redo] = &mut self.stacks;
        redo.clear();
        self.last_id.0 = self.last_id.0.wrapping_add(1);
        undo.push_back(UndoStep {
            id: self.last_id,
            action,
            back,
            patch: None,
        });
        undo.drain(..undo.len().saturating_sub(MOST_STEPS));
        self.growing = None;
        self.last_id
    }

    pub(super) fn is_empty(&self) -> bool {
        self.stacks.iter().all(VecDeque::is_empty)
    }

    /// Drops some steps, and keeps the next change from joining the last.
    pub(super) fn forget(&mut self, stale: impl Fn(&UndoStep) -> bool) {
        self.stacks
            .iter_mut()
            .for_each(|stack| stack.retain(|step| !stale(step)));
        self.growing = None;
    }

    /// Notes that the next step has been taken, and that `back` would take it back.
    pub(super) fn advance(&mut self, direction: Direction, back: Reversal) {
        self.growing = None;
        if let Some(step) = self.stacks[direction as usize].pop_back() {
            self.stacks[1 - direction as usize].push_back(UndoStep {
                back,
                patch: None,
                ..step
            });
        }
    }
}
