//! Every kind of entry but a suggestion.

use dioxus::prelude::*;

use super::writer::use_writer;
use crate::app::notebook::desk::Filed;
use crate::app::notebook::pieces::{CardChoices, SeatChoices};
use crate::app::notebook::sheets::{CaseSheet, FactKind, Sheets, Then};
use crate::app::ui::{Button, Look, MenuItem, Sheet, Switch, icons};
use crate::notebook::card::{Card, CardSet};
use crate::notebook::dealing;
use crate::notebook::log::{Entry, Event, Slot};
use crate::notebook::seat::SeatId;

/// The sheet on which an entry is corrected.
pub(super) fn editor_for(entry: &Entry, then: Then) -> CaseSheet {
    let slot = Slot::Over(entry.id);
    let kind = match entry.event {
        Event::Suggestion(_) => {
            return CaseSheet::Turn {
                slot,
                asker: None,
                cards: [None; 3],
                then,
            };
        }
        Event::WentHome { .. } => return CaseSheet::WentHome { slot, then },
        Event::Received { from, .. } => return CaseSheet::Received { from, slot, then },
        Event::WrongAccusation { .. } => FactKind::WrongAccusation,
        Event::Holds { .. } => FactKind::Holds,
        Event::Lacks { .. } => FactKind::Lacks,
        Event::WholeHand { .. } => FactKind::WholeHand,
        Event::NobodyHolds { .. } => FactKind::NobodyHolds,
        Event::TurnedUp { .. } => FactKind::TurnedUp,
        Event::Peeked { .. } => FactKind::Peeked,
    };
    CaseSheet::Fact { kind, slot, then }
}

impl FactKind {
    fn title(self) -> &'static str {
        match self {
            Self::WrongAccusation => "A wrong accusation",
            Self::Holds => "Someone holds a card",
            Self::Lacks => "Someone does not hold a card",
            Self::WholeHand => "Someone’s whole hand",
            Self::NobodyHolds => "Nobody holds a card",
            Self::TurnedUp => "A card was turned face up",
            Self::Peeked => "I peeked at a face-down card",
        }
    }

    fn names_a_player(self) -> bool {
        matches!(
            self,
            Self::WrongAccusation | Self::Holds | Self::Lacks | Self::WholeHand
        )
    }

    fn is_always_public(self) -> bool {
        matches!(self, Self::WrongAccusation | Self::TurnedUp)
    }

    /// The cards that choosing `card` takes the place of.
    fn rivals(self, card: Card, groups: [CardSet; 3]) -> CardSet {
        let rival = |group: &CardSet| match self {
            Self::WholeHand => false,
            Self::WrongAccusation => group.contains(card),
            _ => true,
        };
        groups
            .into_iter()
            .filter(rival)
            .flat_map(CardSet::iter)
            .collect::<CardSet>()
            - card.into()
    }

    /// `None` until enough is chosen.
    fn event(self, seat: Option<SeatId>, cards: CardSet) -> Option<Event> {
        let card = cards.only();
        Some(match self {
            Self::WrongAccusation => Event::WrongAccusation {
                accuser: seat?,
                cards: Vec::from(cards).try_into().ok()?,
            },
            Self::Holds => Event::Holds {
                seat: seat?,
                card: card?,
            },
            Self::Lacks => Event::Lacks {
                seat: seat?,
                card: card?,
            },
            Self::WholeHand => Event::WholeHand {
                seat: seat?,
                cards: Some(cards).filter(|cards| !cards.is_empty())?,
            },
            Self::NobodyHolds => Event::NobodyHolds { card: card? },
            Self::TurnedUp => Event::TurnedUp { card: card? },
            Self::Peeked => Event::Peeked { card: card? },
        })
    }
}

#[component]
pub(crate) fn KindsSheet(filed: Filed, slot: Slot, then: Then) -> Element {
    let sheets = use_context::<Sheets>();
    let (id, writer) = (filed.id, use_writer(&filed, slot, then));
    let face_up = filed.case.rules.face_up.len();
    let any_face_down = dealing::possible(&filed.case)
        .iter()
        .any(|dealing| usize::from(dealing.leftovers) > face_up);
    let kinds = [
        (FactKind::WrongAccusation, icons::LuGavel),
        (FactKind::Holds, icons::LuCheck),
        (FactKind::Lacks, icons::LuX),
        (FactKind::WholeHand, icons::LuHand),
        (FactKind::NobodyHolds, icons::LuBan),
    ];
    let about_leftovers = [
        (FactKind::TurnedUp, icons::LuRotateCw),
        (FactKind::Peeked, icons::LuEye),
    ];
    rsx! {
        Sheet { title: "What happened?", onclose: writer.leave,
            div { class: "menu",
                MenuItem {
                    icon: icons::LuMessageCircleQuestion,
                    label: "A suggestion",
                    onclick: move |_| sheets.about(id, CaseSheet::Turn { slot, asker: None, cards: [None; 3], then }),
                }
                for (kind, icon) in kinds.into_iter().chain(about_leftovers.into_iter().filter(|_| any_face_down)) {
                    MenuItem { key: "{kind.title()}", icon, label: kind.title(), onclick: move |_| sheets.about(id, CaseSheet::Fact { kind, slot, then }) }
                }
                MenuItem { icon: icons::LuDoorOpen, label: "Someone went home", onclick: move |_| sheets.about(id, CaseSheet::WentHome { slot, then }) }
            }
        }
    }
}

#[component]
pub(crate) fn FactSheet(filed: Filed, kind: FactKind, slot: Slot, then: Then) -> Element {
    let writer = use_writer(&filed, slot, then);
    let case = filed.case;
    let old = slot.entry(&case);
    let mut seat = use_signal(|| {
        let named = old?.event.seats().first().copied();
        named.filter(|&seat| case.seat(seat).is_some())
    });
    let mut cards = use_signal(|| old.map_or(CardSet::EMPTY, |entry| entry.event.cards()));
    let mut public =
        use_signal(|| old.map_or(kind.is_always_public(), |entry| !entry.is_private()));
    let groups = case.deck.groups();
    let event = move || kind.event(seat(), cards());
    rsx! {
        Sheet {
            title: kind.title(),
            full: true,
            onclose: writer.leave,
            footer: rsx! {
                if !kind.is_always_public() && kind != FactKind::Peeked {
                    Switch { label: "Everyone saw this", on: public(), onchange: move |on| public.set(on) }
                }
                Button {
                    label: "Save",
                    look: Look::Primary,
                    disabled: event().is_none(),
                    onclick: move |_| _ = event().map(|event| writer.save.call((event, !public()))),
                }
            },
            if kind.names_a_player() {
                SeatChoices { label: "Who", seats: case.seats.clone(), chosen: Vec::from_iter(seat()), ontap: move |id| seat.set(Some(id)) }
            }
            CardChoices {
                deck: case.deck.clone(),
                chosen: cards(),
                ontap: move |card| {
                    cards.set(cards() - kind.rivals(card, groups));
                    cards.write().toggle(card);
                },
            }
        }
    }
}
