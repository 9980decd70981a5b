//! The log in a link. Every entry has the same frozen shape, whatever its
//! kind, so that a reader can tell a kind added later from damage.

use super::Fault;
use super::sections::{card_set, numbers, trio};
use crate::notebook::case::card::Card;
use crate::notebook::case::departure::LeftCards;
use crate::notebook::case::limits::{self, CaseError};
use crate::notebook::case::log::{Entry, EntryId, Event, Shown, Suggestion};
use crate::notebook::case::seat::SeatId;
use crate::sorting::distinct;

/// The author; the counter, less the previous entry's; the kind; and the kind's bytes.
pub(super) type Row = (u8, i32, u8, Vec<u8>);

const SUGGESTION: u8 = 0;
const WRONG_ACCUSATION: u8 = 1;
const HOLDS: u8 = 2;
const LACKS: u8 = 3;
const WHOLE_HAND: u8 = 4;
const NOBODY_HOLDS: u8 = 5;
const TURNED_UP: u8 = 6;
const PEEKED: u8 = 7;
const WENT_HOME_SET_ASIDE: u8 = 8;
const WENT_HOME_SHOWN_TO_ALL: u8 = 9;
const WENT_HOME_SHARED_OUT: u8 = 10;
const RECEIVED: u8 = 11;
/// A suggestion with a card that is [`NOT_CAUGHT`], or an answer [`BY_SOMEONE`].
const HALF_HEARD: u8 = 12;
const NOT_CAUGHT: u8 = u8::MAX;
/// Added to the kind.
const UNSURE: u8 = 128;

// A suggestion ends in pairs of a seat and its answer. Answers 0 to 2 are the card that it showed.
const SHOWED_UNSEEN: u8 = 3;
const PASSED: u8 = 4;
const EXCUSED: u8 = 5;
/// Added to answers 0 to 3 when it was not caught who showed. The seat is then not read.
const BY_SOMEONE: u8 = 6;
const UNSEEN_BY_SOMEONE: u8 = BY_SOMEONE + SHOWED_UNSEEN;

/// A row has one byte for its author. These stand in for the authors that need more.
pub(super) type Aliases = Vec<(u8, u64)>;

pub(super) fn write(log: &[Entry]) -> (Vec<Row>, Aliases) {
    let authors = distinct(log.iter().map(|entry| entry.id.author));
    let free = (0..u8::MAX).filter(|&alias| !authors.contains(&alias.into()));
    let aliases = Vec::from_iter(
        free.zip(
            authors
                .iter()
                .copied()
                .filter(|&it| u8::try_from(it).is_err()),
        ),
    );
    let mut previous = 0;
    let row = |(place, entry): (u32, &Entry)| {
        let EntryId { author, counter } = entry.id;
        let alias = aliases.iter().find(|it| it.1 == author).map(|it| it.0);
        // With no alias left, it gets a counter that no other entry has.
        let (author, counter) = (alias.or(author.try_into().ok()))
            .map_or((0, u32::MAX - place), |author| (author, counter));
        let step = counter.wrapping_sub(std::mem::replace(&mut previous, counter));
        let (kind, bytes) = write_event(&entry.event);
        (
            author,
            step.cast_signed(),
            kind + UNSURE * u8::from(entry.unsure),
            bytes,
        )
    };
    ((0..).zip(log).map(row).collect(), aliases)
}

pub(super) fn read(rows: Vec<Row>, aliases: &Aliases) -> Result<Vec<Entry>, Fault> {
    if rows.len() > limits::LOG_ENTRIES {
        return Err(CaseError::LogTooLong(rows.len()).into());
    }
    let mut counter = 0u32;
    let entry = |(author, step, kind, bytes): Row| {
        counter = counter.wrapping_add_signed(step);
        let alias = aliases.iter().find(|it| it.0 == author);
        let author = alias.map_or(author.into(), |it| it.1);
        Ok(Entry {
            id: EntryId { author, counter },
            event: read_event(kind % UNSURE, &bytes)?,
            unsure: kind >= UNSURE,
        })
    };
    rows.into_iter().map(entry).collect()
}

pub(super) fn write_event(event: &Event) -> (u8, Vec<u8>) {
    match *event {
        Event::Suggestion(ref turn) if turn.is_half_heard() => (HALF_HEARD, write_suggestion(turn)),
        Event::Suggestion(ref turn) => (SUGGESTION, write_suggestion(turn)),
        Event::WrongAccusation { accuser, cards } => (
            WRONG_ACCUSATION,
            [&[accuser.0][..], &cards.map(Card::number)].concat(),
        ),
        Event::Holds { seat, card } => (HOLDS, vec![seat.0, card.number()]),
        Event::Lacks { seat, card } => (LACKS, vec![seat.0, card.number()]),
        Event::WholeHand { seat, cards } => (WHOLE_HAND, [vec![seat.0], numbers(cards)].concat()),
        Event::NobodyHolds { card } => (NOBODY_HOLDS, vec![card.number()]),
        Event::TurnedUp { card } => (TURNED_UP, vec![card.number()]),
        Event::Peeked { card } => (PEEKED, vec![card.number()]),
        Event::WentHome { seat, cards } => match cards {
            LeftCards::SetAside => (WENT_HOME_SET_ASIDE, vec![seat.0]),
            LeftCards::ShownToAll(cards) => (
                WENT_HOME_SHOWN_TO_ALL,
                [vec![seat.0], numbers(cards)].concat(),
            ),
            LeftCards::SharedOut => (WENT_HOME_SHARED_OUT, vec![seat.0]),
        },
        Event::Received { from, cards } => (RECEIVED, [vec![from.0], numbers(cards)].concat()),
    }
}

