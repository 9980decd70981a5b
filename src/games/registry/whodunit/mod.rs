//! Whodunit: Cluedo with no board. Parlour deals, and the dice offer rooms.

mod bots;
pub(crate) mod coach;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod contest;
mod master;
mod options;
mod rating;
mod simple_bots;
#[cfg(test)]
mod tests;
mod turns;
mod view;
mod what_if;

use std::ops::RangeInclusive;

pub(crate) use options::Options;
pub(crate) use rating::Rating;
use serde::{Deserialize, Serialize};
pub(crate) use view::{Phase, TrueDeal, View};
pub(crate) use what_if::resumed;

use crate::games::{Game, MOST_SEATS, Millis, Nothing, Outcome, Scene, SeatIndex, Skill};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::log::{self, Suggestion};
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{PublicId, RandomId};
use crate::notebook::solver::simulation::deal_cards;
use crate::support::random::Random;
use crate::text::t;

/// The preferences that say that the coach is not wanted, and that the guided game is done.
pub(crate) const NO_COACH: &str = "whodunit-no-coach";
pub(crate) const GUIDED: &str = "whodunit-guided";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Move {
    Ask { cards: CardSet },
    Show { card: Card },
    Accuse { cards: CardSet },
    EndTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Rolled {
        seat: SeatIndex,
        rooms: CardSet,
    },
    Asked {
        seat: SeatIndex,
        cards: CardSet,
    },
    Passed {
        seat: SeatIndex,
    },
    Showed {
        seat: SeatIndex,
    },
    Accused {
        seat: SeatIndex,
        cards: CardSet,
        is_right: bool,
    },
    /// Nobody is left to accuse, or the log is full.
    Unsolved,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Whodunit {
    id: PublicId,
    /// It was taken up part way through another, and so is not rated.
    is_practice: bool,
    options: Options,
    envelope: CardSet,
    /// As dealt. That order is secret, so it can choose a card for a player who does not.
    hands: Vec<Vec<Card>>,
    /// With every card that was shown.
    log: Vec<log::Event>,
    /// The rooms that the dice offered: for each entry of the log, and for this turn.
    throws: Vec<CardSet>,
    rooms: CardSet,
    asker: SeatIndex,
    phase: Phase,
    forfeited: Vec<SeatIndex>,
    /// The seed of the next throw, so that the dice fall the same whatever is played.
    dice: u64,
}

impl Game for Whodunit {
    const ID: &str = "whodunit";
    const SLUG: &str = "whodunit";
    const SEATS: RangeInclusive<usize> = 3..=MOST_SEATS;
    const SKILLS: &[Skill] = &[bots::NOVICE, bots::KEEN, bots::MASTER];
    const SKILL_NAMES: [&str; 3] = ["novice", "keen", "master"];
    const THINKS: bool = true;
    const HAS_HANDS: bool = true;
    const PREFERENCES: &[&str] = &[NO_COACH, GUIDED];

    type Options = Options;
    type Move = Move;
    type Event = Event;
    type View = View;
    /// The view has the whole log.
    type Memory = Nothing;
    type Bests = Rating;

    fn title() -> String {
        t!("whodunit-title")
    }

    fn start(
        options: Options,
        seats: usize,
        starter: Option<SeatIndex>,
        random: &mut Random,
    ) -> Self {
        let (envelope, hands) = deal_cards(&options.deck_in_play(), seats, 0, random);
        let asker = starter.unwrap_or(SeatIndex(0));
        let mut game = Self {
            id: RandomId(random.any()),
            is_practice: false,
            options,
            envelope,
            hands,
            log: Vec::new(),
            throws: Vec::new(),
            rooms: CardSet::EMPTY,
            asker,
            phase: Phase::Deciding,
            forfeited: Vec::new(),
            dice: random.any(),
        };
        game.begin_turn(asker);
        game
    }

    fn options(&self) -> Options {
        self.options.clone()
    }

    fn seats(&self) -> usize {
        self.hands.len()
    }

    fn turn(&self) -> Option<SeatIndex> {
        self.phase.to_move(self.asker)
    }

    fn view(&self, viewer: Option<SeatIndex>) -> View {
        let (mut log, mut phase) = (self.log.clone(), self.phase.clone());
        let me = viewer.map(|seat| SeatId(seat.0));
        for question in turns::questions_in(&mut log, &mut phase) {
            for shown in &mut question.shown {
                shown.card = shown
                    .card
                    .filter(|_| [Some(question.asker), shown.seat].contains(&me));
            }
        }
        View {
            id: self.id,
            is_practice: self.is_practice,
            options: self.options.clone(),
            me: viewer,
            hand: viewer.map_or(CardSet::EMPTY, |seat| self.hand(seat)),
            hand_sizes: self.hands.iter().map(|hand| hand.len() as u8).collect(),
            log,
            throws: self.throws.clone(),
            rooms: self.rooms,
            asker: self.asker,
            phase,
            forfeited: self.forfeited.clone(),
            solution: self.turn().is_none().then(|| TrueDeal {
                envelope: self.envelope,
                hands: SeatIndex::all(self.seats())
                    .map(|seat| self.hand(seat))
                    .collect(),
            }),
        }
    }

    fn legal_moves(view: &View) -> Vec<Move> {
        view.legal_moves()
    }

    fn allows(view: &View, chosen: &Move) -> bool {
        view.allows(*chosen)
    }

    fn make(&mut self, seat: SeatIndex, chosen: Move, _: &mut Random) -> Vec<Event> {
        match chosen {
            Move::Ask { cards } => {
                let answers = self.go_round(Suggestion {
                    asker: SeatId(seat.0),
                    cards: cards.into(),
                    passed: Vec::new(),
                    excused: Vec::new(),
                    shown: Vec::new(),
                });
                [Event::Asked { seat, cards }]
                    .into_iter()
                    .chain(answers)
                    .collect()
            }
            Move::Show { card } => self.answer(Some(card)),
            Move::Accuse { cards } => self.accuse(seat, cards),
            Move::EndTurn => vec![self.end_turn()],
        }
    }

    fn is_choice_secret(&self) -> bool {
        matches!(self.phase, Phase::Answering { .. })
    }

    fn time_out(&mut self, _: &mut Random) -> Vec<Event> {
        self.go_on_without_a_move()
    }

    /// Their cards stay, and answer by themselves.
    fn forfeit(&mut self, seat: SeatIndex) -> Vec<Event> {
        self.forfeited.push(seat);
        match self.turn() == Some(seat) {
            true => self.go_on_without_a_move(),
            false => Vec::new(),
        }
    }

    /// A wrong accuser is still needed, to answer.
    fn is_playing(&self, seat: SeatIndex) -> bool {
        self.turn().is_some() && seat.index() < self.seats() && !self.forfeited.contains(&seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        let Phase::Over { winner } = self.phase else {
            return None;
        };
        let mut outcome = Outcome::ranked(self.seats(), &self.forfeited, |seat| {
            (winner != Some(seat), view::is_out(seat, &[], &self.log))
        });
        // With no winner, first place stays empty.
        outcome
            .places
            .iter_mut()
            .for_each(|place| *place += u8::from(winner.is_none()));
        Some(outcome)
    }

    fn score(view: &View, seat: SeatIndex) -> usize {
        view.hand_sizes
            .get(seat.index())
            .map_or(0, |&size| size.into())
    }

    fn is_sound(&self) -> bool {
        let case = self.view(None).notebook();
        let dealt = Vec::from_iter(self.hands.iter().flatten().copied().chain(self.envelope));
        let is_dealt = dealt.len() == case.deck.cards().len()
            && CardSet::from(dealt) == case.deck.cards()
            && case.deck.is_one_of_each(self.envelope);
        let (named, can_go_on) = match &self.phase {
            Phase::Answering { seat, question } => (
                Some(*seat),
                self.least_telling_card(*seat, question).is_some(),
            ),
            Phase::Asking | Phase::Deciding => (None, true),
            Phase::Over { winner } => (*winner, true),
        };
        let mut seats = self.forfeited.iter().chain(&named).chain([&self.asker]);
        let rooms = case.deck.rooms();
        is_dealt
            && can_go_on
            && self.rooms.is_within(rooms)
            && self.rooms.is_empty() == rooms.is_empty()
            && self.throws.len() == self.log.len()
            && seats.all(|seat| seat.index() < self.seats())
            && case.check().is_ok()
            && case.log.iter().all(|entry| case.knows_everyone_in(entry))
    }

    fn next_starter(&self) -> Option<SeatIndex> {
        Some(self.asker.next(self.seats()))
    }

    fn is_news(event: &Event) -> bool {
        !matches!(event, Event::Rolled { .. })
    }

    fn pause_after(event: &Event) -> Option<Millis> {
        Some(match event {
            Event::Rolled { .. } => 1_500,
            Event::Accused { .. } => 3_500,
            _ => 2_200,
        })
    }

    async fn think(skill: Skill, view: View, mut random: Random) -> Option<Move> {
        bots::choose(skill, &view, &mut random).await
    }

    /// On one phone, the person has the first seat.
    fn note_best(rating: &mut Rating, scene: &Scene<View>, bots: &[Skill]) -> bool {
        if let Phase::Over { winner } = scene.view.phase
            && !scene.view.is_practice
        {
            rating.note(scene.view.id, winner == Some(SeatIndex(0)), bots);
        }
        false
    }

    fn merge_bests(rating: &mut Rating, other: Rating) {
        if other.games > rating.games {
            *rating = other;
        }
    }
}
