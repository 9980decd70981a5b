//! The note beside the cards: the turn so far, what the last one taught, and where the case stands.

use dioxus::prelude::*;

use super::board::Board;
use super::help::{Analysis, ShowingAdvice};
use super::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::case::rules::Help;
use crate::notebook::play::controller::{Latest, Message};
use crate::notebook::play::library::Direction;
use crate::notebook::play::turn::{Answer, OpenTurn, Question, TurnTap};
use crate::notebook::play::words::Words;
use crate::notebook::solver::progress::CategoryStatus;
use crate::text::{and_list, t};

#[component]
fn Frame(
    #[props(default)] tone: &'static str,
    number: Option<usize>,
    headline: String,
    actions: Option<Element>,
    children: Element,
) -> Element {
    rsx! {
        section { class: "note", aria_label: t!("note-name"), div { class: "note-body", "data-tone": tone,
            div { class: "note-text", aria_live: "polite", tabindex: (tone == "gold").then_some(0),
                p { class: "headline",
                    if let Some(number) = number {
                        span { class: "entry-number", span { class: "visually-hidden", {t!("note-entry")} " " } "{number}" }
                        " "
                    }
                    "{headline}"
                }
                {children}
            }
            div { class: "note-actions", {actions} }
        } }
    }
}

/// For between turns.
#[component]
pub(super) fn CaseNote(open_case: OpenCase) -> Element {
    let (notebook, sheets, board) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<Board>(),
    );
    let latest = use_memo(move || notebook.controller.read().latest());
    let unchecked = use_memo(move || {
        let entries = notebook.controller.read().entries_to_check().into_iter();
        Vec::from_iter(
            entries
                .filter(|it| it.confirmation.is_none())
                .map(|it| it.number.to_string()),
        )
    });
    let (OpenCase { id, case }, findings) = (open_case, use_context::<Analysis>().findings());
    let (words, progress, covered) = (
        Words(&case),
        findings.progress(&case),
        board.covered.cloned(),
    );
    let is_hidden = notebook.preferences.notes_hidden.is_on();
    let Latest {
        entry,
        undo,
        learned,
    } = latest().unwrap_or_default();
    let (number, entry) = entry
        .and_then(|id| case.entry(id))
        .map(|(place, entry)| (place + 1, entry))
        .unzip();
    let undo = rsx! {
        if undo.is_some() {
            button { class: "button quiet undo-entry", aria_label: t!("note-undo-entry"), onclick: move |_| _ = notebook.send(Message::Step { id, direction: Direction::Undo, offered: undo }), {t!("note-undo")} }
        }
    };
    if is_hidden {
        let public = entry
            .and_then(|entry| entry.public_part())
            .map(|entry| words.event_briefly(&entry.event));
        return rsx! {
            Frame { headline: t!("note-hidden"), actions: undo,
                p { {public.unwrap_or_else(|| t!("note-hidden-detail"))} }
            }
        };
    }
    if let Some(over) = case.game_over {
        let answer = over
            .answer
            .map(|answer| t!("note-it-was", cards = words.cards(answer)));
        return rsx! { Frame { tone: "gold", headline: words.who_won(), p { {answer} } } };
    }
    if findings.conflict {
        let actions = rsx! { {undo} Button { look: Look::Quiet, label: t!("note-find-mistake"), onclick: move |_| sheets.about(id, CaseSheet::Mistake) } };
        return rsx! { Frame { tone: "alarm", headline: t!("note-clash"), actions, p { role: "alert", {t!("note-clash-detail")} } } };
    }
    if progress.standings().contains(&CategoryStatus::Mistake) {
        return rsx! { Frame { tone: "alarm", headline: t!("note-all-struck"), p { {t!("note-all-struck-detail")} } } };
    }

    let solved: CardSet = progress.solved().into_iter().flatten().collect();
    let marks = findings.marks_behind(&case, solved.iter());
    let rests_on = words.resting_on(&marks).filter(|_| covered.is_empty());
    let ask_why = move |_| sheets.about(id, CaseSheet::Answer(solved));
    let uncover = rsx! { Button { look: Look::Quiet, label: t!("note-uncover"), onclick: move |_| board.uncover() } };
    if let Some(answer) = progress.accusation() {
        let headline = match marks.len() {
            // On paper there is nothing else for it to rest on.
            count if count == 0 || case.help == Help::Paper => t!("note-accuse"),
            count => t!("note-if-marks-right", count = count),
        };
        // Only on paper, since otherwise the notes would clash.
        let was_wrong = (case.trusted_log())
            .any(|it| matches!(it.event, Event::WrongAccusation { cards, .. } if cards == answer));
        if was_wrong {
            let actions = rsx! { {undo} Button { look: Look::Quiet, label: t!("note-find-mistake"), onclick: ask_why } };
            return rsx! { Frame { tone: "alarm", headline: t!("note-clash"), actions } };
        }
        let unchecked = unchecked.read();
        let hangs_on = (!unchecked.is_empty()).then(|| {
            t!(
                "note-hangs-on",
                count = unchecked.len(),
                turns = and_list(&unchecked)
            )
        });
        let actions = rsx! {
            {undo}
            if covered.is_empty() {
                button { class: "button quiet why-accuse", onclick: ask_why, {t!("button-why")} }
                Button { look: Look::Quiet, label: t!("note-accuse-button"), onclick: move |_| sheets.about(id, CaseSheet::Accusing) }
            } else {
                {uncover}
            }
        };
        return rsx! {
            Frame { tone: "gold", headline, actions,
                p { class: "accusation", if covered.is_empty() { {words.cards(answer)} } else { {t!("note-answer-covered")} } }
                if let Some(line) = rests_on.or(hangs_on) {
                    p { class: "rests-on", "{line}" }
                }
            }
        };
    }

    let mut showings = findings
        .deductions
        .iter()
        .flat_map(|known| &known.open_showings)
        .copied();
    let showing = showings.find(|it| {
        entry.is_some_and(|entry| entry.id == it.entry) && (it.cards & covered).is_empty()
    });
    let lesson = learned.map(|mut claims| {
        let all = claims.len();
        claims.retain(|claim| !covered.contains(claim.card));
        match claims.len() {
            0 if all > 0 => (t!("note-lesson-covered"), None),
            _ => words.learned(&claims, showing),
        }
    });
    let (headline, claim) = lesson.unwrap_or_else(|| match entry {
        Some(_) => (t!("note-last-entry"), None),
        None => (t!("note-no-turns"), None),
    });
    let to_complete = entry
        .filter(|entry| entry.event.is_half_heard())
        .map(|entry| Slot::Over(entry.id));
    let actions = rsx! {
        {undo}
        if let Some(claim) = claim {
            Button { look: Look::Quiet, label: t!("button-why"), onclick: move |_| sheets.about(id, CaseSheet::Why(claim)) }
        }
        if !covered.is_empty() {
            {uncover}
        } else if let Some(slot) = to_complete {
            Button { look: Look::Quiet, label: t!("note-complete"), onclick: move |_| notebook.tap_turn(id, TurnTap::Begin { slot, is_accusation: false }) }
        } else if !solved.is_empty() {
            button { class: "button quiet", aria_label: t!("note-solved-why", cards = words.cards(solved.iter())), onclick: ask_why, {t!("note-solved", count = solved.len())} }
        }
    };
    let rests_on = rests_on.map(|line| {
        let in_doubt =
            (solved.iter()).filter(|&card| !findings.marks_behind(&case, [card]).is_empty());
        t!(
            "note-in-doubt",
            cards = words.cards(in_doubt),
            reason = line
        )
    });
    rsx! {
        Frame { number, headline, actions,
            if let Some(line) = rests_on {
                p { class: "rests-on", "{line}" }
            }
            p { class: "detail", {entry.map_or_else(|| t!("note-first-advice"), |entry| words.event_briefly(&entry.event))} }
        }
    }
}

