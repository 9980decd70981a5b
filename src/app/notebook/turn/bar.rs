//! The turn's next question, under the cards. Between turns it holds whatever else the case needs to be told.
//!
//! The keys keep their places from the first card to the last tap, so that none appears under the finger.

use dioxus::prelude::*;

use super::before_asking::{HandBar, ReachBar, WhoHasBar};
use crate::app::notebook::context::board::Board;
use crate::app::notebook::context::reach::Reach;
use crate::app::notebook::pieces::Pawn;
use crate::app::notebook::prompts::{PromptLine, Prompts, WhichCard};
use crate::app::notebook::sheets::{CaseSheet, Sheets, Then};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::log::Slot;
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::Peeks;
use crate::notebook::play::controller::Prompt;
use crate::notebook::play::library::CaseId;
use crate::notebook::play::turn::{NextInput, OpenTurn, TurnTap};
use crate::notebook::play::words::Words;
use crate::text::t;

#[component]
pub(in crate::app::notebook) fn TurnBar(open_case: OpenCase) -> Element {
    let (notebook, board, prompts) = (
        use_context::<NotebookState>(),
        use_context::<Board>(),
        use_context::<Prompts>(),
    );
    let (reach, sheets) = (use_context::<Reach>(), use_context::<Sheets>());
    let Some(open) = board.turn.cloned() else {
        return rsx! {};
    };
    let (id, case, asker) = (open_case.id, &open_case.case, open.turn.asker());
    let prompt = prompts.next().filter(|_| !open.has_begun());
    if board.is_entering_hand.cloned() {
        return rsx! { HandBar { open_case } };
    } else if let Some(shown) = prompts.card_to_name().filter(|_| !open.has_begun()) {
        return rsx! { WhichCard { open_case, shown } };
    } else if let Some(Prompt::WhoHas(size)) = prompt {
        return rsx! { WhoHasBar { open_case, size, LastKey { id, open } } };
    } else if reach.rooms.read().is_some() && !open.has_begun() {
        return rsx! { ReachBar { id, has_rooms: !case.deck.rooms().is_empty() } };
    }
    let same_turn = notebook.same_turn(&open);
    let question =
        same_turn.map_or_else(|| question(&open, case), |news| Words(case).same_turn(news));
    let is_undecided = open.question() != NextInput::Verdict;
    rsx! {
        section { class: "bar", aria_label: t!("turn-bar"), "data-arrival": same_turn.map(|news| format!("{:?}", news.entry)),
            h2 { aria_live: "polite", "{question}" }
            div { class: "keys",
                if same_turn.is_some() {
                    Key { id, tap: TurnTap::AnotherTurn, label: t!("turn-another") }
                    Key { id, tap: TurnTap::SameTurn, label: t!("turn-same") }
                } else if open.question() == NextInput::WhoRevealed {
                    for pawn in board.pawns.read().iter().filter(|pawn| open.turn.is_playing(pawn.seat)) {
                        PawnKey { key: "{pawn.seat.0}", id, pawn: pawn.clone(), tap: TurnTap::RevealedBy(Some(pawn.seat)) }
                    }
                    Key { id, tap: TurnTap::RevealedBy(None), label: t!("turn-nobody"), class: "small" }
                } else if open.is_accusation {
                    if open.slot == Slot::End {
                        Key { id, tap: TurnTap::Verdict { is_right: true }, label: t!("turn-right-accusation"), disabled: is_undecided }
                    }
                    Key { id, tap: TurnTap::Verdict { is_right: false }, label: t!("turn-wrong-accusation"), disabled: is_undecided }
                } else {
                    if open.has_begun() {
                        Showers { open_case: open_case.clone(), open: open.clone() }
                    } else {
                        if let Some(prompt) = prompt {
                            PromptLine { open_case: open_case.clone(), prompt }
                        }
                        if reach.is_offered() {
                            button { class: "key advice", "data-arrival": "", onclick: move |_| reach.set(Some(CardSet::EMPTY)), {t!("reach-offer")} }
                        }
                        if prompt.is_none() && has_extras(case) {
                            button { class: "key", "data-arrival": "", onclick: move |_| sheets.about(id, CaseSheet::Kinds { slot: Slot::End, then: Then::Grid }), {t!("turn-other")} }
                        }
                        Key { id, tap: TurnTap::NoSuggestion(asker), label: t!("turn-no-suggestion"), arrival: asker.0 }
                    }
                    LastKey { id, open: open.clone() }
                }
            }
        }
    }
}

