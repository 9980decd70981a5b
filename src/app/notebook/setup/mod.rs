//! One sheet to start a case and to change it mid-game.

mod changes;
mod deal;
mod deck;
mod hand;
mod players;
mod rules;
mod saving;
mod seat;

use changes::{Leavers, NewOrder, Replacements};
use deal::DealSection;
pub(super) use deal::DealSheet;
use deck::DeckSection;
use dioxus::prelude::*;
use hand::HandSection;
use players::PlayersSection;
use saving::{BeforeSaving, use_saving};
pub(super) use seat::SeatSheet;

use super::help::HelpChoices;
use super::live::table_of;
use super::sheets::{OpenSheet, Sheets};
use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Choice, Disclosure, Icon, Look, MenuItem, Sheet, TextField, icons};
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::Help;
use crate::notebook::play::controller::Edit;
use crate::notebook::play::library::CaseId;
use crate::notebook::play::setup::Setup;
use crate::text::t;

#[component]
pub(super) fn SetupSheet(start: Setup, editing: Option<OpenCase>) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let mut setup = use_signal(|| start);
    let save = use_saving(setup, editing.as_ref());
    let editing = editing.map(|open_case| open_case.id);
    let table = editing
        .and_then(|id| table_of(notebook, id))
        .filter(|table| table.has_company());
    let default_name = notebook.view(|it| it.library().free_name(""));
    let opened_with = use_hook(|| setup.peek().clone());
    let is_unfinished = use_memo(move || {
        let setup = setup.read();
        editing.is_none() && (opened_with.is_taken_up_again || *setup != opened_with)
    });
    use_effect(move || {
        if is_unfinished() {
            setup.read().keep_unfinished(&*platform::settings());
        }
    });
    let discard = move |_| {
        let mut discarded = Box::new(setup());
        discarded.is_taken_up_again = true;
        Setup::forget_unfinished(&*platform::settings());
        sheets.close();
        notebook
            .toasts
            .offer(t!("setup-discarded"), t!("button-undo"), move || {
                sheets.open(OpenSheet::NewCase(discarded.clone()))
            });
    };
    let has_no_hands = move || setup.read().variant.asks == Asks::Nothing;
    let is_checklist = move || setup.read().is_checklist || has_no_hands();
    let mut choose_checklist = move |on| {
        let mut setup = setup.write();
        if std::mem::replace(&mut setup.is_checklist, on) != on {
            setup.help = if on { Help::Paper } else { Help::default() };
        }
    };
    let submit = move || _ = save.run.call(());
    let the_rest = rsx! {
        DealSection { setup }
        section { class: "setup-section",
            h3 { {t!("setup-help")} }
            HelpChoices { id: editing, help: setup.read().help, onchange: move |help| setup.write().help = help }
        }
        section { class: "setup-section",
            TextField {
                label: t!("setup-case-name"),
                value: setup.read().name.as_str(),
                placeholder: default_name,
                on_text: move |name| setup.write().name = name,
                on_enter: move |()| submit(),
            }
        }
    };
    rsx! {
        Sheet {
            title: if editing.is_some() { t!("setup-title-editing") } else { t!("setup-title-new") },
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                BeforeSaving { save }
                if is_unfinished() {
                    Button { label: t!("setup-discard"), onclick: discard }
                }
                Button { label: if editing.is_some() { t!("button-save") } else { t!("setup-start") }, look: Look::Primary, onclick: move |_| submit() }
            },
            if editing.is_none() {
                div { class: "segments", role: "group", aria_label: t!("setup-kind"),
                    Choice { chosen: !is_checklist(), disabled: has_no_hands(), onclick: move |_| choose_checklist(false), {t!("setup-kind-notebook")} }
                    Choice { chosen: is_checklist(), onclick: move |_| choose_checklist(true), {t!("setup-kind-checklist")} }
                }
            }
            if is_checklist() {
                p { class: "hint", {t!("setup-checklist-hint")} }
                DeckSection { setup }
            } else {
                if editing.is_none() {
                    SameTable { setup }
                }
                if table.as_ref().is_none_or(|table| table.i_am_host()) {
                    DeckSection { setup }
                    Replacements { setup }
                    PlayersSection { setup }
                    NewOrder { setup }
                    Leavers { setup }
                } else {
                    p { class: "callout", Icon { icon: icons::LuRadio } {t!("setup-host-only")} }
                }
                if editing.is_some() {
                    HandSection { setup }
                    {the_rest}
                } else {
                    Disclosure { label: t!("setup-more"), detail: t!("setup-more-detail"), {the_rest} }
                }
            }
            if let Some(id) = editing.filter(|_| table.is_none()) {
                Reset { id }
            }
        }
    }
}

/// Fills the sheet from the last case, while the players differ from it.
#[component]
fn SameTable(setup: Signal<Setup>) -> Element {
    let notebook = use_context::<NotebookState>();
    let offered = use_hook(|| {
        let last = notebook.peek(|it| it.library().last_game().cloned());
        last.filter(|last| {
            setup.peek().seats.iter().all(|seat| seat.name.is_empty())
                && last.case.seats != setup.peek().seats
        })
    });
    let mut taken = use_signal(|| false);
    let Some(last) = offered.filter(|_| !taken()) else {
        return rsx! {};
    };
    let names: Vec<String> = last.case.seats.iter().map(|seat| seat.label()).collect();
    rsx! {
        div { class: "menu boxed",
            MenuItem {
                icon: icons::LuRepeat,
                label: t!("setup-same-table"),
                detail: names.join(", "),
                onclick: move |_| {
                    let table = notebook.new_id();
                    setup.set(Setup::of(&last.case.next_game(table)).with_the_help_of(&last));
                    taken.set(true);
                },
            }
        }
    }
}

#[component]
fn Reset(id: CaseId) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    rsx! {
        div { class: "menu boxed",
            MenuItem {
                icon: icons::LuRotateCcw,
                label: t!("setup-reset"),
                detail: t!("setup-reset-detail"),
                danger: true,
                onclick: move |_| {
                    sheets.close();
                    notebook.change(id, Edit::Reset);
                },
            }
        }
    }
}
