//! A suggestion, one question at a time. The last answer logs it.

use dioxus::prelude::*;

use super::answers::{EachAnswer, WhoShowed};
use super::writer::use_writer;
use crate::app::notebook::desk::Filed;
use crate::app::notebook::help::ShowingAdvice;
use crate::app::notebook::live::LiveTable;
use crate::app::notebook::pieces::Token;
use crate::app::notebook::sheets::{CaseSheet, Sheets, Then};
use crate::app::ui::{Button, Choice, Look, Sheet};
use crate::notebook::card::Card;
use crate::notebook::live::News;
use crate::notebook::log::{Event, Slot};
use crate::notebook::rules::Help;
use crate::notebook::seat::SeatId;
use crate::notebook::turn::{Answer, Question, Turn, next_asker};
use crate::notebook::words::Words;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asking(Question),
    /// Each player's answer, for a turn that was out of the ordinary.
    EachAnswer,
    /// Someone else has just logged these cards.
    SameTurn(News),
    /// A corrected entry, before it is saved.
    Review,
}

#[component]
pub(crate) fn TurnSheet(
    filed: Filed,
    slot: Slot,
    asker: Option<SeatId>,
    cards: [Option<Card>; 3],
    then: Then,
) -> Element {
    let sheets = use_context::<Sheets>();
    let mut writer = use_writer(&filed, slot, then);
    let (id, case) = (filed.id, filed.case.clone());
    let mut turn = use_signal(|| match slot.entry(&case).map(|entry| &entry.event) {
        Some(Event::Suggestion(logged)) => Turn::of(logged, &case, slot.place(&case)),
        _ => Turn::new(
            asker.unwrap_or_else(|| next_asker(&case, slot.place(&case))),
            cards,
            &case,
            slot.place(&case),
        ),
    });
    let mut chosen_stage = use_signal(|| None);
    let save = move || {
        _ = turn
            .read()
            .to_event()
            .map(|event| writer.save.call((event, false)))
    };
    let go_on = use_callback(move |()| {
        chosen_stage.set(None);
        if !matches!(slot, Slot::Over(_)) {
            save();
        }
    });

    let (now, words) = (turn(), Words(&case));
    let table = try_use_context::<LiveTable>().and_then(|live| live.table.cloned());
    let just_logged = || {
        table
            .as_ref()?
            .just_logged(now.asker(), now.trio()?, writer.began_at?)
    };
    let same_turn = just_logged().filter(|_| slot == Slot::End && !writer.is_another_turn.cloned());
    let stage = chosen_stage()
        .filter(|stage| same_turn.is_none() || matches!(stage, Stage::Asking(Question::Card(_))))
        .or(same_turn.map(Stage::SameTurn))
        .or(now.next_question().map(Stage::Asking))
        .unwrap_or(Stage::Review);
    let ask_card = move |kind| chosen_stage.set(Some(Stage::Asking(Question::Card(kind))));
    let each_answer = move |_| chosen_stage.set(Some(Stage::EachAnswer));
    let who_showed = move |_| chosen_stage.set(Some(Stage::Asking(Question::WhoShowed)));
    let is_new = !matches!(slot, Slot::Over(_));
    let advises = is_new && case.help > Help::Paper;
    rsx! {
        Sheet { title: "{words.opening(now.asker())} {words.verb(now.asker(), \"ask\", \"asks\")}", onclose: writer.leave,
            div { class: "turn",
                div { class: "askers", role: "group", aria_label: "Who asks",
                    for seat in case.seats.iter().filter(|seat| now.is_playing(seat.id)).cloned() {
                        Choice { key: "{seat.id.0}", chosen: seat.id == now.asker(), label: "Asked by {seat.label()}", onclick: move |_| turn.write().set_asker(seat.id),
                            Token { seat: seat.clone(), table: case.seats.clone() }
                            bdi { "{seat.label()}" }
                        }
                    }
                }
                Asked { filed: filed.clone(), cards: now.cards(), stage, onchange: ask_card }
                match stage {
                    Stage::Asking(Question::Card(kind)) => rsx! {
                        div { class: "options", role: "group", aria_label: "{case.deck.categories()[kind].name}",
                            for card in case.deck.groups()[kind].iter() {
                                Choice {
                                    key: "{card.index()}",
                                    chosen: now.cards()[kind] == Some(card),
                                    onclick: move |_| {
                                        turn.write().set_card(kind, card);
                                        go_on(());
                                    },
                                    bdi { "{case.deck.name(card)}" }
                                }
                            }
                        }
                        if is_new {
                            Button { look: Look::Quiet, label: "Log something else", onclick: move |_| sheets.about(id, CaseSheet::Kinds { slot, then }) }
                        }
                    },
                    Stage::Asking(Question::WhoShowed) => rsx! {
                        if advises {
                            ShowingAdvice { filed: filed.clone(), asker: now.asker(), asked: now.asked() }
                        }
                        WhoShowed { filed: filed.clone(), turn, ondone: go_on }
                        Button { look: Look::Quiet, label: "Someone was excused", onclick: each_answer }
                    },
                    Stage::Asking(Question::WhichCard(seat)) => rsx! {
                        if advises && case.me == Some(seat) {
                            ShowingAdvice { filed: filed.clone(), asker: now.asker(), asked: now.asked() }
                        }
                        WhichCard { filed: filed.clone(), turn, seat, ondone: go_on, onback: who_showed }
                    },
                    Stage::SameTurn(News { seat, entry, .. }) => rsx! {
                        h3 { "{words.owner(seat)} has just logged this. Same turn?" }
                        p { class: "read-back", {case.entry(entry).map(|(_, entry)| words.event(&entry.event))} }
                        div { class: "button-row",
                            Button {
                                label: "Another turn",
                                onclick: move |_| {
                                    writer.is_another_turn.set(true);
                                    go_on(());
                                },
                            }
                            Button { label: "Same turn", look: Look::Primary, onclick: move |_| writer.leave.call(()) }
                        }
                    },
                    Stage::EachAnswer => rsx! { EachAnswer { filed: filed.clone(), turn, ondone: go_on } },
                    Stage::Review => rsx! {
                        p { class: "read-back", {now.to_event().map(|event| words.event(&event))} }
                        div { class: "button-row",
                            Button { label: "Change who showed", onclick: who_showed }
                            Button { label: "Save", look: Look::Primary, onclick: move |_| save() }
                        }
                    },
                }
            }
        }
    }
}

