use dioxus::prelude::*;

use crate::app::notebook::desk::Desk;
use crate::app::notebook::live::table_of;
use crate::app::ui::Choice;
use crate::notebook::library::CaseId;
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

pub(crate) fn level_name(help: Help) -> &'static str {
    LEVELS[help as usize].0
}

/// `id` is the case, if it has been started, whose table may cap the level.
#[component]
pub(crate) fn HelpChoices(id: Option<CaseId>, help: Help, onchange: Callback<Help>) -> Element {
    let desk = use_context::<Desk>();
    let cap = id
        .and_then(|id| table_of(desk, id))
        .map_or(Help::Odds, |table| table.ledger.cap);
    rsx! {
        div { class: "setup-section",
            div { class: "segments", role: "group", aria_label: "Level of help",
                for (level, (name, _)) in Help::ALL.into_iter().zip(LEVELS) {
                    Choice { key: "{name}", chosen: level == help, disabled: level > cap, onclick: move |_| onchange(level), "{name}" }
                }
            }
            p { class: "hint",
                "{LEVELS[help as usize].1}"
                if cap < Help::Odds { " This table is capped at {level_name(cap)}." }
            }
        }
    }
}
