//! What a game that Parlour deals wants of the cards.

use dioxus::prelude::*;

use crate::notebook::case::card::{Card, CardSet};

/// What the game wants of the cards just now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct GameCards {
    /// A tap on any other opens its story.
    pub(crate) choices: CardSet,
    /// One of the choices is to be shown.
    pub(crate) is_to_show: bool,
    pub(crate) picked: CardSet,
    /// Those that the dice offer me.
    pub(crate) rooms: CardSet,
    /// The question that is going round.
    pub(crate) asked: CardSet,
}

#[derive(Clone, Copy)]
pub(crate) struct GameTaps {
    pub(crate) cards: ReadSignal<GameCards>,
    pub(crate) ontap: Callback<Card>,
    /// Takes a question from Advice.
    pub(crate) onpropose: Callback<CardSet>,
}