/// The three cards so far. Tapping one changes it.
#[component]
fn Asked(
    filed: Filed,
    cards: [Option<Card>; 3],
    stage: Stage,
    onchange: Callback<usize>,
) -> Element {
    let deck = &filed.case.deck;
    rsx! {
        div { class: "asked",
            for (kind, (category, card)) in deck.categories().iter().zip(cards).enumerate() {
                button {
                    key: "{kind}",
                    aria_label: "{category.name}: {card.map_or(\"not chosen\", |card| deck.name(card))}",
                    aria_current: stage == Stage::Asking(Question::Card(kind)),
                    "data-chosen": card.is_some(),
                    onclick: move |_| onchange(kind),
                    bdi { {card.map_or(category.name.as_str(), |card| deck.name(card))} }
                }
            }
        }
    }
}

#[component]
fn WhichCard(
    filed: Filed,
    turn: Signal<Turn>,
    seat: SeatId,
    ondone: Callback,
    onback: EventHandler<MouseEvent>,
) -> Element {
    let case = filed.case.clone();
    let question = format!("Which card did {} show?", Words(&case).who(seat));
    let possible = turn.read().cards_to_show(seat, &case);
    let say = use_callback(move |card| {
        turn.write()
            .set_answer(seat, Answer::Showed(card), &filed.case);
        ondone(());
    });
    rsx! {
        h3 { "{question}" }
        div { class: "options", role: "group", aria_label: "{question}",
            for card in turn.read().asked().iter() {
                button { key: "{card.index()}", class: "choice", disabled: !possible.contains(card), onclick: move |_| say(Some(card)), bdi { "{case.deck.name(card)}" } }
            }
        }
        div { class: "button-row",
            Button { look: Look::Quiet, label: "Change who showed", onclick: onback }
            Button { look: Look::Quiet, label: "I do not know", onclick: move |_| say(None) }
        }
    }
}
