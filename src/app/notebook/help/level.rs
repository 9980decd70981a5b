use dioxus::prelude::*;

use crate::app::state::notebook::NotebookState;
use crate::app::ui::Choice;
use crate::notebook::case::rules::Help;
use crate::notebook::play::library::CaseId;
use crate::text::t;

fn meaning(help: Help) -> String {
    match help {
        Help::Paper => t!("level-paper-meaning"),
        Help::Clerk => t!("level-clerk-meaning"),
        Help::Deduce => t!("level-deduce-meaning"),
        Help::Odds => t!("level-odds-meaning"),
    }
}

/// `id` is the case, if it has been started, whose table may cap the level.
#[component]
pub(crate) fn HelpChoices(id: Option<CaseId>, help: Help, onchange: Callback<Help>) -> Element {
    let notebook = use_context::<NotebookState>();
    let cap = id.map_or(Help::Odds, |id| notebook.most_help(id));
    rsx! {
        div { class: "setup-section",
            div { class: "segments", role: "group", aria_label: t!("level-label"),
                for level in Help::ALL {
                    Choice { key: "{level:?}", chosen: level == help, disabled: level > cap, onclick: move |_| onchange(level), "{level.name()}" }
                }
            }
            p { class: "hint",
                "{meaning(help)}"
                if cap < Help::Odds { " " {t!("level-capped", level = cap.name())} }
            }
        }
    }
}
