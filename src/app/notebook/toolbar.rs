//! The tools along the bottom of the open case.

use dioxus::prelude::*;

use super::context::board::{Board, BoardView};
use super::mystery::MysteryTools;
use super::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::NotebookState;
use crate::app::ui::{Button, Icon, Look, icons};
use crate::notebook::case::rules::Help;
use crate::notebook::play::controller::Message;
use crate::notebook::play::library::{CaseId, Direction};
use crate::notebook::play::turn::TurnTap;
use crate::text::t;

#[component]
pub(super) fn Toolbar(id: CaseId, help: Help, view: BoardView, is_mystery: bool) -> Element {
    let (mut notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let board = use_context::<Board>();
    let cover = notebook.preferences.notes_hidden;
    let (is_hidden, is_grid) = (notebook.is_hidden.cloned(), view == BoardView::Grid);
    let can_hide = notebook.view(|it| {
        it.open_case()
            .is_some_and(|(_, case)| case.is_beside_a_board())
    });
    if is_mystery {
        return rsx! {
            div { class: "toolbar", role: "group", aria_label: t!("toolbar-name"), Undo { id, view } MysteryTools { id } }
        };
    }
    let more_help = match help {
        Help::Paper | Help::Clerk => {
            Some((t!("toolbar-nudge"), icons::LuLightbulb, CaseSheet::Nudge))
        }
        Help::Deduce => None,
        Help::Odds => Some((t!("toolbar-advice"), icons::LuLightbulb, CaseSheet::Advice)),
    };
    rsx! {
        div { class: "toolbar", role: "group", aria_label: t!("toolbar-name"),
            Undo { id, view }
            for (label, icon, sheet) in [(t!("toolbar-log"), icons::LuScrollText, CaseSheet::Log)].into_iter().chain(more_help) {
                Button { look: Look::Tool, icon, label, disabled: is_hidden, onclick: move |_| sheets.about(id, sheet) }
            }
            if can_hide {
                Button {
                    look: Look::Tool,
                    icon: if is_hidden { icons::LuEye } else { icons::LuEyeOff },
                    label: if is_hidden { t!("toolbar-show") } else { t!("toolbar-hide") },
                    onclick: move |_| {
                        notebook.toasts.clear();
                        cover.switch(!is_hidden);
                        if !is_hidden {
                            notebook.tap_turn(id, TurnTap::NameCardLater);
                        }
                    },
                }
            }
            Button {
                look: Look::Tool,
                icon: if is_grid { icons::LuColumns3 } else { icons::LuGrid3x3 },
                label: if is_grid { t!("toolbar-cards") } else { t!("toolbar-grid") },
                disabled: board.is_entering_hand.cloned(),
                onclick: move |_| {
                    notebook.send(Message::LookAway);
                    notebook.shows_cards_for_turn.set(false);
                    notebook.preferences.grid_view.switch(!is_grid);
                },
            }
        }
    }
}

/// While the notes are hidden, it takes back only a turn that has just been logged, which is in view.
#[component]
fn Undo(id: CaseId, view: BoardView) -> Element {
    let notebook = use_context::<NotebookState>();
    let can_undo = match notebook.is_hidden.cloned() {
        true => notebook.view(|it| it.latest().is_some_and(|latest| latest.undo.is_some())),
        false => notebook.view(move |it| it.library().next_step(id, Direction::Undo).is_some()),
    };
    rsx! {
        // Beside the cards a step is a whole turn, and a double tap must not take back two.
        button { class: "tool", "data-once": (view == BoardView::Cards).then_some(""), disabled: !can_undo, onclick: move |_| notebook.step(id, Direction::Undo),
            Icon { icon: icons::LuUndo2 }
            span { {t!("toolbar-undo")} }
        }
    }
}
