//! The theme, backups, the address in links, and credits.

use dioxus::prelude::*;

use super::notebook::{BackupPanel, SetAsidePanel};
use super::preferences::{Preferences, THEMES, default_web_address, parse_web_address};
use super::ui::{Choice, ErrorText, TextField, TopBar};
use crate::notebook::link;

#[component]
pub(super) fn Settings() -> Element {
    let preferences = use_context::<Preferences>();
    rsx! {
        div { class: "screen",
            TopBar { h1 { "Settings" } }
            div { class: "scroller",
                SetAsidePanel {}
                section { class: "panel",
                    h2 { "Appearance" }
                    div { class: "segments", role: "group", aria_label: "Theme",
                        for (theme, label) in THEMES {
                            Choice { key: "{theme}", chosen: preferences.theme() == theme, onclick: move |_| preferences.set_theme(theme), "{label}" }
                        }
                    }
                }
                BackupPanel {}
                LinkAddress {}
                p { class: "colophon",
                    "Parlour {env!(\"CARGO_PKG_VERSION\")}. Icons by Lucide (ISC licence). "
                    "Cluedo and Clue belong to Hasbro, with which Parlour is not affiliated."
                }
            }
        }
    }
}

#[component]
fn LinkAddress() -> Element {
    let preferences = use_context::<Preferences>();
    let mut unusable = use_signal(|| false);
    let example = link::address(preferences.link_address().as_deref(), "…");
    rsx! {
        section { class: "panel",
            h2 { "Links" }
            TextField {
                label: "Web address for links",
                value: preferences.web_address.get(),
                placeholder: default_web_address().unwrap_or_else(|| "Where Parlour is hosted".into()),
                verbatim: true,
                on_text: move |typed: String| {
                    unusable.set(!typed.trim().is_empty() && parse_web_address(&typed).is_none());
                    if !unusable() {
                        preferences.web_address.set(&typed);
                    }
                },
            }
            ErrorText { message: unusable().then(|| "That is not a web address. It should start with https:// and have no spaces, ? or #.".to_owned()) }
            p { class: "hint", "Your links will look like " span { class: "address", "{example}" } }
        }
    }
}
