//! The players, over the cards: who asks, and how each has answered.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::app::games::counter::{colour_of, counter_of};
use crate::app::notebook::Pawn;
use crate::app::state::match_view::MatchView;
use crate::app::ui::{Icon, icons};
use crate::games::SeatIndex;
use crate::games::registry::whodunit::{Phase, View};
use crate::notebook::case::Case;
use crate::notebook::case::from_game::FromGame;
use crate::notebook::case::seat::SeatId;
use crate::text::t;

#[component]
pub(super) fn Players(shown: MatchView, view: View, game: Rc<Case>) -> Element {
    let part_of = |pawn: &Pawn| {
        let (seat, question) = (SeatIndex(pawn.seat.0), view.question());
        Some(match view.phase {
            Phase::Over { winner } => {
                (winner == Some(seat)).then(|| ("won", icons::LuCrown, t!("whodunit-solved-it")))?
            }
            _ if seat == view.asker => ("asks", icons::LuDices, t!("whodunit-said-in-turn")),
            Phase::Answering { seat: answerer, .. } if answerer == seat => {
                ("answers", icons::LuEllipsis, t!("whodunit-said-answering"))
            }
            _ if question?.passed.contains(&pawn.seat) => {
                ("passed", icons::LuX, t!("whodunit-said-passed"))
            }
            _ if question?.shown.iter().any(|it| it.seat == Some(pawn.seat)) => {
                ("showed", icons::LuEye, t!("whodunit-said-showed"))
            }
            _ => return None,
        })
    };
    rsx! {
        ul { class: "detectives", aria_label: t!("whodunit-table"),
            for (pawn, seat, part) in Pawn::all(&game.seats, game.me).iter().map(|pawn| (pawn, SeatIndex(pawn.seat.0), part_of(pawn))) {
                li { key: "{seat.0}", "data-part": part.as_ref().map(|it| it.0), "data-out": view.is_out(seat).then_some(""),
                    span { class: "portrait",
                        if shown.is_bot(seat) {
                            {counter_of(&shown, seat)}
                        } else {
                            {pawn.token()}
                        }
                        if let Some((name, icon, _)) = part {
                            for name in [name] {
                                i { key: "{name}", Icon { icon } }
                            }
                        }
                    }
                    bdi { "{pawn.name_or_me()}" }
                    span { class: "visually-hidden",
                        if view.is_out(seat) { " " {t!("whodunit-said-out")} }
                        if let Some((_, _, said)) = &part { " {said}" }
                    }
                }
            }
        }
    }
}

/// Whether more than one person is playing.
pub(super) fn has_company(shown: &MatchView) -> bool {
    shown.players.iter().filter(|player| !player.is_bot).count() > 1
}

/// The view's notebook, with the players' names.
pub(super) fn case_of(shown: &MatchView, view: &View) -> Case {
    let mut case = view.notebook();
    for (seat, player) in case.seats.iter_mut().zip(shown.players.iter()) {
        (seat.name, seat.colour) = (player.name.clone(), colour_of(SeatIndex(seat.id.0)));
    }
    let bots = SeatIndex::all(case.seats.len()).filter(|&seat| shown.is_bot(seat));
    case.from_game = Some(FromGame {
        bots: bots.map(|seat| SeatId(seat.0)).collect(),
        throws: case
            .game_over
            .map_or_else(Vec::new, |_| view.throws.clone()),
    });
    case.name = shown.kind.title();
    case.help = view
        .options
        .help_for(view.me.map_or("", |me| shown.name(me)));
    case
}
