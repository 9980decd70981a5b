//! Facts as bit masks, and what follows from them at a glance.
//!
//! Cards go to holders: up to ten seats, the leftovers, and the envelope as
//! one holder for each category. A mask has a bit for each card.

use std::ops::Range;

use super::facts::{Fact, LEFTOVERS, Place};
use super::knowledge::Knowledge;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::limits;

pub(super) const ENVELOPE: Range<usize> = LEFTOVERS + 1..HOLDERS;
pub(super) const HOLDERS: usize = LEFTOVERS + 1 + *limits::CATEGORIES.end();
const _: () = assert!(HOLDERS == u16::BITS as usize, "a set of holders is a u16");
const OUTSIDE_THE_ENVELOPE: u16 = (1 << ENVELOPE.start) - 1;

/// A mask for each holder.
pub(super) type Hands = [u64; HOLDERS];
/// How many cards each holder has.
pub(super) type Sizes = [u8; HOLDERS];

pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

/// At least one of `cards` is with one of `holders`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Clause {
    pub(super) holders: u16,
    pub(super) cards: u64,
}

impl Clause {
    /// Those of its cards that its holders have in `hands`.
    pub(super) fn within(self, hands: &Hands) -> u64 {
        bits(self.holders.into()).fold(0, |cards, holder| cards | hands[holder]) & self.cards
    }

    fn implies(self, other: Self) -> bool {
        self.holders & !other.holders == 0 && self.cards & !other.cards == 0
    }
}

#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub(super) cards: u64,
    /// The cards that each holder may have.
    pub(super) may: Hands,
    pub(super) clauses: Vec<Clause>,
    pub(super) possible_sizes: Vec<Sizes>,
}

pub(super) fn holders(knowledge: &Knowledge, place: Place) -> Range<usize> {
    match place {
        Place::Seat(seat) => knowledge
            .seats
            .iter()
            .position(|&id| id == seat)
            .map_or(0..0, |at| at..at + 1),
        Place::Leftovers => LEFTOVERS..LEFTOVERS + 1,
        Place::Envelope => ENVELOPE,
    }
}

fn holder_mask(holders: Range<usize>) -> u16 {
    holders.fold(0, |mask, holder| mask | 1 << holder)
}

/// The cards that `hands` has at `place`.
pub(super) fn cards_at(knowledge: &Knowledge, hands: &Hands, place: Place) -> CardSet {
    CardSet::from_bits(
        hands[holders(knowledge, place)]
            .iter()
            .fold(0, |all, hand| all | hand),
    )
}

/// Leaves `cards` possible only for `holders`.
pub(super) fn confine(may: &mut Hands, cards: u64, holders: u16) {
    for (holder, hand) in may.iter_mut().enumerate() {
        *hand &= !cards | u64::from(holders >> holder & 1).wrapping_neg();
    }
}

/// The cards with only one holder, and those with any.
pub(super) fn placed_and_placeable(may: &Hands) -> (u64, u64) {
    let (once, twice) = may.iter().fold((0, 0), |(once, twice), &hand| {
        (once | hand, twice | once & hand)
    });
    (once & !twice, once)
}

impl Puzzle {
    pub(super) fn of(knowledge: &Knowledge) -> Self {
        Self::with(knowledge, knowledge.facts())
    }

    /// The table of `knowledge`, with these facts in place of its own.
    pub(super) fn with(knowledge: &Knowledge, facts: impl IntoIterator<Item = Fact>) -> Self {
        let cards = knowledge.cards().bits();
        let mut may = [0; HOLDERS];
        may[..knowledge.seats.len()].fill(cards);
        may[LEFTOVERS] = cards;
        let envelope = ENVELOPE.start..ENVELOPE.start + knowledge.groups.len();
        may[envelope.clone()].copy_from_slice(&knowledge.group_masks());
        let possible_sizes = knowledge.possible_sizes.iter().map(|hand_sizes| {
            let mut sizes = [0; HOLDERS];
            sizes[..hand_sizes.hands.len()].copy_from_slice(&hand_sizes.hands);
            sizes[LEFTOVERS] = hand_sizes.leftovers;
            sizes[envelope.clone()].fill(1);
            sizes
        });

        let mut clauses = Vec::new();
        let at = |place| holders(knowledge, place);
        for fact in facts {
            match fact {
                Fact::All(place, cards) => confine(&mut may, cards.bits(), holder_mask(at(place))),
                Fact::None(place, cards) => {
                    at(place).for_each(|holder| may[holder] &= !cards.bits())
                }
                Fact::Some(seat, cards) => {
                    clauses.push(Clause {
                        holders: holder_mask(at(Place::Seat(seat))),
                        cards: cards.bits(),
                    });
                }
                Fact::SomeAmong(holders, cards) => clauses.push(Clause {
                    holders,
                    cards: cards.bits(),
                }),
                Fact::NotTheAnswer(cards) => clauses.push(Clause {
                    holders: OUTSIDE_THE_ENVELOPE,
                    cards: cards.bits(),
                }),
            }
        }
        Self {
            cards,
            may,
            clauses,
            possible_sizes: possible_sizes.collect(),
        }
    }

