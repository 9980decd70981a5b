//! A deck while it is being typed or pasted: a list of cards for each category.

mod found;
mod headings;
mod list;
mod outline;
mod paste;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use found::{List, Paste};
pub(crate) use list::names_in;
use list::{join_list, split_list};
use serde::{Deserialize, Serialize};

use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::edition::{Edition, USUAL_HEADINGS, USUALLY_BY_DICE};
use crate::notebook::case::limits::{CaseError, tidy_name};
use crate::text::{comparable, t};

pub(crate) const MOST_TEXT_BYTES: usize = 32 * 1024;
const MOST_LINES: usize = 200;
/// More than a deck can have, so that the user can choose which to remove.
const MOST_LISTS: usize = 12;
/// A keyboard puts in a word at a time, at most.
const LONGEST_KEYSTROKE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TypedList {
    /// If it is blank, the list has the usual name for its place.
    pub(crate) name: String,
    pub(crate) cards: String,
    pub(crate) by_dice: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeckLists {
    lists: Vec<TypedList>,
    replaced: bool,
    last_rewrite: Option<Rewrite>,
    rewrites: usize,
}

/// A change to several lists at once, which can be undone until the next keystroke.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rewrite {
    /// What was not taken for cards.
    pub(crate) left_out: Vec<String>,
    /// The box that a deck was pasted into, and its text then.
    pasted: Option<(usize, String)>,
    before: (Vec<TypedList>, bool),
}

/// The ways in which a paste is most often misread, and what else the preview can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mend {
    /// The first card of each list is its name.
    TakeHeadings,
    SwapRowsAndColumns,
    /// The paste was meant for its own box alone.
    KeepAsOneList,
    MoveUp(usize),
    Remove(usize),
    Add,
    Undo,
}

impl From<Vec<TypedList>> for DeckLists {
    fn from(lists: Vec<TypedList>) -> Self {
        Self {
            lists,
            replaced: false,
            last_rewrite: None,
            rewrites: 0,
        }
    }
}

impl DeckLists {
    pub(crate) fn blank() -> Self {
        let list = |(place, name)| TypedList {
            name: String::from(name),
            cards: String::new(),
            by_dice: place == USUALLY_BY_DICE,
        };
        Vec::from_iter((0..).zip(USUAL_HEADINGS).map(list)).into()
    }

    pub(crate) fn of(deck: &Deck) -> Self {
        let list = |it: &Category| TypedList {
            name: it.name.clone(),
            cards: join_list(&it.cards),
            by_dice: it.by_dice,
        };
        Vec::from_iter(deck.categories().iter().map(list)).into()
    }

    pub(crate) fn all(&self) -> &[TypedList] {
        &self.lists
    }

    pub(crate) fn edit(&mut self, place: usize, edit: impl FnOnce(&mut TypedList)) {
        self.last_rewrite = None;
        self.lists.get_mut(place).map(edit);
    }

    /// Takes the new text of one box. Several lists pasted into it replace all that were there.
    pub(crate) fn put(&mut self, place: usize, text: String) {
        let Some(old) = self.lists.get(place).map(|list| &list.cards) else {
            return;
        };
        if is_too_long(&text) || !is_a_paste(old, &text) {
            return self.edit(place, |list| list.cards = text);
        }
        // The paste went in beside the old list, or over it and has that list at one end.
        let (whole, part) = (
            Paste::of(&text),
            inserted(old, &text)
                .filter(|_| !old.is_empty())
                .map(Paste::of),
        );
        let is_beside = part.is_some();
        let is_no_worse = |part: &Paste| {
            part.lists.len() >= whole.lists.len()
                || part.lists.len() > 1 && part.lists.iter().all(|it| it.heading.is_some())
        };
        let Paste { lists, left_out } = part.filter(is_no_worse).unwrap_or(whole);
        match &lists[..] {
            [_, _, ..] if lists.len() <= MOST_LISTS => {
                self.rewrite(left_out, Some((place, text)));
                let has_rooms = lists.iter().any(List::is_of_rooms);
                let typed = |(place, list): (usize, List)| TypedList {
                    by_dice: if has_rooms {
                        list.is_of_rooms()
                    } else {
                        place == USUALLY_BY_DICE && list.usual_place().is_none()
                    },
                    name: list.heading.unwrap_or_default(),
                    cards: join_list(&list.cards),
                };
                (self.lists, self.replaced) = ((0..).zip(lists).map(typed).collect(), true);
            }
            [list]
                if !is_beside
                    && (list.heading.is_some()
                        || list.cards != split_list(&text)
                        || text.contains(['*', '_'])) =>
            {
                self.rewrite(left_out, None);
                self.lists[place].cards = join_list(&list.cards);
                list.heading
                    .iter()
                    .for_each(|it| self.lists[place].name.clone_from(it));
            }
            _ => self.edit(place, |list| list.cards = text),
        }
    }

    fn rewrite(&mut self, left_out: Vec<String>, pasted: Option<(usize, String)>) {
        self.last_rewrite = Some(Rewrite {
            left_out,
            pasted,
            before: (self.lists.clone(), self.replaced),
        });
        self.rewrites += 1;
    }

