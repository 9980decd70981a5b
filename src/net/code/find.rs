//! Finding a code in a whole message.
//!
//! "hmm brb" and half a phone number are valid codes too, so each candidate is
//! weighed by how it is written and by the words before it.

use super::{ALPHABET, Code, LENGTH};
use crate::text::t;

/// A longer run with no space is an address or an id.
const LONGEST_WORD: usize = 24;
/// Words that announce a code, and words that may come between those and the code.
const ANNOUNCERS: [&str; 15] = [
    "code", "room", "table", "raumcode", "raum", "tisch", "salon", "salle", "código", "sala",
    "mesa", "codice", "stanza", "tavolo", "kod",
];
const LINKING_WORDS: [&str; 6] = ["is", "s", "ist", "est", "es", "è"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NearMiss {
    #[error("{}", t!("code-one-short", typed = .0, length = LENGTH))]
    OneShort(String),
    #[error("{}", t!("code-one-long", typed = .0, length = LENGTH))]
    OneLong(String),
    #[error("{}", t!("code-length", length = LENGTH, typed = .0, count = .1))]
    Length(String, usize),
    #[error("{}", t!("code-character", typed = .0, character = .1.to_string()))]
    Character(String, char),
    #[error("{}", t!("code-several", first = .0, second = .1))]
    Several(String, String),
}

struct Word<'a> {
    text: &'a str,
    /// Nothing but a space or a hyphen parts it from the word before.
    joined: bool,
}

impl Code {
    /// The code in `text`, or what is wrong with the nearest thing to one. `None` if nothing comes near.
    pub(crate) fn find(text: &str) -> Option<Result<Self, NearMiss>> {
        if let Ok(code) = text.parse() {
            return Some(Ok(code));
        }
        let words = words(text);
        let candidates = (0..words.len()).flat_map(|at| candidates(&words, at));
        let mut best: Option<(u8, Result<Self, NearMiss>)> = None;
        for (weight, found) in candidates {
            match (&best, &found) {
                (Some((most, Ok(first))), Ok(second)) if weight == *most && first != second => {
                    best = Some((
                        weight,
                        Err(NearMiss::Several(first.spaced(), second.spaced())),
                    ));
                }
                (Some((most, _)), _) if weight <= *most => {}
                _ => best = Some((weight, found)),
            }
        }
        best.map(|(_, found)| found)
    }
}

fn words(text: &str) -> Vec<Word<'_>> {
    // Chinese and Japanese put no space around a code.
    let is_letter = |c: char| c.is_alphanumeric() && c < '\u{2e80}';
    let (mut words, mut joined) = (Vec::new(), false);
    for run in text.split(|c: char| c.is_whitespace() || c >= '\u{2e80}') {
        let run = match run.find("/room/") {
            Some(at) => run[at..].split(['?', '#']).next().unwrap_or_default(),
            None if run.contains("://") || run.len() > LONGEST_WORD => "/",
            None => run,
        };
        for piece in run.split_inclusive(|c| !is_letter(c)) {
            let text = piece.trim_end_matches(|c| !is_letter(c));
            if !text.is_empty() {
                words.push(Word { text, joined });
                joined = true;
            }
            joined &= matches!(&piece[text.len()..], "" | "-" | "–");
        }
    }
    words
}

/// What may be a code starting at word `at`, each with a weight.
fn candidates(words: &[Word], at: usize) -> Vec<(u8, Result<Code, NearMiss>)> {
    let is_among = |word: &Word, known: &[&str]| known.contains(&word.text.to_lowercase().as_str());
    let mut before = words[..at].iter().rev().take(2);
    let announced = (before.find(|word| !is_among(word, &LINKING_WORDS)))
        .is_some_and(|word| is_among(word, &ANNOUNCERS));
    let following = words[at + 1..].iter().take_while(|word| word.joined);
    let run = Vec::from_iter([&words[at]].into_iter().chain(following.take(LENGTH + 1)));
    let length = |word: &&Word| word.text.chars().count();
    // Whole, in halves, in pairs, or spelled out.
    let spelled = |each| run.iter().take_while(|word| length(word) == each).count();
    let in_halves = matches!(run[..], [first, second, ..] if matches!((length(&first), length(&second)), (3, 1..=4) | (2 | 4, 3)));
    let starts_spelling = at == 0
        || !words[at].joined
        || length(&&words[at - 1]) != length(&run[0])
        || announced
        || is_among(&words[at - 1], &LINKING_WORDS);
    let counts = [
        Some(1),
        in_halves.then_some(2),
        Some(spelled(1).max(spelled(2))).filter(|&count| count > 2 && starts_spelling),
    ];
    let weighed = counts.into_iter().flatten().filter_map(|count| {
        let written = Vec::from_iter(run[..count].iter().map(|word| word.text)).join(" ");
        weigh(&written, announced || count == words.len())
    });
    weighed.collect()
}

