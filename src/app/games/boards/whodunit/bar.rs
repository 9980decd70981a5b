//! What I am asked for, under the cards.

use std::rc::Rc;

use dioxus::prelude::*;

use super::guide::Guide;
use super::picks::TappedCards;
use crate::app::games::{Countdown, commentary};
use crate::app::notebook::{CaseSheet, Pawn, Sheets};
use crate::app::state::local_runner::LocalRunner;
use crate::app::state::match_view::MatchView;
use crate::app::state::notebook::NotebookState;
use crate::app::ui::{Icon, Toasts, icons};
use crate::games::registry::whodunit::{Move, Phase, View, Whodunit};
use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::play::words::Words;
use crate::text::t;

/// `children` are its keys.
#[component]
fn Bar(line: String, arrival: String, clock: Option<Element>, children: Element) -> Element {
    rsx! {
        section { class: "bar", aria_label: t!("whodunit-bar"), "data-arrival": arrival,
            h2 { aria_live: "polite", "{line}" }
            div { class: "keys", {children} {clock} }
        }
    }
}

#[component]
pub(super) fn PlayBar(
    shown: MatchView,
    view: View,
    game: Rc<Case>,
    picks: TappedCards,
    onpick: Callback<TappedCards>,
    onmove: Callback<Move>,
) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (hurry, cards) = (use_hurry(&shown, &view), picks.cards);
    let is_waiting = !shown.unanswered_of::<Whodunit>().is_empty();
    let may = |chosen| !is_waiting && view.allows(chosen);
    let (form, is_mine) = (game.question_form().for_accusing(), view.is_my_move());
    let begin_accusing = move |_| {
        let solved = notebook.peek(|it| Some(it.findings().progress(it.open_case()?.1).solved()));
        let cards = cards.iter().fold(solved.unwrap_or_default(), |all, card| {
            form.adding(all, card)
        });
        onpick(TappedCards {
            cards,
            is_accusation: true,
        });
    };
    let open = move |sheet| {
        _ = notebook
            .current
            .peek()
            .as_ref()
            .inspect(|it| sheets.about(it.id, sheet))
    };
    let clock = shown.scene.turn_left.map(|left| rsx! { Countdown { label: t!("whodunit-time-left"), left, since: shown.running_since } });
    rsx! {
        Bar { line: line(&shown, &view, &game, picks, is_waiting), arrival: "{shown.scene.prompt} {picks.is_accusation}", clock,
            match view.phase {
                Phase::Over { .. } => rsx! {
                    button { class: "key", onclick: move |_| open(CaseSheet::Ending), {t!("ending-envelope")} }
                    button { class: "key", onclick: move |_| open(CaseSheet::Review), {t!("case-screen-review")} }
                },
                // The last tap was on the left, so only Cancel can be hit by a second.
                _ if is_mine && picks.is_accusation => rsx! {
                    button { class: "key", onclick: move |_| onpick(TappedCards::default()), {t!("button-cancel")} }
                    button { class: "key primary wide", disabled: !may(Move::Accuse { cards }), onclick: move |_| onmove(Move::Accuse { cards }), Icon { icon: icons::LuMail } {t!("whodunit-open-envelope")} }
                },
                Phase::Asking | Phase::Deciding if is_mine => rsx! {
                    button { class: "key", disabled: is_waiting, onclick: begin_accusing, {t!("note-accuse-button")} }
                    for (chosen, label) in [if view.phase == Phase::Asking { (Move::Ask { cards }, t!("whodunit-ask")) } else { (Move::EndTurn, t!("whodunit-end-turn")) }] {
                        button { class: "key primary wide", disabled: !may(chosen), onclick: move |_| onmove(chosen), "{label}" }
                    }
                },
                _ if view.cards_to_show().len() > 1 => rsx! {
                    for card in view.cards_to_show() {
                        button { key: "{card.index()}", class: "key to-show", disabled: is_waiting, onclick: move |_| onmove(Move::Show { card }), bdi { "{game.deck.short_name(card)}" } }
                    }
                },
                // It has the place of Accuse, where taps that go on too long do no harm.
                _ => rsx! {
                    if let Some(hurry) = hurry {
                        button { class: "key hurry", onclick: move |_| hurry(()), {t!("whodunit-hurry")} }
                    }
                    span { class: "waiting", aria_hidden: true, i {} i {} i {} }
                },
            }
        }
    }
}

/// On one phone, while there is nothing for me to do: skips the pauses up to the next answer.
fn use_hurry(shown: &MatchView, view: &View) -> Option<Callback> {
    let (local, mut until) = (try_use_context::<LocalRunner>(), use_signal(|| 0));
    let (turns, step) = (view.log.len(), shown.step);
    let is_idle = !view.is_my_move() || view.cards_to_show().len() == 1;
    use_effect(use_reactive!(|turns, step, is_idle| {
        let _ = step;
        match local.filter(|_| until() > turns) {
            Some(local) if is_idle => local.hurry(),
            Some(_) => until.set(0),
            None => {}
        }
    }));
    let hurry = use_callback(move |()| until.set(turns + 1));
    (local.is_some() && is_idle).then_some(hurry)
}

