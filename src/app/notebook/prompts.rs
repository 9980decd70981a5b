//! The one thing that the case most needs from me. Nothing waits for the answer.

use dioxus::prelude::*;

use super::sheets::{CaseSheet, Sheets, Then};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Icon, icons};
use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::play::controller::{Controller, Edit, Prompt};
use crate::notebook::play::turn::{Turn, TurnTap};
use crate::notebook::play::words::Words;
use crate::notebook::record::{Dispute, ShownCard};
use crate::text::{Person, t};

#[derive(Clone, Copy)]
pub(super) struct Prompts {
    /// None while the notes are hidden.
    all: Memo<Vec<Prompt>>,
    put_off: Signal<Vec<Prompt>>,
}

impl Prompts {
    pub(super) fn use_provider() {
        let notebook = use_context::<NotebookState>();
        let all = use_memo(move || match notebook.is_hidden.cloned() {
            true => Vec::new(),
            false => notebook.view(Controller::prompts),
        });
        let put_off = use_signal(Vec::new);
        use_context_provider(|| Self { all, put_off });
    }

    /// A shown card that has been put off comes after the other questions about the log, and before the rest.
    pub(super) fn next(self) -> Option<Prompt> {
        let all = self.all.read();
        let is_due =
            |prompt: &&Prompt| prompt.is_pressing() && !self.put_off.read().contains(prompt);
        all.iter().find(is_due).or(all.first()).copied()
    }

    pub(super) fn is_pressing(self) -> bool {
        self.next()
            .is_some_and(|prompt| prompt.is_pressing() && !self.put_off.read().contains(&prompt))
    }

    pub(super) fn card_to_name(self) -> Option<ShownCard> {
        match self.next() {
            Some(Prompt::WhichCard(shown)) if self.is_pressing() => Some(shown),
            _ => None,
        }
    }

    fn cards(self) -> Vec<Prompt> {
        let mut cards = self.all.cloned();
        cards.retain(|prompt| matches!(prompt, Prompt::WhichCard(_)));
        cards
    }
}

/// A line that answers a prompt, or opens the sheet where it is answered.
#[component]
pub(super) fn PromptLine(open_case: OpenCase, prompt: Prompt) -> Element {
    let (notebook, sheets, mut prompts) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<Prompts>(),
    );
    let OpenCase { id, case } = open_case;
    let (words, number) = (Words(&case), |entry| {
        case.entry(entry).map_or(0, |(place, _)| place + 1)
    });
    let (text, sheet): (String, CaseSheet) = match prompt {
        Prompt::WhichCard(_) => {
            return rsx! {
                button { class: "open-question", onclick: move |_| prompts.put_off.clear(),
                    {t!("prompt-cards-to-name", count = prompts.cards().len())}
                    Icon { icon: icons::LuChevronRight }
                }
            };
        }
        Prompt::IsThatAll(cards) => {
            return rsx! {
                section { class: "open-question yes-or-no", "data-arrival": "", aria_label: t!("prompt-is-that-all"),
                    span { {t!("prompt-is-that-all")} }
                    button { onclick: move |_| _ = notebook.change(id, Edit::WholeHand(cards)), {t!("prompt-yes-all", count = cards.len())} }
                    button { onclick: move |_| sheets.about(id, CaseSheet::Seat), {t!("prompt-no")} }
                }
            };
        }
        Prompt::TakeSeat | Prompt::NoSeat => (t!("prompt-take-seat"), CaseSheet::Seat),
        Prompt::SeatAskedFor => (t!("prompt-seat-asked-for"), CaseSheet::Table),
        Prompt::SeatTaken => (t!("prompt-seat-taken"), CaseSheet::Seat),
        Prompt::Dispute(dispute @ Dispute::Versions(entry)) => (
            t!("prompt-dispute", number = number(entry).to_string()),
            CaseSheet::Dispute(dispute),
        ),
        Prompt::Dispute(dispute @ Dispute::Repeat(entries)) => {
            let [a, b] = entries.map(number);
            (
                t!(
                    "prompt-possible-repeat",
                    first = a.min(b).to_string(),
                    second = a.max(b).to_string()
                ),
                CaseSheet::Dispute(dispute),
            )
        }
        Prompt::Received(from) => (
            t!("prompt-received", player = words.who(from)),
            CaseSheet::Received {
                from,
                slot: Slot::End,
                then: Then::Grid,
            },
        ),
        Prompt::Traded(entry) => {
            // Straight after it, so that it counts for the turns since.
            let slot = case
                .log
                .get(number(entry))
                .map_or(Slot::End, |next| Slot::Before(next.id));
            (
                t!("prompt-traded"),
                CaseSheet::Traded {
                    entry,
                    slot,
                    then: Then::Grid,
                },
            )
        }
        Prompt::Peek(room) => (
            t!("prompt-peek"),
            CaseSheet::Peek {
                room,
                slot: Slot::End,
                then: Then::Grid,
            },
        ),
        Prompt::FaceDown => (t!("prompt-face-down"), CaseSheet::Deal),
        Prompt::ExtraCards | Prompt::WhoHas(_) => (t!("prompt-extra-cards"), CaseSheet::Deal),
        Prompt::ShortHand => (
            t!("prompt-short-hand", hand = words.my_hand()),
            CaseSheet::Seat,
        ),
        Prompt::FaceUp => (t!("prompt-face-up"), CaseSheet::Deal),
    };
    rsx! {
        button { class: "open-question", "data-arrival": "{prompt:?}", onclick: move |_| sheets.about(id, sheet),
            "{text}"
            Icon { icon: icons::LuChevronRight }
        }
    }
}

