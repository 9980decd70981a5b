//! What stands round the grid while a mystery is being solved.

use dioxus::prelude::*;

use crate::app::notebook::context::board::Board;
use crate::app::notebook::log::SourceText;
use crate::app::notebook::pieces::{CardChoices, use_answer_picks};
use crate::app::notebook::sheets::{CaseSheet, OpenSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, ErrorText, IconButton, Look, MenuItem, Sheet, icons};
use crate::notebook::after::mystery::{Hint, Reason, lesson};
use crate::notebook::case::log::Event;
use crate::notebook::case::mystery::Level;
use crate::notebook::play::controller::{Edit, Message, MysteryAction};
use crate::notebook::play::library::CaseId;
use crate::notebook::play::words::Words;
use crate::notebook::solver::Source;
use crate::notebook::solver::marking::EntryMarks;
use crate::notebook::solver::progress::Progress;
use crate::text::t;

/// The lesson shows its next hint all the time.
fn lessons_hint(OpenCase { case, .. }: &OpenCase) -> Option<Hint> {
    case.mystery
        .filter(|mystery| mystery.level == Level::Lesson && case.game_over.is_none())?;
    Hint::next(case)
}

/// One clue at a time, above the grid.
#[component]
pub(crate) fn CluePager() -> Element {
    let mut place = use_signal(|| 0);
    let (notebook, board) = (use_context::<NotebookState>(), use_context::<Board>());
    let Some(open_case) = notebook.current.cloned() else {
        return rsx! {};
    };
    let (id, words, log) = (open_case.id, Words(&open_case.case), &open_case.case.log);
    if let Some((turn, open)) = lesson::turn_to_log(&open_case.case).zip(board.turn.cloned()) {
        return rsx! {
            section { class: "stepper clue to-log", aria_label: t!("mystery-lesson"),
                p { role: "status",
                    small { "{words.event(&Event::Suggestion(turn.clone()))} " }
                    strong { "{words.next_tap(turn, &open)}" }
                }
            }
        };
    }
    if let Some(hint) = lessons_hint(&open_case) {
        let heading = match hint.reason {
            Reason::WrongMark(_) => t!("mystery-lesson-wrong"),
            Reason::Clue(_) => t!("mystery-lesson-clue"),
            Reason::Step(_) | Reason::Accuse => t!("mystery-lesson-step"),
        };
        return rsx! {
            section { class: "stepper clue", aria_label: t!("mystery-lesson"),
                p { role: "status", strong { "{heading}" } small { " {words.hint(&hint)}" } }
            }
        };
    }
    let (count, Some(entry)) = (log.len(), log.get(place())) else {
        return rsx! {};
    };
    let (clue, is_over) = (entry.id, open_case.case.game_over.is_some());
    let is_marked = EntryMarks::of(&open_case.case, clue) == EntryMarks::default();
    rsx! {
        section { class: "stepper clue", aria_label: t!("mystery-clue"), "data-repeats": "",
            IconButton { icon: icons::LuChevronLeft, label: t!("mystery-previous-clue"), onclick: move |_| place.set((place() + count - 1) % count) }
            p { role: "status", strong { {t!("mystery-clue-number", number = place() + 1, count = count)} } small { " {words.event(&entry.event)}" } }
            IconButton { icon: icons::LuChevronRight, label: t!("mystery-next-clue"), onclick: move |_| place.set((place() + 1) % count) }
            if !is_over {
                Button {
                    look: Look::Quiet,
                    icon: if is_marked { icons::LuCheck } else { icons::LuPencil },
                    label: if is_marked { t!("mystery-clue-marked") } else { t!("mystery-mark-clue") },
                    disabled: is_marked,
                    onclick: move |_| _ = notebook.change(id, Edit::MarkClue(clue)),
                }
            }
        }
    }
}

/// Under the grid: what to do next.
#[component]
pub(crate) fn MysteryStrip(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (id, case, words) = (open_case.id, &open_case.case, Words(&open_case.case));
    let hint = lessons_hint(&open_case);
    let text = match (&hint, Progress::on_paper(case).accusation(), case.mystery) {
        (.., Some(mystery)) if case.game_over.is_some() => mystery.result(),
        (Some(hint), ..) => words.next_marks(hint),
        (_, Some(cards), _) => t!("mystery-marks-leave", cards = words.cards(cards)),
        _ => format!("{} {}", words.hand_sizes(), t!("mystery-how-to-mark")),
    };
    rsx! {
        section { class: "strip to-do", aria_label: t!("mystery-progress"),
            p { aria_live: "polite", "{text}" }
            if case.game_over.is_some() {
                Button { look: Look::Quiet, label: t!("mystery-result"), onclick: move |_| sheets.about(id, CaseSheet::Ending) }
                Button { look: Look::Primary, label: t!("mystery-more-cases"), onclick: move |_| sheets.open(OpenSheet::Mysteries) }
            } else if let Some(Hint { marks, .. }) = hint.filter(|hint| !hint.marks.is_empty()) {
                Button { look: Look::Quiet, label: t!("mystery-follow-hint"), onclick: move |_| _ = notebook.change(id, Edit::FollowHint(marks.clone())) }
            }
        }
    }
}

