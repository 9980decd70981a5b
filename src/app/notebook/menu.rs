//! What can be done to a case as a whole.

use dioxus::prelude::*;

use super::help::HelpChoices;
use super::live::NextGame;
use super::looks::set_checklist;
use super::sheets::{CaseSheet, OpenSheet, Sheets, Then};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, ErrorText, Look, MenuItem, Sheet, TextField, icons};
use crate::notebook::case::limits::tidy_name;
use crate::notebook::case::log::Slot;
use crate::notebook::case::question::Asks;
use crate::notebook::play::controller::{Edit, Message};
use crate::notebook::play::library::Direction;
use crate::notebook::solver::suppose::hunches;
use crate::text::t;

#[component]
pub(super) fn CaseMenu(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let OpenCase { id, case } = open_case.clone();
    let (is_checklist, can_change) = (notebook.is_checklist(id), case.is_mine_to_log());
    let set_help = move |help| _ = notebook.change(id, Edit::Help(help));
    let can_redo = notebook.view(move |it| it.library().next_step(id, Direction::Redo).is_some());
    let redo = move |_| {
        sheets.close();
        notebook.step(id, Direction::Redo);
    };
    rsx! {
        Sheet { title: case.name.as_str(), onclose: move |()| sheets.close(),
            if !is_checklist {
                HelpChoices { id, help: case.help, onchange: set_help }
            }
            div { class: "menu two-across",
                if is_checklist {
                    if case.rules.variant.asks != Asks::Nothing {
                        MenuItem { icon: icons::LuSparkles, label: t!("menu-full-notebook"), onclick: move |_| set_checklist(notebook, sheets, &open_case, false) }
                    }
                    MenuItem { icon: icons::LuShare2, label: t!("menu-share"), onclick: move |_| notebook.open_with(id, CaseSheet::Share) }
                } else {
                    MenuItem { icon: icons::LuNotebookPen, label: t!("journal-title"), onclick: move |_| sheets.about(id, CaseSheet::Journal) }
                    MenuItem { icon: icons::LuCircleHelp, label: t!("how-title"), onclick: move |_| sheets.open(OpenSheet::HowItWorks) }
                }
                if can_redo {
                    MenuItem { icon: icons::LuRedo2, label: t!("button-redo"), onclick: redo }
                }
                MenuItem { icon: icons::LuALargeSmall, label: t!("look-title"), onclick: move |_| sheets.about(id, CaseSheet::Looks) }
                if can_change {
                    MenuItem { icon: icons::LuUsers, label: t!("menu-setup"), onclick: move |_| sheets.about(id, CaseSheet::Setup) }
                }
                if case.game_over.is_none() && !is_checklist {
                    MenuItem {
                        icon: icons::LuDoorOpen,
                        label: t!("menu-went-home"),
                        onclick: move |_| sheets.about(id, CaseSheet::WentHome { slot: Slot::End, then: Then::Grid }),
                    }
                }
                if case.game_over.is_none() {
                    MenuItem { icon: icons::LuFlag, label: t!("menu-game-over"), onclick: move |_| sheets.about(id, CaseSheet::GameOver) }
                } else {
                    MenuItem { icon: icons::LuMailOpen, label: t!("menu-ending"), onclick: move |_| sheets.about(id, CaseSheet::Ending) }
                    if can_change {
                        MenuItem {
                            icon: icons::LuUndo2,
                            label: if notebook.has_shared_ending(id) { t!("menu-reopen-for-everyone") } else { t!("menu-reopen") },
                            onclick: move |_| {
                                sheets.close();
                                notebook.change(id, Edit::Reopen);
                            },
                        }
                    }
                }
                if case.game_over.is_none() && case.help.deduces() && !hunches(&case).is_empty() {
                    MenuItem { icon: icons::LuCircleHelp, label: t!("menu-suppose"), onclick: move |_| notebook.open_with(id, CaseSheet::Suppose) }
                }
                if can_change {
                    NextGame { id, in_menu: true }
                }
                MenuItem { icon: icons::LuPrinter, label: t!("notepad-title"), onclick: move |_| sheets.about(id, CaseSheet::Notepad) }
                MenuItem { icon: icons::LuPencil, label: t!("menu-rename"), onclick: move |_| sheets.about(id, CaseSheet::Rename) }
                MenuItem {
                    icon: icons::LuCopy,
                    label: t!("menu-duplicate"),
                    onclick: move |_| {
                        sheets.close();
                        notebook.send(Message::Duplicate(id));
                    },
                }
                MenuItem {
                    icon: icons::LuTrash2,
                    label: t!("button-delete"),
                    danger: true,
                    onclick: move |_| {
                        sheets.open(OpenSheet::Cases);
                        notebook.change(id, Edit::Delete);
                    },
                }
            }
        }
    }
}

#[component]
pub(super) fn RenameSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let id = open_case.id;
    let mut name = use_signal(|| open_case.case.name.clone());
    let mut refusal = use_signal(|| None);
    let save = use_callback(move |()| {
        let name = tidy_name(&name.read());
        if name.is_empty() {
            return refusal.set(Some(t!("menu-rename-empty")));
        }
        match notebook.try_send(Message::Edit(id, Edit::Rename(name))) {
            Ok(()) => sheets.close(),
            Err(error) => refusal.set(Some(error.to_string())),
        }
    });
    rsx! {
        Sheet {
            title: t!("menu-rename"),
            onclose: move |()| sheets.close(),
            footer: rsx! { Button { label: t!("button-save"), look: Look::Primary, onclick: move |_| save(()) } },
            TextField { label: t!("menu-rename-field"), first: true, value: name(), on_text: move |typed| name.set(typed), on_enter: save }
            ErrorText { message: refusal() }
        }
    }
}
