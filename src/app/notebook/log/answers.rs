//! Saying how the table answered a suggestion.

use dioxus::prelude::*;

use crate::app::notebook::desk::Filed;
use crate::app::notebook::pieces::Token;
use crate::app::ui::{Button, Choice, Look};
use crate::notebook::seat::SeatId;
use crate::notebook::turn::{Answer, Turn};

/// One tap, or under "everyone answers" a tap for each player who showed and then Done.
#[component]
pub(super) fn WhoShowed(filed: Filed, turn: Signal<Turn>, ondone: Callback) -> Element {
    let case = filed.case.clone();
    let now = turn();
    let (asker, everyone) = (now.asker(), case.rules.everyone_answers);
    let mut ticked = use_signal(Vec::<SeatId>::new);
    let showers: Vec<SeatId> = ticked
        .read()
        .iter()
        .copied()
        .filter(|&seat| seat != asker)
        .collect();
    let finish = use_callback(move |showers: Vec<SeatId>| {
        turn.write().set_showers(&showers, &filed.case);
        ondone(());
    });
    let mut choose = move |seat| {
        if !everyone {
            finish(vec![seat]);
        } else if ticked().contains(&seat) {
            ticked.retain(|&other| other != seat);
        } else {
            ticked.push(seat);
        }
    };
    rsx! {
        h3 { "Who showed a card?" }
        div { class: "options", role: "group", aria_label: "Who showed a card?",
            for seat in now.answerers(&case).filter_map(|seat| case.seat(seat)).cloned() {
                Choice { key: "{seat.id.0}", chosen: showers.contains(&seat.id), onclick: move |_| choose(seat.id),
                    Token { seat: seat.clone(), table: case.seats.clone() }
                    bdi { if case.me == Some(seat.id) { "Me" } else { "{seat.label()}" } }
                }
            }
            if showers.is_empty() {
                button { class: "choice", onclick: move |_| finish(Vec::new()), "Nobody" }
            } else {
                Button { label: "Done", look: Look::Primary, onclick: move |_| finish(showers.clone()) }
            }
        }
    }
}

/// Only the exceptions need a tap: the passes between are filled in.
#[component]
pub(super) fn EachAnswer(filed: Filed, turn: Signal<Turn>, ondone: Callback) -> Element {
    let case = filed.case.clone();
    let now = turn();
    let table = filed.case.clone();
    let done = move |_| {
        turn.write().fill_in_passes(&table);
        ondone(());
    };
    let set =
        use_callback(move |(seat, answer)| turn.write().set_answer(seat, answer, &filed.case));
    let choices = |seat| {
        let given = now.answer_of(seat);
        [
            ("Passed", Answer::Passed, given == Answer::Passed),
            ("Excused", Answer::Excused, given == Answer::Excused),
            ("Showed", now.showing_by(seat, &case), given.is_showing()),
        ]
    };
    rsx! {
        ul { class: "card-marks",
            for seat in now.answerers(&case).filter_map(|seat| case.seat(seat)).cloned() {
                li { key: "{seat.id.0}",
                    Token { seat: seat.clone(), table: case.seats.clone() }
                    bdi { "{seat.label()}" }
                    div { class: "segments answers", role: "group", aria_label: "{seat.label()}",
                        for (label, answer, chosen) in choices(seat.id) {
                            Choice { key: "{label}", chosen, onclick: move |_| set((seat.id, if chosen { Answer::NotAsked } else { answer })), "{label}" }
                        }
                    }
                }
            }
        }
        Button { label: "Done", look: Look::Primary, onclick: done }
    }
}
