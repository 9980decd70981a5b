//! What every setup form shares: following the case while it is open, saying what Save would do, and saving.

use dioxus::prelude::*;

use crate::app::notebook::live::{invite_to_open_case, table_of};
use crate::app::notebook::sheets::Sheets;
use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{ErrorText, Icon, icons};
use crate::notebook::case::limits::CaseError;
use crate::notebook::play::controller::{Edit, Message};
use crate::notebook::play::library::CaseId;
use crate::notebook::play::setup::Setup;
use crate::notebook::play::words::Words;
use crate::text::t;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Saving {
    setup: Signal<Setup>,
    editing: Option<CaseId>,
    /// Says whether it saved.
    pub(super) run: Callback<(), bool>,
    pub(super) refusal: Signal<Option<CaseError>>,
}

/// Saves the sheet as a new case or into the one being edited, and closes it.
pub(super) fn use_saving(mut setup: Signal<Setup>, editing: Option<&OpenCase>) -> Saving {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (case, editing) = (
        editing.map(|open_case| open_case.case.clone()),
        editing.map(|open_case| open_case.id),
    );
    use_effect(use_reactive!(|case| {
        if let Some(case) = case.filter(|case| **case != *setup.peek().before()) {
            setup.write().catch_up_with(&case);
        }
    }));
    let mut refusal = use_signal(|| None);
    use_effect(move || {
        setup.read();
        refusal.set(None);
    });
    let run = use_callback(move |()| {
        let answers = Box::new(setup());
        let saved = match editing {
            Some(id) => notebook.try_send(Message::Edit(id, Edit::Setup(answers))),
            None => notebook.add_case(Message::Start(answers)),
        };
        if saved.is_ok() && editing.is_none() {
            Setup::forget_unfinished(&*platform::settings());
            if sheets.invites {
                invite_to_open_case(notebook);
            }
        }
        refusal.set(saved.clone().err());
        saved.inspect(|()| sheets.close()).is_ok()
    });
    Saving {
        setup,
        editing,
        run,
        refusal,
    }
}

/// Goes above the button that saves.
#[component]
pub(super) fn BeforeSaving(save: Saving) -> Element {
    let (notebook, setup) = (use_context::<NotebookState>(), save.setup.read());
    let words = Words(setup.before());
    let consequences = setup
        .consequences()
        .into_iter()
        .filter(|_| save.editing.is_some());
    let table = save
        .editing
        .filter(|_| setup.has_other_cards())
        .and_then(|id| table_of(notebook, id));
    let of_the_table = table.map(|table| match table.has_company() {
        true => CaseError::CardsFixed.to_string(),
        false => t!("saving-table-closes"),
    });
    let sentences = Vec::from_iter(
        of_the_table
            .into_iter()
            .chain(consequences.map(|one| words.consequence(&one))),
    );
    rsx! {
        if !sentences.is_empty() {
            div { class: "callout warning consequences", role: "status", aria_label: t!("saving-label"), tabindex: 0,
                Icon { icon: icons::LuTriangleAlert }
                ul {
                    for sentence in sentences {
                        li { "{sentence}" }
                    }
                }
            }
        }
        ErrorText { message: save.refusal.read().as_ref().map(CaseError::to_string) }
    }
}
