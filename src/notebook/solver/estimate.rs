//! Deals drawn at random where there are too many states to count.

use super::pace::pause;
use super::puzzle::{HOLDERS, Hands, Puzzle, bits};
use crate::support::random::Random;

const TRADES_BETWEEN_SAMPLES: usize = 150;

/// Trades cards at random among two or three holders, keeping each trade that still fits.
/// Trades may not lead from every deal to every other, so it starts from all of `starts`.
pub(super) async fn sample(
    puzzle: &Puzzle,
    starts: &[Hands],
    count: usize,
    random: &mut Random,
) -> Vec<Hands> {
    let cards: Vec<u64> = bits(puzzle.cards).map(|card| 1 << card).collect();
    let mut deals = Vec::with_capacity(count);
    for &start in starts {
        let mut deal = start;
        let kept = count.div_ceil(starts.len());
        // The first few are still too like the start.
        for round in 0..10 + kept {
            for _ in 0..TRADES_BETWEEN_SAMPLES {
                let traders = 2 + random.below(2);
                let traded = [0; 3].map(|_| cards[random.below(cards.len())]);
                let after = rotate(&deal, &traded[..traders]);
                if puzzle.allows(&after) {
                    deal = after;
                }
            }
            deals.extend((round >= 10).then_some(deal));
            if round % 32 == 0 {
                pause().await;
            }
        }
    }
    deals
}

/// Swaps the first card with each of the others in turn.
fn rotate(deal: &Hands, cards: &[u64]) -> Hands {
    cards[1..].iter().fold(*deal, |deal, other| {
        let pair = cards[0] | other;
        std::array::from_fn::<_, HOLDERS, _>(|holder| match (deal[holder] & pair).count_ones() {
            1 if pair.count_ones() == 2 => deal[holder] ^ pair,
            _ => deal[holder],
        })
    })
}
