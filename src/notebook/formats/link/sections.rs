//! A case as tagged sections of postcard. Empty sections are left out.

use super::box_sections::{read_deck, read_variant, write_deck, write_variant};
use super::tagged::{SectionReader, SectionWriter, card_set, nth, numbers};
use super::tags::*;
use super::{LinkFault, Linked, changes_section, log_section};
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::mark::{Cell, Mark, Marks, NumberedMark};
use crate::notebook::case::rules::{Help, Leftovers, Rules};
use crate::notebook::case::seat::{Colour, Seat, SeatId};
use crate::notebook::case::{Case, RandomId};
use crate::notebook::record::Change;
use crate::support::json::is_default;

/// A link holds a level's place in this.
const LEVELS: [Help; 4] = [Help::Paper, Help::Deduce, Help::Odds, Help::Clerk];

/// Id, colour, hand size and name.
type Seats = Vec<(u8, u8, Option<u8>, String)>;
/// Whether everyone answers, the leftovers face up and down, and the face-up cards.
type RulesSection = (bool, Option<(u8, u8)>, Vec<u8>);
/// For each seat with a mark, its id and a byte for each card.
type Columns = Vec<(u8, Vec<u8>)>;
/// Seat, number and card.
type Numbers = Vec<(u8, u8, u8)>;
type NotesSection = Vec<(u8, String)>;
/// The winner's seat, or none for nobody, and when that was said.
type WinnerSection = Option<(Option<u8>, Option<u64>)>;
type HandsSection = Vec<(u8, Vec<u8>)>;

pub(super) fn write(case: &Case) -> Vec<u8> {
    let mut out = SectionWriter::default();
    out.put(TABLE, case.public_id.0.to_le_bytes());
    write_deck(&mut out, &case.deck);
    let seat = |seat: &Seat| {
        (
            seat.id.0,
            seat.colour as u8,
            seat.hand_size,
            seat.name.clone(),
        )
    };
    out.put::<Seats>(SEATS, case.seats.iter().map(seat).collect());
    let Rules {
        everyone_answers,
        leftovers,
        face_up,
        variant,
    } = case.rules;
    out.put(VARIANT, write_variant(variant));
    let leftovers = leftovers.map(|left| (left.face_up, left.face_down));
    out.put::<RulesSection>(RULES, (everyone_answers, leftovers, numbers(face_up)));
    let (log, aliases) = log_section::write(&case.log);
    out.put(LOG, log);
    out.put(ALIASES, aliases);

    out.put(NAME, case.name.as_str());
    out.put(ME, case.me.map(|seat| seat.0));
    out.put(HAND, numbers(case.hand));
    out.put::<Columns>(MARKS, columns(case));
    let numbered = case.numbered_marks.iter();
    out.put::<Numbers>(
        NUMBERED_MARKS,
        numbered
            .map(|it| (it.seat.0, it.number, it.card.number()))
            .collect(),
    );
    out.put::<NotesSection>(
        NOTES,
        case.notes
            .iter()
            .map(|(card, note)| (card.number(), note.clone()))
            .collect(),
    );
    out.put(JOURNAL, case.journal.as_str());
    let level = (0u8..)
        .zip(LEVELS)
        .find(|&(_, help)| help == case.help && !is_default(&help));
    out.put(HELP, level.map(|(place, _)| place));
    let answer = case
        .game_over
        .and_then(|over| over.answer)
        .map_or(Vec::new(), numbers);
    let three_cards = <[u8; 3]>::try_from(&answer[..]).ok();
    out.put(GAME_OVER, case.game_over.map(|_| three_cards));
    if three_cards.is_none() {
        out.put(OTHER_ANSWER, answer);
    }
    let over = case.decided_ending();
    out.put::<WinnerSection>(
        WINNER,
        over.map(|over| (over.won_by().map(|seat| seat.0), over.at)),
    );
    let hands = case.shown_hands.iter();
    out.put::<HandsSection>(
        SHOWN_HANDS,
        hands
            .map(|(seat, &cards)| (seat.0, numbers(cards)))
            .collect(),
    );
    out.0
}

/// The sections that are no part of the case.
pub(super) fn write_extras(linked: &Linked) -> Vec<u8> {
    let mut out = SectionWriter::default();
    out.put(SERVER, linked.server.as_deref().unwrap_or_default());
    out.put(DECK_NAME, linked.deck_name.as_deref().unwrap_or_default());
    out.put(INVITER, linked.inviter.map(|seat| seat.0));
    out.0
}

pub(super) fn write_changes(changes: &[Change]) -> Vec<u8> {
    let mut out = SectionWriter::default();
    out.put(CHANGES, changes_section::write(changes));
    out.0
}

pub(super) fn read_changes(bytes: &[u8]) -> Result<Vec<Change>, LinkFault> {
    changes_section::read(SectionReader::new(bytes)?.take(CHANGES)?)
}

