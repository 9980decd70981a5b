//! How the cards were dealt. It asks only what this deck and this many players leave open.

use dioxus::prelude::*;

use super::rules::{BoxRules, PeekRules};
use super::saving::{BeforeSaving, use_saving};
use crate::app::notebook::pieces::{CardChoices, SeatChoices};
use crate::app::notebook::sheets::Sheets;
use crate::app::state::notebook::OpenCase;
use crate::app::ui::{Button, Choice, IconButton, Look, Sheet, Switch, icons};
use crate::notebook::case::hand_sizes::{self, MOST_FACE_DOWN_FOR_TWO};
use crate::notebook::case::rules::Leftovers;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::setup::Setup;
use crate::notebook::play::words::Words;
use crate::text::t;

#[component]
pub(in crate::app::notebook) fn DealSheet(open_case: OpenCase) -> Element {
    let sheets = use_context::<Sheets>();
    let setup = use_signal(|| Setup::of(&open_case.case));
    let save = use_saving(setup, Some(&open_case));
    rsx! {
        Sheet {
            title: t!("deal-title"),
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                BeforeSaving { save }
                Button { label: t!("button-save"), look: Look::Primary, onclick: move |_| _ = save.run.call(()) }
            },
            DealSection { setup }
        }
    }
}

#[component]
pub(super) fn DealSection(setup: Signal<Setup>) -> Element {
    let preview = setup.read().preview();
    let mut by_hand = use_signal(|| !hand_sizes::is_usual(&preview));
    let face_up = preview.rules.leftovers.map_or(0, |left| left.face_up);
    rsx! {
        section { class: "setup-section", aria_label: t!("deal-heading"),
            h3 { {t!("deal-heading")} " " small { aria_live: "polite", "{Words(&preview).deal()}" } }
            if by_hand() {
                EveryNumber { setup }
            } else {
                UsualQuestions { setup }
            }
            if face_up > 0 {
                h3 { {t!("deal-face-up-cards")} " " small { {t!("deal-chosen-of", chosen = preview.rules.face_up.len(), count = face_up)} } }
                div { class: "setup-section", role: "group", aria_label: t!("deal-face-up-cards"),
                    CardChoices { deck: preview.deck.clone(), chosen: preview.rules.face_up, ontap: move |card| setup.write().toggle_face_up(card) }
                }
            }
            PeekRules { setup }
            Switch { label: t!("deal-everyone-answers"), on: preview.rules.everyone_answers, onchange: move |on| setup.write().everyone_answers = on }
            BoxRules { setup }
            Button {
                look: Look::Quiet,
                label: if by_hand() { t!("deal-usual-way") } else { t!("deal-another-way") },
                onclick: move |_| {
                    if by_hand() { setup.write().forget_the_deal() } else { setup.write().spell_out_deal() }
                    by_hand.toggle();
                },
            }
        }
    }
}

#[component]
fn UsualQuestions(setup: Signal<Setup>) -> Element {
    let preview = setup.read().preview();
    let (kept_back, players) = (hand_sizes::kept_back(&preview), preview.seats.len() as u8);
    let cards = hand_sizes::cards_to_deal(&preview) - kept_back;
    let (said, odd) = (preview.rules.leftovers, cards % players);
    let face_down = |count| Leftovers {
        face_up: 0,
        face_down: count + kept_back,
    };
    let (question, answers): (String, Vec<(String, Leftovers)>) = match players {
        2 => (
            t!("deal-face-down-question"),
            (0..=MOST_FACE_DOWN_FOR_TWO.min(cards))
                .map(|count| (count.to_string(), face_down(count)))
                .collect(),
        ),
        _ if odd == 0 => return rsx! {},
        _ => (
            t!("deal-extra-question", count = odd),
            vec![
                (t!("deal-dealt-out"), face_down(0)),
                (
                    t!("deal-face-up"),
                    Leftovers {
                        face_up: odd,
                        face_down: kept_back,
                    },
                ),
                (t!("deal-face-down"), face_down(odd)),
            ],
        ),
    };
    let dealt = said.map_or(0, |left| (cards + kept_back).saturating_sub(left.count()));
    let (bigger, extras) = (dealt / players + 1, usize::from(dealt % players));
    let lucky: Vec<SeatId> = preview
        .seats
        .iter()
        .filter(|seat| seat.hand_size == Some(bigger))
        .map(|seat| seat.id)
        .collect();
    rsx! {
        p { class: "hint", "{question}" }
        div { class: "segments", role: "group", aria_label: "{question}",
            for (label, leftovers) in answers {
                Choice { key: "{label}", chosen: said == Some(leftovers), onclick: move |_| setup.write().set_leftovers(Some(leftovers)), "{label}" }
            }
        }
        if extras > 0 {
            SeatChoices {
                label: t!("deal-who-has-more", bigger = bigger, extras = extras),
                seats: preview.seats.clone(),
                chosen: lucky,
                ontap: move |seat| setup.write().toggle_extra_card(seat, bigger, extras),
            }
        }
    }
}

#[component]
fn EveryNumber(setup: Signal<Setup>) -> Element {
    let mut spelt_out = setup();
    spelt_out.spell_out_deal();
    let preview = spelt_out.preview();
    let (left, most) = (
        preview.rules.leftovers.unwrap_or_default(),
        hand_sizes::cards_to_deal(&preview),
    );
    // A change of players clears the sizes. Changing one number takes the others as they are shown.
    let mut change = move |edit: &dyn Fn(&mut Setup)| {
        setup.write().spell_out_deal();
        edit(&mut setup.write());
    };
    rsx! {
        ul { class: "steppers",
            for seat in preview.seats.iter().cloned() {
                Stepper {
                    key: "{seat.id.0}",
                    label: seat.label(),
                    count: seat.hand_size.unwrap_or(0),
                    most,
                    onchange: move |count| change(&|setup| _ = setup.seat_mut(seat.id).map(|seat| seat.hand_size = Some(count))),
                }
            }
            Stepper { label: t!("deal-face-up"), count: left.face_up, most, onchange: move |face_up| change(&|setup| setup.leftovers = Some(Leftovers { face_up, ..left })) }
            Stepper { label: t!("deal-face-down"), count: left.face_down, most, onchange: move |face_down| change(&|setup| setup.leftovers = Some(Leftovers { face_down, ..left })) }
        }
    }
}

#[component]
fn Stepper(#[props(into)] label: String, count: u8, most: u8, onchange: Callback<u8>) -> Element {
    rsx! {
        li {
            bdi { "{label}" }
            IconButton { icon: icons::LuMinus, label: t!("deal-one-fewer", holder = label), onclick: move |_| onchange(count.saturating_sub(1)) }
            output { aria_label: t!("deal-cards-of", holder = label), "{count}" }
            IconButton { icon: icons::LuPlus, label: t!("deal-one-more", holder = label), onclick: move |_| onchange(count.saturating_add(1).min(most)) }
        }
    }
}
