//! The theme, sound, backups and addresses.

use dioxus::prelude::*;

use super::games::PokeApiPanel;
use super::notebook::{BackupPanel, SetAsidePanel};
use super::preferences::{Preference, Preferences, THEMES, default_web_address, parse_web_address};
use super::rooms::ServerPanel;
use super::route::Route;
use super::ui::{Choice, ErrorText, MenuItem, Switch, TextField, TopBar, go_to, icons};
use super::update::UpdateRow;
use crate::notebook::link;

#[component]
pub(super) fn Settings() -> Element {
    let preferences = use_context::<Preferences>();
    rsx! {
        div { class: "screen",
            TopBar { h1 { "Settings" } }
            div { class: "scroller settings",
                UpdateRow {}
                SetAsidePanel {}
                section { class: "panel",
                    h2 { "Look and sound" }
                    div { class: "segments", role: "group", aria_label: "Theme",
                        for (theme, label) in THEMES {
                            Choice { key: "{theme}", chosen: preferences.theme() == theme, onclick: move |_| preferences.set_theme(theme), "{label}" }
                        }
                    }
                    Switch { label: "Sounds and haptics in games", on: !preferences.muted.is_on(), onchange: move |on: bool| preferences.muted.switch(!on) }
                }
                BackupPanel {}
                LinkAddress {}
                ServerPanel {}
                PokeApiPanel {}
                div { class: "menu boxed",
                    MenuItem { icon: icons::LuInfo, label: "About Parlour", onclick: move |_| go_to(Route::About {}) }
                }
            }
        }
    }
}

#[component]
fn LinkAddress() -> Element {
    let preferences = use_context::<Preferences>();
    let example = link::address(preferences.link_address().as_deref(), "…");
    rsx! {
        section { class: "panel",
            h2 { "Links" }
            AddressField {
                label: "Web address for links",
                preference: preferences.web_address,
                placeholder: default_web_address().unwrap_or_else(|| "Where Parlour is hosted".into()),
            }
            p { class: "hint", "Your links will look like " span { class: "address", "{example}" } }
        }
    }
}

/// Stores what is typed while it is a web address, or nothing.
#[component]
pub(super) fn AddressField(
    #[props(into)] label: String,
    preference: Preference,
    #[props(into)] placeholder: String,
) -> Element {
    let mut unusable = use_signal(|| false);
    rsx! {
        TextField {
            label,
            value: preference.get(),
            placeholder,
            verbatim: true,
            on_text: move |typed: String| {
                unusable.set(!typed.trim().is_empty() && parse_web_address(&typed).is_none());
                if !unusable() {
                    preference.set(&typed);
                }
            },
        }
        ErrorText { message: unusable().then(|| "That is not a web address. It should start with https:// and have no spaces, ? or #.".to_owned()) }
    }
}
