//! A whole screen in as little as one takes, for the game that only tests have.

use dioxus::core::Mutation;
use dioxus::prelude::*;

use crate::app::games::board_of;
use crate::app::games::game_board::GameBoard;
use crate::app::state::match_view::MatchView;
use crate::games::local::{LocalMatch, LocalSetup};
use crate::games::tests::last_stone::{LastStone, Take};
use crate::games::{Game, kind_of};
use crate::support::json::Json;

impl GameBoard for LastStone {
    const ART: &str = "<svg/>";

    fn blurb() -> String {
        "Take the last".into()
    }

    fn how_to_play() -> Vec<String> {
        vec!["Take one or two stones. Whoever takes the last wins.".into()]
    }

    fn board(_: MatchView, view: Self, onmove: Callback<Take>) -> Element {
        rsx! {
            p { "{Self::progress(&view)}" }
            for chosen @ Take::Draw { stones } in Self::legal_moves(&view) {
                button { onclick: move |_| onmove(chosen), "Take {stones}" }
            }
        }
    }

    fn score_in_words(score: usize) -> String {
        match score {
            1 => "1 stone".into(),
            _ => format!("{score} stones"),
        }
    }
}

#[test]
fn a_new_games_board_is_found_and_draws_its_own_view() {
    fn after_two_moves() -> Element {
        let mut local = LocalMatch::start(LocalSetup::usual(kind_of::<LastStone>()), 1);
        let events = [2, 2].map(|stones| local.play(&Json::of(&Take::Draw { stones })).unwrap());
        let shown = MatchView::of_local(&local, 1, events.concat().into(), None);
        board_of(shown.kind).use_board(shown, use_callback(|_| {}))
    }
    let drawn = VirtualDom::new(after_two_moves)
        .rebuild_to_vec()
        .edits
        .into_iter();
    let texts = drawn.filter_map(|edit| match edit {
        Mutation::CreateTextNode { value, .. } => Some(value),
        _ => None,
    });
    let mut texts = Vec::from_iter(texts);
    texts.sort();
    assert_eq!(texts, ["1 stone", "Take 1"]);
}
