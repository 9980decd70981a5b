//! Lists as people write them down the page: under headings, between gaps, or one to a line.

use super::found::{List, Paste};
use super::headings::{is_usual, usual_word};
use super::list::{after_bullet, card_name, has_several, is_rule, names_in, split_list, trimmed};
use crate::notebook::case::limits::CATEGORIES;
use crate::text::capitals;

const DASHES: [&str; 3] = [" - ", " – ", " — "];
/// A heading with more words than this is a sentence about the list.
const MOST_WORDS: usize = 3;

struct Line<'a> {
    text: &'a str,
    /// Indents and bullets put a line below those without.
    depth: usize,
    follows_gap: bool,
    is_underlined: bool,
}

pub(super) fn read(text: &str) -> Paste {
    let lines = lines_of(text);
    let is_rare =
        |is_so: fn(&Line) -> bool| lines.iter().filter(|it| is_so(it)).count() * 2 < lines.len();
    let rare_marks = Vec::from_iter([is_bold, is_numbered].into_iter().filter(|&it| is_rare(it)));
    let mut headings = headings_of(&lines, &[]);
    if headings.iter().flatten().count() < 2
        || lines.iter().any(is_numbered) && is_rare(is_numbered)
    {
        headings = headings_of(&lines, &rare_marks);
    }
    // Under usual words on lines of their own, "Ann (8)" and "Bob: tall, rich" are cards.
    let is_usual_alone = |it: &(String, &str)| is_usual(&it.0) && it.1.is_empty();
    if headings
        .iter()
        .flatten()
        .filter(|it| is_usual_alone(it))
        .count()
        > 1
    {
        for (heading, line) in headings.iter_mut().zip(&lines) {
            heading.take_if(|it| {
                !is_usual(&it.0)
                    && !line.follows_gap
                    && (!it.1.is_empty() || line.text.ends_with(')'))
            });
        }
    }
    // One alone may be a card, or a title.
    let is_headed = headings.iter().flatten().count() > 1
        || headings.first().is_some_and(Option::is_some) && !lines.iter().any(|it| it.follows_gap);
    let gaps_divide = is_rare(|it| it.follows_gap);
    for (at, line) in lines.iter().enumerate() {
        // Among lists with headings, a gap is followed by another, or by a closing remark.
        let starts_a_list = gaps_divide
            && line.follows_gap
            && headings[at - 1].is_none()
            && line.depth == 0
            && !has_several(line.text);
        let presumed = starts_a_list.then(|| (name_of(line.text), ""));
        headings[at] = headings[at].take().or(presumed).filter(|_| is_headed);
    }
    let is_line_a_list = !is_headed
        && lines.len() <= CATEGORIES.end() + 1
        && lines
            .iter()
            .filter(|it| has_several(it.text) && !it.text.ends_with(','))
            .count()
            > 1;

    let mut blocks: Vec<(Option<String>, Vec<&str>)> = Vec::new();
    for (line, heading) in lines.iter().zip(headings) {
        match (heading, blocks.last_mut()) {
            (Some((name, rest)), _) => blocks.push((
                Some(name),
                Vec::from_iter(Some(rest).filter(|it| !it.is_empty())),
            )),
            (None, Some((_, block))) if is_headed || !line.follows_gap && !is_line_a_list => {
                block.push(line.text)
            }
            (None, _) => blocks.push((None, vec![line.text])),
        }
    }
    let mut paste = Paste::default();
    for (heading, block) in blocks {
        let cards = cards_in(&block, &mut paste.left_out);
        match cards.len() > 1 && (heading.is_some() || !is_headed)
            || heading.is_some() && !cards.is_empty()
        {
            true => paste.lists.push(List { heading, cards }),
            false => paste.left_out.extend(heading.into_iter().chain(cards)),
        }
    }
    paste
}

/// `marks` are those that few enough lines have for them to stand out.
fn headings_of<'a>(
    lines: &[Line<'a>],
    marks: &[fn(&Line) -> bool],
) -> Vec<Option<(String, &'a str)>> {
    let mut headings = vec![None; lines.len() + 1];
    for (at, line) in lines.iter().enumerate().rev() {
        let cards_below = lines.get(at + 1).filter(|_| headings[at + 1].is_none());
        let gap_before = |at: usize| lines.get(at).is_none_or(|it| at == 0 || it.follows_gap);
        let is_alone_above_a_block = cards_below.is_some()
            && gap_before(at)
            && gap_before(at + 1)
            && !gap_before(at + 2)
            && !has_several(line.text);
        headings[at] = heading(
            line,
            cards_below,
            is_alone_above_a_block || marks.iter().any(|is_so| is_so(line)),
        );
    }
    headings
}

fn is_bold(line: &Line) -> bool {
    line.text.starts_with('*') && line.text.ends_with('*')
}

