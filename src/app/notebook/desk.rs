//! The library and its open case, as every screen uses them.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::app::platform;
use crate::app::preferences::Preferences;
use crate::app::route::Route;
use crate::app::ui::{Toasts, go_to};
use crate::notebook::case::Case;
use crate::notebook::library::{Action, CaseId, Direction, Library};
use crate::notebook::limits::CaseError;
use crate::notebook::mark::Cell;
use crate::notebook::setup::Setup;

#[derive(Clone, PartialEq)]
pub(crate) struct Filed {
    pub(crate) id: CaseId,
    pub(crate) case: Rc<Case>,
}

#[derive(Clone, Copy)]
pub(crate) struct Desk {
    pub(crate) library: Signal<Library>,
    pub(crate) current: Memo<Option<Filed>>,
    /// The open case has just arrived in a link, and has yet to ask who I am.
    pub(super) needs_seat: CopyValue<bool>,
    /// A new case whose sheet was closed half filled in.
    pub(super) unfinished_setup: CopyValue<Option<Setup>>,
    /// The case whose table was last left on purpose, which sharing does not bring back to it.
    pub(super) left_table: CopyValue<Option<CaseId>>,
    pub(super) preferences: Preferences,
    pub(super) toasts: Toasts,
}

impl Desk {
    pub(crate) fn use_provider(preferences: Preferences, toasts: Toasts) {
        let library = use_signal(|| Library::open(platform::store(), platform::seed()));
        let current = use_memo(move || {
            let id = CaseId::try_from(preferences.open_case.get()).ok()?;
            Some(Filed {
                id,
                case: library.read().case(id)?.clone(),
            })
        });
        use_context_provider(|| Self {
            library,
            current,
            needs_seat: CopyValue::new(false),
            unfinished_setup: CopyValue::new(None),
            left_table: CopyValue::new(None),
            preferences,
            toasts,
        });
    }

    pub(crate) fn refresh(mut self) {
        self.library.write().refresh();
    }

    pub(super) fn filed(self, id: CaseId) -> Option<Filed> {
        Some(Filed {
            id,
            case: self.library.read().case(id)?.clone(),
        })
    }

    pub(super) fn open(self, id: CaseId) {
        self.preferences.open_case.set(&id.to_string());
        self.toasts.clear();
        go_to(Route::Notebook {});
    }

    /// Opens the case that `add` puts in the library.
    pub(super) fn add(
        mut self,
        add: impl FnOnce(&mut Library, u64) -> Result<CaseId, CaseError>,
    ) -> Result<CaseId, CaseError> {
        let id = add(&mut self.library.write(), platform::now())?;
        platform::keep_storage();
        self.preferences.notes_hidden.switch(false);
        self.open(id);
        Ok(id)
    }

    pub(super) fn try_edit(
        mut self,
        id: CaseId,
        action: Action,
        edit: impl FnOnce(&mut Case) -> Result<(), CaseError>,
    ) -> Result<(), CaseError> {
        // An Undo on offer would now take back the wrong step.
        self.toasts.clear();
        self.library.write().edit(id, action, platform::now(), edit)
    }

    /// Says whether the change was made, and shows why if it was not.
    pub(super) fn edit(self, id: CaseId, action: Action, edit: impl FnOnce(&mut Case)) -> bool {
        self.report(self.try_edit(id, action, |case| {
            edit(case);
            Ok(())
        }))
    }

    pub(super) fn report<T>(self, result: Result<T, impl ToString>) -> bool {
        result.map_err(|error| self.toasts.say(error)).is_ok()
    }

    pub(super) fn offer_undo(self, id: CaseId, message: impl ToString) {
        self.toasts
            .offer(message, "Undo", move || self.step(id, Direction::Undo));
    }

    pub(super) fn delete(mut self, id: CaseId) {
        let deleted = self.library.write().delete(id, platform::now());
        if self.report(deleted) {
            self.offer_undo(id, "Case deleted.");
        }
    }

    /// Says what was taken back, because it may be out of sight.
    pub(super) fn step(mut self, id: CaseId, direction: Direction) {
        let stepped = self.library.write().step(id, direction, platform::now());
        match stepped {
            Ok(None) => {}
            Ok(Some(action)) => {
                let verb = if direction == Direction::Undo {
                    "Undid"
                } else {
                    "Redid"
                };
                let case = self.library.peek().case(id).cloned();
                self.toasts
                    .say(format!("{verb} {}.", describe(action, case.as_deref())));
            }
            Err(error) => self.toasts.say(error),
        }
    }
}

fn describe(action: Action, case: Option<&Case>) -> String {
    let name = |card| case.map_or("a card", |case| case.deck.name(card));
    match action {
        Action::Tap(Cell { card, seat }) | Action::Pick(Cell { card, seat }) => {
            let player = case
                .and_then(|case| case.seat(seat))
                .map(|seat| seat.label());
            format!(
                "the mark on {} for {}",
                name(card),
                player.unwrap_or_default()
            )
        }
        Action::Note(card) => format!("the note on {}", name(card)),
        Action::Journal => "the writing in the journal".into(),
        Action::Log => "the new entry".into(),
        Action::EditEntry => "the change to an entry".into(),
        Action::DeleteEntry => "deleting an entry".into(),
        Action::Help => "the change of help".into(),
        Action::Rename => "the new name".into(),
        Action::Setup => "the change of setup".into(),
        Action::Reset => "the reset".into(),
        Action::GameOver => "“Game over”".into(),
        Action::Reopen => "reopening the case".into(),
        Action::Delete => "the deletion".into(),
    }
}
