//! Sending a case as a link.

use dioxus::prelude::*;

use super::live::{
    LiveTable, LockedNote, RequestNote, TableCode, WaysToGoLive, WhoHasJoined, addresses_for_link,
    inviting_server,
};
use super::sheets::Sheets;
use crate::app::state::hosting::{Hosting, hosted_web_address};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Choice, Disclosure, Icon, MenuItem, QrCode, SendLinkButtons, Sheet, icons};
use crate::app::widgets::{CannotInvite, HostingTrouble};
use crate::net::client::Server;
use crate::net::client::address::is_loopback;
use crate::notebook::case::Case;
use crate::notebook::formats::link::{self, Linked};
use crate::notebook::play::controller::TableAction;
use crate::notebook::record::Record;
use crate::text::t;

#[component]
pub(super) fn ShareSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (id, table) = (open_case.id, use_context::<LiveTable>());
    let hosting = use_context::<Hosting>();
    // An invitation that would open a table is not made until it is chosen.
    let mut chosen = use_signal(|| inviting_server(notebook, id).is_none().then_some(false));
    let mut choose = move |everything: bool| {
        chosen.set(Some(everything));
        if let Some(server) = inviting_server(notebook, id).filter(|_| !everything) {
            notebook.at_table(id, TableAction::Invite(server.origin().into()));
        }
    };
    let is_hidden = notebook.preferences.notes_hidden.is_on();
    let everything_row = move || {
        rsx! { MenuItem { icon: icons::LuSmartphone, label: t!("share-everything"), detail: t!("share-everything-detail"), onclick: move |_| choose(true) } }
    };
    let Some(everything) = chosen() else {
        return rsx! {
            Sheet { title: t!("share-title"), onclose: move |()| sheets.close(),
                div { class: "menu",
                    MenuItem { icon: icons::LuUsers, label: t!("share-table"), detail: t!("share-table-detail"), onclick: move |_| choose(false) }
                    if !is_hidden {
                        {everything_row()}
                    }
                }
            }
        };
    };
    let tables_server = table
        .live()
        .as_ref()
        .and_then(|live| Server::parse(&live.server));
    if !everything && tables_server.is_some_and(|server| hosting.is_out_of_reach(&server)) {
        return rsx! {
            Sheet { title: t!("share-title"), onclose: move |()| sheets.close(),
                CannotInvite {}
                if !is_hidden {
                    div { class: "menu boxed",
                        {everything_row()}
                    }
                }
            }
        };
    }
    let (address, server) = match everything {
        true => (
            hosted_web_address().or_else(|| notebook.preferences.link_address()),
            None,
        ),
        false => addresses_for_link(notebook, table),
    };
    let lacks_server = open_case.case.game_over.is_none() && table.lacks_server(notebook);
    let copy = notebook.view(move |it| it.library().record(id).map(Record::copy));
    let mut copy = copy.unwrap_or_else(|| Case::clone(&open_case.case).into());
    if !everything {
        copy.case = copy.case.public_part();
    }
    let payload = Linked {
        copy,
        server,
        deck_name: None,
        inviter: open_case.case.me.filter(|_| !everything),
    }
    .payload();
    let link = link::address(address.as_deref(), &payload);

    rsx! {
        // Full, so that whoever scans the code sees nothing of the grid.
        Sheet {
            title: t!("share-title"),
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! { SendLinkButtons { link: link.clone() } },
            div { class: "segments", role: "group", aria_label: t!("share-what"),
                Choice { chosen: !everything, onclick: move |_| choose(false), {t!("share-table")} }
                Choice { chosen: everything, disabled: is_hidden, onclick: move |_| choose(true), {t!("share-everything")} }
            }
            // A request takes its place, so that the code stays in view.
            p { class: "callout", class: if everything { "warning" } else if table.request().is_some() { "visually-hidden" }, aria_live: "polite",
                Icon { icon: if everything { icons::LuTriangleAlert } else { icons::LuShieldCheck } }
                if everything {
                    {t!("share-everything-warning")}
                } else {
                    {t!("share-table-safe")}
                }
            }
            if !everything {
                HostingTrouble {}
                TableCode { id: open_case.id }
                RequestNote { in_sheet: true }
                LockedNote { id }
            }
            div { class: "qr-frame", QrCode { link: link.clone() } }
            if !everything {
                WhoHasJoined {}
                if lacks_server {
                    p { class: "hint", {t!("live-no-server")} }
                    Disclosure { label: t!("ways-title"), detail: t!("ways-detail"), WaysToGoLive { id } }
                }
            }
            input { class: "link-text", aria_label: t!("share-link"), readonly: true, value: "{link}" }
            match address {
                None => rsx! { p { class: "hint", {t!("share-needs-app")} } },
                Some(address) if is_loopback(&address) => rsx! { p { class: "hint", {t!("share-localhost")} } },
                Some(_) => rsx! {},
            }
        }
    }
}
