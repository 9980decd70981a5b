//! The most help that the host allows each seat.

use dioxus::prelude::*;

use super::LiveTable;
use crate::app::state::notebook::NotebookState;
use crate::app::ui::Choice;
use crate::notebook::case::rules::Help;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::controller::TableAction;
use crate::notebook::play::library::CaseId;
use crate::text::t;

#[component]
pub(super) fn SeatsHelp(
    id: CaseId,
    seat: SeatId,
    name: String,
    cap: Help,
    may_change: bool,
) -> Element {
    let notebook = use_context::<NotebookState>();
    let choose = move |event: FormEvent| {
        let chosen = event
            .value()
            .parse()
            .ok()
            .and_then(|place: usize| Help::ALL.get(place));
        chosen.inspect(|&&help| notebook.at_table(id, TableAction::Cap(Some(seat), help)));
    };
    rsx! {
        if may_change {
            select { aria_label: t!("table-most-help-for", name = name), onchange: choose,
                for help in Help::ALL {
                    option { key: "{help:?}", value: help as usize, selected: help == cap, "{help.name()}" }
                }
            }
        } else {
            small { class: "seats-help", " " {t!("table-help-up-to", level = cap.name())} }
        }
    }
}

/// Sets every seat at once.
#[component]
pub(super) fn HelpCap(id: CaseId) -> Element {
    let (notebook, table) = (
        use_context::<NotebookState>(),
        use_context::<LiveTable>().table(),
    );
    let Some(table) = table.filter(|table| table.i_am_host()) else {
        return rsx! {};
    };
    let seats = table.state.setting.seats.iter();
    let all_have = |help| {
        seats
            .clone()
            .all(|seat| table.state.cap_for(Some(seat.id)) == help)
    };
    rsx! {
        section { class: "setup-section",
            h3 { {t!("table-most-help")} " " small { {t!("table-most-help-note")} } }
            div { class: "segments", role: "group", aria_label: t!("table-most-help"),
                for help in Help::ALL {
                    Choice { key: "{help:?}", chosen: all_have(help), onclick: move |_| notebook.at_table(id, TableAction::Cap(None, help)), "{help.name()}" }
                }
            }
        }
    }
}
