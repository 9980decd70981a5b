//! Every deal that fits, as paths through a graph.
//!
//! Cards are dealt one at a time. A state is the room that each holder has left
//! and the clauses not yet met, so deals that reach the same state share all
//! that follows. Cards that nothing is known about come last and need no
//! states at all: see `tail`.

use super::order;
use super::pace::pause;
use super::puzzle::{ENVELOPE, HOLDERS, Hands, Puzzle, Sizes, placed_and_placeable};
use crate::notebook::case::card::ByCategory;

/// States to expand between pauses.
pub(super) const SLICE: usize = 2_048;
/// With the budget for edges, these keep counting under 100 MB. A state takes 20 bytes, and twice that in the widest layer.
const MOST_STATES: usize = 1_500_000;
const MOST_STATES_IN_A_LAYER: usize = 420_000;
/// A count must still fit a `u128` when it is multiplied by the size of a hand.
const MOST_DEALS: f64 = (1u128 << 121) as f64;
/// So many cannot be dealt in more ways than that.
const FEW_CARDS: u32 = 28;
const HOLDER_BITS: u32 = 4;

/// From the lowest bit: a field of room for each holder, then a bit for each unmet clause.
type State = u128;

pub(super) struct Graph {
    /// Cards that needed no dealing.
    pub(super) placed: Hands,
    pub(super) layers: Vec<Layer>,
    /// The cards left for the tail, and the room for them in each last state.
    pub(super) tail: u64,
    pub(super) ends: Vec<Sizes>,
    /// The cards that may be in the envelope.
    pub(super) envelope: u64,
    pub(super) groups: ByCategory<u64>,
}

/// The ways to deal one card from each state before it.
pub(super) struct Layer {
    pub(super) card: usize,
    /// Where each state's edges start, and then where the last one's end.
    starts: Vec<u32>,
    /// The state that an edge leads to, above the holder that takes the card.
    edges: Vec<u32>,
}

impl Layer {
    pub(super) fn states(&self) -> usize {
        self.starts.len() - 1
    }

    /// Each holder that can take the card, and the state that follows.
    #[inline]
    pub(super) fn edges(&self, state: usize) -> impl Iterator<Item = (usize, usize)> {
        let edges = &self.edges[self.starts[state] as usize..self.starts[state + 1] as usize];
        edges.iter().map(|&edge| {
            (
                (edge & ((1 << HOLDER_BITS) - 1)) as usize,
                (edge >> HOLDER_BITS) as usize,
            )
        })
    }
}

/// Where things are in a [`State`].
struct Layout {
    shifts: [u32; HOLDERS],
    fields: [State; HOLDERS],
    first_clause: u32,
}

impl Layout {
    fn new(most_room: &Sizes) -> Self {
        let (mut shifts, mut fields, mut next) = ([0; HOLDERS], [0; HOLDERS], 0);
        for (holder, room) in most_room.iter().enumerate() {
            let width = u8::BITS - room.leading_zeros();
            (shifts[holder], fields[holder]) = (next, ((1 << width) - 1) << next);
            next += width;
        }
        Self {
            shifts,
            fields,
            first_clause: next,
        }
    }

    fn room(&self, state: State, holder: usize) -> u8 {
        // The fields all lie in the low half, where shifting is cheap.
        ((state as u64 & self.fields[holder] as u64) >> self.shifts[holder]) as u8
    }
}

/// One holder's part in dealing one card.
struct Taker {
    holder: usize,
    field: u64,
    one: u64,
    /// With more room than this, the holder cannot be filled without this card.
    can_do_without: u64,
    meets: State,
    /// Clauses that only this holder can meet.
    own_clauses: State,
    /// Clauses that only this card can still meet.
    last_chance: State,
}

