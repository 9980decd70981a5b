//! One card's row. `assets/js/gestures.js` turns a long press into `contextmenu`.

use std::fmt::{self, Write};
use std::rc::Rc;

use dioxus::prelude::*;

use super::desk::Desk;
use super::marks::{css_name, meaning};
use super::sheets::{CaseSheet, Sheets};
use crate::app::platform;
use crate::app::ui::{Icon, icons};
use crate::notebook::card::Card;
use crate::notebook::case::Case;
use crate::notebook::controller::{Change, Findings};
use crate::notebook::library::CaseId;
use crate::notebook::mark::{Cell, Mark};
use crate::notebook::progress::Progress;
use crate::notebook::seat::Seat;
use crate::notebook::solver::{Percent, Place};

/// As many entry numbers as a cell has room for.
const MOST_NUMBERS: usize = 3;

/// Only what a row shows, so that a change draws again only the rows that it touches.
#[derive(Clone, PartialEq)]
pub(super) struct RowView {
    card: Card,
    name: String,
    players: Rc<[String]>,
    standing: Standing,
    /// In the corner: where a leftover card is, or the odds of the envelope.
    aside: Option<String>,
    has_note: bool,
    is_fresh: bool,
    cells: Vec<CellView>,
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Open,
    Eliminated,
    Answer,
}

#[derive(Clone, PartialEq)]
struct CellView {
    cell: Cell,
    is_mine: bool,
    mark: Mark,
    deduced: Option<Mark>,
    odds: Option<Odds>,
    /// The entries for which this player holds one of several cards, this among them.
    entries: Vec<usize>,
    is_fresh: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Odds {
    percent: Percent,
    is_exact: bool,
}

impl fmt::Display for Odds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{}{}",
            if self.is_exact { "" } else { "~" },
            self.percent
        )
    }
}

impl Findings {
    fn is_fresh(&self, card: Card, place: Place) -> bool {
        let both = self.before.as_ref().zip(self.deductions.as_ref());
        both.is_some_and(|(before, now)| {
            before.claim(card, place).is_none() && now.claim(card, place).is_some()
        })
    }

    /// For what is uncertain.
    fn odds(&self, card: Card, place: Place) -> Option<Odds> {
        let deals = self.deals.as_ref().filter(|_| {
            self.deductions
                .as_ref()
                .is_some_and(|known| known.claim(card, place).is_none())
        })?;
        Some(Odds {
            percent: deals.chance(card, place).percent(),
            is_exact: deals.is_exact(),
        })
    }
}

impl RowView {
    pub(super) fn new(
        case: &Case,
        findings: &Findings,
        progress: &Progress,
        players: &Rc<[String]>,
        card: Card,
    ) -> Self {
        let (face_up, peeked) = case.leftovers_seen();
        let leftover = [(face_up, "face up"), (peeked, "peeked")]
            .into_iter()
            .find(|(cards, _)| cards.contains(card));
        Self {
            card,
            name: case.deck.name(card).to_owned(),
            players: players.clone(),
            standing: match progress.solved() {
                solved if solved.contains(&Some(card)) => Standing::Answer,
                _ if progress.eliminated.contains(card) => Standing::Eliminated,
                _ => Standing::Open,
            },
            aside: leftover.map(|(_, said)| said.to_owned()).or_else(|| {
                findings
                    .odds(card, Place::Envelope)
                    .map(|odds| odds.to_string())
            }),
            has_note: !case.note(card).is_empty(),
            is_fresh: findings.is_fresh(card, Place::Envelope),
            cells: case
                .seats
                .iter()
                .map(|seat| CellView::new(case, findings, card, seat))
                .collect(),
        }
    }
}

