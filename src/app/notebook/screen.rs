//! The open case, in whichever view it is kept.

use dioxus::prelude::*;

use super::backup::SetAsideAlert;
use super::board::{Cards, Checklist, Grid, has_room_for_note};
use super::context::analysis::Analysis;
use super::context::board::{Board, BoardView};
use super::context::reach::Reach;
use super::live::{LiveBadge, LiveTable, NextGame, RequestNote};
use super::marks::Legend;
use super::mystery::{CluePager, MysteryStrip};
use super::note::{CardsNote, CaseNote, QuestionNote};
use super::prompts::{PromptLine, Prompts, WhichCard};
use super::sheet_host::SheetHost;
use super::sheets::{CaseSheet, OpenSheet, Sheets, use_sheets};
use super::toolbar::Toolbar;
use super::turn::{Askers, TurnBar};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Icon, IconButton, Look, Notice, ToastPlace, TopBar, icons};
use crate::notebook::case::log::Slot;
use crate::notebook::play::controller::Message;
use crate::notebook::play::library::{CaseId, Direction};
use crate::text::t;

/// The buttons that fit across a narrow phone.
const KEYS_ACROSS: usize = 7;

/// Gives a screen all that the parts of a notebook need, and opens the sheets that are asked for.
pub(super) fn use_notebook_screen() -> Memo<Option<CaseId>> {
    let mut notebook = use_context::<NotebookState>();
    let sheets = use_sheets();
    Analysis::use_provider();
    LiveTable::use_provider();
    Board::use_provider();
    Prompts::use_provider();
    Reach::use_provider();
    let id = use_memo(move || {
        notebook
            .current
            .read()
            .as_ref()
            .map(|open_case| open_case.id)
    });
    use_effect(move || {
        if let Some(sheet) = notebook.next_sheet.cloned() {
            notebook.next_sheet.set(None);
            // The ending can wait, since the note tells of it.
            let can_wait = sheet == CaseSheet::Ending && sheets.is_in_a_form();
            id.peek()
                .filter(|_| !can_wait)
                .inspect(|&id| sheets.keeping_the_message(OpenSheet::About(id, sheet)));
        }
    });
    id
}

#[component]
pub(crate) fn Notebook() -> Element {
    let (notebook, id) = (use_context::<NotebookState>(), use_notebook_screen());
    // A case's secrets and its Undo do not follow the user to another screen.
    use_drop(move || notebook.toasts.clear());
    rsx! {
        // Keyed, so that another case starts scrolled to the top.
        for id in id() {
            CaseScreen { key: "{id}", id }
        }
        if id().is_none() {
            NoCase {}
        }
        SheetHost {}
    }
}

/// Only the parts that show the case's notes are drawn again when those change.
#[component]
fn CaseScreen(id: CaseId) -> Element {
    let (notebook, sheets, view) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<Board>().view.cloned(),
    );
    let outline = use_memo(move || {
        let open_case = notebook.current.read();
        open_case.as_ref().map(|OpenCase { case, .. }| {
            (
                case.name.clone(),
                case.help,
                case.seats.len(),
                has_room_for_note(&case.deck),
                case.mystery.is_some(),
                case.is_beside_a_board(),
            )
        })
    });
    use_effect(move || _ = notebook.send(Message::LookAway));
    let (name, help, players, has_room_for_note, is_mystery, can_share) =
        outline().unwrap_or_default();
    let cover = notebook.preferences.notes_hidden;
    let is_hidden = notebook.is_hidden.cloned();
    rsx! {
        div {
            class: "screen notebook",
            "data-view": ["cards", "grid", "checklist"][view as usize],
            "data-hidden": is_hidden,
            "data-room-for-note": has_room_for_note,
            style: "--key-rows: {(players + 1).div_ceil(KEYS_ACROSS)}",
            onkeydown: move |event| {
                if let Some(direction) = undo_shortcut(&event).filter(|_| !is_hidden) {
                    event.prevent_default();
                    notebook.step(id, direction);
                } else if event.key() == Key::Escape {
                    notebook.send(Message::LookAway);
                }
            },
            TopBar {
                h1 {
                    button { class: "case-switch", title: t!("case-screen-all-cases"), onclick: move |_| sheets.open(OpenSheet::Cases),
                        bdi { "{name}" }
                        Icon { icon: icons::LuChevronDown }
                    }
                }
                if view != BoardView::Checklist && can_share {
                    LiveBadge { id }
                    IconButton { icon: icons::LuShare2, label: t!("case-screen-share"), onclick: move |_| sheets.about(id, CaseSheet::Share) }
                }
                if !is_hidden {
                    IconButton { icon: icons::LuEllipsis, label: t!("case-screen-menu"), onclick: move |_| sheets.about(id, CaseSheet::Menu) }
                }
            }
            div { class: "briefing",
                SetAsideAlert {}
                if is_mystery { CluePager {} }
            }
            Contents { view }
            if is_hidden && view != BoardView::Cards {
                button { class: "cover", onclick: move |_| cover.switch(false),
                    span { class: "seal", Icon { icon: icons::LuEyeOff } }
                    strong { {t!("case-screen-confidential")} }
                    " "
                    {t!("case-screen-tap-to-see")}
                }
            }
            if view != BoardView::Checklist {
                Toolbar { id, help, view, is_mystery }
            }
        }
    }
}

