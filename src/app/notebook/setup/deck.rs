//! The edition, and the lists for renaming its cards or typing a deck.

mod keeping;
mod picker;
mod question;

use dioxus::prelude::*;

use crate::app::state::kept_decks::use_kept_decks;
use crate::app::ui::{Button, Icon, Look, TextField, icons};
use crate::notebook::formats::deck_lists::{DeckLists, LastPaste, MOST_TEXT_BYTES};
use crate::notebook::play::setup::Setup;
use crate::text::{Phrase, and_list, isolated, phrase, t};
use keeping::Keeping;
use picker::EditionPicker;
use question::PasteQuestion;

/// For each category: the labels of its two boxes, and the question in the empty one.
const BOXES: [(Phrase, Phrase, Phrase); 3] = [
    (
        phrase!("deck-first-name"),
        phrase!("deck-first-cards"),
        phrase!("deck-who"),
    ),
    (
        phrase!("deck-second-name"),
        phrase!("deck-second-cards"),
        phrase!("deck-with-what"),
    ),
    (
        phrase!("deck-third-name"),
        phrase!("deck-third-cards"),
        phrase!("deck-where"),
    ),
];

#[component]
pub(super) fn DeckSection(setup: Signal<Setup>) -> Element {
    let lists = setup.read().lists().cloned();
    let kept = use_kept_decks();
    // It outlasts a change to the cards, so that an edited deck is offered its old name.
    let name = use_signal(String::new);
    rsx! {
        section { class: "setup-section",
            div { class: "edition",
                EditionPicker { setup, kept, name }
                if lists.is_none() {
                    Button { look: Look::Quiet, icon: icons::LuPencil, label: t!("deck-edit"), onclick: move |_| setup.write().edit_lists(|_| {}) }
                }
            }
            if let Some(lists) = lists {
                Lists { setup, lists }
            }
            Keeping { setup, kept, name }
        }
    }
}

#[component]
fn Lists(setup: Signal<Setup>, lists: DeckLists) -> Element {
    let verdict = match setup.read().deck_error() {
        _ if lists.question().is_some() || lists.cards.iter().all(String::is_empty) => {
            String::new()
        }
        Some(error) => error.to_string(),
        None => t!("deck-size", count = setup.read().deck().cards().len()),
    };
    rsx! {
        div { aria_live: "polite",
            if let Some(paste) = lists.last_paste() {
                div { class: "callout pasted",
                    Icon { icon: icons::LuClipboardCheck }
                    p {
                        "{what_was_read(&lists, paste)}"
                        if !paste.left_out.is_empty() {
                            small { {t!("deck-left-out", pieces = quoted(&paste.left_out))} }
                        }
                    }
                    Button { look: Look::Quiet, label: t!("button-undo"), onclick: move |_| setup.write().edit_lists(DeckLists::undo_paste) }
                }
            } else {
                p { class: "hint", {t!("deck-typing-hint")} }
            }
        }
        for (kind, (name_label, cards_label, question)) in BOXES.into_iter().enumerate() {
            div { key: "{kind}-{lists.rewrites()}", class: "deck-list",
                if lists.question().is_some_and(|question| question.kind == kind) {
                    PasteQuestion { lists: lists.clone(), onanswer: move |answer| setup.write().edit_lists(|lists| lists.answer(answer)) }
                } else {
                    TextField {
                        label: name_label,
                        hide_label: true,
                        value: lists.names[kind].as_str(),
                        on_text: move |name| setup.write().edit_lists(|lists| lists.names[kind] = name),
                    }
                    if let Some(count @ 1..) = lists.count(kind) {
                        span { class: "card-count", {t!("count-cards", count = count)} }
                    }
                    TextField {
                        label: cards_label,
                        hide_label: true,
                        rows: 4,
                        most_bytes: MOST_TEXT_BYTES,
                        placeholder: question,
                        value: lists.cards[kind].as_str(),
                        on_text: move |text| setup.write().edit_lists(|lists| lists.put(kind, text)),
                    }
                }
            }
        }
        p { class: "hint", aria_live: "polite", "{verdict}" }
    }
}

fn what_was_read(lists: &DeckLists, paste: &LastPaste) -> String {
    if !paste.whole_deck {
        return t!("deck-took-heading");
    }
    let counts = [0, 1, 2].map(|kind| {
        let count = lists.count(kind).unwrap_or(0);
        format!("{count}\u{a0}{}", isolated(&lists.name(kind)))
    });
    t!("deck-read", lists = and_list(&counts))
}

/// The first few of some pieces of text, each cut short.
fn quoted(pieces: &[String]) -> String {
    const MOST_PIECES: usize = 3;
    let shown = pieces.iter().take(MOST_PIECES);
    let shown =
        Vec::from_iter(shown.map(|piece| t!("deck-quoted", text = shortened(piece)))).join(", ");
    match pieces.len().saturating_sub(MOST_PIECES) {
        0 => shown,
        more => t!("deck-and-more", pieces = shown, count = more),
    }
}

fn shortened(text: &str) -> String {
    const MOST_LETTERS: usize = 32;
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => isolated(&format!("{}…", &text[..end])),
        None => isolated(text),
    }
}
