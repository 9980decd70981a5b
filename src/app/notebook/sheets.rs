//! Which sheet is open. It belongs to a screen, so leaving the screen closes it.

use dioxus::prelude::*;

use crate::app::platform;
pub(crate) use crate::app::state::case_sheet::{CaseSheet, FactKind, Then};
use crate::app::state::language::usual_edition;
use crate::app::state::notebook::NotebookState;
use crate::notebook::case::deck::Deck;
use crate::notebook::play::library::CaseId;
use crate::notebook::play::setup::Setup;

#[derive(Clone, PartialEq)]
pub(crate) enum OpenSheet {
    Cases,
    OpenLink,
    HowItWorks,
    Family,
    Mysteries,
    NewCase(Box<Setup>),
    About(CaseId, CaseSheet),
}

#[derive(Clone, Copy)]
pub(crate) struct Sheets {
    open: Signal<Option<OpenSheet>>,
    notebook: NotebookState,
    /// A case that is started from this screen is for inviting people to.
    pub(super) invites: bool,
}

pub(crate) fn use_sheets() -> Sheets {
    use_provided(false)
}

pub(crate) fn use_inviting_sheets() -> Sheets {
    use_provided(true)
}

fn use_provided(invites: bool) -> Sheets {
    let notebook = use_context();
    use_context_provider(|| Sheets {
        open: Signal::new(None),
        notebook,
        invites,
    })
}

impl Sheets {
    pub(crate) fn open(self, sheet: OpenSheet) {
        self.notebook.toasts.clear();
        self.keeping_the_message(sheet);
    }

    /// For a sheet that opens by itself, whose message says why.
    pub(super) fn keeping_the_message(mut self, sheet: OpenSheet) {
        // A message's Undo can outlive the screen that offered it.
        if let Ok(mut open) = self.open.try_write() {
            *open = Some(sheet);
        }
    }

    /// Whether a sheet that opened unasked would take away a form.
    pub(super) fn is_in_a_form(self) -> bool {
        match &*self.open.peek() {
            Some(OpenSheet::About(_, sheet)) => sheet.is_a_form(),
            open => matches!(open, Some(OpenSheet::NewCase(_) | OpenSheet::OpenLink)),
        }
    }

    pub(super) fn current(self) -> Option<OpenSheet> {
        self.open.cloned()
    }

    pub(crate) fn about(self, id: CaseId, sheet: CaseSheet) {
        self.open(OpenSheet::About(id, sheet));
    }

    pub(super) fn close(mut self) {
        self.open.set(None);
    }

    /// People own one box, so a new case starts with the deck of the last.
    pub(crate) fn new_case(self) {
        let public_id = self.notebook.new_id();
        if let Some(unfinished) = Setup::unfinished(&*platform::settings(), public_id) {
            return self.open(OpenSheet::NewCase(Box::new(unfinished)));
        }
        let last = self
            .notebook
            .peek(|it| Some(it.library().games().next()?.deck.clone()));
        self.new_case_with(last.unwrap_or_else(|| usual_edition(self.notebook.preferences).into()));
    }

    /// It starts with the help of the last case.
    pub(super) fn new_case_with(self, deck: Deck) {
        let mut setup = Setup::blank(self.notebook.new_id(), deck);
        let setup = self.notebook.peek(|it| {
            setup.recall_how_it_is_played(it.library().games());
            match it.library().last_game() {
                Some(last) => setup.with_the_help_of(last),
                None => setup,
            }
        });
        self.open(OpenSheet::NewCase(Box::new(setup)));
    }

    pub(super) fn same_table_again(self, id: CaseId) {
        let public_id = self.notebook.new_id();
        let last = self.notebook.peek(|it| it.library().record(id).cloned());
        if let Some(last) = last {
            let setup = Setup::of(&last.case.next_game(public_id)).with_the_help_of(&last);
            self.open(OpenSheet::NewCase(Box::new(setup)));
        }
    }
}
