//! Draws whichever sheet is open. Only screens use this, so the sheets do not depend on each other.

use dioxus::prelude::*;

use super::after::{EndingSheet, FamilySheet, GameOverSheet, NoteHandSheet, ReviewSheet};
use super::card_sheet::CardSheet;
use super::cases::CasesSheet;
use super::context::board::Board;
use super::help::{
    AccusingSheet, AdviceSheet, AnswerSheet, MistakeSheet, NudgeSheet, SupposeSheet, WhySheet,
};
use super::how_it_works::HowItWorksSheet;
use super::journal::JournalSheet;
use super::live::{DisputeSheet, LeaveSheet, NextGameSheet, PhonesSheet, TableSheet};
use super::log::{
    ChangedHandsSheet, FactSheet, KindsSheet, LogSheet, PeekSheet, ReceivedSheet, RoundSheet,
    SawSheet, TradedSheet, WentHomeSheet,
};
use super::looks::LooksSheet;
use super::marks::MarkPicker;
use super::menu::{CaseMenu, RenameSheet};
use super::mystery::{
    AccuseSheet, CluesSheet, HintSheet, MysteriesSheet, MysteryMenu, SolvedSheet,
};
use super::notepad::NotepadSheet;
use super::open_link::OpenLinkSheet;
use super::setup::{DealSheet, SeatSheet, SetupSheet};
use super::share::ShareSheet;
use super::sheets::{CaseSheet, OpenSheet, Sheets};
use super::turn::AnswersSheet;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::second_module::{
    MissingNotice, SplitLoaderError, use_second_module, wasm_split,
};
use crate::app::ui::{Button, Look, Sheet, icons};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::rules::Help;
use crate::notebook::play::library::CaseId;
use crate::notebook::play::setup::Setup;
use crate::text::t;

#[component]
pub(crate) fn SheetHost() -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let other_sheets = use_second_module(other_sheets);
    let other_sheet = |sheet, open_case| match other_sheets() {
        Ok(draw) => draw(sheet, open_case),
        Err(missing) => rsx! {
            Sheet { title: t!("rest-title"), onclose: move |()| sheets.close(), MissingNotice { missing } }
        },
    };
    let (id, sheet) = match sheets.current() {
        None => return rsx! {},
        Some(OpenSheet::NewCase(start)) => return rsx! { SetupSheet { start: *start } },
        Some(OpenSheet::About(id, sheet)) => (id, sheet),
        Some(sheet) => return other_sheet(sheet, None),
    };
    // Another tab may have deleted the case, or changed its deck or its players.
    let Some(open_case) = notebook.case(id) else {
        return rsx! {};
    };
    let is_public = sheet == CaseSheet::Ending && open_case.case.decided_ending().is_some();
    let (help, is_over) = (open_case.case.help, open_case.case.game_over.is_some());
    let is_outdated = match sheet {
        CaseSheet::Ending | CaseSheet::Review | CaseSheet::NoteHand { .. } => !is_over,
        CaseSheet::Accusing => is_over,
        CaseSheet::Advice => help < Help::Odds,
        CaseSheet::Suppose | CaseSheet::Why(_) => !help.deduces(),
        CaseSheet::Nudge => help.deduces(),
        _ => false,
    };
    let is_hidden = notebook.preferences.notes_hidden.is_on() && open_case.case.is_beside_a_board();
    match sheet {
        _ if is_outdated => rsx! { Outdated { id, sheet } },
        _ if sheet.shows_secrets() && !is_public && is_hidden => {
            rsx! { HiddenSheet {} }
        }
        // Keyed, so that the next game does not start with the last one's cards ticked.
        CaseSheet::Seat => {
            rsx! { for open_case in [open_case] { SeatSheet { key: "{id}", open_case } } }
        }
        CaseSheet::Answers => rsx! { AnswersSheet { open_case } },
        CaseSheet::Picker(cell) if open_case.case.deck.cards().contains(cell.card) => {
            rsx! { IfUncovered { cards: CardSet::from(cell.card), MarkPicker { open_case, cell } } }
        }
        _ => other_sheet(OpenSheet::About(id, sheet), Some(open_case)),
    }
}

type DrawSheet = fn(OpenSheet, Option<OpenCase>) -> Element;

/// Those that are not needed to start a case, take a seat, log a turn or make a mark.
#[wasm_split(second, fallible)]
fn other_sheets() -> Result<DrawSheet, SplitLoaderError> {
    Ok(|sheet, open_case| match (sheet, open_case) {
        (OpenSheet::Cases, _) => rsx! { CasesSheet {} },
        (OpenSheet::Family, _) => rsx! { FamilySheet {} },
        (OpenSheet::Mysteries, _) => rsx! { MysteriesSheet {} },
        (OpenSheet::OpenLink, _) => rsx! { OpenLinkSheet {} },
        (OpenSheet::HowItWorks, _) => {
            rsx! { HowItWorksSheet { onclose: |()| consume_context::<Sheets>().close() } }
        }
        (OpenSheet::About(_, sheet), Some(open_case)) => other_case_sheet(sheet, open_case),
        (OpenSheet::About(..) | OpenSheet::NewCase(_), _) => rsx! {},
    })
}

