//! The notebook in a minute.

use dioxus::prelude::*;

use super::marks::Legend;
use crate::app::ui::Sheet;
use crate::notebook::case::rules::Help;
use crate::text::{Phrase, phrase, t};

const STEPS: [Phrase; 5] = [
    phrase!("how-start"),
    phrase!("how-every-turn"),
    phrase!("how-missed"),
    phrase!("how-deductions"),
    phrase!("how-accuse"),
];

#[component]
pub(crate) fn HowItWorksSheet(onclose: Callback) -> Element {
    rsx! {
        Sheet { title: t!("how-title"), onclose, done: true,
            ol { class: "how-to", tabindex: 0, aria_label: t!("how-steps"),
                for step in STEPS {
                    li { "{step}" }
                }
            }
            h3 { class: "eyebrow", {t!("how-in-the-grid")} }
            Legend { help: Help::Deduce }
        }
    }
}
