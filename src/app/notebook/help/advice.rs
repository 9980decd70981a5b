//! The likeliest accusation, what to ask, and what to show.

use dioxus::prelude::*;

use super::reading::ReadTheQuestions;
use crate::app::notebook::context::analysis::Analysis;
use crate::app::notebook::context::game_taps::GameTaps;
use crate::app::notebook::context::reach::{reason, use_questions};
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::state::solving::in_slices;
use crate::app::ui::{Button, Sheet, icons};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::hand_sizes;
use crate::notebook::case::rules::Help;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::turn::TurnTap;
use crate::notebook::play::words::Words;
use crate::notebook::solver::advice::Question;
use crate::notebook::solver::showing::card_to_show;
use crate::text::t;

const QUESTIONS_SHOWN: usize = 3;

#[component]
pub(crate) fn AdviceSheet(open_case: OpenCase) -> Element {
    let (analysis, sheets) = (use_context::<Analysis>(), use_context::<Sheets>());
    let (id, case) = (open_case.id, open_case.case.clone());
    let detour = |why: String, label: String, sheet| {
        rsx! {
            p { class: "hint", "{why}" }
            Button { label, onclick: move |_| sheets.about(id, sheet) }
        }
    };
    let findings = analysis.findings();
    let is_solved = findings.progress(&case).accusation().is_some();
    rsx! {
        Sheet { title: t!("advice-title"), full: true, onclose: move |()| sheets.close(),
            done: true,
            if findings.conflict {
                {detour(t!("advice-clash"), t!("advice-find-mistake"), CaseSheet::Mistake)}
            } else if hand_sizes::possible(&case).len() > 1 {
                {detour(t!("advice-needs-deal"), t!("advice-say-deal"), CaseSheet::Deal)}
            } else if analysis.deals().is_none() {
                p { class: "hint", {t!("advice-counting-deals")} }
            } else {
                Likeliest { open_case: open_case.clone() }
                if !is_solved {
                    ReadTheQuestions { open_case: open_case.clone() }
                }
                match case.me {
                    _ if is_solved || case.question_form().size().is_none() => rsx! {},
                    Some(_) => rsx! { WhatToAsk { open_case } },
                    None => detour(t!("advice-needs-seat"), t!("advice-take-seat"), CaseSheet::Seat),
                }
                if !is_solved {
                    Button { icon: icons::LuCircleHelp, label: t!("advice-suppose"), onclick: move |_| sheets.about(id, CaseSheet::Suppose) }
                }
            }
        }
    }
}

#[component]
fn Likeliest(open_case: OpenCase) -> Element {
    let analysis = use_context::<Analysis>();
    let likeliest =
        use_resource(
            move || async move { in_slices(analysis.deals()?.likeliest_accusation()).await },
        );
    let Some(deals) = analysis.deals() else {
        return rsx! {};
    };
    let is_certain = analysis
        .findings()
        .progress(&open_case.case)
        .accusation()
        .is_some();
    let basis = match (deals.is_exact(), deals.count()) {
        (false, _) => t!("advice-basis-sample"),
        (true, 1) => t!("advice-basis-one"),
        (true, count @ ..1_000_000_000) => t!("advice-basis-counted", count = count),
        (true, _) => t!("advice-basis-many"),
    };
    rsx! {
        section { class: "likeliest", aria_label: t!("advice-likeliest"),
            h3 { class: "eyebrow", {t!("advice-likeliest")} }
            match likeliest.cloned().flatten() {
                Some((cards, chance)) => rsx! {
                    p {
                        span { "{Words(&open_case.case).cards(cards)} " }
                        strong { if is_certain { {t!("advice-certain")} } else { "{chance.percent()}" } }
                    }
                },
                None => rsx! { p { {t!("advice-counting")} } },
            }
            small { "{basis}" }
        }
    }
}

#[component]
fn WhatToAsk(open_case: OpenCase) -> Element {
    let (notebook, analysis, sheets) = (
        use_context::<NotebookState>(),
        use_context::<Analysis>(),
        use_context::<Sheets>(),
    );
    let OpenCase { id, case } = open_case;
    let questions = use_questions(use_memo(|| true));
    let Some((deals, deductions)) = analysis.deals().zip(analysis.findings().deductions) else {
        return rsx! {};
    };
    let all = questions.cloned().flatten().unwrap_or_default();
    let (rooms, mut rooms_met) = (case.deck.rooms(), CardSet::EMPTY);
    // Each question is for another room, since the dice may not reach the best.
    let is_wanted = |question: &&Question| {
        let is_new = !question.cards.overlaps(rooms_met);
        rooms_met = rooms_met | (question.cards & rooms);
        is_new
    };
    let best = Vec::from_iter(all.iter().filter(is_wanted).take(QUESTIONS_SHOWN).copied());
    let propose = move |cards| {
        sheets.close();
        match try_consume_context::<GameTaps>() {
            Some(game) => game.onpropose.call(cards),
            None => notebook.tap_turn(id, TurnTap::Propose(cards)),
        }
    };
    rsx! {
        section { class: "setup-section",
            h3 {
                match best.first().map(|first| (first.cards & rooms).iter().next()) {
                    Some(Some(room)) => rsx! { {t!("advice-head-for", room = case.deck.name(room))} },
                    Some(None) => rsx! { {t!("advice-best-questions")} },
                    None => rsx! { {t!("advice-weighing")} },
                }
            }
            ol { class: "questions", aria_label: t!("advice-best-questions"), aria_busy: all.is_empty(),
                for question in best {
                    li { key: "{question.cards:?}",
                        button { onclick: move |_| propose(question.cards),
                            strong { "{Words(&case).cards(question.cards)}" }
                            small { " {reason(&case, &deals, &deductions, question)}" }
                        }
                    }
                }
            }
        }
    }
}

/// While someone else asks about cards of mine: which they have seen, and which to show.
#[component]
pub(crate) fn ShowingAdvice(open_case: OpenCase, asker: SeatId, asked: CardSet) -> Element {
    let case = open_case.case;
    let mine = case
        .me
        .filter(|&me| me != asker)
        .map_or(CardSet::EMPTY, |_| asked & case.cards_i_hold());
    let best = use_resource(use_reactive(
        (&case, &asker, &mine),
        |(case, asker, mine)| async move {
            (case.help == Help::Odds && mine.len() > 1).then_some(())?;
            Some((asker, in_slices(card_to_show(&case, asker, mine)).await?))
        },
    ));
    if mine.is_empty() {
        return rsx! {};
    }
    let (words, seen) = (Words(&case), mine & case.my_cards_seen_by(asker));
    let best = best
        .cloned()
        .flatten()
        .filter(|&(to, card)| to == asker && mine.contains(card));
    rsx! {
        p { class: "showing",
            {t!("advice-you-hold", cards = words.cards(mine.iter()))}
            " "
            if !seen.is_empty() {
                {t!("advice-already-seen", name = words.name(asker), cards = words.cards(seen.iter()))}
                " "
            }
            if let Some((_, card)) = best {
                strong { {t!("advice-show", card = words.card(card))} }
            }
        }
    }
}
