//! Players and cards, as several sheets draw them.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::app::ui::Choice;
use crate::notebook::case::card::{Card, CardSet, Trio};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::seat::{Colour, Seat, SeatId};
use crate::text::t;

/// A player, ready to draw.
#[derive(Clone, PartialEq)]
pub(super) struct Pawn {
    pub(super) seat: SeatId,
    pub(super) name: String,
    pub(super) short_name: String,
    pub(super) is_me: bool,
    pub(super) colour: Colour,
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

    pub(super) fn all(seats: &[Seat], me: Option<SeatId>) -> Rc<[Self]> {
        seats.iter().map(|seat| Self::of(seat, seats, me)).collect()
    }

    /// It is ornament: the name must be given beside it.
    pub(super) fn token(&self) -> Element {
        rsx! { span { class: "token", "data-colour": self.colour.key(), "data-initials": "{self.initials}", aria_hidden: true } }
    }

    pub(super) fn name_or_me(&self) -> String {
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

/// Every card of the deck as a button, by category.
#[component]
pub(super) fn CardChoices(deck: Deck, chosen: CardSet, ontap: Callback<Card>) -> Element {
    rsx! {
        for (kind, (category, cards)) in deck.categories().iter().zip(deck.groups()).enumerate() {
            div { key: "{kind}", class: "chips", role: "group", aria_label: category.heading(),
                span { class: "eyebrow", dir: "auto", aria_hidden: true, {category.heading()} }
                for card in cards.iter() {
                    Choice { key: "{card.index()}", chosen: chosen.contains(card), onclick: move |_| ontap(card),
                        bdi { "{deck.name(card)}" }
                    }
                }
            }
        }
    }
}

/// One card of each kind. Until a kind is tapped, it has the card of `start`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Picks {
    start: [Option<Card>; 3],
    tapped: Signal<[Option<Card>; 3]>,
}

pub(super) fn use_picks(start: [Option<Card>; 3]) -> Picks {
    Picks {
        start,
        tapped: use_signal(|| [None; 3]),
    }
}

impl Picks {
    pub(super) fn cards(self) -> CardSet {
        (0..3)
            .filter_map(|kind| self.tapped.read()[kind].or(self.start[kind]))
            .collect()
    }

    pub(super) fn trio(self) -> Option<Trio> {
        Vec::from(self.cards()).try_into().ok()
    }
}

#[component]
pub(super) fn TrioChoices(deck: Deck, picks: Picks) -> Element {
    let groups = deck.groups();
    let ontap = move |card: Card| {
        if let Some(kind) = groups.iter().position(|group| group.contains(card)) {
            picks.tapped.write()[kind] = Some(card);
        }
    };
    rsx! { CardChoices { deck, chosen: picks.cards(), ontap } }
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
