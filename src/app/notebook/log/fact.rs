//! The kinds of entry that are not turns.

use dioxus::prelude::*;

use super::writer::use_writer;
use crate::app::notebook::pieces::{CardChoices, SeatChoices};
use crate::app::notebook::sheets::{CaseSheet, FactKind, Sheets, Then};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look, MenuItem, Sheet, Switch, icons};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::dealing;
use crate::notebook::case::log::{Entry, Event, Slot};
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::library::CaseId;
use crate::notebook::play::turn::TurnTap;
use crate::text::t;

/// A turn is tapped in on the cards.
fn begin_turn(
    notebook: NotebookState,
    sheets: Sheets,
    id: CaseId,
    slot: Slot,
    is_accusation: bool,
) {
    sheets.close();
    notebook.tap_turn(
        id,
        TurnTap::Begin {
            slot,
            is_accusation,
        },
    );
}

/// Goes to where an entry is corrected.
pub(in crate::app::notebook) fn edit(
    notebook: NotebookState,
    sheets: Sheets,
    id: CaseId,
    entry: &Entry,
    then: Then,
) {
    let slot = Slot::Over(entry.id);
    let kind = match entry.event {
        Event::Suggestion(_) | Event::WrongAccusation { .. } => {
            return begin_turn(notebook, sheets, id, slot, false);
        }
        Event::WentHome { .. } => return sheets.about(id, CaseSheet::WentHome { slot, then }),
        Event::Received { from, .. } => {
            return sheets.about(id, CaseSheet::Received { from, slot, then });
        }
        Event::Holds { .. } => FactKind::Holds,
        Event::Lacks { .. } => FactKind::Lacks,
        Event::WholeHand { .. } => FactKind::WholeHand,
        Event::NobodyHolds { .. } => FactKind::NobodyHolds,
        Event::TurnedUp { .. } => FactKind::TurnedUp,
        Event::Peeked { .. } => FactKind::Peeked,
    };
    sheets.about(id, CaseSheet::Fact { kind, slot, then });
}

impl FactKind {
    fn title(self) -> String {
        match self {
            Self::Holds => t!("fact-holds"),
            Self::Lacks => t!("fact-lacks"),
            Self::WholeHand => t!("fact-whole-hand"),
            Self::NobodyHolds => t!("fact-nobody-holds"),
            Self::TurnedUp => t!("fact-turned-up"),
            Self::Peeked => t!("fact-peeked"),
        }
    }

    fn names_a_player(self) -> bool {
        matches!(self, Self::Holds | Self::Lacks | Self::WholeHand)
    }

    fn is_always_public(self) -> bool {
        self == Self::TurnedUp
    }

    /// `None` until enough is chosen.
    fn event(self, seat: Option<SeatId>, cards: CardSet) -> Option<Event> {
        let card = cards.only();
        Some(match self {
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
pub(crate) fn KindsSheet(open_case: OpenCase, slot: Slot, then: Then) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (id, writer) = (open_case.id, use_writer(&open_case, slot, then));
    let face_up = open_case.case.rules.face_up.len();
    let any_face_down = dealing::possible(&open_case.case)
        .iter()
        .any(|dealing| usize::from(dealing.leftovers) > face_up);
    let kinds = [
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
        Sheet { title: t!("fact-title"), onclose: writer.leave,
            div { class: "menu",
                if open_case.case.game_over.is_none() || slot != Slot::End {
                    MenuItem {
                        icon: icons::LuMessageCircleQuestion,
                        label: t!("fact-suggestion"),
                        onclick: move |_| begin_turn(notebook, sheets, id, slot, false),
                    }
                    MenuItem { icon: icons::LuGavel, label: t!("fact-wrong-accusation"), onclick: move |_| begin_turn(notebook, sheets, id, slot, true) }
                }
                for (kind, icon) in kinds.into_iter().chain(about_leftovers.into_iter().filter(|_| any_face_down)) {
                    MenuItem { key: "{kind as u8}", icon, label: kind.title(), onclick: move |_| sheets.about(id, CaseSheet::Fact { kind, slot, then }) }
                }
                MenuItem { icon: icons::LuDoorOpen, label: t!("fact-went-home"), onclick: move |_| sheets.about(id, CaseSheet::WentHome { slot, then }) }
            }
        }
    }
}

#[component]
pub(crate) fn FactSheet(open_case: OpenCase, kind: FactKind, slot: Slot, then: Then) -> Element {
    let writer = use_writer(&open_case, slot, then);
    let case = open_case.case;
    let old = slot.entry(&case);
    let mut seat = use_signal(|| {
        let named = old?.event.seats().first().copied();
        named.filter(|&seat| case.seat(seat).is_some())
    });
    let mut cards = use_signal(|| old.map_or(CardSet::EMPTY, |entry| entry.event.cards()));
    let mut public =
        use_signal(|| old.map_or(kind.is_always_public(), |entry| !entry.is_private()));
    let event = move || kind.event(seat(), cards());
    rsx! {
        Sheet {
            title: kind.title(),
            full: true,
            onclose: writer.leave,
            footer: rsx! {
                if !kind.is_always_public() && kind != FactKind::Peeked {
                    Switch { label: t!("fact-public"), on: public(), onchange: move |on| public.set(on) }
                }
                Button {
                    label: t!("button-save"),
                    look: Look::Primary,
                    disabled: event().is_none(),
                    onclick: move |_| _ = event().map(|event| writer.save.call((event, !public()))),
                }
            },
            if kind.names_a_player() {
                SeatChoices { label: t!("fact-who"), seats: case.seats.clone(), chosen: Vec::from_iter(seat()), ontap: move |id| seat.set(Some(id)) }
            }
            CardChoices {
                deck: case.deck.clone(),
                chosen: cards(),
                ontap: move |card: Card| {
                    if kind != FactKind::WholeHand {
                        cards.set(cards() & card.into());
                    }
                    cards.write().toggle(card);
                },
            }
        }
    }
}
