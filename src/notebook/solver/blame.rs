//! The fewest clues that cannot all be true. With the opposite of a deduction
//! added, those are the reason for it; with nothing added, they hold a mistake.

use super::facts::{Claim, Fact};
use super::knowledge::{Clue, Knowledge, Source};
use super::pace::pause;
use super::puzzle::{Hands, Puzzle};
use super::search::{Found, any_deal};
use crate::notebook::case::log::EntryId;
use crate::notebook::case::mark::Cell;
use crate::support::sorting::SharedSort;

/// The budget for proving that no smaller set exists, in searches and in steps between them.
const MOST_SEARCHES: usize = 6_000;
const MOST_STEPS: usize = 400_000;

/// A bit for each clue.
type Clues = u128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Blame {
    /// Indexes into [`Knowledge::clues`]. None of them can be spared.
    pub(crate) clues: Vec<usize>,
    /// Whether it is also proven that no other set is smaller.
    pub(crate) smallest: bool,
}

/// For knowledge that no deal fits.
pub(crate) async fn conflict(knowledge: &Knowledge) -> Blame {
    Inquiry::new(knowledge, None).blame().await
}

/// For a claim that every deal agrees with.
pub(crate) async fn reason(knowledge: &Knowledge, claim: Claim) -> Blame {
    Inquiry::new(knowledge, Some(claim)).blame().await
}

/// The marks made by hand without which a claim would not be certain. None, if the rest of the notes prove it.
pub(crate) async fn marks_behind(knowledge: &Knowledge, claim: Claim) -> Vec<Cell> {
    let mut inquiry = Inquiry::new(knowledge, Some(claim));
    let cell = |clue: usize| match knowledge.clues[clue].source {
        Source::Mark(cell) => Some(cell),
        _ => None,
    };
    let all = 0..knowledge.clues.len();
    let (marks, others): (Vec<usize>, Vec<usize>) = all.partition(|&clue| cell(clue).is_some());
    if marks.is_empty() || inquiry.search(others.iter().copied()).await == Found::Nothing {
        return Vec::new();
    }
    let needed = inquiry.pare_down(marks, &others).await;
    needed.into_iter().filter_map(cell).collect()
}

/// The entries without any one of which a claim would not be certain, in the order of the log.
pub(crate) async fn entries_behind(knowledge: &Knowledge, claim: Claim) -> Vec<EntryId> {
    let mut inquiry = Inquiry::new(knowledge, Some(claim));
    let entry = |clue: usize| match knowledge.clues[clue].source {
        Source::Entry(id) => Some(id),
        _ => None,
    };
    let all = 0..knowledge.clues.len();
    let entries = Vec::from_iter(all.clone().filter(|&clue| entry(clue).is_some()));
    // Most can be spared, so they are left out by halves, and only a half that is missed is looked into.
    let (mut parts, mut needed) = (vec![&entries[..]], Vec::new());
    while let Some(part) = parts.pop() {
        let others = all.clone().filter(|clue| part.binary_search(clue).is_err());
        if part.is_empty() || inquiry.search(others).await == Found::Nothing {
            continue;
        }
        match part.split_at(part.len() / 2) {
            ([], only) => needed.extend(entry(only[0])),
            (first, second) => parts.extend([second, first]),
        }
    }
    needed
}

struct Inquiry<'a> {
    knowledge: &'a Knowledge,
    supposing: Option<Fact>,
    searches: usize,
}

impl<'a> Inquiry<'a> {
    /// It supposes that `claim` is false.
    fn new(knowledge: &'a Knowledge, claim: Option<Claim>) -> Self {
        Self {
            knowledge,
            supposing: claim.map(|claim| claim.opposite().fact()),
            searches: 0,
        }
    }

    async fn search(&mut self, clues: impl Iterator<Item = usize>) -> Found {
        let facts = clues
            .flat_map(|clue| &self.knowledge.clues[clue].facts)
            .copied();
        let found = any_deal(Puzzle::with(self.knowledge, facts.chain(self.supposing)));
        self.searches += 1;
        pause().await;
        found
    }

