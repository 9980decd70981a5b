//! Finding the lists in a pasted text. It makes one guess, which the sheet shows and lets the user mend.

use serde_json::Value;

use super::found::{List, Paste};
use super::headings::{is_usual, usual_word};
use super::list::{LINE_BREAKS, card_name, csv_rows, is_rule, split_list};
use super::outline;
use crate::notebook::case::limits::{CATEGORIES, tidy_name};
use crate::support::sorting::SharedSort;
use crate::text::comparable;

impl Paste {
    pub(super) fn of(text: &str) -> Self {
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace(LINE_BREAKS, "\n");
        let formats = [from_json, from_brackets, from_table];
        let is_one_array = text.trim().starts_with('[') && text.trim().ends_with(']');
        let found = formats
            .iter()
            .map(|read| read(&text))
            .find(|it| it.lists.len() > usize::from(!is_one_array));
        let mut paste = found.unwrap_or_else(|| outline::read(&text));
        paste.put_in_the_usual_order();
        paste
    }

    /// A list under an unknown heading takes a place that the others leave free.
    fn put_in_the_usual_order(&mut self) {
        let taken = Vec::from_iter(self.lists.iter().filter_map(List::usual_place));
        let mut free = (0..).filter(|place| !taken.contains(place));
        let mut placed = Vec::from_iter(
            self.lists
                .drain(..)
                .map(|it| (it.usual_place().or_else(|| free.next()), it)),
        );
        placed.shared_sort_by_key(|&(place, _)| place);
        self.lists = placed.into_iter().map(|(_, list)| list).collect();
    }

    /// From pairs of a category and a card.
    fn sorted<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut paste = Self::default();
        for (category, card) in pairs {
            let is_its_own = |it: &&mut List| {
                it.heading.as_deref().map(comparable) == Some(comparable(category))
            };
            match paste.lists.iter_mut().find(is_its_own) {
                Some(list) => list.cards.push(card_name(card)),
                None => paste.lists.push(List {
                    heading: Some(card_name(category)),
                    cards: vec![card_name(card)],
                }),
            }
        }
        paste
    }
}

/// Every array of names, or of things that have a `name`, under the key or the name that it belongs to.
fn from_json(text: &str) -> Paste {
    fn name(value: &Value) -> Option<&str> {
        value.as_str().or_else(|| value["name"].as_str())
    }
    fn collect(value: &Value, key: Option<&str>, lists: &mut Vec<List>) {
        let is_card = |it: &Value| {
            it.as_object()
                .is_none_or(|it| !it.values().any(Value::is_array))
                && name(it).is_some()
        };
        match value {
            Value::Array(items) if items.iter().all(is_card) => {
                let kind = |it| {
                    ["category", "type", "kind"]
                        .iter()
                        .find_map(|key| Value::get(it, key)?.as_str())
                };
                match items
                    .iter()
                    .map(|it| kind(it).zip(name(it)))
                    .collect::<Option<Vec<_>>>()
                {
                    Some(pairs) => lists.extend(Paste::sorted(pairs.into_iter()).lists),
                    None => lists.push(List {
                        heading: key.map(tidy_name),
                        cards: items.iter().filter_map(name).map(tidy_name).collect(),
                    }),
                }
            }
            Value::Array(items) => items.iter().for_each(|item| collect(item, None, lists)),
            Value::Object(fields) => {
                for (key, field) in fields {
                    collect(
                        field,
                        name(value).filter(|_| key == "cards").or(Some(key)),
                        lists,
                    );
                }
            }
            _ => {}
        }
    }
    let mut paste = Paste::default();
    collect(
        &serde_json::from_str(text).unwrap_or_default(),
        None,
        &mut paste.lists,
    );
    // An object forgets the order of its keys.
    paste.lists.shared_sort_by_key(|list| {
        list.cards
            .first()
            .and_then(|card| text.find(&format!("\"{card}\"")))
    });
    paste
}

