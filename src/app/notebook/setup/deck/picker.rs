//! Choosing the box: the user's own decks, then their own language's editions, then the rest.

use dioxus::prelude::*;

use crate::app::state::kept_decks::KeptDecksState;
use crate::app::state::language::usual_edition;
use crate::app::state::preferences::Preferences;
use crate::notebook::case::edition::Edition;
use crate::notebook::play::setup::Setup;
use crate::text::t;

/// Goes before a kept deck's name in an option's value. No edition's id starts with it.
const KEPT: &str = "kept:";

#[component]
pub(super) fn EditionPicker(
    setup: Signal<Setup>,
    kept: KeptDecksState,
    name: Signal<String>,
) -> Element {
    let preferences = use_context::<Preferences>();
    let groups = use_hook(|| Edition::by_language(usual_edition(preferences)));
    let decks = kept.decks.read();
    let now = setup.read();
    let chosen = match decks
        .holding(now.deck())
        .filter(|_| now.deck_error().is_none())
    {
        Some(held) => format!("{KEPT}{}", held.name),
        None => now
            .edition()
            .map_or("custom", |edition| edition.id)
            .to_owned(),
    };
    let choose = move |event: FormEvent| {
        let value = event.value();
        let held = value
            .strip_prefix(KEPT)
            .and_then(|name| kept.decks.peek().named(name).cloned());
        name.set(
            held.as_ref()
                .map(|held| held.name.clone())
                .unwrap_or_default(),
        );
        // The case's own deck is usually its edition's entry in the list, unless it is kept under a name.
        let has_own_entry = kept
            .decks
            .peek()
            .holding(&setup.peek().before().deck)
            .is_some();
        match (held, Edition::with_id(&value)) {
            (Some(held), _) => setup.write().choose_deck(Some(held.deck)),
            (None, edition) if has_own_entry => setup.write().choose_deck(edition.map(Into::into)),
            (None, edition) => setup.write().set_edition(edition),
        }
    };
    let option = |value: String, title: &str| {
        rsx! { option { key: "{value}", value: "{value}", selected: value == chosen, "{title}" } }
    };
    rsx! {
        div { class: "field",
            label { r#for: "edition", {t!("deck-edition")} }
            select { id: "edition", onchange: choose,
                optgroup { label: t!("kept-yours"),
                    for held in decks.all() {
                        {option(format!("{KEPT}{}", held.name), &held.name)}
                    }
                    {option("custom".into(), &t!("deck-custom"))}
                }
                for (language, editions) in groups {
                    optgroup { key: "{language.tag}", label: language.name, lang: language.tag,
                        for edition in editions {
                            {option(edition.id.into(), edition.title)}
                        }
                    }
                }
            }
        }
    }
}
