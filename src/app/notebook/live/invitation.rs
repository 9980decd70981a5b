//! The live half of a "Just the table" link: opening the table, and offering to join it.

use dioxus::prelude::*;

use super::LiveTable;
use crate::app::notebook::context::board::Board;
use crate::app::notebook::sheets::CaseSheet;
use crate::app::state::connection::{is_a_static_host, is_known, likely_server};
use crate::app::state::hosting::invitation_to;
use crate::app::state::notebook::NotebookState;
use crate::app::state::preferences::Preferences;
use crate::app::ui::{Button, Icon, Look, Switch, icons};
use crate::app::widgets::{RoomCode, WaysToAServer};
use crate::net::Code;
use crate::net::client::Server;
use crate::net::client::address::is_loopback;
use crate::notebook::play::controller::TableAction;
use crate::notebook::play::library::CaseId;
use crate::text::{and_list, t};

/// Opens the case's table on the usual server, or joins it if it is open.
pub(super) fn go_live(notebook: NotebookState, id: CaseId) {
    if let Some(server) = notebook.preferences.server() {
        notebook.at_table(id, TableAction::GoLive(server.origin().into()));
    }
}

/// The server on which inviting people to a case would open its table.
pub(in crate::app::notebook) fn inviting_server(
    notebook: NotebookState,
    id: CaseId,
) -> Option<Server> {
    let is_wanted = !notebook.preferences.no_live_tables.is_on()
        && notebook.peek(|it| it.inviting_opens_a_table(id));
    notebook.preferences.server().filter(|_| is_wanted)
}

/// Opens its table if it can have one, and shows the invitation.
pub(in crate::app::notebook) fn invite_to_open_case(mut notebook: NotebookState) {
    let open = notebook.peek(|it| it.open_case().map(|(id, _)| id));
    if let Some((id, server)) = open.and_then(|id| Some((id, inviting_server(notebook, id)?))) {
        notebook.at_table(id, TableAction::Invite(server.origin().into()));
    }
    notebook.next_sheet.set(Some(CaseSheet::Share));
}

/// The address that an invitation's link starts with, and the server that it names.
pub(in crate::app::notebook) fn addresses_for_link(
    notebook: NotebookState,
    table: LiveTable,
) -> (Option<String>, Option<String>) {
    let preferences = notebook.preferences;
    let Some(server) = table
        .live()
        .as_ref()
        .and_then(|live| Server::parse(&live.server))
    else {
        return (preferences.link_address(), None);
    };
    let (address, server) = invitation_to(server, preferences);
    // No phone can reach this computer's `localhost`, but it may reach the same server at the links' address.
    let outside = address.as_deref().and_then(Server::parse);
    let server = outside
        .filter(|_| is_loopback(server.origin()))
        .unwrap_or(server);
    (address, Some(server.origin().into()))
}

/// Hosting, and the other ways to a live table, for a case that has none and a phone that has no server.
#[component]
pub(in crate::app::notebook) fn WaysToGoLive(id: CaseId) -> Element {
    let notebook = use_context::<NotebookState>();
    rsx! { WaysToAServer { onstarted: move |()| go_live(notebook, id) } }
}

/// The short code, while it would work.
#[component]
pub(in crate::app::notebook) fn TableCode(id: CaseId) -> Element {
    let (notebook, table) = (use_context::<NotebookState>(), use_context::<LiveTable>());
    let is_over = notebook
        .case(id)
        .is_some_and(|open_case| open_case.case.game_over.is_some());
    let code = table
        .table()
        .as_ref()
        .and_then(|table| table.code.parse::<Code>().ok());
    rsx! {
        div { class: "table-code", aria_live: "polite",
            match code.filter(|_| table.is_live()) {
                Some(code) => rsx! { RoomCode { label: t!("live-code-label"), code } },
                None if table.live().is_some() => rsx! { p { class: "hint", {t!("live-not-yet")} } },
                None if is_over => rsx! { p { class: "hint", {t!("live-over-no-table")} } },
                None if likely_server(notebook.preferences).is_some() => rsx! {
                    Button { look: Look::Quiet, icon: icons::LuRadio, label: t!("live-go-live-together"), onclick: move |_| go_live(notebook, id) }
                },
                None => rsx! { p { class: "hint", {t!("live-own-notebooks")} } },
            }
        }
    }
}

/// Who has taken a seat from another phone.
#[component]
pub(in crate::app::notebook) fn WhoHasJoined() -> Element {
    let pawns = use_context::<Board>().pawns.cloned();
    let Some(table) = use_context::<LiveTable>().table() else {
        return rsx! {};
    };
    let taken = table.taken();
    let joined = Vec::from_iter(pawns.iter().filter(|pawn| taken.contains(&pawn.seat)));
    let unseated = table.phones.len().saturating_sub(1 + joined.len());
    let names = joined
        .iter()
        .map(|pawn| pawn.name.clone())
        .chain((unseated > 0).then(|| t!("live-joined-unseated", count = unseated)));
    let names = and_list(&Vec::from_iter(names));
    rsx! {
        p { class: "joined", role: "status", aria_label: t!("live-who-has-joined"),
            for pawn in joined {
                {pawn.token()}
            }
            span { if names.is_empty() { {t!("live-nobody-joined")} } else { {t!("live-joined", names = names)} } }
        }
    }
}

/// A server that this phone has not used can be turned down.
#[component]
pub(in crate::app::notebook) fn JoinOffer(server: Server, joining: Signal<bool>) -> Element {
    let preferences = use_context::<Preferences>();
    let is_routine = is_known(&server, preferences) && !preferences.no_live_tables.is_on();
    rsx! {
        if !is_a_static_host(&server) {
            p { class: "callout",
                Icon { icon: icons::LuRadio }
                {t!("live-join-offer")}
            }
        }
        if !is_routine {
            Switch { label: t!("live-join-through", server = server.host()), on: joining(), onchange: move |on| joining.set(on) }
        }
    }
}
