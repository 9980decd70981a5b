//! Cards against players.

use dioxus::prelude::*;

use super::desk::Filed;
use super::grid_row::{Row, RowView};
use super::help::Analysis;
use super::pieces::Token;
use super::sheets::{CaseSheet, Sheets};
use crate::app::ui::{Icon, icons};
use crate::notebook::departure::Departures;
use crate::notebook::progress::Standing;

#[component]
pub(super) fn Grid(filed: Filed) -> Element {
    let (analysis, sheets) = (use_context::<Analysis>(), use_context::<Sheets>());
    let Filed { id, case } = filed;
    let findings = analysis.findings();
    let progress = findings.progress(&case);
    let departures = Departures::of(&case);
    let players = case.seats.iter().map(|seat| seat.label()).collect();
    let groups = case
        .deck
        .categories()
        .iter()
        .zip(case.deck.groups())
        .zip(progress.standings());

    rsx! {
        p { id: "grid-help", hidden: true,
            "Arrow keys move. Activating a cell gives it the next mark, and Shift Enter lists the marks. A card’s name opens its note and every player’s marks."
        }
        table {
            class: "grid",
            role: "grid",
            aria_label: "Notebook",
            aria_describedby: "grid-help",
            aria_busy: analysis.is_deducing(),
            style: "--players: {case.seats.len()}",
            thead {
                tr {
                    th { scope: "col",
                        span { class: "visually-hidden", "Card" }
                        if case.me.is_none() {
                            button { class: "button quiet", onclick: move |_| sheets.about(id, CaseSheet::Seat), "Take your seat" }
                        }
                    }
                    for seat in &case.seats {
                        th { key: "{seat.id.0}", scope: "col", class: if case.me == Some(seat.id) { "mine" }, "data-gone": departures.has_gone(seat.id).then_some(""),
                            Token { seat: seat.clone(), table: case.seats.clone() }
                            span { class: "player", dir: "auto",
                                if case.me == Some(seat.id) {
                                    span { class: "visually-hidden", "{seat.label()}, " }
                                    "You"
                                } else {
                                    "{seat.label()}"
                                }
                                if departures.has_gone(seat.id) {
                                    span { class: "visually-hidden", ", gone home" }
                                }
                            }
                        }
                    }
                }
            }
            for (kind, ((category, cards), standing)) in groups.enumerate() {
                tbody { key: "{kind}",
                    tr { class: "category",
                        th { scope: "rowgroup", colspan: case.seats.len() + 1,
                            div {
                                bdi { "{category.name}" }
                                // Here and not in a banner, which would move the grid under a finger.
                                if standing == Standing::Mistake {
                                    strong { role: "alert", Icon { icon: icons::LuTriangleAlert } "None left, so a mark is wrong" }
                                }
                            }
                        }
                    }
                    for card in cards.iter() {
                        Row { key: "{card.index()}", id, view: RowView::new(&case, &findings, &progress, &players, card) }
                    }
                }
            }
        }
    }
}
