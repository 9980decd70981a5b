//! One card's row. `assets/js/gestures.js` turns a long press into `contextmenu`.

use std::rc::Rc;

use dioxus::prelude::*;

use super::lettering;
use crate::app::notebook::context::analysis::Odds;
use crate::app::notebook::context::board::Board;
use crate::app::notebook::marks::{css_name, meaning};
use crate::app::notebook::pieces::Pawn;
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::platform;
use crate::app::state::notebook::NotebookState;
use crate::app::ui::{Icon, icons};
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::play::controller::{Edit, Findings};
use crate::notebook::play::library::CaseId;
use crate::notebook::solver::progress::Progress;
use crate::notebook::solver::{FilledIn, Place};
use crate::text::{Phrase, phrase, t};

/// As many numbers as a cell has room for, along its top and its bottom.
const MOST_NUMBERS: usize = 6;

/// What every row is worked out from.
pub(super) struct GridRows<'a> {
    case: &'a Case,
    findings: &'a Findings,
    pub(super) progress: Progress,
    filled_in: FilledIn,
    pawns: Rc<[Pawn]>,
    /// By seat.
    seen: Vec<CardSet>,
    leftovers: [(CardSet, Phrase); 3],
    covered: CardSet,
    is_compact: bool,
}

/// Only what a row shows, so that a change draws again only the rows that it touches.
#[derive(Clone, PartialEq)]
pub(super) struct RowView {
    name: NameView,
    pawns: Rc<[Pawn]>,
    cells: Vec<CellView>,
}

#[derive(Clone, PartialEq)]
struct NameView {
    card: Card,
    name: Rc<str>,
    /// For one line, in the compact grid.
    short_name: Option<String>,
    status: CardStatus,
    /// In the corner: where a leftover card is, or else the odds of the envelope.
    leftover: Option<Phrase>,
    odds: Option<Odds>,
    has_note: bool,
    is_fresh: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum CardStatus {
    Open,
    Eliminated,
    Answer,
    Covered,
}

#[derive(Clone, PartialEq)]
struct CellView {
    cell: Cell,
    mark: Mark,
    /// Parlour's own mark. It is Self for a card that the log says I saw there.
    deduced: Option<Mark>,
    /// That mark was copied from the log, and took no deduction.
    is_copied: bool,
    odds: Option<Odds>,
    /// The entries for which this player holds one of several cards, this among them.
    entries: Vec<usize>,
    /// Those that I wrote.
    numbers: Vec<u8>,
    is_fresh: bool,
    is_covered: bool,
}

impl<'a> GridRows<'a> {
    pub(super) fn new(
        case: &'a Case,
        findings: &'a Findings,
        pawns: Rc<[Pawn]>,
        covered: CardSet,
        is_compact: bool,
    ) -> Self {
        let (face_up, peeked) = case.leftovers_seen();
        Self {
            case,
            findings,
            progress: findings.progress(case),
            filled_in: findings.filled_in(case),
            seen: pawns
                .iter()
                .map(|pawn| case.cards_seen_with(pawn.seat))
                .collect(),
            pawns,
            leftovers: [
                (face_up, phrase!("grid-face-up")),
                (peeked, phrase!("grid-peeked")),
                (case.rooms_to_peek_in(), phrase!("grid-to-peek")),
            ],
            covered,
            is_compact,
        }
    }

    pub(super) fn view(&self, card: Card) -> RowView {
        let (deck, is_shown) = (&self.case.deck, !self.covered.contains(card));
        let leftover = self
            .leftovers
            .iter()
            .find(|(cards, _)| is_shown && cards.contains(card));
        let name = NameView {
            card,
            name: deck.name(card).into(),
            short_name: self.is_compact.then(|| deck.short_name(card).to_owned()),
            status: match self.progress.solved() {
                _ if !is_shown => CardStatus::Covered,
                solved if solved.contains(card) => CardStatus::Answer,
                _ if self.progress.eliminated.contains(card) => CardStatus::Eliminated,
                _ => CardStatus::Open,
            },
            leftover: leftover.map(|&(_, said)| said),
            odds: self.findings.odds(card, Place::Envelope),
            has_note: !self.case.note(card).is_empty(),
            is_fresh: is_shown && self.findings.is_fresh(card, Place::Envelope),
        };
        let cells = self.pawns.iter().zip(&self.seen).map(|(pawn, &seen)| {
            self.cell(
                Cell {
                    card,
                    seat: pawn.seat,
                },
                seen,
            )
        });
        RowView {
            name,
            pawns: self.pawns.clone(),
            cells: cells.collect(),
        }
    }

