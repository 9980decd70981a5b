//! Which accounts are of one turn. They are grouped unasked only when nothing suggests two.

use std::collections::BTreeMap;

use super::account::Account;
use super::evidence::Evidence;
use super::precedence::Precedence;
use crate::notebook::case::log::EntryId;
use crate::notebook::case::seat::Seat;
use crate::notebook::record::clocks::Trust;
use crate::support::sorting::SharedSort;

/// What people have said of pairs of accounts, the lower id first: whether they are one turn.
pub(super) type Decisions = BTreeMap<[EntryId; 2], bool>;

/// Accounts are known here by their places in the list.
pub(super) struct Grouping<'a> {
    evidence: Evidence<'a>,
    seats: &'a [Seat],
    /// What was said, and what follows from the groups.
    pub(super) order: Precedence,
    /// For each account, the one that gives its group its place in the log.
    leaders: Vec<usize>,
    /// For each leader.
    members: Vec<Vec<usize>>,
    apart: Vec<[usize; 2]>,
}

impl<'a> Grouping<'a> {
    pub(super) fn of(
        accounts: &'a [Account],
        said: &'a Precedence,
        decisions: &Decisions,
        seats: &'a [Seat],
    ) -> Self {
        let place = |id| (accounts.iter()).position(|it| it.id == id && it.event().is_some());
        let decided = |is_one: bool| {
            let pairs = decisions.iter().filter(|it| *it.1 == is_one);
            Vec::from_iter(pairs.filter_map(|(&[a, b], _)| Some([place(a)?, place(b)?])))
        };
        let evidence = Evidence::new(accounts, said, seats.len());
        let (twins, plain) = (evidence.twins.clone(), evidence.plainly_one());
        let mut grouping = Self {
            evidence,
            seats,
            order: said.clone(),
            leaders: (0..accounts.len()).collect(),
            members: (0..accounts.len()).map(|place| vec![place]).collect(),
            apart: decided(false),
        };
        plain
            .into_iter()
            .for_each(|pair| grouping.join_if_unordered(pair));
        decided(true)
            .into_iter()
            .for_each(|pair| grouping.join(pair));
        for pair in twins {
            if grouping.are_apart_and_unordered(pair) && grouping.evidence.is_amid_a_run(pair) {
                grouping.join_if_unordered(pair);
            }
        }
        grouping
    }

    fn any_two(&self, [a, b]: [usize; 2], test: impl Fn(usize, usize) -> bool) -> bool {
        let [ours, theirs] = [a, b].map(|place| &self.members[self.leaders[place]]);
        ours.iter().any(|&a| theirs.iter().any(|&b| test(a, b)))
    }

    /// Whether they are in two groups, which nobody has said must stay two.
    fn may_join(&self, pair: [usize; 2]) -> bool {
        let are_apart = |a, b| self.apart.contains(&[a, b]) || self.apart.contains(&[b, a]);
        self.leaders[pair[0]] != self.leaders[pair[1]] && !self.any_two(pair, are_apart)
    }

    fn are_apart_and_unordered(&self, pair: [usize; 2]) -> bool {
        self.may_join(pair) && !self.any_two(pair, |a, b| self.order.orders(a, b))
    }

    /// A half-heard account does not join two whole ones that differ.
    fn join_if_unordered(&mut self, pair: [usize; 2]) {
        let differ = |a: usize, b: usize| {
            let (a, b) = (&self.evidence.accounts[a], &self.evidence.accounts[b]);
            let is_whole = |it: &Account| it.events().any(|event| !event.is_half_heard());
            !a.agrees_with(b) && is_whole(a) == is_whole(b)
        };
        if self.are_apart_and_unordered(pair) && !self.any_two(pair, differ) {
            self.join(pair);
        }
    }

    /// Whether it was logged straight after a turn of the player before.
    fn keeps_the_order_of_play(&self, place: usize) -> bool {
        let seat_of = |account: &Account| {
            let player = account.event()?.player_in_turn()?;
            self.seats.iter().position(|seat| seat.id == player)
        };
        let accounts = self.evidence.accounts;
        let account = &accounts[place];
        (accounts.iter())
            .filter(|it| account.after.contains(&it.id))
            .filter_map(seat_of)
            .any(|seat| seat_of(account) == Some((seat + 1) % self.seats.len()))
    }

    /// If one is known to have been logged later, the turn stays where the other is.
    /// Where two phones disagree about the order, it goes by the order of play.
    fn join(&mut self, pair: [usize; 2]) {
        if !self.may_join(pair) {
            return;
        }
        let is_unordered = self.are_apart_and_unordered(pair);
        let [mut kept, mut other] = pair.map(|place| self.leaders[place]);
        if self.order.precedes(other, kept) {
            std::mem::swap(&mut kept, &mut other);
        }
        if !is_unordered
            && !self.any_two(pair, |a, b| self.evidence.said.orders(a, b))
            && self.keeps_the_order_of_play(other)
            && !self.keeps_the_order_of_play(kept)
        {
            std::mem::swap(&mut kept, &mut other);
        }
        let moved = std::mem::take(&mut self.members[other]);
        moved.iter().for_each(|&place| self.leaders[place] = kept);
        self.members[kept].extend(moved);
        self.members[kept].shared_sort();
        if is_unordered {
            let is_in_place = |&place: &usize| !self.order.orders(kept, place);
            let tied = Vec::from_iter(self.members[kept].iter().copied().filter(is_in_place));
            self.order.tie(&tied);
        }
    }

    /// Each group's leader and members.
    pub(super) fn groups(&self) -> impl Iterator<Item = (usize, &[usize])> {
        let all = self.members.iter().map(Vec::as_slice).enumerate();
        all.filter(|(_, members)| !members.is_empty())
    }

    /// The pairs that may be one turn, the likeliest first. No group is in two of them.
    pub(super) fn doubts(&self) -> Vec<[usize; 2]> {
        let mut pairs = self.evidence.lookalikes();
        pairs.retain(|&pair| self.may_join(pair) && !self.are_plainly_two(pair));
        let mut asked = Vec::new();
        pairs.retain(|pair| {
            let leaders = pair.map(|place| self.leaders[place]);
            let is_new = leaders.iter().all(|leader| !asked.contains(leader));
            asked.extend(leaders.into_iter().filter(|_| is_new));
            is_new
        });
        pairs
    }

    /// Another turn lies between them, by a phone's order or by the clock.
    fn are_plainly_two(&self, pair: [usize; 2]) -> bool {
        let [a, b] = pair.map(|place| &self.evidence.accounts[place]);
        // Someone who is catching up may log two turns the wrong way round.
        let may_be_out_of_order = (a.is_hurried || b.is_hurried || self.evidence.are_close(a, b))
            && a.agrees_with(b)
            && self.members[self.leaders[pair[0]]].len()
                + self.members[self.leaders[pair[1]]].len()
                == 2;
        self.any_two(pair, |a, b| {
            let (x, y) = (&self.evidence.accounts[a], &self.evidence.accounts[b]);
            self.evidence.said.orders(a, b)
                || self.order.orders(a, b) && !may_be_out_of_order
                || !self.evidence.are_close(x, y)
                    && self.evidence.has_a_turn_between(x, y, Trust::Checked)
        })
    }
}
