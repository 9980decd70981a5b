//! The plainest counter that can finish: it deals one whole hand after another,
//! remembering the count for each set of cards left. It shares no logic with
//! the solver, which the tests and benchmarks measure against it.

use std::collections::{BTreeMap, HashMap};

use super::facts::{Fact, Place};
use super::knowledge::Knowledge;
use crate::notebook::case::card::{Card, CardSet};

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) deals: u128,
    /// Only those above zero.
    pub(crate) cells: BTreeMap<(Card, Place), u128>,
}

pub(crate) fn count(knowledge: &Knowledge) -> Counts {
    let mut counts = Counts::default();
    for hand_sizes in &knowledge.possible_sizes {
        let sizes = hand_sizes
            .hands
            .iter()
            .copied()
            .chain([hand_sizes.leftovers, knowledge.groups.len() as u8]);
        let hands: Vec<(Place, Vec<CardSet>)> = knowledge
            .places()
            .zip(sizes)
            .map(|(place, size)| (place, hands_at(knowledge, place, size)))
            .collect();

        let mut ways_to = vec![HashMap::from([(knowledge.cards(), 1u128)])];
        for (_, hands) in &hands {
            let mut next = HashMap::new();
            for (&left, ways) in &ways_to[ways_to.len() - 1] {
                for &hand in hands.iter().filter(|hand| hand.is_within(left)) {
                    *next.entry(left - hand).or_default() += ways;
                }
            }
            ways_to.push(next);
        }

        let mut ways_from = HashMap::from([(CardSet::EMPTY, 1u128)]);
        for ((place, hands), ways_to) in hands.iter().zip(&ways_to).rev() {
            let (mut before, mut deals_with) = (HashMap::new(), vec![0; hands.len()]);
            for (&left, to) in ways_to {
                for (&hand, deals) in hands
                    .iter()
                    .zip(&mut deals_with)
                    .filter(|(hand, _)| hand.is_within(left))
                {
                    if let Some(from) = ways_from.get(&(left - hand)) {
                        *before.entry(left).or_default() += from;
                        *deals += to * from;
                    }
                }
            }
            for (hand, deals) in hands.iter().zip(deals_with).filter(|&(_, deals)| deals > 0) {
                hand.iter()
                    .for_each(|card| *counts.cells.entry((card, *place)).or_default() += deals);
            }
            ways_from = before;
        }
        counts.deals += ways_from.values().sum::<u128>();
    }
    counts
}

/// Every hand of `size` cards that breaks no fact about `place`.
fn hands_at(knowledge: &Knowledge, place: Place, size: u8) -> Vec<CardSet> {
    let mut hands = vec![CardSet::EMPTY];
    for card in knowledge.cards().iter() {
        let alone = CardSet::from(card);
        let forbids = |fact| match fact {
            Fact::All(other, cards) => other != place && cards.contains(card),
            Fact::None(at, cards) => at == place && cards.contains(card),
            _ => false,
        };
        if !knowledge.facts().any(forbids) {
            let grown: Vec<_> = hands
                .iter()
                .filter(|hand| hand.len() < usize::from(size))
                .map(|&hand| hand | alone)
                .collect();
            hands.extend(grown);
        }
    }
    let fits = |hand: CardSet, fact| match fact {
        Fact::All(at, cards) if at == place => cards.is_within(hand),
        Fact::Some(seat, cards) if Place::Seat(seat) == place => !(cards & hand).is_empty(),
        Fact::NotTheAnswer(cards) if place == Place::Envelope => cards != hand,
        _ => true,
    };
    let one_of_each = |hand: CardSet| {
        knowledge
            .groups
            .iter()
            .all(|&group| (group & hand).len() == 1)
    };
    hands.retain(|&hand| {
        hand.len() == usize::from(size)
            && (place != Place::Envelope || one_of_each(hand))
            && knowledge.facts().all(|fact| fits(hand, fact))
    });
    hands
}