pub(super) fn read_event(kind: u8, bytes: &[u8]) -> Result<Event, Fault> {
    let went_home = |seat, cards| Event::WentHome {
        seat: SeatId(seat),
        cards,
    };
    Ok(match (kind, bytes) {
        (SUGGESTION | HALF_HEARD, &[asker, a, b, c, ref answers @ ..]) => {
            Event::Suggestion(read_suggestion(SeatId(asker), [a, b, c], answers)?)
        }
        (WRONG_ACCUSATION, &[seat, a, b, c]) => Event::WrongAccusation {
            accuser: SeatId(seat),
            cards: trio([a, b, c])?,
        },
        (HOLDS, &[seat, card]) => Event::Holds {
            seat: SeatId(seat),
            card: card.try_into()?,
        },
        (LACKS, &[seat, card]) => Event::Lacks {
            seat: SeatId(seat),
            card: card.try_into()?,
        },
        (WHOLE_HAND, &[seat, ref cards @ ..]) => Event::WholeHand {
            seat: SeatId(seat),
            cards: card_set(cards.to_vec())?,
        },
        (NOBODY_HOLDS, &[card]) => Event::NobodyHolds {
            card: card.try_into()?,
        },
        (TURNED_UP, &[card]) => Event::TurnedUp {
            card: card.try_into()?,
        },
        (PEEKED, &[card]) => Event::Peeked {
            card: card.try_into()?,
        },
        (WENT_HOME_SET_ASIDE, &[seat]) => went_home(seat, LeftCards::SetAside),
        (WENT_HOME_SHOWN_TO_ALL, &[seat, ref cards @ ..]) => {
            went_home(seat, LeftCards::ShownToAll(card_set(cards.to_vec())?))
        }
        (WENT_HOME_SHARED_OUT, &[seat]) => went_home(seat, LeftCards::SharedOut),
        (RECEIVED, &[from, ref cards @ ..]) => Event::Received {
            from: SeatId(from),
            cards: card_set(cards.to_vec())?,
        },
        (..=HALF_HEARD, _) => return Err(Fault::Altered),
        _ => return Err(Fault::Newer),
    })
}

fn write_suggestion(suggestion: &Suggestion) -> Vec<u8> {
    let Suggestion {
        asker,
        cards,
        passed,
        excused,
        shown,
    } = suggestion;
    let mut bytes = vec![asker.0];
    bytes.extend(cards.map(|card| card.map_or(NOT_CAUGHT, Card::number)));
    bytes.extend(passed.iter().flat_map(|seat| [seat.0, PASSED]));
    bytes.extend(excused.iter().flat_map(|seat| [seat.0, EXCUSED]));
    for showing in shown {
        let which = (0..)
            .zip(cards)
            .find(|&(_, &card)| card.is_some() && card == showing.card);
        bytes.extend([
            showing.seat.map_or(0, |seat| seat.0),
            which.map_or(SHOWED_UNSEEN, |(place, _)| place)
                + showing.seat.map_or(BY_SOMEONE, |_| 0),
        ]);
    }
    bytes
}

fn read_suggestion(asker: SeatId, cards: [u8; 3], answers: &[u8]) -> Result<Suggestion, Fault> {
    let [a, b, c] = cards.map(|number| {
        (number != NOT_CAUGHT)
            .then(|| Card::try_from(number))
            .transpose()
    });
    let cards = [a?, b?, c?];
    let card = |answer: u8| cards.get(usize::from(answer)).copied().flatten();
    let (mut passed, mut excused, mut shown) = (Vec::new(), Vec::new(), Vec::new());
    let (answers, []) = answers.as_chunks::<2>() else {
        return Err(Fault::Altered);
    };
    for &[seat, answer] in answers {
        let seat = SeatId(seat);
        match answer {
            ..=SHOWED_UNSEEN => shown.push(Shown {
                seat: Some(seat),
                card: card(answer),
            }),
            BY_SOMEONE..=UNSEEN_BY_SOMEONE => shown.push(Shown {
                seat: None,
                card: card(answer - BY_SOMEONE),
            }),
            PASSED => passed.push(seat),
            EXCUSED => excused.push(seat),
            _ => return Err(Fault::Newer),
        }
    }
    Ok(Suggestion {
        asker,
        cards,
        passed,
        excused,
        shown,
    })
}
