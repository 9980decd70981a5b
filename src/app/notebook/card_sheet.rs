//! One card: its story, every player's mark, which is also how a screen reader picks one, and my note.

use dioxus::prelude::*;

use super::backup::SaveAlert;
use super::context::analysis::Analysis;
use super::deduced::Deduced;
use super::journal::use_writing;
use super::marks::{MarkChoices, meaning};
use super::pieces::Token;
use super::sheets::Sheets;
use crate::app::state::notebook::OpenCase;
use crate::app::ui::{ErrorText, Sheet, TextField};
use crate::notebook::case::card::Card;
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::play::controller::Edit;
use crate::notebook::play::words::Words;
use crate::notebook::solver::Place;
use crate::text::t;

#[component]
pub(super) fn CardSheet(open_case: OpenCase, card: Card) -> Element {
    let sheets = use_context::<Sheets>();
    let case = &open_case.case;
    let filled_in = use_context::<Analysis>().findings().filled_in(case);
    let (on_text, refusal) = use_writing(open_case.id, move |note| Edit::Note(card, note));
    rsx! {
        Sheet {
            title: case.deck.name(card),
            onclose: move |()| sheets.close(),
            done: refusal.is_none(),
            SaveAlert {}
            p { class: "story", {Words(case).story(card, &filled_in).join(" ")} }
            if let Some(line) = Words(case).about_the_first_deal() {
                p { class: "hint", "{line}" }
            }
            Deduced { open_case: open_case.clone(), card, place: Place::Envelope }
            ul { class: "card-marks",
                li { class: "mark-labels", aria_hidden: true,
                    span { for mark in Mark::CYCLE { small { {meaning(mark)} } } }
                }
                for seat in &case.seats {
                    li { key: "{seat.id.0}",
                        Token { seat: seat.clone(), seats: case.seats.clone() }
                        bdi { "{seat.label()}" }
                        MarkChoices { open_case: open_case.clone(), cell: Cell { card, seat: seat.id }, compact: true }
                        Deduced { open_case: open_case.clone(), card, place: Place::Seat(seat.id) }
                    }
                }
            }
            TextField { label: t!("card-sheet-note"), rows: 2, value: case.note(card), placeholder: t!("card-sheet-note-example"), on_text }
            ErrorText { message: refusal.clone() }
        }
    }
}
