//! A deck as people type or paste it.

use std::collections::BTreeSet;

use super::deck::{Category, Deck};
use super::edition::{ENGLISH_CATEGORIES, Edition};
use super::limits::{CaseError, tidy_name};

/// For each category, its name and its cards as free text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeckLists {
    pub(crate) names: [String; 3],
    pub(crate) cards: [String; 3],
}

impl DeckLists {
    pub(crate) fn blank() -> Self {
        Self {
            names: ENGLISH_CATEGORIES.map(String::from),
            cards: Default::default(),
        }
    }

    pub(crate) fn of(deck: &Deck) -> Self {
        let categories = deck.categories().each_ref();
        Self {
            names: categories.map(|category| category.name.clone()),
            cards: categories.map(|category| category.cards.join("\n")),
        }
    }

    /// Takes text for one list. If it is all three lists and the others are empty, it fills them all.
    pub(crate) fn put(&mut self, kind: usize, text: String) {
        let pasted_into_blank = self.cards.iter().all(|list| list.trim().is_empty());
        match three_lists(&text).filter(|_| pasted_into_blank) {
            Some(lists) => {
                for (kind, (heading, cards)) in lists.into_iter().enumerate() {
                    self.cards[kind] = split_list(&cards).join("\n");
                    if let Some(heading) = heading {
                        self.names[kind] = heading;
                    }
                }
            }
            None => self.cards[kind] = text,
        }
    }

    pub(crate) fn to_deck(&self, edition: Option<Edition>) -> Result<Deck, CaseError> {
        let categories = [0, 1, 2].map(|kind| Category {
            name: Some(tidy_name(&self.names[kind]))
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| ENGLISH_CATEGORIES[kind].into()),
            cards: split_list(&self.cards[kind]),
        });
        if let Some(short) = categories.iter().find(|category| category.cards.len() < 2) {
            return Err(CaseError::TooFewCards(short.name.clone()));
        }
        let deck = Deck::new(edition, categories)?;
        let mut seen = BTreeSet::new();
        if let Some(repeat) = deck.names().find(|name| !seen.insert(name.to_lowercase())) {
            return Err(CaseError::RepeatedCard(repeat.clone()));
        }
        Ok(deck)
    }
}

const SEPARATORS: [char; 7] = [',', ';', '\t', '、', '，', '；', '،'];

fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r', '\u{2028}']);
    lines.map(|line| line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'))
}

/// One card a line, or commas between cards. In a list that is mostly one a
/// line, a comma is part of a name, as in "Smith, Jr.".
fn split_list(text: &str) -> Vec<String> {
    let lines: Vec<&str> = lines(text).filter(|line| !line.is_empty()).collect();
    let trimmed = lines.iter().map(|line| line.trim_matches(SEPARATORS));
    let with_commas = trimmed
        .clone()
        .filter(|line| line.contains(SEPARATORS))
        .count();
    let separators: &[char] = if with_commas * 2 >= lines.len() {
        &SEPARATORS
    } else {
        &['\t']
    };
    trimmed
        .flat_map(|line| line.split(separators))
        .map(|item| tidy_name(without_bullet(item.trim())))
        .filter(|name| !name.is_empty())
        .collect()
}

fn without_bullet(item: &str) -> &str {
    let after_number = item.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < item.len() {
        after_number.strip_prefix(['.', ')'])
    } else {
        item.strip_prefix(['-', '*', '•', '–', '·'])
    };
    rest.filter(|rest| rest.starts_with(char::is_whitespace))
        .unwrap_or(item)
}

/// Three lists under headings that end in a colon, or with blank lines between them.
fn three_lists(text: &str) -> Option<[(Option<String>, String); 3]> {
    let by_heading = lines(text)
        .filter(|line| line.contains([':', '：']))
        .count()
        == 3;
    let mut lists: Vec<(Option<String>, String)> = Vec::new();
    let mut after_gap = true;
    for line in lines(&text.replace("\r\n", "\n")) {
        match line.split_once([':', '：']).filter(|_| by_heading) {
            Some((heading, rest)) => lists.push((Some(tidy_name(heading)), rest.into())),
            None if line.is_empty() => {}
            None if after_gap && !by_heading => lists.push((None, line.into())),
            None => lists.last_mut()?.1 += &format!("\n{line}"),
        }
        after_gap = line.is_empty();
    }
    lists
        .iter()
        .all(|(_, cards)| split_list(cards).len() > 1)
        .then_some(())?;
    lists.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lists(cards: [&str; 3]) -> DeckLists {
        DeckLists {
            cards: cards.map(String::from),
            ..DeckLists::blank()
        }
    }

    #[test]
    fn a_list_is_read_however_it_is_written() {
        for text in [
            "Wand\nGolden Snitch\nBook",
            "\u{feff}Wand\r\n\r\n Golden  Snitch \r\nBook\r\n",
            "Wand, Golden Snitch, Book,",
            "Wand;Golden Snitch;Book",
            "Wand\tGolden Snitch\tBook",
            "Wand、Golden Snitch、Book",
            "Wand,\nGolden Snitch,\nBook",
            "Wand, Golden Snitch,\nBook",
            "- Wand\n* Golden Snitch\n• Book",
            "1. Wand\n2) Golden Snitch\n10. Book",
        ] {
            assert_eq!(
                split_list(text),
                ["Wand", "Golden Snitch", "Book"],
                "{text:?}"
            );
        }
    }

    #[test]
    fn commas_and_numbers_that_belong_to_a_name_stay() {
        assert_eq!(
            split_list("Smith, Jr.\n221B Baker Street\n.38 Special\n3.5 Floppy"),
            [
                "Smith, Jr.",
                "221B Baker Street",
                ".38 Special",
                "3.5 Floppy"
            ]
        );
    }

    #[test]
    fn three_lists_pasted_at_once_fill_all_three() {
        let mut headed = DeckLists::blank();
        headed.put(0, "Who: A, B\nWhat:\n- C\n- D\n\nWhere: E; F".into());
        assert_eq!(headed.names, ["Who", "What", "Where"]);
        assert_eq!(headed.cards, ["A\nB", "C\nD", "E\nF"]);

        let mut spaced = DeckLists::blank();
        spaced.put(0, "A\r\nB\r\n\r\nC\r\nD\r\n\r\nE, F".into());
        assert_eq!(spaced, lists(["A\nB", "C\nD", "E\nF"]));
    }

    #[test]
    fn a_deck_that_cannot_be_played_says_why() {
        let refusal = |cards| lists(cards).to_deck(None).unwrap_err();
        assert_eq!(
            refusal(["A,B", "C D", "E,F"]),
            CaseError::TooFewCards("Weapons".into())
        );
        assert_eq!(
            refusal(["A,B", "C,D", "E,a"]),
            CaseError::RepeatedCard("a".into())
        );
        let rooms: String = (0..33).map(|room| format!("Room {room},")).collect();
        assert_eq!(refusal(["A,B", "C,D", &rooms]), CaseError::TooManyCards(37));
    }

    #[test]
    fn every_edition_survives_the_editor_unchanged() {
        for edition in Edition::all() {
            let deck = Deck::from(edition);
            assert_eq!(DeckLists::of(&deck).to_deck(Some(edition)), Ok(deck));
        }
    }
}