fn other_case_sheet(sheet: CaseSheet, open_case: OpenCase) -> Element {
    let (id, all, mystery) = (
        open_case.id,
        open_case.case.deck.cards(),
        open_case.case.mystery,
    );
    let has = |cards: CardSet| cards.is_within(all);
    match sheet {
        CaseSheet::Ending => match mystery {
            Some(mystery) => rsx! { SolvedSheet { open_case, mystery } },
            None => rsx! { EndingSheet { open_case } },
        },
        CaseSheet::Review => rsx! { ReviewSheet { open_case } },
        CaseSheet::NoteHand {
            seat,
            is_from_review,
        } => rsx! { NoteHandSheet { open_case, seat, is_from_review } },
        CaseSheet::Suppose => rsx! { IfUncovered { cards: all, SupposeSheet { open_case } } },
        CaseSheet::Clues => rsx! { CluesSheet { open_case } },
        CaseSheet::Hint => rsx! { HintSheet { open_case } },
        CaseSheet::Accuse => rsx! { AccuseSheet { open_case } },
        CaseSheet::Menu if mystery.is_some() => rsx! { MysteryMenu { open_case } },
        CaseSheet::Menu => rsx! { CaseMenu { open_case } },
        CaseSheet::Rename => rsx! { RenameSheet { open_case } },
        CaseSheet::Setup => {
            rsx! { SetupSheet { start: Setup::of(&open_case.case), editing: open_case } }
        }
        CaseSheet::Share => rsx! { ShareSheet { open_case } },
        CaseSheet::Table => rsx! { TableSheet { open_case } },
        CaseSheet::Phones => rsx! { PhonesSheet { open_case } },
        CaseSheet::Leave => rsx! { LeaveSheet { id } },
        CaseSheet::Dispute(dispute) => rsx! { DisputeSheet { open_case, dispute } },
        CaseSheet::NextGame => rsx! { NextGameSheet { id } },
        CaseSheet::Journal => rsx! { JournalSheet { open_case } },
        CaseSheet::GameOver => rsx! { IfUncovered { cards: all, GameOverSheet { open_case } } },
        CaseSheet::Deal => rsx! { DealSheet { open_case } },
        CaseSheet::Log => rsx! { LogSheet { open_case } },
        CaseSheet::Kinds { slot, then } => rsx! { KindsSheet { open_case, slot, then } },
        CaseSheet::Looks => rsx! { LooksSheet { open_case } },
        CaseSheet::Fact { kind, slot, then } => rsx! { FactSheet { open_case, kind, slot, then } },
        CaseSheet::WentHome { slot, then } => rsx! { WentHomeSheet { open_case, slot, then } },
        CaseSheet::Received { from, slot, then } => {
            rsx! { ReceivedSheet { open_case, from, slot, then } }
        }
        CaseSheet::Peek { room, slot, then } => rsx! { PeekSheet { open_case, room, slot, then } },
        CaseSheet::Saw { slot, then } => rsx! { SawSheet { open_case, slot, then } },
        CaseSheet::Round { round, slot, then } => {
            rsx! { RoundSheet { open_case, round, slot, then } }
        }
        CaseSheet::ChangedHands { slot, then } => {
            rsx! { ChangedHandsSheet { open_case, slot, then } }
        }
        CaseSheet::Traded { entry, slot, then } => {
            rsx! { TradedSheet { open_case, entry, slot, then } }
        }
        CaseSheet::Why(claim) => rsx! { WhySheet { open_case, claim } },
        CaseSheet::Mistake => rsx! { MistakeSheet { open_case } },
        CaseSheet::Accusing => rsx! { IfUncovered { cards: all, AccusingSheet { open_case } } },
        CaseSheet::Advice => rsx! { IfUncovered { cards: all, AdviceSheet { open_case } } },
        CaseSheet::Nudge => rsx! { IfUncovered { cards: all, NudgeSheet { open_case } } },
        CaseSheet::Notepad => rsx! { NotepadSheet { open_case } },
        CaseSheet::Answer(cards) if has(cards) => rsx! { AnswerSheet { open_case, cards } },
        CaseSheet::Card(card) if has(card.into()) => {
            rsx! { IfUncovered { cards: CardSet::from(card), CardSheet { open_case, card } } }
        }
        CaseSheet::Answer(_)
        | CaseSheet::Card(_)
        | CaseSheet::Picker(_)
        | CaseSheet::Seat
        | CaseSheet::Answers => rsx! {},
    }
}

/// Closes a sheet that the case has left behind, as when another phone reopens the game or caps its help.
#[component]
fn Outdated(id: CaseId, sheet: CaseSheet) -> Element {
    let sheets = use_context::<Sheets>();
    // The same change may have opened another in its place.
    use_effect(move || {
        if sheets.current() == Some(OpenSheet::About(id, sheet)) {
            sheets.close();
        }
    });
    rsx! {}
}

/// Stands in for any sheet that would show what Hide has covered.
#[component]
fn HiddenSheet() -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    rsx! {
        Sheet {
            title: t!("sheet-title-hidden"),
            onclose: move |()| sheets.close(),
            close_label: t!("sheet-title-not-now"),
            footer: rsx! {
                Button { icon: icons::LuEye, label: t!("sheet-title-hidden-show"), look: Look::Primary, onclick: move |_| notebook.preferences.notes_hidden.switch(false) }
            },
            p { {t!("sheet-title-hidden-detail")} }
        }
    }
}

/// Asks first, if any of `cards` is covered when a sheet about them opens. The sheet then stays for as long as it is wanted.
#[component]
fn IfUncovered(cards: CardSet, children: Element) -> Element {
    let (sheets, board) = (use_context::<Sheets>(), try_use_context::<Board>());
    let mut is_covered =
        use_signal(|| board.is_some_and(|board| !(*board.covered.peek() & cards).is_empty()));
    if !is_covered() {
        return children;
    }
    rsx! {
        Sheet {
            title: t!("sheet-title-covered"),
            onclose: move |()| sheets.close(),
            close_label: t!("sheet-title-not-now"),
            footer: rsx! {
                Button { icon: icons::LuEye, label: t!("sheet-title-covered-show"), look: Look::Primary, onclick: move |_| is_covered.set(false) }
            },
            p { {t!("sheet-title-covered-detail")} }
        }
    }
}
