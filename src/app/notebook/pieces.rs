//! Players and cards, as several sheets draw them.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::app::ui::Choice;
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::question::QuestionForm;
use crate::notebook::case::seat::{Colour, Seat, SeatId};
use crate::text::{split_emoji, t};

/// A player, ready to draw.
#[derive(Clone, PartialEq)]
pub(crate) struct Pawn {
    pub(crate) seat: SeatId,
    pub(crate) name: String,
    pub(crate) short_name: String,
    pub(crate) is_me: bool,
    pub(crate) colour: Colour,
    initials: String,
}

impl Pawn {
    fn of(seat: &Seat, seats: &[Seat], me: Option<SeatId>) -> Self {
        Self {
            seat: seat.id,
            name: seat.label(),
            short_name: seat.short_label(),
            is_me: me == Some(seat.id),
            colour: seat.colour,
            initials: seat.initials(seats),
        }
    }

    pub(crate) fn all(seats: &[Seat], me: Option<SeatId>) -> Rc<[Self]> {
        seats.iter().map(|seat| Self::of(seat, seats, me)).collect()
    }

    /// It is ornament: the name must be given beside it.
    pub(crate) fn token(&self) -> Element {
        rsx! { span { class: "token", "data-colour": self.colour.key(), "data-initials": "{self.initials}", aria_hidden: true } }
    }

    pub(crate) fn name_or_me(&self) -> String {
        match self.is_me {
            true => t!("seat-me"),
            false => self.short_name.clone(),
        }
    }
}

#[component]
pub(super) fn Token(seat: Seat, seats: Vec<Seat>) -> Element {
    Pawn::of(&seat, &seats, None).token()
}

/// A card's emoji, or else the picture that `src/card_pictures.rs` has for its name. It is ornament.
pub(crate) fn picture(name: &str) -> Element {
    let (emoji, _) = split_emoji(name);
    rsx! { i { class: "picture", aria_hidden: true, "data-card": name, "data-emoji": (!emoji.is_empty()).then_some(emoji) } }
}

/// Every card of the deck as a button, by category, or only those `among` some.
#[component]
pub(super) fn CardChoices(
    deck: Deck,
    among: Option<CardSet>,
    chosen: CardSet,
    #[props(default)] disabled: CardSet,
    ontap: Callback<Card>,
) -> Element {
    let groups = deck
        .groups()
        .into_iter()
        .map(|group| among.map_or(group, |it| it & group));
    rsx! {
        for (kind, (category, cards)) in deck.categories().iter().zip(groups).enumerate().filter(|(_, (_, cards))| !cards.is_empty()) {
            div { key: "{kind}", class: "chips", role: "group", aria_label: category.heading(),
                span { class: "eyebrow", dir: "auto", aria_hidden: true, {category.heading()} }
                for card in cards.iter() {
                    Choice { key: "{card.index()}", chosen: chosen.contains(card), disabled: disabled.contains(card), onclick: move |_| ontap(card),
                        bdi { "{deck.name(card)}" }
                    }
                }
            }
        }
    }
}

/// One card of each category. Until a category is tapped, it has the card of `start`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct AnswerPicks {
    form: QuestionForm,
    start: CardSet,
    tapped: Signal<CardSet>,
}

pub(super) fn use_answer_picks(case: &Case, start: CardSet) -> AnswerPicks {
    AnswerPicks {
        form: case.question_form().for_accusing(),
        start,
        tapped: use_signal(CardSet::default),
    }
}

impl AnswerPicks {
    pub(super) fn cards(self) -> CardSet {
        self.tapped
            .read()
            .iter()
            .fold(self.start, |cards, card| self.form.adding(cards, card))
    }

    pub(super) fn answer(self) -> Option<CardSet> {
        Some(self.cards()).filter(|&cards| self.form.is_whole(cards))
    }

    pub(super) fn tap(mut self, card: Card) {
        self.tapped
            .set(self.form.adding(self.tapped.cloned(), card));
    }
}

#[component]
pub(super) fn SeatChoices(
    #[props(into)] label: String,
    seats: Vec<Seat>,
    chosen: Vec<SeatId>,
    /// Seats that other phones have.
    #[props(default)]
    taken: Vec<SeatId>,
    ontap: Callback<SeatId>,
    /// Any choices that are not players.
    children: Element,
) -> Element {
    rsx! {
        div { class: "chips", role: "group", aria_label: "{label}",
            span { class: "eyebrow", aria_hidden: true, "{label}" }
            for seat in seats.iter().cloned() {
                Choice { key: "{seat.id.0}", chosen: chosen.contains(&seat.id), onclick: move |_| ontap(seat.id),
                    Token { seat: seat.clone(), seats: seats.clone() }
                    bdi { "{seat.label()}" }
                    if taken.contains(&seat.id) {
                        small { " " {t!("seat-taken")} }
                    }
                }
            }
            {children}
        }
    }
}
