//! Dealing again among the same people.

use dioxus::prelude::*;

use super::LiveTable;
use crate::app::notebook::desk::Desk;
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::ui::{Button, Look, MenuItem, Sheet, icons};
use crate::notebook::library::CaseId;
use crate::notebook::live::Edit;

fn start(mut desk: Desk, shared: LiveTable, id: CaseId) {
    let table = desk.library.write().new_id();
    shared.order(id, Edit::NextGame { table });
}

/// The host starts the next game for a table, even one that is out of reach. A lone notebook starts its own.
#[component]
pub(in crate::app::notebook) fn NextGame(id: CaseId, in_menu: bool) -> Element {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let open = desk.current.cloned().filter(|filed| filed.id == id);
    let shared = try_use_context::<LiveTable>().filter(|_| open.is_some());
    let table = shared
        .and_then(|shared| shared.table.cloned())
        .filter(|table| table.ledger.phones.len() > 1);
    if table.as_ref().is_some_and(|table| !table.i_am_host()) {
        return rsx! {
            if !in_menu {
                p { class: "hint", "The host starts the next game." }
            }
        };
    }
    let shared = shared.filter(|_| table.is_some());
    let label = if shared.is_some() {
        "Next game"
    } else {
        "Same table again"
    };
    let is_over = open.is_some_and(|filed| filed.case.game_over.is_some());
    let onclick = move |_| match shared {
        Some(shared) if is_over && shared.is_live.cloned() => start(desk, shared, id),
        Some(_) => sheets.about(id, CaseSheet::NextGame),
        None => sheets.same_table_again(id),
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
    let (desk, sheets, shared) = (
        use_context::<Desk>(),
        use_context::<Sheets>(),
        use_context::<LiveTable>(),
    );
    rsx! {
        Sheet {
            title: "Next game",
            onclose: move |()| sheets.close(),
            footer: rsx! {
                Button { label: "Not yet", onclick: move |_| sheets.close() }
                Button { label: "Start it", look: Look::Primary, disabled: !shared.is_live.cloned(), onclick: move |_| start(desk, shared, id) }
            },
            p { "Everyone gets a fresh case with the same seats. This game is closed on each phone, and stays under All cases." }
            if !shared.is_live.cloned() {
                p { class: "hint", role: "status", "It can start once the table is live again. To deal on your own, leave the table first." }
            }
        }
    }
}
