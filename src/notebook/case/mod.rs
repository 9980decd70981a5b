//! One game's notebook: only what the user said, never what follows from it.

pub(crate) mod card;
pub(crate) mod deck;
pub(crate) mod departure;
pub(crate) mod edition;
pub(crate) mod ending;
pub(crate) mod event;
pub(crate) mod from_game;
pub(crate) mod hand_sizes;
mod id;
pub(crate) mod limits;
pub(crate) mod log;
pub(crate) mod mark;
pub(crate) mod mystery;
pub(crate) mod question;
pub(crate) mod rules;
pub(crate) mod seat;
mod seen;
mod suggestion;

use std::collections::{BTreeMap, BTreeSet};

use id::EntryId;
pub(crate) use id::{PublicId, RandomId};
use serde::{Deserialize, Serialize};

use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::departure::Departures;
use crate::notebook::case::ending::{GameOver, ShownHands};
use crate::notebook::case::from_game::FromGame;
use crate::notebook::case::limits::{CaseError, all_differ, ensure};
use crate::notebook::case::log::{Entry, Event};
use crate::notebook::case::mark::{Cell, Mark, Marks, NumberedMark};
use crate::notebook::case::mystery::Mystery;
use crate::notebook::case::rules::{Help, Rules};
use crate::notebook::case::seat::{Seat, SeatId};
use crate::support::json::is_default;
use crate::text::phrase;

/// Whatever makes or changes a case passes it through [`Case::check`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Case {
    #[serde(rename = "table")]
    pub(crate) public_id: PublicId,
    pub(crate) deck: Deck,
    /// In the order of play.
    pub(crate) seats: Vec<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rules: Rules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) log: Vec<Entry>,
    /// The last player to let their turn go by since the last turn in the log.
    #[serde(skip)]
    pub(crate) no_suggestion: Option<SeatId>,

    // The rest is private, as are parts of the log.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) me: Option<SeatId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) hand: CardSet,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) marks: Marks,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) numbered_marks: BTreeSet<NumberedMark>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) notes: BTreeMap<Card, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) journal: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) help: Help,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) game_over: Option<GameOver>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) shown_hands: ShownHands,
    /// Set if Parlour made this case up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) mystery: Option<Mystery>,
    /// Set if it is of a game that Parlour dealt, which writes its log.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) from_game: Option<FromGame>,
}

impl Case {
    pub(crate) fn new(public_id: PublicId, deck: Deck, seats: Vec<Seat>) -> Self {
        Self {
            public_id,
            deck,
            seats,
            rules: Rules::default(),
            log: Vec::new(),
            no_suggestion: None,
            name: String::new(),
            me: None,
            hand: CardSet::EMPTY,
            marks: Marks::default(),
            numbered_marks: BTreeSet::new(),
            notes: BTreeMap::new(),
            journal: String::new(),
            help: Help::default(),
            game_over: None,
            shown_hands: ShownHands::new(),
            mystery: None,
            from_game: None,
        }
    }

    pub(crate) fn check(&self) -> Result<(), CaseError> {
        if !limits::PLAYERS.contains(&self.seats.len()) {
            return Err(CaseError::PlayerCount {
                found: self.seats.len(),
            });
        }
        if self.log.len() > limits::LOG_ENTRIES {
            return Err(CaseError::LogTooLong(self.log.len()));
        }
        limits::JOURNAL.check(&self.journal)?;
        limits::NAME.check(&self.name)?;
        self.seats
            .iter()
            .try_for_each(|seat| limits::NAME.check(&seat.name))?;
        self.notes
            .values()
            .try_for_each(|note| limits::NOTE.check(note))?;

        ensure(
            all_differ(self.seats.iter().map(|seat| seat.id)),
            phrase!("case-error-shared-seat"),
        )?;
        ensure(
            (self.numbered_marks.iter()).all(|it| (1..=NumberedMark::HIGHEST).contains(&it.number)),
            phrase!("case-error-mark-number"),
        )?;
        let mut seats = self.marked_cells().map(|cell| cell.seat).chain(self.me);
        ensure(
            seats.all(|id| self.seat(id).is_some()),
            phrase!("case-error-player-not-at-table"),
        )?;

        ensure(
            self.cards_written_about().is_within(self.deck.cards()),
            phrase!("case-error-card-not-in-deck"),
        )?;
        let answer = self.game_over.and_then(|over| over.answer);
        ensure(
            answer.is_none_or(|cards| self.deck.is_one_of_each(cards)),
            phrase!("case-error-answer-kinds"),
        )?;

        ensure(
            all_differ(self.log.iter().map(|entry| entry.id)),
            phrase!("case-error-shared-entry-id"),
        )?;
        self.log
            .iter()
            .try_for_each(|entry| entry.event.check(&self.deck))
    }

    /// The cell of each mark, numbered or not.
    pub(crate) fn marked_cells(&self) -> impl Iterator<Item = Cell> {
        let numbered = self.numbered_marks.iter().map(|it| it.cell());
        self.marks.iter().map(|(cell, _)| cell).chain(numbered)
    }

