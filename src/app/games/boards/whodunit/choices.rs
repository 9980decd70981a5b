//! Choosing the box, and each person's help.

use dioxus::prelude::*;

use crate::app::state::kept_decks::use_kept_decks;
use crate::app::ui::Switch;
use crate::games::registry::whodunit::Options;
use crate::notebook::case::edition::Edition;
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::Help;
use crate::text::{Language, t};

#[component]
pub(super) fn Choices(
    options: ReadSignal<Options>,
    people: Vec<String>,
    onchange: Callback<Options>,
) -> Element {
    let kept = use_kept_decks().decks;
    let own = Vec::from_iter(
        kept.read()
            .all()
            .iter()
            .filter(|it| Options::can_deal(&it.deck))
            .cloned(),
    );
    let printed = Edition::by_language(Edition::for_language(Language::in_use()));
    let has_hands = |edition: &&Edition| edition.variant.asks != Asks::Nothing;
    let deck = options.read().deck.clone();
    let choose_box = move |event: FormEvent| {
        let (
            id,
            Options {
                short,
                help,
                own_help,
                ..
            },
        ) = (event.value(), options.cloned());
        let own = |name| {
            Some(Options {
                deck: kept.read().named(name)?.deck.clone(),
                ..Options::default()
            })
        };
        let chosen = id
            .strip_prefix("kept ")
            .map_or_else(|| Edition::with_id(&id).map(Options::of), own);
        if let Some(chosen) = chosen {
            onchange(Options {
                short,
                help,
                own_help,
                ..chosen
            });
        }
    };
    let set_own_help = move |name: &str, help| {
        let mut options = options.cloned();
        options.own_help.insert(name.into(), help);
        onchange(options);
    };
    rsx! {
        div { class: "box-and-help",
            label {
                span { {t!("whodunit-box")} }
                select { onchange: choose_box,
                    if deck.edition().is_none() && own.iter().all(|it| it.deck != deck) {
                        option { selected: true, {deck.title()} }
                    }
                    for kept in own {
                        option { value: "kept {kept.name}", selected: kept.deck == deck, "{kept.name}" }
                    }
                    for (language, editions) in printed {
                        optgroup { label: language.name,
                            for edition in editions.iter().filter(has_hands) {
                                option { value: edition.id, selected: deck.edition() == Some(*edition) && deck.is_as_printed(), "{edition.title}" }
                            }
                        }
                    }
                }
            }
            if people.is_empty() {
                HelpChoice { label: t!("whodunit-help"), chosen: options.read().help, onchange: move |help| onchange(Options { help, ..options.cloned() }) }
            }
            for name in people {
                HelpChoice { key: "{name}", label: t!("whodunit-help-for", name = name), chosen: options.read().help_for(&name), onchange: move |help| set_own_help(&name, help) }
            }
        }
        Switch { label: t!("whodunit-short-deck"), on: options.read().short, onchange: move |short| onchange(Options { short, ..options.cloned() }) }
    }
}

#[component]
fn HelpChoice(label: String, chosen: Help, onchange: Callback<Help>) -> Element {
    let choose = move |event: FormEvent| {
        if let Some(&help) = event
            .parsed()
            .ok()
            .and_then(|place: usize| Help::ALL.get(place))
        {
            onchange(help);
        }
    };
    rsx! {
        label {
            span { "{label}" }
            select { onchange: choose,
                for (place, help) in Help::ALL.into_iter().enumerate() {
                    option { value: place, selected: help == chosen, {help.name()} }
                }
            }
        }
    }
}