fn is_numbered(line: &Line) -> bool {
    line.depth == 1
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut follows_gap) = (Vec::<Line>::new(), false);
    for raw in text.lines() {
        let text = raw.trim();
        if trimmed(text).is_empty() || is_rule(text) {
            // It underlines a block's first line, or any line once the first of all was. Else it divides.
            let underlines = matches!(
                &lines[..],
                [_] | [
                    ..,
                    Line {
                        follows_gap: true,
                        ..
                    }
                ] | [
                    Line {
                        is_underlined: true,
                        ..
                    },
                    ..
                ]
            );
            if let Some(last) = lines
                .last_mut()
                .filter(|_| is_rule(text) && !follows_gap && underlines)
            {
                last.is_underlined = true;
            }
            follows_gap = !lines.is_empty();
            continue;
        }
        let is_numbered = text.starts_with(char::is_numeric);
        let bullet = after_bullet(trimmed(text)).map_or(0, |_| if is_numbered { 1 } else { 2 });
        let depth = (raw.len() - raw.trim_start().len()) * 3 + bullet;
        lines.push(Line {
            text,
            depth,
            follows_gap: std::mem::take(&mut follows_gap),
            is_underlined: false,
        });
    }
    lines
}

/// If the line is a heading: its name, and any cards that follow on the same line.
fn heading<'a>(
    line: &Line<'a>,
    next: Option<&Line>,
    stands_out: bool,
) -> Option<(String, &'a str)> {
    let text = after_bullet(trimmed(line.text)).unwrap_or(trimmed(line.text));
    let is_above_indents = next.is_some_and(|next| next.depth > line.depth);
    let mut marks = [":", "："]
        .into_iter()
        .chain(DASHES)
        .chain([",", "\t", ";"]);
    let divided = marks.find_map(|mark| {
        let (head, rest) = text.split_once(mark)?;
        let rest = rest.trim_start_matches(['*', ' ']);
        // "Ann: the cook", "Bob - old, tall and rich" and "1:00" are cards.
        let is_divided = match mark {
            _ if is_usual(&name_of(head)) => true,
            ":" | "：" => rest.is_empty() || is_a_list(rest),
            "," | ";" => false,
            "\t" => is_above_indents,
            _ => is_a_list(rest) && !rest.starts_with(char::is_lowercase),
        };
        (is_divided && !has_several(head)).then_some((head, rest))
    });
    let is_marked = text.starts_with(['#', '[', '=']) && !text[1..].starts_with(char::is_numeric)
        || stands_out
        || line.is_underlined
        || without_count(text) != text;
    let is_above_a_list = next.is_some_and(|next| !next.follows_gap && is_a_list(next.text));
    let is_above_its_cards = is_above_indents
        || is_above_a_list && !has_several(text) && !DASHES.iter().any(|it| text.contains(it));
    let (head, rest) = divided
        .or((is_marked || is_above_its_cards || is_usual(&name_of(text))).then_some((text, "")))?;
    let name = name_of(head);
    let word = usual_word(&name).filter(|_| name.split(' ').count() > MOST_WORDS);
    let word = word.and_then(|(word, _)| {
        Some(capitals(word).next()? + &word[word.chars().next()?.len_utf8()..])
    });
    Some((word.unwrap_or(name), rest))
}

/// Several names, and not a name with a remark after it.
fn is_a_list(text: &str) -> bool {
    let names = split_list(text);
    let is_small = |name: &String| name.starts_with(char::is_lowercase);
    names.len() > 2 || names.len() == 2 && is_small(&names[0]) == is_small(&names[1])
}

fn name_of(heading: &str) -> String {
    let name = card_name(heading.trim_matches(['#', '=', '[', ']', ' ']));
    without_count(&name).into()
}

/// "Rooms" for "Rooms (9)" or "Rooms (9 cards)".
fn without_count(text: &str) -> &str {
    let count = text.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
    count
        .filter(|(_, count)| {
            count
                .split(' ')
                .next()
                .is_some_and(|it| it.parse::<u8>().is_ok())
        })
        .map_or(text, |(name, _)| name)
}

/// A list with a card to a line may describe them: "Ann, the cook" or "Rope – found in the shed".
fn cards_in(lines: &[&str], left_out: &mut Vec<String>) -> Vec<String> {
    if let [line] = lines {
        // In a short list, "Bow and Arrow" may be one card.
        let is_sentence =
            line.ends_with('.') || line.contains(", and ") || split_list(line).len() > 2;
        return if is_sentence {
            names_in(line)
        } else {
            split_list(line)
        };
    }
    let is_wrapped = lines.iter().any(|line| line.ends_with(','));
    let undescribed = |line: &&str| {
        let line = after_bullet(trimmed(line)).unwrap_or(line);
        let after_comma = line.split_once(", ").filter(|(name, rest)| {
            !is_wrapped
                && rest.starts_with(char::is_lowercase)
                && !name.starts_with(char::is_lowercase)
        });
        let mut marks = DASHES.into_iter().chain([": "]);
        let divided = marks
            .find_map(|mark| line.split_once(mark))
            .or(after_comma)
            .filter(|_| !line.starts_with('"'));
        left_out.extend(
            divided
                .map(|(_, rest)| card_name(rest))
                .filter(|it| !it.is_empty()),
        );
        divided.map_or(line, |(name, _)| name).to_owned()
    };
    let kept = Vec::from_iter(lines.iter().map(undescribed));
    // With a bullet before each, no comma divides.
    match lines
        .iter()
        .all(|line| after_bullet(trimmed(line)).is_some())
    {
        true => kept.iter().map(|line| card_name(line)).collect(),
        false => split_list(&kept.join("\n")),
    }
}
