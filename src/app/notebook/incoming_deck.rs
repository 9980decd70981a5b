//! A deck that a friend has sent.

use dioxus::prelude::*;

use super::sheets::Sheets;
use crate::app::state::kept_decks::use_kept_decks;
use crate::app::ui::{Button, ErrorText, Icon, Look, Notice, icons};
use crate::notebook::formats::kept_decks::KeptDeck;
use crate::text::t;

#[component]
pub(super) fn DeckOffer(sent: KeptDeck) -> Element {
    let (kept, sheets) = (use_kept_decks(), use_context::<Sheets>());
    let mut refusal = use_signal(|| None);
    let held = kept.decks.read().holding(&sent.deck).cloned();
    let (to_keep, to_play) = (sent.clone(), sent.deck.clone());
    let keep = move |_| refusal.set(kept.update(|decks| decks.add(to_keep.clone())).err());
    rsx! {
        Notice { icon: icons::LuLayers, title: sent.name.clone(),
            p { class: "hint", {t!("kept-sent", count = sent.deck.cards().len())} }
            if let Some(held) = &held {
                p { class: "callout", role: "status", Icon { icon: icons::LuCheck } {t!("kept-have", name = held.name)} }
            }
            ErrorText { message: refusal.read().as_ref().map(ToString::to_string) }
            dl { class: "sent-deck",
                for category in sent.deck.categories() {
                    dt { class: "eyebrow", dir: "auto", {category.heading()} }
                    dd { dir: "auto", {category.cards.join(", ")} }
                }
            }
        }
        div { class: "actions",
            if held.is_none() {
                Button { icon: icons::LuBookmark, label: t!("kept-keep-this"), look: Look::Primary, onclick: keep }
            } else {
                Button { icon: icons::LuPlus, label: t!("kept-new-case"), look: Look::Primary, onclick: move |_| sheets.new_case_with(to_play.clone()) }
            }
        }
    }
}
