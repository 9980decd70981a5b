//! Cards against players.

use std::rc::Rc;

use dioxus::prelude::*;

use super::grid_row::{GridRow, GridRows};
use super::standing_in_words;
use crate::app::notebook::context::analysis::Analysis;
use crate::app::notebook::context::board::Board;
use crate::app::notebook::pieces::Pawn;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::seat::SeatId;
use crate::notebook::solver::progress::CategoryStatus;
use crate::text::t;

/// More than this do not fit across a phone, so the names stay put while the rest scrolls.
const MOST_ACROSS: usize = 6;

#[component]
pub(in crate::app::notebook) fn Grid(open_case: OpenCase) -> Element {
    let (notebook, analysis, board) = (
        use_context::<NotebookState>(),
        use_context::<Analysis>(),
        use_context::<Board>(),
    );
    let (OpenCase { id, case }, findings, pawns) =
        (open_case, analysis.findings(), board.pawns.cloned());
    let is_compact = notebook.preferences.compact_grid.is_on();
    let rows = GridRows::new(
        &case,
        &findings,
        pawns.clone(),
        board.covered.cloned(),
        is_compact,
    );
    let departures = Departures::of(&case);
    let gone = Vec::from_iter(
        pawns
            .iter()
            .map(|pawn| pawn.seat)
            .filter(|&seat| departures.went_home(seat)),
    );
    let kinds = case
        .deck
        .categories()
        .iter()
        .zip(case.deck.groups())
        .zip(rows.progress.standings());
    rsx! {
        div { class: "board secret",
            p { id: "grid-help", hidden: true,
                {t!("grid-help-for-keys")}
            }
            div {
                class: "grid",
                role: "grid",
                aria_label: t!("grid-name"),
                aria_describedby: "grid-help",
                aria_busy: analysis.is_deducing(),
                "data-arrows": "rows",
                "data-compact": is_compact,
                "data-categories": case.deck.categories().len(),
                "data-players": if pawns.len() > MOST_ACROSS { "many" } else if pawns.len() == MOST_ACROSS { "six" } else { "few" },
                style: "--players: {pawns.len()}; --cards: {case.deck.cards().len()}",
                for (kind, ((category, cards), standing)) in kinds.enumerate() {
                    div { key: "{kind}", class: "category", role: "rowgroup",
                        Heads { name: category.heading(), standing, rests_on_marks: findings.rests_on_marks(kind), pawns: pawns.clone(), gone: gone.clone() }
                        for card in cards.iter() {
                            GridRow { key: "{card.index()}", id, view: rows.view(card) }
                        }
                    }
                }
            }
        }
    }
}

/// Each category has the players over it, so that they are in view wherever it stands.
#[component]
fn Heads(
    name: String,
    standing: CategoryStatus,
    rests_on_marks: bool,
    pawns: Rc<[Pawn]>,
    gone: Vec<SeatId>,
) -> Element {
    rsx! {
        div { class: "heads", role: "row",
            div { class: "kind-title", role: "columnheader",
                bdi { "{name}" }
                if standing == CategoryStatus::Mistake {
                    strong { role: "alert", " " {t!("grid-none-left")} span { class: "visually-hidden", ", " {t!("grid-none-left-why")} } }
                } else {
                    span { " {standing_in_words(standing, rests_on_marks)}" }
                }
            }
            for pawn in pawns.iter() {
                div { key: "{pawn.seat.0}", role: "columnheader", class: if pawn.is_me { "mine" }, "data-gone": gone.contains(&pawn.seat).then_some(""),
                    {pawn.token()}
                    span { class: "player", dir: "auto",
                        if pawn.is_me {
                            span { class: "visually-hidden", "{pawn.name}, " }
                            {t!("player-you")}
                        } else {
                            "{pawn.short_name}"
                        }
                        if gone.contains(&pawn.seat) {
                            span { class: "visually-hidden", ", " {t!("grid-gone-home")} }
                        }
                    }
                }
            }
        }
    }
}
