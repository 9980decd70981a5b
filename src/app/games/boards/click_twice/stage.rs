//! What the handheld's screen shows, which follows the game by a flip.

use std::time::Duration;

use dioxus::prelude::*;

use super::gallery;
use super::pokeapi::{Failure, PokeApi};
use crate::app::platform;
use crate::app::state::preferences::Preferences;
use crate::games::registry::click_twice::View;
use crate::support::sorting::SharedSort;

/// Each way. `click-twice.css` turns the cards in the same time.
const FLIP: Duration = Duration::from_millis(380);
/// Lets new cards be drawn face down, so that they have somewhere to turn from.
const DEAL: Duration = Duration::from_millis(60);

#[derive(Clone, PartialEq)]
pub(super) enum Stage {
    Loading,
    Failed(Failure),
    Cards {
        view: View,
        face_up: bool,
        ready: bool,
    },
}

/// Also returns a way to try again after a failure.
pub(super) fn use_stage(view: View) -> (Stage, Callback) {
    let preferences = use_context::<Preferences>();
    let mut stage = use_signal(|| Stage::Loading);
    let mut follower = use_resource(use_reactive!(|view| async move {
        let cards = |view: &View, face_up, ready| Stage::Cards {
            view: view.clone(),
            face_up,
            ready,
        };
        let before = stage.peek().clone();
        if let Stage::Cards { view: last, .. } = before {
            if view.is_over() {
                return stage.set(cards(&view, true, false));
            }
            stage.set(cards(&last, false, false));
            platform::sleep(FLIP).await;
        }
        let service = PokeApi::new(preferences);
        if view
            .board
            .iter()
            .any(|&card| gallery::portrait(view.deck, card).is_none())
        {
            stage.set(Stage::Loading);
            if let Err(failure) = gallery::load(&service, view.deck, &view.board, &[]).await {
                return stage.set(Stage::Failed(failure));
            }
        }
        stage.set(cards(&view, false, false));
        platform::sleep(DEAL).await;
        stage.set(cards(&view, true, false));
        platform::sleep(FLIP - DEAL).await;
        stage.set(cards(&view, true, !view.is_over()));
    }));

    let is_at_level = matches!(&*stage.read(), Stage::Cards { view: shown, .. } if (shown.deck, shown.level) == (view.deck, view.level));
    let mut board = view.board.clone();
    board.shared_sort();
    let (deck, next_board) = (view.deck, view.next_board.clone());
    use_resource(use_reactive!(
        |is_at_level, deck, board, next_board| async move {
            if is_at_level {
                // A failure here is met again, and reported, when that board is dealt.
                let _ = gallery::load(&PokeApi::new(preferences), deck, &next_board, &board).await;
            }
        }
    ));
    (stage.cloned(), use_callback(move |()| follower.restart()))
}
