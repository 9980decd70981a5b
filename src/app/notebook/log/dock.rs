//! The suspects, always in reach under the grid, so that the first tap of a turn is also the one that starts it.

use dioxus::prelude::*;

use crate::app::notebook::desk::Filed;
use crate::app::notebook::pieces::Token;
use crate::app::notebook::sheets::{CaseSheet, Sheets, Then};
use crate::notebook::limits::all_differ;
use crate::notebook::log::Slot;
use crate::notebook::turn::next_asker;
use crate::notebook::words::Words;

/// Two rows. A custom deck with more gets one button that opens them all.
const MOST_IN_REACH: usize = 12;

#[component]
pub(crate) fn TurnDock(filed: Filed) -> Element {
    let sheets = use_context::<Sheets>();
    let Filed { id, case } = filed;
    let (asker, words) = (next_asker(&case, case.log.len()), Words(&case));
    let start = move |suspect| {
        sheets.about(
            id,
            CaseSheet::Turn {
                slot: Slot::End,
                asker: None,
                cards: [suspect, None, None],
                then: Then::Grid,
            },
        )
    };
    let suspects = case.deck.groups()[0];
    let surname = |card| case.deck.name(card).rsplit(' ').next().unwrap_or_default();
    let by_surname = all_differ(suspects.iter().map(surname));
    rsx! {
        section { class: "dock secret", aria_label: "Log a turn",
            h2 {
                if let Some(seat) = case.seat(asker) {
                    Token { seat: seat.clone(), table: case.seats.clone() }
                }
                span { "{words.opening(asker)} {words.verb(asker, \"ask\", \"asks\")} about…" }
                if case.log.is_empty() {
                    small { "Tap to log a turn" }
                }
            }
            div { class: "dock-cards", style: "--across: {suspects.len().div_ceil(suspects.len().div_ceil(6))}",
                if suspects.len() > MOST_IN_REACH {
                    button { class: "choice whole", onclick: move |_| start(None), "Log a turn" }
                } else {
                    for card in suspects.iter() {
                        button { key: "{card.index()}", class: "choice", aria_label: "Ask about {case.deck.name(card)}", onclick: move |_| start(Some(card)),
                            bdi { if by_surname { "{surname(card)}" } else { "{case.deck.name(card)}" } }
                        }
                    }
                }
            }
        }
    }
}
