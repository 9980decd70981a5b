//! The built-in decks.
//!
//! Those of the first release have a code. Links and saved cases name them by it or by their id, so their
//! code, id, names and order never change. Later ones travel as plain names, which every release can read.

mod other_games;
#[cfg(feature = "native")]
pub(crate) mod pictures;
mod printings;
mod themed;

use std::ops::RangeInclusive;

use printings::{ENGLISH, LANGUAGES, PRINTINGS};
use serde::{Deserialize, Serialize};

use crate::notebook::case::limits::CaseError;
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::{Peeks, Variant};
use crate::text::{Language, Phrase, phrase};

pub(crate) const ENGLISH_CATEGORIES: [&str; 3] = ENGLISH.headings;
pub(crate) const USUAL_HEADINGS: [Phrase; 3] = [
    phrase!("deck-suspects"),
    phrase!("deck-weapons"),
    phrase!("deck-rooms"),
];
/// The place of the rooms among the categories.
pub(crate) const USUALLY_BY_DICE: usize = 2;
/// Where the game is sold as Clue.
const CLUE_REGIONS: [&str; 2] = ["US", "CA"];

/// A language that the game is printed in, whether or not the app speaks it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct BoxLanguage {
    pub(crate) tag: &'static str,
    pub(crate) name: &'static str,
    pub(crate) headings: [&'static str; 3],
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Printing {
    pub(crate) code: Option<u8>,
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) language: &'static BoxLanguage,
    pub(crate) players: RangeInclusive<usize>,
    /// Each category's cards, with commas between them.
    cards: &'static [&'static str],
    /// Where they are not the language's usual ones.
    headings: Option<&'static [&'static str]>,
    has_dice: bool,
    /// Its suspects go by their last names.
    pub(crate) has_surnames: bool,
    pub(crate) everyone_answers: bool,
    pub(crate) variant: Variant,
    /// It has clue cards, snooping or the like, which are logged between questions.
    pub(crate) has_extras: bool,
    /// What its owner should know, such as how far the list can be trusted.
    pub(crate) remark: Option<Phrase>,
    /// Other words that it may be searched for by.
    also_known_as: &'static str,
}

/// What a printing has unless it says otherwise.
const PLAIN: Printing = Printing {
    code: None,
    id: "",
    title: "",
    language: &ENGLISH,
    players: 2..=6,
    cards: &[],
    headings: None,
    has_dice: true,
    has_surnames: true,
    everyone_answers: false,
    variant: Variant {
        asks: Asks::OneOfEach,
        answers_go_right: false,
        undealt: None,
        peeks: Peeks::Never,
    },
    has_extras: false,
    remark: None,
    also_known_as: "",
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Edition(&'static Printing);

impl Edition {
    pub(crate) const CLASSIC: Self = Self(&PRINTINGS[0]);
    const CLUE: Self = Self(&PRINTINGS[1]);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        PRINTINGS
            .iter()
            .chain(&other_games::PRINTINGS)
            .chain(&themed::PRINTINGS)
            .map(Self)
    }

    /// Every edition, grouped by language, starting with the language of `first`.
    pub(crate) fn by_language(first: Self) -> Vec<(&'static BoxLanguage, Vec<Self>)> {
        let others = LANGUAGES.iter().filter(|&other| other != first.language);
        let group = |language| {
            (
                language,
                Self::all().filter(|one| one.language == language).collect(),
            )
        };
        [first.language]
            .into_iter()
            .chain(others)
            .map(group)
            .collect()
    }

    /// The box that someone most likely has, from their phone's locales, such as `en-US`, and any language that they chose.
    /// Only the first locale tells the region, since browsers add American English to any list.
    pub(crate) fn usual(locales: &[String], chosen: Option<Language>) -> Self {
        let parts = |locale| Vec::from_iter(str::split(locale, ['-', '_', '.']));
        let first = locales
            .first()
            .map(|locale| parts(locale))
            .unwrap_or_default();
        let is_in = |regions: &[&str]| first.iter().any(|part| regions.contains(part));
        let tags = locales.iter().map(|locale| parts(locale)[0]);
        let mut tags = chosen.map(Language::tag).into_iter().chain(tags);
        let usual = tags.find_map(|tag| match tag {
            "en" if is_in(&CLUE_REGIONS) => Some(Self::CLUE),
            // Detetive is Brazil's own game.
            "pt" if is_in(&["PT"]) => None,
            _ => Self::all().find(|edition| edition.language.tag == tag),
        });
        usual.unwrap_or(Self::CLASSIC)
    }

    /// It has six suspects, six weapons and nine rooms, so that a mystery is the same in every language.
    pub(crate) fn for_language(language: Language) -> Self {
        let sizes = |edition: Self| [0, 1, 2].map(|kind| edition.cards(kind).count());
        Some(Self::usual(&[], Some(language)))
            .filter(|&usual| sizes(usual) == sizes(Self::CLASSIC))
            .unwrap_or(Self::CLASSIC)
    }

    /// What people call one of its suspects. Dutch surnames have several words.
    pub(crate) fn surname(self, suspect: &str) -> &str {
        let divided = match self.language.tag {
            "nl" => suspect.split_once(' '),
            _ => suspect.rsplit_once(' '),
        };
        divided.map_or(suspect, |(_, surname)| surname)
    }

    pub(crate) fn cards(self, kind: usize) -> impl Iterator<Item = &'static str> {
        self.0.cards[kind].split(',')
    }

    pub(crate) fn headings(self) -> &'static [&'static str] {
        self.0.headings.unwrap_or(&self.0.language.headings)
    }

    pub(crate) fn is_by_dice(self, kind: usize) -> bool {
        self.has_dice && kind == USUALLY_BY_DICE
    }

    /// All that a search may find it by.
    pub(crate) fn words(self) -> String {
        let names = [
            self.title,
            self.also_known_as,
            "Cluedo Clue",
            self.language.name,
        ];
        [&names, self.cards].concat().join(" ")
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|edition| edition.id == id)
    }
}