#[component]
fn Contents(view: BoardView) -> Element {
    let board = use_context::<Board>();
    let is_over = use_memo(move || board.turn.read().is_none());
    let Some(open_case) = use_context::<NotebookState>().current.cloned() else {
        return rsx! {};
    };
    let (id, is_over) = (open_case.id, is_over());
    match view {
        BoardView::Cards => rsx! {
            Askers { id }
            Cards { open_case: open_case.clone(), CardsNote {} }
            div { class: "margin",
                if is_over { AfterTheGame { id, span { class: "stamp", {t!("case-screen-closed")} } } } else { TurnBar { open_case } }
            }
        },
        BoardView::Grid if open_case.case.mystery.is_some() => rsx! {
            Grid { open_case: open_case.clone() }
            div { class: "margin", MysteryStrip { open_case } ToastPlace {} }
        },
        BoardView::Grid => rsx! {
            Grid { open_case }
            div { class: "margin", GridMargin {} }
        },
        BoardView::Checklist => rsx! {
            Checklist { open_case: open_case.clone() }
            div { class: "margin",
                if is_over { AfterTheGame { id, CaseNote { open_case } } }
                ToastPlace {}
            }
        },
    }
}

/// One strip of one height, for whatever matters most.
#[component]
fn GridMargin() -> Element {
    let (mut notebook, board, prompts) = (
        use_context::<NotebookState>(),
        use_context::<Board>(),
        use_context::<Prompts>(),
    );
    let (findings, preferences) = (use_context::<Analysis>().findings(), notebook.preferences);
    let has_just_logged =
        notebook.view(|it| it.latest().is_some_and(|latest| latest.undo.is_some()));
    let Some(open_case) = notebook.current.cloned() else {
        return rsx! {};
    };
    let (id, case) = (open_case.id, &open_case.case);
    let solved = board
        .progress
        .cloned()
        .map_or(0, |progress| progress.solved().len());
    let has_news = findings.conflict
        || findings.before.is_some()
        // On paper there is no highlight to go by, and all rests on marks.
        || findings.deductions.is_none() && (has_just_logged || solved > 0)
        || !board.covered.read().is_empty()
        || solved == case.deck.categories().len()
        || (0..case.deck.categories().len()).any(|kind| findings.rests_on_marks(kind))
        || notebook.is_hidden.cloned();
    let has_numbers = !findings.filled_in(case).showings.is_empty();
    let is_learning =
        !preferences.knows_long_press.is_on() || has_numbers && !preferences.knows_numbers.is_on();
    let to_the_cards = board.turn.read().as_ref().map(|open| match open.slot {
        Slot::Over(_) => t!("case-screen-finish-edit"),
        _ if open.has_begun() => t!("case-screen-finish-turn"),
        _ => t!("case-screen-log-turn"),
    });
    rsx! {
        if let Some(shown) = prompts.card_to_name() {
            WhichCard { open_case: open_case.clone(), shown }
        } else if consume_context::<LiveTable>().request().is_some() {
            div { class: "strip", RequestNote {} }
        } else if let Some(to_the_cards) = to_the_cards {
            div { class: "strip",
                match prompts.next().filter(|_| prompts.is_pressing() || !(has_news || has_just_logged)) {
                    _ if board.being_logged.read().is_some() => rsx! {
                        for (logger, question) in board.being_logged.cloned() {
                            QuestionNote { open_case: open_case.clone(), logger, question }
                        }
                    },
                    Some(prompt) => rsx! { PromptLine { open_case: open_case.clone(), prompt } },
                    None if is_learning && !has_news => rsx! { Legend { help: case.help, is_for_now: true } },
                    None => rsx! { CaseNote { open_case: open_case.clone() } },
                }
                button { class: "log-a-turn", onclick: move |_| notebook.shows_cards_for_turn.set(true),
                    Icon { icon: icons::LuPlus }
                    "{to_the_cards}"
                }
            }
        } else {
            AfterTheGame { id, CaseNote { open_case: open_case.clone() } }
        }
        ToastPlace {}
    }
}

#[component]
fn AfterTheGame(id: CaseId, children: Element) -> Element {
    let sheets = use_context::<Sheets>();
    rsx! {
        div { class: "strip after-the-game",
            {children}
            Button { look: Look::Quiet, label: t!("case-screen-review"), onclick: move |_| sheets.about(id, CaseSheet::Review) }
            if consume_context::<NotebookState>().case(id).is_some_and(|it| it.case.is_mine_to_log()) {
                NextGame { id, in_menu: false }
            }
        }
    }
}

fn undo_shortcut(event: &KeyboardData) -> Option<Direction> {
    let held = event.modifiers();
    match event.key().to_string().to_lowercase().as_str() {
        _ if !held.ctrl() && !held.meta() => None,
        "z" if !held.shift() => Some(Direction::Undo),
        "z" | "y" => Some(Direction::Redo),
        _ => None,
    }
}

#[component]
fn NoCase() -> Element {
    let sheets = use_context::<Sheets>();
    rsx! {
        div { class: "screen",
            TopBar { h1 { {t!("case-screen-title")} } }
            SetAsideAlert {}
            Notice { icon: icons::LuNotebookPen, title: t!("case-screen-none-open"),
                p { {t!("case-screen-none-open-detail")} }
                Button { look: Look::Quiet, icon: icons::LuFolderOpen, label: t!("case-screen-all-cases"), onclick: move |_| sheets.open(OpenSheet::Cases) }
            }
            div { class: "actions",
                Button { icon: icons::LuLink, label: t!("case-screen-open-link"), onclick: move |_| sheets.open(OpenSheet::OpenLink) }
                Button { icon: icons::LuPlus, label: t!("case-screen-new-case"), look: Look::Primary, onclick: move |_| sheets.new_case() }
            }
        }
    }
}
