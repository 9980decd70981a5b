//! How a turn goes: the dice, the question, its answers and an accusation.

use super::view::is_out;
use super::{Event, Phase, Whodunit};
use crate::games::{Game, SeatIndex};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::limits::LOG_ENTRIES;
use crate::notebook::case::log::{self, Shown, Suggestion};
use crate::notebook::case::seat::SeatId;
use crate::notebook::solver::simulation::rooms_in_reach;
use crate::support::random::Random;

impl Whodunit {
    pub(super) fn hand(&self, seat: SeatIndex) -> CardSet {
        self.hands
            .get(seat.index())
            .into_iter()
            .flatten()
            .copied()
            .collect()
    }

    fn write(&mut self, event: log::Event) {
        self.log.push(event);
        self.throws.push(self.rooms);
    }

    pub(super) fn begin_turn(&mut self, seat: SeatIndex) -> Event {
        let rooms = rooms_in_reach(
            &self.options.deck_in_play(),
            &mut Random::advancing(&mut self.dice),
        );
        (self.asker, self.rooms, self.phase) = (seat, rooms, Phase::Asking);
        Event::Rolled { seat, rooms }
    }

    pub(super) fn end_turn(&mut self) -> Event {
        let mut seats = self.asker.next(self.seats()).onward(self.seats());
        // A turn can add a question and an accusation.
        let has_room = self.log.len() + 2 <= LOG_ENTRIES;
        match seats.find(|&seat| has_room && !is_out(seat, &self.forfeited, &self.log)) {
            Some(seat) => self.begin_turn(seat),
            None => {
                self.phase = Phase::Over { winner: None };
                Event::Unsolved
            }
        }
    }

    /// Puts `question` to those who have yet to answer, until one has a card to choose.
    pub(super) fn go_round(&mut self, mut question: Suggestion) -> Vec<Event> {
        let mut others = Vec::from_iter(self.asker.onward(self.seats()).skip(1));
        if self.options.answers_go_right {
            others.reverse();
        }
        let mut events = Vec::new();
        for &seat in others
            .iter()
            .skip(question.passed.len() + question.shown.len())
        {
            if !question.shown.is_empty() && !self.options.everyone_answers {
                break;
            }
            match self.least_telling_card(seat, &question) {
                None => {
                    question.passed.push(SeatId(seat.0));
                    events.push(Event::Passed { seat });
                }
                Some(card) if self.forfeited.contains(&seat) => {
                    events.push(show(seat, card, &mut question));
                }
                Some(_) => {
                    self.phase = Phase::Answering { seat, question };
                    return events;
                }
            }
        }
        self.write(log::Event::Suggestion(question));
        self.phase = Phase::Deciding;
        if self.forfeited.contains(&self.asker) {
            events.push(self.end_turn());
        }
        events
    }

    /// Of the cards asked about that `seat` holds, one that the asker has seen if there is one.
    pub(super) fn least_telling_card(
        &self,
        seat: SeatIndex,
        question: &Suggestion,
    ) -> Option<Card> {
        let seen = cards_shown_to(question.asker, &self.log);
        let hand = self.hands.get(seat.index())?.iter().copied();
        hand.filter(|&card| question.heard().contains(card))
            .min_by_key(|&card| !seen.contains(card))
    }

    pub(super) fn go_on_without_a_move(&mut self) -> Vec<Event> {
        match self.phase {
            Phase::Answering { .. } => self.answer(None),
            _ => vec![self.end_turn()],
        }
    }

    /// With no `card`, one is chosen for the player.
    pub(super) fn answer(&mut self, card: Option<Card>) -> Vec<Event> {
        let Phase::Answering { seat, mut question } = self.phase.clone() else {
            return Vec::new();
        };
        let card = card.or_else(|| self.least_telling_card(seat, &question));
        let showed = card.map(|card| show(seat, card, &mut question));
        showed.into_iter().chain(self.go_round(question)).collect()
    }

    pub(super) fn accuse(&mut self, seat: SeatIndex, cards: CardSet) -> Vec<Event> {
        let is_right = cards == self.envelope;
        let mut events = vec![Event::Accused {
            seat,
            cards,
            is_right,
        }];
        if is_right {
            self.phase = Phase::Over { winner: Some(seat) };
        } else {
            let accuser = SeatId(seat.0);
            self.write(log::Event::WrongAccusation { accuser, cards });
            events.push(self.end_turn());
        }
        events
    }
}

fn show(seat: SeatIndex, card: Card, question: &mut Suggestion) -> Event {
    question.shown.push(Shown {
        seat: Some(SeatId(seat.0)),
        card: Some(card),
    });
    Event::Showed { seat }
}

pub(super) fn questions(log: &[log::Event]) -> impl Iterator<Item = &Suggestion> {
    log.iter().filter_map(|event| match event {
        log::Event::Suggestion(question) => Some(question),
        _ => None,
    })
}

pub(super) fn cards_shown_to(asker: SeatId, log: &[log::Event]) -> CardSet {
    let asked = questions(log).filter(|question| question.asker == asker);
    asked
        .flat_map(|question| &question.shown)
        .filter_map(|shown| shown.card)
        .collect()
}

/// Those of the log, and any that is being answered.
pub(super) fn questions_in<'a>(
    log: &'a mut [log::Event],
    phase: &'a mut Phase,
) -> impl Iterator<Item = &'a mut Suggestion> {
    let logged = log.iter_mut().filter_map(|event| match event {
        log::Event::Suggestion(question) => Some(question),
        _ => None,
    });
    logged.chain(match phase {
        Phase::Answering { question, .. } => Some(question),
        _ => None,
    })
}