/// Whether more than questions is likely to happen in this game.
fn has_extras(case: &Case) -> bool {
    case.deck.edition().is_some_and(|it| it.has_extras) || case.rules.variant.peeks != Peeks::Never
}

fn question(open: &OpenTurn, case: &Case) -> String {
    let (words, asker) = (Words(case), Words(case).who(open.turn.asker()));
    let (form, picked) = (open.turn.form(), open.turn.heard());
    let form = if open.is_accusation {
        form.for_accusing()
    } else {
        form
    };
    match open.question() {
        NextInput::Cards if !open.has_begun() => match form.size() {
            Some(3) => t!("turn-tap-cards", player = asker),
            Some(count) => t!(
                "turn-tap-so-many",
                player = asker,
                number = count.to_string()
            ),
            None => t!("turn-tap-any", player = asker),
        },
        NextInput::Cards if !form.has_room_for(picked) => t!("turn-too-many"),
        NextInput::Cards if form.asks == Asks::OneOfEach => words.still_to_tap(picked),
        NextInput::Cards => t!(
            "turn-tap-more",
            count = form.size().unwrap_or(1).saturating_sub(picked.len())
        ),
        NextInput::WhoRevealed => t!("turn-who-revealed", card = words.cards(picked)),
        NextInput::WhoShowed if open.is_correction() && open.turn.is_answered() => {
            t!("turn-tap-to-change")
        }
        NextInput::WhoShowed => t!("turn-who-showed", player = asker),
        NextInput::WhichCard(Some(seat)) => t!("turn-which-card-shown", player = words.who(seat)),
        NextInput::WhichCard(None) => t!("turn-which-card-seen"),
        NextInput::Verdict => t!("turn-verdict", player = asker),
    }
}

#[component]
fn Key(
    id: CaseId,
    tap: TurnTap,
    #[props(into)] label: String,
    #[props(default)] class: &'static str,
    is_chosen: Option<bool>,
    /// What another phone can change about it.
    arrival: Option<u8>,
    #[props(default)] disabled: bool,
) -> Element {
    let notebook = use_context::<NotebookState>();
    rsx! {
        button { class: "key {class}", aria_pressed: is_chosen, "data-arrival": arrival, disabled, onclick: move |_| notebook.tap_turn(id, tap), "{label}" }
    }
}

#[component]
fn PawnKey(
    id: CaseId,
    tap: TurnTap,
    pawn: Pawn,
    is_chosen: Option<bool>,
    #[props(default)] disabled: bool,
) -> Element {
    let notebook = use_context::<NotebookState>();
    rsx! {
        button { class: "key small", disabled, aria_pressed: is_chosen, onclick: move |_| notebook.tap_turn(id, tap),
            {pawn.token()}
            bdi { "{pawn.name_or_me()}" }
        }
    }
}

/// Goes on without an answer to the present question, or saves a correction.
#[component]
fn LastKey(id: CaseId, open: OpenTurn) -> Element {
    let (tap, label) = match open.question() {
        _ if open.is_correction() => (TurnTap::Save, t!("turn-save")),
        NextInput::Cards | NextInput::Verdict | NextInput::WhoRevealed => {
            (TurnTap::CardsNotCaught, t!("turn-cards-not-caught"))
        }
        NextInput::WhoShowed => (TurnTap::ShowerNotCaught, t!("turn-shower-not-caught")),
        NextInput::WhichCard(_) => (TurnTap::Saw(None), t!("turn-card-unknown")),
    };
    let class = if open.is_correction() {
        "last primary"
    } else {
        "last small"
    };
    rsx! { Key { id, tap, label, class, disabled: tap == TurnTap::ShowerNotCaught && !open.ticked.is_empty() } }
}

/// One tap, or under "everyone answers" a tap for each player who showed and then Done.
#[component]
fn Showers(open_case: OpenCase, open: OpenTurn) -> Element {
    let pawns = use_context::<Board>().pawns.cloned();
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
    let disabled = open.question() == NextInput::Cards;
    rsx! {
        for (seat, pawn) in answerers {
            PawnKey { key: "{seat.0}", id, tap: TurnTap::Showed(seat), pawn: pawn.clone(), is_chosen: chosen.contains(&seat), disabled: disabled || turn.only_asked().is_some_and(|it| it != seat) && !open.is_correction() }
        }
        Key { id, tap: TurnTap::NobodyElse, label: if open.ticked.is_empty() { t!("turn-nobody") } else { t!("turn-showers-done") }, class: "small", is_chosen: nobody_showed, disabled }
    }
}
