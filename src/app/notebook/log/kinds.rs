//! Where each kind of entry is written and corrected.

use dioxus::prelude::*;

use super::writer::use_writer;
use crate::app::notebook::sheets::{CaseSheet, FactKind, Sheets, Then};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{MenuItem, Sheet, icons};
use crate::notebook::case::hand_sizes;
use crate::notebook::case::log::{Entry, Event, Slot};
use crate::notebook::play::library::CaseId;
use crate::notebook::play::round::Round;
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
        Event::HoldsOneOf { .. } => FactKind::HoldsOneOf,
        Event::LaidDown { .. } => FactKind::LaidDown,
        Event::Peeked { room, .. } | Event::PeekedBy { room, .. } => {
            return sheets.about(id, CaseSheet::Peek { room, slot, then });
        }
        Event::Saw { .. } => return sheets.about(id, CaseSheet::Saw { slot, then }),
        Event::ChangedHands { .. } => {
            return sheets.about(id, CaseSheet::ChangedHands { slot, then });
        }
        Event::Traded { entry, .. } => {
            return sheets.about(id, CaseSheet::Traded { entry, slot, then });
        }
    };
    sheets.about(id, CaseSheet::Fact { kind, slot, then });
}

#[component]
pub(crate) fn KindsSheet(open_case: OpenCase, slot: Slot, then: Then) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (id, case, writer) = (
        open_case.id,
        &open_case.case,
        use_writer(&open_case, slot, then),
    );
    let any_face_down = (hand_sizes::possible(case).iter())
        .any(|it| usize::from(it.leftovers) > case.rules.face_up.len());
    let fact =
        |icon, kind: FactKind| Some((icon, kind.title(), CaseSheet::Fact { kind, slot, then }));
    let round =
        |icon, round: Round| Some((icon, round.title(), CaseSheet::Round { round, slot, then }));
    let kinds = [
        round(icons::LuUsers, Round::EveryoneReveals),
        round(icons::LuRefreshCw, Round::ShowANeighbour).filter(|_| case.me.is_some()),
        Some((
            icons::LuScanEye,
            t!("fact-saw"),
            CaseSheet::Saw { slot, then },
        )),
        Some((
            icons::LuArrowLeftRight,
            t!("fact-changed-hands"),
            CaseSheet::ChangedHands { slot, then },
        )),
        any_face_down.then(|| {
            (
                icons::LuEye,
                t!("fact-peeked"),
                CaseSheet::Peek {
                    room: None,
                    slot,
                    then,
                },
            )
        }),
        fact(icons::LuRotateCw, FactKind::TurnedUp).filter(|_| any_face_down),
        fact(icons::LuCheck, FactKind::Holds),
        fact(icons::LuX, FactKind::Lacks),
        fact(icons::LuListChecks, FactKind::HoldsOneOf),
        fact(icons::LuBan, FactKind::NobodyHolds),
        fact(icons::LuHand, FactKind::WholeHand),
        fact(icons::LuLayers, FactKind::LaidDown),
        Some((
            icons::LuDoorOpen,
            t!("fact-went-home"),
            CaseSheet::WentHome { slot, then },
        )),
    ];
    rsx! {
        Sheet { title: t!("fact-title"), onclose: writer.leave,
            div { class: "menu two-across",
                // From the cards, a turn needs no menu.
                if then != Then::Grid && (case.game_over.is_none() || slot != Slot::End) {
                    MenuItem { icon: icons::LuMessageCircleQuestion, label: t!("fact-suggestion"), onclick: move |_| begin_turn(notebook, sheets, id, slot, false) }
                    MenuItem { icon: icons::LuGavel, label: t!("fact-wrong-accusation"), onclick: move |_| begin_turn(notebook, sheets, id, slot, true) }
                }
                for (icon, label, sheet) in kinds.into_iter().flatten() {
                    MenuItem { key: "{label}", icon, label: "{label}", onclick: move |_| sheets.about(id, sheet) }
                }
            }
        }
    }
}