    /// The cards that have this number in this player's column.
    pub(crate) fn cards_numbered(&self, seat: SeatId, number: u8) -> CardSet {
        let alike =
            (self.numbered_marks.iter()).filter(|it| (it.seat, it.number) == (seat, number));
        alike.map(|it| it.card).collect()
    }

    pub(crate) fn cards_written_about(&self) -> CardSet {
        let marked = self.marked_cells().map(|cell| cell.card);
        let logged = self.log.iter().flat_map(|entry| entry.event.cards().iter());
        let named: CardSet = marked
            .chain(logged)
            .chain(self.notes.keys().copied())
            .chain(self.shown_hands.values().flat_map(|hand| hand.iter()))
            .collect();
        named | self.hand | self.rules.face_up
    }

    /// What everyone at the table knows. It starts from a blank case, so a
    /// field added later is private until it is named here.
    pub(crate) fn public_part(&self) -> Self {
        Self {
            rules: self.rules.clone(),
            log: self.log.iter().filter_map(Entry::public_part).collect(),
            ..Self::new(self.public_id, self.deck.clone(), self.seats.clone())
        }
    }

    pub(crate) fn is_only_public(&self) -> bool {
        *self == self.public_part()
    }

    pub(crate) fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    pub(crate) fn hand_size(&self, id: SeatId) -> Option<u8> {
        self.seat(id)?.hand_size
    }

    pub(crate) fn set_hand_size(&mut self, id: SeatId, size: Option<u8>) {
        let seats = self.seats.iter_mut().filter(|seat| seat.id == id);
        seats.for_each(|seat| seat.hand_size = size);
    }

    /// Whether anything has been noted about the play.
    pub(crate) fn has_begun(&self) -> bool {
        !self.log.is_empty() || self.marked_cells().next().is_some()
    }

    /// The other players, in the order in which they answer `asker`.
    pub(crate) fn answering(&self, asker: SeatId) -> Vec<SeatId> {
        let mut others = Vec::from_iter(self.seats_after(asker));
        if self.rules.variant.answers_go_right {
            others.reverse();
        }
        others
    }

    /// The cards of the category that is kept out of the deal, if there is one.
    pub(crate) fn undealt(&self) -> CardSet {
        let group = |kind| self.deck.groups().get(usize::from(kind)).copied();
        self.rules
            .variant
            .undealt
            .and_then(group)
            .unwrap_or_default()
    }

    /// The other players, in the order in which their turns follow that of `asker`.
    pub(crate) fn seats_after(&self, asker: SeatId) -> impl Iterator<Item = SeatId> {
        let round = self.seats.iter().chain(&self.seats).map(|seat| seat.id);
        round
            .skip_while(move |&seat| seat != asker)
            .skip(1)
            .take_while(move |&seat| seat != asker)
    }

    /// My cards, from setup or, unless Parlour dealt them, from a check in my column.
    pub(crate) fn my_cards(&self) -> CardSet {
        let checked = self.marks.iter().filter(|&(cell, mark)| {
            self.me == Some(cell.seat) && mark == Mark::Check && self.from_game.is_none()
        });
        self.hand | (checked.map(|(cell, _)| cell.card).collect::<CardSet>() - self.undealt())
    }

    pub(crate) fn is_in_my_hand(&self, cell: Cell) -> bool {
        self.me == Some(cell.seat) && self.hand.contains(cell.card)
    }

    /// The mark that the grid shows: my hand fills my own column.
    pub(crate) fn mark(&self, cell: Cell) -> Mark {
        if self.is_in_my_hand(cell) {
            Mark::Seen
        } else {
            self.marks.get(cell)
        }
    }

    /// Writing anything else over a card of my hand takes it out of my hand.
    pub(crate) fn set_mark(&mut self, cell: Cell, mark: Mark) {
        if self.mark(cell) == mark {
            return;
        }
        if self.is_in_my_hand(cell) {
            self.hand.set(cell.card, false);
        }
        self.marks.set(cell, mark);
    }

    pub(crate) fn note(&self, card: Card) -> &str {
        self.notes.get(&card).map_or("", String::as_str)
    }

    pub(crate) fn set_note(&mut self, card: Card, note: String) {
        match note.as_str() {
            "" => self.notes.remove(&card),
            _ => self.notes.insert(card, note),
        };
    }

    /// A clean sheet for another deal among those who have not gone home.
    pub(crate) fn next_game(&self, public_id: PublicId) -> Self {
        let (mut next, departures) = (self.cleared(public_id), Departures::of(self));
        let staying = Vec::from_iter(
            next.seats
                .iter()
                .filter(|seat| !departures.went_home(seat.id))
                .cloned(),
        );
        if staying.len() < next.seats.len() && limits::PLAYERS.contains(&staying.len()) {
            next.set_seats(staying);
            next.rules.leftovers = None;
        }
        next
    }

