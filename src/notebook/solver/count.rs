//! Counting the paths of a [`Graph`].

use super::graph::{Graph, SLICE};
use super::pace::pause;
use super::puzzle::{Cells, ENVELOPE, HOLDERS, Hands, bits};
use super::tail::Tail;
use crate::support::random::Random;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct DealCounts {
    pub(super) deals: u128,
    pub(super) cells: Cells,
}

impl DealCounts {
    /// For a deck of these `cards`.
    pub(super) fn empty(cards: u64) -> Self {
        Self {
            deals: 0,
            cells: vec![[0; HOLDERS]; cards.count_ones() as usize],
        }
    }

    pub(super) fn add(&mut self, deal: &Hands, times: u128) {
        self.deals += times;
        for (holder, &hand) in deal.iter().enumerate() {
            bits(hand).for_each(|card| self.cells[card][holder] += times);
        }
    }

    pub(super) fn in_envelope(&self, card: usize) -> u128 {
        self.cells[card][ENVELOPE].iter().sum()
    }

    pub(super) fn possible(&self) -> Hands {
        let column = |holder: usize| {
            self.cells
                .iter()
                .rev()
                .fold(0, |cards, row| cards << 1 | u64::from(row[holder] > 0))
        };
        std::array::from_fn(column)
    }
}

/// The ways to finish a deal from each state, when only some cards may be in the envelope.
pub(super) struct Ways<'a> {
    graph: &'a Graph,
    envelope: u64,
    /// For the states before each layer, and then for the last states.
    from: Vec<Vec<u128>>,
}

impl<'a> Ways<'a> {
    pub(super) async fn through(graph: &'a Graph, envelope: u64) -> Self {
        let mut ways = Self {
            graph,
            envelope: graph.envelope & envelope,
            from: Vec::new(),
        };
        let tail = ways.tail();
        let mut after: Vec<u128> = Vec::with_capacity(graph.ends.len());
        for slice in graph.ends.chunks(SLICE) {
            after.extend(slice.iter().map(|room| tail.ways(room)));
            pause().await;
        }
        for layer in graph.layers.iter().rev() {
            let holders = ways.holders_of(layer.card);
            let mut before = Vec::with_capacity(layer.states());
            for state in 0..layer.states() {
                let edges = layer.edges(state).filter(|&(holder, _)| holder < holders);
                before.push(edges.map(|(_, next)| after[next]).sum());
                if state % (4 * SLICE) == 0 {
                    pause().await;
                }
            }
            ways.from.push(std::mem::replace(&mut after, before));
        }
        ways.from.push(after);
        ways.from.reverse();
        ways
    }

    fn tail(&self) -> Tail {
        Tail::new(self.graph.tail, self.graph.groups, self.envelope)
    }

    /// Holders below this one may take `card`. The envelope's are the last.
    fn holders_of(&self, card: usize) -> usize {
        if self.envelope >> card & 1 == 1 {
            HOLDERS
        } else {
            ENVELOPE.start
        }
    }

    pub(super) fn deals(&self) -> u128 {
        self.from[0].iter().sum()
    }

    pub(super) async fn tally(&self) -> DealCounts {
        let mut tally = DealCounts::empty(self.graph.groups.iter().sum());
        tally.add(&self.graph.placed, self.deals());
        let mut to = vec![1u128; self.from[0].len()];
        for (layer, from) in self.graph.layers.iter().zip(&self.from[1..]) {
            let (holders, mut to_next) = (self.holders_of(layer.card), vec![0; from.len()]);
            let row = &mut tally.cells[layer.card];
            for (state, &to) in to.iter().enumerate() {
                for (holder, next) in layer
                    .edges(state)
                    .filter(|&(holder, next)| holder < holders && from[next] > 0)
                {
                    to_next[next] += to;
                    row[holder] += to * from[next];
                }
                if state % (2 * SLICE) == 0 {
                    pause().await;
                }
            }
            to = to_next;
        }
        let mut tail = self.tail();
        for (state, (room, from)) in self
            .graph
            .ends
            .iter()
            .zip(&self.from[self.graph.layers.len()])
            .enumerate()
        {
            tail.record(room, to[state] * from);
            if state % SLICE == 0 {
                pause().await;
            }
        }
        tail.add_to(&mut tally.cells);
        tally
    }

    /// Deals drawn so that each that fits is equally likely.
    pub(super) async fn sample(&self, count: usize, random: &mut Random) -> Vec<Hands> {
        let (tail, mut deals) = (self.tail(), Vec::with_capacity(count));
        while deals.len() < count && self.deals() > 0 {
            deals.push(self.deal(random.below_big(self.deals()), &tail, random));
            if deals.len() % 256 == 0 {
                pause().await;
            }
        }
        deals
    }

    /// Follows the path that the deal with this `number` takes.
    fn deal(&self, mut number: u128, tail: &Tail, random: &mut Random) -> Hands {
        let mut falls_in =
            |ways: u128| number.checked_sub(ways).map(|rest| number = rest).is_none();
        let mut deal = self.graph.placed;
        let mut state = self.from[0]
            .iter()
            .position(|&ways| falls_in(ways))
            .unwrap_or(0);
        for (layer, from) in self.graph.layers.iter().zip(&self.from[1..]) {
            let holders = self.holders_of(layer.card);
            if let Some((holder, next)) = layer
                .edges(state)
                .find(|&(holder, next)| holder < holders && falls_in(from[next]))
            {
                deal[holder] |= 1 << layer.card;
                state = next;
            }
        }
        tail.deal_at_random(&self.graph.ends[state], &mut deal, random);
        deal
    }
}
