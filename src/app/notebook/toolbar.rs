//! The tools along the bottom of the open case.

use dioxus::prelude::*;

use super::board::View;
use super::mystery::MysteryTools;
use super::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::NotebookState;
use crate::app::ui::{Button, Look, icons};
use crate::notebook::case::rules::Help;
use crate::notebook::play::controller::Message;
use crate::notebook::play::library::{CaseId, Direction};
use crate::notebook::play::turn::TurnTap;
use crate::text::t;

#[component]
pub(super) fn Toolbar(id: CaseId, help: Help, view: View, is_mystery: bool) -> Element {
    let (mut notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let cover = notebook.preferences.notes_hidden;
    let (is_hidden, is_grid) = (cover.is_on(), view == View::Grid);
    if is_mystery {
        return rsx! {
            div { class: "toolbar", role: "group", aria_label: t!("toolbar-name"), UndoRedo { id, disabled: false } MysteryTools { id } }
        };
    }
    rsx! {
        div { class: "toolbar", role: "group", aria_label: t!("toolbar-name"),
            UndoRedo { id, disabled: is_hidden }
            for (label, icon, sheet) in [
                (t!("toolbar-log"), icons::LuScrollText, CaseSheet::Log),
                (t!("toolbar-advice"), icons::LuLightbulb, CaseSheet::Advice),
                (t!("toolbar-journal"), icons::LuNotebookPen, CaseSheet::Journal),
            ] {
                if sheet != CaseSheet::Advice || help == Help::Odds {
                    Button { look: Look::Tool, icon, label, disabled: is_hidden, onclick: move |_| sheets.about(id, sheet) }
                }
            }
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
            Button {
                look: Look::Tool,
                icon: if is_grid { icons::LuColumns3 } else { icons::LuGrid3x3 },
                label: if is_grid { t!("toolbar-cards") } else { t!("toolbar-grid") },
                onclick: move |_| {
                    notebook.send(Message::LookAway);
                    notebook.is_lending_the_cards.set(false);
                    notebook.preferences.grid_view.switch(!is_grid);
                },
            }
        }
    }
}

#[component]
fn UndoRedo(id: CaseId, disabled: bool) -> Element {
    let notebook = use_context::<NotebookState>();
    let can_step = use_memo(move || {
        let controller = notebook.controller.read();
        [Direction::Undo, Direction::Redo]
            .map(|direction| controller.library().next_step(id, direction).is_some())
    });
    rsx! {
        for (direction, icon, label) in [(Direction::Undo, icons::LuUndo2, t!("toolbar-undo")), (Direction::Redo, icons::LuRedo2, t!("toolbar-redo"))] {
            Button {
                key: "{direction as usize}",
                look: Look::Tool,
                icon,
                label,
                disabled: disabled || !can_step()[direction as usize],
                onclick: move |_| notebook.step(id, direction),
            }
        }
    }
}
