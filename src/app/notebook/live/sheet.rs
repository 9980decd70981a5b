//! Whether the notebook is live, who is at its table, and the host's controls.

use dioxus::prelude::*;

use super::handicap::{HelpCap, SeatsHelp};
use super::invitation::{go_live, invite_to_open_case};
use super::managing::HostsRow;
use super::{LiveTable, LockedNote, NextGame, RequestNote, TableCode, WaysToGoLive};
use crate::app::notebook::pieces::Token;
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::notebook::take_it_home::TakeItHome;
use crate::app::route::{Route, go_to};
use crate::app::state::connection::likely_server;
use crate::app::state::hosting::Hosting;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::state::own_server::is_hosting;
use crate::app::ui::{Button, Icon, Look, MenuItem, Sheet, icons};
use crate::app::widgets::{BarredServer, HostButton, is_barred};
use crate::net::client::Server;
use crate::notebook::case::Case;
use crate::notebook::case::seat::SeatId;
use crate::notebook::formats::link::Linked;
use crate::notebook::play::controller::TableAction;
use crate::notebook::play::library::CaseId;
use crate::text::t;

#[component]
pub(in crate::app::notebook) fn LiveBadge(id: CaseId) -> Element {
    let (sheets, is_live) = (
        use_context::<Sheets>(),
        use_context::<LiveTable>().is_live(),
    );
    let (notebook, table) = (use_context::<NotebookState>(), use_context::<LiveTable>());
    let is_blocked = use_memo(move || {
        let server = table.live().and_then(|live| Server::parse(&live.server));
        server.is_some_and(|server| is_barred(&server)) && notebook.table_is_unreachable()
    });
    use_effect(move || {
        if is_blocked() {
            let explain = move || notebook.open_with(id, CaseSheet::Table);
            notebook
                .toasts
                .offer(t!("table-barred"), t!("host-what-to-do"), explain);
        }
    });
    rsx! {
        button { class: "live-badge", "data-live": is_live, aria_live: "polite", onclick: move |_| sheets.about(id, CaseSheet::Table),
            Icon { icon: if is_live { icons::LuRadio } else { icons::LuUser } }
            span { if is_live { {t!("live-badge-live")} } else { {t!("live-badge-alone")} } }
        }
    }
}

#[component]
pub(in crate::app::notebook) fn TableSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets, context) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<LiveTable>(),
    );
    let (id, hosting) = (open_case.id, use_context::<Hosting>());
    let Some(live) = context.live() else {
        let has_server = likely_server(notebook.preferences).is_some();
        return rsx! {
            Sheet {
                title: t!("live-alone-title"),
                onclose: move |()| sheets.close(),
                footer: rsx! {
                    if open_case.case.game_over.is_some() {
                        p { class: "hint", {t!("live-over-cannot")} }
                    } else if has_server {
                        Button { icon: icons::LuRadio, label: t!("live-go-live"), look: Look::Primary, onclick: move |_| go_live(notebook, id) }
                    } else {
                        Button { icon: icons::LuQrCode, label: t!("live-catch-up-code"), look: Look::Primary, onclick: move |_| {
                            sheets.close();
                            invite_to_open_case(notebook);
                        } }
                    }
                },
                if !has_server && open_case.case.game_over.is_none() {
                    p { {t!("live-no-server")} }
                    h3 { {t!("ways-detail")} }
                    WaysToGoLive { id }
                    Button { look: Look::Quiet, label: t!("live-name-server"), onclick: |_| go_to(Route::Settings {}) }
                } else {
                    p { {t!("live-explanation")} }
                    p { class: "hint", {t!("live-privacy")} }
                }
            }
        };
    };
    let (is_live, unsent) = (context.is_live(), unsent_changes(notebook, id));
    let is_asking_for_seat = (context.table().as_ref()).is_some_and(|table| {
        table
            .state
            .seat_asked_by(table.you, &table.phones)
            .is_some()
    });
    let is_host_away = (live.joined.as_ref())
        .is_some_and(|table| !context.status().present.here.contains(&table.host));
    let server = Server::parse(&live.server);
    let is_hosted_here = server.as_ref().is_some_and(|server| hosting.is_own(server));
    let trouble = context
        .status()
        .refusal
        .clone()
        .unwrap_or_else(|| match server {
            _ if is_hosted_here && !is_hosting() => t!("host-table-stopped"),
            Some(server) => t!("table-no-answer-from", server = server.host()),
            None => t!("table-no-answer"),
        });
    rsx! {
        Sheet {
            title: t!("table-title"),
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! { Button { icon: icons::LuShare2, label: t!("table-invite"), look: Look::Primary, onclick: move |_| sheets.about(id, CaseSheet::Share) } },
            if is_live {
                TableCode { id }
                RequestNote { in_sheet: true }
                LockedNote { id }
                if is_asking_for_seat {
                    p { class: "callout", role: "status", Icon { icon: icons::LuHourglass }
                        span { {t!("report-seat-in-use")} if is_host_away { " " {t!("table-seat-host-gone")} } }
                    }
                }
            } else {
                p { class: "callout warning", role: "status",
                    Icon { icon: icons::LuWifiOff }
                    span {
                        "{trouble} "
                        {t!("table-carry-on")}
                        if unsent > 0 { " " {t!("table-unsent", count = unsent)} }
                    }
                }
            }
            if let Some(server) = Server::parse(&live.server).filter(|_| !is_live && notebook.table_is_unreachable()) {
                BarredServer { route: invitation_at(&server, &open_case.case), server }
            }
            if is_hosted_here {
                HostButton { onstarted: |()| {} }
            } else if context.lacks_server(notebook) {
                WaysToGoLive { id }
            }
            HelpCap { id }
            Seating { open_case }
            TakeItHome {}
            div { class: "menu boxed",
                MenuItem { icon: icons::LuArmchair, label: t!("table-my-seat"), onclick: move |_| sheets.about(id, CaseSheet::Seat) }
                NextGame { id, in_menu: true }
                HostsRow { id }
                MenuItem {
                    icon: icons::LuLogOut,
                    label: t!("table-leave"),
                    detail: t!("table-leave-detail"),
                    onclick: move |_| match unsent {
                        0 => leave(notebook, sheets, id),
                        _ => sheets.about(id, CaseSheet::Leave),
                    },
                }
            }
        }
    }
}