/// `expected` says that a code was announced here, or that this is all there is.
fn weigh(written: &str, expected: bool) -> Option<(u8, Result<Code, NearMiss>)> {
    let shown = written.to_uppercase();
    let characters = || shown.chars().filter(|&c| c != ' ');
    let is_stranger = |&c: &char| !u8::try_from(c).is_ok_and(|byte| ALPHABET.contains(&byte));
    let (length, strangers) = (
        characters().count(),
        characters().filter(is_stranger).count(),
    );
    let has_letters = written.contains(char::is_alphabetic);
    let in_capitals = has_letters && shown == written;
    let mixed = has_letters && written.contains(char::is_numeric);
    let weight = 6 * u8::from(expected) + 4 * u8::from(in_capitals) + 2 * u8::from(mixed);
    let slips = length.abs_diff(LENGTH) + strangers;
    // It takes more to make "pretty" or "THANKS" a code with a slip than "bcd 34o".
    let unlike_a_word = mixed || strangers == 0;
    let most_slips =
        usize::from(unlike_a_word) + usize::from(expected && (unlike_a_word || in_capitals));
    if weight == 0 || slips > most_slips {
        return None;
    }
    let found = match (written.parse(), characters().find(is_stranger)) {
        (Ok(code), _) => return Some((weight + 5, Ok(code))),
        (_, Some(stranger)) if length == LENGTH => NearMiss::Character(shown, stranger),
        _ if length + 1 == LENGTH => NearMiss::OneShort(shown),
        _ if length == LENGTH + 1 => NearMiss::OneLong(shown),
        _ => NearMiss::Length(shown, length),
    };
    Some((weight, Err(found)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

    #[test]
    fn a_code_is_found_inside_a_message() {
        for message in [
            "bcd346",
            "Join us, the code is BCD 346!",
            "thx bcd 346 see you",
            "THX BCD 346 7pm",
            "Code: bcd-346. Ring 346 779 if it fails",
            "We’re at “BCD346” (see https://example.com/x/BCD347)",
            "it's B C D 3 4 6, come on",
            "[19:43] Mum: *BC D3 46*",
            "房间号是BCD346快来",
            "BCD 346\nI said BCD346",
        ] {
            assert_eq!(
                Code::find(message),
                "BCD346".parse().ok().map(Ok),
                "{message}"
            );
        }
    }

    #[test]
    fn any_code_is_found_as_the_app_shows_it() {
        let mut random = Random::seeded(1);
        for code in (0..2_000).map(|_| Code::random(&mut random)) {
            let message = format!("Hi all, my code is {} by the way", code.spaced());
            assert_eq!(Code::find(&message), Some(Ok(code)), "{message}");
            assert_eq!(
                Code::find(&message.to_lowercase()),
                Some(Ok(code)),
                "{message}"
            );
        }
    }

    #[test]
    fn a_near_miss_says_what_is_wrong() {
        for (message, miss) in [
            ("bcd34", NearMiss::OneShort("BCD34".into())),
            (
                "Join us, the code is BCD 34!",
                NearMiss::OneShort("BCD 34".into()),
            ),
            (
                "Try CD 346 or ring 346 779",
                NearMiss::OneShort("CD 346".into()),
            ),
            (
                "https://example.com/room/BCD34",
                NearMiss::OneShort("BCD34".into()),
            ),
            (
                "It is BCD 3466, I think",
                NearMiss::OneLong("BCD 3466".into()),
            ),
            ("code bcd3", NearMiss::Length("BCD3".into(), 4)),
            ("Raum bcd3", NearMiss::Length("BCD3".into(), 4)),
            (
                "Come to BCD 34O",
                NearMiss::Character("BCD 34O".into(), 'O'),
            ),
            (
                "BCD 346 or BCD 347",
                NearMiss::Several("BCD 346".into(), "BCD 347".into()),
            ),
        ] {
            assert_eq!(Code::find(message), Some(Err(miss)), "{message}");
        }
    }

    #[test]
    fn ordinary_words_and_numbers_are_no_code() {
        for message in [
            "",
            "hello",
            "see you at eight",
            "hmm brb, ring 346 779 at 7:30pm",
            "THANKS, HAPPY BIRTHDAY",
            "The room is pretty",
            "https://example.com/BCD346",
        ] {
            assert_eq!(Code::find(message), None, "{message}");
        }
    }
}
