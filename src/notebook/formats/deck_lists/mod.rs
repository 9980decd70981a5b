//! A deck as people type or paste it.
//!
//! `paste` notices a pasted deck. `outline` and `columns` find every [`Reading`] of it, and if
//! there is any doubt which is meant, the lists hold a [`Question`] until it is answered.

mod columns;
mod heading;
mod list;
mod outline;
mod paste;
mod reading;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::edition::{Edition, USUAL_HEADINGS};
use crate::notebook::case::limits::{CaseError, tidy_name};
use list::{join_list, split_list};
use paste::Paste;

pub(crate) use reading::{Layout, List, Reading, Stray};

/// Over twice the longest deck there can be, to leave room for a table's padding.
pub(crate) const MOST_TEXT_BYTES: usize = 32 << 10;
const MOST_LINES: usize = 200;
/// The longest list in any edition. Three short lines may be one such list, wrapped.
const LONGEST_USUAL_LIST: usize = 12;

/// For each category, its name and its cards as free text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeckLists {
    pub(crate) names: [String; 3],
    pub(crate) cards: [String; 3],
    /// The names that a paste gave, which go when its cards do. Typed names stay.
    pasted_names: [Option<String>; 3],
    replaced: bool,
    question: Option<Question>,
    last_paste: Option<LastPaste>,
    rewrites: usize,
}

/// A paste that is not used until the user says how to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    /// The category whose box it was pasted into.
    pub(crate) kind: usize,
    pub(crate) readings: Vec<Reading>,
    text: String,
}

/// What a [`Question`] is mainly about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// There are headings, but not over three lists.
    NotThreeLists,
    /// It reads as a deck in one way, but may not be one.
    WholeDeck,
    Layout,
    Headings,
    /// Some of the text may not be cards.
    Stray,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// By its place in [`Question::readings`].
    Reading(usize),
    OneList,
    Cancel,
}

/// A paste that rewrote the lists, until the next keystroke.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastPaste {
    pub(crate) whole_deck: bool,
    /// How each part that was not taken for cards starts.
    pub(crate) left_out: Vec<String>,
    before: Box<DeckLists>,
}

impl Question {
    pub(crate) fn doubt(&self) -> Doubt {
        match self.readings.as_slice() {
            [] => Doubt::NotThreeLists,
            [_] => Doubt::WholeDeck,
            [first, rest @ ..] if rest.iter().any(|other| other.layout != first.layout) => {
                Doubt::Layout
            }
            [first, rest @ ..]
                if rest
                    .iter()
                    .any(|other| other.headings() != first.headings()) =>
            {
                Doubt::Headings
            }
            _ => Doubt::Stray,
        }
    }
}

impl DeckLists {
    fn new(names: [String; 3], cards: [String; 3]) -> Self {
        Self {
            names,
            cards,
            pasted_names: Default::default(),
            replaced: false,
            question: None,
            last_paste: None,
            rewrites: 0,
        }
    }

    pub(crate) fn blank() -> Self {
        Self::new(USUAL_HEADINGS.map(String::from), Default::default())
    }

    pub(crate) fn of(deck: &Deck) -> Self {
        let categories = deck.categories().each_ref();
        Self::new(
            categories.map(|category| category.name.clone()),
            categories.map(|category| join_list(&category.cards)),
        )
    }

    /// Takes the new text of one box. A whole deck pasted into it replaces all three, or raises a question.
    pub(crate) fn put(&mut self, kind: usize, text: String) {
        self.last_paste = None;
        let fits = !is_too_long(&text);
        match fits
            .then(|| paste::between(&self.cards[kind], &text, kind))
            .flatten()
        {
            None => self.cards[kind] = text,
            Some(Paste::OneList(list)) => {
                self.begin_paste(false, Vec::new());
                self.fill(kind, &list);
            }
            Some(Paste::Deck(readings)) => match readings.as_slice() {
                [only] if only.sure && !self.may_be_one_list(only, kind) => self.replace(only),
                _ => {
                    self.question = Some(Question {
                        kind,
                        readings,
                        text,
                    })
                }
            },
        }
    }

