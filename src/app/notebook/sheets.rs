//! Which sheet is open. It belongs to a screen, so leaving the screen closes it.

use dioxus::prelude::*;

use super::desk::Desk;
use crate::notebook::card::{Card, CardSet};
use crate::notebook::edition::Edition;
use crate::notebook::library::CaseId;
use crate::notebook::log::{EntryId, Slot};
use crate::notebook::mark::Cell;
use crate::notebook::seat::SeatId;
use crate::notebook::setup::Setup;
use crate::notebook::solver::Claim;

#[derive(Clone, PartialEq)]
pub(crate) enum OpenSheet {
    Cases,
    OpenLink,
    HowItWorks,
    NewCase(Box<Setup>),
    About(CaseId, CaseSheet),
}

/// A sheet about one case.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CaseSheet {
    Menu,
    Looks,
    Rename,
    Setup,
    Seat,
    Share,
    Table,
    Leave,
    NextGame,
    Dispute(EntryId),
    PossibleRepeat([EntryId; 2]),
    Journal,
    GameOver,
    Card(Card),
    Picker(Cell),
    Deal,
    Log,
    Kinds {
        slot: Slot,
        then: Then,
    },
    Answers,
    Fact {
        kind: FactKind,
        slot: Slot,
        then: Then,
    },
    WentHome {
        slot: Slot,
        then: Then,
    },
    Received {
        from: SeatId,
        slot: Slot,
        then: Then,
    },
    Why(Claim),
    /// Why these cards are in the envelope.
    Answer(CardSet),
    Mistake,
    Advice,
}

impl CaseSheet {
    /// A sheet is taken to show my notes unless it is named here.
    pub(super) fn shows_secrets(self) -> bool {
        use CaseSheet::*;
        !matches!(
            self,
            Menu | Looks
                | Answers
                | Rename
                | Share
                | Table
                | Leave
                | NextGame
                | Deal
                | WentHome { .. }
        )
    }
}

/// Where to go once an entry is written or abandoned.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Then {
    Grid,
    Log,
    Mistake,
}

/// The kinds of entry that are a choice of cards, and perhaps of a player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FactKind {
    Holds,
    Lacks,
    WholeHand,
    NobodyHolds,
    TurnedUp,
    Peeked,
}

#[derive(Clone, Copy)]
pub(crate) struct Sheets {
    open: Signal<Option<OpenSheet>>,
    desk: Desk,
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
    let desk = use_context();
    use_context_provider(|| Sheets {
        open: Signal::new(None),
        desk,
        invites,
    })
}

impl Sheets {
    pub(crate) fn open(self, sheet: OpenSheet) {
        self.desk.toasts.clear();
        self.keeping_the_message(sheet);
    }

    /// For a sheet that opens by itself, whose message says why.
    pub(super) fn keeping_the_message(mut self, sheet: OpenSheet) {
        // A message's Undo can outlive the screen that offered it.
        if let Ok(mut open) = self.open.try_write() {
            *open = Some(sheet);
        }
    }

    pub(super) fn current(self) -> Option<OpenSheet> {
        self.open.cloned()
    }

    pub(super) fn about(self, id: CaseId, sheet: CaseSheet) {
        self.open(OpenSheet::About(id, sheet));
    }

    pub(super) fn close(mut self) {
        self.open.set(None);
    }

    /// People own one box, so a new case starts with the deck and the help of the last.
    pub(crate) fn new_case(mut self) {
        if let Some(unfinished) = self.desk.unfinished_setup.take() {
            return self.open(OpenSheet::NewCase(Box::new(unfinished)));
        }
        let mut controller = self.desk.controller.write();
        let library = controller.library_mut();
        let last = library
            .cases()
            .first()
            .map(|(_, record)| (record.case.deck.clone(), record.case.help));
        let (deck, help) = last.unwrap_or_else(|| (Edition::CLASSIC.into(), Default::default()));
        let mut setup = Setup::blank(library.new_id(), deck);
        setup.help = help;
        drop(controller);
        self.open(OpenSheet::NewCase(Box::new(setup)));
    }

    pub(super) fn same_table_again(mut self, id: CaseId) {
        let table = self.desk.controller.write().library_mut().new_id();
        if let Some(last) = self.desk.filed(id) {
            self.open(OpenSheet::NewCase(Box::new(Setup::of(
                &last.case.next_game(table),
            ))));
        }
    }
}
