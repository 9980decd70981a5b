//! Decks copied from a spreadsheet or a table.

use super::heading::Heading;
use super::list::{card_name, csv_rows, is_rule};
use super::reading::{Layout, List, Reading, Stray};

/// How many rows at the bottom may be a total or a note.
const MOST_FOOTER_ROWS: usize = 2;
const MOST_COLUMNS: usize = 64;
/// Three, and a few titles.
const MOST_CATEGORIES: usize = 8;

type Row = Vec<String>;

pub(super) fn read(text: &str) -> Vec<Reading> {
    let delimited = (['\t', '|', ';', ','].into_iter())
        .filter(|&delimiter| text.contains(delimiter))
        .map(|delimiter| read_rows(csv_rows(text, delimiter), "\t|".contains(delimiter)));
    let lined_up = || {
        let cells = |line: &str| {
            let cells = line.split("  ").map(str::trim);
            cells
                .filter(|cell| !cell.is_empty())
                .map(String::from)
                .collect()
        };
        read_rows(text.lines().map(cells).collect(), false)
    };
    (delimited.into_iter().find(|readings| !readings.is_empty())).unwrap_or_else(lined_up)
}

/// `surely_cells` is false where the delimiter is one that people also write lists with.
fn read_rows(mut rows: Vec<Row>, surely_cells: bool) -> Vec<Reading> {
    let is_a_rule = |row: &Row| is_rule(&row.concat());
    let above_rule = (rows.windows(2))
        .find(|pair| filled(&pair[0]).count() >= 3 && is_a_rule(&pair[1]))
        .map(|pair| pair[0].clone());
    rows.retain(|row| filled(row).next().is_some() && !is_a_rule(row));
    if let Some(reading) = card_and_category(&rows) {
        return vec![reading];
    }
    let is_header = |row: &Row| {
        let headings = || filled(row).map(|cell| Heading::of(cell));
        let is_marked = |heading: Heading| heading.is_evident() && heading.rest.is_empty();
        Some(row) == above_rule.as_ref()
            || headings().filter(|heading| heading.kind.is_some()).count() >= 2
            || Some(row) == rows.first() && headings().count() >= 3 && headings().all(is_marked)
    };
    let header = rows.iter().position(is_header);
    let is_full = |row: &Row| filled(row).count() >= 3;
    let Some(start) = header.or_else(|| rows.iter().position(is_full)) else {
        return Vec::new();
    };
    let skipped = Vec::from_iter(rows.drain(..start).map(|row| words_of(&row)));
    let sheet = Spreadsheet {
        has_header: header.is_some(),
        surely_cells,
        skipped,
    };
    if sheet.has_header {
        // A long table repeats its header on each page.
        let header = rows.remove(0);
        rows.retain(|row| *row != header);
        rows.insert(0, header);
    } else if rows.iter().filter(|row| is_full(row)).count() < 2 {
        return Vec::new();
    }
    sheet.with_or_without_footer(&rows)
}

struct Spreadsheet {
    has_header: bool,
    surely_cells: bool,
    skipped: Vec<String>,
}

