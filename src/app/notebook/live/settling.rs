//! Asking the table which of two accounts is right.

use dioxus::prelude::*;

use super::LiveTable;
use super::history::whom;
use crate::app::notebook::sheets::Sheets;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look, Sheet};
use crate::notebook::case::log::EntryId;
use crate::notebook::live::Row;
use crate::notebook::play::controller::{Change, TableAction};
use crate::notebook::play::words::Words;
use crate::text::t;

#[component]
pub(in crate::app::notebook) fn DisputeSheet(open_case: OpenCase, entry: EntryId) -> Element {
    let (notebook, sheets, OpenCase { id, case }) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        open_case,
    );
    let table = use_context::<LiveTable>().table.cloned();
    let row = table.as_ref().and_then(|table| table.ledger.row(entry));
    let Some(accounts) = row.filter(|row| row.is_disputed()).map(Row::accounts) else {
        return rsx! { Settled {} };
    };
    let everyone = Vec::from_iter(accounts.iter().flat_map(|(_, seats)| seats.clone()));
    let together = row.and_then(Row::accounts_together);
    let together = together.map(|event| {
        (
            event,
            t!("live-logged-together-by", players = whom(&case, &everyone)),
        )
    });
    let apart = (accounts.into_iter()).map(|(event, seats)| {
        (
            event.clone(),
            t!("live-logged-by", players = whom(&case, &seats)),
        )
    });
    let accounts = together.into_iter().chain(apart);
    rsx! {
        Sheet { title: t!("live-dispute-title"), onclose: move |()| sheets.close(),
            p { class: "hint", {t!("live-dispute-hint")} }
            for (event, credit) in accounts {
                Account {
                    text: Words(&case).event(&event),
                    credit,
                    onchosen: move |()| {
                        sheets.close();
                        notebook.change(id, Change::Settle(entry, event.clone()));
                    },
                }
            }
        }
    }
}

#[component]
pub(in crate::app::notebook) fn PossibleRepeatSheet(
    open_case: OpenCase,
    entries: [EntryId; 2],
) -> Element {
    let (notebook, sheets, OpenCase { id, case }) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        open_case,
    );
    let table = use_context::<LiveTable>().table.cloned();
    let account = |entry| {
        let table = table
            .as_ref()
            .filter(|table| table.ledger.needs_settling(entry))?;
        let seats = table.ledger.row(entry)?.accounts().into_iter().next()?.1;
        Some((case.entry(entry)?.1.clone(), whom(&case, &seats)))
    };
    let [Some((first, first_by)), Some((second, second_by))] = entries.map(account) else {
        return rsx! { Settled {} };
    };
    let one_turn = move |entries: [EntryId; 2]| {
        sheets.close();
        notebook.at_table(id, TableAction::OneTurn(entries));
    };
    let keep_both = move |_| {
        sheets.close();
        notebook.at_table(id, TableAction::KeepBoth(entries[1]));
    };
    let (words, is_same) = (Words(&case), first.event.is_same_in_public(&second.event));
    rsx! {
        Sheet {
            title: t!("live-repeat-title"),
            onclose: move |()| sheets.close(),
            footer: rsx! {
                if is_same {
                    Button { label: t!("live-repeat-twice"), onclick: keep_both }
                    Button { label: t!("live-repeat-once"), look: Look::Primary, onclick: move |_| one_turn(entries) }
                } else {
                    Button { label: t!("live-repeat-both"), onclick: keep_both }
                }
            },
            if is_same {
                p { class: "hint", {t!("live-repeat-same", first = first_by, second = second_by)} }
                p { class: "read-back", "{words.event(&first.event)}" }
            } else {
                p { class: "hint", {t!("live-repeat-slip")} }
                for (entry, loggers, pair) in [(&first, &first_by, entries), (&second, &second_by, [entries[1], entries[0]])] {
                    Account { text: words.event(&entry.event), credit: t!("live-logged-by", players = loggers), onchosen: move |()| one_turn(pair) }
                }
            }
        }
    }
}

#[component]
fn Account(text: String, credit: String, onchosen: Callback) -> Element {
    rsx! {
        button { class: "choice account", onclick: move |_| onchosen(()),
            "{text}"
            small { " {credit}" }
        }
    }
}

#[component]
fn Settled() -> Element {
    let sheets = use_context::<Sheets>();
    rsx! {
        Sheet {
            title: t!("live-settled-title"),
            onclose: move |()| sheets.close(),
            done: true,
            p { {t!("live-settled")} }
        }
    }
}