/// As most programming languages write lists: `rooms = ['Hall', 'Spa']`.
fn from_brackets(text: &str) -> Paste {
    // An empty pair is part of a type, or a box to tick.
    let text = text.replace("[]", "");
    let lists = text.split_inclusive([']', '}']).filter_map(|piece| {
        let (before, inside) = piece.strip_suffix([']', '}'])?.rsplit_once(['[', '{'])?;
        let cards = split_list(&inside.replace('\n', " "));
        let words = before
            .rsplit(|it: char| !it.is_alphanumeric())
            .filter(|it| !it.is_empty());
        let heading = usual_word(before.rsplit('\n').next()?)
            .map(|it| it.0)
            .or(words.into_iter().next());
        (cards.len() > 1).then(|| List {
            heading: heading.map(String::from),
            cards,
        })
    });
    Paste {
        lists: lists.collect(),
        left_out: Vec::new(),
    }
}

/// Cells from a spreadsheet, CSV or a Markdown table: a column for each category, or a row for each card.
fn from_table(text: &str) -> Paste {
    let lines = Vec::from_iter(
        text.lines()
            .filter(|line| !is_rule(line) && !line.trim().is_empty()),
    );
    let rows_with = |mark| {
        lines
            .iter()
            .filter(|line| line.trim_start_matches('\t').contains(mark))
            .count()
    };
    let Some(mark) = ['\t', '|', ';', ',']
        .into_iter()
        .find(|&it| rows_with(it) > 2 && rows_with(it) * 3 >= lines.len() * 2)
    else {
        return Paste::default();
    };
    let start = lines.iter().position(|line| {
        csv_rows(line, mark)
            .concat()
            .iter()
            .filter(|it| !it.is_empty())
            .count()
            > 1
    });
    let (titles, lines) = lines.split_at(start.unwrap_or(0));
    let mut rows = csv_rows(&lines.join("\n"), mark);
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let column = |at: usize| {
        Vec::from_iter(
            rows.iter()
                .map(|row| row.get(at).map_or("", String::as_str)),
        )
    };
    let mut columns = Vec::from_iter((0..width).map(column));
    // Row numbers are no list.
    columns.retain(|cells| {
        cells
            .iter()
            .skip(1)
            .any(|cell| !cell.is_empty() && cell.parse::<u32>().is_err())
    });

    let first_row = Vec::from_iter(columns.iter().map(|cells| cells[0]));
    let is_headed = first_row
        .iter()
        .filter(|cell| is_usual(&card_name(cell)))
        .count()
        > 1
        || text.lines().any(|it| it.contains('|') && is_rule(it));
    let has_headings_down = rows
        .iter()
        .filter(|row| is_usual(&row[0]) || row[0].contains([':', '：']))
        .count()
        > 1;
    let mut paste = match by_category(&columns) {
        Some(paste) => paste,
        None if is_headed
            || !has_headings_down && rows.len() > *CATEGORIES.end() && columns.len() > 2 =>
        {
            by_column(&columns, is_headed)
        }
        None => return Paste::default(),
    };
    paste.left_out.extend(
        titles
            .iter()
            .map(|title| card_name(title))
            .filter(|it| !it.is_empty()),
    );
    paste
}

fn by_column(columns: &[Vec<&str>], is_headed: bool) -> Paste {
    let list = |cells: &Vec<&str>| {
        let heading = is_headed.then(|| card_name(cells[0]));
        let cards = cells.iter().map(|cell| card_name(cell));
        List {
            cards: cards
                .filter(|it| !it.is_empty() && Some(it) != heading.as_ref())
                .collect(),
            heading,
        }
    };
    Paste {
        lists: columns.iter().map(list).collect(),
        left_out: Vec::new(),
    }
}

/// If one column repeats a few words, those are the categories, and the first other column has the cards.
fn by_category(columns: &[Vec<&str>]) -> Option<Paste> {
    (0..columns.len()).find_map(|at| {
        let pairs = columns[at]
            .iter()
            .copied()
            .zip(columns.get(usize::from(at == 0))?.iter().copied());
        let mut paste = Paste::sorted(pairs.filter(|(category, _)| !category.is_empty()));
        // The first row may only name the columns.
        if paste.lists.first()?.cards.len() == 1 {
            paste.lists.remove(0);
        }
        let is_deck = paste.lists.iter().all(|list| list.cards.len() > 1)
            && columns[at].iter().all(|it| !it.is_empty());
        (is_deck && paste.lists.len() > 1).then_some(paste)
    })
}
