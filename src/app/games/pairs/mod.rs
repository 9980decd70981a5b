//! The board of Pairs.

mod faces;

use dioxus::prelude::*;

use super::clocks::{Countdown, Stopwatch, use_has_lasted};
use super::commentary;
use super::showing::{Counter, Showing};
use crate::games::pairs::{Theme, View};
use crate::games::{Event, Millis, Move, Seat};
use faces::TileFace;

pub(super) use faces::face_name;

/// How long a miss stays up if nobody moves.
const MISS_SHOWN: Millis = 1_100;

#[component]
pub(super) fn PairsBoard(showing: Showing, view: View, onmove: Callback<Move>) -> Element {
    let moment_over = use_has_lasted(showing.step, MISS_SHOWN);
    let mut faces = view.faces.clone();
    let mut missed = Vec::new();
    for event in showing.events.iter().filter(|_| !moment_over) {
        if let Event::Missed {
            tiles,
            faces: shown,
            ..
        } = *event
        {
            missed.extend(tiles);
            for (tile, face) in tiles.into_iter().zip(shown) {
                if let Some(place) = faces.get_mut(usize::from(tile)) {
                    *place = Some(face);
                }
            }
        }
    }
    let (solo, my_turn) = (showing.players.len() == 1, showing.is_my_turn());
    let turned = showing.events.iter().find_map(|event| match *event {
        Event::Turned { face, .. } if view.lone.is_some() => Some(face_name(view.theme, face)),
        _ => None,
    });
    let news = turned.unwrap_or_else(|| commentary::latest(&showing));

    rsx! {
        div { class: "pairs",
            div {
                if solo {
                    SoloScore { showing: showing.clone(), view: view.clone() }
                } else {
                    Scores { showing: showing.clone(), view: view.clone() }
                }
            }
            div { class: "fit",
                div { class: "tiles", role: "group", aria_label: "Tiles", style: "--side: {view.grid.side()}",
                    for (tile , (face , owner)) in (0..).zip(faces.into_iter().zip(view.owners.iter().copied())) {
                        Tile {
                            key: "{tile}",
                            tile,
                            theme: view.theme,
                            face,
                            matched: owner.is_some(),
                            owner: owner.filter(|_| !solo).map(|seat| (seat, showing.name(seat).to_owned())),
                            missed: missed.contains(&tile),
                            sent: showing.unanswered.contains(&Move::Flip { tile }),
                            playable: my_turn && owner.is_none() && view.lone != Some(tile),
                            onmove,
                        }
                    }
                }
            }
            p { class: "turn-line", role: "status", aria_label: "Turn",
                span { class: "visually-hidden", "{news} " }
                match (solo, showing.scene.elapsed) {
                    (true, None) => "The clock starts at your first tap".to_owned(),
                    (true, Some(_)) => String::new(),
                    (false, _) => commentary::whose_turn(&showing),
                }
            }
        }
    }
}

#[component]
fn Tile(
    tile: u8,
    theme: Theme,
    #[props(!optional)] face: Option<u8>,
    matched: bool,
    #[props(!optional)] owner: Option<(Seat, String)>,
    missed: bool,
    sent: bool,
    playable: bool,
    onmove: Callback<Move>,
) -> Element {
    // The face stays drawn while the tile turns back.
    let mut last_face = use_hook(|| CopyValue::new(None));
    if face.is_some() {
        last_face.set(face);
    }
    let state = match (face.map(|face| face_name(theme, face)), &owner) {
        (None, _) => "face down".to_owned(),
        (Some(face), Some((_, name))) => format!("{face}, matched by {name}"),
        (Some(face), None) if matched => format!("{face}, matched"),
        (Some(face), None) => face,
    };
    rsx! {
        // Not `disabled`, which would drop the keyboard's focus.
        button {
            class: "tile flipper",
            class: if face.is_some() { "up" },
            class: if matched { "matched" },
            class: if missed { "missed" },
            class: if sent { "sent" },
            aria_label: "Tile {tile + 1}: {state}",
            aria_disabled: !playable,
            onclick: move |_| if playable { onmove(Move::Flip { tile }) },
            span { class: "sides", aria_hidden: true,
                span { class: "back" }
                if let Some(face) = last_face.cloned() {
                    TileFace { theme, face }
                }
            }
            if let Some((seat, name)) = owner {
                Counter { seat, name }
            }
        }
    }
}

#[component]
fn SoloScore(showing: Showing, view: View) -> Element {
    let elapsed = showing.scene.elapsed;
    rsx! {
        dl { class: "readouts",
            div {
                dt { "Time" }
                dd { Stopwatch { elapsed: elapsed.unwrap_or(0), since: elapsed.and(showing.running_since) } }
            }
            div { dt { "Moves" } dd { "{view.moves}" } }
            div { dt { "Pairs" } dd { "{view.score(Seat(0))}/{view.faces.len() / 2}" } }
        }
    }
}

#[component]
fn Scores(showing: Showing, view: View) -> Element {
    rsx! {
        ul { class: "players", aria_label: "Scores",
            for (seat , player) in Seat::all(showing.players.len()).zip(showing.players.iter()) {
                li {
                    key: "{seat.0}",
                    class: if view.forfeited.contains(&seat) { "gone" },
                    aria_current: showing.scene.turn == Some(seat),
                    span { class: "player-name", Counter { seat, name: player.name.clone() } bdi { "{player.name}" } }
                    strong { " {view.score(seat)} " }
                    if let Some(left) = showing.scene.turn_left.filter(|_| showing.scene.turn == Some(seat)) {
                        Countdown { label: "Seconds left", left, since: showing.running_since }
                    }
                }
            }
        }
    }
}