    /// Applies the obvious, and drops the dealings and clauses that no longer matter.
    /// `None` means that no deal fits; `Some` does not promise that one does.
    pub(super) fn simplified(mut self) -> Option<Self> {
        let mut may = [0; HOLDERS];
        let mut possible_sizes = std::mem::take(&mut self.possible_sizes);
        possible_sizes.retain(|sizes| {
            let narrowed = self.narrow(self.may, sizes);
            may.iter_mut()
                .zip(narrowed.iter().flatten())
                .for_each(|(all, hand)| *all |= hand);
            narrowed.is_some()
        });
        if possible_sizes.is_empty() {
            return None;
        }

        let others = |clause: Clause| Clause {
            holders: !clause.holders,
            ..clause
        };
        let mut open: Vec<Clause> = (self.clauses.iter())
            .filter(|&&clause| others(clause).within(&may) == clause.cards)
            .map(|&clause| Clause {
                cards: clause.within(&may),
                ..clause
            })
            .collect();
        open.sort_unstable_by_key(|&clause| {
            (
                clause.holders.count_ones(),
                clause.cards.count_ones(),
                clause,
            )
        });
        let mut clauses: Vec<Clause> = Vec::new();
        for clause in open {
            if !clauses.iter().any(|kept| kept.implies(clause)) {
                clauses.push(clause);
            }
        }
        Some(Self {
            cards: self.cards,
            may,
            clauses,
            possible_sizes,
        })
    }

    /// Narrows `may` by hand sizes and by clauses with one card left, until nothing changes.
    pub(super) fn narrow(&self, mut may: Hands, sizes: &Sizes) -> Option<Hands> {
        loop {
            let before = may;
            let (placed, placeable) = placed_and_placeable(&may);
            if placeable != self.cards {
                return None;
            }
            for (holder, &size) in sizes.iter().enumerate() {
                let (possible, size) = (may[holder], u32::from(size));
                // Most tables leave many holders empty.
                if size == 0 && possible == 0 {
                    continue;
                }
                let certain = possible & placed;
                if certain.count_ones() > size || possible.count_ones() < size {
                    return None;
                } else if certain.count_ones() == size {
                    may[holder] = certain;
                } else if possible.count_ones() == size {
                    confine(&mut may, possible, 1 << holder);
                }
            }
            for clause in &self.clauses {
                match clause.within(&may) {
                    0 => return None,
                    card if card.is_power_of_two() && card & placed == 0 => {
                        confine(&mut may, card, clause.holders)
                    }
                    _ => {}
                }
            }
            if may == before {
                return Some(may);
            }
        }
    }

    /// A group's cards, in sets that the facts cannot tell apart.
    pub(super) fn alike(&self, group: u64) -> Vec<u64> {
        let masks = self
            .may
            .iter()
            .chain(self.clauses.iter().map(|clause| &clause.cards));
        let (mut sets, mut left) = (Vec::new(), group);
        while let Some(card) = bits(left).next() {
            let same_side =
                |set, &mask: &u64| set & if mask >> card & 1 == 1 { mask } else { !mask };
            let set = masks.clone().fold(left, same_side);
            sets.push(set);
            left &= !set;
        }
        sets
    }

    pub(super) fn allows(&self, deal: &Hands) -> bool {
        deal.iter()
            .zip(&self.may)
            .all(|(hand, may)| hand & !may == 0)
            && self.clauses.iter().all(|clause| clause.within(deal) != 0)
    }
}

/// For each card and holder, a number of deals.
pub(super) type Cells = Vec<[u128; HOLDERS]>;