/// While a turn is being tapped in. It says only what everyone heard, and my part only if my notes are showing.
#[component]
pub(super) fn TurnNote(open_case: OpenCase, open: OpenTurn) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (id, case, words) = (open_case.id, &open_case.case, Words(&open_case.case));
    let (asker, heard) = (open.turn.asker(), open.turn.heard());
    let number = (open.slot != Slot::End).then(|| open.slot.place(case) + 1);
    let same_turn = notebook
        .controller
        .read()
        .same_turn(&open)
        .and_then(|news| case.entry(news.entry)?.1.public_part());
    let headline = match (open.slot, open.is_accusation) {
        _ if same_turn.is_some() => t!("note-already-logged"),
        (_, true) => t!("note-accuses", player = words.who(asker)),
        (Slot::Over(_), _) => t!("note-correcting"),
        _ => t!("note-asks", player = words.who(asker)),
    };
    let is_hidden = notebook.preferences.notes_hidden.is_on();
    let corrected = open
        .to_event()
        .filter(|_| open.is_correction() && !open.is_accusation);
    let corrected = corrected.map(|event| {
        if is_hidden {
            event.without_shown_cards()
        } else {
            event
        }
    });
    let read_back = same_turn
        .as_ref()
        .map(|entry| entry.event.clone())
        .or(corrected);
    let advises = open.slot == Slot::End && !open.is_accusation && !is_hidden;
    let tap = move |tap| move |_| notebook.tap_turn(id, tap);
    let has_answers =
        same_turn.is_none() && !matches!(open.question(), Question::Cards | Question::Verdict);
    // The same three all through the turn, so that none appears under the finger.
    let actions = rsx! {
        button { class: "button quiet", aria_pressed: open.is_accusation, onclick: tap(TurnTap::Accusation(!open.is_accusation)), {t!("note-accusation")} }
        button { class: "button quiet", aria_label: t!("note-someone-excused"), disabled: !has_answers, onclick: move |_| sheets.about(id, CaseSheet::Answers), {t!("note-excused")} }
        Button { look: Look::Quiet, label: t!("button-cancel"), onclick: tap(TurnTap::Cancel) }
    };
    rsx! {
        Frame { tone: "turn", number, headline, actions,
            if let Some(event) = read_back {
                p { class: "detail", "{words.event_briefly(&event)}" }
            } else if advises && case.me != Some(asker) && !(heard & case.cards_i_hold()).is_empty() {
                ShowingAdvice { open_case: open_case.clone(), asker, asked: heard }
            } else {
                p { class: "detail", {words.cards(heard.iter())} }
            }
            if let Some(line) = words.excused(&open.turn.those_who(Answer::Excused)).filter(|_| open.from.is_none()) {
                p { class: "detail", "{line}" }
            }
        }
    }
}
