//! A game in progress: what my taps on the cards are for, and the parts round them.

use std::rc::Rc;

use dioxus::prelude::*;

use super::bar::{PlayBar, PracticeBar};
use super::guide::use_guide;
use super::note::TableNote;
use super::picks::TappedCards;
use super::players::{Players, case_of, has_company};
use crate::app::games::{commentary, use_buzz};
use crate::app::notebook::{GameCards, GameNotebook};
use crate::app::state::match_view::MatchView;
use crate::games::registry::whodunit::{Move, Phase, View, Whodunit};
use crate::notebook::case::card::{Card, CardSet};

#[component]
pub(super) fn Table(shown: MatchView, view: View, onmove: Callback<Move>) -> Element {
    let (game, guide) = (Rc::new(case_of(&shown, &view)), use_guide(&view));
    // Picks belong to one prompt, so none is left over for the next.
    let (mut tapped, prompt) = (
        use_signal(|| (0, TappedCards::default())),
        shown.scene.prompt,
    );
    let picks_now = move || match tapped() {
        (then, picks) if then == prompt => picks,
        _ => TappedCards::default(),
    };
    let picks = picks_now();
    let onpick = use_callback(move |picks| tapped.set((prompt, picks)));

    let sent = shown.unanswered_of::<Whodunit>().pop();
    let (is_mine, asked) = (
        view.is_my_move(),
        view.question().map_or(CardSet::EMPTY, |it| it.heard()),
    );
    let to_show = Some(view.cards_to_show()).filter(|cards| cards.len() > 1);
    let is_picking = guide.is_practising()
        || is_mine && sent.is_none() && (picks.is_accusation || view.phase == Phase::Asking);
    // Also with no card to choose, since others can hear it.
    use_buzz(has_company(&shown) && is_mine && view.phase != Phase::Deciding);
    let cards = GameCards {
        choices: match (to_show, sent) {
            (Some(cards), None) => cards,
            _ if is_picking => game.deck.cards(),
            _ => CardSet::EMPTY,
        },
        is_to_show: to_show.is_some() && sent.is_none(),
        picked: match sent {
            Some(Move::Show { card }) => card.into(),
            _ => picks.cards,
        },
        rooms: if is_mine && view.phase == Phase::Asking && !picks.is_accusation {
            view.rooms
        } else {
            CardSet::EMPTY
        },
        asked: if matches!(view.phase, Phase::Answering { .. }) && to_show.is_none() {
            asked
        } else {
            CardSet::EMPTY
        },
    };
    let form = picks.form(&game);
    let ontap = move |card: Card| {
        // Read again, since a quick second tap can come before the screen is drawn.
        let picks = picks_now();
        let cards = match picks.cards.contains(card) {
            _ if to_show.is_some() => return onmove(Move::Show { card }),
            true => picks.cards - card.into(),
            false => form.adding(picks.cards, card),
        };
        onpick(TappedCards { cards, ..picks });
    };
    rsx! {
        p { class: "visually-hidden", role: "status", {commentary::latest(&shown)} }
        GameNotebook {
            game: game.clone(),
            cards,
            ontap,
            onpropose: move |cards| if is_picking { onpick(TappedCards { cards, is_accusation: false }) },
            players: rsx! { Players { shown: shown.clone(), view: view.clone(), game: game.clone() } },
            note: rsx! { TableNote { shown: shown.clone(), view: view.clone(), picks, guide } },
            bar: rsx! {
                if guide.is_practising() {
                    PracticeBar { view: view.clone(), game: game.clone(), picks, guide }
                } else {
                    PlayBar { shown: shown.clone(), view: view.clone(), game: game.clone(), picks, onpick, onmove }
                }
            },
        }
    }
}