fn line(
    shown: &MatchView,
    view: &View,
    game: &Case,
    picks: TappedCards,
    is_waiting: bool,
) -> String {
    let (words, asker) = (Words(game), shown.name(view.asker));
    let form = picks.form(game);
    match (&view.phase, view.is_my_move()) {
        (Phase::Over { .. }, _) => words.who_won(),
        (Phase::Answering { .. }, true) => match view.cards_to_show().only() {
            Some(card) => t!("whodunit-you-must-show", card = words.card(card)),
            None if is_waiting => t!("whodunit-card-chosen"),
            None => t!("whodunit-tap-to-show", name = asker),
        },
        (Phase::Answering { seat, .. }, false) => {
            t!("whodunit-is-answering", name = shown.name(*seat))
        }
        // Besides the throw, a time-out or a forfeit has just happened.
        (Phase::Asking, false) if shown.events.len() > shown.events_of::<Whodunit>().count() => {
            commentary::latest(shown)
        }
        (Phase::Asking, false) => commentary::whose_turn(shown),
        (Phase::Deciding, is_mine) if !(is_mine && picks.is_accusation) => {
            answer_in_words(view, game)
        }
        _ if !form.has_room_for(picks.cards) => t!("turn-too-many"),
        _ if picks.is_accusation && form.is_whole(picks.cards) => t!("whodunit-if-wrong"),
        _ if !picks.is_accusation && !picks.cards.is_within(view.asking().1) => {
            t!("whodunit-out-of-reach")
        }
        _ if form.is_whole(picks.cards) => t!("whodunit-ready"),
        _ if form.size() == Some(form.groups.len()) && form.is_by_category() => {
            match picks == TappedCards::default() {
                true => t!("whodunit-tap-one-of-each"),
                false => words.still_to_tap(picks.cards),
            }
        }
        _ if picks.cards.is_empty() => t!(
            "turn-tap-so-many",
            player = shown.who(view.asker),
            number = form.size().unwrap_or(1).to_string()
        ),
        _ => t!(
            "turn-tap-more",
            count = form.size().unwrap_or(1).saturating_sub(picks.cards.len())
        ),
    }
}

fn answer_in_words(view: &View, game: &Case) -> String {
    let words = Words(game);
    let showings = view
        .question()
        .into_iter()
        .flat_map(|question| &question.shown);
    let sentences = Vec::from_iter(showings.filter_map(|shown| {
        let player = words.who(shown.seat?);
        Some(match shown.card {
            Some(card) => t!("log-showed", player = player, card = words.card(card)),
            None => t!("log-showed-one", player = player),
        })
    }));
    match sentences.len() {
        0 => t!("whodunit-nobody-answered"),
        1 => sentences.concat(),
        count => t!("whodunit-several-showed", count = count),
    }
}

/// The keys with which a turn is logged beside a real board.
#[component]
pub(super) fn PracticeBar(view: View, game: Rc<Case>, picks: TappedCards, guide: Guide) -> Element {
    let toasts = use_context::<Toasts>();
    let Some(question) = view.question() else {
        return rsx! {};
    };
    let (asker, has_cards) = (
        Words(&game).who(question.asker),
        picks.cards == question.heard(),
    );
    let line = match picks.cards - question.heard() {
        _ if has_cards => t!("turn-who-showed", player = asker),
        CardSet::EMPTY => t!("whodunit-practice-tap"),
        _ => t!("whodunit-practice-other-card"),
    };
    let pawns = Pawn::all(&game.seats, game.me);
    let others = pawns.iter().filter(|pawn| pawn.seat != question.asker);
    let has_shown = |seat| question.shown.iter().any(|it| it.seat == Some(seat));
    let nobody_showed = question.shown.is_empty();
    let answer = move |is_right: bool| match is_right {
        true => {
            toasts.say(t!("whodunit-practice-done"));
            guide.finish();
        }
        false => toasts.say(t!("whodunit-practice-other-player")),
    };
    rsx! {
        Bar { line, arrival: "practice",
            for (pawn, is_right) in others.map(|pawn| (pawn, has_shown(pawn.seat))) {
                button { key: "{pawn.seat.0}", class: "key small", disabled: !has_cards, onclick: move |_| answer(is_right),
                    {pawn.token()}
                    bdi { "{pawn.name_or_me()}" }
                }
            }
            button { class: "key small", disabled: !has_cards, onclick: move |_| answer(nobody_showed), {t!("turn-nobody")} }
        }
    }
}
