//! Decks that the user has kept under a name, to use again or to send.

use serde::{Deserialize, Serialize};

use crate::notebook::case::deck::Deck;
use crate::notebook::case::limits::{self, CaseError, tidy_name};
use crate::notebook::case::seat::Seat;
use crate::notebook::case::{Case, PublicId};
use crate::notebook::formats::link::Linked;
use crate::support::store::Store;
use crate::support::versioned::{self, Unreadable, Versioned};
use crate::text::t;

const MOST_DECKS: usize = 100;
/// The seats of the blank case that carries a deck in a link.
const SEATS_IN_A_LINK: u8 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptDeck {
    pub(crate) name: String,
    pub(crate) deck: Deck,
}

/// In the order that they were kept. No two have the same name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptDecks(Vec<KeptDeck>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NotKept {
    #[error("{}", t!("kept-needs-name"))]
    NoName,
    #[error("{}", t!("kept-too-many", most = MOST_DECKS))]
    TooMany,
    #[error(transparent)]
    Name(#[from] CaseError),
    #[error("{}", t!("kept-not-saved", cause = .0.to_string()))]
    Store(#[from] Unreadable),
}

impl KeptDeck {
    /// A blank case with the deck's name beside it.
    pub(crate) fn link(&self, public_id: PublicId) -> Linked {
        let seats = (0..SEATS_IN_A_LINK).map(Seat::numbered).collect();
        Linked {
            deck_name: Some(self.name.clone()),
            ..Case::new(public_id, self.deck.clone(), seats).into()
        }
    }
}

impl Versioned for KeptDecks {
    const FORMAT: u32 = 2;

    fn is_sound(&self) -> bool {
        limits::all_differ(self.0.iter().map(|kept| &kept.name))
    }
}

impl KeptDecks {
    pub(crate) const KEY: &str = "decks";

    pub(crate) fn load(store: &dyn Store) -> Result<Self, Unreadable> {
        Ok(versioned::load(store, Self::KEY)?.unwrap_or_default())
    }

    /// Changes the decks as they are stored now, since another tab may have kept one.
    pub(crate) fn update<T>(
        store: &dyn Store,
        change: impl FnOnce(&mut Self) -> Result<T, NotKept>,
    ) -> Result<T, NotKept> {
        let mut decks = Self::load(store)?;
        let result = change(&mut decks)?;
        versioned::save(store, Self::KEY, &decks).map_err(Unreadable::from)?;
        Ok(result)
    }

    pub(crate) fn all(&self) -> &[KeptDeck] {
        &self.0
    }

    pub(crate) fn named(&self, name: &str) -> Option<&KeptDeck> {
        let name = tidy_name(name);
        self.0.iter().find(|kept| kept.name == name)
    }

    pub(crate) fn holding(&self, deck: &Deck) -> Option<&KeptDeck> {
        self.0.iter().find(|kept| kept.deck == *deck)
    }

    /// Keeps `deck` under `name`, and returns the deck that had that name.
    pub(crate) fn put(&mut self, name: &str, deck: Deck) -> Result<Option<KeptDeck>, NotKept> {
        let name = Some(tidy_name(name)).filter(|name| !name.is_empty());
        let name = name.ok_or(NotKept::NoName)?;
        limits::NAME.check(&name)?;
        let replaced = self.remove(&name);
        if replaced.is_none() && self.0.len() >= MOST_DECKS {
            return Err(NotKept::TooMany);
        }
        self.0.push(KeptDeck { name, deck });
        Ok(replaced)
    }

    /// Keeps a deck from elsewhere unless it is here. It gets a number if its name is taken.
    pub(crate) fn add(&mut self, KeptDeck { name, deck }: KeptDeck) -> Result<(), NotKept> {
        if self.holding(&deck).is_some() {
            return Ok(());
        }
        let stem = String::from_iter(name.chars().take(limits::NAME.1 - " 999".len()));
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let free = [name]
            .into_iter()
            .chain(numbered)
            .find(|name| self.named(name).is_none());
        self.put(&free.unwrap_or_default(), deck).map(drop)
    }

    pub(crate) fn remove(&mut self, name: &str) -> Option<KeptDeck> {
        let place = self.0.iter().position(|kept| kept.name == name)?;
        Some(self.0.remove(place))
    }

    /// For a backup. Decks past the limit stay in its file.
    pub(crate) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|kept| _ = self.add(kept));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::case::RandomId;
    use crate::notebook::case::edition::Edition;
    use crate::notebook::formats::link;
    use crate::support::store::testing::Memory;

    fn with_weapon(name: &str) -> Deck {
        let mut categories = Deck::from(Edition::CLASSIC).categories().to_vec();
        categories[1].cards.push(name.into());
        Deck::new(None, categories).unwrap()
    }

    fn kept(name: &str, weapon: &str) -> KeptDeck {
        KeptDeck {
            name: name.into(),
            deck: with_weapon(weapon),
        }
    }

    #[test]
    fn the_first_format_opens() {
        let decks: KeptDecks =
            versioned::parse(include_str!("../../../tests/fixtures/decks/v1.json")).unwrap();
        assert_eq!(decks.all(), [kept("Tea time", "Teapot")]);
    }

    #[test]
    fn only_the_users_own_choice_replaces_a_deck() {
        let store = Memory::default();
        let update = |change: &dyn Fn(&mut KeptDecks) -> Result<(), NotKept>| {
            KeptDecks::update(&store, change)
        };
        update(&|decks| decks.add(kept("Ours", "Teapot"))).unwrap();
        for _ in 0..2 {
            update(&|decks| decks.add(kept("Ours", "Spoon"))).unwrap();
        }
        let mut decks = KeptDecks::load(&store).unwrap();
        assert_eq!(
            decks.all(),
            [kept("Ours", "Teapot"), kept("Ours 2", "Spoon")]
        );
        assert_eq!(
            decks.put(" Ours ", with_weapon("Fork")),
            Ok(Some(kept("Ours", "Teapot")))
        );
        assert_eq!(decks.put(" ", with_weapon("Fork")), Err(NotKept::NoName));
    }

    #[test]
    fn there_is_a_limit_which_does_not_stop_a_replacement() {
        let mut decks = KeptDecks::default();
        let name = "n".repeat(limits::NAME.1);
        for number in 0..MOST_DECKS {
            decks.add(kept(&name, &number.to_string())).unwrap();
        }
        assert_eq!(decks.add(kept("More", "Fork")), Err(NotKept::TooMany));
        assert!(decks.put(&name, with_weapon("Fork")).is_ok());
    }

    #[test]
    fn a_deck_travels_as_a_blank_case_with_its_name() {
        let sent = kept("Tea time", "Teapot");
        let address = link::address(None, &sent.link(RandomId(7)).payload());
        let linked = Linked::find(&address).unwrap();
        assert_eq!(
            (linked.deck_name, linked.copy.case.deck),
            (Some(sent.name), sent.deck)
        );
    }
}
