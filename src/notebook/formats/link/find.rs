//! Finding a payload in text as people paste it.

use percent_encoding::percent_decode_str;

use super::{LinkFault, frame};

/// Above the longest link there can be, even with every character percent-encoded.
pub(crate) const MOST_TEXT_BYTES: usize = 4 << 20;
const MOST_CANDIDATES: usize = 16;
/// A shorter run of letters is taken for a word, unless it opens.
const LONGEST_WORD: usize = 24;
/// A redirect inside a redirect encodes a link again.
const MOST_ENCODINGS: usize = 3;

/// The sections of the one link in `text`.
pub(super) fn sections_in(text: &str) -> Result<Vec<u8>, LinkFault> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(LinkFault::TooMuchText);
    }
    let text = (0..MOST_ENCODINGS).fold(text.to_owned(), |text, _| {
        percent_decode_str(&text).decode_utf8_lossy().into_owned()
    });

    let (mut found, mut fault) = (None, None);
    for Candidate {
        rest,
        surely_a_link,
    } in candidates(&text)
    {
        match read(rest) {
            Ok(sections) if found.as_ref().is_some_and(|first| *first != sections) => {
                return Err(LinkFault::Several);
            }
            Ok(sections) => found = Some(sections),
            Err(cause) if surely_a_link => fault = fault.or(Some(cause)),
            Err(_) => {}
        }
    }
    let lost_its_fragment = || {
        text.split_whitespace()
            .any(|word| word.contains("://") && ends_at_case(word))
    };
    found.ok_or_else(|| match fault {
        Some(fault) => fault,
        None if lost_its_fragment() => LinkFault::CutOff,
        None => LinkFault::NoLink,
    })
}

struct Candidate<'a> {
    rest: &'a str,
    /// Whether failing to open it is worth reporting.
    surely_a_link: bool,
}

/// Where a payload might start, the likeliest places first.
fn candidates(text: &str) -> impl Iterator<Item = Candidate<'_>> {
    let after_case = (text.match_indices('#'))
        .filter(|&(at, _)| ends_at_case(last_word(&text[..at])))
        .map(|(at, _)| Candidate {
            rest: &text[at + 1..],
            surely_a_link: true,
        });
    // Every version up to 3 starts with an A.
    let alone = move |long: bool| {
        (text.match_indices('A'))
            .filter(|&(at, _)| !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric()))
            .map(move |(at, _)| {
                let rest = &text[at..];
                let run = rest
                    .bytes()
                    .take(LONGEST_WORD + 1)
                    .take_while(|&c| is_base64(c.into()));
                // A long word has no capitals inside it, and another site's id follows a `/` or `=`.
                let surely_a_link = run.clone().count() > LONGEST_WORD
                    && run.filter(u8::is_ascii_uppercase).count() > 2
                    && !text[..at].ends_with(['/', '=']);
                Candidate {
                    rest,
                    surely_a_link,
                }
            })
            .filter(move |candidate| candidate.surely_a_link == long)
            .take(MOST_CANDIDATES)
    };
    after_case
        .take(MOST_CANDIDATES)
        .chain(alone(true))
        .chain(alone(false))
}

/// Stops at an earlier `#`, or a text of nothing but `#` would take quadratic time.
fn last_word(text: &str) -> &str {
    let letters = text
        .char_indices()
        .rev()
        .take_while(|(_, c)| !c.is_whitespace() && *c != '#');
    letters.last().map_or("", |(start, _)| &text[start..])
}

fn ends_at_case(address: &str) -> bool {
    let path = address
        .rsplit_once('?')
        .map_or(address, |(path, _query)| path);
    let path = path.trim_end_matches(|c: char| !c.is_alphanumeric());
    let last = path.rsplit(|c: char| !c.is_alphanumeric()).next();
    last.is_some_and(|word| word.eq_ignore_ascii_case("case"))
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// What wrapping, quoting and escaping put in the middle of a link.
fn is_filler(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '>' | '\\' | '=' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        )
}

/// Reads the payload that `text` starts with, ignoring whatever follows it.
fn read(text: &str) -> Result<Vec<u8>, LinkFault> {
    let letters = text
        .chars()
        .filter(|&c| !is_filler(c))
        .take_while(|&c| is_base64(c));
    let head: String = letters.clone().take(frame::HEAD_CHARS).collect();
    let length = frame::announced_length(&head)?;
    let payload: String = letters.take(length).collect();
    if payload.len() < length {
        // Every version up to 3 starts with an A, so any other start gave a false length.
        return Err(if head.starts_with('A') {
            LinkFault::CutOff
        } else {
            LinkFault::NewerOrAltered
        });
    }
    // A link that stops short runs on into the words after it, which is not an alteration.
    let mut in_line = false;
    let before_a_space = text.chars().take_while(|&c| {
        in_line = is_base64(c) || in_line && c != '\n';
        c != ' ' || !in_line
    });
    let stops_short = before_a_space
        .filter(|&c| is_base64(c))
        .take(length)
        .count()
        < length;
    frame::unseal(&payload).map_err(|fault| match fault {
        LinkFault::Altered if stops_short => LinkFault::CutOff,
        fault => fault,
    })
}
