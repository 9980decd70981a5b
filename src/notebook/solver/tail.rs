//! Cards that nothing is known about. Anyone with room may hold them, so their
//! deals are counted by formula. Early in a game that is most of the deck.

use super::puzzle::{Cells, ENVELOPE, HOLDERS, Hands, Sizes, bits};
use crate::notebook::case::card::ByCategory;
use crate::notebook::case::limits::CARDS;
use crate::support::random::Random;

static CHOOSE: [[u64; CARDS + 1]; CARDS + 1] = {
    let mut table = [[0; CARDS + 1]; CARDS + 1];
    let mut all = 0;
    while all <= CARDS {
        table[all][0] = 1;
        let mut some = 1;
        while some <= all {
            table[all][some] = table[all - 1][some - 1] + table[all - 1][some];
            some += 1;
        }
        all += 1;
    }
    table
};

pub(super) struct Tail {
    cards: u64,
    /// In each category, those that may be in the envelope.
    candidates: ByCategory<u64>,
    /// Deals, and the same weighted by each holder's room, for each set of categories that the envelope lacks.
    totals: Vec<(u128, [u128; ENVELOPE.start])>,
}

impl Tail {
    pub(super) fn new(cards: u64, groups: ByCategory<u64>, envelope: u64) -> Self {
        Self {
            cards,
            candidates: groups
                .iter()
                .map(|group| group & cards & envelope)
                .collect(),
            totals: vec![Default::default(); 1 << groups.len()],
        }
    }

    pub(super) fn ways(&self, room: &Sizes) -> u128 {
        let choices = self
            .candidates
            .iter()
            .zip(&room[ENVELOPE])
            .filter(|&(_, &room)| room > 0);
        let mut ways: u128 = choices
            .map(|(cards, _)| u128::from(cards.count_ones()))
            .product();
        let mut dealt = 0;
        for &room in room[..ENVELOPE.start].iter().filter(|&&room| room > 0) {
            dealt += usize::from(room);
            ways *= u128::from(CHOOSE[dealt][usize::from(room)]);
        }
        ways
    }

    /// Notes that `deals` whole deals end with this room.
    pub(super) fn record(&mut self, room: &Sizes, deals: u128) {
        let lacking = room[ENVELOPE]
            .iter()
            .rev()
            .fold(0, |set, &room| set << 1 | usize::from(room));
        let (total, by_room) = &mut self.totals[lacking];
        *total += deals;
        for (sum, &room) in by_room
            .iter_mut()
            .zip(&room[..ENVELOPE.start])
            .filter(|(_, room)| **room > 0)
        {
            *sum += deals * u128::from(room);
        }
    }

    /// Shares out the recorded deals. Every division is exact, because each result counts deals.
    pub(super) fn add_to(&self, cells: &mut Cells) {
        for (lacking, (total, by_room)) in self
            .totals
            .iter()
            .enumerate()
            .filter(|(_, (total, _))| *total > 0)
        {
            let in_hands = u128::from(self.cards.count_ones() - lacking.count_ones()).max(1);
            let mut plain = self.cards;
            for kind in bits(lacking as u64) {
                let cards = self.candidates[kind];
                let rivals = u128::from(cards.count_ones());
                add_row(
                    cells,
                    cards,
                    &by_room.map(|deals| deals / rivals * (rivals - 1) / in_hands),
                );
                bits(cards).for_each(|card| cells[card][ENVELOPE.start + kind] += total / rivals);
                plain &= !cards;
            }
            add_row(cells, plain, &by_room.map(|deals| deals / in_hands));
        }
    }

    pub(super) fn deal_at_random(&self, room: &Sizes, deal: &mut Hands, random: &mut Random) {
        let mut left = self.cards;
        for holder in (0..HOLDERS).rev() {
            for _ in 0..room[holder] {
                let kind = holder.checked_sub(ENVELOPE.start);
                let from = kind.map_or(left, |kind| self.candidates[kind]);
                let card = random.pick(bits(from)).map_or(0, |card| 1 << card);
                deal[holder] |= card;
                left &= !card;
            }
        }
    }
}

fn add_row(cells: &mut Cells, cards: u64, row: &[u128]) {
    for card in bits(cards) {
        cells[card]
            .iter_mut()
            .zip(row)
            .for_each(|(cell, deals)| *cell += deals);
    }
}
