//! Dealing again among the same people.

use dioxus::prelude::*;

use super::{LiveTable, WhoHasJoined};
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::NotebookState;
use crate::app::ui::{Button, Look, MenuItem, Sheet, icons};
use crate::notebook::play::controller::{NextGameAsk, TableAction};
use crate::notebook::play::library::CaseId;
use crate::notebook::play::words::Words;
use crate::text::t;

/// The host starts the next game for a table. A lone notebook starts its own.
#[component]
pub(in crate::app::notebook) fn NextGame(id: CaseId, in_menu: bool) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let is_open = notebook
        .current
        .read()
        .as_ref()
        .is_some_and(|open_case| open_case.id == id);
    let shared = try_use_context::<LiveTable>().filter(|_| is_open);
    let table = shared
        .and_then(|shared| shared.table())
        .filter(|table| table.has_company());
    if table.as_ref().is_some_and(|table| !table.i_am_host()) {
        return rsx! {
            if !in_menu {
                p { class: "hint", {t!("live-next-host-starts")} }
            }
        };
    }
    let is_shared = table.is_some();
    let label = if is_shared {
        t!("live-next-game")
    } else {
        t!("live-same-table")
    };
    let onclick = move |_| match is_shared {
        true => sheets.about(id, CaseSheet::NextGame),
        false => sheets.same_table_again(id),
    };
    rsx! {
        if in_menu {
            MenuItem { icon: icons::LuRepeat, label, onclick }
        } else {
            Button { look: Look::Primary, icon: icons::LuRepeat, label, onclick }
        }
    }
}

/// Asks first, since this ends the game on every phone and cannot be undone.
#[component]
pub(in crate::app::notebook) fn NextGameSheet(id: CaseId) -> Element {
    let (notebook, sheets, shared) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<LiveTable>(),
    );
    let (is_live, ask) = (shared.is_live(), shared.status().next_game);
    let (is_asked, is_checking) = (ask == Some(NextGameAsk::Asked), ask.is_some());
    // However the sheet goes, the game must not end later, with nothing on screen to say so.
    use_drop(move || {
        _ = dioxus::core::spawn_forever(async move {
            notebook.at_table(id, TableAction::CancelNextGame)
        })
    });
    let gone = notebook
        .case(id)
        .map(|open_case| Words(&open_case.case).without_a_seat_next_game())
        .unwrap_or_default();
    rsx! {
        Sheet {
            title: t!("live-next-game"),
            onclose: move |()| sheets.close(),
            close_label: if is_asked { t!("button-close") } else { t!("live-next-not-yet") },
            footer: rsx! {
                Button {
                    label: t!("live-next-start"),
                    look: Look::Primary,
                    disabled: !is_live || is_checking,
                    onclick: move |_| notebook.at_table(id, TableAction::StartNextGame),
                }
            },
            p { {t!("live-next-explanation")} }
            WhoHasJoined {}
            if let Some(gone) = gone {
                p { class: "callout warning", "{gone}" }
            }
            p { class: "hint", role: "status",
                if is_asked {
                    {t!("live-next-asked")}
                } else if is_checking {
                    {t!("live-next-waiting")}
                } else if !is_live {
                    {t!("live-next-not-live")}
                }
            }
        }
    }
}
