//! The board of Pairs.

use dioxus::prelude::*;

use super::faces::{TileFace, face_name};
use crate::app::games::clocks::Stopwatch;
use crate::app::games::counter::counter_of;
use crate::app::games::{Countdown, Counter, commentary, use_has_lasted};
use crate::app::state::match_view::MatchView;
use crate::games::registry::pairs::{Event, Move, Pairs, Theme, View};
use crate::games::{Millis, SeatIndex};
use crate::text::{Person, t};

/// How long a miss stays up if nobody moves.
const MISS_SHOWN: Millis = 1_100;

#[component]
pub(super) fn PairsBoard(shown: MatchView, view: View, onmove: Callback<Move>) -> Element {
    let moment_over = use_has_lasted(shown.step, MISS_SHOWN);
    let mut faces = view.faces.clone();
    let mut missed = Vec::new();
    for event in shown.events_of::<Pairs>().filter(|_| !moment_over) {
        if let Event::Missed {
            tiles,
            faces: glimpsed,
            ..
        } = event
        {
            missed.extend(tiles);
            for (tile, face) in tiles.into_iter().zip(glimpsed) {
                if let Some(place) = faces.get_mut(usize::from(tile)) {
                    *place = Some(face);
                }
            }
        }
    }
    let (solo, my_turn) = (shown.players.len() == 1, shown.is_my_turn());
    let turned = shown.events_of::<Pairs>().find_map(|event| match event {
        Event::Turned { face, .. } if view.lone.is_some() => {
            Some(face_name(view.options.theme, face))
        }
        _ => None,
    });
    let unanswered = shown.unanswered_of::<Pairs>();
    let news = turned.unwrap_or_else(|| commentary::latest(&shown));

    rsx! {
        div { class: "pairs",
            div {
                if solo {
                    SoloScore { shown: shown.clone(), view: view.clone() }
                } else {
                    Scores { shown: shown.clone(), view: view.clone() }
                }
            }
            div { class: "fit",
                div { class: "tiles", role: "group", aria_label: t!("pairs-tiles"), style: "--side: {view.options.grid.side()}",
                    for (tile , (face , owner)) in (0..).zip(faces.into_iter().zip(view.owners.iter().copied())) {
                        Tile {
                            key: "{tile}",
                            tile,
                            theme: view.options.theme,
                            face,
                            matched: owner.is_some(),
                            owner: owner.filter(|_| !solo).map(|seat| Owner::of(&shown, seat)),
                            missed: missed.contains(&tile),
                            sent: unanswered.contains(&Move::Flip { tile }),
                            playable: my_turn && owner.is_none() && view.lone != Some(tile),
                            onmove,
                        }
                    }
                }
            }
            p { class: "turn-line", role: "status", aria_label: t!("game-turn"),
                span { class: "visually-hidden", "{news} " }
                match (solo, shown.scene.elapsed) {
                    (true, None) => t!("pairs-clock-waits"),
                    (true, Some(_)) => String::new(),
                    (false, _) => commentary::whose_turn(&shown),
                }
            }
        }
    }
}

/// Whoever matched a tile.
#[derive(Clone, PartialEq)]
struct Owner {
    seat: SeatIndex,
    name: String,
    person: Person,
    is_bot: bool,
}

impl Owner {
    fn of(shown: &MatchView, seat: SeatIndex) -> Self {
        Self {
            seat,
            name: shown.name(seat).into(),
            person: shown.as_labelled(seat),
            is_bot: shown.is_bot(seat),
        }
    }
}

#[component]
fn Tile(
    tile: u8,
    theme: Theme,
    #[props(!optional)] face: Option<u8>,
    matched: bool,
    #[props(!optional)] owner: Option<Owner>,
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
    let number = tile + 1;
    let label = match (face.map(|face| face_name(theme, face)), &owner) {
        (None, _) => t!("pairs-tile-face-down", number = number),
        (Some(face), Some(owner)) => {
            t!(
                "pairs-tile-matched-by",
                number = number,
                face = face,
                player = owner.person
            )
        }
        (Some(face), None) if matched => t!("pairs-tile-matched", number = number, face = face),
        (Some(face), None) => t!("pairs-tile-face-up", number = number, face = face),
    };
    rsx! {
        // Not `disabled`, which would drop the keyboard's focus.
        button {
            class: "tile flipper",
            class: if face.is_some() { "up" },
            class: if matched { "matched" },
            class: if missed { "missed" },
            class: if sent { "sent" },
            aria_label: label,
            aria_disabled: !playable,
            onclick: move |_| if playable { onmove(Move::Flip { tile }) },
            span { class: "sides", aria_hidden: true,
                span { class: "back" }
                if let Some(face) = last_face.cloned() {
                    TileFace { theme, face }
                }
            }
            if let Some(Owner { seat, name, is_bot, .. }) = owner {
                Counter { seat, name, is_bot }
            }
        }
    }
}

#[component]
fn SoloScore(shown: MatchView, view: View) -> Element {
    let elapsed = shown.scene.elapsed;
    rsx! {
        dl { class: "readouts",
            div {
                dt { {t!("game-time")} }
                dd { Stopwatch { elapsed: elapsed.unwrap_or(0), since: elapsed.and(shown.running_since) } }
            }
            div { dt { {t!("pairs-moves")} } dd { "{view.moves}" } }
            div { dt { {t!("pairs-pairs-found")} } dd { "{view.score(SeatIndex(0))}/{view.faces.len() / 2}" } }
        }
    }
}

#[component]
fn Scores(shown: MatchView, view: View) -> Element {
    rsx! {
        ul { class: "players", aria_label: t!("pairs-scores"),
            for (seat , player) in SeatIndex::all(shown.players.len()).zip(shown.players.iter()) {
                li {
                    key: "{seat.0}",
                    class: if view.forfeited.contains(&seat) { "gone" },
                    aria_current: shown.scene.turn == Some(seat),
                    bdi { "{player.name}" }
                    span { {counter_of(&shown, seat)} strong { " {view.score(seat)} " } }
                    if let Some(left) = shown.scene.turn_left.filter(|_| shown.scene.turn == Some(seat)) {
                        Countdown { label: t!("game-seconds-left"), left, since: shown.running_since }
                    }
                }
            }
        }
    }
}
