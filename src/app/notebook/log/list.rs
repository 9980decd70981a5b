//! The log, the latest first. Tapping an entry corrects it.

use dioxus::prelude::*;

use super::kinds::edit;
use super::{EntryActions, SourceText};
use crate::app::notebook::context::board::Board;
use crate::app::notebook::live::DeletedEntries;
use crate::app::notebook::sheets::{CaseSheet, Sheets, Then};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Choice, IconButton, Sheet, icons};
use crate::notebook::case::card::Card;
use crate::notebook::case::log::{Entry, Event, Slot};
use crate::notebook::case::seat::SeatId;
use crate::notebook::solver::Source;
use crate::text::t;

#[derive(Clone, Copy, Default, PartialEq)]
struct Filter {
    player: Option<SeatId>,
    card: Option<Card>,
}

impl Filter {
    /// A player's turns are those in which they asked or showed. Nearly all have them passing.
    fn lets_through(self, event: &Event) -> bool {
        let involves = |seat| match event {
            Event::Suggestion(turn) => {
                turn.asker == seat || turn.shown.iter().any(|showing| showing.seat == Some(seat))
            }
            _ => event.seats().contains(&seat),
        };
        self.player.is_none_or(involves)
            && self.card.is_none_or(|card| event.cards().contains(card))
    }
}

#[component]
pub(crate) fn LogSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets, id) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        open_case.id,
    );
    let (mut opened, filter) = (use_signal(|| None), use_signal(Filter::default));
    let can_change = open_case.case.is_mine_to_log();
    let numbered = (1..)
        .zip(&open_case.case.log)
        .filter(|(_, entry)| filter().lets_through(&entry.event));
    let entries: Vec<(usize, Entry)> = numbered
        .map(|(number, entry)| (number, entry.clone()))
        .collect();
    rsx! {
        Sheet {
            title: t!("log-title"),
            full: true,
            done: true,
            onclose: move |()| sheets.close(),
            footer: can_change.then(|| rsx! {
                Button { icon: icons::LuPlus, label: t!("log-add"), onclick: move |_| sheets.about(id, CaseSheet::Kinds { slot: Slot::End, then: Then::Log }) }
            }),
            if open_case.case.log.is_empty() {
                p { class: "hint", {t!("log-empty")} }
            } else {
                Filters { open_case: open_case.clone(), filter }
                if entries.is_empty() {
                    p { class: "hint", role: "status", {t!("log-no-match")} }
                } else {
                    ol { class: "entries log", aria_label: t!("log-entries"), "data-arrival": open_case.case.log.len(),
                        for (number, entry_id, entry) in entries.into_iter().rev().map(|(number, entry)| (number, entry.id, entry)) {
                            li { key: "{entry_id.author}-{entry_id.counter}",
                                if can_change {
                                    button { title: t!("log-correct"), onclick: move |_| edit(notebook, sheets, id, &entry, Then::Log),
                                        SourceText { open_case: open_case.clone(), source: Source::Entry(entry_id), is_brief: true }
                                    }
                                    IconButton {
                                        icon: icons::LuEllipsisVertical,
                                        label: t!("log-more", number = number.to_string()),
                                        expanded: opened() == Some(entry_id),
                                        onclick: move |_| opened.set((opened() != Some(entry_id)).then_some(entry_id)),
                                    }
                                } else {
                                    p { tabindex: 0, SourceText { open_case: open_case.clone(), source: Source::Entry(entry_id), is_brief: true } }
                                }
                                if opened() == Some(entry_id) {
                                    EntryActions { open_case: open_case.clone(), entry: entry_id, then: Then::Log }
                                }
                            }
                        }
                    }
                }
            }
            DeletedEntries { open_case: open_case.clone() }
        }
    }
}

#[component]
fn Filters(open_case: OpenCase, filter: Signal<Filter>) -> Element {
    let (pawns, deck) = (use_context::<Board>().pawns.cloned(), &open_case.case.deck);
    let Filter { player, card } = filter();
    rsx! {
        div { class: "filters", role: "group", aria_label: t!("log-filters"),
            for (seat, pawn) in pawns.iter().map(|pawn| (pawn.seat, pawn)) {
                Choice { key: "{seat.0}", chosen: player == Some(seat), label: t!("log-only-player", name = pawn.name), onclick: move |_| filter.write().player = (player != Some(seat)).then_some(seat),
                    {pawn.token()}
                }
            }
            select {
                aria_label: t!("log-only-card"),
                onchange: move |event| filter.write().card = event.value().parse::<u8>().ok().and_then(|number| number.try_into().ok()),
                option { value: "", selected: card.is_none(), {t!("log-any-card")} }
                for one in deck.cards().iter() {
                    option { key: "{one.index()}", value: one.index(), selected: card == Some(one), "{deck.name(one)}" }
                }
            }
        }
    }
}
