//! The games cabinet, with whatever is unfinished on top.

use dioxus::prelude::*;

use super::notebook::{CaseRow, Desk, OpenSheet, SetAsideAlert, SheetHost, use_sheets};
use super::route::Route;
use super::ui::{Button, IconButton, Look, go_to, icons};

const MOST_TO_RESUME: usize = 3;

#[component]
pub(super) fn Home() -> Element {
    let desk = use_context::<Desk>();
    let sheets = use_sheets();
    let library = desk.library.read();
    let cases = library.cases();
    let unfinished = cases
        .iter()
        .filter(|(_, record)| record.case.game_over.is_none());
    let unfinished: Vec<_> = unfinished.take(MOST_TO_RESUME).collect();
    let has_cases = !cases.is_empty() || !library.deleted().is_empty();

    rsx! {
        div { class: "screen home",
            header { class: "masthead",
                h1 { class: "wordmark", "Parlour" }
                IconButton {
                    icon: icons::LuSettings,
                    label: "Settings",
                    onclick: |_| go_to(Route::Settings {}),
                }
            }
            SetAsideAlert {}
            div { class: "scroller",
                if !unfinished.is_empty() {
                    section {
                        h2 { class: "eyebrow", "Carry on" }
                        ul { class: "case-list",
                            for &(id, record) in unfinished {
                                li { key: "{id}", CaseRow { id, record: record.clone() } }
                            }
                        }
                    }
                }
                section { class: "cabinet",
                    h2 { class: "eyebrow", "In the cabinet" }
                    button {
                        class: "game-box",
                        onclick: move |_| if has_cases { sheets.open(OpenSheet::Cases) } else { sheets.new_case() },
                        span { class: "game-art", aria_hidden: true, dangerous_inner_html: include_str!("../../assets/art/notebook.svg") }
                        span { class: "game-title", "The Detective’s Notebook" }
                        span { class: "game-blurb",
                            match cases.len() {
                                0 => "Keep your notes beside a real Cluedo board".to_owned(),
                                1 => "1 case on file".to_owned(),
                                count => format!("{count} cases on file"),
                            }
                        }
                    }
                }
            }
            div { class: "actions",
                Button { icon: icons::LuLink, label: "Open a link", onclick: move |_| sheets.open(OpenSheet::OpenLink) }
                Button { icon: icons::LuPlus, label: "New case", look: Look::Primary, onclick: move |_| sheets.new_case() }
            }
        }
        SheetHost {}
    }
}
