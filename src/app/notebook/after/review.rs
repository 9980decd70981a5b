//! A finished game, looked back on.

use std::rc::Rc;

use dioxus::prelude::*;

use super::family::CareersAtThisTable;
use super::hands::Hands;
use super::poster::PosterSheet;
use super::timeline::Timeline;
use crate::app::notebook::help::{Explained, Explanation};
use crate::app::notebook::pieces::Token;
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::OpenCase;
use crate::app::state::solving::in_slices;
use crate::app::ui::{Button, Disclosure, Icon, Sheet, icons};
use crate::notebook::after::review::{Comparison, Review, compare_my_questions};
use crate::notebook::case::card::CardSet;
use crate::notebook::play::words::Words;
use crate::notebook::solver::{Claim, Knowledge};
use crate::text::t;

#[component]
pub(crate) fn ReviewSheet(open_case: OpenCase) -> Element {
    let sheets = use_context::<Sheets>();
    // A review is shown with the case that it is of, since a hand may arrive while it is being read.
    let reviewed = use_resource(use_reactive((&open_case,), |(open_case,)| async move {
        (
            Rc::new(in_slices(Review::of(&open_case.case)).await),
            open_case,
        )
    }));
    let (mut at, mut is_sharing) = (use_signal(|| None), use_signal(|| false));
    let reviewed = reviewed.cloned();
    if let Some((review, open_case)) = reviewed.clone().filter(|_| is_sharing()) {
        return rsx! { PosterSheet { open_case, review, onclose: move |()| is_sharing.set(false) } };
    }
    rsx! {
        Sheet {
            title: t!("review-title"),
            full: true,
            done: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                Button { icon: icons::LuImage, label: t!("review-share"), disabled: reviewed.is_none(), onclick: move |_| is_sharing.set(true) }
            },
            match reviewed.clone() {
                None => rsx! { p { class: "hint", {t!("review-working")} } },
                Some((_, open_case)) if open_case.case.log.is_empty() => rsx! {
                    p { class: "hint", {t!("review-no-turns")} }
                },
                Some((review, open_case)) if review.answers.is_empty() => rsx! { Verdict { open_case, review } },
                Some((review, open_case)) => rsx! {
                    Verdict { open_case: open_case.clone(), review: review.clone() }
                    Timeline {
                        open_case: open_case.clone(),
                        review: review.clone(),
                        at: at().or(review.i_could_have_known.map(|(entry, _)| entry)).unwrap_or(usize::MAX),
                        onmove: move |entries| at.set(Some(entries)),
                    }
                    if let Some((entry, said)) = review.told_me_most.zip(Words(&open_case.case).told_me_most(&review)) {
                        button { class: "callout", onclick: move |_| at.set(Some(entry)), Icon { icon: icons::LuLightbulb } "{said}" }
                    }
                    MyQuestions { open_case: open_case.clone(), review: review.clone() }
                    RoundTheTable { open_case, review }
                },
            }
            if let Some((review, _)) = &reviewed {
                Hands { open_case: open_case.clone(), review: review.clone() }
                CareersAtThisTable { open_case: open_case.clone() }
            }
        }
    }
}

#[component]
fn Verdict(open_case: OpenCase, review: Rc<Review>) -> Element {
    let (words, sheets, id) = (
        Words(&open_case.case),
        use_context::<Sheets>(),
        open_case.id,
    );
    rsx! {
        section { class: "verdict", aria_label: t!("review-verdict"),
            h3 { class: "eyebrow", "{words.who_won()}" }
            p { "{words.verdict(&review)}" }
            if open_case.case.cards_dealt_to_me().is_empty() && open_case.case.is_mine_to_log() {
                small { {t!("review-basis-no-hand")} }
                Button { label: t!("review-enter-hand"), onclick: move |_| sheets.about(id, CaseSheet::Seat) }
            } else {
                small { {t!("review-basis")} }
            }
        }
        if let Some((entry, cards)) = review.i_could_have_known {
            Disclosure { label: t!("button-why"), detail: words.cards(cards.iter()),
                WhyThen { open_case: open_case.clone(), entry, cards }
            }
        }
        if let Some(misfit) = words.misfit(&review) {
            p { class: "callout warning", Icon { icon: icons::LuTriangleAlert } "{misfit}" }
        }
    }
}

