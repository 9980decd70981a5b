//! Each player's answer, for a turn that was out of the ordinary.

use dioxus::prelude::*;

use crate::app::notebook::context::board::Board;
use crate::app::notebook::sheets::Sheets;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Choice, Look, Sheet};
use crate::notebook::play::turn::{Answer, TurnTap};
use crate::text::t;

/// Only the exceptions need a tap: the passes between are filled in.
#[component]
pub(in crate::app::notebook) fn AnswersSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets, board) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<Board>(),
    );
    let (OpenCase { id, case }, pawns) = (open_case, board.pawns.cloned());
    let Some(turn) = board.turn.cloned().map(|open| open.with_ticks(&case)) else {
        return rsx! {};
    };
    let choices = |seat| {
        let given = turn.answer_of(seat);
        [
            (t!("turn-passed"), Answer::Passed, given == Answer::Passed),
            (
                t!("turn-excused"),
                Answer::Excused,
                given == Answer::Excused,
            ),
            (
                t!("turn-showed"),
                turn.showing_by(seat, &case),
                given.is_showing(),
            ),
        ]
    };
    let put_to = move |seat| {
        sheets.close();
        notebook.tap_turn(id, TurnTap::PutTo(seat));
    };
    let done = move |_| {
        sheets.close();
        notebook.tap_turn(id, TurnTap::AnswersDone);
    };
    rsx! {
        Sheet { title: t!("turn-answers-title"), onclose: move |()| sheets.close(), footer: rsx! { Button { label: t!("button-done"), look: Look::Primary, onclick: done } },
            if turn.answerers(&case).count() > 1 {
                div { class: "chips", role: "group", aria_label: t!("turn-put-to"),
                    span { class: "eyebrow", aria_hidden: true, {t!("turn-put-to")} }
                    for (seat, pawn) in pawns.iter().map(|pawn| (pawn.seat, pawn)).filter(|&(seat, _)| turn.answerers(&case).any(|it| it == seat)) {
                        Choice { key: "{seat.0}", chosen: turn.only_asked() == Some(seat), label: t!("turn-put-to-player", name = pawn.name), onclick: move |_| put_to(seat),
                            {pawn.token()}
                            bdi { "{pawn.name}" }
                        }
                    }
                }
            }
            ul { class: "card-marks",
                for (seat, pawn) in turn.answerers(&case).filter_map(|seat| Some((seat, pawns.iter().find(|pawn| pawn.seat == seat)?))) {
                    li { key: "{seat.0}",
                        {pawn.token()}
                        bdi { "{pawn.name}" }
                        div { class: "segments answers", role: "group", aria_label: "{pawn.name}",
                            for (label, answer, chosen) in choices(seat) {
                                Choice { chosen, onclick: move |_| notebook.tap_turn(id, TurnTap::Answer(seat, if chosen { Answer::NotAsked } else { answer })), "{label}" }
                            }
                        }
                    }
                }
            }
        }
    }
}
