//! The host's say in who is at the table, and a guest's way to become the host.

use dioxus::prelude::*;

use super::LiveTable;
use super::table::JoinedTable;
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look, MenuItem, Sheet, Switch, icons};
use crate::notebook::case::Case;
use crate::notebook::play::controller::{Management, TableAction};
use crate::notebook::play::library::{CaseId, HostRequest};
use crate::notebook::record::PhoneId;
use crate::text::t;

fn name_of(phone: PhoneId, table: &JoinedTable, case: &Case) -> String {
    let held = table.state.seat_held_by(phone, &table.phones);
    match table.state.seat_of(phone).and_then(|seat| case.seat(seat)) {
        Some(seat) if held.is_some() => seat.label(),
        Some(seat) => t!("table-phone-second", name = seat.label()),
        None => t!("table-phone-unseated"),
    }
}

/// The host's controls.
#[component]
pub(in crate::app::notebook) fn PhonesSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets, context) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<LiveTable>(),
    );
    let (id, mut chosen) = (open_case.id, use_signal(|| None));
    let back = move |()| sheets.about(id, CaseSheet::Table);
    let manage = move |action| notebook.at_table(id, TableAction::Manage(action));
    let Some(table) = context
        .table()
        .filter(|table| table.i_am_host() && context.is_live())
    else {
        return rsx! {
            Sheet { title: t!("table-phones"), onclose: back, p { {t!("table-phones-unavailable")} } }
        };
    };
    if let Some(phone) = chosen().filter(|phone| table.phones.contains(phone)) {
        let mut act = move |action| {
            chosen.set(None);
            manage(action);
        };
        return rsx! {
            Sheet { title: name_of(phone, &table, &open_case.case), onclose: move |()| chosen.set(None),
                div { class: "menu boxed",
                    MenuItem { icon: icons::LuCrown, label: t!("table-make-host"), detail: t!("table-make-host-detail"), onclick: move |_| {
                        act(Management::MakeHost(phone));
                        back(());
                    } }
                    MenuItem { icon: icons::LuUserX, label: t!("table-remove"), detail: t!("table-remove-detail"), danger: true, onclick: move |_| act(Management::Remove(phone)) }
                }
            }
        };
    }
    let present = context.status().present.clone();
    let others = Vec::from_iter(
        table
            .phones
            .iter()
            .copied()
            .filter(|&phone| phone != table.you),
    );
    rsx! {
        Sheet { title: t!("table-phones"), full: true, onclose: back,
            super::TableCode { id }
            div { class: "menu boxed",
                MenuItem { icon: icons::LuRefreshCw, label: t!("table-change-code"), detail: t!("table-change-code-detail"), onclick: move |_| manage(Management::ChangeCode) }
            }
            Switch { label: t!("table-lock"), on: present.is_locked, onchange: move |on| manage(Management::Lock(on)) }
            p { class: "hint", {t!("table-lock-detail")} }
            if !others.is_empty() {
                div { class: "menu boxed", "data-arrival": others.len(),
                    for &phone in &others {
                        MenuItem {
                            key: "{phone.0}",
                            icon: icons::LuSmartphone,
                            label: name_of(phone, &table, &open_case.case),
                            detail: if present.here.contains(&phone) { t!("table-seat-here") } else { t!("table-seat-away") },
                            onclick: move |_| chosen.set(Some(phone)),
                        }
                    }
                }
            }
        }
    }
}

/// A row of the table's menu: the host's controls, or a way to get them.
#[component]
pub(super) fn HostsRow(id: CaseId) -> Element {
    let (notebook, sheets, context) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<LiveTable>(),
    );
    let Some(table) = context.table().filter(|_| context.is_live()) else {
        return rsx! {};
    };
    let (present, phone) = (context.status().present.clone(), table.you);
    let manage = move |action| notebook.at_table(id, TableAction::Manage(action));
    let request = HostRequest {
        phone,
        agreed: Vec::new(),
    };
    let who_decides =
        match request.deciders(table.host, &table.state, &table.phones, &present.here)[..] {
            [] => t!("table-ask-to-host-alone"),
            [only] if only == table.host => t!("table-ask-to-host-detail"),
            _ => t!("table-ask-to-host-away"),
        };
    rsx! {
        if table.i_am_host() {
            MenuItem { icon: icons::LuSmartphone, label: t!("table-phones"), detail: t!("table-phones-detail"), onclick: move |_| sheets.about(id, CaseSheet::Phones) }
        } else if present.host_request.as_ref().is_some_and(|request| request.phone == phone) {
            MenuItem { icon: icons::LuHourglass, label: t!("table-stop-asking"), detail: who_decides, onclick: move |_| manage(Management::AnswerForHost { phone, yes: false }) }
        } else if present.host_request.is_none() {
            MenuItem { icon: icons::LuCrown, label: t!("table-ask-to-host"), detail: who_decides, onclick: move |_| manage(Management::AskToHost) }
        }
    }
}

/// Why a friend cannot get in, and for the host the remedy.
#[component]
pub(in crate::app::notebook) fn LockedNote(id: CaseId) -> Element {
    let (notebook, context) = (use_context::<NotebookState>(), use_context::<LiveTable>());
    let is_host = context.table().as_ref().is_some_and(JoinedTable::i_am_host);
    rsx! {
        if context.status().present.is_locked {
            div { class: "table-request", "data-arrival": "",
                p { {t!("table-is-locked")} }
                if is_host {
                    Button { label: t!("table-unlock"), look: Look::Primary, onclick: move |_| notebook.at_table(id, TableAction::Manage(Management::Lock(false))) }
                }
            }
        }
    }
}
