//! Simulated players with habits, for measuring the advice and the reading of questions.

use super::pace::finish;
use super::reading::Reading;
use super::simulation::{SimulatedGame, one_of_each};
use super::{Deals, Knowledge, Place, advice, deduce};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::edition::Edition;
use crate::notebook::case::seat::SeatId;
use crate::support::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Asks about cards not seen.
    Plain,
    /// Asks about cards that may be in the envelope, and about its own once a category is solved.
    Deducer,
    /// Names its own card this many times in ten.
    Bluffer(usize),
    Aimless,
}

impl Habit {
    #[cfg(test)]
    pub(crate) const ALL: [Self; 4] = [Self::Plain, Self::Deducer, Self::Bluffer(4), Self::Aimless];

    /// The cards that it would like to name in each category.
    fn wishes(self, game: &SimulatedGame, asker: usize, random: &mut Random) -> CardSet {
        let (deck, hand) = (&game.case.deck, game.hands[asker]);
        let deduced = (self == Self::Deducer)
            .then(|| finish(deduce(&Knowledge::of(&game.notebook_of(asker)))));
        let open = deduced
            .flatten()
            .map_or(deck.cards() - game.seen[asker], |known| {
                known.possible(Place::Envelope)
            });
        deck.groups()
            .into_iter()
            .map(|group| {
                let bluffs = match self {
                    Self::Plain => false,
                    Self::Deducer => (group & open).len() == 1,
                    Self::Bluffer(times) => random.below(10) < times,
                    Self::Aimless => return group,
                };
                Some(group & hand)
                    .filter(|own| bluffs && !own.is_empty())
                    .unwrap_or(group & open)
            })
            .collect()
    }
}

/// A classic game of three to six players after two to four rounds. Each player has one of `habits`, and nobody accuses.
pub(crate) fn position(habits: &[Habit], seed: u64) -> SimulatedGame {
    let mut random = Random::seeded(!seed);
    let (players, rounds) = (3 + random.below(4), 2 + random.below(3));
    let habits = Vec::from_iter((0..players).filter_map(|_| random.pick(habits.iter().copied())));
    let mut game = SimulatedGame::deal(Edition::CLASSIC.into(), players, 0, seed);
    let deck = game.case.deck.clone();
    for (asker, habit) in habits.iter().enumerate().cycle().take(players * rounds) {
        let wishes = habit.wishes(&game, asker, &mut random);
        game.play(|rooms, random| Some(one_of_each(&deck, rooms, wishes, random)));
    }
    game
}

#[derive(Clone, Copy)]
pub struct Surprise {
    /// Minus log₂ of the chance given to the true card, summed over the categories.
    pub bits: f64,
    /// Whether the likeliest card of each category is the true one.
    #[cfg_attr(not(feature = "bench"), allow(dead_code))]
    pub is_right: bool,
}

/// With the plain odds, and then with the questions read.
pub(crate) fn surprises(game: &SimulatedGame) -> Option<[Surprise; 2]> {
    let deals = finish(Deals::of(&Knowledge::of(&game.case)))?;
    let reading = finish(Reading::of(&game.case, &deals));
    let surprise = |chance: &dyn Fn(Card) -> f64| {
        let likeliest = |group: CardSet| {
            group
                .iter()
                .max_by(|&a, &b| chance(a).total_cmp(&chance(b)))
        };
        let guess: CardSet = game
            .case
            .deck
            .groups()
            .into_iter()
            .filter_map(likeliest)
            .collect();
        Surprise {
            bits: game.envelope.iter().map(|card| -chance(card).log2()).sum(),
            is_right: guess == game.envelope,
        }
    };
    Some([
        surprise(&|card| deals.chance(card, Place::Envelope).fraction()),
        surprise(&|card| reading.chance(card, Place::Envelope)),
    ])
}

impl SimulatedGame {
    /// How many questions I ask before the envelope is certain, noting every turn.
    #[cfg_attr(not(feature = "bench"), allow(dead_code))]
    pub(crate) fn own_turns_until_certain(mut self, advised: bool) -> usize {
        let mut own_turns = 0;
        while let Some(deals) = finish(Deals::of(&Knowledge::of(&self.case))) {
            let may_be_it = |&card: &Card| deals.chance(card, Place::Envelope).deals > 0;
            let suspected: CardSet = self.case.deck.cards().iter().filter(may_be_it).collect();
            if suspected == self.envelope {
                break;
            }
            own_turns += 1;
            let case = self.case.clone();
            self.play(|rooms, random| match advised {
                true => finish(advice::questions(&deals, &case, SeatId(0), rooms))
                    .first()
                    .map(|best| best.cards),
                false => Some(one_of_each(&case.deck, rooms, suspected, random)),
            });
            (1..self.hands.len()).for_each(|_| self.play(|_, _| None));
        }
        own_turns
    }
}
