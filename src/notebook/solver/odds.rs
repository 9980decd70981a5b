//! How likely each thing is, taking every deal that fits as equally likely.

use std::collections::BTreeMap;

use super::count::{DealCounts, Ways};
use super::estimate;
use super::facts::Place;
use super::graph::Graph;
use super::knowledge::Knowledge;
use super::puzzle::{ENVELOPE, Hands, Puzzle, holders};
use super::search::survey;
use crate::notebook::case::card::{Card, CardSet};
use crate::support::random::Random;
use crate::support::sorting::SharedSort;
use crate::text::t;

/// The budget for exact counting. `docs/performance.md` gives it in time and memory.
pub(super) const MOST_EDGES: usize = 8_000_000;
/// A graph this small costs less than the search that would shrink it.
const FEW_EDGES: usize = 10_000;
/// For the likeliest accusation. Three categories of twelve cannot need more.
const MOST_RECOUNTS: usize = 200;
const SAMPLES_FOR_ESTIMATES: usize = 8_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chance {
    pub(crate) deals: u128,
    pub(crate) out_of: u128,
}

impl Chance {
    pub(crate) fn fraction(self) -> f64 {
        self.deals as f64 / self.out_of.max(1) as f64
    }

    pub(crate) fn percent(self) -> Percent {
        Percent::of(self.fraction())
    }
}

/// A rounded chance of something uncertain, so it never reads as 0% or 100%.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Percent(u8);

impl Percent {
    pub(crate) fn of(fraction: f64) -> Self {
        Self((fraction * 100.0).round() as u8)
    }

    pub(crate) fn fraction(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl std::fmt::Display for Percent {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&match self.0 {
            0 => t!("why-chance-tiny"),
            100.. => t!("why-chance-near-certain"),
            percent => t!("percent", number = percent),
        })
    }
}

/// Every deal that fits, or a random sample where they are too many to count.
pub(crate) struct Deals {
    knowledge: Knowledge,
    puzzle: Puzzle,
    held: Held,
    tally: DealCounts,
}

enum Held {
    All(Box<Graph>),
    Sample(Vec<Hands>),
}

impl Deals {
    /// `None` if no deal fits. With several ways of dealing, it counts the deals of them all.
    pub(crate) async fn of(knowledge: &Knowledge) -> Option<Self> {
        Self::within(knowledge, MOST_EDGES).await
    }

    pub(super) async fn within(knowledge: &Knowledge, most_edges: usize) -> Option<Self> {
        let groups = knowledge.group_masks();
        let mut puzzle = Puzzle::of(knowledge).simplified()?;
        let mut graph = Graph::build(&puzzle, groups, FEW_EDGES.min(most_edges)).await;
        let mut starts = Vec::new();
        if graph.is_none() {
            let survey = survey(&puzzle).await;
            (puzzle.may, starts) = (survey.possible, survey.deals);
            puzzle = puzzle.simplified()?;
            graph = Graph::build(&puzzle, groups, most_edges).await;
        }
        let (held, tally) = match graph {
            Some(graph) => {
                let tally = Ways::through(&graph, u64::MAX).await.tally().await;
                (tally.deals > 0).then_some((Held::All(graph.into()), tally))?
            }
            None => {
                let deals = estimate::sample(
                    &puzzle,
                    &starts,
                    SAMPLES_FOR_ESTIMATES,
                    &mut Random::seeded(0),
                )
                .await;
                let mut tally = DealCounts::empty(puzzle.cards);
                deals.iter().for_each(|deal| tally.add(deal, 1));
                (Held::Sample(deals), tally)
            }
        };
        Some(Self {
            knowledge: knowledge.clone(),
            puzzle,
            held,
            tally,
        })
    }

    pub(crate) fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub(crate) fn is_exact(&self) -> bool {
        matches!(self.held, Held::All(_))
    }

    pub(crate) fn count(&self) -> u128 {
        self.tally.deals
    }

    pub(crate) fn chance(&self, card: Card, place: Place) -> Chance {
        let deals = self.tally.cells[card.index()][holders(&self.knowledge, place)]
            .iter()
            .sum();
        Chance {
            deals,
            out_of: self.count(),
        }
    }

    pub(super) async fn sample(&self, count: usize, random: &mut Random) -> Vec<Hands> {
        match &self.held {
            Held::All(graph) => {
                Ways::through(graph, u64::MAX)
                    .await
                    .sample(count, random)
                    .await
            }
            Held::Sample(deals) => deals.clone(),
        }
    }

    /// The players' hands, in the order of play, in each of `count` deals drawn at random.
    pub(crate) async fn hands_drawn(&self, count: usize, random: &mut Random) -> Vec<Vec<CardSet>> {
        let mut deals = self.sample(count, random).await;
        random.shuffle(&mut deals);
        let hands = |deal: &Hands| {
            let seats = deal.iter().take(self.knowledge.seats.len());
            seats.map(|&hand| CardSet::from_bits(hand)).collect()
        };
        deals.iter().take(count).map(hands).collect()
    }

    /// The cards most often in the envelope together, which need not each be the likeliest alone.
    pub(crate) async fn likeliest_accusation(&self) -> Option<(CardSet, Chance)> {
        let (deals, cards) = match &self.held {
            Held::All(graph) => self.likeliest_counted(graph).await,
            Held::Sample(deals) => {
                let mut times = BTreeMap::<u64, u128>::new();
                deals
                    .iter()
                    .for_each(|deal| *times.entry(deal[ENVELOPE].iter().sum()).or_default() += 1);
                times
                    .into_iter()
                    .map(|(cards, times)| (times, cards))
                    .max()?
            }
        };
        Some((
            CardSet::from_bits(cards),
            Chance {
                deals,
                out_of: self.count(),
            },
        ))
    }

    /// Counts again with one card fixed in the envelope, then two and so on, skipping what cannot beat the best so far.
    async fn likeliest_counted(&self, graph: &Graph) -> (u128, u64) {
        let mut groups = graph.groups;
        groups.shared_sort_by_key(|group| (group & graph.envelope).count_ones());
        let (mut best, mut recounts) = ((0, 0), 0);
        let mut waiting = self.contenders(&self.tally, groups[0], 0);
        while let Some((deals, fixed)) = waiting.pop() {
            let next = groups.get(fixed.count_ones() as usize);
            match next {
                _ if deals <= best.0 => {}
                None => best = (deals, fixed),
                Some(_) if recounts == MOST_RECOUNTS => break,
                Some(&next) => {
                    let open: u64 = groups.iter().filter(|&group| group & fixed == 0).sum();
                    let tally = Ways::through(graph, fixed | open).await.tally().await;
                    waiting.extend(self.contenders(&tally, next, fixed));
                    recounts += 1;
                }
            }
        }
        best
    }

    /// `fixed` with each card of a group, the likeliest last. One stands for any that the facts cannot tell apart.
    fn contenders(&self, tally: &DealCounts, group: u64, fixed: u64) -> Vec<(u128, u64)> {
        let cards = self
            .puzzle
            .alike(group)
            .into_iter()
            .rev()
            .map(u64::trailing_zeros);
        let mut cards =
            Vec::from_iter(cards.map(|card| (tally.in_envelope(card as usize), fixed | 1 << card)));
        cards.shared_sort_by_key(|&(deals, _)| deals);
        cards
    }
}
