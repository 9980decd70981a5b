//! The lists of a deck, to be typed, and to be checked and mended after a paste.

use dioxus::prelude::*;

use crate::app::ui::{Button, Choice, Icon, IconButton, Look, TextField, icons};
use crate::notebook::case::limits::CATEGORIES;
use crate::notebook::formats::deck_lists::{DeckLists, MOST_TEXT_BYTES, Mend};
use crate::notebook::play::setup::Setup;
use crate::text::{Phrase, and_list, isolated, phrase, t};

/// What the first boxes ask while they are empty.
const QUESTIONS: [Phrase; 3] = [
    phrase!("deck-who"),
    phrase!("deck-with-what"),
    phrase!("deck-where"),
];
/// A box is as tall as its list, within these.
const ROWS: (usize, usize) = (3, 12);

#[component]
pub(super) fn Lists(setup: Signal<Setup>, lists: DeckLists) -> Element {
    let verdict = match setup.read().deck_error() {
        _ if lists.all().iter().all(|list| list.cards.is_empty()) => String::new(),
        Some(error) => error.to_string(),
        None => t!("deck-size", count = setup.read().deck().cards().len()),
    };
    let mut mend = move |mend| setup.write().edit_lists(|lists| lists.mend(mend));
    let counts = lists.counts();
    let sizes = Vec::from_iter(
        (0..)
            .zip(&counts)
            .map(|(place, count)| format!("{count}\u{a0}{}", isolated(&lists.name(place)))),
    );
    rsx! {
        div { aria_live: "polite",
            if let Some(rewrite) = lists.last_rewrite() {
                div { class: "callout pasted", "data-opens": "",
                    Icon { icon: icons::LuClipboardCheck }
                    p {
                        {t!("deck-read", lists = and_list(&sizes))}
                        if !rewrite.left_out.is_empty() {
                            small { " " {t!("deck-left-out", pieces = quoted(&rewrite.left_out))} }
                        }
                    }
                    Button { look: Look::Quiet, label: t!("button-undo"), onclick: move |_| mend(Mend::Undo) }
                }
                div { class: "chips mends",
                    for one in lists.mends() {
                        Button { key: "{one:?}", label: name_of(one), onclick: move |_| mend(one) }
                    }
                }
            } else {
                p { class: "hint", {t!("deck-typing-hint")} }
            }
        }
        for (place, (list, count)) in lists.all().iter().zip(counts).enumerate() {
            div { key: "{place}-{lists.rewrites()}", class: "deck-list",
                TextField {
                    label: t!("deck-list-name", number = (place + 1).to_string()),
                    hide_label: true,
                    value: list.name.as_str(),
                    placeholder: lists.name(place),
                    on_text: move |name| setup.write().edit_lists(|lists| lists.edit(place, |list| list.name = name)),
                }
                if count > 0 {
                    span { class: "card-count", {t!("count-cards", count = count)} }
                }
                TextField {
                    label: t!("deck-list-cards", number = (place + 1).to_string()),
                    hide_label: true,
                    rows: count.clamp(ROWS.0, ROWS.1) as u8,
                    most_bytes: MOST_TEXT_BYTES,
                    placeholder: QUESTIONS.get(place).map_or(String::new(), Phrase::to_string),
                    value: list.cards.as_str(),
                    on_text: move |text| setup.write().edit_lists(|lists| lists.put(place, text)),
                }
                div { class: "list-tools", role: "group", aria_label: lists.name(place),
                    Choice { chosen: list.by_dice, onclick: move |_| setup.write().edit_lists(|lists| lists.edit(place, |list| list.by_dice = !list.by_dice)),
                        Icon { icon: icons::LuDices }
                        {t!("deck-by-dice")}
                    }
                    if place > 0 {
                        IconButton { icon: icons::LuArrowUp, label: t!("deck-move-up", name = lists.name(place)), onclick: move |_| mend(Mend::MoveUp(place)) }
                    }
                    if lists.all().len() > *CATEGORIES.start() {
                        IconButton { icon: icons::LuTrash2, label: t!("deck-remove", name = lists.name(place)), onclick: move |_| mend(Mend::Remove(place)) }
                    }
                }
            }
        }
        if lists.all().len() < *CATEGORIES.end() {
            Button { look: Look::Quiet, icon: icons::LuPlus, label: t!("deck-add"), onclick: move |_| mend(Mend::Add) }
        }
        p { class: "hint", aria_live: "polite", "{verdict}" }
    }
}

fn name_of(mend: Mend) -> String {
    match mend {
        Mend::TakeHeadings => t!("paste-take-headings"),
        Mend::SwapRowsAndColumns => t!("paste-swap"),
        _ => t!("paste-one-list"),
    }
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
