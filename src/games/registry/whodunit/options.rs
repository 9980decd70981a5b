//! The box that a game is played with.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::games::MOST_SEATS;
use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::edition::Edition;
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::Help;
use crate::support::json::is_default;
use crate::text::Language;

/// A short deck leaves each category two thirds of its cards, and at least this many.
const FEWEST_IN_A_SHORT_CATEGORY: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    #[serde(deserialize_with = "deck_for_a_full_table")]
    pub(crate) deck: Deck,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) short: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) asks: Asks,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) everyone_answers: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) answers_go_right: bool,
    /// For anyone who has none of their own.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) help: Help,
    /// By name, since seats move up when someone leaves a room.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) own_help: BTreeMap<String, Help>,
}

impl Default for Options {
    fn default() -> Self {
        Self::of(Edition::for_language(Language::in_use()))
    }
}

impl Options {
    pub(crate) fn of(edition: Edition) -> Self {
        Self {
            deck: edition.into(),
            short: false,
            asks: edition.variant.asks,
            everyone_answers: edition.everyone_answers,
            answers_go_right: edition.variant.answers_go_right,
            help: Help::default(),
            own_help: BTreeMap::new(),
        }
    }

    pub(crate) fn help_for(&self, name: &str) -> Help {
        self.own_help.get(name).copied().unwrap_or(self.help)
    }

    pub(crate) fn can_deal(deck: &Deck) -> bool {
        deck.cards().len() >= deck.categories().len() + MOST_SEATS
    }

    pub(crate) fn deck_in_play(&self) -> Deck {
        let shorten = |category: &Category| {
            let kept = (category.cards.len() * 2).div_ceil(3);
            let mut category = category.clone();
            category
                .cards
                .truncate(kept.max(FEWEST_IN_A_SHORT_CATEGORY));
            category
        };
        let shortened =
            || Deck::new(None, self.deck.categories().iter().map(shorten).collect()).ok();
        let short = self.short.then(shortened).flatten();
        short
            .filter(Self::can_deal)
            .unwrap_or_else(|| self.deck.clone())
    }

    pub(super) fn asks_in_play(&self) -> Asks {
        match self.asks {
            // Classes are drawn from cards of their own, which no deck here has.
            Asks::AnyCards => Asks::TwoCards,
            Asks::Nothing => Asks::OneOfEach,
            asks => asks,
        }
    }
}

fn deck_for_a_full_table<'de, D: Deserializer<'de>>(from: D) -> Result<Deck, D::Error> {
    Some(Deck::deserialize(from)?)
        .filter(Options::can_deal)
        .ok_or_else(|| Error::custom("the deck has too few cards to deal"))
}
