//! Finding one deal that fits, or proving that there is none.
//!
//! Without its clauses a puzzle is a matching of cards to holders, which takes
//! no guessing. So the search guesses only how a broken clause is to be met.

use super::pace::pause;
use super::puzzle::{HOLDERS, Hands, Puzzle, Sizes, bits, confine, placed_and_placeable};

/// For one question. No real game has come near it.
const MOST_GUESSES: u32 = 4_000;
/// For all the questions about one grid.
const MOST_GUESSES_IN_ALL: u32 = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Deal(Hands),
    Nothing,
    GaveUp,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    sizes: &'a Sizes,
    /// The last matching, which the next is mended from.
    deal: Hands,
    guesses_left: u32,
}

pub(super) fn any_deal(puzzle: Puzzle) -> Found {
    let Some(puzzle) = puzzle.simplified() else {
        return Found::Nothing;
    };
    let mut guesses_left = MOST_GUESSES;
    for sizes in &puzzle.possible_sizes {
        let mut search = Search {
            puzzle: &puzzle,
            sizes,
            deal: [0; HOLDERS],
            guesses_left,
        };
        match search.within(puzzle.may) {
            Found::Nothing => guesses_left = search.guesses_left,
            found => return found,
        }
    }
    Found::Nothing
}

pub(super) struct Survey {
    /// No deal that fits puts a card anywhere else. All zero if none fits.
    pub(super) possible: Hands,
    /// Whether some deal was found for everything in `possible`.
    pub(super) complete: bool,
    pub(super) deals: Vec<Hands>,
}

/// Asks, for every card and holder, whether some deal puts the one with the other.
pub(super) async fn survey(puzzle: &Puzzle) -> Survey {
    let (mut seen, mut undecided, mut deals) = ([0; HOLDERS], [0; HOLDERS], Vec::new());
    let (mut guesses, mut paused_at) = (0, 0);
    for sizes in &puzzle.possible_sizes {
        let Some(mut may) = puzzle.narrow(puzzle.may, sizes) else {
            continue;
        };
        let mut search = Search {
            puzzle,
            sizes,
            deal: [0; HOLDERS],
            guesses_left: MOST_GUESSES,
        };
        if search.within(may) == Found::Nothing {
            continue;
        }
        for holder in 0..HOLDERS {
            while let Some(card) = bits(may[holder] & !seen[holder] & !undecided[holder]).next() {
                let mut supposed = may;
                confine(&mut supposed, 1 << card, 1 << holder);
                let allowance = MOST_GUESSES.min(MOST_GUESSES_IN_ALL.saturating_sub(guesses));
                search.guesses_left = allowance;
                match search.within(supposed) {
                    Found::Deal(deal) => {
                        seen.iter_mut()
                            .zip(deal)
                            .for_each(|(seen, hand)| *seen |= hand);
                        deals.push(deal);
                    }
                    Found::Nothing => may[holder] &= !(1 << card),
                    Found::GaveUp => undecided[holder] |= 1 << card,
                }
                guesses += 1 + allowance - search.guesses_left;
                if guesses - paused_at > 500 {
                    paused_at = guesses;
                    pause().await;
                }
            }
        }
    }
    let possible: Hands = std::array::from_fn(|holder| seen[holder] | undecided[holder]);
    Survey {
        possible,
        complete: possible == seen,
        deals,
    }
}

impl Search<'_> {
    fn within(&mut self, may: Hands) -> Found {
        let Some(mut may) = self.puzzle.narrow(may, self.sizes) else {
            return Found::Nothing;
        };
        if self.is_crowded(&may) || !self.match_cards(&may) {
            return Found::Nothing;
        }
        let broken = self
            .puzzle
            .clauses
            .iter()
            .filter(|clause| clause.within(&self.deal) == 0);
        let Some(&clause) = broken.min_by_key(|clause| clause.within(&may).count_ones()) else {
            return Found::Deal(self.deal);
        };
        for card in bits(clause.within(&may)) {
            let Some(left) = self.guesses_left.checked_sub(1) else {
                return Found::GaveUp;
            };
            self.guesses_left = left;
            let mut guess = may;
            confine(&mut guess, 1 << card, clause.holders);
            match self.within(guess) {
                Found::Nothing => confine(&mut may, 1 << card, !clause.holders),
                found => return found,
            }
        }
        Found::Nothing
    }

    /// Whether someone has more clauses with no card in common than they have cards.
    fn is_crowded(&self, may: &Hands) -> bool {
        let (placed, _) = placed_and_placeable(may);
        let mut spoken_for = may.map(|hand| hand & placed);
        let mut needed = spoken_for.map(u64::count_ones);
        self.puzzle
            .clauses
            .iter()
            .filter(|clause| clause.holders.is_power_of_two())
            .any(|clause| {
                let holder = clause.holders.trailing_zeros() as usize;
                let cards = clause.cards & may[holder];
                if cards & spoken_for[holder] == 0 {
                    spoken_for[holder] |= cards;
                    needed[holder] += 1;
                }
                needed[holder] > u32::from(self.sizes[holder])
            })
    }

    /// Mends `deal` so that every card is with a holder that may have it.
    fn match_cards(&mut self, may: &Hands) -> bool {
        self.deal
            .iter_mut()
            .zip(may)
            .for_each(|(hand, may)| *hand &= may);
        let homeless = self
            .deal
            .iter()
            .fold(self.puzzle.cards, |left, hand| left & !hand);
        bits(homeless).all(|card| self.house(1 << card, may, &mut 0))
    }

    /// Gives `card` to a holder with room, or to one that can pass a card of its own along.
    fn house(&mut self, card: u64, may: &Hands, tried: &mut u16) -> bool {
        let candidates = (0..HOLDERS).filter(|&holder| may[holder] & card != 0);
        let has_room =
            |holder: &usize| self.deal[*holder].count_ones() < u32::from(self.sizes[*holder]);
        if let Some(holder) = candidates.clone().find(has_room) {
            self.deal[holder] |= card;
            return true;
        }
        for holder in candidates {
            if *tried >> holder & 1 == 1 {
                continue;
            }
            *tried |= 1 << holder;
            for other in bits(self.deal[holder]) {
                if self.house(1 << other, may, tried) {
                    self.deal[holder] ^= card | 1 << other;
                    return true;
                }
            }
        }
        false
    }
}
