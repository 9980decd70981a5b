//! One entry, as it is read back.

use dioxus::prelude::*;

use crate::app::notebook::context::board::Board;
use crate::app::notebook::live::{Credit, LiveTable};
use crate::app::state::notebook::OpenCase;
use crate::app::ui::{Icon, icons};
use crate::notebook::case::log::{Event, Suggestion};
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::words::Words;
use crate::notebook::solver::Source;
use crate::text::{phrase, t};

/// An entry, a mark or the hand as a sentence. An entry has the number that the grid shows for it.
/// `is_brief` draws a turn with tokens instead, to be quick to scan.
#[component]
pub(crate) fn SourceText(
    open_case: OpenCase,
    source: Source,
    #[props(default)] is_brief: bool,
) -> Element {
    let case = &open_case.case;
    let entry = match source {
        Source::Entry(id) => case.entry(id),
        _ => None,
    };
    let known = use_context::<LiveTable>().accounts();
    let is_in_question = |id| {
        let row = known.as_ref().and_then(|known| known.log.row(id));
        row.is_some_and(|row| row.is_in_question)
    };
    let is_live = use_context::<LiveTable>().table().is_some();
    let flag = entry.and_then(|(_, entry)| match entry {
        _ if !case.knows_everyone_in(entry) => Some(phrase!("entry-ignored")),
        _ if entry.unsure && is_in_question(entry.id) => Some(phrase!("entry-in-question")),
        _ if entry.unsure => Some(phrase!("entry-unsure")),
        _ => None,
    });
    let is_private = entry.is_some_and(|(_, entry)| entry.is_private());
    rsx! {
        span { class: "entry", "data-ignored": flag.is_some(),
            span { class: "entry-number",
                match entry {
                    Some((place, _)) => rsx! { "{place + 1} " },
                    None => rsx! { Icon { icon: icons::LuPencil } },
                }
            }
            span {
                match entry.map(|(_, entry)| &entry.event).filter(|_| is_brief) {
                    Some(Event::Suggestion(turn)) => rsx! {
                        span { class: "visually-hidden", "{Words(case).source(source)}" }
                        BriefTurn { open_case: open_case.clone(), turn: turn.clone() }
                    },
                    _ => rsx! { "{Words(case).source(source)}" },
                }
                if let Some(remark) = flag.or(is_private.then_some(phrase!("entry-private"))) {
                    small { " {remark}" }
                }
                if let Some((_, entry)) = entry.filter(|_| is_live) {
                    Credit { open_case: open_case.clone(), entry: entry.id }
                }
            }
        }
    }
}

#[component]
fn BriefTurn(open_case: OpenCase, turn: Suggestion) -> Element {
    let (pawns, deck) = (use_context::<Board>().pawns.cloned(), &open_case.case.deck);
    let token = |seat: SeatId| {
        pawns
            .iter()
            .find(|pawn| pawn.seat == seat)
            .map(|pawn| pawn.token())
    };
    let is_seen = |card| turn.shown.iter().any(|showing| showing.card == Some(card));
    rsx! {
        span { class: "brief", aria_hidden: true,
            {token(turn.asker)}
            span { class: "brief-cards",
                for card in turn.cards.listed() {
                    match card {
                        Some(card) => rsx! { bdi { "data-seen": is_seen(card), "{deck.short_name(card)}" } },
                        None => rsx! { bdi { class: "not-caught", "?" } },
                    }
                }
            }
            span { class: "brief-answers",
                if !turn.passed.is_empty() {
                    span { class: "passes", for &seat in &turn.passed { {token(seat)} } {t!("entry-passed")} }
                }
                if !turn.excused.is_empty() {
                    span { class: "passes", for &seat in &turn.excused { {token(seat)} } {t!("entry-excused")} }
                }
                for showing in &turn.shown {
                    match showing.seat {
                        Some(seat) => rsx! { span { class: "shower", {token(seat)} {t!("entry-showed")} } },
                        None => rsx! { span { class: "not-caught", {t!("entry-who-showed")} } },
                    }
                }
                if turn.shown.is_empty() {
                    span { class: "shower", {t!("entry-nobody-showed")} }
                }
            }
        }
    }
}
