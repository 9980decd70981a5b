//! The box that takes a pasted link.

use dioxus::prelude::*;

use super::sheets::Sheets;
use crate::app::platform;
use crate::app::rooms::find_room;
use crate::app::route::Route;
use crate::app::ui::{Button, ErrorText, Look, Sheet, TextField, go_to, icons};
use crate::notebook::link::{self, Linked};

#[component]
pub(super) fn OpenLinkSheet() -> Element {
    let sheets = use_context::<Sheets>();
    let mut text = use_signal(String::new);
    let mut refusal = use_signal(|| None);
    let mut open = move |text: &str| match Linked::find(text) {
        Ok(linked) => {
            sheets.close();
            go_to(Route::IncomingCase {
                payload: linked.payload(),
            });
        }
        Err(error) => match find_room(text).or_else(|| text.parse().ok().map(Route::of_code)) {
            Some(room) => {
                sheets.close();
                go_to(room);
            }
            None => refusal.set(Some(error.to_string())),
        },
    };
    let paste = move |_| async move {
        match platform::paste().await {
            Ok(pasted) => {
                open(&pasted);
                if pasted.len() <= link::MOST_TEXT_BYTES {
                    text.set(pasted);
                }
            }
            Err(cause) => refusal.set(Some(format!(
                "Press and hold in the box to paste: {cause}."
            ))),
        }
    };
    rsx! {
        Sheet {
            title: "Open a link",
            onclose: move |()| sheets.close(),
            footer: rsx! {
                Button { icon: icons::LuClipboardPaste, label: "Paste", onclick: paste }
                Button { label: "Open", look: Look::Primary, onclick: move |_| open(&text()) }
            },
            TextField {
                label: "Link, short code, or the whole message",
                rows: 4,
                verbatim: true,
                value: text(),
                on_text: move |typed| {
                    text.set(typed);
                    refusal.set(None);
                },
            }
            ErrorText { message: refusal() }
        }
    }
}
