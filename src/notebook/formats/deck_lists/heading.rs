//! Telling a category's heading from a card, by its markup or by its word.

use super::list::{self, SEPARATORS, has_several};
use crate::notebook::case::edition::Edition;
use crate::notebook::case::limits::tidy_name;

/// What decks call who, with what, and where. The last row is for a list that Parlour has no place for.
const WORDS: [&str; 4] = [
    "suspects,suspect,who,who did it,people,persons,person,characters,character,culprits,guests,\
     verdächtige,täter,personen,wer,personnages,qui,sospechosos,personajes,quién,sospettati,\
     sospetti,personaggi,suspeitos,personagens,quem,verdachten,wie,misstänkta,podejrzani,\
     подозреваемые,ύποπτοι,容疑者,犯人,嫌疑人,人物",
    "weapons,weapon,murder weapons,what,with what,how,items,objects,things,waffen,tatwaffen,\
     tatwerkzeuge,womit,armes,quoi,armas,armi,wapens,waarmee,vapen,narzędzia,оружие,όπλα,凶器,武器",
    "rooms,room,where,places,place,locations,location,räume,zimmer,orte,tatorte,wo,pièces,lieux,\
     salles,où,habitaciones,lugares,dónde,stanze,luoghi,dove,locais,cômodos,aposentos,onde,kamers,\
     waar,pomieszczenia,комнаты,δωμάτια,部屋,場所,房间,地点",
    "motives,motive,why,players",
];
const ARTICLES: [&str; 9] = ["the", "die", "les", "los", "las", "le", "os", "as", "de"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Markup {
    /// `## Rooms`, with how many.
    Hashes(usize),
    Underline,
    /// `Rooms:`, or `Rooms: Hall, Study`.
    Colon,
    /// `**Rooms**`, `[Rooms]` or `== Rooms ==`.
    Frame,
    /// `Rooms (9)`.
    Count,
}

/// A line, taken as a heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub(super) name: String,
    pub(super) markup: Option<Markup>,
    /// The cards on the same line.
    pub(super) rest: String,
    /// Its row in [`WORDS`].
    pub(super) kind: Option<usize>,
}

impl Heading {
    pub(super) fn of(line: &str) -> Self {
        let line = list::trimmed(line);
        let line = list::unquoted(line).unwrap_or_else(|| line.into());
        let after_hashes = line.trim_start_matches('#');
        // "#1 Fan" is a card.
        let (hashes, line) = match after_hashes.starts_with(char::is_numeric) {
            true => (0, line.as_str()),
            false => (line.len() - after_hashes.len(), after_hashes.trim()),
        };
        let line = list::without_bullet(line);
        let divided = before_and_after_colon(line);
        let (head, rest) = divided.unwrap_or((line, ""));
        let (name, decoration) = undecorated(head);
        let markup = ((hashes > 0).then_some(Markup::Hashes(hashes)))
            .or(divided.map(|_| Markup::Colon))
            .or(decoration);
        Self {
            kind: kind_of(&name),
            name,
            markup,
            rest: rest.into(),
        }
    }

    /// Whether it looks like a heading, whatever is around it.
    pub(super) fn is_evident(&self) -> bool {
        self.markup.is_some() || self.kind.is_some()
    }

    /// Whether it would be absurd as a card. Bold type or a number in brackets would not.
    pub(super) fn is_no_card(&self) -> bool {
        self.kind.is_some() || !matches!(self.markup, None | Some(Markup::Frame | Markup::Count))
    }
}

/// Divides a line at a colon, or at what people use for one, unless that is part of a card's name.
fn before_and_after_colon(line: &str) -> Option<(&str, &str)> {
    let at = |mark: &str| line.split_once(mark);
    let is_named = |head: &str| kind_of(&undecorated(head).0).is_some();
    if let Some((head, rest)) = at(":").or_else(|| at("：")) {
        let rest = rest.trim_start_matches(['*', '_']).trim();
        if rest.is_empty() && !has_several(head) || is_named(head) && is_count(rest) {
            return Some((head, ""));
        }
        if !head.contains(SEPARATORS) && (has_several(rest) || is_named(head)) {
            return Some((head, rest));
        }
    }
    let opens_a_list =
        |(head, rest): &(&str, &str)| !head.contains(SEPARATORS) && has_several(rest);
    // Only a plural will do with nothing after it: "Room of Requirement" is a card.
    let after_plural = at(" ").filter(|(head, _)| head.ends_with(['s', 'S']) && is_named(head));
    let marked = [" - ", " – ", " — ", " = ", "** "]
        .into_iter()
        .filter_map(at);
    marked.chain(after_plural).find(opens_a_list)
}

/// "6" or "6 cards".
fn is_count(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.next().is_some_and(|word| word.parse::<u8>().is_ok()) && words.count() <= 1
}

fn undecorated(head: &str) -> (String, Option<Markup>) {
    let is_frame = |c: char| c.is_whitespace() || "*_=~-–—#`[]【】".contains(c);
    let is_framed = head.starts_with(is_frame) && head.ends_with(is_frame);
    let inside = list::without_bullet(head.trim_matches(is_frame));
    let inside = (["I. ", "II. ", "III. ", "A. ", "B. ", "C. "].iter())
        .find_map(|label| inside.strip_prefix(label))
        .unwrap_or(inside);
    let counted = (inside.trim_end_matches([')', '）']))
        .rsplit_once(['(', '（', '[', '–', '—'])
        .or_else(|| inside.rsplit_once(" - "))
        .filter(|(_, count)| is_count(count));
    let name = counted.map_or(inside, |(name, _)| name.trim_matches(is_frame));
    let markup = (is_framed.then_some(Markup::Frame)).or(counted.map(|_| Markup::Count));
    (tidy_name(name), markup)
}

/// The category that a heading's word names.
pub(super) fn kind_of(name: &str) -> Option<usize> {
    let name = name.trim_matches(|c: char| !c.is_alphanumeric());
    let name = name.to_lowercase();
    let word = (name.split_once(' '))
        .filter(|(first, rest)| ARTICLES.contains(first) || is_count(first) && rest.ends_with('s'))
        .map_or(name.as_str(), |(_, rest)| rest);
    let word = word.strip_suffix(" cards").unwrap_or(word);
    (WORDS.iter()).position(|words| words.split(',').any(|known| known == word))
}

/// Whether a built-in edition has this card in this category. "Plum" counts for "Professor Plum".
pub(super) fn is_printed_card(name: &str, kind: usize) -> bool {
    let name = name.to_lowercase();
    let mut cards = Edition::all().flat_map(|edition| edition.cards(kind));
    cards.any(|card| {
        let card = card.to_lowercase();
        card == name || card.rsplit(' ').next() == Some(&name)
    })
}

pub(super) fn is_in_capitals(text: &str) -> bool {
    text.chars().filter(|c| c.is_uppercase()).count() > 1 && !text.contains(char::is_lowercase)
}
