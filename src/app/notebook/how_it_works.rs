//! The notebook in a minute.

use dioxus::prelude::*;

use super::marks::Legend;
use crate::app::ui::Sheet;
use crate::notebook::rules::Help;

const STEPS: [&str; 5] = [
    "Start a case, and tap the cards in your hand.",
    "On every turn, yours or not, tap the three cards that were asked about, then who showed one. If you saw the card, tap that too.",
    "Missed something? Tap “Didn’t catch it”. To mend a turn later, tap it in the Log.",
    "Parlour strikes out every card that cannot be the answer. Press and hold one to see why, or to mark it yourself.",
    "When three cards are left, make your accusation.",
];

#[component]
pub(crate) fn HowItWorksSheet(onclose: Callback) -> Element {
    rsx! {
        Sheet { title: "How it works", onclose, done: true,
            ol { class: "how-to", tabindex: 0, aria_label: "The notebook",
                for step in STEPS {
                    li { "{step}" }
                }
            }
            h3 { class: "eyebrow", "In the Grid" }
            Legend { help: Help::Deduce }
        }
    }
}
