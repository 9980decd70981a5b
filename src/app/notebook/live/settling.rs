//! Asking which of two accounts is right, or whether both are.

use dioxus::prelude::*;

use super::LiveTable;
use super::history::whom;
use crate::app::notebook::sheets::Sheets;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look, Sheet};
use crate::notebook::case::log::Event;
use crate::notebook::play::controller::Edit;
use crate::notebook::play::words::Words;
use crate::notebook::record::{Choices, Dispute};
use crate::text::t;

#[component]
pub(in crate::app::notebook) fn DisputeSheet(open_case: OpenCase, dispute: Dispute) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let OpenCase { id, case } = open_case;
    let known = use_context::<LiveTable>().accounts();
    let Some((
        Choices {
            accounts,
            together,
            can_all_be_true,
        },
        known,
    )) = known.and_then(|known| Some((known.log.choices(dispute)?, known)))
    else {
        return rsx! {
            Sheet { title: t!("live-settled-title"), onclose: move |()| sheets.close(), done: true,
                p { {t!("live-settled")} }
            }
        };
    };
    let settle = move |event: Option<Event>| {
        sheets.close();
        notebook.change(id, Edit::Settle(dispute, event));
    };
    let words = Words(&case);
    if let [(first, first_by), (second, second_by)] = &accounts[..]
        && first == second
    {
        let (once, [first, second]) = (
            first.clone(),
            [first_by, second_by].map(|by| whom(&case, &known, by)),
        );
        return rsx! {
            Sheet {
                title: t!("live-repeat-title"),
                onclose: move |()| sheets.close(),
                footer: rsx! {
                    Button { label: t!("live-repeat-twice"), onclick: move |_| settle(None) }
                    Button { label: t!("live-repeat-once"), look: Look::Primary, onclick: move |_| settle(Some(once.clone())) }
                },
                p { class: "hint", {t!("live-repeat-same", first = first, second = second)} }
                p { class: "account", "{words.event(&accounts[0].0)}" }
            }
        };
    }
    let everyone = Vec::from_iter(accounts.iter().flat_map(|(_, by)| by.clone()));
    let together =
        (together.filter(|whole| accounts.iter().all(|(event, _)| event != whole))).map(|event| {
            (
                event,
                t!(
                    "live-logged-together-by",
                    players = whom(&case, &known, &everyone)
                ),
            )
        });
    let apart = (accounts.into_iter()).map(|(event, by)| {
        (
            event,
            t!("live-logged-by", players = whom(&case, &known, &by)),
        )
    });
    let answers = together.into_iter().chain(apart);
    let answers =
        Vec::from_iter(answers.map(|(event, credit)| (words.event(&event), event, credit)));
    let texts = Vec::from_iter(answers.iter().map(|(text, ..)| text.clone()));
    let may_be_two = can_all_be_true && matches!(dispute, Dispute::Repeat(_));
    rsx! {
        Sheet {
            title: if may_be_two { t!("live-repeat-title") } else { t!("live-dispute-title") },
            onclose: move |()| sheets.close(),
            footer: can_all_be_true.then(|| rsx! {
                Button { label: t!("live-repeat-both"), onclick: move |_| settle(None) }
            }),
            p { class: "hint",
                if may_be_two { {t!("live-repeat-slip")} } else { {t!("live-dispute-hint")} }
            }
            for (text, event, credit) in answers {
                button { key: "{text}", class: "choice account", onclick: move |_| settle(Some(event.clone())),
                    for (part, differs) in differences(&text, &texts) {
                        if differs { mark { "{part}" } } else { "{part}" }
                    }
                    small { " {credit}" }
                }
            }
        }
    }
}

/// `text` in parts, each with whether it is made of words that one of `texts` lacks.
fn differences(text: &str, texts: &[String]) -> Vec<(String, bool)> {
    let is_a_gap = |letter: char| !letter.is_alphanumeric();
    let all_have = |word| (texts.iter()).all(|text| text.split(is_a_gap).any(|it| it == word));
    let (mut parts, mut gap) = (vec![(String::new(), false)], "");
    for piece in text.split_inclusive(is_a_gap) {
        let word = piece.trim_end_matches(is_a_gap);
        let differs = !word.is_empty() && !all_have(word);
        let joins_two_marks = differs && parts.last().is_some_and(|(_, differs)| *differs);
        extend(&mut parts, gap, joins_two_marks);
        extend(&mut parts, word, differs);
        gap = &piece[word.len()..];
    }
    extend(&mut parts, gap, false);
    parts
}

fn extend(parts: &mut Vec<(String, bool)>, text: &str, differs: bool) {
    match parts.last_mut() {
        Some((last, last_differs)) if *last_differs == differs => last.push_str(text),
        _ => parts.push((text.to_owned(), differs)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_that_differ_are_marked() {
        let texts = ["Rope, Billiard Room. Zoë did.", "Rope, Ballroom. Zoë did."].map(String::from);
        let parts = [
            ("Rope, ", false),
            ("Billiard Room", true),
            (". Zoë did.", false),
        ];
        assert_eq!(
            differences(&texts[0], &texts),
            parts.map(|(text, differs)| (text.to_owned(), differs))
        );
    }
}
