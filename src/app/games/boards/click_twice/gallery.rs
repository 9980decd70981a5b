//! The names and pictures of the cards in play.

use std::collections::BTreeMap;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use dioxus::prelude::*;
use futures_util::future::try_join_all;

use super::pokeapi::{Failure, PokeApi};
use crate::app::games::animals::ANIMALS;
use crate::games::registry::click_twice::Characters;

#[derive(Clone, PartialEq)]
pub(super) struct Portrait {
    pub(super) name: String,
    pub(super) number: Option<u16>,
    /// A `data:` address, which every platform's page can show.
    pub(super) picture: Rc<str>,
}

fn data_address(kind: &str, bytes: &[u8]) -> Rc<str> {
    format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)).into()
}

/// The Pokémon of this board and the next. The animals are always to hand.
static POKEMON: GlobalSignal<BTreeMap<u8, Portrait>> = Signal::global(BTreeMap::new);

pub(super) fn portrait(deck: Characters, card: u8) -> Option<Portrait> {
    match deck {
        Characters::Pokemon => POKEMON.peek().get(&card).cloned(),
        Characters::Animals => ANIMALS
            .get(usize::from(card))
            .map(|(_, name, art)| Portrait {
                name: (*name).into(),
                number: None,
                picture: data_address("svg+xml", art.as_bytes()),
            }),
    }
}

/// Makes `portrait` answer for each of `cards`, and lets go of any that are not among them or in `keep`.
pub(super) async fn load(
    service: &PokeApi,
    deck: Characters,
    cards: &[u8],
    keep: &[u8],
) -> Result<(), Failure> {
    if deck == Characters::Animals {
        return Ok(());
    }
    POKEMON
        .write()
        .retain(|card, _| cards.contains(card) || keep.contains(card));
    let roster = &service.roster().await?;
    let missing = cards
        .iter()
        .copied()
        .filter(|card| !POKEMON.peek().contains_key(card));
    let fetch = async |card| {
        let picture = data_address("png", &service.picture(card).await?);
        let (name, number) = (roster.name(card).into(), Some(u16::from(card) + 1));
        POKEMON.write().insert(
            card,
            Portrait {
                name,
                number,
                picture,
            },
        );
        Ok(())
    };
    try_join_all(missing.map(fetch)).await.map(drop)
}
