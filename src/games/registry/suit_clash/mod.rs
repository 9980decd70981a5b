//! Suit Clash: follow the suit, take control, and do not be the last with cards.

mod card;
mod memory;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use card::{PlayingCard, Suit};
use memory::Memory;
use serde::{Deserialize, Serialize};

use crate::games::{Game, Millis, Nothing, Outcome, SeatIndex, Skill};
use crate::support::random::Random;
use crate::support::sorting::SharedSort;
use crate::text::t;

const MOST_PLAYERS: usize = 4;
const HAND_SIZE: usize = 4;
/// Void rounds can cycle for ever, so this many in a row end the deal.
pub(crate) const MOST_VOID_ROUNDS: u8 = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(crate) draw_until: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Move {
    Play { card: PlayingCard },
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Played {
        seat: SeatIndex,
        card: PlayingCard,
    },
    /// The player had no card of `lacking`.
    Drew {
        seat: SeatIndex,
        count: u8,
        lacking: Suit,
    },
    Skipped {
        seat: SeatIndex,
    },
    /// The deck was empty, so the round is void.
    Took {
        seat: SeatIndex,
        card: PlayingCard,
        lacking: Suit,
    },
    /// `card` won the round, if any was played, and `controller` leads the next.
    RoundOver {
        card: Option<PlayingCard>,
        controller: SeatIndex,
    },
    LastCard {
        seat: SeatIndex,
    },
    WentOut {
        seat: SeatIndex,
        place: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SuitClash {
    draw_until: bool,
    hands: Vec<Vec<PlayingCard>>,
    /// The top card of each is its last.
    deck: Vec<PlayingCard>,
    pile: Vec<PlayingCard>,
    /// The hands of those who forfeited.
    out_of_play: Vec<PlayingCard>,
    /// `None` while the controller has a free lead.
    suit: Option<Suit>,
    controller: SeatIndex,
    /// Who has yet to play in this round, starting with whoever's turn it is.
    waiting: Vec<SeatIndex>,
    /// This round's cards, or until the next lead, the last round's.
    round: Vec<Play>,
    void_rounds: u8,
    /// In finishing order.
    out: Vec<SeatIndex>,
    forfeited: Vec<SeatIndex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Play {
    pub(crate) seat: SeatIndex,
    pub(crate) card: PlayingCard,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct View {
    pub(crate) draw_until: bool,
    /// The viewer's own, with suits of a colour kept apart. A spectator's is empty.
    pub(crate) hand: Vec<PlayingCard>,
    pub(crate) hand_sizes: Vec<usize>,
    pub(crate) deck_size: usize,
    /// The card that this round's cards lie on.
    pub(crate) under: Option<PlayingCard>,
    pub(crate) round: Vec<Play>,
    pub(crate) suit: Option<Suit>,
    pub(crate) controller: SeatIndex,
    pub(crate) void_rounds: u8,
    pub(crate) out: Vec<SeatIndex>,
    pub(crate) forfeited: Vec<SeatIndex>,
}

impl View {
    pub(crate) fn playable(&self) -> impl Iterator<Item = PlayingCard> + Clone {
        let follows = |card: &PlayingCard| self.suit.is_none_or(|suit| card.suit() == suit);
        self.hand.iter().copied().filter(follows)
    }
}

impl SuitClash {
    fn still_in(&self, from: SeatIndex) -> impl Iterator<Item = SeatIndex> {
        from.onward(self.seats())
            .filter(|seat| !self.hands[seat.index()].is_empty())
    }

    fn is_over(&self) -> bool {
        self.still_in(SeatIndex(0)).count() < 2 || self.void_rounds >= MOST_VOID_ROUNDS
    }

    /// Gives a free lead to `seat`, or if they have gone, to the next player still in.
    fn give_control(&mut self, seat: SeatIndex) {
        self.waiting = self.still_in(seat).collect();
        self.controller = self.waiting.first().copied().unwrap_or(seat);
        self.suit = None;
    }

    fn play(&mut self, seat: SeatIndex, card: PlayingCard, events: &mut Vec<Event>) {
        if self.suit.replace(card.suit()).is_none() {
            self.round.clear();
        }
        let hand = &mut self.hands[seat.index()];
        hand.retain(|&held| held != card);
        self.pile.push(card);
        self.round.push(Play { seat, card });
        events.push(Event::Played { seat, card });
        match hand.len() {
            0 => {
                self.out.push(seat);
                events.push(Event::WentOut {
                    seat,
                    place: self.out.len() as u8,
                });
            }
            1 => events.push(Event::LastCard { seat }),
            _ => {}
        }
        self.end_turn(seat, events);
    }

    fn draw(&mut self, seat: SeatIndex, lacking: Suit, events: &mut Vec<Event>) {
        let most = if self.draw_until { u8::MAX } else { 1 };
        let (mut count, mut found) = (0, None);
        while found.is_none()
            && count < most
            && let Some(card) = self.deck.pop()
        {
            self.hands[seat.index()].push(card);
            count += 1;
            found = (card.suit() == lacking).then_some(card);
        }
        if count > 0 {
            events.push(Event::Drew {
                seat,
                count,
                lacking,
            });
        }
        match found {
            Some(card) => self.play(seat, card, events),
            None if count == most => {
                events.push(Event::Skipped { seat });
                self.end_turn(seat, events);
            }
            None => self.take_from_pile(seat, lacking, events),
        }
    }

    fn take_from_pile(&mut self, seat: SeatIndex, lacking: Suit, events: &mut Vec<Event>) {
        if let Some(card) = self.pile.pop() {
            self.hands[seat.index()].push(card);
            events.push(Event::Took {
                seat,
                card,
                lacking,
            });
        }
        self.round.clear();
        self.void_rounds += 1;
        self.give_control(seat.next(self.seats()));
    }

    fn end_turn(&mut self, seat: SeatIndex, events: &mut Vec<Event>) {
        self.waiting.retain(|&other| other != seat);
        if self.waiting.is_empty() && !self.is_over() {
            let best = self.round.iter().copied().max_by_key(|play| play.card);
            self.void_rounds = 0;
            self.give_control(best.map_or(self.controller, |play| play.seat));
            events.push(Event::RoundOver {
                card: best.map(|play| play.card),
                controller: self.controller,
            });
        }
    }
}

/// The preference for a colour to each suit.
pub(crate) const FOUR_COLOURS: &str = "four-colours";

impl Game for SuitClash {
    const ID: &str = "suit_clash";
    const SLUG: &str = "suit-clash";
    const SEATS: RangeInclusive<usize> = 2..=MOST_PLAYERS;
    const SKILLS: &[Skill] = &[Skill::Forgetful, Skill::Sharp];
    const HAS_HANDS: bool = true;
    const TARGETS: &[u32] = &[5, 10];
    const PREFERENCES: &[&str] = &[FOUR_COLOURS];

    type Options = Options;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Memory = Memory;
    type Bests = Nothing;

    fn title() -> String {
        t!("suit-clash-title")
    }

    fn start(
        Options { draw_until }: Options,
        seats: usize,
        starter: Option<SeatIndex>,
        random: &mut Random,
    ) -> Self {
        let mut deck: Vec<PlayingCard> = PlayingCard::all().collect();
        random.shuffle(&mut deck);
        let hands: Vec<Vec<PlayingCard>> = (0..seats)
            .map(|_| deck.split_off(deck.len() - HAND_SIZE))
            .collect();
        let pile = deck.split_off(deck.len() - 1);
        let holds_highest =
            SeatIndex::all(seats).max_by_key(|seat| hands[seat.index()].iter().max());
        let controller = starter.or(holds_highest).unwrap_or(SeatIndex(0));
        Self {
            draw_until,
            hands,
            deck,
            suit: pile.last().map(|card| card.suit()),
            pile,
            out_of_play: Vec::new(),
            controller,
            waiting: controller.onward(seats).collect(),
            round: Vec::new(),
            void_rounds: 0,
            out: Vec::new(),
            forfeited: Vec::new(),
        }
    }

    fn options(&self) -> Options {
        let draw_until = self.draw_until;
        Options { draw_until }
    }

    fn seats(&self) -> usize {
        self.hands.len()
    }

    fn turn(&self) -> Option<SeatIndex> {
        self.waiting.first().copied().filter(|_| !self.is_over())
    }

    fn view(&self, viewer: Option<SeatIndex>) -> View {
        let mut hand = viewer
            .and_then(|seat| self.hands.get(seat.index()).cloned())
            .unwrap_or_default();
        let order = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
        hand.shared_sort_by_key(|&card| (order.iter().position(|&suit| suit == card.suit()), card));
        View {
            draw_until: self.draw_until,
            hand,
            hand_sizes: self.hands.iter().map(Vec::len).collect(),
            deck_size: self.deck.len(),
            under: self.pile.iter().rev().nth(self.round.len()).copied(),
            round: self.round.clone(),
            suit: self.suit,
            controller: self.controller,
            void_rounds: self.void_rounds,
            out: self.out.clone(),
            forfeited: self.forfeited.clone(),
        }
    }

    fn legal_moves(view: &View) -> Vec<Move> {
        let plays: Vec<Move> = view.playable().map(|card| Move::Play { card }).collect();
        if plays.is_empty() {
            vec![Move::Draw]
        } else {
            plays
        }
    }

    fn make(&mut self, seat: SeatIndex, chosen: Move, _random: &mut Random) -> Vec<Event> {
        let mut events = Vec::new();
        match (chosen, self.suit) {
            (Move::Play { card }, _) => self.play(seat, card, &mut events),
            (Move::Draw, Some(suit)) => self.draw(seat, suit, &mut events),
            _ => {}
        }
        events
    }

    /// Plays the lowest card that can be played, or draws.
    fn time_out(&mut self, random: &mut Random) -> Vec<Event> {
        let Some(seat) = self.turn() else {
            return Vec::new();
        };
        let lowest = self.view(Some(seat)).playable().min();
        let chosen = lowest.map_or(Move::Draw, |card| Move::Play { card });
        self.make(seat, chosen, random)
    }

    fn forfeit(&mut self, seat: SeatIndex) -> Vec<Event> {
        let mut events = Vec::new();
        self.out_of_play.append(&mut self.hands[seat.index()]);
        self.forfeited.push(seat);
        match self.suit {
            None => self.give_control(self.controller),
            Some(_) => self.end_turn(seat, &mut events),
        }
        events
    }

    fn is_playing(&self, seat: SeatIndex) -> bool {
        !self.is_over()
            && self
                .hands
                .get(seat.index())
                .is_some_and(|hand| !hand.is_empty())
    }

    fn outcome(&self) -> Option<Outcome> {
        let standing = |seat: SeatIndex| {
            let finished = self.out.iter().position(|&other| other == seat);
            (self.hands[seat.index()].len(), finished)
        };
        self.is_over()
            .then(|| Outcome::ranked(self.seats(), &self.forfeited, standing))
    }

    fn next_starter(&self) -> Option<SeatIndex> {
        self.out.first().copied()
    }

    fn score(view: &View, seat: SeatIndex) -> usize {
        view.hand_sizes.get(seat.index()).copied().unwrap_or(0)
    }

    fn pause_after(event: &Event) -> Option<Millis> {
        matches!(event, Event::Played { .. }).then_some(850)
    }

    fn is_news(event: &Event) -> bool {
        !matches!(event, Event::Skipped { .. })
    }

    fn remember(memory: &mut Memory, event: &Event, _: Skill, _: &mut Random) {
        memory.observe(*event);
    }

    fn choose(
        memory: &Memory,
        skill: Skill,
        me: SeatIndex,
        view: &View,
        _: &mut Random,
    ) -> Option<Move> {
        memory
            .choose(me, view)
            .filter(|_| skill != Skill::Forgetful)
    }

    fn is_sound(&self) -> bool {
        let places = self
            .hands
            .iter()
            .chain([&self.deck, &self.pile, &self.out_of_play]);
        let mut cards: Vec<PlayingCard> = places.flatten().copied().collect();
        cards.shared_sort();
        let played = self.round.iter().map(|play| &play.seat);
        let mut seats = played
            .chain(&self.waiting)
            .chain(&self.out)
            .chain(&self.forfeited)
            .chain([&self.controller]);
        cards.into_iter().eq(PlayingCard::all())
            && seats.all(|seat| seat.index() < self.seats())
            && (self.is_over()
                || !self.waiting.is_empty()
                    && self.waiting.iter().all(|&seat| self.is_playing(seat)))
    }
}
