//! Games, wins and streaks.

use dioxus::prelude::*;

use crate::app::notebook::pieces::Token;
use crate::app::notebook::sheets::{OpenSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::Sheet;
use crate::notebook::after::family::Career;
use crate::text::t;

#[component]
pub(crate) fn FamilySheet() -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let careers = notebook.view(|it| it.library().careers());
    rsx! {
        Sheet { title: t!("family-title"), done: true, onclose: move |()| sheets.open(OpenSheet::Cases),
            Careers { careers }
            p { class: "hint", {t!("family-hint")} }
        }
    }
}

/// A component of its own, so that moving the timeline does not go through every case again.
#[component]
pub(super) fn CareersAtThisTable(open_case: OpenCase) -> Element {
    let notebook = use_context::<NotebookState>();
    let mut careers = notebook.view(|it| it.library().careers());
    careers.retain(|career| career.is_in(&open_case.case));
    rsx! {
        if !careers.is_empty() {
            section { class: "panel", h3 { {t!("family-title")} } Careers { careers } }
        }
    }
}

#[component]
fn Careers(careers: Vec<Career>) -> Element {
    let seats = Vec::from_iter(careers.iter().map(|career| career.seat.clone()));
    rsx! {
        table { class: "careers", aria_label: t!("family-title"),
            thead {
                tr {
                    for heading in [t!("family-player"), t!("family-games"), t!("family-wins"), t!("family-streak"), t!("family-best-streak")] {
                        th { scope: "col", "{heading}" }
                    }
                }
            }
            tbody {
                for Career { seat, games, wins, streak, best_streak } in careers {
                    tr {
                        th { scope: "row", span { Token { seat: seat.clone(), seats: seats.clone() } bdi { "{seat.name}" } } }
                        td { "{games}" }
                        td { strong { "{wins}" } }
                        td { "{streak}" }
                        td { "{best_streak}" }
                    }
                }
            }
        }
    }
}
