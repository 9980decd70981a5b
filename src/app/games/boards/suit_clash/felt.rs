//! The players round the felt, with the deck and the pile between them.

use dioxus::prelude::*;

use super::FOUR_COLOURS;
use super::cards::{CardFace, Hand, Pip};
use crate::app::games::counter::counter_of;
use crate::app::games::{Countdown, commentary};
use crate::app::state::match_view::MatchView;
use crate::app::state::preferences::Preferences;
use crate::app::ui::{Button, Icon, Look, icons};
use crate::games::SeatIndex;
use crate::games::registry::suit_clash::{MOST_VOID_ROUNDS, Move, SuitClash, View};
use crate::text::t;

const VOID_ROUNDS_TO_WARN_AT: u8 = MOST_VOID_ROUNDS - 10;
const MOST_BACKS_DRAWN: usize = 6;

/// Where a seat is drawn. Play goes clockwise, and a spectator looks over the first seat.
fn side(shown: &MatchView, seat: SeatIndex) -> &'static str {
    let count = shown.players.len().max(1);
    let steps = (seat.index() + count - shown.me().map_or(0, SeatIndex::index) % count) % count;
    match (steps, count) {
        (0, _) => "bottom",
        (1, 2) | (2, 4) => "top",
        (1, _) => "left",
        _ => "right",
    }
}

#[component]
pub(super) fn Felt(shown: MatchView, view: View, onmove: Callback<Move>) -> Element {
    let has_four_colours = use_context::<Preferences>().named(FOUR_COLOURS).is_on();
    let my_turn = shown.is_my_turn();
    let must_draw = my_turn && view.playable().next().is_none();
    let task = match view.suit {
        _ if !my_turn => commentary::whose_turn(&shown),
        None => t!("suit-clash-task-lead"),
        Some(suit) if must_draw => t!("suit-clash-task-draw", suit = suit.key()),
        Some(suit) => t!("suit-clash-task-follow", suit = suit.key()),
    };
    let draw = match (view.deck_size, view.draw_until) {
        (0, _) => t!("suit-clash-take-top"),
        (_, true) => t!("suit-clash-draw-until"),
        (_, false) => t!("suit-clash-draw"),
    };
    rsx! {
        div { class: "felt", class: if has_four_colours { "four-colours" },
            for seat in SeatIndex::all(shown.players.len()) {
                PlayersPlace { key: "{seat.0}", shown: shown.clone(), view: view.clone(), seat }
            }
            Middle { shown: shown.clone(), view: view.clone(), must_draw, onmove }
            p { class: "narration", role: "status", aria_label: t!("suit-clash-last-move"), "{commentary::latest(&shown)}" }
        }
        if view.void_rounds >= VOID_ROUNDS_TO_WARN_AT && shown.scene.outcome.is_none() {
            p { class: "void-warning", role: "status",
                {t!("suit-clash-void-warning", count = MOST_VOID_ROUNDS.saturating_sub(view.void_rounds))}
            }
        }
        div { class: "task",
            p { class: "turn-line", role: "status", aria_label: t!("game-turn"), "{task}" }
            if must_draw {
                Button { label: draw, look: Look::Primary, onclick: move |_| onmove(Move::Draw) }
            }
        }
        if shown.me().is_some() {
            Hand { view, my_turn, sent: shown.unanswered_of::<SuitClash>().first().copied(), onmove }
        }
    }
}

#[component]
fn PlayersPlace(shown: MatchView, view: View, seat: SeatIndex) -> Element {
    let held = view.hand_sizes.get(seat.index()).copied().unwrap_or(0);
    let standing = match view.out.iter().position(|&other| other == seat) {
        Some(before) => t!("suit-clash-out-in-place", place = before + 1),
        None if view.forfeited.contains(&seat) => t!("game-forfeited"),
        None if held == 1 => t!("suit-clash-last-card"),
        None => t!("count-cards", count = held),
    };
    let (name, has_turn) = (shown.name(seat), shown.scene.turn == Some(seat));
    rsx! {
        div { class: "place-at-table {side(&shown, seat)}", role: "group", aria_label: name, aria_current: has_turn,
            if shown.me() != Some(seat) {
                span { class: "fan", aria_hidden: true, style: "--count: {held.min(MOST_BACKS_DRAWN)}",
                    for index in 0..held.min(MOST_BACKS_DRAWN) {
                        span { key: "{index}", class: "card-back", style: "--index: {index}" }
                    }
                }
            }
            span { class: "name-plate",
                span { class: "player-name", {counter_of(&shown, seat)} bdi { "{name}" } }
                small { class: if held == 1 { "last" }, " {standing} " }
                if let Some(score) = &shown.scene.score {
                    span { class: "points", role: "img", aria_label: t!("game-points-of-target", points = score.of(seat), target = score.target), "{score.of(seat)}" small { "/{score.target}" } }
                }
                if let Some(left) = shown.scene.turn_left.filter(|_| has_turn) {
                    Countdown { label: t!("game-seconds-left"), left, since: shown.running_since }
                }
            }
        }
    }
}

#[component]
fn Middle(shown: MatchView, view: View, must_draw: bool, onmove: Callback<Move>) -> Element {
    let best = view.round.iter().map(|play| play.card).max();
    let under = view.under.filter(|_| view.round.is_empty());
    rsx! {
        div { class: "middle",
            div { class: "stacks",
                button {
                    class: "deck",
                    class: if view.deck_size > 0 { "card-back" },
                    aria_label: t!("suit-clash-deck", count = view.deck_size),
                    aria_disabled: !must_draw,
                    onclick: move |_| if must_draw { onmove(Move::Draw) },
                    span { "{view.deck_size}" }
                }
                ul { class: "pile", aria_label: t!("suit-clash-pile"),
                    if let Some(card) = under {
                        li { CardFace { card } }
                    }
                    for play in view.round.iter() {
                        li { key: "{String::from(play.card)}", class: "from-{side(&shown, play.seat)}", class: if Some(play.card) == best { "best" },
                            span { class: "visually-hidden", "{shown.name(play.seat)}: " }
                            CardFace { card: play.card }
                            {counter_of(&shown, play.seat)}
                        }
                    }
                }
            }
            p { class: "calling",
                span { class: "suit-called",
                    if let Some(suit) = view.suit {
                        Pip { suit }
                        span { class: "suit-name", "{suit.name()} " }
                    } else {
                        {t!("suit-clash-free-lead")}
                        " "
                    }
                }
                span { class: "controller",
                    Icon { icon: icons::LuCrown }
                    span { class: "visually-hidden", {t!("suit-clash-controller")} " " }
                    bdi { "{shown.name(view.controller)}" }
                }
            }
        }
    }
}
