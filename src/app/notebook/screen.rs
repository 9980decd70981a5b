//! The open case: its status, its grid and its tools.

use dioxus::prelude::*;

use super::backup::SetAsideAlert;
use super::desk::{Desk, Filed};
use super::grid::Grid;
use super::help::Analysis;
use super::live::{LiveBadge, LiveTable};
use super::log::TurnDock;
use super::marks::Legend;
use super::prompts::Prompts;
use super::sheet_host::SheetHost;
use super::sheets::{CaseSheet, OpenSheet, Sheets, use_sheets};
use super::status::Status;
use crate::app::ui::{Button, Icon, IconButton, Look, Notice, TopBar, icons};
use crate::notebook::library::{CaseId, Direction};
use crate::notebook::rules::Help;

#[component]
pub(crate) fn Notebook() -> Element {
    let mut desk = use_context::<Desk>();
    let sheets = use_sheets();
    Analysis::use_provider();
    LiveTable::use_provider();
    // A case's secrets and its Undo do not follow the user to another screen.
    use_drop(move || desk.toasts.clear());
    let current = desk.current.cloned();
    use_effect(move || {
        if desk.needs_seat.cloned() {
            desk.needs_seat.set(false);
            let open = desk.controller.peek().open_case().map(|(id, _)| id);
            open.inspect(|&id| sheets.keeping_the_message(OpenSheet::About(id, CaseSheet::Seat)));
        }
    });
    rsx! {
        // Keyed, so that another case starts scrolled to the top.
        for filed in current.clone() {
            OpenCase { key: "{filed.id}", filed }
        }
        if current.is_none() {
            NoCase {}
        }
        SheetHost {}
    }
}

#[component]
fn OpenCase(filed: Filed) -> Element {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let Filed { id, case } = filed.clone();
    let cover = desk.preferences.notes_hidden;
    let hidden = move || cover.is_on();
    rsx! {
        div {
            class: "screen notebook",
            "data-hidden": hidden(),
            onkeydown: move |event| {
                if let Some(direction) = undo_shortcut(&event).filter(|_| !hidden()) {
                    event.prevent_default();
                    desk.step(id, direction);
                }
            },
            TopBar {
                h1 {
                    button { class: "case-switch", title: "All cases", onclick: move |_| sheets.open(OpenSheet::Cases),
                        bdi { "{case.name}" }
                        Icon { icon: icons::LuChevronDown }
                    }
                }
                LiveBadge { id }
                IconButton { icon: icons::LuShare2, label: "Share", onclick: move |_| sheets.about(id, CaseSheet::Share) }
                if !hidden() {
                    IconButton { icon: icons::LuEllipsis, label: "Case menu", onclick: move |_| sheets.about(id, CaseSheet::Menu) }
                }
            }
            div { class: "briefing secret",
                SetAsideAlert {}
                Status { filed: filed.clone() }
            }
            div { class: "board secret", Grid { filed: filed.clone() } }
            div { class: "margin",
                Legend { help: case.help }
                Prompts { filed: filed.clone() }
                if case.game_over.is_none() {
                    TurnDock { filed }
                }
            }
            if hidden() {
                button { class: "cover", onclick: move |_| cover.switch(false),
                    span { class: "seal", Icon { icon: icons::LuEyeOff } }
                    strong { "Confidential" }
                    " Tap to see your notes"
                }
            }
            div { class: "toolbar", role: "group", aria_label: "Tools",
                UndoRedo { id, disabled: hidden() }
                for (label, icon, sheet) in [
                    ("Log", icons::LuScrollText, CaseSheet::Log),
                    ("Advice", icons::LuLightbulb, CaseSheet::Advice),
                    ("Journal", icons::LuNotebookPen, CaseSheet::Journal),
                ] {
                    if sheet != CaseSheet::Advice || case.help == Help::Odds {
                        Button { look: Look::Tool, icon, label, disabled: hidden(), onclick: move |_| sheets.about(id, sheet) }
                    }
                }
                Button {
                    look: Look::Tool,
                    icon: if hidden() { icons::LuEye } else { icons::LuEyeOff },
                    label: if hidden() { "Show" } else { "Hide" },
                    onclick: move |_| {
                        desk.toasts.clear();
                        cover.switch(!hidden());
                    },
                }
            }
        }
    }
}

fn undo_shortcut(event: &KeyboardData) -> Option<Direction> {
    let held = event.modifiers();
    match event.key().to_string().to_lowercase().as_str() {
        _ if !held.ctrl() && !held.meta() => None,
        "z" if !held.shift() => Some(Direction::Undo),
        "z" | "y" => Some(Direction::Redo),
        _ => None,
    }
}

#[component]
fn UndoRedo(id: CaseId, disabled: bool) -> Element {
    let desk = use_context::<Desk>();
    let can_step = use_memo(move || {
        let controller = desk.controller.read();
        [Direction::Undo, Direction::Redo]
            .map(|direction| controller.library().next_step(id, direction).is_some())
    });
    rsx! {
        for (direction, icon, label) in [(Direction::Undo, icons::LuUndo2, "Undo"), (Direction::Redo, icons::LuRedo2, "Redo")] {
            Button {
                key: "{label}",
                look: Look::Tool,
                icon,
                label,
                disabled: disabled || !can_step()[direction as usize],
                onclick: move |_| desk.step(id, direction),
            }
        }
    }
}

#[component]
fn NoCase() -> Element {
    let sheets = use_context::<Sheets>();
    rsx! {
        div { class: "screen",
            TopBar { h1 { "Notebook" } }
            SetAsideAlert {}
            Notice { icon: icons::LuNotebookPen, title: "No case is open",
                p { "Start a new case, or open a link from a friend." }
                Button { look: Look::Quiet, icon: icons::LuFolderOpen, label: "All cases", onclick: move |_| sheets.open(OpenSheet::Cases) }
            }
            div { class: "actions",
                Button { icon: icons::LuLink, label: "Open a link", onclick: move |_| sheets.open(OpenSheet::OpenLink) }
                Button { icon: icons::LuPlus, label: "New case", look: Look::Primary, onclick: move |_| sheets.new_case() }
            }
        }
    }
}