    fn may_be_one_list(&self, reading: &Reading, kind: usize) -> bool {
        let cards: usize = reading.lists.iter().map(|list| list.cards.len()).sum();
        let has_other_lists =
            (0..3).any(|other| other != kind && !self.cards[other].trim().is_empty());
        (reading.layout, reading.headings()) == (Layout::Rows, 0)
            && cards <= LONGEST_USUAL_LIST
            && (has_other_lists || kind > 0)
    }

    fn begin_paste(&mut self, whole_deck: bool, left_out: Vec<String>) {
        self.last_paste = None;
        self.last_paste = Some(LastPaste {
            whole_deck,
            left_out,
            before: Box::new(self.clone()),
        });
        self.rewrites += 1;
    }

    fn replace(&mut self, reading: &Reading) {
        let mut left_out = reading.skipped.clone();
        if let Stray::LeftOut(words) = &reading.stray {
            left_out.push(words.clone());
        }
        self.question = None;
        self.begin_paste(true, left_out);
        for (kind, list) in reading.lists.iter().enumerate() {
            self.fill(kind, list);
        }
        self.replaced = true;
    }

    fn fill(&mut self, kind: usize, list: &List) {
        self.names[kind] = self.name_for(kind, list);
        self.pasted_names[kind].clone_from(&list.heading);
        self.cards[kind] = join_list(&list.cards);
    }

    /// What category `kind` would be called with `list` in it.
    pub(crate) fn name_for(&self, kind: usize, list: &List) -> String {
        match &list.heading {
            Some(heading) => heading.clone(),
            None if self.pasted_names[kind].as_ref() == Some(&self.names[kind]) => {
                USUAL_HEADINGS[kind].into()
            }
            None => self.name(kind),
        }
    }

    pub(crate) fn name(&self, kind: usize) -> String {
        Some(tidy_name(&self.names[kind]))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| USUAL_HEADINGS[kind].into())
    }

    /// How many cards a box holds, unless its text is too long to read.
    pub(crate) fn count(&self, kind: usize) -> Option<usize> {
        let text = &self.cards[kind];
        (!is_too_long(text)).then(|| split_list(text).len())
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        let Some(question) = self.question.take() else {
            return;
        };
        match answer {
            Answer::Reading(place) => match question.readings.get(place) {
                Some(reading) => self.replace(reading),
                None => self.question = Some(question),
            },
            Answer::OneList => self.cards[question.kind] = question.text,
            Answer::Cancel => {}
        }
    }

    pub(crate) fn last_paste(&self) -> Option<&LastPaste> {
        self.last_paste.as_ref()
    }

    pub(crate) fn undo_paste(&mut self) {
        if let Some(paste) = self.last_paste.take() {
            *self = Self {
                rewrites: self.rewrites + 1,
                ..*paste.before
            };
        }
    }

    /// Goes up whenever the boxes must be filled afresh, since one may hold a paste that left its list as it was.
    pub(crate) fn rewrites(&self) -> usize {
        self.rewrites
    }

    /// Whether a whole deck has been pasted over these lists, and not undone.
    pub(crate) fn was_replaced(&self) -> bool {
        self.replaced
    }

    pub(crate) fn to_deck(&self, edition: Option<Edition>) -> Result<Deck, CaseError> {
        if self.question.is_some() {
            return Err(CaseError::PasteUnsettled);
        }
        if let Some(kind) = (0..3).find(|&kind| is_too_long(&self.cards[kind])) {
            return Err(CaseError::ListTooLong(self.name(kind)));
        }
        let categories = [0, 1, 2].map(|kind| Category {
            name: self.name(kind),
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
fn is_too_long(text: &str) -> bool {
    let mut lines = text
        .split(list::LINE_BREAKS)
        .filter(|line| !list::trimmed(line).is_empty());
    text.len() > MOST_TEXT_BYTES || lines.nth(MOST_LINES).is_some()
}
