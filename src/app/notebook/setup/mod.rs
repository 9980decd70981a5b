//! One sheet to start a case and to change it mid-game.

mod deal;
mod deck;
mod players;
mod seat;

use dioxus::prelude::*;

use super::desk::Desk;
use super::help::HelpChoices;
use super::live::table_of;
use super::pieces::CardChoices;
use super::sheets::Sheets;
use crate::app::platform;
use crate::app::ui::{Button, ErrorText, Icon, Look, MenuItem, Sheet, TextField, icons};
use crate::notebook::card::Card;
use crate::notebook::library::{Action, CaseId};
use crate::notebook::setup::Setup;
use crate::notebook::words::Words;
use deal::DealSection;
use deck::DeckSection;
use players::PlayersSection;

pub(super) use deal::DealSheet;
pub(super) use seat::SeatSheet;

#[component]
pub(super) fn SetupSheet(start: Setup, editing: Option<CaseId>) -> Element {
    let (mut desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let mut setup = use_signal(|| start);
    let save = use_saving(setup, editing);
    let table = editing
        .and_then(|id| table_of(desk, id))
        .filter(|table| table.ledger.phones.len() > 1);
    let default_name = desk.library.read().free_name("");
    rsx! {
        Sheet {
            title: if editing.is_some() { "Players and cards" } else { "New case" },
            full: true,
            onclose: move |()| {
                if editing.is_none() && setup.read().has_typing() {
                    desk.unfinished_setup.set(Some(setup()));
                }
                sheets.close();
            },
            footer: rsx! {
                if let Some(losses) = setup.read().losses() {
                    p { class: "callout warning", role: "status", Icon { icon: icons::LuTriangleAlert } "{losses}" }
                }
                ErrorText { message: save.refusal.cloned() }
                Button { label: if editing.is_some() { "Save" } else { "Start" }, look: Look::Primary, onclick: move |_| _ = save.run.call(()) }
            },
            if editing.is_none() {
                SameTable { setup }
            }
            if table.as_ref().is_none_or(|table| table.i_am_host()) {
                DeckSection { setup }
                PlayersSection { setup }
            } else {
                p { class: "callout", Icon { icon: icons::LuRadio } "Only the host changes the players and the cards at a live table." }
            }
            HandSection { setup }
            DealSection { setup }
            section { class: "setup-section",
                h3 { "Help" }
                HelpChoices { id: editing, help: setup.read().help, onchange: move |help| setup.write().help = help }
            }
            section { class: "setup-section",
                TextField {
                    label: "Case name",
                    value: setup.read().name.as_str(),
                    placeholder: default_name,
                    on_text: move |name| setup.write().name = name,
                    on_enter: move |()| _ = save.run.call(()),
                }
            }
            if let Some(id) = editing.filter(|_| table.is_none()) {
                Reset { id }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Saving {
    /// Says whether it saved.
    run: Callback<(), bool>,
    refusal: Signal<Option<String>>,
}

/// Saves the sheet as a new case or into the one being edited, and closes it.
fn use_saving(setup: Signal<Setup>, editing: Option<CaseId>) -> Saving {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let mut refusal = use_signal(|| None);
    use_effect(move || {
        setup.read();
        refusal.set(None);
    });
    let run = use_callback(move |()| {
        let setup = setup.read();
        let saved = match editing {
            Some(id) => desk.try_edit(id, Action::Setup, |case| setup.apply(case)),
            None => setup
                .to_case()
                .and_then(|case| desk.add(|library, now| library.add(case, now)))
                .map(drop),
        };
        match &saved {
            Ok(()) => sheets.close(),
            Err(error) => refusal.set(Some(error.to_string())),
        }
        saved.is_ok()
    });
    Saving { run, refusal }
}

/// Fills the sheet from the last case, while the players differ from it.
#[component]
fn SameTable(setup: Signal<Setup>) -> Element {
    let mut desk = use_context::<Desk>();
    let last = desk
        .library
        .read()
        .cases()
        .first()
        .map(|(_, record)| record.case.clone());
    let offered = use_hook(|| {
        last.filter(|last| {
            setup.peek().seats.iter().all(|seat| seat.name.is_empty())
                && last.seats != setup.peek().seats
        })
    });
    let mut taken = use_signal(|| false);
    let Some(last) = offered.filter(|_| !taken()) else {
        return rsx! {};
    };
    let names: Vec<String> = last.seats.iter().map(|seat| seat.label()).collect();
    rsx! {
        div { class: "menu boxed",
            MenuItem {
                icon: icons::LuRepeat,
                label: "Same table again",
                detail: names.join(", "),
                onclick: move |_| {
                    let table = desk.library.write().new_id();
                    setup.set(Setup::of(&last.next_game(table)));
                    taken.set(true);
                },
            }
        }
    }
}

#[component]
fn HandSection(
    setup: Signal<Setup>,
    /// The size of my hand is only what these cards last told a live table.
    #[props(default)]
    sets_size: bool,
) -> Element {
    let mut table = setup.read().preview();
    for seat in &mut table.seats {
        if sets_size && table.me == Some(seat.id) {
            seat.hand_size = None;
        }
    }
    let hand = table.hand;
    rsx! {
        section { class: "setup-section", aria_label: "My cards",
            h3 {
                "My cards "
                small { if hand.is_empty() { "optional" } else { "{Words(&table).my_hand()}" } }
            }
            CardChoices {
                deck: setup.read().deck().clone(),
                chosen: hand,
                ontap: move |card: Card| setup.write().toggle_in_hand(card),
            }
        }
    }
}

#[component]
fn Reset(id: CaseId) -> Element {
    let (mut desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    rsx! {
        div { class: "menu boxed",
            MenuItem {
                icon: icons::LuRotateCcw,
                label: "Reset the board",
                detail: "Clears the marks, the log, your cards and the card notes. The players and the journal stay.",
                danger: true,
                onclick: move |_| {
                    let reset = desk.library.write().reset(id, platform::now());
                    sheets.close();
                    if desk.report(reset) {
                        desk.offer_undo(id, "The board is clear.");
                    }
                },
            }
        }
    }
}
