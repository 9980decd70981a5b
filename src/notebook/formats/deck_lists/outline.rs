//! Decks written down the page: under headings, between blank lines, or a list a line.

use super::heading::{Heading, Markup, is_in_capitals};
use super::list::{self, Bullet, has_several, split_list};
use super::reading::{Layout, List, Reading, Stray};

const MOST_TITLE_LINES: usize = 2;
const CONJUNCTIONS: [&str; 7] = ["and", "&", "und", "et", "y", "e", "en"];

struct Line<'a> {
    text: &'a str,
    indent: usize,
    /// How many blank lines or dividers are above it, and below it.
    above: usize,
    below: usize,
    bullet: Option<Bullet>,
    heading: Heading,
}

impl Line<'_> {
    /// Under a line that follows other cards, a rule more often divides two lists.
    fn is_underlined_by(&self, rule: &str, others_are: bool) -> bool {
        let fits = rule.starts_with('=') || rule.chars().count() == self.text.chars().count();
        !has_several(self.text) && (self.above > 0 || others_are && fits)
    }
}

/// The lines of one list.
#[derive(Clone, Copy)]
struct Block<'a> {
    heading: Option<&'a Line<'a>>,
    lines: &'a [Line<'a>],
}

pub(super) struct Outline<'a>(Vec<Line<'a>>);

