//! The five marks and the numbered ones: their names, their legend and their picker.

use dioxus::prelude::*;

use super::deduced::Deduced;
use super::sheets::Sheets;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Choice, IconButton, Sheet, icons};
use crate::notebook::case::mark::{Cell, Mark, NumberedMark};
use crate::notebook::case::rules::Help;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::controller::Edit;
use crate::notebook::solver::Place;
use crate::text::t;

const EXAMPLE_ENTRY: usize = 6;
/// One row of them on a narrow phone.
const NUMBERS_OFFERED: u8 = 6;

pub(super) fn css_name(mark: Mark) -> &'static str {
    ["empty", "check", "cross", "maybe", "self"][mark as usize]
}

pub(super) fn meaning(mark: Mark) -> String {
    match mark {
        Mark::Empty => t!("mark-empty"),
        Mark::Check => t!("mark-check"),
        Mark::Cross => t!("mark-cross"),
        Mark::Maybe => t!("mark-maybe"),
        Mark::Seen => t!("mark-seen"),
    }
}

#[component]
fn Glyph(mark: Mark) -> Element {
    rsx! { span { class: "glyph", "data-mark": css_name(mark) } }
}

/// `is_for_now` on the grid, which it leaves once it has been put away.
#[component]
pub(super) fn Legend(help: Help, #[props(default)] is_for_now: bool) -> Element {
    let preferences = use_context::<NotebookState>().preferences;
    let put_away = move |_| {
        preferences.knows_long_press.switch(true);
        preferences
            .knows_numbers
            .switch(help > Help::Paper || preferences.knows_numbers.is_on());
    };
    rsx! {
        div { class: "legend",
            ul { aria_label: t!("mark-legend"),
                li { {t!("mark-legend-taps")} }
                for mark in Mark::CYCLE.into_iter().skip(1) {
                    li { key: "{css_name(mark)}", Glyph { mark } {meaning(mark)} }
                }
                if help > Help::Paper {
                    li { span { class: "glyph", "data-mark": "empty", "data-deduced": if help.deduces() { "check" } else { "cross" } } if help.deduces() { {t!("mark-legend-deduced")} } else { {t!("mark-legend-copied")} } }
                    li { span { class: "numbers", i { "{EXAMPLE_ENTRY}" } } " " {t!("mark-legend-entry", number = EXAMPLE_ENTRY)} }
                }
            }
            if is_for_now {
                IconButton { icon: icons::LuX, label: t!("mark-legend-put-away"), onclick: put_away }
            }
        }
    }
}

/// All five marks for one cell.
#[component]
pub(super) fn MarkChoices(
    open_case: OpenCase,
    cell: Cell,
    #[props(default)] compact: bool,
    onpicked: Option<Callback>,
) -> Element {
    let notebook = use_context::<NotebookState>();
    let OpenCase { id, case } = open_case;
    let player = case.seat(cell.seat).map(|seat| seat.label());
    let pick = move |mark: Mark| {
        notebook.change(id, Edit::Mark(cell, mark));
        onpicked.inspect(|onpicked| onpicked.call(()));
    };
    rsx! {
        div { class: if compact { "segments marks" } else { "mark-picker" }, role: "group", aria_label: player,
            for mark in Mark::CYCLE {
                Choice { key: "{css_name(mark)}", chosen: case.mark(cell) == mark, onclick: move |_| pick(mark),
                    Glyph { mark }
                    span { class: if compact { "visually-hidden" }, {meaning(mark)} }
                }
            }
        }
    }
}

#[component]
pub(super) fn MarkPicker(open_case: OpenCase, cell: Cell) -> Element {
    let sheets = use_context::<Sheets>();
    let player = open_case
        .case
        .seat(cell.seat)
        .map(|seat| seat.label())
        .unwrap_or_default();
    rsx! {
        Sheet { title: "{open_case.case.deck.name(cell.card)} · {player}", onclose: move |()| sheets.close(),
            Deduced { open_case: open_case.clone(), card: cell.card, place: Place::Seat(cell.seat) }
            MarkChoices { open_case: open_case.clone(), cell, onpicked: move |()| sheets.close() }
            NumberChoices { open_case: open_case.clone(), cell }
        }
    }
}

/// It offers one more than the highest in this column, and in a mystery the number of every clue.
#[component]
fn NumberChoices(open_case: OpenCase, cell: Cell) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let OpenCase { id, case } = open_case;
    let in_use = case.numbered_marks.iter().filter(|it| it.seat == cell.seat);
    let clues = case.mystery.and_then(|_| u8::try_from(case.log.len()).ok());
    let highest = (in_use.map(|it| it.number + 1).chain(clues)).fold(NUMBERS_OFFERED, u8::max);
    let marks =
        (1..=highest.min(NumberedMark::HIGHEST)).map(|number| NumberedMark::new(cell, number));
    rsx! {
        div { class: "number-picker", role: "group", aria_label: t!("mark-numbers"),
            p { class: "hint", {t!("mark-numbers-hint")} }
            for (mark, is_written) in marks.map(|mark| (mark, case.numbered_marks.contains(&mark))) {
                Choice {
                    key: "{mark.number}",
                    chosen: is_written,
                    label: t!("mark-number", number = mark.number),
                    onclick: move |_| {
                        notebook.change(id, Edit::Number(mark, !is_written));
                        sheets.close();
                    },
                    "{mark.number}"
                }
            }
        }
    }
}

/// The cards that have one number in one column. A tap rubs it out.
#[component]
pub(super) fn NumberedCards(open_case: OpenCase, seat: SeatId, number: u8) -> Element {
    let (notebook, OpenCase { id, case }) = (use_context::<NotebookState>(), open_case);
    rsx! {
        div { class: "chips", role: "group", aria_label: t!("mark-number", number = number),
            for card in case.cards_numbered(seat, number).iter() {
                Choice { key: "{card.index()}", chosen: true, onclick: move |_| _ = notebook.change(id, Edit::Number(NumberedMark { seat, number, card }, false)),
                    bdi { "{case.deck.name(card)}" }
                }
            }
        }
    }
}
