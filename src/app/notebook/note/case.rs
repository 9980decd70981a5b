//! Between turns: what the last one taught, and where the case stands.

use dioxus::prelude::*;

use super::Frame;
use crate::app::notebook::context::analysis::Analysis;
use crate::app::notebook::context::board::Board;
use crate::app::notebook::sheets::{CaseSheet, FactKind, Sheets, Then};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look};
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::play::controller::{Controller, Latest};
use crate::notebook::play::turn::TurnTap;
use crate::notebook::play::words::Words;
use crate::notebook::solver::Place;
use crate::notebook::solver::progress::CategoryStatus;
use crate::text::{and_list, t};

/// `remark` is a word of advice on the last turn.
#[component]
pub(crate) fn CaseNote(open_case: OpenCase, remark: Option<String>) -> Element {
    let (notebook, sheets, board) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<Board>(),
    );
    let (OpenCase { id, case }, findings) = (open_case, use_context::<Analysis>().findings());
    let (words, progress, covered) = (
        Words(&case),
        findings.progress(&case),
        board.covered.cloned(),
    );
    let (is_hidden, is_mine_to_log) = (notebook.is_hidden.cloned(), case.is_mine_to_log());
    let (scrolls, remark) = (
        remark.is_some(),
        remark.map(|line| rsx! { p { class: "remark", "{line}" } }),
    );
    let Latest { entry, learned, .. } = notebook.view(Controller::latest).unwrap_or_default();
    let (number, entry) = entry
        .and_then(|id| case.entry(id))
        .map(|(place, entry)| (place + 1, entry))
        .unzip();
    if is_hidden {
        let public = entry
            .and_then(|entry| entry.public_part())
            .map(|entry| words.event_briefly(&entry.event));
        return rsx! {
            Frame { headline: t!("note-hidden"),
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
        let actions = rsx! { Button { look: Look::Quiet, label: t!("note-find-mistake"), onclick: move |_| sheets.about(id, CaseSheet::Mistake) } };
        return rsx! { Frame { tone: "alarm", headline: t!("note-clash"), actions, p { role: "alert", {t!("note-clash-detail")} } } };
    }
    if progress.standings().contains(&CategoryStatus::Mistake) {
        return rsx! { Frame { tone: "alarm", headline: t!("note-all-struck"), p { {t!("note-all-struck-detail")} } } };
    }

    let solved = progress.solved();
    let marks = findings.marks_behind(&case, solved.iter());
    let rests_on = words.resting_on(&marks).filter(|_| covered.is_empty());
    let ask_why = move |_| sheets.about(id, CaseSheet::Answer(solved));
    let uncover = rsx! { Button { look: Look::Quiet, label: t!("note-uncover"), onclick: move |_| board.uncover() } };
    if let Some(answer) = progress.accusation() {
        let headline = match marks.len() {
            // On paper there is nothing else for it to rest on.
            count if count == 0 || !case.help.deduces() => t!("note-accuse"),
            count => t!("note-if-marks-right", count = count),
        };
        // Only on paper, since otherwise the notes would clash.
        let was_wrong = (case.trusted_log())
            .any(|it| matches!(it.event, Event::WrongAccusation { cards, .. } if cards == answer));
        if was_wrong {
            let actions = rsx! { Button { look: Look::Quiet, label: t!("note-find-mistake"), onclick: ask_why } };
            return rsx! { Frame { tone: "alarm", headline: t!("note-clash"), actions } };
        }
        let mut unchecked = notebook.view(Controller::entries_to_check);
        unchecked.retain(|it| it.confirmation.is_none());
        let unchecked = Vec::from_iter(unchecked.iter().map(|it| it.number.to_string()));
        let hangs_on = (is_mine_to_log && !unchecked.is_empty()).then(|| {
            t!(
                "note-hangs-on",
                count = unchecked.len(),
                turns = and_list(&unchecked)
            )
        });
        let actions = rsx! {
            if covered.is_empty() {
                button { class: "button quiet", class: if is_mine_to_log { "why-accuse" }, onclick: ask_why, {t!("button-why")} }
                if is_mine_to_log {
                    Button { look: Look::Quiet, label: t!("note-accuse-button"), onclick: move |_| sheets.about(id, CaseSheet::Accusing) }
                }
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
                {remark}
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
    let is_as_dealt = words.about_the_first_deal().is_none();
    let lesson = learned.map(|mut claims| {
        // Who was dealt a card is easily taken for who has it now.
        claims.retain(|claim| is_as_dealt || claim.place == Place::Envelope);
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
    let how_many = || t!("note-solved", count = solved.len());
    let actions = rsx! {
        if let Some(claim) = claim {
            Button { look: Look::Quiet, label: t!("button-why"), onclick: move |_| sheets.about(id, CaseSheet::Why(claim)) }
        }
        if !covered.is_empty() {
            {uncover}
        } else if let Some(slot) = to_complete {
            Button { look: Look::Quiet, label: t!("note-complete"), onclick: move |_| notebook.tap_turn(id, TurnTap::Begin { slot, is_accusation: false }) }
        } else if is_mine_to_log && entry.is_some_and(|entry| matches!(entry.event, Event::WrongAccusation { .. })) {
            Button { look: Look::Quiet, label: t!("note-hand-face-up"), onclick: move |_| sheets.about(id, CaseSheet::Fact { kind: FactKind::LaidDown, slot: Slot::End, then: Then::Grid }) }
        } else if !solved.is_empty() {
            button { class: "button quiet", aria_label: t!("note-solved-why", solved = how_many(), cards = words.cards(solved.iter())), onclick: ask_why, {how_many()} }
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
    // The headline has then said the entry itself.
    let is_said = entry.zip(claim).is_some_and(|(entry, claim)| {
        matches!(entry.event, Event::Holds { seat, card } if claim.is_there && (claim.card, claim.place) == (card, Place::Seat(seat)))
    });
    // A remark takes its place, unless the notes are mine to make from it.
    let is_replaced = remark.is_some() && case.help.deduces();
    let has_detail = !is_said && !is_replaced && (is_mine_to_log || entry.is_some());
    rsx! {
        Frame { number, headline, actions, scrolls,
            if let Some(line) = rests_on {
                p { class: "rests-on", "{line}" }
            }
            {remark}
            if has_detail {
                p { class: "detail", {entry.map_or_else(|| t!("note-first-advice"), |entry| words.event_briefly(&entry.event))} }
            }
        }
    }
}
