//! Noticing that a deck was pasted into a box, given only the box's text before and after.

use super::columns;
use super::heading::Heading;
use super::list::{INVISIBLE, LINE_BREAKS, SEPARATORS, split_list};
use super::outline::Outline;
use super::reading::{List, Reading};

pub(super) enum Paste {
    /// Every way to read it as a deck. With none, it has several headings but not three lists.
    Deck(Vec<Reading>),
    OneList(List),
}

/// What was pasted into the box for category `kind`. `None` is typing, or just some cards.
pub(super) fn between(old: &str, new: &str, kind: usize) -> Option<Paste> {
    let change = TextEdit::between(old, new);
    // A keystroke, a dictated phrase or a corrected word is on one line, and has no three headings.
    let inserted = plain(change.inserted());
    if inserted
        .lines()
        .filter(|line| !line.trim().is_empty())
        .count()
        < 2
    {
        return None;
    }
    let (likeliest, whole) = (plain(change.pasted(kind)), plain(new));
    let found = [&likeliest, &whole].into_iter().map(|text| readings(text));
    if let Some(readings) = found.into_iter().find(|readings| !readings.is_empty()) {
        return Some(Paste::Deck(readings));
    }
    let has_headings = |cards: &[String]| cards.iter().any(|card| Heading::of(card).is_no_card());
    match Outline::of(&whole).as_one_list() {
        Some(list) if !has_headings(&list.cards) => Some(Paste::OneList(list)),
        _ => has_headings(&split_list(&likeliest)).then_some(Paste::Deck(Vec::new())),
    }
}

fn readings(text: &str) -> Vec<Reading> {
    let outline = Outline::of(text);
    let (headed, columns) = (outline.under_headings(), columns::read(text));
    let all_headed = |readings: &[Reading]| {
        !readings.is_empty() && readings.iter().all(|reading| reading.headings() == 3)
    };
    let found = if all_headed(&headed) {
        headed
    } else if all_headed(&columns) {
        columns
    } else {
        let unheaded = [outline.between_gaps(), outline.in_rows(), columns].concat();
        if unheaded.is_empty() {
            headed
        } else {
            unheaded
        }
    };
    let mut different: Vec<Reading> = Vec::new();
    for mut reading in found {
        reading.sort_lists();
        if different.iter().all(|other| other.lists != reading.lists) {
            different.push(reading);
        }
    }
    different
}

/// With one kind of line break and the usual separators.
fn plain(text: &str) -> String {
    let text = (text.replace("\r\n", "\n").replace(LINE_BREAKS, "\n")).replace(INVISIBLE, "");
    let is_between_cards = |mark: &&str| {
        let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        let divided = lines().filter(|line| line.contains(mark)).count();
        divided >= 3 && divided * 2 >= lines().count()
    };
    match [" / ", " · ", " • "].into_iter().find(is_between_cards) {
        Some(mark) => text.replace(mark, "; "),
        None => a_line_for_each_list(text),
    }
}

/// Breaks up "Who: A, B. What: C, D. Where: E, F".
fn a_line_for_each_list(text: String) -> String {
    let parts: Vec<&str> = text.trim().split(':').collect();
    let [first, middle @ .., last] = parts.as_slice() else {
        return text;
    };
    if middle.len() < 2 || text.trim().contains('\n') {
        return text;
    }
    let broken = middle.iter().map(|part| {
        let divided = (part.rsplit_once(['.', ';', '|', '/'])).or_else(|| part.rsplit_once(' '));
        divided.map_or_else(
            || format!("{part}:"),
            |(cards, heading)| format!("{cards}\n{heading}:"),
        )
    });
    format!("{first}:{}{last}", broken.collect::<String>())
}

struct TextEdit<'a> {
    old: &'a str,
    new: &'a str,
    /// How many bytes the two texts share at the start, and at the end. These may overlap.
    start: usize,
    end: usize,
}

impl<'a> TextEdit<'a> {
    fn between(old: &'a str, new: &'a str) -> Self {
        fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
            let same = pairs.take_while(|(old, new)| old == new);
            same.map(|(letter, _)| letter.len_utf8()).sum()
        }
        Self {
            old,
            new,
            start: shared(old.chars().zip(new.chars())),
            end: shared(old.chars().rev().zip(new.chars().rev())),
        }
    }

    /// The least that can have been put in.
    fn inserted(&self) -> &'a str {
        let end = self.end.min(self.old.len() - self.start);
        self.between_kept(self.start, end)
    }

    fn between_kept(&self, start: usize, end: usize) -> &'a str {
        let range = start..self.new.len().saturating_sub(end);
        self.new.get(range).unwrap_or_default()
    }

    /// What was most likely on the clipboard. A new deck may begin or end as the old list did.
    fn pasted(&self, kind: usize) -> &'a str {
        if self.start + self.end >= self.old.len() {
            self.pasted_at_caret()
        } else {
            self.pasted_over_selection(kind)
        }
    }

    fn pasted_at_caret(&self) -> &'a str {
        let old = self.old;
        let at_line_end = |&at: &usize| {
            old.split_at_checked(at).is_some_and(|(before, after)| {
                before.is_empty()
                    || after.is_empty()
                    || before.ends_with('\n')
                    || after.starts_with('\n')
            })
        };
        let caret = (old.len() - self.end..=self.start).find(at_line_end);
        let caret = caret.unwrap_or(self.start);
        let pasted = self.between_kept(caret, old.len() - caret);
        // Nobody copies from the end of a line, so this replaced the list with one that starts the same.
        let carries_on = pasted.starts_with(LINE_BREAKS) || pasted.starts_with(SEPARATORS);
        match carries_on && caret == old.len() && !starts_with_heading(pasted) {
            true => self.new,
            false => pasted,
        }
    }

    fn pasted_over_selection(&self, kind: usize) -> &'a str {
        // Less than a line in common is chance, and a selection is of whole words.
        let (start, end) = (
            &self.old[..self.start],
            &self.old[self.old.len() - self.end..],
        );
        let kept = |shared: &str, words: &str| {
            if shared.contains('\n') {
                words.len()
            } else {
                0
            }
        };
        let in_a_word = |c: char| !c.is_whitespace();
        let start = kept(start, start.trim_end_matches(in_a_word));
        let end = kept(end, end.trim_start_matches(in_a_word));
        let pasted = self.between_kept(start, end);
        match (kind, start, end) {
            (0, _, 0) if !starts_with_heading(pasted) => self.new,
            (2, 0, _) => self.new,
            _ => pasted,
        }
    }
}

fn starts_with_heading(text: &str) -> bool {
    let first = text.split(LINE_BREAKS).find(|line| !line.trim().is_empty());
    let first_cell = first.and_then(|line| line.split('\t').next());
    first_cell.is_some_and(|cell| Heading::of(cell).is_evident())
}