    /// Those that may be wanted for the paste that has just been read.
    pub(crate) fn mends(&self) -> Vec<Mend> {
        let is_unnamed = self.lists.iter().all(|list| list.name.is_empty());
        let is_a_table = self.cards().iter().all(|cards| cards.len() <= MOST_LISTS);
        let offers = [
            (Mend::TakeHeadings, is_unnamed),
            (Mend::SwapRowsAndColumns, is_unnamed && is_a_table),
            (Mend::KeepAsOneList, is_unnamed),
        ];
        let is_pasted = self
            .last_rewrite
            .as_ref()
            .is_some_and(|it| it.pasted.is_some());
        Vec::from_iter(
            offers
                .into_iter()
                .filter(|it| is_pasted && it.1)
                .map(|it| it.0),
        )
    }

    pub(crate) fn mend(&mut self, mend: Mend) {
        let mut cards = self.cards();
        self.rewrites += 1;
        match mend {
            Mend::TakeHeadings if self.mends().contains(&mend) => {
                for (list, cards) in self
                    .lists
                    .iter_mut()
                    .zip(&mut cards)
                    .filter(|(_, it)| !it.is_empty())
                {
                    (list.name, list.cards) = (cards.remove(0), join_list(cards));
                }
            }
            Mend::SwapRowsAndColumns => {
                let row = |place: usize| TypedList {
                    name: String::new(),
                    cards: join_list(&Vec::from_iter(
                        cards.iter().filter_map(|it| it.get(place).cloned()),
                    )),
                    by_dice: place == USUALLY_BY_DICE,
                };
                self.lists = (0..cards.iter().map(Vec::len).max().unwrap_or(0))
                    .map(row)
                    .collect();
            }
            Mend::KeepAsOneList | Mend::Undo => {
                if let Some(Rewrite { pasted, before, .. }) = self.last_rewrite.take() {
                    (self.lists, self.replaced) = before;
                    if let Some((place, text)) = pasted.filter(|_| mend == Mend::KeepAsOneList) {
                        self.edit(place, |list| list.cards = text);
                    }
                }
            }
            Mend::MoveUp(place @ 1..) if place < self.lists.len() => {
                // A list keeps the name that it is shown with.
                (place - 1..=place).for_each(|at| self.lists[at].name = self.name(at));
                self.lists.swap(place - 1, place);
            }
            Mend::Remove(place) if place < self.lists.len() => {
                self.rewrite(Vec::new(), None);
                self.lists.remove(place);
            }
            Mend::Add => self.lists.push(TypedList::default()),
            Mend::TakeHeadings | Mend::MoveUp(_) | Mend::Remove(_) => {}
        }
    }

    fn cards(&self) -> Vec<Vec<String>> {
        let cards = |list: &TypedList| (!is_too_long(&list.cards)).then(|| split_list(&list.cards));
        self.lists
            .iter()
            .map(|list| cards(list).unwrap_or_default())
            .collect()
    }

    pub(crate) fn name(&self, place: usize) -> String {
        let usual = || {
            USUAL_HEADINGS
                .get(place)
                .map_or_else(|| t!("deck-numbered", number = place + 1), |&it| it.into())
        };
        let typed = self.lists.get(place).map(|list| tidy_name(&list.name));
        typed.filter(|name| !name.is_empty()).unwrap_or_else(usual)
    }

    /// How many cards each box holds. A text that is too long to read has none.
    pub(crate) fn counts(&self) -> Vec<usize> {
        self.cards().iter().map(Vec::len).collect()
    }

    pub(crate) fn last_rewrite(&self) -> Option<&Rewrite> {
        self.last_rewrite.as_ref()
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
        if let Some(place) = self.lists.iter().position(|list| is_too_long(&list.cards)) {
            return Err(CaseError::ListTooLong(self.name(place)));
        }
        let category = |(place, cards)| Category {
            name: self.name(place),
            cards,
            by_dice: self.lists[place].by_dice,
        };
        let categories = Vec::from_iter((0..).zip(self.cards()).map(category));
        if let Some(short) = categories.iter().find(|category| category.cards.len() < 2) {
            return Err(CaseError::TooFewCards(short.name.clone()));
        }
        let deck = Deck::new(edition, categories)?;
        let mut seen = BTreeSet::new();
        if let Some(repeat) = deck.names().find(|name| !seen.insert(comparable(name))) {
            return Err(CaseError::RepeatedCard(repeat.clone()));
        }
        Ok(deck)
    }
}

/// How many bytes two texts have in common at their starts, and then at their ends.
fn in_common(old: &str, new: &str) -> (usize, usize) {
    let length = |(a, b): (char, char)| (a == b).then_some(a.len_utf8());
    let start: usize = old.chars().zip(new.chars()).map_while(length).sum();
    let ends = old[start..].chars().rev().zip(new[start..].chars().rev());
    (start, ends.map_while(length).sum())
}

/// Whether `new` came from `old` by pasting several names.
pub(crate) fn is_a_paste(old: &str, new: &str) -> bool {
    let (start, end) = in_common(old, new);
    let added = list::trimmed(&new[start..new.len() - end]);
    added.chars().count() > LONGEST_KEYSTROKE
        && (added.contains(list::LINE_BREAKS) || added.contains(list::SEPARATORS))
}

/// What was put into `old` to make `new`, if nothing was taken out.
fn inserted<'a>(old: &str, new: &'a str) -> Option<&'a str> {
    let (start, end) = in_common(old, new);
    let in_the_middle = (start + end == old.len()).then(|| &new[start..new.len() - end]);
    new.strip_prefix(old)
        .or(new.strip_suffix(old))
        .or(in_the_middle)
}

fn is_too_long(text: &str) -> bool {
    let mut lines = text
        .split(list::LINE_BREAKS)
        .filter(|line| !list::trimmed(line).is_empty());
    text.len() > MOST_TEXT_BYTES || lines.nth(MOST_LINES).is_some()
}