/// The invitation again, for opening on the server's own page.
fn invitation_at(server: &Server, case: &Case) -> Route {
    let linked = Linked {
        server: Some(server.origin().into()),
        ..case.public_part().into()
    };
    Route::IncomingCase {
        payload: linked.payload(),
    }
}

fn unsent_changes(notebook: NotebookState, id: CaseId) -> usize {
    notebook.view(move |it| {
        it.library()
            .record(id)
            .map_or(0, |record| record.unsent_changes())
    })
}

fn leave(notebook: NotebookState, sheets: Sheets, id: CaseId) {
    sheets.close();
    notebook.at_table(id, TableAction::Leave);
}

/// For when the others lack something that I have logged.
#[component]
pub(in crate::app::notebook) fn LeaveSheet(id: CaseId) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let unsent = unsent_changes(notebook, id);
    rsx! {
        Sheet {
            title: t!("table-leave-title"),
            onclose: move |()| sheets.close(),
            close_label: t!("table-stay"),
            footer: rsx! {
                Button { label: t!("table-leave-anyway"), look: Look::Danger, onclick: move |_| leave(notebook, sheets, id) }
            },
            if unsent == 0 {
                p { {t!("table-leave-all-sent")} }
            } else {
                p { {t!("table-leave-unsent", count = unsent)} }
                p { class: "hint", {t!("table-leave-unsent-hint")} }
            }
        }
    }
}

#[component]
fn Seating(open_case: OpenCase) -> Element {
    let context = use_context::<LiveTable>();
    let Some(table) = context.table() else {
        return rsx! {};
    };
    let (status, seats) = (context.status(), &open_case.case.seats);
    let state = |seat: SeatId| {
        let of_phone = |phone| {
            let presence = match phone {
                id if id == table.you => t!("player-you"),
                _ if !status.is_live => t!("table-seat-joined"),
                id if status.present.here.contains(&id) => t!("table-seat-here"),
                _ => t!("table-seat-away"),
            };
            match phone == table.host {
                true => format!("{} · {presence}", t!("table-seat-host")),
                false => presence,
            }
        };
        let phones = table.phones_in(seat).into_iter().map(of_phone);
        phones
            .reduce(|all, next| format!("{all} + {next}"))
            .unwrap_or_else(|| t!("table-seat-no-phone"))
    };
    rsx! {
        ul { class: "seating", aria_label: t!("table-seats"),
            for seat in seats {
                li { key: "{seat.id.0}", "data-phone": !table.phones_in(seat.id).is_empty(),
                    Token { seat: seat.clone(), seats: seats.clone() }
                    span { bdi { "{seat.label()}" } small { " {state(seat.id)}" } }
                    SeatsHelp { id: open_case.id, seat: seat.id, name: seat.label(), cap: table.state.cap_for(Some(seat.id)), may_change: table.i_am_host() }
                }
            }
        }
    }
}
