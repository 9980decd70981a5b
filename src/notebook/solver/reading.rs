//! Odds that weigh what people chose to ask. They are an estimate, and no deduction uses them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Deductions;
use super::facts::Place;
use super::habits::Questions;
use super::odds::{Deals, Percent};
use super::pace::pause;
use super::puzzle::{ENVELOPE, HOLDERS, bits, holders};
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::limits::CARDS;
use crate::notebook::case::log::{Event, Suggestion};
use crate::notebook::case::seat::SeatId;
use crate::support::random::Random;
use crate::support::sorting::SharedSort;

/// Deals drawn, times questions weighed for each. It bounds the time.
const WORK: usize = 150_000;
const MOST_SAMPLES: usize = 8_000;
/// The share of the plain odds that stays, so that nothing possible is written off.
const PLAIN_SHARE: f64 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    chances: BTreeMap<(Card, Place), f64>,
    /// The cards most likely to be in the envelope together.
    pub(crate) likeliest: Option<(CardSet, Percent)>,
}

impl Reading {
    /// The same case always gives the same figures. `deals` are the case's.
    pub(crate) async fn of(case: &Case, deals: &Deals) -> Self {
        let (questions, mut random) = (Questions::of(case), Random::seeded(0));
        let count = match questions.len() {
            0 => 0,
            asked => (WORK / asked).min(MOST_SAMPLES),
        };
        let (mut cells, mut envelopes) = (vec![[0.0; HOLDERS]; CARDS], BTreeMap::<u64, f64>::new());
        let mut total = 0.0;
        for slice in deals.sample(count, &mut random).await.chunks(128) {
            for deal in slice {
                let weight = questions.likelihood(deal, &mut random);
                total += weight;
                *envelopes.entry(deal[ENVELOPE].iter().sum()).or_default() += weight;
                for (holder, &hand) in deal.iter().enumerate() {
                    bits(hand).for_each(|card| cells[card][holder] += weight);
                }
            }
            pause().await;
        }

        let knowledge = deals.knowledge();
        let chance = |card: Card, place: Place| {
            let plain = deals.chance(card, place);
            let weight: f64 = cells[card.index()][holders(knowledge, place)].iter().sum();
            match count == 0 || plain.deals == plain.out_of {
                true => plain.fraction(),
                false => (1.0 - PLAIN_SHARE) * weight / total + PLAIN_SHARE * plain.fraction(),
            }
        };
        let cells = knowledge
            .cards()
            .iter()
            .flat_map(|card| knowledge.places().map(move |place| (card, place)));
        let likeliest = envelopes.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        Self {
            chances: cells
                .map(|(card, place)| ((card, place), chance(card, place)))
                .collect(),
            likeliest: likeliest.map(|(cards, weight)| {
                (
                    CardSet::from_bits(cards),
                    Percent::of((1.0 - PLAIN_SHARE) * weight / total),
                )
            }),
        }
    }

    pub(crate) fn chance(&self, card: Card, place: Place) -> f64 {
        self.chances.get(&(card, place)).copied().unwrap_or(0.0)
    }
}

/// Something in the log that a reading leans on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Noticed {
    /// With the turn's place in the log.
    DidNotAccuse { seat: SeatId, place: usize },
    KeepsNaming {
        seat: SeatId,
        card: Card,
        times: usize,
    },
}

