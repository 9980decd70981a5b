//! Choosing the box: those played lately, the user's own decks, their own language's editions, and then the rest.

use dioxus::prelude::*;

use crate::app::state::kept_decks::KeptDecksState;
use crate::app::state::language::usual_edition;
use crate::app::state::notebook::NotebookState;
use crate::app::ui::{Choice, Icon, TextField, icons};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::edition::Edition;
use crate::notebook::formats::kept_decks::{KeptDeck, KeptDecks};
use crate::notebook::play::setup::Setup;
use crate::text::{searchable, t};

const MOST_RECENT: usize = 3;

#[derive(Clone, PartialEq)]
enum BoxChoice {
    Edition(Edition),
    Kept(KeptDeck),
    Custom,
}

impl BoxChoice {
    fn of(deck: &Deck, edition: Option<Edition>, kept: &KeptDecks) -> Self {
        let held = kept.holding(deck).cloned().map(Self::Kept);
        held.or(edition.map(Self::Edition)).unwrap_or(Self::Custom)
    }

    fn title(&self) -> String {
        match self {
            Self::Edition(edition) => edition.title.into(),
            Self::Kept(kept) => kept.name.clone(),
            Self::Custom => t!("deck-custom"),
        }
    }

    /// Each word must be in its title or on a card. A custom deck is there for whatever is not found.
    fn is_found_by(&self, search: &str) -> bool {
        let words = searchable(&match self {
            Self::Edition(edition) => edition.words(),
            Self::Kept(kept) => {
                Vec::from_iter(kept.deck.names().chain([&kept.name]).cloned()).join(" ")
            }
            Self::Custom => return true,
        });
        searchable(search)
            .split(' ')
            .all(|word| words.contains(word))
    }
}

/// `children` go beside the chosen box.
#[component]
pub(super) fn EditionPicker(
    setup: Signal<Setup>,
    kept: KeptDecksState,
    name: Signal<String>,
    children: Element,
) -> Element {
    let notebook = use_context::<NotebookState>();
    let mut is_open = use_signal(|| false);
    let chosen = match (setup.read(), kept.decks.read()) {
        (now, _) if now.deck_error().is_some() => {
            now.edition().map_or(BoxChoice::Custom, BoxChoice::Edition)
        }
        (now, kept) => BoxChoice::of(now.deck(), now.edition(), &kept),
    };
    let was_chosen = chosen.clone();
    let onchoose = move |offer: BoxChoice| {
        is_open.set(false);
        if offer == was_chosen {
            return;
        }
        // The case's own deck is usually its edition's entry in the list, unless it is kept under a name.
        let has_own_entry = kept
            .decks
            .peek()
            .holding(&setup.peek().before().deck)
            .is_some();
        let (mut setup, edition) = (
            setup.write(),
            match offer {
                BoxChoice::Edition(edition) => Some(edition),
                _ => None,
            },
        );
        name.set(if let BoxChoice::Kept(held) = &offer {
            held.name.clone()
        } else {
            String::new()
        });
        match offer {
            BoxChoice::Kept(held) => {
                setup.choose_deck(Some(held.deck));
                notebook.peek(|it| setup.recall_how_it_is_played(it.library().games()));
            }
            _ if has_own_entry => setup.choose_deck(edition.map(Into::into)),
            _ => setup.set_edition(edition),
        }
    };
    rsx! {
        div { class: "edition",
            button { class: "chosen-box", aria_expanded: is_open(), onclick: move |_| is_open.toggle(),
                span { small { {t!("deck-edition")} } " " bdi { "{chosen.title()}" } }
                Icon { icon: icons::LuChevronDown }
            }
            {children}
        }
        if is_open() {
            Boxes { kept, chosen, onchoose }
        }
    }
}

#[component]
fn Boxes(kept: KeptDecksState, chosen: BoxChoice, onchoose: Callback<BoxChoice>) -> Element {
    let notebook = use_context::<NotebookState>();
    let mut search = use_signal(String::new);
    let decks = kept.decks.read();
    let mut recent = Vec::new();
    notebook.peek(|it| {
        for case in it.library().games() {
            let offer = BoxChoice::of(&case.deck, case.deck.edition(), &decks);
            if recent.len() < MOST_RECENT && offer != BoxChoice::Custom && !recent.contains(&offer)
            {
                recent.push(offer);
            }
        }
    });
    let own = decks
        .all()
        .iter()
        .cloned()
        .map(BoxChoice::Kept)
        .chain([BoxChoice::Custom]);
    let mut groups = vec![
        (t!("box-recent"), None, recent.clone()),
        (t!("kept-yours"), None, own.collect()),
    ];
    for (language, editions) in Edition::by_language(usual_edition(notebook.preferences)) {
        groups.push((
            language.name.into(),
            Some(language.tag),
            editions.into_iter().map(BoxChoice::Edition).collect(),
        ));
    }
    for (place, (.., offers)) in groups.iter_mut().enumerate() {
        offers.retain(|offer| {
            (place == 0 || !recent.contains(offer)) && offer.is_found_by(&search.read())
        });
    }
    groups.retain(|(.., offers)| !offers.is_empty());
    let is_unknown = groups
        .iter()
        .flat_map(|(.., offers)| offers)
        .eq([&BoxChoice::Custom]);
    rsx! {
        section { class: "boxes", aria_label: t!("box-list"),
            TextField { label: t!("box-search"), hide_label: true, verbatim: true, placeholder: t!("box-search"), value: search(), on_text: move |text| search.set(text) }
            if is_unknown {
                p { class: "hint", role: "status", {t!("box-not-found")} }
            }
            for (title, lang, offers) in groups {
                div { key: "{title}", class: "chips", role: "group", aria_label: "{title}", lang,
                    span { class: "eyebrow", aria_hidden: true, "{title}" }
                    for (title, offer) in offers.into_iter().map(|offer| (offer.title(), offer)) {
                        Choice { chosen: offer == chosen, onclick: move |_| onchoose(offer.clone()), bdi { "{title}" } }
                    }
                }
            }
        }
    }
}
