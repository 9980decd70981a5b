//! The edition, and the lists for renaming its cards or typing a deck.

mod keeping;
mod lists;
mod picker;

use dioxus::prelude::*;
use picker::EditionPicker;

use crate::app::state::kept_decks::{KeptDecksState, use_kept_decks};
use crate::app::ui::second_module::in_second_module;
use crate::app::ui::{Button, Look, icons};
use crate::notebook::formats::deck_lists::DeckLists;
use crate::notebook::play::setup::Setup;
use crate::text::t;

in_second_module!(Lists = lists::Lists { setup: Signal<Setup>, lists: DeckLists });
in_second_module!(Keeping = keeping::Keeping { setup: Signal<Setup>, kept: KeptDecksState, name: Signal<String> });

#[component]
pub(super) fn DeckSection(setup: Signal<Setup>) -> Element {
    let lists = setup.read().lists().cloned();
    let kept = use_kept_decks();
    // It outlasts a change to the cards, so that an edited deck is offered its old name.
    let name = use_signal(String::new);
    rsx! {
        section { class: "setup-section",
            EditionPicker { setup, kept, name,
                if lists.is_none() {
                    Button { look: Look::Quiet, icon: icons::LuPencil, label: t!("deck-edit"), onclick: move |_| setup.write().edit_lists(|_| {}) }
                }
            }
            if let Some(remark) = setup.read().edition().and_then(|edition| edition.remark) {
                p { class: "hint", "{remark}" }
            }
            if let Some(lists) = lists {
                Lists { setup, lists }
            }
            if !setup.read().deck().is_as_printed() {
                Keeping { setup, kept, name }
            }
        }
    }
}
