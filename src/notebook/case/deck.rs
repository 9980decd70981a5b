//! Two to five categories of named cards.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::notebook::case::card::{ByCategory, Card, CardSet};
use crate::notebook::case::edition::{Edition, USUALLY_BY_DICE, usual_heading};
use crate::notebook::case::limits::{self, CaseError, ensure};
use crate::text::{phrase, split_emoji, t};

/// A custom deck with more cards than this seats up to ten.
const SMALL_DECK: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Category {
    pub(crate) name: String,
    pub(crate) cards: Vec<String>,
    /// A question names whichever of its cards the dice lead to, as with rooms.
    pub(crate) by_dice: bool,
}

impl Category {
    pub(crate) fn at(place: usize, name: String, cards: Vec<String>) -> Self {
        Self {
            name,
            cards,
            by_dice: place == USUALLY_BY_DICE,
        }
    }

    /// Its name for the reader. The names that boxes print follow the app's language.
    pub(crate) fn heading(&self) -> String {
        usual_heading(&self.name).map_or_else(|| self.name.clone(), String::from)
    }
}

/// Cards are numbered from 0, straight through the categories.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenDeck", into = "WrittenDeck")]
pub(crate) struct Deck {
    edition: Option<Edition>,
    categories: Vec<Category>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenDeck {
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<Edition>,
    categories: Vec<WrittenCategory>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenCategory {
    name: String,
    cards: Vec<String>,
    /// Only where it is not as usual.
    #[serde(skip_serializing_if = "Option::is_none")]
    by_dice: Option<bool>,
}

impl TryFrom<WrittenDeck> for Deck {
    type Error = CaseError;

    fn try_from(deck: WrittenDeck) -> Result<Self, CaseError> {
        let category = |(
            place,
            WrittenCategory {
                name,
                cards,
                by_dice,
            },
        )| Category {
            name,
            cards,
            by_dice: by_dice.unwrap_or(place == USUALLY_BY_DICE),
        };
        Self::new(
            deck.edition,
            (0..).zip(deck.categories).map(category).collect(),
        )
    }
}

impl From<Deck> for WrittenDeck {
    fn from(deck: Deck) -> Self {
        let category = |(
            place,
            Category {
                name,
                cards,
                by_dice,
            },
        )| WrittenCategory {
            name,
            cards,
            by_dice: (by_dice != (place == USUALLY_BY_DICE)).then_some(by_dice),
        };
        Self {
            edition: deck.edition.filter(|edition| edition.code.is_some()),
            categories: (0..).zip(deck.categories).map(category).collect(),
        }
    }
}

impl From<Edition> for Deck {
    fn from(edition: Edition) -> Self {
        let category = |(kind, &name): (usize, &&str)| Category {
            name: name.to_owned(),
            cards: edition.cards(kind).map(str::to_owned).collect(),
            by_dice: edition.is_by_dice(kind),
        };
        Self {
            edition: Some(edition),
            categories: (0..).zip(edition.headings()).map(category).collect(),
        }
    }
}

impl Deck {
    /// The deck stays of an `edition` with a code, whatever is renamed, while its categories keep their sizes.
    /// Any other edition is known by its names alone.
    pub(crate) fn new(
        edition: Option<Edition>,
        categories: Vec<Category>,
    ) -> Result<Self, CaseError> {
        if !limits::CATEGORIES.contains(&categories.len()) {
            return Err(CaseError::CategoryCount(categories.len()));
        }
        let mut deck = Self {
            edition,
            categories,
        };
        let count = deck.names().count();
        if count > limits::CARDS {
            return Err(CaseError::TooManyCards(count));
        }
        for category in &deck.categories {
            ensure(
                !category.cards.is_empty(),
                phrase!("deck-error-empty-category"),
            )?;
            for name in category.cards.iter().chain([&category.name]) {
                ensure(!name.trim().is_empty(), phrase!("deck-error-no-name"))?;
                limits::NAME.check(name)?;
            }
        }
        deck.edition = edition
            .filter(|&edition| {
                let printed = Self::from(edition);
                edition.code.is_some()
                    && (printed.groups(), printed.rooms()) == (deck.groups(), deck.rooms())
            })
            .or_else(|| {
                Edition::all()
                    .find(|&edition| edition.code.is_none() && deck.has_the_names_of(edition))
            });
        Ok(deck)
    }

    pub(crate) fn edition(&self) -> Option<Edition> {
        self.edition
    }

    fn has_the_names_of(&self, edition: Edition) -> bool {
        let headings = self.categories.iter().map(|category| &category.name);
        headings.eq(edition.headings())
            && (0..).zip(&self.categories).all(|(kind, category)| {
                category.by_dice == edition.is_by_dice(kind)
                    && edition.cards(kind).eq(&category.cards)
            })
    }

    /// Whether it is a built-in edition with nothing renamed.
    pub(crate) fn is_as_printed(&self) -> bool {
        self.edition
            .is_some_and(|edition| self.has_the_names_of(edition))
    }

    pub(crate) fn title(&self) -> String {
        self.edition
            .map_or_else(|| t!("deck-custom"), |edition| edition.title.into())
    }

    pub(crate) fn categories(&self) -> &[Category] {
        &self.categories
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        self.categories.iter().flat_map(|category| &category.cards)
    }

    pub(crate) fn name(&self, card: Card) -> &str {
        self.names().nth(card.index()).map_or("", String::as_str)
    }

    pub(crate) fn card_named(&self, name: &str) -> Option<Card> {
        self.cards()
            .iter()
            .zip(self.names())
            .find(|(_, other)| *other == name)
            .map(|(card, _)| card)
    }

    pub(crate) fn cards(&self) -> CardSet {
        self.groups().into_iter().collect()
    }

    /// The cards of each category.
    pub(crate) fn groups(&self) -> ByCategory<CardSet> {
        let mut first = 0;
        let group = |category: &Category| {
            first += category.cards.len();
            CardSet::run(first - category.cards.len(), category.cards.len())
        };
        self.categories.iter().map(group).collect()
    }

    /// The cards that the dice choose, whatever the box calls them.
    pub(crate) fn rooms(&self) -> CardSet {
        let groups = self.categories.iter().zip(self.groups());
        groups
            .filter(|(category, _)| category.by_dice)
            .map(|(_, group)| group)
            .collect()
    }

    /// Which category a card is in.
    pub(crate) fn kind_of(&self, card: Card) -> Option<usize> {
        self.groups().iter().position(|group| group.contains(card))
    }

    /// A printed suspect's surname, which is what people say. Any other card's name, without its emoji.
    pub(crate) fn short_name(&self, card: Card) -> &str {
        let (_, name) = split_emoji(self.name(card));
        // A later edition with a card renamed is a custom deck, whose other cards should look as they did.
        let may_be = |edition: &Edition| match self.edition {
            Some(own) => own == *edition,
            None => edition.code.is_none() && edition.headings()[0] == self.categories[0].name,
        };
        let mut editions = Edition::all().filter(|it| it.has_surnames).filter(may_be);
        editions
            .find(|edition| edition.cards(0).any(|printed| printed == name))
            .map_or(name, |edition| edition.surname(name))
    }

    /// Whether `cards` could be the envelope.
    pub(crate) fn is_one_of_each(&self, cards: CardSet) -> bool {
        cards.len() == self.categories.len()
            && self.groups().iter().all(|group| group.overlaps(cards))
    }

    pub(crate) fn players(&self) -> RangeInclusive<usize> {
        match self.edition {
            Some(edition) => edition.players.clone(),
            None if self.cards().len() > SMALL_DECK => limits::PLAYERS,
            None => 2..=6,
        }
    }

    /// Whether `other` differs only in names, so that every card keeps its number.
    pub(crate) fn keeps_its_order_in(&self, other: &Self) -> bool {
        let stays = |card| self.counterpart(card, other) == Some(card);
        self.groups() == other.groups() && self.cards().iter().all(stays)
    }

    /// Where `card` of this deck is in `other`: under the same name, or else plainly renamed.
    pub(crate) fn counterpart(&self, card: Card, other: &Self) -> Option<Card> {
        let kind = self.kind_of(card)?;
        // The categories may have been put in another order.
        let moved = other
            .card_named(self.name(card))
            .filter(|&same| other.kind_of(same) != Some(kind));
        let (ours, theirs) = (
            self.groups()[kind],
            other.groups().get(kind).copied().unwrap_or_default(),
        );
        let named = |deck: &Self, group: CardSet, name: &str| {
            group.iter().find(|&card| deck.name(card) == name)
        };
        let place = ours.iter().position(|ours| ours == card)?;
        let in_place = theirs.iter().nth(place);
        (in_place.filter(|&same| other.name(same) == self.name(card)))
            .or_else(|| named(other, theirs, self.name(card)))
            .or(moved)
            .or_else(|| {
                let unmatched = |deck: &Self, group: CardSet, rival: &Self| -> CardSet {
                    group
                        .iter()
                        .filter(|&card| rival.card_named(deck.name(card)).is_none())
                        .collect()
                };
                let (went, came) = (unmatched(self, ours, other), unmatched(other, theirs, self));
                let renamed_in_place =
                    in_place.filter(|&new| ours.len() == theirs.len() && came.contains(new));
                renamed_in_place.or(went.only().and(came.only()))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::testing::card;
    use crate::support::checksum::crc32;

    #[test]
    fn editions_have_the_cards_on_their_boxes() {
        for edition in Edition::all() {
            let wanted: &[usize] = match edition.id {
                "discover-the-secrets" | "the-office" => &[6, 9, 9],
                "master-detective" => &[10, 8, 12],
                "detetive" => &[8, 8, 11],
                "dvd" => &[10, 11, 11, 10],
                "card-game" => &[6, 4, 5],
                "junior" => &[6, 5, 5],
                "thrones-red-keep" => &[6, 6, 11],
                _ => &[6, 6, 9],
            };
            let deck = Deck::from(edition);
            assert_eq!(
                Vec::from_iter(deck.groups().into_iter().map(CardSet::len)),
                wanted,
                "{}",
                edition.id
            );
            assert!(limits::all_differ(deck.names()), "{}", edition.id);
        }
    }

    #[test]
    fn a_later_edition_is_saved_as_a_custom_deck_and_known_again_by_its_names() {
        let later = Vec::from_iter(Edition::all().filter(|edition| edition.code.is_none()));
        assert_eq!(later.len(), 24);
        for edition in later {
            let json = serde_json::to_string(&Deck::from(edition)).unwrap();
            assert!(json.starts_with(r#"{"categories":"#), "{json}");
            assert_eq!(serde_json::from_str::<Deck>(&json).unwrap(), edition.into());
        }
    }

    #[test]
    fn suspects_go_by_their_surnames_even_once_a_later_edition_has_a_card_renamed() {
        let mut categories = Deck::from(Edition::with_id("nederlands").unwrap()).categories;
        categories[1].cards[0] = "Grote kandelaar".into();
        let deck = Deck::new(None, categories).unwrap();
        let short = [0, 4, 6].map(|number| deck.short_name(card(number)));
        assert_eq!(short, ["Roodhart", "Blaauw van Draet", "Grote kandelaar"]);
    }

    #[test]
    fn released_editions_never_change() {
        let released = Edition::all().take(9).map(Deck::from);
        let text = serde_json::to_string(&Vec::from_iter(released)).unwrap();
        assert_eq!(
            crc32(text.as_bytes()),
            4193009519,
            "old links would show other cards"
        );
    }

    #[test]
    fn a_renamed_card_keeps_the_edition_and_an_added_one_does_not() {
        let mut categories = Deck::from(Edition::CLASSIC).categories;
        categories[1].cards[0] = "Teapot".into();
        let renamed = Deck::new(Some(Edition::CLASSIC), categories.clone()).unwrap();
        assert_eq!(renamed.edition(), Some(Edition::CLASSIC));
        assert_eq!(renamed.name(card(6)), "Teapot");

        categories[1].cards.push("Spoon".into());
        let grown = Deck::new(Some(Edition::CLASSIC), categories).unwrap();
        assert_eq!(grown.edition(), None);
    }

    #[test]
    fn cards_are_followed_through_a_change_of_deck() {
        let old = Deck::from(Edition::CLASSIC);
        let mut categories = old.categories.clone();
        categories[0].cards.remove(0);
        categories[1].cards = [
            "Rope",
            "Candlestick",
            "Knife",
            "Lead Pipe",
            "Revolver",
            "Spanner",
        ]
        .map(String::from)
        .into();
        let new = Deck::new(None, categories).unwrap();
        let follow = |number| {
            old.counterpart(card(number), &new)
                .map(|card| new.name(card))
        };
        assert_eq!(follow(0), None);
        assert_eq!(follow(1), Some("Colonel Mustard"));
        assert_eq!(follow(7), Some("Knife"));
        assert_eq!(follow(10), Some("Rope"));
        assert_eq!(follow(20), Some("Study"));

        let bigger = Deck::from(Edition::with_id("master-detective").unwrap());
        assert_eq!(old.counterpart(card(20), &bigger), None, "it has no Study");
    }
}
