//! The list of cases.

use std::rc::Rc;

use dioxus::prelude::*;

use super::context::analysis::use_progress;
use super::pieces::Token;
use super::sheets::{CaseSheet, OpenSheet, Sheets};
use crate::app::platform;
use crate::app::state::notebook::{CaseOnFile, NotebookState};
use crate::app::ui::{Button, FinalButton, IconButton, Look, Sheet, TextField, icons};
use crate::notebook::case::Case;
use crate::notebook::play::controller::Message;
use crate::notebook::play::library::{CaseId, MOST_DELETED};
use crate::notebook::play::words::Words;
use crate::text::{searchable, t};

/// Each row solves its case for its dial, so the list is drawn a part at a time.
const CASES_AT_A_TIME: usize = 12;

/// Opens its case. It names no card while anyone may be playing, since neighbours can see the screen.
#[component]
pub(crate) fn CaseRow(id: CaseId, case: Rc<Case>, changed: u64) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let case = &case;
    let percent = use_progress(case).percent();
    let kind = if case.mystery.is_some() {
        t!("cases-puzzle")
    } else if case.from_game.is_some() {
        t!("cases-no-board")
    } else {
        case.deck.title()
    };
    rsx! {
        button {
            class: "case-row",
            onclick: move |_| {
                sheets.close();
                notebook.send(Message::Open(id));
            },
            span { class: "case-summary",
                strong { dir: "auto", "{case.name}" }
                small { " {kind} · {ago(platform::now().saturating_sub(changed))} " }
                if let Some(over) = case.decided_ending().filter(|_| case.mystery.is_none()) {
                    span { class: "case-ending",
                        b { "{Words(case).who_won()}" }
                        {over.answer.map(|cards| t!("cases-answer", cards = Words(case).cards(cards)))}
                        " "
                    }
                }
                span { class: "tokens",
                    for seat in &case.seats {
                        Token { key: "{seat.id.0}", seat: seat.clone(), seats: case.seats.clone() }
                    }
                }
            }
            if case.game_over.is_some() {
                span { class: "stamp", {t!("cases-closed")} }
            } else {
                span { class: "dial", style: "--done: {percent}%", {t!("percent", number = percent)} }
            }
        }
    }
}

fn ago(milliseconds: u64) -> String {
    let minutes = milliseconds / 60_000;
    match minutes {
        0 => t!("cases-just-now"),
        1..60 => t!("cases-minutes-ago", count = minutes),
        60..1440 => t!("cases-hours-ago", count = minutes / 60),
        _ => t!("cases-days-ago", count = minutes / 1440),
    }
}

#[component]
pub(super) fn CasesSheet() -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());

    let (mut wanted, mut most) = (use_signal(String::new), use_signal(|| CASES_AT_A_TIME));
    let mut cases = notebook.cases();
    let has_careers = notebook.view(|it| !it.library().careers().is_empty());
    let (all, sought) = (cases.len(), searchable(&wanted.read()));
    let is_sought = |name: &String| searchable(name).contains(&sought);
    cases.retain(|CaseOnFile { case, .. }| {
        sought.is_empty()
            || is_sought(&case.name)
            || case.seats.iter().any(|seat| is_sought(&seat.name))
    });
    let more = cases.len().saturating_sub(most());
    cases.truncate(most());
    rsx! {
        Sheet {
            title: t!("cases-title"),
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                Button { icon: icons::LuLink, label: t!("cases-open-link"), onclick: move |_| sheets.open(OpenSheet::OpenLink) }
                Button { icon: icons::LuPlus, label: t!("cases-new"), look: Look::Primary, onclick: move |_| sheets.new_case() }
            },
            if has_careers {
                Button { icon: icons::LuTrophy, label: t!("cases-family"), onclick: move |_| sheets.open(OpenSheet::Family) }
            }
            if all > CASES_AT_A_TIME {
                TextField { label: t!("cases-find"), value: wanted(), on_text: move |typed| wanted.set(typed) }
            }
            if all == 0 {
                p { class: "hint", {t!("cases-none")} }
            } else if cases.is_empty() {
                p { class: "hint", role: "status", {t!("cases-none-found")} }
            } else {
                ul { class: "case-list",
                    for CaseOnFile { id, case, changed } in cases {
                        li { key: "{id}",
                            CaseRow { id, case: case.clone(), changed }
                            IconButton {
                                icon: icons::LuEllipsis,
                                label: t!("cases-menu-for", name = case.name),
                                onclick: move |_| sheets.about(id, CaseSheet::Menu),
                            }
                        }
                    }
                }
            }
            if more > 0 {
                Button { label: t!("cases-show-older", count = more), onclick: move |_| most += CASES_AT_A_TIME }
            }
            RecentlyDeleted {}
        }
    }
}

#[component]
fn RecentlyDeleted() -> Element {
    let notebook = use_context::<NotebookState>();
    let deleted = notebook.view(|it| {
        let deleted = it.library().deleted().into_iter();
        Vec::from_iter(deleted.map(|(id, record)| (id, record.case.name.clone())))
    });
    if deleted.is_empty() {
        return rsx! {};
    }
    rsx! {
        section { class: "bin", aria_label: t!("cases-recently-deleted"),
            h3 { class: "eyebrow", {t!("cases-recently-deleted")} }
            ul {
                for (id, name) in deleted {
                    li { key: "{id}",
                        bdi { "{name}" }
                        button { class: "button quiet", aria_label: t!("cases-restore-named", name = name), onclick: move |_| _ = notebook.send(Message::Undelete(id)), {t!("cases-restore")} }
                    }
                }
            }
            p { class: "hint", {t!("cases-deleted-kept", count = MOST_DELETED)} }
            FinalButton {
                label: t!("cases-delete-for-good"),
                onconfirmed: move |()| _ = notebook.send(Message::ForgetDeleted),
            }
        }
    }
}