    async fn blame(mut self) -> Blame {
        let all: Vec<usize> = (0..self.knowledge.clues.len()).collect();
        let minimal = self.pare_down(all, &[]).await;
        match self.fewer_than(minimal.len()).await {
            Ok(fewer) => Blame {
                clues: fewer.unwrap_or(minimal),
                smallest: true,
            },
            Err(OverBudget) => Blame {
                clues: minimal,
                smallest: false,
            },
        }
    }

    /// Drops each clue that the rest and those `given` clash without, the latest first.
    async fn pare_down(&mut self, mut kept: Vec<usize>, given: &[usize]) -> Vec<usize> {
        for clue in kept.clone().into_iter().rev() {
            if self
                .search(
                    kept.iter()
                        .chain(given)
                        .copied()
                        .filter(|&other| other != clue),
                )
                .await
                == Found::Nothing
            {
                kept.retain(|&other| other != clue);
            }
        }
        kept
    }

    /// Any clues that clash must include one that each deal breaks. So: collect what deals
    /// break, take the fewest clues that touch every such set, and see whether they clash.
    async fn fewer_than(&mut self, bound: usize) -> Result<Option<Vec<usize>>, OverBudget> {
        let count = self.knowledge.clues.len();
        if count > Clues::BITS as usize {
            return Err(OverBudget);
        }
        let members = move |set: Clues| (0..count).filter(move |clue| set >> clue & 1 == 1);
        let alone = |clue: &Clue| Puzzle::with(self.knowledge, clue.facts.iter().copied());
        let puzzles: Vec<Puzzle> = self.knowledge.clues.iter().map(alone).collect();
        let broken_by = |deal: &Hands| -> Clues {
            puzzles.iter().rev().fold(0, |set, puzzle| {
                set << 1 | Clues::from(!puzzle.allows(deal))
            })
        };

        let (mut broken_sets, mut size, mut steps_left) = (Vec::<Clues>::new(), 0, MOST_STEPS);
        while size < bound {
            let Some(chosen) = touch_all(&broken_sets, size, &mut steps_left)? else {
                size += 1;
                continue;
            };
            let mut broken = match self.search(members(chosen)).await {
                Found::Nothing => return Ok(Some(members(chosen).collect())),
                Found::Deal(deal) if self.searches < MOST_SEARCHES => broken_by(&deal),
                _ => return Err(OverBudget),
            };
            // The fewer clues a deal breaks, the more it says.
            for clue in members(broken) {
                if broken >> clue & 1 == 1
                    && let Found::Deal(deal) = self.search(members(!broken | 1 << clue)).await
                {
                    broken = broken_by(&deal);
                }
            }
            broken_sets.push(broken);
            broken_sets.shared_sort_by_key(|set| set.count_ones());
        }
        Ok(None)
    }
}

struct OverBudget;

/// At most `size` clues with one in each of `sets`, which come smallest first.
fn touch_all(
    sets: &[Clues],
    size: usize,
    steps_left: &mut usize,
) -> Result<Option<Clues>, OverBudget> {
    let Some(&smallest) = sets.iter().min_by_key(|set| set.count_ones()) else {
        return Ok(Some(0));
    };
    *steps_left = steps_left.checked_sub(1).ok_or(OverBudget)?;
    // Sets with nothing in common each need a clue of their own.
    let apart = sets.iter().fold((0, 0), |(count, used), &set| {
        if set & used == 0 {
            (count + 1, used | set)
        } else {
            (count, used)
        }
    });
    if apart.0 > size {
        return Ok(None);
    }
    let mut tried: Clues = 0;
    while smallest & !tried != 0 {
        let clue = 1 << (smallest & !tried).trailing_zeros();
        let rest: Vec<Clues> = sets
            .iter()
            .filter(|&set| set & clue == 0)
            .map(|set| set & !tried)
            .collect();
        if let Some(others) = touch_all(&rest, size - 1, steps_left)? {
            return Ok(Some(others | clue));
        }
        tried |= clue;
    }
    Ok(None)
}