/// They are optional, so a link opens even if they cannot be read.
pub(super) fn read_extras(bytes: &[u8]) -> [Option<String>; 2] {
    [SERVER, DECK_NAME].map(|tag| {
        let text: String = SectionReader::new(bytes).ok()?.take(tag).ok()?;
        Some(text).filter(|text| !text.is_empty())
    })
}

pub(super) fn read_inviter(bytes: &[u8]) -> Option<SeatId> {
    let seat: Option<u8> = SectionReader::new(bytes).ok()?.take(INVITER).ok()?;
    seat.map(SeatId)
}

pub(super) fn read(bytes: &[u8]) -> Result<Case, LinkFault> {
    let mut sections = SectionReader::new(bytes)?;
    let public_id = RandomId(u64::from_le_bytes(sections.take(TABLE)?));
    let deck = read_deck(&mut sections)?;
    let seats = sections
        .take::<Seats>(SEATS)?
        .into_iter()
        .map(|(id, colour, hand_size, name)| {
            Ok(Seat {
                id: SeatId(id),
                name,
                colour: nth(&Colour::ALL, colour)?,
                hand_size,
            })
        });
    let seats = seats.collect::<Result<_, LinkFault>>()?;
    let (everyone_answers, leftovers, face_up) = sections.take::<RulesSection>(RULES)?;
    let leftovers = leftovers.map(|(face_up, face_down)| Leftovers { face_up, face_down });
    let notes = sections
        .take::<NotesSection>(NOTES)?
        .into_iter()
        .map(|(card, note)| Ok((card.try_into()?, note)));
    let numbered = sections.take::<Numbers>(NUMBERED_MARKS)?.into_iter();
    let numbered = numbered.map(|(seat, number, card)| {
        let (seat, card) = (SeatId(seat), card.try_into()?);
        Ok(NumberedMark { seat, number, card })
    });
    let help: Option<u8> = sections.take(HELP)?;
    let (winner, at) = sections.take::<WinnerSection>(WINNER)?.unzip();
    let hands = sections.take::<HandsSection>(SHOWN_HANDS)?.into_iter();
    let hands = hands.map(|(seat, cards)| Ok((SeatId(seat), card_set(cards)?)));
    let other_answer =
        Some(sections.take::<Vec<u8>>(OTHER_ANSWER)?).filter(|cards| !cards.is_empty());
    let game_over = match sections.take::<Option<Option<[u8; 3]>>>(GAME_OVER)? {
        Some(answer) => Some(GameOver {
            answer: answer
                .map(Vec::from)
                .or(other_answer)
                .map(card_set)
                .transpose()?,
            winner: winner.map(|seat| seat.map(SeatId).map_or(Winner::Nobody, Winner::Seat)),
            at: at.flatten(),
        }),
        None => None,
    };
    let case = Case {
        public_id,
        deck,
        seats,
        rules: Rules {
            everyone_answers,
            leftovers,
            face_up: card_set(face_up)?,
            variant: read_variant(sections.take(VARIANT)?)?,
        },
        log: log_section::read(sections.take(LOG)?, &sections.take(ALIASES)?)?,
        no_suggestion: None,
        name: sections.take(NAME)?,
        me: sections.take::<Option<u8>>(ME)?.map(SeatId),
        hand: card_set(sections.take(HAND)?)?,
        marks: marks(sections.take(MARKS)?)?,
        numbered_marks: numbered.collect::<Result<_, CaseError>>()?,
        notes: notes.collect::<Result<_, CaseError>>()?,
        journal: sections.take(JOURNAL)?,
        help: help.map_or(Ok(Help::default()), |level| nth(&LEVELS, level))?,
        game_over,
        shown_hands: hands.collect::<Result<_, CaseError>>()?,
        mystery: None,
        from_game: None,
    };
    sections.finish()?;
    Ok(case)
}

fn columns(case: &Case) -> Columns {
    let column = |seat: SeatId| -> Vec<u8> {
        case.deck
            .cards()
            .iter()
            .map(|card| case.marks.get(Cell { card, seat }) as u8)
            .collect()
    };
    let columns = case.seats.iter().map(|seat| (seat.id.0, column(seat.id)));
    columns
        .filter(|(_, marks)| marks.iter().any(|&mark| mark != 0))
        .collect()
}

fn marks(columns: Columns) -> Result<Marks, LinkFault> {
    let mut marks = Marks::default();
    for (seat, column) in columns {
        for (card, mark) in (0..=u8::MAX).zip(column) {
            let cell = Cell {
                card: card.try_into()?,
                seat: SeatId(seat),
            };
            marks.set(cell, nth(&Mark::CYCLE, mark)?);
        }
    }
    Ok(marks)
}
