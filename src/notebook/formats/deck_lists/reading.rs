//! One way to read a pasted text as a deck.

use super::heading::{Heading, is_in_capitals, is_printed_card, kind_of};
use super::list::split_list;

/// How the three lists lie in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// One below another, each on several lines or under a heading.
    Blocks,
    Rows,
    Columns,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct List {
    pub(crate) heading: Option<String>,
    pub(crate) cards: Vec<String>,
}

impl List {
    /// The same list, with its first item as its heading.
    pub(super) fn headed(&self) -> Self {
        let Some((first, cards)) = self.cards.split_first() else {
            return self.clone();
        };
        let Heading { name, rest, .. } = Heading::of(first);
        Self {
            heading: Some(name),
            cards: [split_list(&rest).as_slice(), cards].concat(),
        }
    }

    /// Its heading, or else its first card.
    pub(super) fn label(&self) -> String {
        let label = self.heading.as_ref().or(self.cards.first());
        label.cloned().unwrap_or_default()
    }
}

/// What a reading does with a part of the text that may not belong where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stray {
    Kept,
    /// With the words that the part starts with.
    LeftOut(String),
    MovedToLastList(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) layout: Layout,
    pub(crate) lists: [List; 3],
    /// Titles and the like, which are plainly not cards.
    pub(crate) skipped: Vec<String>,
    pub(crate) stray: Stray,
    /// If no other reading fits, this one can be used without asking.
    pub(super) sure: bool,
}

impl Reading {
    pub(super) fn new(layout: Layout, lists: [List; 3], skipped: &[String]) -> Self {
        Self {
            layout,
            lists,
            skipped: skipped.to_vec(),
            stray: Stray::Kept,
            sure: true,
        }
    }

    /// Three lists as they are. Of more, the first three and the last three.
    pub(super) fn of_any(layout: Layout, lists: &[List], skipped: &[String]) -> Vec<Self> {
        let three = |lists: Option<&[List; 3]>, other: Option<&List>| {
            Some(Self {
                stray: other.map_or(Stray::Kept, |list| Stray::LeftOut(list.label())),
                sure: other.is_none(),
                ..Self::new(layout, lists?.clone(), skipped)
            })
        };
        let first = three(lists.first_chunk(), lists.get(3));
        let last = three(lists.last_chunk(), lists.first()).filter(|_| lists.len() > 3);
        let last = last.filter(Self::has_enough_cards);
        first.into_iter().chain(last).collect()
    }

    pub(crate) fn headings(&self) -> usize {
        let headed = self.lists.iter().filter(|list| list.heading.is_some());
        headed.count()
    }

    pub(super) fn has_enough_cards(&self) -> bool {
        self.lists.iter().all(|list| list.cards.len() >= 2)
    }

    /// This reading with its lists' first items as headings, as cards, or both ways if nothing settles it.
    /// `likely_cards` says that the layout gives no reason to expect headings.
    pub(super) fn with_or_without_headings(self, likely_cards: bool) -> Vec<Self> {
        let first = |kind: usize| self.lists[kind].label();
        let evident = [0, 1, 2].map(|kind| Heading::of(&first(kind)).is_no_card());
        let printed = (0..3).filter(|&kind| is_printed_card(&first(kind), kind));
        // Headings that are new to Parlour still tend to be plurals, or in capitals.
        let stands_out = |list: &&List| match list.cards.as_slice() {
            [first, second, ..] => {
                first.ends_with('s') || is_in_capitals(first) && !is_in_capitals(second)
            }
            _ => false,
        };
        let likely_cards = likely_cards && self.lists.iter().filter(stands_out).count() < 2;
        let choices = match (evident.iter().filter(|&&is| is).count(), printed.count()) {
            (3, _) | (2, 0) => vec![[true; 3]],
            (0, printed) if likely_cards || printed >= 2 => vec![[false; 3]],
            _ => vec![[true; 3], evident],
        };
        let readings = choices.into_iter().map(|headed| Self {
            lists: [0, 1, 2].map(|kind| match headed[kind] {
                true => self.lists[kind].headed(),
                false => self.lists[kind].clone(),
            }),
            ..self.clone()
        });
        // Under plain headings, a list that is too short is a slip to point out, not a misreading.
        readings
            .filter(|reading| evident == [true; 3] || reading.has_enough_cards())
            .collect()
    }

    /// Puts the lists in the order of an accusation, if their headings say which is which.
    pub(super) fn sort_lists(&mut self) {
        let kind = |list: &List| kind_of(list.heading.as_ref()?);
        let place = |wanted| self.lists.iter().find(|list| kind(list) == Some(wanted));
        if let [Some(who), Some(what), Some(place)] = [0, 1, 2].map(place) {
            self.lists = [who, what, place].map(List::clone);
        }
    }
}
