//! The five marks: their names, their legend and their picker.

use dioxus::prelude::*;

use super::help::Deduced;
use super::sheets::Sheets;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Choice, IconButton, Sheet, icons};
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::rules::Help;
use crate::notebook::play::controller::Edit;
use crate::notebook::solver::Place;
use crate::text::t;

const EXAMPLE_ENTRY: usize = 6;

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
                    li { span { class: "glyph", "data-mark": "empty", "data-deduced": "check" } {t!("mark-legend-deduced")} }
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
        }
    }
}