    fn cell(&self, cell: Cell, seen: CardSet) -> CellView {
        let (Cell { card, seat }, is_covered) = (cell, self.covered.contains(cell.card));
        let place = Place::Seat(seat);
        let mark = if is_covered {
            Mark::Empty
        } else {
            self.case.mark(cell)
        };
        // Any mark but a hunch already says as much, and is never written over.
        let is_blank = !is_covered && !mark.is_a_statement();
        let deduced = match self.filled_in.holds(cell) {
            _ if !is_blank => None,
            Some(false) => Some(Mark::Cross),
            None if self.findings.deductions.is_some() => None,
            _ if seen.contains(card) => Some(Mark::Seen),
            holds => holds.map(|_| Mark::Check),
        };
        // A number stays beside a check, or the cards that share it would seem to be the only choices.
        let may_be_there = !is_covered && !self.filled_in.is_crossed(self.case, cell);
        let showings = self.filled_in.showings.iter().filter(|_| may_be_there);
        let open = showings.filter(|open| open.seat == seat && open.cards.contains(card));
        let numbered = self
            .case
            .numbered_marks
            .iter()
            .filter(|it| !is_covered && it.cell() == cell);
        CellView {
            cell,
            mark,
            deduced,
            is_copied: self.findings.deductions.is_none(),
            odds: (self.findings.odds(card, place)).filter(|_| !is_covered && mark == Mark::Empty),
            entries: open
                .filter_map(|open| Some(self.case.entry(open.entry)?.0 + 1))
                .collect(),
            numbers: numbered.map(|it| it.number).collect(),
            is_fresh: !is_covered && self.findings.is_fresh(card, place),
            is_covered,
        }
    }
}

impl CellView {
    /// Most cells need only one or two messages, with no arguments, which matters in a grid of 200.
    fn label(&self, card: &str, player: &str) -> String {
        let mark = match self.is_covered {
            true => t!("grid-cell-covered"),
            false => meaning(self.mark),
        };
        let deduced = self.deduced.map(|deduced| match deduced {
            Mark::Seen => t!("grid-cell-seen"),
            _ if self.is_copied => t!("grid-cell-copied", mark = meaning(deduced)),
            Mark::Cross => t!("grid-cell-deduced-cross"),
            _ => t!("grid-cell-deduced-check"),
        });
        let odds = self.odds.map(|odds| odds.to_string());
        let entries = (self.entries.iter()).map(|number| t!("grid-cell-entry", number = number));
        let numbers = (self.numbers.iter()).map(|number| t!("mark-number", number = number));
        let mut label = format!("{card}, {player}: {mark}");
        for sentence in deduced
            .into_iter()
            .chain(odds)
            .chain(entries)
            .chain(numbers)
        {
            label.extend([". ", &sentence]);
        }
        label
    }
}

#[component]
pub(super) fn GridRow(id: CaseId, view: RowView) -> Element {
    let class = ["row", "row eliminated", "row answer", "row covered"][view.name.status as usize];
    rsx! {
        div { class, role: "row", "data-line": "",
            RowName { id, view: view.name.clone() }
            for (cell, pawn) in view.cells.into_iter().zip(view.pawns.iter()) {
                GridCell { key: "{pawn.seat.0}", id, view: cell, card: view.name.name.clone(), pawn: pawn.clone() }
            }
        }
    }
}

#[component]
fn RowName(id: CaseId, view: NameView) -> Element {
    let sheets = use_context::<Sheets>();
    let NameView {
        card,
        name,
        short_name,
        status,
        leftover,
        odds,
        has_note,
        is_fresh,
    } = view;
    let said = match status {
        CardStatus::Open => None,
        CardStatus::Eliminated => Some(t!("board-card-ruled-out")),
        CardStatus::Answer => Some(t!("board-card-in-envelope")),
        CardStatus::Covered => Some(t!("board-card-covered")),
    };
    let aside = leftover
        .map(String::from)
        .or(odds.map(|odds| odds.to_string()));
    let noted = has_note.then(|| t!("board-card-has-note"));
    let parts = [Some(name.to_string()), said, aside.clone(), noted];
    let label = Vec::from_iter(parts.into_iter().flatten()).join(", ");
    let ems = short_name
        .as_deref()
        .map_or_else(|| lettering::width_on_two_lines(&name), lettering::width);
    rsx! {
        div { role: "rowheader",
            button {
                class: "card-name",
                aria_label: label,
                "data-aside": aside,
                "data-fresh": is_fresh.then_some(""),
                style: "--ems: {ems:.1}",
                // The grid is one stop for Tab, and arrow keys move within it.
                tabindex: if card.index() == 0 { 0 } else { -1 },
                onclick: move |_| sheets.about(id, CaseSheet::Card(card)),
                bdi { {short_name.as_deref().unwrap_or(&name)} }
                if status == CardStatus::Answer {
                    Icon { icon: icons::LuMail }
                }
                if has_note {
                    i { class: "dog-ear" }
                }
            }
        }
    }
}

#[component]
fn GridCell(id: CaseId, view: CellView, card: Rc<str>, pawn: Pawn) -> Element {
    let (notebook, sheets, board) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<Board>(),
    );
    let CellView {
        cell,
        mark,
        deduced,
        odds,
        is_fresh,
        is_covered,
        ..
    } = view;
    let mine = view
        .numbers
        .iter()
        .map(|number| ("by-hand", number.to_string()));
    let mut numbers =
        Vec::from_iter(mine.chain(view.entries.iter().map(|it| ("", it.to_string()))));
    if numbers.len() > MOST_NUMBERS {
        numbers.splice(MOST_NUMBERS - 1.., [("", "+".into())]);
    }
    rsx! {
        div { role: "gridcell", class: if pawn.is_me { "mine" },
            button {
                class: "cell",
                tabindex: -1,
                "data-hold": "",
                "data-mark": css_name(mark),
                "data-deduced": deduced.map(css_name),
                "data-fresh": is_fresh.then_some(""),
                "data-odds": odds.map(|odds| odds.to_string()),
                aria_label: view.label(&card, &pawn.name),
                onclick: move |_| match is_covered {
                    true => board.uncover(),
                    false => _ = notebook.change(id, Edit::NextMark(cell)),
                },
                oncontextmenu: move |_| {
                    platform::tick();
                    notebook.preferences.knows_long_press.switch(true);
                    sheets.about(id, CaseSheet::Picker(cell));
                },
                if !numbers.is_empty() {
                    span { class: "numbers",
                        for (class, number) in numbers {
                            i { class, "{number}" }
                        }
                    }
                }
            }
        }
    }
}