impl Graph {
    /// `None` if it would take more than `most_edges`, too many states, or numbers too large.
    pub(super) async fn build(
        puzzle: &Puzzle,
        groups: ByCategory<u64>,
        most_edges: usize,
    ) -> Option<Self> {
        let (placed_cards, _) = placed_and_placeable(&puzzle.may);
        let placed = puzzle.may.map(|hand| hand & placed_cards);
        let room_after = |sizes: &Sizes| -> Sizes {
            std::array::from_fn(|holder| sizes[holder] - placed[holder].count_ones() as u8)
        };
        let rooms: Vec<Sizes> = puzzle.possible_sizes.iter().map(room_after).collect();
        let most_room: Sizes =
            std::array::from_fn(|holder| rooms.iter().map(|room| room[holder]).max().unwrap_or(0));

        let open = puzzle.cards & !placed_cards;
        (open.count_ones() <= FEW_CARDS
            || rooms.iter().map(ways_to_fill).sum::<f64>() < MOST_DEALS)
            .then_some(())?;
        let with_room = (0..ENVELOPE.start).filter(|&holder| most_room[holder] > 0);
        let unrestricted = with_room.fold(open, |cards, holder| cards & puzzle.may[holder]);
        let tail = puzzle
            .clauses
            .iter()
            .fold(unrestricted, |cards, clause| cards & !clause.cards);

        let layout = Layout::new(&most_room);
        let clause_bits = u32::try_from(puzzle.clauses.len()).ok()?;
        let unmet = (State::checked_shl(1, layout.first_clause + clause_bits)? - 1)
            >> layout.first_clause
            << layout.first_clause;
        let start = |room: &Sizes| {
            (0..HOLDERS).fold(unmet, |state, at| {
                state | State::from(room[at]) << layout.shifts[at]
            })
        };
        let mut states: Vec<State> = rooms.iter().map(start).collect();

        let (mut layers, mut left, mut edges_left) = (Vec::new(), open, most_edges);
        let (mut next, mut states_left) = (StateSet::default(), MOST_STATES);
        for card in order::choose(puzzle, open & !tail, open, most_room) {
            left &= !(1 << card);
            let takers = takers(puzzle, &layout, card, left);
            let mut layer = Layer {
                card,
                starts: Vec::with_capacity(states.len() + 1),
                edges: Vec::with_capacity(states.len() * 2),
            };
            layer.starts.push(0);
            next.reset(states.len());
            for slice in states.chunks(SLICE) {
                deal_card(slice, &takers, &mut layer, &mut next);
                edges_left.checked_sub(layer.edges.len())?;
                (states_left.min(MOST_STATES_IN_A_LAYER)).checked_sub(next.states.len())?;
                pause().await;
            }
            edges_left -= layer.edges.len();
            states_left -= next.states.len();
            layer.edges.shrink_to_fit();
            layers.push(layer);
            std::mem::swap(&mut states, &mut next.states);
        }
        Some(Self {
            placed,
            layers,
            tail,
            ends: states
                .iter()
                .map(|&state| std::array::from_fn(|holder| layout.room(state, holder)))
                .collect(),
            envelope: puzzle.may[ENVELOPE].iter().fold(0, |all, hand| all | hand),
            groups,
        })
    }
}

/// With no regard to what is known.
fn ways_to_fill(room: &Sizes) -> f64 {
    let places = room.iter().flat_map(|&room| 1..=room);
    (1u8..)
        .zip(places)
        .map(|(all, own)| f64::from(all) / f64::from(own))
        .product()
}

fn takers(puzzle: &Puzzle, layout: &Layout, card: usize, left: u64) -> Vec<Taker> {
    let taker = |holder: usize| {
        let (field, one) = (layout.fields[holder] as u64, 1 << layout.shifts[holder]);
        let can_do_without = u64::from((puzzle.may[holder] & left).count_ones()) * one;
        let mut taker = Taker {
            holder,
            field,
            one,
            can_do_without,
            meets: 0,
            own_clauses: 0,
            last_chance: 0,
        };
        for (bit, clause) in (layout.first_clause..).zip(&puzzle.clauses) {
            let flag = |holds: bool| State::from(holds) << bit;
            taker.meets |= flag(clause.cards >> card & 1 == 1 && clause.holders >> holder & 1 == 1);
            taker.own_clauses |= flag(clause.holders == 1 << holder);
            taker.last_chance |= flag(clause.cards & left == 0);
        }
        taker
    };
    (0..HOLDERS)
        .filter(|&holder| puzzle.may[holder] >> card & 1 == 1)
        .map(taker)
        .collect()
}

fn deal_card(states: &[State], takers: &[Taker], layer: &mut Layer, next: &mut StateSet) {
    for &state in states {
        let rooms = state as u64;
        let mut needy = takers
            .iter()
            .filter(|taker| rooms & taker.field > taker.can_do_without);
        let choices = match (needy.next(), needy.next()) {
            (None, _) => takers,
            (Some(only), None) => std::slice::from_ref(only),
            _ => &[],
        };
        for taker in choices.iter().filter(|taker| rooms & taker.field != 0) {
            let after = (state - State::from(taker.one)) & !taker.meets;
            let is_full = after as u64 & taker.field == 0;
            let must_be_met = if is_full {
                taker.last_chance | taker.own_clauses
            } else {
                taker.last_chance
            };
            if after & must_be_met == 0 {
                layer
                    .edges
                    .push(next.index_of(after) << HOLDER_BITS | taker.holder as u32);
            }
        }
        layer.starts.push(layer.edges.len() as u32);
    }
}

/// Numbers states in the order that they are first seen.
#[derive(Default)]
struct StateSet {
    states: Vec<State>,
    indexes: hashbrown::HashTable<u32>,
}

impl StateSet {
    fn reset(&mut self, expected: usize) {
        self.states.clear();
        self.indexes =
            hashbrown::HashTable::with_capacity((expected * 2).min(MOST_STATES_IN_A_LAYER));
    }

    #[inline]
    fn index_of(&mut self, state: State) -> u32 {
        let hash = |state: State| {
            let mixed = (state as u64 ^ ((state >> 64) as u64).rotate_left(29))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 32
        };
        let Self { states, indexes } = self;
        let entry = indexes.entry(
            hash(state),
            |&at| states[at as usize] == state,
            |&at| hash(states[at as usize]),
        );
        *entry
            .or_insert_with(|| {
                states.push(state);
                states.len() as u32 - 1
            })
            .get()
    }
}