impl<'a> Outline<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let (mut lines, mut gap, mut underlines) = (Vec::<Line>::new(), 0, false);
        for whole in text.lines() {
            let text = list::trimmed(whole);
            if text.is_empty() || list::is_rule(text) {
                gap += 1;
                if let Some(last) = lines.last_mut() {
                    if gap == 1 && !text.is_empty() && last.is_underlined_by(text, underlines) {
                        underlines = true;
                        last.heading.markup.get_or_insert(Markup::Underline);
                    }
                    last.below = gap;
                }
                continue;
            }
            let bullet = list::bullet(text).map(|(bullet, _)| bullet);
            // Numbers that start again from 1 part two lists as a blank line does.
            let follows_a_number = lines
                .last()
                .is_some_and(|last| last.bullet == Some(Bullet::Number));
            if follows_a_number && (whole.starts_with("1.") || whole.starts_with("1)")) {
                gap = gap.max(1);
            }
            lines.push(Line {
                text,
                indent: whole.len() - whole.trim_start().len(),
                above: if lines.is_empty() { usize::MAX } else { gap },
                below: 0,
                bullet,
                heading: Heading::of(text),
            });
            gap = 0;
        }
        Self(lines)
    }

    /// Tries each thing that can set headings apart, the plainest first, until one gives three lists.
    pub(super) fn under_headings(&self) -> Vec<Reading> {
        let mut markups = Vec::new();
        for markup in self.0.iter().filter_map(|line| line.heading.markup) {
            if !markups.contains(&markup) {
                markups.push(markup);
            }
        }
        let by_markup = markups
            .into_iter()
            .map(|markup| self.divided_at(&|line| line.heading.markup == Some(markup)));
        let margin = self.0.iter().map(|line| line.indent).min();
        let signs: [&dyn Fn(&Line) -> bool; 9] = [
            &|line| line.heading.is_evident(),
            &|line| line.heading.kind.is_some(),
            &|line| line.bullet.is_none(),
            &|line| line.bullet == Some(Bullet::Number),
            &|line| line.bullet == Some(Bullet::Symbol),
            &|line| Some(line.indent) == margin,
            &|line| line.above > 0 && line.below > 0,
            &|line| !has_several(line.text),
            &|line| is_in_capitals(line.text),
        ];
        let by_sign = signs.into_iter().map(|sign| self.divided_at(sign));
        let mut more_or_fewer = Vec::new();
        for (is_three, readings) in by_markup.chain(by_sign).flatten() {
            if is_three {
                return readings;
            } else if more_or_fewer.is_empty() {
                more_or_fewer = readings;
            }
        }
        more_or_fewer
    }

    /// The readings with the lines that have `sign` as the headings, and whether there are three of those.
    fn divided_at(&self, sign: &dyn Fn(&Line) -> bool) -> Option<(bool, Vec<Reading>)> {
        let is_a_list = |line: &Line| line.heading.rest.is_empty() && has_several(line.text);
        let is_heading = |line: &Line| sign(line) && !is_a_list(line);
        let lines = self.0.as_slice();
        let has_cards = |&at: &usize| {
            !lines[at].heading.rest.is_empty()
                || lines.get(at + 1).is_some_and(|next| !is_heading(next))
        };
        // One with no cards is a title if it comes first, and perhaps a farewell if it comes last.
        let all = (0..lines.len()).filter(|&at| is_heading(&lines[at]));
        let starts: Vec<usize> = all.clone().filter(has_cards).collect();
        let (&first, &last) = (starts.first()?, starts.last()?);
        if all.filter(|at| (first..=last).contains(at)).count() > starts.len() {
            return None;
        }
        let ends = starts.iter().skip(1).copied().chain([lines.len()]);
        let mut blocks: Vec<Block> = (starts.iter().zip(ends))
            .map(|(&start, end)| Block {
                heading: Some(&lines[start]),
                lines: &lines[start + 1..end],
            })
            .collect();
        let (_, before_last) = blocks.split_last()?;
        let mut cards = before_last.iter().flat_map(|block| block.lines);
        if cards.any(|line| line.heading.is_no_card()) {
            return None;
        }
        let headings = || starts.iter().map(|&at| &lines[at]);
        let is_evident = headings().all(|line| line.heading.is_evident());
        let is_named = headings().all(|line| line.heading.kind.is_some());
        // A few cards in capitals, such as "FBI", are no proof of headings.
        let only_capitals = headings().all(|line| is_in_capitals(line.text))
            && headings().all(|line| !line.heading.is_evident())
            && headings().any(|line| line.above == 0 && line.below == 0)
            && blocks[0].lines.iter().all(|line| line.bullet.is_none());
        let mut title = &lines[..first];
        let lacks_first_heading = blocks.len() == 2 && is_evident;
        if lacks_first_heading {
            let lines = std::mem::take(&mut title);
            blocks.insert(0, Block::plain(lines));
        }
        let mut readings = readings_of(Layout::Blocks, &blocks, title);
        readings.retain(|reading| is_named && !lacks_first_heading || reading.has_enough_cards());
        if lacks_first_heading {
            let both_ways = |reading: Reading| {
                let mut headed = reading.clone();
                headed.lists[0] = reading.lists[0].headed();
                [headed, reading]
            };
            readings = readings.into_iter().flat_map(both_ways).collect();
            readings.retain(Reading::has_enough_cards);
        }
        for reading in &mut readings {
            reading.sure &= !only_capitals && !lacks_first_heading;
        }
        (!readings.is_empty()).then_some((starts.len() == 3, readings))
    }

    /// Lists with blank lines between them, whose first lines may be headings.
    pub(super) fn between_gaps(&self) -> Vec<Reading> {
        // In a double-spaced text, it takes a wider gap to part two lists.
        let gaps = self.0.iter().skip(1).map(|line| line.above);
        let usual = gaps.min().unwrap_or(0);
        let groups = |gap: usize| Vec::from_iter(self.0.chunk_by(|_, next| next.above <= gap));
        let groups = Some(groups(usual))
            .filter(|groups| groups.len() >= 3)
            .unwrap_or_else(|| groups(0));
        if groups.iter().all(|group| group.len() == 1) {
            return Vec::new();
        }
        self.unheaded(Layout::Blocks, &groups)
    }

    /// A list on each line, whose first item may be a heading.
    pub(super) fn in_rows(&self) -> Vec<Reading> {
        let rows = Vec::from_iter(self.0.chunks(1));
        let lists = self.0.iter().filter(|line| has_several(line.text));
        // Many short rows are columns, or one list that was wrapped.
        let is_long = |line: &&Line| split_list(line.text).len() > 4;
        match (lists.clone().count(), lists.filter(is_long).count()) {
            (3, _) | (4, 3..) => self.unheaded(Layout::Rows, &rows),
            _ => Vec::new(),
        }
    }

    fn unheaded(&self, layout: Layout, groups: &[&[Line]]) -> Vec<Reading> {
        let is_list = |group: &&[Line]| group.len() > 1 || has_several(group[0].text);
        let (Some(first), Some(last)) = (
            groups.iter().position(is_list),
            groups.iter().rposition(is_list),
        ) else {
            return Vec::new();
        };
        if !groups[first..=last].iter().all(is_list) {
            return Vec::new();
        }
        let lines_before = |group: usize| groups[..group].iter().map(|lines| lines.len()).sum();
        let mut blocks =
            Vec::from_iter(groups[first..last].iter().map(|lines| Block::plain(lines)));
        blocks.push(Block::plain(&self.0[lines_before(last)..]));
        // A heading has a line or a cell to itself, and no bullet like its cards'.
        let starts_with_a_card = |block: &Block| {
            let first = &block.lines[0];
            first.bullet.is_some() || has_several(first.text) && !first.text.contains(['\t', '|'])
        };
        let likely_cards = blocks.iter().all(starts_with_a_card);
        let readings = readings_of(layout, &blocks, &self.0[..lines_before(first)]);
        let readings = readings.into_iter();
        readings
            .flat_map(|reading| reading.with_or_without_headings(likely_cards))
            .collect()
    }

    /// One list under its heading.
    pub(super) fn as_one_list(&self) -> Option<List> {
        let (first, lines) = self.0.split_first()?;
        let is_marked = |line: &Line| line.heading.markup.is_some();
        let stands_out =
            first.heading.is_no_card() || is_marked(first) && !lines.iter().any(is_marked);
        let block = Block {
            heading: Some(first),
            lines,
        };
        Some(block.list()).filter(|list| stands_out && list.cards.len() >= 2)
    }
}