#[component]
pub(crate) fn MysteryTools(id: CaseId) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let is_idle = notebook.case(id).is_none_or(|OpenCase { case, .. }| {
        case.game_over.is_some() || lesson::turn_to_log(&case).is_some()
    });
    let take_hint = move |_| {
        notebook.send(Message::Mystery(id, MysteryAction::TakeHint));
        sheets.about(id, CaseSheet::Hint);
    };
    rsx! {
        Button { look: Look::Tool, icon: icons::LuScrollText, label: t!("mystery-tool-clues"), onclick: move |_| sheets.about(id, CaseSheet::Clues) }
        Button { look: Look::Tool, icon: icons::LuLightbulb, label: t!("mystery-tool-hint"), disabled: is_idle, onclick: take_hint }
        Button { look: Look::Tool, icon: icons::LuGavel, label: t!("mystery-tool-accuse"), disabled: is_idle, onclick: move |_| sheets.about(id, CaseSheet::Accuse) }
    }
}

#[component]
pub(crate) fn CluesSheet(open_case: OpenCase) -> Element {
    let (sheets, case) = (use_context::<Sheets>(), &open_case.case);
    let sources = [Source::Hand]
        .into_iter()
        .chain(case.log.iter().map(|entry| Source::Entry(entry.id)));
    rsx! {
        Sheet { title: t!("mystery-clues"), done: true, onclose: move |()| sheets.close(),
            p { class: "hint", "{Words(case).hand_sizes()} " {t!("mystery-clues-hint")} }
            ul { class: "entries", aria_label: t!("mystery-clues"), tabindex: 0,
                for source in sources {
                    li { SourceText { open_case: open_case.clone(), source } }
                }
            }
        }
    }
}

#[component]
pub(crate) fn HintSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (id, words) = (open_case.id, Words(&open_case.case));
    let hint = Hint::next(&open_case.case);
    let marks = hint
        .clone()
        .map(|hint| hint.marks)
        .filter(|marks| !marks.is_empty());
    rsx! {
        Sheet {
            title: t!("hint-title"),
            done: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                if let Some(marks) = marks {
                    Button {
                        label: t!("mystery-follow-hint"),
                        onclick: move |_| {
                            sheets.close();
                            notebook.change(id, Edit::FollowHint(marks.clone()));
                        },
                    }
                }
            },
            match hint {
                Some(hint) => rsx! {
                    p { "{words.hint(&hint)}" }
                    p { class: "conclusion", "{words.next_marks(&hint)}" }
                },
                None => rsx! { p { class: "hint", {t!("hint-none")} } },
            }
        }
    }
}

#[component]
pub(crate) fn AccuseSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let OpenCase { id, case } = open_case;
    let picks = use_answer_picks(&case, Progress::on_paper(&case).solved());
    // Kept, so that a second tap is not counted as a second try.
    let mut refused = use_signal(|| None);
    let refusal = refused()
        .filter(|(cards, _)| Some(*cards) == picks.answer())
        .map(|(_, cause)| cause);
    let accuse = move |_| {
        let Some(cards) = picks.answer() else { return };
        match notebook.try_send(Message::Mystery(id, MysteryAction::Accuse(cards))) {
            Ok(()) => sheets.about(id, CaseSheet::Ending),
            Err(error) => refused.set(Some((cards, error.to_string()))),
        }
    };
    rsx! {
        Sheet {
            title: t!("mystery-accusation"),
            onclose: move |()| sheets.close(),
            footer: rsx! {
                ErrorText { message: refusal.clone() }
                Button { icon: icons::LuMail, label: t!("mystery-open-envelope"), look: Look::Primary, disabled: picks.answer().is_none() || refusal.is_some(), onclick: accuse }
            },
            CardChoices { deck: case.deck.clone(), chosen: picks.cards(), ontap: move |card| picks.tap(card) }
        }
    }
}

#[component]
pub(crate) fn MysteryMenu(open_case: OpenCase) -> Element {
    let (notebook, sheets, id) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        open_case.id,
    );
    let delete = move |_| {
        sheets.open(OpenSheet::Cases);
        notebook.change(id, Edit::Delete);
    };
    rsx! {
        Sheet { title: open_case.case.name.as_str(), onclose: move |()| sheets.close(),
            div { class: "menu",
                MenuItem { icon: icons::LuSearch, label: t!("mystery-more-cases"), onclick: move |_| sheets.open(OpenSheet::Mysteries) }
                MenuItem { icon: icons::LuTrash2, label: t!("button-delete"), danger: true, onclick: delete }
            }
        }
    }
}
