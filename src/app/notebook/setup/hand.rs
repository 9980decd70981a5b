//! My cards, and whether they are all there.

use dioxus::prelude::*;

use crate::app::notebook::pieces::CardChoices;
use crate::app::ui::Button;
use crate::notebook::case::card::Card;
use crate::notebook::case::departure::Departures;
use crate::notebook::play::setup::Setup;
use crate::notebook::play::words::Words;
use crate::text::t;

#[component]
pub(super) fn HandSection(setup: Signal<Setup>) -> Element {
    let preview = setup.read().preview();
    let (hand, is_as_dealt) = (
        preview.hand,
        Departures::of(setup.read().before()).hands_are_as_dealt(),
    );
    rsx! {
        section { class: "setup-section", aria_label: t!("setup-my-cards"),
            h3 {
                if is_as_dealt { {t!("setup-my-cards")} } else { {t!("setup-my-first-cards")} }
                " "
                small { if hand.is_empty() { {t!("setup-optional")} } else { "{Words(&preview).my_hand()}" } }
            }
            if !is_as_dealt {
                p { class: "callout warning", {t!("setup-leave-out-received")} }
            }
            CardChoices {
                deck: setup.read().deck().clone(),
                chosen: hand,
                ontap: move |card: Card| setup.write().toggle_in_hand(card),
            }
            if setup.read().may_be_my_whole_hand() {
                div { class: "prompt is-that-all",
                    span { {t!("setup-is-that-all")} }
                    Button { label: t!("setup-yes-all", count = hand.len()), onclick: move |_| setup.write().say_that_is_my_whole_hand() }
                }
            }
        }
    }
}