    fn cleared(&self, public_id: PublicId) -> Self {
        // Who gets the extra cards depends on who deals.
        let seats = self.seats.iter().map(|seat| Seat {
            hand_size: None,
            ..seat.clone()
        });
        Self {
            rules: Rules {
                face_up: CardSet::EMPTY,
                ..self.rules.clone()
            },
            me: self.me,
            help: self.help,
            ..Self::new(public_id, self.deck.clone(), seats.collect())
        }
    }

    /// Clears the board, keeping the case's name and journal.
    pub(crate) fn reset(&mut self, public_id: PublicId) {
        *self = Self {
            name: std::mem::take(&mut self.name),
            journal: std::mem::take(&mut self.journal),
            ..self.cleared(public_id)
        };
        // No sheet shows this answer again, so keeping it would be a silent guess.
        self.rules.leftovers = None;
    }

    /// Changes the deck. What was written about a card goes to the one that `follow` gives for it, or is lost.
    pub(crate) fn set_deck(&mut self, deck: Deck, follow: &dyn Fn(Card) -> Option<Card>) {
        self.deck = deck;
        let form = self.question_form();
        self.hand = self.hand.iter().filter_map(follow).collect();
        self.rules.face_up = self.rules.face_up.iter().filter_map(follow).collect();
        self.marks = (self.marks.iter())
            .filter_map(|(cell, mark)| {
                Some((
                    Cell {
                        card: follow(cell.card)?,
                        ..cell
                    },
                    mark,
                ))
            })
            .collect();
        self.numbered_marks = (self.numbered_marks.iter())
            .filter_map(|&it| follow(it.card).map(|card| NumberedMark { card, ..it }))
            .collect();
        self.notes = (std::mem::take(&mut self.notes).into_iter())
            .filter_map(|(card, note)| Some((follow(card)?, note)))
            .collect();
        self.log = (self.log.iter())
            .filter_map(|entry| {
                Some(Entry {
                    event: entry.event.with_cards(form, follow)?,
                    ..*entry
                })
            })
            .collect();
        for hand in self.shown_hands.values_mut() {
            *hand = hand.iter().filter_map(follow).collect();
        }
        if let Some(over) = &mut self.game_over {
            let answer = over
                .answer
                .and_then(|cards| cards.iter().map(follow).collect());
            over.answer = answer.filter(|&cards| self.deck.is_one_of_each(cards));
        }
    }

    /// Takes out of the log the passes that were filled in for someone who never played.
    pub(crate) fn forget_answers_of(&mut self, seat: SeatId) {
        for entry in &mut self.log {
            if let Event::Suggestion(turn) = &mut entry.event {
                turn.passed.retain(|&other| other != seat);
                turn.excused.retain(|&other| other != seat);
            } else if let Event::ChangedHands { pairs } = &mut entry.event
                && pairs.len() > 2
                && let Some(place) = pairs.iter().position(|pair| pair[0] == seat)
            {
                // What went round the table went past the empty chair.
                let [_, next] = pairs.remove(place);
                pairs
                    .iter_mut()
                    .filter(|pair| pair[1] == seat)
                    .for_each(|pair| pair[1] = next);
                pairs.retain(|[from, to]| from != to);
            }
        }
    }

    pub(crate) fn set_event(&mut self, id: EntryId, event: Event) {
        if let Some(entry) = self.log.iter_mut().find(|entry| entry.id == id) {
            entry.event = event;
        }
    }

    /// Whether the cell has an eye in my own column, which says only that I have seen the card.
    pub(crate) fn is_marked_as_seen(&self, cell: Cell) -> bool {
        self.me == Some(cell.seat) && self.marks.get(cell) == Mark::Seen
    }

    /// The eyes in my column move with me. Left behind, they would say who holds those cards.
    pub(crate) fn move_to_seat(&mut self, seat: Option<SeatId>) {
        let is_moving = |&cell: &Cell| seat != self.me && self.is_marked_as_seen(cell);
        let eyes = Vec::from_iter(self.marked_cells().filter(is_moving));
        self.me = seat;
        for cell in eyes {
            self.marks.set(cell, Mark::Empty);
            let moved = seat.map(|seat| Cell { seat, ..cell });
            if let Some(moved) = moved.filter(|&moved| !self.marks.get(moved).eliminates()) {
                self.marks.set(moved, Mark::Seen);
            }
        }
    }

    /// Changes the seating. A player who is removed takes their column with them.
    pub(crate) fn set_seats(&mut self, seats: Vec<Seat>) {
        self.shown_hands
            .retain(|&id, _| seats.iter().any(|seat| seat.id == id));
        self.numbered_marks
            .retain(|it| seats.iter().any(|seat| seat.id == it.seat));
        self.seats = seats;
        self.me = self.me.filter(|&id| self.seat(id).is_some());
        self.marks = self
            .marks
            .iter()
            .filter(|(cell, _)| self.seat(cell.seat).is_some())
            .collect();
    }
}
