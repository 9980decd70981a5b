use miniz_oxide::deflate::compress_to_vec;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::notebook::case::log::{EntryId, Event};
use crate::notebook::case::mark::Mark;
use crate::notebook::case::seat::SeatId;
use crate::notebook::testing::{any_case, card, cell, classic, entry, seats, seeded};

fn fault(text: &str) -> LinkFault {
    open(text).unwrap_err().0
}

fn sample() -> (Case, String) {
    let mut case = classic();
    case.set_mark(cell(3, 2), Mark::Maybe);
    case.journal = "Gran keeps asking about the Rope. 奶奶总是问绳子。".into();
    let payload = payload(&case);
    (case, payload)
}

fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let lines: Vec<_> = text
        .as_bytes()
        .chunks(width)
        .map(String::from_utf8_lossy)
        .collect();
    lines.join(line_break)
}

#[test]
fn a_link_opens_however_it_is_pasted() {
    let (case, payload) = sample();
    let link = address(Some("https://example.com/parlour/"), &payload);
    let encoded = utf8_percent_encode(&link, NON_ALPHANUMERIC).to_string();
    let mut texts = vec![
        link.clone(),
        address(None, &payload),
        payload.clone(),
        format!("#{payload}"),
        format!("\u{feff}  {payload}==\r\n"),
        format!("Ask Auntie about case #2. Also, A note: {link} And bring crisps"),
        format!("Here you are: {payload}. Any good?"),
        format!("リンクは{link}です。"),
        format!("“{link}”"),
        format!("<{link}>"),
        format!("(see {link})."),
        format!("_{payload}_"),
        format!("[our table]({link})"),
        format!("<a href=\"{link}\">{}…</a>", &link[..60]),
        format!("{link} {link}"),
        format!("{link}%3D%3D"),
        format!("{link}?utm_source=chat&fbclid=IwAR0"),
        format!("{link}&utm_medium=share"),
        format!("https://example.com/case/?utm_source=chat&x=1#{payload}"),
        link.replace('_', "\\_").replace('-', "\\-"),
        format!("https://example.org/out?u={encoded}&h=AT0"),
        utf8_percent_encode(&encoded, NON_ALPHANUMERIC).to_string(),
    ];
    for width in [7, 20, 31, 33, 72] {
        for line_break in [
            "\n",
            "\r\n",
            " ",
            "\n> ",
            "=\r\n",
            "\u{200b}",
            "\u{202c}\n\u{202a}",
            "\u{ad}\n  ",
        ] {
            texts.push(wrapped(&link, width, line_break));
            texts.push(wrapped(&payload, width, line_break));
        }
    }
    for text in texts {
        assert_eq!(open(&text).as_ref(), Ok(&case), "{text}");
    }
}

#[test]
fn a_link_cut_anywhere_is_reported_as_cut_off() {
    let link = address(Some("https://example.com"), &sample().1);
    for end in link.find('#').unwrap()..link.len() {
        let cut = &link[..end];
        for text in [
            cut.to_owned(),
            format!("{cut}… more"),
            format!("{cut} {}", "what a game ".repeat(30)),
        ] {
            assert_eq!(fault(&text), LinkFault::CutOff, "{text}");
        }
    }
}

#[test]
fn a_link_with_any_character_changed_is_refused() {
    let (_, payload) = sample();
    for (at, old) in payload.char_indices() {
        for new in ['A', 'z', '7', '-'].into_iter().filter(|&new| new != old) {
            let altered = format!(
                "parlour://case#{}{new}{}",
                &payload[..at],
                &payload[at + 1..]
            );
            let fault = fault(&altered);
            assert!(at < 4 || fault == LinkFault::Altered, "{at}: {fault}");
        }
    }
}

#[test]
fn a_wrapped_or_lower_cased_link_is_not_blamed_on_a_cut() {
    let link = address(None, &sample().1);
    let altered = format!("{}0000{}", &link[..50], &link[54..]);
    assert_eq!(fault(&wrapped(&altered, 40, "\n  ")), LinkFault::Altered);
    assert_eq!(fault(&link.to_lowercase()), LinkFault::NewerOrAltered);
}

