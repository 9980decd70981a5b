//! The turn's next question, under the cards. Between turns it holds whatever else the case needs to be told.

use dioxus::prelude::*;

use crate::app::notebook::board::Board;
use crate::app::notebook::prompts::{PromptLine, Prompts, WhichCard};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::notebook::play::library::CaseId;
use crate::notebook::play::turn::{OpenTurn, Pick, Question, TurnTap};
use crate::notebook::play::words::Words;
use crate::text::{and_list, t};

#[component]
pub(in crate::app::notebook) fn TurnBar(open_case: OpenCase) -> Element {
    let (notebook, board, prompts) = (
        use_context::<NotebookState>(),
        use_context::<Board>(),
        use_context::<Prompts>(),
    );
    let same_turn = use_memo(move || {
        notebook
            .controller
            .read()
            .same_turn(board.turn.read().as_ref()?)
    });
    let Some(open) = board.turn.cloned() else {
        return rsx! {};
    };
    let (id, case, words) = (open_case.id, &open_case.case, Words(&open_case.case));
    let asker = open.turn.asker();
    let card_to_name = prompts.card_to_name().filter(|_| !open.has_begun());
    if let Some(shown) = card_to_name {
        return rsx! { WhichCard { open_case, shown } };
    }
    let (question, answers) = match (same_turn(), open.question()) {
        (Some(news), _) => (
            words.same_turn(news),
            rsx! {
                Key { id, tap: TurnTap::AnotherTurn, label: t!("turn-another") }
                Key { id, tap: TurnTap::SameTurn, label: t!("turn-same") }
            },
        ),
        (None, Question::Cards) if !open.has_begun() => (
            t!("turn-tap-cards", player = words.who(asker)),
            rsx! {
                if let Some(prompt) = prompts.next() {
                    PromptLine { open_case: open_case.clone(), prompt }
                } else {
                    Key { id, tap: TurnTap::CardsNotCaught, label: t!("turn-cards-not-caught") }
                }
                Key { id, tap: TurnTap::NoSuggestion(asker), label: t!("turn-no-suggestion") }
            },
        ),
        (None, Question::Cards) => {
            let kinds = case.deck.categories().iter().zip(open.turn.picks());
            let is_wanted = |pick: &Pick| {
                *pick == Pick::Unsaid || open.is_accusation && *pick == Pick::NotCaught
            };
            let wanted = Vec::from_iter(
                kinds
                    .filter(|(_, pick)| is_wanted(pick))
                    .map(|(category, _)| category.heading()),
            );
            (
                if wanted.is_empty() {
                    t!("turn-tap-to-change")
                } else {
                    t!("turn-still-to-tap", categories = and_list(&wanted))
                },
                rsx! {
                    if !open.is_accusation {
                        Key { id, tap: TurnTap::CardsNotCaught, label: t!("turn-cards-not-caught") }
                    }
                    Key { id, tap: TurnTap::Cancel, label: t!("button-cancel") }
                },
            )
        }
        (None, Question::WhoShowed) => (
            t!("turn-who-showed", player = words.who(asker)),
            rsx! { Showers { open_case: open_case.clone(), open: open.clone() } },
        ),
        (None, Question::WhichCard(shower)) => {
            let possible = open.turn.cards_left_to_name(shower, case);
            (
                match shower {
                    Some(seat) => t!("turn-which-card-shown", player = words.who(seat)),
                    None => t!("turn-which-card-seen"),
                },
                rsx! {
                    for card in open.turn.heard().iter() {
                        button {
                            key: "{card.index()}",
                            class: "key card-key",
                            aria_label: case.deck.name(card),
                            disabled: !possible.contains(card),
                            onclick: move |_| notebook.tap_turn(id, TurnTap::Saw(Some(card))),
                            bdi { "{case.deck.short_name(card)}" }
                        }
                    }
                    Key { id, tap: TurnTap::Saw(None), label: t!("turn-card-unknown"), is_small: true }
                },
            )
        }
    };
    rsx! {
        section { class: "bar", aria_label: t!("turn-bar"),
            h2 { aria_live: "polite", "{question}" }
            div { class: "keys", {answers} }
        }
    }
}

#[component]
fn Key(
    id: CaseId,
    tap: TurnTap,
    #[props(into)] label: String,
    #[props(default)] is_small: bool,
    is_chosen: Option<bool>,
    #[props(default)] disabled: bool,
) -> Element {
    let notebook = use_context::<NotebookState>();
    rsx! {
        button { class: "key", class: if is_small { "small" }, aria_pressed: is_chosen, disabled, onclick: move |_| notebook.tap_turn(id, tap), "{label}" }
    }
}

/// One tap, or under "everyone answers" a tap for each player who showed and then Done.
#[component]
fn Showers(open_case: OpenCase, open: OpenTurn) -> Element {
    let (notebook, pawns) = (
        use_context::<NotebookState>(),
        use_context::<Board>().pawns.cloned(),
    );
    let (OpenCase { id, case }, turn) = (open_case, &open.turn);
    let chosen = if case.rules.everyone_answers {
        open.ticked.clone()
    } else {
        turn.showers()
    };
    let answerers = turn
        .answerers(&case)
        .filter_map(|seat| Some((seat, pawns.iter().find(|pawn| pawn.seat == seat)?)));
    let nobody_showed =
        turn.is_answered() && !turn.missed_who_showed() && turn.showers().is_empty();
    rsx! {
        for (seat, pawn) in answerers {
            button { key: "{seat.0}", class: "key small", aria_pressed: chosen.contains(&seat), onclick: move |_| notebook.tap_turn(id, TurnTap::Showed(seat)),
                {pawn.token()}
                bdi { "{pawn.name_or_me()}" }
            }
        }
        Key { id, tap: TurnTap::NobodyElse, label: if open.ticked.is_empty() { t!("turn-nobody") } else { t!("turn-showers-done") }, is_small: true, is_chosen: nobody_showed }
        Key { id, tap: TurnTap::ShowerNotCaught, label: t!("turn-shower-not-caught"), is_small: true, is_chosen: turn.missed_who_showed(), disabled: !open.ticked.is_empty() }
    }
}
