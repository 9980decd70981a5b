//! The box that takes a pasted link or code, or scans one.

use dioxus::prelude::*;

use super::sheets::Sheets;
use crate::app::platform;
use crate::app::route::{Route, go_to};
use crate::app::ui::{Button, ErrorText, Look, Sheet, TextField, icons};
use crate::app::widgets::Scanner;
use crate::net::Code;
use crate::net::client::Server;
use crate::notebook::formats::link::{self, LinkFault, Linked};
use crate::text::t;

/// A case's link comes first, then a room's, then a short code, with or without a host's address.
pub(crate) fn destination(text: &str) -> Result<Route, String> {
    let fault = match Linked::find(text) {
        Ok(linked) => {
            let payload = linked.payload();
            return Ok(Route::IncomingCase { payload });
        }
        Err(error) if error.0 == LinkFault::TooMuchText => return Err(error.to_string()),
        Err(error) => error.0,
    };
    if let Some(room) = Route::of_room_link(text) {
        return Ok(room);
    }
    let (host, rest) = Server::find_host(text).unzip();
    match (Code::find(rest.as_deref().unwrap_or(text)), fault) {
        (Some(Ok(code)), _) => Ok(Route::of_code(code, host.as_ref())),
        (None, LinkFault::NoLink) if host.is_some() => Err(t!("open-link-only-address")),
        (Some(Err(near_miss)), LinkFault::NoLink) => Err(near_miss.to_string()),
        (None, LinkFault::NoLink) => Err(t!("open-link-nothing-found")),
        (_, fault) => Err(fault.to_string()),
    }
}

/// Parlour's QR codes are whole links, so six letters in anyone else's are no short code.
fn scanned_destination(text: &str) -> Result<Route, String> {
    match Linked::find(text) {
        Err(error) if error.0 == LinkFault::NoLink => {
            Route::of_room_link(text).ok_or_else(|| match Server::find_host(text) {
                Some(_) => t!("open-link-only-address"),
                None => t!("scan-not-ours"),
            })
        }
        _ => destination(text),
    }
}

#[component]
pub(super) fn OpenLinkSheet() -> Element {
    let sheets = use_context::<Sheets>();
    let mut text = use_signal(String::new);
    let mut refusal = use_signal(|| None);
    let mut scanning = use_signal(|| false);
    let mut set_scanning = move |on: bool| {
        scanning.set(on);
        refusal.set(None);
    };
    let go = move |route: Route| {
        sheets.close();
        go_to(route);
    };
    let mut open = move |text: &str| match destination(text) {
        Ok(route) => go(route),
        Err(message) => refusal.set(Some(message)),
    };
    let paste = move |_| async move {
        match platform::paste().await {
            Ok(pasted) => {
                open(&pasted);
                if pasted.len() <= link::MOST_TEXT_BYTES {
                    text.set(pasted);
                }
            }
            Err(cause) => refusal.set(Some(t!("open-link-not-pasted", cause = cause))),
        }
    };
    rsx! {
        Sheet {
            title: t!("open-link-title"),
            onclose: move |()| sheets.close(),
            footer: rsx! {
                if scanning() {
                    Button { label: t!("scan-stop"), onclick: move |_| set_scanning(false) }
                } else {
                    Button { icon: icons::LuClipboardPaste, label: t!("open-link-paste"), onclick: paste }
                    Button { label: t!("open-link-open"), look: Look::Primary, onclick: move |_| open(&text()) }
                }
            },
            if scanning() {
                Scanner {
                    ontext: move |seen: String| match scanned_destination(&seen) {
                        Ok(route) => go(route),
                        Err(message) => refusal.set(Some(message)),
                    },
                    onfailure: move |message: String| {
                        scanning.set(false);
                        refusal.set(Some(message));
                    },
                }
            } else {
                if platform::can_scan() {
                    Button { icon: icons::LuScanQrCode, label: t!("scan-start"), onclick: move |_| set_scanning(true) }
                }
                TextField {
                    label: t!("open-link-field"),
                    rows: 4,
                    verbatim: true,
                    value: text(),
                    on_text: move |typed| {
                        text.set(typed);
                        refusal.set(None);
                    },
                }
            }
            ErrorText { message: refusal() }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_code_leads_to_the_host_whose_address_comes_with_it() {
        let host = Server::parse("http://192.168.1.4:27270");
        let room = |host| Ok(Route::of_code("BCD346".parse().unwrap(), host));
        for text in [
            "192.168.1.4:27270 bcd346",
            "http://192.168.1.4:27270/ BCD 346",
            "192.168.1.4:27270/bcd346",
            "192.168.1.4 BCD346",
            "192.168.1.4:27270,BCD346",
            "192.168.1.4:27270-BCD346",
            "192.168.1.4: 27270 BCD346",
            "Address:192.168.1.4:27270 BCD346",
            "BCD-346\n192.168.1.4:27270",
            "We are at 192.168.1.4:27270, and the code is BCD 346.",
        ] {
            assert_eq!(destination(text), room(host.as_ref()), "{text}");
        }
        assert_eq!(destination("Code BCD 346, at 7:30"), room(None));
    }

    #[test]
    fn a_hosts_address_alone_is_explained_whether_typed_or_scanned() {
        let explained = Err(t!("open-link-only-address"));
        assert_eq!(destination("192.168.234.236:27270"), explained);
        assert_eq!(scanned_destination("http://192.168.1.4:27270"), explained);
    }
}
