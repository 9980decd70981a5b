//! The log in a link. Every entry has the same frozen shape, whatever its
//! kind, so that a reader can tell a kind added later from damage.

use super::LinkFault;
use super::tagged::{card_set, numbers};
use crate::notebook::case::card::Card;
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::limits::{self, CaseError};
use crate::notebook::case::log::{Entry, EntryId, Event, Shown, Suggestion};
use crate::notebook::case::seat::SeatId;
use crate::support::sorting::distinct;

/// The author; the counter, less the previous entry's; the kind; and the kind's bytes.
pub(super) type EntryRow = (u8, i32, u8, Vec<u8>);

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
/// A suggestion whose list of cards is not three long.
const OTHER_QUESTION: u8 = 13;
const HOLDS_ONE_OF: u8 = 14;
const LAID_DOWN: u8 = 15;
const SAW: u8 = 16;
const PEEKED_IN: u8 = 17;
const PEEKED_BY: u8 = 18;
const CHANGED_HANDS: u8 = 19;
const TRADED: u8 = 20;
/// Any kind above this is from a newer app.
const LAST_KIND: u8 = TRADED;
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
/// Added to the place of a card that was shown, if it is past the third: by a player, and by someone.
const LATER_CARD: u8 = 64;
const LATER_BY_SOMEONE: u8 = 128;
const PAST_THE_ANSWERS: u8 = 192;

/// The entry's author and counter, the seat, and the cards given and got.
type Trade = (u64, u32, u8, Vec<u8>, Vec<u8>);

/// A row has one byte for its author. These stand in for the authors that need more.
pub(super) type Aliases = Vec<(u8, u64)>;

