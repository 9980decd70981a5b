//! The notebook as the board of a game that Parlour deals.

use std::rc::Rc;

use dioxus::prelude::*;

use super::board::{Cards, Grid, has_room_for_note};
use super::context::board::{Board, BoardView};
use super::context::game_taps::{GameCards, GameTaps};
use super::screen::use_notebook_screen;
use super::sheet_host::SheetHost;
use super::toolbar::Toolbar;
use crate::app::state::notebook::NotebookState;
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::play::controller::Message;

/// `game` is the case as the game tells it, with no marks. `players`, `note` and `bar` take the places of the notebook's own.
#[component]
pub(crate) fn GameNotebook(
    game: Rc<Case>,
    cards: ReadSignal<GameCards>,
    ontap: Callback<Card>,
    onpropose: Callback<CardSet>,
    players: Element,
    note: Element,
    bar: Element,
) -> Element {
    let mut notebook = use_context::<NotebookState>();
    use_context_provider(|| GameTaps {
        cards,
        ontap,
        onpropose,
    });
    use_notebook_screen();
    let (view, public_id) = (use_context::<Board>().view.cloned(), game.public_id);
    use_effect(use_reactive!(
        |game| _ = notebook.send(Message::FollowGame(Box::new(Case::clone(&game))))
    ));
    let needs_the_cards = use_memo(move || !cards.read().choices.is_empty());
    use_effect(move || notebook.shows_cards_for_turn.set(needs_the_cards()));
    use_drop(move || {
        // The whole app may be going.
        if let Ok(mut shows_cards) = notebook.shows_cards_for_turn.try_write() {
            *shows_cards = false;
        }
        dioxus::core::spawn_forever(
            async move { _ = notebook.send(Message::LeaveGame(public_id)) },
        );
    });
    let Some(open_case) = notebook
        .current
        .cloned()
        .filter(|it| it.case.public_id == public_id)
    else {
        return rsx! {};
    };
    let (id, case) = (open_case.id, open_case.case.clone());
    rsx! {
        div {
            class: "screen notebook dealt",
            "data-view": if view == BoardView::Grid { "grid" } else { "cards" },
            "data-room-for-note": has_room_for_note(&case.deck),
            {players}
            if view == BoardView::Grid {
                Grid { open_case }
                div { class: "note-place", {note} }
            } else {
                Cards { open_case, div { class: "note-place", {note} } }
            }
            div { class: "margin", {bar} }
            Toolbar { id, help: case.help, view, is_mystery: false }
        }
        SheetHost {}
    }
}
