//! A modal panel that rises from the bottom. `assets/js/page.js` opens it.

use dioxus::core::current_scope_id;
use dioxus::prelude::*;

use super::open_sheets::OpenSheets;
use super::{Icon, ToastRegion, icons};
use crate::text::t;

#[component]
pub(crate) fn Sheet(
    #[props(into)] title: String,
    /// Covers the whole screen, with nothing showing through.
    #[props(default)]
    full: bool,
    /// Closing it is the main thing to do, and loses nothing.
    #[props(default)]
    done: bool,
    /// Another phone may open it, just as a finger is landing.
    #[props(default)]
    may_open_unasked: bool,
    /// For a sheet that asks a question, whose way out is one of the answers.
    #[props(into)]
    close_label: Option<String>,
    onclose: Callback,
    footer: Option<Element>,
    children: Element,
) -> Element {
    let OpenSheets(mut open) = use_context();
    let scope = current_scope_id();
    use_hook(|| open.push((scope, onclose)));
    use_drop(move || {
        if let Ok(mut open) = open.try_write() {
            open.retain(|&(other, _)| other != scope);
        }
    });
    let (look, label) = match (close_label, &footer) {
        _ if done => ("primary", t!("button-done")),
        (Some(label), _) => ("decline", label),
        (None, Some(_)) => ("close", t!("button-close")),
        (None, None) => ("decline", t!("button-close")),
    };
    rsx! {
        dialog { class: "sheet", class: if full { "full" }, aria_labelledby: "sheet-title", "data-arrival": may_open_unasked.then_some(""),
            div { class: "sheet-page",
                div { class: "sheet-head",
                    h2 { id: "sheet-title", tabindex: -1, dir: "auto", "{title}" }
                }
                div { class: "sheet-body", {children} }
                // The way out is at the bottom, where the thumb is.
                div { class: "actions",
                    {footer}
                    button { class: "button {look}", aria_label: "{label}", "data-dismiss": "", onclick: move |_| onclose(()),
                        if look == "close" { Icon { icon: icons::LuX } } else { "{label}" }
                    }
                }
                // All that is outside a modal is inert, toasts included.
                ToastRegion {}
            }
        }
    }
}