pub(super) fn write(log: &[Entry]) -> (Vec<EntryRow>, Aliases) {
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

pub(super) fn read(rows: Vec<EntryRow>, aliases: &Aliases) -> Result<Vec<Entry>, LinkFault> {
    if rows.len() > limits::LOG_ENTRIES {
        return Err(CaseError::LogTooLong(rows.len()).into());
    }
    let mut counter = 0u32;
    let entry = |(author, step, kind, bytes): EntryRow| {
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
        Event::Suggestion(ref turn) if turn.cards.listed().count() != 3 => {
            let count = turn.cards.listed().count() as u8;
            (
                OTHER_QUESTION,
                [vec![count], write_suggestion(turn)].concat(),
            )
        }
        Event::Suggestion(ref turn) if turn.is_half_heard() => (HALF_HEARD, write_suggestion(turn)),
        Event::Suggestion(ref turn) => (SUGGESTION, write_suggestion(turn)),
        Event::WrongAccusation { accuser, cards } => {
            (WRONG_ACCUSATION, [vec![accuser.0], numbers(cards)].concat())
        }
        Event::Holds { seat, card } => (HOLDS, vec![seat.0, card.number()]),
        Event::Lacks { seat, card } => (LACKS, vec![seat.0, card.number()]),
        Event::WholeHand { seat, cards } => (WHOLE_HAND, [vec![seat.0], numbers(cards)].concat()),
        Event::NobodyHolds { card } => (NOBODY_HOLDS, vec![card.number()]),
        Event::TurnedUp { card } => (TURNED_UP, vec![card.number()]),
        Event::Peeked { card, room: None } => (PEEKED, vec![card.number()]),
        Event::Peeked {
            card,
            room: Some(room),
        } => (PEEKED_IN, vec![card.number(), room.number()]),
        Event::PeekedBy { seat, room } => (PEEKED_BY, vec![seat.0, number(room)]),
        Event::HoldsOneOf { seat, cards } => {
            (HOLDS_ONE_OF, [vec![seat.0], numbers(cards)].concat())
        }
        Event::LaidDown { seat, cards } => (LAID_DOWN, [vec![seat.0], numbers(cards)].concat()),
        Event::Saw {
            viewer,
            holder,
            card,
        } => (SAW, vec![viewer.0, holder.0, number(card)]),
        Event::ChangedHands { ref pairs } => (
            CHANGED_HANDS,
            pairs.iter().flatten().map(|seat| seat.0).collect(),
        ),
        Event::Traded {
            entry,
            seat,
            gave,
            got,
        } => {
            let trade: Trade = (
                entry.author,
                entry.counter,
                seat.0,
                numbers(gave),
                numbers(got),
            );
            (TRADED, postcard::to_allocvec(&trade).unwrap_or_default())
        }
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

pub(super) fn read_event(kind: u8, bytes: &[u8]) -> Result<Event, LinkFault> {
    let went_home = |seat, cards| Event::WentHome {
        seat: SeatId(seat),
        cards,
    };
    Ok(match (kind, bytes) {
        (SUGGESTION | HALF_HEARD, &[asker, a, b, c, ref answers @ ..]) => {
            Event::Suggestion(read_suggestion(SeatId(asker), &[a, b, c], answers)?)
        }
        (OTHER_QUESTION, &[count, asker, ref rest @ ..]) => {
            let (cards, answers) = rest
                .split_at_checked(count.into())
                .ok_or(LinkFault::Altered)?;
            Event::Suggestion(read_suggestion(SeatId(asker), cards, answers)?)
        }
        (WRONG_ACCUSATION, &[seat, ref cards @ ..]) => Event::WrongAccusation {
            accuser: SeatId(seat),
            cards: card_set(cards.to_vec())?,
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
            room: None,
        },
        (PEEKED_IN, &[card, room]) => Event::Peeked {
            card: card.try_into()?,
            room: caught(room)?,
        },
        (PEEKED_BY, &[seat, room]) => Event::PeekedBy {
            seat: SeatId(seat),
            room: caught(room)?,
        },
        (HOLDS_ONE_OF, &[seat, ref cards @ ..]) => Event::HoldsOneOf {
            seat: SeatId(seat),
            cards: card_set(cards.to_vec())?,
        },
        (LAID_DOWN, &[seat, ref cards @ ..]) => Event::LaidDown {
            seat: SeatId(seat),
            cards: card_set(cards.to_vec())?,
        },
        (SAW, &[viewer, holder, card]) => Event::Saw {
            viewer: SeatId(viewer),
            holder: SeatId(holder),
            card: caught(card)?,
        },
        (CHANGED_HANDS, _) if bytes.len().is_multiple_of(2) => Event::ChangedHands {
            pairs: bytes
                .as_chunks()
                .0
                .iter()
                .map(|pair| pair.map(SeatId))
                .collect(),
        },
        (TRADED, _) => {
            let (author, counter, seat, gave, got): Trade =
                postcard::from_bytes(bytes).map_err(|_| LinkFault::Altered)?;
            Event::Traded {
                entry: EntryId { author, counter },
                seat: SeatId(seat),
                gave: card_set(gave)?,
                got: card_set(got)?,
            }
        }
        (WENT_HOME_SET_ASIDE, &[seat]) => went_home(seat, LeftCards::SetAside),
        (WENT_HOME_SHOWN_TO_ALL, &[seat, ref cards @ ..]) => {
            went_home(seat, LeftCards::ShownToAll(card_set(cards.to_vec())?))
        }
        (WENT_HOME_SHARED_OUT, &[seat]) => went_home(seat, LeftCards::SharedOut),
        (RECEIVED, &[from, ref cards @ ..]) => Event::Received {
            from: SeatId(from),
            cards: card_set(cards.to_vec())?,
        },
        (..=LAST_KIND, _) => return Err(LinkFault::Altered),
        _ => return Err(LinkFault::Newer),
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
    bytes.extend(cards.listed().map(number));
    bytes.extend(passed.iter().flat_map(|seat| [seat.0, PASSED]));
    bytes.extend(excused.iter().flat_map(|seat| [seat.0, EXCUSED]));
    for showing in shown {
        let which = (0..)
            .zip(cards.listed())
            .find(|&(_, card)| card.is_some() && card == showing.card);
        let (among_three, later) = showing
            .seat
            .map_or((BY_SOMEONE, LATER_BY_SOMEONE), |_| (0, LATER_CARD));
        let answer = match which {
            Some((place @ SHOWED_UNSEEN.., _)) => later + place,
            Some((place, _)) => among_three + place,
            None => among_three + SHOWED_UNSEEN,
        };
        bytes.extend([showing.seat.map_or(0, |seat| seat.0), answer]);
    }
    bytes
}

fn number(card: Option<Card>) -> u8 {
    card.map_or(NOT_CAUGHT, Card::number)
}

fn caught(number: u8) -> Result<Option<Card>, CaseError> {
    (number != NOT_CAUGHT)
        .then(|| number.try_into())
        .transpose()
}

fn read_suggestion(asker: SeatId, cards: &[u8], answers: &[u8]) -> Result<Suggestion, LinkFault> {
    let cards: Vec<_> = cards
        .iter()
        .copied()
        .map(caught)
        .collect::<Result<_, _>>()?;
    let card = |place: u8| cards.get(usize::from(place)).copied().flatten();
    let among_three = |answer: u8| card(answer).filter(|_| answer != SHOWED_UNSEEN);
    let (mut passed, mut excused, mut shown) = (Vec::new(), Vec::new(), Vec::new());
    let (answers, []) = answers.as_chunks::<2>() else {
        return Err(LinkFault::Altered);
    };
    for &[seat, answer] in answers {
        let seat = SeatId(seat);
        match answer {
            ..=SHOWED_UNSEEN => shown.push(Shown {
                seat: Some(seat),
                card: among_three(answer),
            }),
            BY_SOMEONE..=UNSEEN_BY_SOMEONE => shown.push(Shown {
                seat: None,
                card: among_three(answer - BY_SOMEONE),
            }),
            LATER_CARD..LATER_BY_SOMEONE => shown.push(Shown {
                seat: Some(seat),
                card: card(answer - LATER_CARD),
            }),
            LATER_BY_SOMEONE..PAST_THE_ANSWERS => shown.push(Shown {
                seat: None,
                card: card(answer - LATER_BY_SOMEONE),
            }),
            PASSED => passed.push(seat),
            EXCUSED => excused.push(seat),
            _ => return Err(LinkFault::Newer),
        }
    }
    Ok(Suggestion {
        asker,
        cards: cards.try_into()?,
        passed,
        excused,
        shown,
    })
}
