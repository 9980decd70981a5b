//! The deck, and the rules that come with its box.

use super::LinkFault;
use super::tagged::{SectionReader, SectionWriter, card_set, nth, numbers};
use super::tags::{CUSTOM_DECK, EDITION, OTHER_DECK, RENAMES};
use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::edition::{Edition, USUALLY_BY_DICE};
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::{Peeks, Variant};

/// New names by place, counting the three categories first and then the cards.
type Renames = Vec<(u8, String)>;
type CustomDeck = [(String, Vec<String>); 3];
/// A deck that is not three categories with the rooms last. Each says whether the dice choose it.
type OtherDeck = Vec<(String, Vec<String>, bool)>;
/// What is asked, whether answers go right, the category that is not dealt, and the kind of peek with its rooms.
type VariantSection = (u8, bool, Option<u8>, u8, Vec<u8>);

fn all_names(categories: &mut [Category]) -> Vec<&mut String> {
    let (headings, cards): (Vec<_>, Vec<_>) = categories
        .iter_mut()
        .map(|category| (&mut category.name, &mut category.cards))
        .unzip();
    headings
        .into_iter()
        .chain(cards.into_iter().flatten())
        .collect()
}

pub(super) fn write_deck(out: &mut SectionWriter, deck: &Deck) {
    let mut categories = deck.categories().to_vec();
    let Some((edition, code)) = deck
        .edition()
        .and_then(|edition| Some((edition, edition.code?)))
    else {
        return match <[Category; 3]>::try_from(categories.clone()) {
            Ok(three) if deck.rooms() == deck.groups()[USUALLY_BY_DICE] => {
                out.put::<CustomDeck>(CUSTOM_DECK, three.map(|it| (it.name, it.cards)))
            }
            _ => out.put::<OtherDeck>(
                OTHER_DECK,
                categories
                    .into_iter()
                    .map(|it| (it.name, it.cards, it.by_dice))
                    .collect(),
            ),
        };
    };
    out.put(EDITION, code);
    let mut printed = Deck::from(edition).categories().to_vec();
    let pairs = (0..)
        .zip(all_names(&mut categories))
        .zip(all_names(&mut printed));
    let renamed = pairs.filter(|((_, name), printed)| name != printed);
    out.put::<Renames>(
        RENAMES,
        renamed
            .map(|((place, name), _)| (place, name.clone()))
            .collect(),
    );
}

pub(super) fn read_deck(sections: &mut SectionReader<'_>) -> Result<Deck, LinkFault> {
    let code: u8 = sections.take(EDITION)?;
    let other: OtherDeck = sections.take(OTHER_DECK)?;
    if !other.is_empty() {
        let category = |(name, cards, by_dice)| Category {
            name,
            cards,
            by_dice,
        };
        return Ok(Deck::new(None, other.into_iter().map(category).collect())?);
    } else if code == 0 {
        let lists: CustomDeck = sections.take(CUSTOM_DECK)?;
        let category = |(place, (name, cards))| Category::at(place, name, cards);
        return Ok(Deck::new(None, (0..).zip(lists).map(category).collect())?);
    }
    let edition = Edition::all()
        .find(|edition| edition.code == Some(code))
        .ok_or(LinkFault::Newer)?;
    let mut categories = Deck::from(edition).categories().to_vec();
    let mut names = all_names(&mut categories);
    for (place, name) in sections.take::<Renames>(RENAMES)? {
        **names
            .get_mut(usize::from(place))
            .ok_or(LinkFault::Altered)? = name;
    }
    Ok(Deck::new(Some(edition), categories)?)
}

pub(super) fn write_variant(variant: Variant) -> VariantSection {
    let (peeks, rooms) = match variant.peeks {
        Peeks::Never => (0, Vec::new()),
        Peeks::AfterNoAnswer => (1, Vec::new()),
        Peeks::InRooms(rooms) => (2, numbers(rooms)),
    };
    (
        variant.asks as u8,
        variant.answers_go_right,
        variant.undealt,
        peeks,
        rooms,
    )
}

pub(super) fn read_variant(
    (asks, answers_go_right, undealt, peeks, rooms): VariantSection,
) -> Result<Variant, LinkFault> {
    let kinds = [
        Peeks::Never,
        Peeks::AfterNoAnswer,
        Peeks::InRooms(card_set(rooms)?),
    ];
    Ok(Variant {
        asks: nth(&Asks::ALL, asks)?,
        answers_go_right,
        undealt,
        peeks: nth(&kinds, peeks)?,
    })
}