/// The message for a category's name, if some box prints that name.
pub(crate) fn usual_heading(name: &str) -> Option<Phrase> {
    let kind_in = |language: &BoxLanguage| {
        language
            .headings
            .iter()
            .position(|&heading| heading == name)
    };
    LANGUAGES
        .iter()
        .find_map(kind_in)
        .map(|kind| USUAL_HEADINGS[kind])
}

impl std::ops::Deref for Edition {
    type Target = Printing;

    fn deref(&self) -> &Printing {
        self.0
    }
}

impl TryFrom<String> for Edition {
    type Error = CaseError;

    fn try_from(id: String) -> Result<Self, CaseError> {
        Self::with_id(&id).ok_or(CaseError::Inconsistent(phrase!(
            "deck-error-unknown-edition"
        )))
    }
}

impl From<Edition> for String {
    fn from(edition: Edition) -> Self {
        edition.id.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_has_the_box_that_is_sold_there() {
        for (locales, chosen, id) in [
            ("en", "", "cluedo"),
            ("en-GB", "", "cluedo"),
            ("en-US", "", "clue"),
            ("en_CA.UTF-8", "", "clue"),
            ("fr-CA", "", "francais"),
            ("fr-CA", "en", "clue"),
            ("es-US", "", "espanol"),
            ("de_AT", "", "deutsch"),
            ("de-DE de en-US", "en", "cluedo"),
            ("en-US", "it", "italiano"),
            ("nl-BE de", "", "nederlands"),
            ("pt-BR", "", "detetive"),
            ("pt-PT pt en-US", "", "cluedo"),
            ("pl-PL pl en-US", "", "cluedo"),
            ("", "", "cluedo"),
        ] {
            let listed = Vec::from_iter(locales.split_whitespace().map(String::from));
            assert_eq!(
                Edition::usual(&listed, Language::of_locale(chosen)).id,
                id,
                "{locales}"
            );
        }
    }

    #[cfg(feature = "native")]
    #[test]
    fn each_card_has_a_picture_that_no_other_in_its_box_has() {
        let sheet = crate::notebook::case::edition::pictures::style_sheet();
        for edition in Edition::all() {
            let mut pictures = std::collections::BTreeMap::new();
            for name in (0..edition.headings().len()).flat_map(|kind| edition.cards(kind)) {
                let rules = Vec::from_iter(
                    sheet
                        .lines()
                        .filter(|rule| rule.contains(&format!("=\"{name}\"]"))),
                );
                assert_eq!(rules.len(), 1, "{name}");
                assert_eq!(
                    pictures.insert(rules[0], name),
                    None,
                    "{name} in {}",
                    edition.id
                );
            }
        }
    }

    #[test]
    fn the_groups_hold_every_edition_once_with_my_language_first() {
        let groups = Edition::by_language(Edition::with_id("espanol-orquidea").unwrap());
        let tags = Vec::from_iter(groups.iter().map(|(language, _)| language.tag));
        assert_eq!(tags, ["es", "en", "de", "fr", "it", "nl", "pt"]);
        let listed = groups.iter().flat_map(|(_, editions)| editions);
        assert_eq!(listed.count(), Edition::all().count());
    }
}