#[test]
fn other_text_is_not_mistaken_for_a_broken_link() {
    for text in [
        "",
        "Are we on for eight?",
        "https://example.com/#About",
        "just in case",
        "#1",
        "Antidisestablishmentarianism",
        "https://example.com/watch?si=AbCdEfGhIjKlMnOpQrStUvWxYz012",
    ] {
        assert_eq!(fault(text), LinkFault::NoLink, "{text}");
    }
}

#[test]
fn links_to_two_cases_are_not_guessed_between() {
    let text = format!(
        "{} or {}",
        address(None, &sample().1),
        address(None, &payload(&classic()))
    );
    assert_eq!(fault(&text), LinkFault::Several);
}

#[test]
fn a_newer_link_is_named_as_such_unless_its_additions_are_optional() {
    let known = sections::write(&classic());
    assert_eq!(
        fault(&frame::envelope(2, &compress_to_vec(&known, 6))),
        LinkFault::Newer
    );
    let with_tag = |tag| frame::seal(&[&known[..], &[tag, 1, 42]].concat());
    assert_eq!(fault(&with_tag(100)), LinkFault::Newer);
    assert_eq!(open(&with_tag(128)), Ok(classic()));
}

#[test]
fn each_limit_holds_at_its_edge() {
    let log = |count| {
        (0..count)
            .map(|n| entry(n, Event::TurnedUp { card: card(0) }))
            .collect()
    };
    let full = Case {
        journal: "𝄞".repeat(100_000),
        log: log(500),
        ..classic()
    };
    assert_eq!(open(&payload(&full)).as_ref(), Ok(&full));

    let message = |case| open(&payload(&case)).unwrap_err().to_string();
    assert!(
        message(Case {
            journal: "a".repeat(100_001),
            ..classic()
        })
        .contains("at most 100,000 characters")
    );
    assert!(
        message(Case {
            log: log(501),
            ..classic()
        })
        .contains("at most 500 turns")
    );
    let eleven = [seats(&[""; 10]), seats(&[""])].concat();
    assert!(
        message(Case {
            seats: eleven,
            ..classic()
        })
        .contains("2 to 10 players")
    );
    assert_eq!(fault(&frame::seal(&vec![0; 2 << 20])), LinkFault::TooLarge);
    assert_eq!(fault(&"A".repeat(5 << 20)), LinkFault::TooMuchText);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_case_survives_the_link(case in any_case()) {
        let payload = payload(&case);
        prop_assert!(payload.ends_with(|c: char| c.is_ascii_alphanumeric()));
        prop_assert_eq!(open(&address(None, &payload)), Ok(case));
    }

    #[test]
    fn secrets_do_not_change_the_table_link(case in any_case(), place in any::<Index>()) {
        let mut other = case.clone();
        other.name.push('!');
        other.me = None;
        other.hand = case.deck.cards() - case.hand;
        other.marks = Default::default();
        other.set_note(card(0), "a secret".into());
        other.journal.push('!');
        other.help = Default::default();
        other.game_over = None;
        other.shown_hands.clear();
        for entry in &mut other.log {
            if let Event::Suggestion(suggestion) = &mut entry.event {
                suggestion.shown.iter_mut().for_each(|showing| showing.card = suggestion.cards.heard().iter().last());
            }
        }
        let mut secret = entry(1, Event::Holds { seat: SeatId(1), card: card(0) });
        secret.id.author = EntryId::PRIVATE;
        other.log.insert(place.index(other.log.len() + 1), secret);
        prop_assert_eq!(payload(&other.public_part()), payload(&case.public_part()));
    }

    #[test]
    fn no_text_panics_the_decoder_or_opens(text in "(parlour://case#|#|%[0-9A-F]{2}|A[Q-Z]|[A-Za-z0-9_-]{1,30}|\\PC|\\s){0,20}") {
        prop_assert!(open(&text).is_err());
    }

    /// A checksum stops accidents but not a hand-made link, so the sections get their own turn.
    #[test]
    fn a_well_sealed_link_of_nonsense_is_refused_or_valid(
        case in any_case(),
        damage in vec((any::<Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = sections::write(&case);
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(opened) = open(&frame::seal(&bytes)) {
            prop_assert_eq!(open(&payload(&opened)), Ok(opened));
        }
    }
}