#[component]
fn WhyThen(open_case: OpenCase, entry: usize, cards: CardSet) -> Element {
    let then = OpenCase {
        case: Rc::new(open_case.case.as_it_stood(entry)),
        ..open_case
    };
    let explained = use_resource(use_reactive((&then, &cards), |(then, cards)| async move {
        let (knowledge, mut all) = (Knowledge::of(&then.case), Vec::new());
        for card in cards.iter() {
            all.push((
                card,
                in_slices(Explanation::of(&knowledge, Claim::answer(card))).await,
            ));
        }
        (then, all)
    }));
    let Some((then, all)) = explained.cloned() else {
        return rsx! { p { class: "hint", {t!("review-explaining")} } };
    };
    rsx! {
        for (card, explanation) in all {
            section { class: "reason", aria_label: "{then.case.deck.name(card)}",
                h3 { class: "reason-title", dir: "auto", "{then.case.deck.name(card)}" }
                Explained { open_case: then.clone(), explanation }
            }
        }
    }
}

#[component]
fn MyQuestions(open_case: OpenCase, review: Rc<Review>) -> Element {
    let compared = use_resource(use_reactive(
        (&open_case.case, &review),
        |(case, review)| async move { (in_slices(compare_my_questions(&case, &review)).await, case) },
    ));
    let (comparisons, case) = compared.cloned().unzip();
    if comparisons.as_ref().is_some_and(Vec::is_empty) {
        return rsx! {};
    }
    let words = Words(case.as_ref().unwrap_or(&open_case.case));
    rsx! {
        section { class: "panel", aria_label: t!("review-questions"), aria_busy: comparisons.is_none(),
            h3 { {t!("review-questions")} }
            if open_case.case.is_mine_to_log() {
                p { class: "hint", {t!("review-questions-hint")} }
            }
            ul { class: "compared",
                for Comparison { entry, asked, better } in comparisons.iter().flatten().copied() {
                    li { class: "entry",
                        span { class: "entry-number", span { class: "visually-hidden", {t!("review-turn")} " " } "{entry} " }
                        span {
                            "{words.cards(asked)}"
                            match better {
                                Some((best, flaw)) => rsx! { small { " {words.flaw(flaw)} " {t!("review-better-question", cards = words.cards(best))} } },
                                None => rsx! { small { class: "well-asked", " " {t!("review-good-question")} } },
                            }
                        }
                    }
                }
            }
        }
    }
}

/// What the hands that are known bring to light.
#[component]
fn RoundTheTable(open_case: OpenCase, review: Rc<Review>) -> Element {
    let (case, words) = (&open_case.case, Words(&open_case.case));
    let has_others = review
        .could_have_known
        .iter()
        .any(|&(seat, _)| case.me != Some(seat));
    if !has_others && review.bluffs.is_empty() && review.slips.is_empty() {
        return rsx! {};
    }
    rsx! {
        section { class: "panel", aria_label: t!("review-round-the-table"),
            h3 { {t!("review-round-the-table")} }
            if has_others {
                if let Some(first) = review.first {
                    p { strong { "{words.knew_first(first)}" } }
                }
                ul { class: "who-knew", aria_label: t!("review-who-knew"),
                    for (seat, entry) in review.could_have_known.iter().filter_map(|&(seat, entry)| Some((case.seat(seat)?, entry))) {
                        li { Token { seat: seat.clone(), seats: case.seats.clone() } "{words.could_have_known(seat.id, entry)}" }
                    }
                }
            }
            if !review.bluffs.is_empty() {
                h4 { class: "eyebrow", {t!("review-bluffs")} }
                ul { class: "remarks", aria_label: t!("review-bluffs"), for bluff in &review.bluffs { li { "{words.bluff(bluff)}" } } }
            }
            if !review.slips.is_empty() {
                h4 { class: "eyebrow", {t!("review-slips")} }
                ul { class: "remarks", aria_label: t!("review-slips"), for &slip in &review.slips { li { "{words.slip(slip)}" } } }
                p { class: "hint", {t!("review-slips-hint")} }
            }
        }
    }
}
