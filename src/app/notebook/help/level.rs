use dioxus::prelude::*;

use crate::app::ui::Choice;
use crate::notebook::rules::Help;

const LEVELS: [(&str, &str); 3] = [
    (
        "Paper",
        "Your marks and the log. Parlour works nothing out.",
    ),
    ("Deduce", "Parlour fills in everything that must be true."),
    (
        "Odds",
        "Also how likely the rest is, and what to ask and show.",
    ),
];

#[component]
pub(crate) fn HelpChoices(help: Help, onchange: Callback<Help>) -> Element {
    rsx! {
        div { class: "setup-section",
            div { class: "segments", role: "group", aria_label: "Level of help",
                for (level, (name, _)) in Help::ALL.into_iter().zip(LEVELS) {
                    Choice { key: "{name}", chosen: level == help, onclick: move |_| onchange(level), "{name}" }
                }
            }
            p { class: "hint", "{LEVELS[help as usize].1}" }
        }
    }
}
