//! Which sheet is open. It belongs to a screen, so leaving the screen closes it.

use dioxus::prelude::*;

use super::card_sheet::CardSheet;
use super::cases::CasesSheet;
use super::desk::Desk;
use super::game_over::GameOverSheet;
use super::help::{AdviceSheet, MistakeSheet, WhySheet};
use super::journal::JournalSheet;
use super::live::{DisputeSheet, NextGameSheet, TableSheet};
use super::log::{FactKind, FactSheet, KindsSheet, LogSheet, Then, TurnSheet};
use super::marks::MarkPicker;
use super::menu::{CaseMenu, RenameSheet};
use super::open_link::OpenLinkSheet;
use super::setup::{DealSheet, SeatSheet, SetupSheet};
use super::share::ShareSheet;
use crate::notebook::card::Card;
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
    NewCase(Box<Setup>),
    About(CaseId, CaseSheet),
}

/// A sheet about one case.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CaseSheet {
    Menu,
    Rename,
    Setup,
    Seat,
    Share,
    Table,
    NextGame,
    Dispute(EntryId),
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
    Turn {
        slot: Slot,
        asker: Option<SeatId>,
        cards: [Option<Card>; 3],
        then: Then,
    },
    Fact {
        kind: FactKind,
        slot: Slot,
        then: Then,
    },
    Why(Claim),
    Mistake,
    Advice,
}

#[derive(Clone, Copy)]
pub(crate) struct Sheets {
    open: Signal<Option<OpenSheet>>,
    desk: Desk,
}

pub(crate) fn use_sheets() -> Sheets {
    let desk = use_context();
    use_context_provider(|| Sheets {
        open: Signal::new(None),
        desk,
    })
}

impl Sheets {
    pub(crate) fn open(mut self, sheet: OpenSheet) {
        self.desk.toasts.clear();
        self.open.set(Some(sheet));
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
        let mut library = self.desk.library.write();
        let last = library
            .cases()
            .first()
            .map(|(_, record)| (record.case.deck.clone(), record.case.help));
        let (deck, help) = last.unwrap_or_else(|| (Edition::CLASSIC.into(), Default::default()));
        let mut setup = Setup::blank(library.new_id(), deck);
        setup.help = help;
        drop(library);
        self.open(OpenSheet::NewCase(Box::new(setup)));
    }

    pub(super) fn same_table_again(mut self, id: CaseId) {
        let table = self.desk.library.write().new_id();
        if let Some(last) = self.desk.filed(id) {
            self.open(OpenSheet::NewCase(Box::new(Setup::of(
                &last.case.next_game(table),
            ))));
        }
    }
}

#[component]
pub(crate) fn SheetHost() -> Element {
    let sheets = use_context::<Sheets>();
    let (id, sheet) = match sheets.open.cloned() {
        None => return rsx! {},
        Some(OpenSheet::Cases) => return rsx! { CasesSheet {} },
        Some(OpenSheet::OpenLink) => return rsx! { OpenLinkSheet {} },
        Some(OpenSheet::NewCase(start)) => return rsx! { SetupSheet { start: *start } },
        Some(OpenSheet::About(id, sheet)) => (id, sheet),
    };
    // Another tab may have deleted the case, or changed its deck or its players.
    let Some(filed) = sheets.desk.filed(id) else {
        return rsx! {};
    };
    let has = |card| filed.case.deck.cards().contains(card);
    match sheet {
        CaseSheet::Menu => rsx! { CaseMenu { filed } },
        CaseSheet::Rename => rsx! { RenameSheet { filed } },
        CaseSheet::Setup => rsx! { SetupSheet { start: Setup::of(&filed.case), editing: id } },
        // Keyed, so that the next game does not start with the last one's cards ticked.
        CaseSheet::Seat => rsx! { for filed in [filed] { SeatSheet { key: "{id}", filed } } },
        CaseSheet::Share => rsx! { ShareSheet { filed } },
        CaseSheet::Table => rsx! { TableSheet { filed } },
        CaseSheet::Dispute(entry) => rsx! { DisputeSheet { filed, entry } },
        CaseSheet::NextGame => rsx! { NextGameSheet { id } },
        CaseSheet::Journal => rsx! { JournalSheet { filed } },
        CaseSheet::GameOver => rsx! { GameOverSheet { filed } },
        CaseSheet::Deal => rsx! { DealSheet { filed } },
        CaseSheet::Log => rsx! { LogSheet { filed } },
        CaseSheet::Kinds { slot, then } => rsx! { KindsSheet { filed, slot, then } },
        CaseSheet::Turn {
            slot,
            asker,
            cards,
            then,
        } => rsx! { TurnSheet { filed, slot, asker, cards, then } },
        CaseSheet::Fact { kind, slot, then } => rsx! { FactSheet { filed, kind, slot, then } },
        CaseSheet::Why(claim) => rsx! { WhySheet { filed, claim } },
        CaseSheet::Mistake => rsx! { MistakeSheet { filed } },
        CaseSheet::Advice => rsx! { AdviceSheet { filed } },
        CaseSheet::Card(card) if has(card) => rsx! { CardSheet { filed, card } },
        CaseSheet::Picker(cell) if has(cell.card) => rsx! { MarkPicker { filed, cell } },
        CaseSheet::Card(_) | CaseSheet::Picker(_) => rsx! {},
    }
}