pub(super) fn cards_that_may_have_been(shown: ShownCard, case: &Case) -> CardSet {
    match case
        .entry(shown.entry)
        .map(|(place, entry)| (place, &entry.event))
    {
        Some((place, Event::Suggestion(turn))) => {
            Turn::of(turn, case, place).cards_left_to_name(shown.shower, case)
        }
        _ => CardSet::EMPTY,
    }
}

#[component]
pub(super) fn WhichCard(open_case: OpenCase, shown: ShownCard) -> Element {
    let (notebook, mut prompts, OpenCase { id, case }) = (
        use_context::<NotebookState>(),
        use_context::<Prompts>(),
        open_case,
    );
    let Some((place, Event::Suggestion(turn))) = case
        .entry(shown.entry)
        .map(|(place, entry)| (place, &entry.event))
    else {
        return rsx! {};
    };
    let (words, shower) = (Words(&case), shown.shower);
    let asker = words.who(turn.asker);
    let question = match shower.map(|seat| words.who(seat)) {
        Some(Person::You) => t!("prompt-which-you-showed", asker = asker),
        Some(named) => t!("prompt-which-player-showed", shower = named, asker = asker),
        None => t!("prompt-which-someone-showed", asker = asker),
    };
    let possible = cards_that_may_have_been(shown, &case);
    let say = move |card| _ = notebook.change(id, Edit::NameCard(shown, card));
    let complete = TurnTap::Begin {
        slot: Slot::Over(shown.entry),
        is_accusation: false,
    };
    rsx! {
        // Keyed, so that each question is new to the finger and a press never carries over to the next.
        for key in [shown] {
            section { key: "{key:?}", class: "bar which-card", aria_label: "{question}", "data-arrival": "",
                h2 { aria_live: "polite",
                    span { class: "entry-number", aria_hidden: true, "{place + 1}" }
                    "{question}"
                }
                div { class: "keys",
                    for card in turn.heard().iter() {
                        button { key: "{card.index()}", class: "key card-key", aria_label: case.deck.name(card), disabled: !possible.contains(card), onclick: move |_| say(Some(card)),
                            bdi { "{case.deck.short_name(card)}" }
                        }
                    }
                    if turn.cards.whole().is_none() {
                        button { class: "key", onclick: move |_| notebook.tap_turn(id, complete), {t!("prompt-complete-turn")} }
                    }
                    button { class: "key small", aria_label: t!("prompt-do-not-know"), onclick: move |_| say(None), Icon { icon: icons::LuCircleHelp } }
                    button { class: "key small", onclick: move |_| prompts.put_off.set(prompts.cards()), {t!("prompt-later")} }
                }
            }
        }
    }
}