impl Spreadsheet {
    fn with_or_without_footer(&self, rows: &[Row]) -> Vec<Reading> {
        let mut readings = self.readings(rows);
        // With no delimiter on a line, nothing says which column it is in.
        let loose = rows.iter().rposition(|row| row.len() > 1).map(|at| at + 1);
        let loose = loose.filter(|&at| at < rows.len());
        let resumes = |&at: &usize| {
            let is_below_a_hole = |column| {
                !cell(&rows[at], column).is_empty() && cell(&rows[at - 1], column).is_empty()
            };
            filled(&rows[at]).count() < 3 && (0..rows[at].len()).any(is_below_a_hole)
                || filled(&rows[at]).all(|cell| is_number(cell))
        };
        let footer = (rows.len().saturating_sub(MOST_FOOTER_ROWS).max(2)..rows.len()).find(resumes);
        let Some(end) = footer.or(loose) else {
            return readings;
        };
        let first_words = words_of(&rows[end]);
        let shorter = self.readings(&rows[..end]).into_iter();
        for shorter in shorter.filter(Reading::has_enough_cards) {
            if footer.is_none() {
                let mut moved = shorter.clone();
                let cards = rows[end..].iter().map(|row| card_name(cell(row, 0)));
                moved.lists[2].cards.extend(cards);
                moved.stray = Stray::MovedToLastList(first_words.clone());
                readings.push(moved);
            }
            readings.push(Reading {
                stray: Stray::LeftOut(first_words.clone()),
                sure: false,
                ..shorter
            });
        }
        readings
    }

    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        let width = rows
            .iter()
            .map(Vec::len)
            .max()
            .unwrap_or(0)
            .min(MOST_COLUMNS);
        let column = |column: usize| {
            let mut cells = rows.iter().map(|row| cell(row, column));
            let heading = self.has_header.then(|| cells.next()).flatten();
            let cards = cells.map(card_name).filter(|card| !card.is_empty());
            List {
                heading: (heading.map(|cell| Heading::of(cell).name))
                    .filter(|name| !name.is_empty()),
                cards: cards.collect(),
            }
        };
        let mut lists: Vec<List> = (0..width).map(column).collect();
        lists.retain(|list| !list.cards.is_empty());
        if lists.len() > 3 {
            // Row numbers and ticks.
            let is_filler = |card: &String| is_number(card) || card.chars().count() == 1;
            let below_a_heading = |list: &List| usize::from(list.cards.len() > 1);
            lists.retain(|list| !list.cards[below_a_heading(list)..].iter().all(is_filler));
        }
        let mut skipped = self.skipped.clone();
        let is_named = |list: &List| Heading::of(&list.label()).kind.is_some_and(|kind| kind < 3);
        if lists.iter().filter(|list| is_named(list)).count() == 3
            && lists.iter().all(|list| list.heading.is_some())
        {
            skipped.extend(lists.iter().filter(|list| !is_named(list)).map(List::label));
            lists.retain(is_named);
        }
        if lists.len() > 3 && !self.has_header && (!self.surely_cells || rows.len() <= lists.len())
        {
            return Vec::new();
        }
        let readings = Reading::of_any(Layout::Columns, &lists, &skipped);
        if self.has_header {
            return readings;
        }
        let readings = readings.into_iter().map(|reading| Reading {
            sure: reading.sure && self.surely_cells,
            ..reading
        });
        readings
            .flat_map(|reading| reading.with_or_without_headings(false))
            .collect()
    }
}

/// A row for each card, with its category beside it, or beside only the first of its kind.
fn card_and_category(rows: &[Row]) -> Option<Reading> {
    if rows.iter().any(|row| filled(row).count() > 2) {
        return None;
    }
    [(0, 1), (1, 0)]
        .into_iter()
        .find_map(|(categories, cards)| {
            let (mut lists, mut category) = (Vec::<List>::new(), None);
            for row in rows {
                if lists.len() > MOST_CATEGORIES {
                    return None;
                }
                let named = Some(cell(row, categories)).filter(|name| !name.is_empty());
                category = named.map(|name| Heading::of(name).name).or(category);
                let card = Some(card_name(cell(row, cards))).filter(|card| !card.is_empty());
                match lists.iter_mut().find(|list| list.heading == category) {
                    Some(list) => list.cards.extend(card),
                    None => lists.push(List {
                        heading: category.clone(),
                        cards: Vec::from_iter(card),
                    }),
                }
            }
            // A title or a header is a category with one card at most.
            let start = lists.iter().position(|list| list.cards.len() > 1)?;
            let skipped = Vec::from_iter(lists.drain(..start).map(|list| list.label()));
            let reading = Reading::new(Layout::Columns, lists.try_into().ok()?, &skipped);
            (reading.headings() == 3 && reading.has_enough_cards()).then_some(reading)
        })
}

fn cell(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn filled(row: &Row) -> impl Iterator<Item = &String> {
    row.iter().filter(|cell| !cell.is_empty())
}

fn words_of(row: &Row) -> String {
    let cells: Vec<&str> = filled(row).map(String::as_str).collect();
    Heading::of(&cells.join(" ")).name
}

fn is_number(cell: &str) -> bool {
    cell.trim_end_matches('.').parse::<u32>().is_ok()
}