/// About other players, and about cards that may still be in the envelope. The most telling first.
pub(crate) fn noticed(case: &Case, known: &Deductions) -> Vec<Noticed> {
    let in_doubt = known.possible(Place::Envelope) - known.certain(Place::Envelope);
    let (mut all, mut named) = (Vec::new(), BTreeMap::<(SeatId, Card), usize>::new());
    for (place, entry) in case.log.iter().enumerate() {
        let is_read = !entry.unsure && case.knows_everyone_in(entry);
        if let Event::Suggestion(turn) = &entry.event
            && is_read
            && case.me != Some(turn.asker)
        {
            let (seat, open) = (turn.asker, turn.heard() & in_doubt);
            open.iter()
                .for_each(|card| *named.entry((seat, card)).or_default() += 1);
            if !open.is_empty()
                && case.deck.is_one_of_each(turn.heard())
                && case.was_unanswered(turn)
                && case.played_on_after(place)
            {
                all.insert(0, Noticed::DidNotAccuse { seat, place });
            }
        }
    }
    let mut named = Vec::from_iter(named.into_iter().filter(|&(_, times)| times > 1));
    named.shared_sort_by_key(|&(_, times)| Reverse(times));
    all.extend(
        named
            .into_iter()
            .map(|((seat, card), times)| Noticed::KeepsNaming { seat, card, times }),
    );
    all
}

impl Case {
    /// Whether everyone who is still playing was heard to pass.
    pub(super) fn was_unanswered(&self, turn: &Suggestion) -> bool {
        let has_passed = |seat| turn.passed.contains(&seat) || Departures::of(self).has_gone(seat);
        turn.cards.whole().is_some()
            && turn.shown.is_empty()
            && self.seats_after(turn.asker).all(has_passed)
    }

    /// Whether the next turn in the log is another question, and so no accusation.
    pub(super) fn played_on_after(&self, place: usize) -> bool {
        let mut later = self.log.iter().skip(place + 1).map(|entry| &entry.event);
        matches!(
            later.find(|event| event.player_in_turn().is_some()),
            Some(Event::Suggestion(_))
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::solver::pace::finish;
    use crate::notebook::solver::simulated_askers::{Habit, position, surprises};
    use crate::notebook::solver::{Knowledge, deduce};
    use crate::notebook::testing::{card, classic, entry, suggestion};

    fn read(case: &Case) -> (Deals, Reading) {
        let deals = finish(Deals::of(&Knowledge::of(case))).unwrap();
        let reading = finish(Reading::of(case, &deals));
        (deals, reading)
    }

    #[test]
    fn a_reading_is_repeatable_and_is_certain_of_just_what_is_certain() {
        for (seed, habit) in (0..).zip(Habit::ALL) {
            let case = position(&[habit], seed).case;
            let (deals, reading) = read(&case);
            assert_eq!(reading, read(&case).1);
            for (&(card, place), &chance) in &reading.chances {
                let plain = deals.chance(card, place);
                assert_eq!(
                    (chance == 0.0, chance == 1.0),
                    (plain.deals == 0, plain.deals == plain.out_of)
                );
            }
            for group in case.deck.groups() {
                let sum: f64 = group
                    .iter()
                    .map(|card| reading.chance(card, Place::Envelope))
                    .sum();
                assert!((sum - 1.0).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn reading_plain_askers_brings_the_odds_nearer_the_truth() {
        let gain = |seed| {
            let [plain, read] = surprises(&position(&[Habit::Plain], seed)).unwrap();
            plain.bits - read.bits
        };
        assert!((0..24).map(gain).sum::<f64>() / 24.0 > 0.3);
    }

    #[test]
    fn repeats_and_a_missing_accusation_are_noticed() {
        let mut case = classic();
        let turns = [
            suggestion(1, [0, 10, 12], &[], Some((2, None))),
            suggestion(1, [1, 10, 13], &[], Some((2, None))),
            suggestion(2, [2, 7, 14], &[3, 4, 5, 0, 1], None),
            suggestion(3, [3, 8, 15], &[4, 5, 0, 1, 2], None),
        ];
        case.log = (0..)
            .zip(turns)
            .map(|(number, turn)| entry(number, turn))
            .collect();
        let known = finish(deduce(&Knowledge::of(&case))).unwrap();
        assert_eq!(
            noticed(&case, &known),
            [
                Noticed::DidNotAccuse {
                    seat: SeatId(2),
                    place: 2
                },
                Noticed::KeepsNaming {
                    seat: SeatId(1),
                    card: card(10),
                    times: 2
                }
            ]
        );
    }
}
