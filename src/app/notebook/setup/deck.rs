//! The edition, and the lists for renaming its cards or typing a deck.

use dioxus::prelude::*;

use crate::app::ui::{Button, Look, TextField, icons};
use crate::notebook::deck_lists::DeckLists;
use crate::notebook::edition::Edition;
use crate::notebook::setup::Setup;
use crate::prose::counted;

#[component]
pub(super) fn DeckSection(setup: Signal<Setup>) -> Element {
    let (edition, lists) = (setup.read().edition(), setup.read().lists().cloned());
    rsx! {
        section { class: "setup-section",
            div { class: "edition",
                div { class: "field",
                    label { r#for: "edition", "Edition" }
                    select { id: "edition", onchange: move |event| setup.write().set_edition(Edition::with_id(&event.value())),
                        for built_in in Edition::all() {
                            option { key: "{built_in.id}", value: built_in.id, selected: edition == Some(built_in), "{built_in.title}" }
                        }
                        option { value: "custom", selected: edition.is_none(), "Custom deck" }
                    }
                }
                if lists.is_none() {
                    Button { look: Look::Quiet, icon: icons::LuPencil, label: "Edit cards", onclick: move |_| setup.write().edit_lists(|_| {}) }
                }
            }
            if let Some(lists) = lists {
                Lists { setup, lists }
            }
        }
    }
}

#[component]
fn Lists(setup: Signal<Setup>, lists: DeckLists) -> Element {
    let verdict = match setup.read().deck_error() {
        _ if lists.cards.iter().all(String::is_empty) => String::new(),
        Some(error) => error.to_string(),
        None => format!(
            "{} in the deck.",
            counted(setup.read().deck().cards().len(), "card")
        ),
    };
    rsx! {
        p { class: "hint", "One card a line, or commas between them. You can paste all three lists at once." }
        for (kind, ordinal) in ["First", "Second", "Third"].into_iter().enumerate() {
            div { key: "{kind}", class: "deck-list",
                TextField {
                    label: "{ordinal} category’s name",
                    hide_label: true,
                    value: lists.names[kind].as_str(),
                    on_text: move |name| setup.write().edit_lists(|lists| lists.names[kind] = name),
                }
                TextField {
                    label: "{ordinal} category’s cards",
                    hide_label: true,
                    rows: 4,
                    placeholder: ["Who did it?", "With what?", "Where?"][kind],
                    value: lists.cards[kind].as_str(),
                    on_text: move |text| setup.write().edit_lists(|lists| lists.put(kind, text)),
                }
            }
        }
        p { class: "hint", aria_live: "polite", "{verdict}" }
    }
}
