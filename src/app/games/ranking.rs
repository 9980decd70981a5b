//! The players in order, once a deal is over.

use std::cmp::Reverse;

use dioxus::prelude::*;

use super::board_of;
use super::counter::counter_of;
use crate::app::state::match_view::{Attendance, MatchView};
use crate::games::{Outcome, SeatIndex};
use crate::text::{phrase, t};

/// In the match if this deal has won it, and otherwise in the deal.
pub(super) fn placings(shown: &MatchView) -> Option<Outcome> {
    let deal = shown.scene.outcome.clone()?;
    let won = shown
        .scene
        .score
        .as_ref()
        .filter(|score| score.winner().is_some());
    Some(won.map_or(deal, |score| {
        Outcome::ranked(score.points.len(), &[], |seat| Reverse(score.of(seat)))
    }))
}

#[component]
pub(super) fn Ranking(shown: MatchView, placings: Outcome) -> Element {
    rsx! {
        ol { class: "ranking", aria_label: t!("ranking-list"),
            for (place, seat) in placings.ranking() {
                li { key: "{seat.0}", class: if place == 1 { "first" },
                    span { class: "place",
                        {t!("ranking-place", place = place)}
                        " "
                        if placings.is_shared(place) {
                            small { {t!("ranking-tied")} " " }
                        }
                    }
                    {counter_of(&shown, seat)}
                    {details(&shown, seat)}
                }
            }
        }
        if let Some(score) = shown.scene.score.as_ref().filter(|_| shown.match_goes_on()) {
            p { class: "hint", {t!("ranking-how-points-work", target = score.target)} }
        }
    }
}

fn details(shown: &MatchView, seat: SeatIndex) -> Element {
    let (Some(player), Some(outcome)) = (shown.players.get(seat.index()), &shown.scene.outcome)
    else {
        return rsx! {};
    };
    let finish = match outcome.forfeited.contains(&seat) {
        true => t!("game-forfeited"),
        false => board_of(shown.kind)
            .finish(&shown.scene.view, seat)
            .unwrap_or_default(),
    };
    let record = match shown.scene.score {
        None => t!(
            "ranking-tally",
            won = player.tally.won,
            lost = player.tally.lost
        ),
        Some(_) => finish.clone(),
    };
    let role = [
        (player.is_guest, phrase!("ranking-guest")),
        (player.is_bot, phrase!("ranking-bot")),
    ]
    .into_iter()
    .find_map(|(is, role)| is.then_some(role));
    let gained = if shown.scene.unplayed {
        0
    } else {
        outcome.points(seat)
    };
    rsx! {
        span { class: "who",
            bdi { "{player.name}" }
            match player.presence {
                Attendance::Here => rsx! {},
                Attendance::Away => rsx! { " " span { class: "badge", {t!("ranking-away")} } },
                Attendance::Left => rsx! { " " span { class: "badge", {t!("ranking-left")} } },
            }
            small { if let Some(role) = role { " {role} ·" } " {record} " }
        }
        if let Some(score) = &shown.scene.score {
            span { class: "match-points",
                if gained > 0 {
                    small { "+{gained} " }
                }
                b { aria_hidden: true, "{score.of(seat)}" }
                span { class: "visually-hidden", " " {t!("game-points-of-target", points = score.of(seat), target = score.target)} }
                span { class: "track", aria_hidden: true, i { style: "--share: {score.of(seat).min(score.target) as f32 / score.target.max(1) as f32}" } }
            }
        } else {
            span { "{finish}" }
        }
    }
}
