//! Cards against players. `assets/js/gestures.js` turns a long press into `contextmenu`.

use dioxus::prelude::*;

use super::desk::{Desk, Filed};
use super::marks::{css_name, meaning};
use super::pieces::Token;
use super::sheets::{CaseSheet, Sheets};
use crate::app::platform;
use crate::app::ui::{Icon, icons};
use crate::notebook::card::Card;
use crate::notebook::library::{Action, CaseId};
use crate::notebook::mark::{Cell, Mark};
use crate::notebook::progress::{Progress, Standing};
use crate::notebook::seat::{Seat, SeatId};

#[component]
pub(super) fn Grid(filed: Filed) -> Element {
    let sheets = use_context::<Sheets>();
    let Filed { id, case } = filed;
    let progress = Progress::on_paper(&case);
    let groups = case
        .deck
        .categories()
        .iter()
        .zip(case.deck.groups())
        .zip(progress.standings());
    let columns = |card: Card| -> Vec<Column> {
        let column = |seat: &Seat| {
            let cell = Cell {
                card,
                seat: seat.id,
            };
            Column {
                seat: seat.id,
                player: seat.label(),
                mine: case.me == Some(seat.id),
                in_my_hand: case.is_in_my_hand(cell),
                mark: case.mark(cell),
            }
        };
        case.seats.iter().map(column).collect()
    };

    rsx! {
        p { id: "grid-help", hidden: true,
            "Arrow keys move. Activating a cell gives it the next mark, and Shift Enter lists the marks. A card’s name opens its note and every player’s marks."
        }
        table { class: "grid", role: "grid", aria_label: "Notebook", aria_describedby: "grid-help", style: "--players: {case.seats.len()}",
            thead {
                tr {
                    th { scope: "col",
                        span { class: "visually-hidden", "Card" }
                        if case.me.is_none() {
                            button { class: "button quiet", onclick: move |_| sheets.about(id, CaseSheet::Seat), "Take your seat" }
                        }
                    }
                    for seat in &case.seats {
                        th { key: "{seat.id.0}", scope: "col", class: if case.me == Some(seat.id) { "mine" },
                            Token { seat: seat.clone(), table: case.seats.clone() }
                            span { class: "player", dir: "auto",
                                if case.me == Some(seat.id) {
                                    span { class: "visually-hidden", "{seat.label()}, " }
                                    "You"
                                } else {
                                    "{seat.label()}"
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
                        Row {
                            key: "{card.index()}",
                            id,
                            card,
                            name: case.deck.name(card),
                            standing: match standing {
                                Standing::Solved(answer) if answer == card => RowStanding::Answer,
                                _ if progress.eliminated.contains(card) => RowStanding::Eliminated,
                                _ => RowStanding::Open,
                            },
                            has_note: !case.note(card).is_empty(),
                            columns: columns(card),
                        }
                    }
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum RowStanding {
    Open,
    Eliminated,
    Answer,
}

#[derive(Clone, PartialEq)]
struct Column {
    seat: SeatId,
    player: String,
    mine: bool,
    in_my_hand: bool,
    mark: Mark,
}

/// Takes only what it shows, so that a tap draws one row again and not the grid.
#[component]
fn Row(
    id: CaseId,
    card: Card,
    name: String,
    standing: RowStanding,
    has_note: bool,
    columns: Vec<Column>,
) -> Element {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let (class, said) = match standing {
        RowStanding::Open => ("", ""),
        RowStanding::Eliminated => ("eliminated", ", ruled out"),
        RowStanding::Answer => ("answer", ", in the envelope"),
    };
    let noted = if has_note { ", has a note" } else { "" };
    rsx! {
        tr { class,
            th { scope: "row",
                button {
                    class: "card-name",
                    aria_label: "{name}{said}{noted}",
                    // The grid is one stop for Tab, and arrow keys move within it.
                    tabindex: if card.index() == 0 { 0 } else { -1 },
                    onclick: move |_| sheets.about(id, CaseSheet::Card(card)),
                    span { dir: "auto", "{name}" }
                    if standing == RowStanding::Answer {
                        Icon { icon: icons::LuMail }
                    }
                    if has_note {
                        i { class: "dog-ear" }
                    }
                }
            }
            for Column { seat, player, mine, in_my_hand, mark } in columns {
                td { key: "{seat.0}", class: if mine { "mine" },
                    button {
                        class: "cell",
                        tabindex: -1,
                        "data-hold": "",
                        "data-mark": css_name(mark),
                        aria_label: "{name}, {player}: {meaning(mark)}",
                        onclick: move |_| {
                            let cell = Cell { card, seat };
                            if in_my_hand {
                                // A stray tap must not take a card out of my hand.
                                desk.toasts.say("That card is in your hand. Press and hold to change it.");
                            } else {
                                desk.edit(id, Action::Tap(cell), |case| case.set_mark(cell, case.mark(cell).next()));
                            }
                        },
                        oncontextmenu: move |_| {
                            platform::tick();
                            desk.preferences.knows_long_press.switch(true);
                            sheets.about(id, CaseSheet::Picker(Cell { card, seat }));
                        },
                    }
                }
            }
        }
    }
}