impl<'a> Block<'a> {
    fn plain(lines: &'a [Line<'a>]) -> Self {
        Self {
            heading: None,
            lines,
        }
    }

    fn texts(&self) -> Vec<&'a str> {
        let beside_heading = self.heading.map(|line| line.heading.rest.as_str());
        let below = self.lines.iter().map(|line| line.text);
        (beside_heading.into_iter().chain(below))
            .filter(|text| !text.is_empty())
            .collect()
    }

    fn list(&self) -> List {
        List {
            heading: self.heading.map(|line| line.heading.name.clone()),
            cards: split_list(&self.texts().join("\n")),
        }
    }

    /// The first line that does not carry on as the list began.
    fn first_break(&self) -> Option<usize> {
        let first = self.lines.first()?;
        (1..self.lines.len()).find(|&at| {
            let line = &self.lines[at];
            line.above > 0 || first.bullet.is_some() && line.bullet.is_none()
        })
    }
}

/// The readings of some blocks: with and without whatever trails the last, such as "Have fun!".
fn readings_of(layout: Layout, blocks: &[Block], title: &[Line]) -> Vec<Reading> {
    let Some((last, others)) = blocks.split_last() else {
        return Vec::new();
    };
    let skipped = Vec::from_iter(title.iter().map(|line| line.heading.name.clone()));
    let read =
        |last: Block| Reading::of_any(layout, &lists_of(&[others, &[last]].concat()), &skipped);
    let mut readings = read(*last);
    let broken = others.iter().filter_map(Block::first_break).count();
    // A gap inside one list may be the start of another, and a long title may be cards.
    if broken > 0 && broken < others.len() || title.len() > MOST_TITLE_LINES {
        readings.iter_mut().for_each(|reading| reading.sure = false);
    }
    let after_one_line = || {
        let end = last
            .lines
            .len()
            .checked_sub(last.texts().len().checked_sub(1)?)?;
        let one_line_each = others.iter().all(|block| block.texts().len() == 1);
        (one_line_each && end < last.lines.len()).then_some(end)
    };
    let another_heading = (last.lines.iter().skip(1))
        .position(|line| line.heading.is_no_card())
        .map(|at| at + 1);
    let ends = [
        last.first_break().filter(|_| broken == 0),
        after_one_line(),
        another_heading,
    ];
    if let Some(end) = ends
        .into_iter()
        .flatten()
        .min()
        .filter(|_| blocks.len() == 3)
    {
        let lines = &last.lines[..end];
        let shorter = read(Block { lines, ..*last })
            .into_iter()
            .map(|reading| Reading {
                stray: Stray::LeftOut(last.lines[end].text.into()),
                sure: false,
                ..reading
            });
        readings.splice(..0, shorter);
    }
    readings
}

/// Where most lists end like sentences, as in "Rope, Axe and Bat.", that is not part of a name.
fn lists_of(blocks: &[Block]) -> Vec<List> {
    let mut lists: Vec<List> = blocks.iter().map(Block::list).collect();
    let without_stop = |card: &str| Some(vec![card.strip_suffix(['.', '。'])?.to_owned()]);
    let without_conjunction = |card: &str| {
        let card = format!(" {card}");
        let (before, after) =
            (CONJUNCTIONS.iter()).find_map(|word| card.rsplit_once(&format!(" {word} ")))?;
        Some(split_list(&format!("{before}\n{after}")))
    };
    for mend in [without_stop, without_conjunction] {
        let ending = |(block, list): (&Block, &List)| {
            let in_a_row = block.texts().into_iter().any(has_several);
            mend(list.cards.last().filter(|_| in_a_row)?)
        };
        let endings: Vec<_> = blocks.iter().zip(&lists).map(ending).collect();
        if endings.iter().flatten().count() >= 2 {
            for (list, ending) in lists.iter_mut().zip(endings) {
                if let Some(ending) = ending {
                    list.cards.pop();
                    list.cards.extend(ending);
                }
            }
        }
    }
    lists
}
