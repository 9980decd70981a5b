//! Logging a round, in which each tap is one player's card.

use dioxus::prelude::*;

use super::writer::use_writer;
use crate::app::notebook::pieces::{CardChoices, Pawn};
use crate::app::notebook::sheets::Then;
use crate::app::state::notebook::OpenCase;
use crate::app::ui::{Button, Choice, Sheet};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::hand_sizes::cards_to_show;
use crate::notebook::case::log::Slot;
use crate::notebook::play::round::{Round, Showing};
use crate::notebook::play::words::Words;
use crate::text::t;

#[component]
pub(crate) fn RoundSheet(open_case: OpenCase, round: Round, slot: Slot, then: Then) -> Element {
    let (writer, case) = (use_writer(&open_case, slot, then), &open_case.case);
    let mut goes_right = use_signal(|| false);
    // With no card if it was skipped. One whose entry is undone is asked again.
    let mut said = use_signal(Vec::<(Showing, Option<Card>)>::new);
    let is_logged = |showing: Showing, card| {
        case.log
            .iter()
            .any(|entry| entry.event == showing.of(card).0)
    };
    let stands = |showing: &Showing| {
        said.read()
            .iter()
            .any(|&(it, card)| it == *showing && card.is_none_or(|card| is_logged(it, card)))
    };
    let all = round.showings(case, slot.place(case), goes_right());
    let left = Vec::from_iter(all.iter().copied().filter(|it| !stands(it)));
    let revealed: CardSet = said
        .read()
        .iter()
        .filter_map(|&(showing, card)| card.filter(|&card| is_logged(showing, card)))
        .collect();
    let (next, is_last) = (left.first().copied(), left.len() < 2);
    let mut answer = move |card: Option<Card>| {
        if let Some(showing) =
            next.filter(|it| card.is_none_or(|card| writer.log.call(it.of(card))))
        {
            said.push((showing, card));
            is_last.then(|| writer.leave.call(()));
        }
    };
    let (words, pawns) = (Words(case), Pawn::all(&case.seats, case.me));
    let departures = Departures::before(case, slot.place(case));
    rsx! {
        Sheet {
            title: round.title(),
            full: true,
            onclose: writer.leave,
            footer: rsx! { Button { label: t!("round-skip"), disabled: next.is_none(), onclick: move |_| answer(None) } },
            if round == Round::ShowANeighbour && all.len() > 1 && case.seats.len() > 2 && said.is_empty() {
                div { class: "segments", role: "group", aria_label: t!("round-which-way"),
                    Choice { chosen: !goes_right(), onclick: move |_| goes_right.set(false), {t!("round-to-the-left")} }
                    Choice { chosen: goes_right(), onclick: move |_| goes_right.set(true), {t!("round-to-the-right")} }
                }
            }
            if let Some(Showing { holder, viewer }) = next {
                p { class: "round-question", role: "status",
                    {pawns.iter().find(|pawn| pawn.seat == holder).map(Pawn::token)}
                    span {
                        match viewer {
                            None => t!("round-which-revealed", player = words.who(holder)),
                            Some(viewer) if case.me == Some(holder) => t!("round-which-you-showed", name = words.name(viewer)),
                            Some(_) => t!("round-which-showed-you", name = words.name(holder)),
                        }
                    }
                    small { " {all.len() - left.len() + 1}/{all.len()}" }
                }
                CardChoices {
                    deck: case.deck.clone(),
                    among: cards_to_show(case, &departures, holder, case.deck.cards()),
                    chosen: CardSet::EMPTY,
                    disabled: revealed,
                    ontap: move |card| answer(Some(card)),
                }
            }
        }
    }
}
