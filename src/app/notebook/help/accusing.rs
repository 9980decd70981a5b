//! Before an accusation: the turns on which it hangs, each to be checked. After it: how it went.

use dioxus::prelude::*;

use crate::app::notebook::context::analysis::Analysis;
use crate::app::notebook::log::{SourceText, edit};
use crate::app::notebook::sheets::{CaseSheet, OpenSheet, Sheets, Then};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Choice, Icon, Look, Sheet, icons};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::ending::Winner;
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::controller::{Controller, Edit, EntryToCheck};
use crate::notebook::play::turn::TurnTap;
use crate::notebook::play::words::Words;
use crate::notebook::record::{Confirmation, Draft};
use crate::notebook::solver::Source;
use crate::text::t;

#[component]
pub(crate) fn AccusingSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (id, case, findings) = (
        open_case.id,
        &open_case.case,
        use_context::<Analysis>().findings(),
    );
    let Some(answer) = findings.progress(case).accusation() else {
        return rsx! {
            Sheet { title: t!("accusing-title"), done: true, onclose: move |()| sheets.close(), p { class: "hint", {t!("why-no-longer-certain")} } }
        };
    };
    let (words, entries) = (Words(case), notebook.view(Controller::entries_to_check));
    let question = EntryToCheck::question_to_be_sure(&entries, answer, case);
    let ask_why = move |_| sheets.about(id, CaseSheet::Answer(answer));
    let ask = move |cards| {
        sheets.close();
        notebook.tap_turn(id, TurnTap::Propose(cards));
    };
    rsx! {
        Sheet {
            title: t!("accusing-title"),
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                match case.me {
                    Some(me) => rsx! { Outcomes { open_case: open_case.clone(), me, answer } },
                    None => rsx! { Button { label: t!("prompt-take-seat"), look: Look::Primary, onclick: move |_| sheets.about(id, CaseSheet::Seat) } },
                }
            },
            div { class: "conclusion finding",
                p { "{words.cards(answer)}" }
                Button { look: Look::Quiet, label: t!("button-why"), onclick: ask_why }
            }
            if let Some(line) = words.resting_on(&findings.marks_behind(case, answer)) {
                p { class: "callout warning", Icon { icon: icons::LuPencil } "{line}" }
            }
            if !entries.is_empty() {
                p { class: "hint", {t!("accusing-hangs", count = entries.len())} }
                ul { class: "entries", aria_label: t!("accusing-turns"),
                    for to_check in entries {
                        Check { key: "{to_check.entry.id:?}", open_case: open_case.clone(), to_check }
                    }
                }
            } else if case.help.deduces() {
                p { class: "callout", Icon { icon: icons::LuShieldCheck } {t!("accusing-safe")} }
            }
            if let Some(cards) = question {
                h3 { class: "eyebrow", {t!("accusing-to-be-sure")} }
                div { class: "questions",
                    p {
                        button { onclick: move |_| ask(cards), strong { "{words.cards(cards)}" } small { " " {t!("accusing-nobody-should-show")} } }
                    }
                }
            }
        }
    }
}

#[component]
fn Check(open_case: OpenCase, to_check: EntryToCheck) -> Element {
    let (notebook, sheets, id) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        open_case.id,
    );
    let EntryToCheck {
        entry,
        confirmation,
        ..
    } = to_check;
    let (is_checked, to_edit) = (confirmation.is_some(), entry.clone());
    rsx! {
        li {
            SourceText { open_case, source: Source::Entry(entry.id) }
            div { class: "checking",
                if confirmation == Some(Confirmation::LoggedTwice) {
                    small { Icon { icon: icons::LuCheckCheck } {t!("accusing-logged-twice")} }
                } else {
                    Choice { chosen: is_checked, onclick: move |_| _ = notebook.change(id, Edit::Check(entry.clone(), !is_checked)),
                        Icon { icon: icons::LuCheck }
                        {t!("accusing-that-is-right")}
                    }
                }
                Button { look: Look::Quiet, label: t!("entry-edit"), onclick: move |_| edit(notebook, sheets, id, &to_edit, Then::Grid) }
            }
        }
    }
}

#[component]
fn Outcomes(open_case: OpenCase, me: SeatId, answer: CardSet) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let OpenCase { id, case } = open_case;
    // On paper nothing clashes, and the mistake is among the marks.
    let mistake = match case.help.deduces() {
        true => CaseSheet::Mistake,
        false => CaseSheet::Answer(answer),
    };
    let was_wrong = move |_| {
        let draft = Box::new(Draft {
            slot: Slot::End,
            from: None,
            event: Event::WrongAccusation {
                accuser: me,
                cards: answer,
            },
            private: false,
            began: None,
            puts_off_cards: false,
        });
        if notebook.change(
            id,
            Edit::Log {
                draft,
                is_another_turn: false,
            },
        ) {
            sheets.about(id, mistake);
        }
    };
    let was_right = move |_| {
        let ending = Edit::GameOver {
            answer: Some(answer),
            winner: Some(Winner::Seat(me)),
            is_confirmed: true,
        };
        if notebook.change(id, ending) {
            sheets.keeping_the_message(OpenSheet::About(id, CaseSheet::Ending));
        }
    };
    rsx! {
        Button { label: t!("accusing-wrong"), onclick: was_wrong }
        Button { label: t!("accusing-right"), look: Look::Primary, onclick: was_right }
    }
}