impl CellView {
    fn new(case: &Case, findings: &Findings, card: Card, seat: &Seat) -> Self {
        let (cell, place) = (
            Cell {
                card,
                seat: seat.id,
            },
            Place::Seat(seat.id),
        );
        let mark = case.mark(cell);
        // Any mark but a hunch already says as much, and is never written over.
        let known = findings
            .deductions
            .as_ref()
            .filter(|_| matches!(mark, Mark::Empty | Mark::Maybe));
        let deduced = known
            .and_then(|known| known.claim(card, place))
            .map(|claim| {
                if claim.is_there {
                    Mark::Check
                } else {
                    Mark::Cross
                }
            });
        let odds = findings.odds(card, place).filter(|_| mark == Mark::Empty);
        let showings = known.iter().flat_map(|known| &known.open_showings);
        let open = showings.filter(|open| open.seat == seat.id && open.cards.contains(card));
        Self {
            cell,
            is_mine: case.me == Some(seat.id),
            mark,
            deduced,
            odds,
            entries: open
                .filter_map(|open| Some(case.entry(open.entry)?.0 + 1))
                .collect(),
            is_fresh: findings.is_fresh(card, place),
        }
    }

    fn label(&self, card: &str, player: &str) -> String {
        let mut label = format!("{card}, {player}: {}", meaning(self.mark));
        self.deduced
            .inspect(|&deduced| _ = write!(label, ". Deduced: {}", meaning(deduced)));
        self.odds.inspect(|odds| _ = write!(label, ". {odds}"));
        self.entries
            .iter()
            .for_each(|number| _ = write!(label, ". May be the card of entry {number}"));
        label
    }

    fn numbers(&self) -> Option<String> {
        let numbers: Vec<String> = self.entries.iter().map(usize::to_string).collect();
        match numbers.len() {
            0 => None,
            1..=MOST_NUMBERS => Some(numbers.join(" ")),
            count => Some(numbers[count + 1 - MOST_NUMBERS..].join(" ") + " +"),
        }
    }
}

#[component]
pub(super) fn Row(id: CaseId, view: RowView) -> Element {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let RowView {
        card,
        name,
        players,
        standing,
        aside,
        has_note,
        is_fresh,
        cells,
    } = view;
    let (class, said) = match standing {
        Standing::Open => ("", ""),
        Standing::Eliminated => ("eliminated", ", ruled out"),
        Standing::Answer => ("answer", ", in the envelope"),
    };
    let noted = if has_note { ", has a note" } else { "" };
    let said_aside = aside
        .as_ref()
        .map(|aside| format!(", {aside}"))
        .unwrap_or_default();
    rsx! {
        tr { class,
            th { scope: "row",
                button {
                    class: "card-name",
                    aria_label: "{name}{said}{said_aside}{noted}",
                    "data-aside": aside,
                    "data-fresh": is_fresh.then_some(""),
                    // The grid is one stop for Tab, and arrow keys move within it.
                    tabindex: if card.index() == 0 { 0 } else { -1 },
                    onclick: move |_| sheets.about(id, CaseSheet::Card(card)),
                    span { dir: "auto", "{name}" }
                    if standing == Standing::Answer {
                        Icon { icon: icons::LuMail }
                    }
                    if has_note {
                        i { class: "dog-ear" }
                    }
                }
            }
            for (view @ &CellView { cell, is_mine, mark, deduced, odds, is_fresh, .. }, player) in cells.iter().zip(players.iter()) {
                td { key: "{cell.seat.0}", class: if is_mine { "mine" }, "data-numbers": view.numbers(), "data-fresh": is_fresh.then_some(""),
                    button {
                        class: "cell",
                        tabindex: -1,
                        "data-hold": "",
                        "data-mark": css_name(mark),
                        "data-deduced": deduced.map(css_name),
                        aria_label: view.label(&name, player),
                        onclick: move |_| _ = desk.change(id, Change::NextMark(cell)),
                        oncontextmenu: move |_| {
                            platform::tick();
                            desk.preferences.knows_long_press.switch(true);
                            sheets.about(id, CaseSheet::Picker(cell));
                        },
                        "{odds.map(|odds| odds.to_string()).unwrap_or_default()}"
                    }
                }
            }
        }
    }
}
