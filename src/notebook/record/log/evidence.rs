//! What their words, their order and their times say about whether two accounts are of one turn.

use super::account::Account;
use super::precedence::Precedence;
use crate::notebook::case::log::Event;
use crate::notebook::case::seat::SeatId;
use crate::notebook::record::PhoneId;
use crate::notebook::record::clocks::Trust;
use crate::support::sorting::{SharedSort, distinct};

/// In seconds, as are the others. Nobody asks twice in this time, with at least two others to play between.
const ONE_TURN: u64 = 30;
const ONE_TURN_OF_TWO: u64 = 18;
/// Two turns are not logged this close together.
const ONE_MOMENT: u64 = 10;
/// How much the gap between two phones' accounts may vary from turn to turn.
const STEADY_GAP: u64 = 15;

/// Ten phones that all log a long game stay within these. They bound the work for a made-up log.
const MOST_PAIRS_EACH: usize = 12;
const MOST_PAIRS: usize = 2_500;

/// Two accounts, by their places in the list.
type Pair = [usize; 2];

pub(super) struct Evidence<'a> {
    pub(super) accounts: &'a [Account],
    pub(super) said: &'a Precedence,
    /// The pairs that say the same.
    pub(super) twins: Vec<Pair>,
    one_turn: u64,
}

fn is_within(most: u64, a: &Account, b: &Account, least: Trust) -> bool {
    (a.seconds(least).zip(b.seconds(least))).is_some_and(|(a, b)| a.abs_diff(b) <= most)
}

/// How much later `a` is than `b`.
fn lead(a: &Account, b: &Account) -> Option<i64> {
    Some(a.played_at(Trust::Doubtful)? - b.played_at(Trust::Doubtful)?)
}

fn trust(account: &Account) -> Option<Trust> {
    account.when.map(|when| when.trust)
}

fn player(account: &Account) -> Option<SeatId> {
    account.event()?.player_in_turn()
}

impl<'a> Evidence<'a> {
    pub(super) fn new(accounts: &'a [Account], said: &'a Precedence, players: usize) -> Self {
        let one_turn = if players > 2 {
            ONE_TURN
        } else {
            ONE_TURN_OF_TWO
        };
        let mut evidence = Self {
            accounts,
            said,
            twins: Vec::new(),
            one_turn,
        };
        evidence.twins = evidence.unordered_pairs(&Account::agrees_with);
        evidence
    }

    fn of(&self, pair: Pair) -> [&Account; 2] {
        pair.map(|place| &self.accounts[place])
    }

    /// The nearest in time first. Whoever logs a turn with another account of it before them says that they are two.
    fn unordered_pairs(&self, is_wanted: &dyn Fn(&Account, &Account) -> bool) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for (b, later) in self.accounts.iter().enumerate() {
            let is_paired = |&a: &usize| {
                let earlier = &self.accounts[a];
                earlier.event().is_some()
                    && later.event().is_some()
                    && !self.said.orders(a, b)
                    && is_wanted(earlier, later)
            };
            pairs.extend(
                (0..b)
                    .rev()
                    .filter(is_paired)
                    .take(MOST_PAIRS_EACH)
                    .map(|a| [a, b]),
            );
        }
        pairs.shared_sort_by_key(|&pair| {
            let [a, b] = self.of(pair).map(|it| it.seconds(Trust::Doubtful));
            a.zip(b).map_or(u64::MAX, |(a, b)| a.abs_diff(b))
        });
        pairs.truncate(MOST_PAIRS);
        pairs
    }

    /// Each twin from both sides.
    fn twins_both_ways(&self) -> impl Iterator<Item = Pair> + Clone {
        self.twins.iter().flat_map(|&[a, b]| [[a, b], [b, a]])
    }

    /// The twins that were logged at one time, and those that cannot happen twice.
    pub(super) fn plainly_one(&self) -> Vec<Pair> {
        let mut suspects = distinct(
            self.twins
                .iter()
                .flatten()
                .map(|&it| self.accounts[it].phone),
        );
        suspects.retain(|&phone| self.seems_to_have_been_wrong(phone));
        let is_believed =
            |it: &Account| trust(it) == Some(Trust::Checked) || !suspects.contains(&it.phone);
        let is_one = |&pair: &Pair| {
            let [a, b] = self.of(pair);
            !a.is_a_turn() && !matches!(a.event(), Some(Event::ChangedHands { .. }))
                || self.are_close(a, b)
                    && is_believed(a)
                    && is_believed(b)
                    && !self.has_a_turn_between(a, b, Trust::Unchecked)
        };
        self.twins.iter().copied().filter(is_one).collect()
    }

    /// Whether, before its clock was checked, a phone logged a turn at the time of another or before one that it
    /// had, or agreed with a second phone twice at the same distance in time.
    fn seems_to_have_been_wrong(&self, phone: PhoneId) -> bool {
        let is_unchecked = |it: &Account| {
            it.phone == phone && it.is_a_turn() && trust(it) == Some(Trust::Unchecked)
        };
        let mut unchecked = (self.accounts.iter().enumerate()).filter(|(_, it)| is_unchecked(it));
        let is_out_of_place = unchecked.any(|(place, own)| {
            self.accounts
                .iter()
                .enumerate()
                .any(|(other_place, other)| {
                    let gap = lead(own, other).filter(|_| trust(other) > Some(Trust::Doubtful));
                    gap.is_some_and(|gap| match self.said.precedes(other_place, place) {
                        true => gap < -STEADY_GAP.cast_signed(),
                        false => {
                            gap.unsigned_abs() <= ONE_MOMENT
                                && other.is_a_turn()
                                && player(other) != player(own)
                        }
                    })
                })
        });
        let distant = self.twins_both_ways().filter_map(|pair| {
            let [own, other] = self.of(pair);
            let gap = lead(own, other)
                .filter(|gap| is_unchecked(own) && gap.unsigned_abs() > self.one_turn);
            Some((pair[0], gap?))
        });
        let distant = Vec::from_iter(distant);
        is_out_of_place
            || distant.iter().any(|a| {
                distant
                    .iter()
                    .any(|b| a.0 != b.0 && a.1.abs_diff(b.1) <= STEADY_GAP)
            })
    }

    pub(super) fn are_close(&self, a: &Account, b: &Account) -> bool {
        is_within(self.one_turn, a, b, Trust::Unchecked)
    }

    /// Whether by the clock another player's turn lies between them.
    pub(super) fn has_a_turn_between(&self, a: &Account, b: &Account, least: Trust) -> bool {
        let Some((from, to)) = a.played_at(least).zip(b.played_at(least)) else {
            return false;
        };
        self.accounts.iter().any(|other| {
            let is_between = |at| from.min(to) < at && at < from.max(to);
            other.played_at(least).is_some_and(is_between)
                && player(other).is_some_and(|it| Some(it) != player(a))
        })
    }

    /// Where a clock is in doubt: whether the two phones agree on other turns too, in step with this one.
    /// A clock may have jumped at either end of such a run, so a turn there counts only if the jump is known to lie elsewhere.
    pub(super) fn is_amid_a_run(&self, pair: Pair) -> bool {
        let [a, b] = self.of(pair);
        let fitted_before_it_moved = |own: &Account, other: &Account| {
            let times = own
                .when
                .and_then(|when| when.if_clock_unmoved)
                .zip(other.played_at(Trust::Checked));
            times.is_some_and(|(own, other)| own.abs_diff(other) <= STEADY_GAP)
        };
        let has_earlier = || self.has_a_twin_in_step(pair, |other, own| [other, own]);
        let has_later = || self.has_a_twin_in_step(pair, |other, own| [own, other]);
        if a.played_at(Trust::Checked).is_some() && b.played_at(Trust::Checked).is_some() {
            false
        } else if lead(a, b).is_some_and(|lead| lead.unsigned_abs() <= STEADY_GAP) {
            has_earlier()
        } else {
            has_later()
                && (fitted_before_it_moved(a, b) || fitted_before_it_moved(b, a) || has_earlier())
        }
    }

    /// `in_order` puts an account of the other twin and one of this as they must lie.
    fn has_a_twin_in_step(&self, pair: Pair, in_order: fn(usize, usize) -> Pair) -> bool {
        let [a, b] = self.of(pair);
        let clock = |it: &Account| {
            (
                it.phone,
                trust(it),
                it.when
                    .and_then(|when| Some(when.if_clock_unmoved? - when.seconds)),
            )
        };
        self.twins_both_ways().any(|other| {
            let [c, d] = self.of(other);
            let mut spans = (0..2).map(|side| in_order(other[side], pair[side]));
            (clock(c), clock(d)) == (clock(a), clock(b))
                && spans.clone().all(|[from, to]| self.said.precedes(from, to))
                && match lead(a, b).zip(lead(c, d)) {
                    Some((ours, theirs)) => ours.abs_diff(theirs) <= STEADY_GAP,
                    None => spans.all(|span| self.are_neighbours(span)),
                }
        })
    }

    fn are_neighbours(&self, [earlier, later]: Pair) -> bool {
        let mut before = self.said.all_before(later).ones();
        !before.any(|other| self.accounts[other].is_a_turn() && self.said.precedes(earlier, other))
    }

    /// The pairs that could be one turn, told the same or with a slip.
    pub(super) fn lookalikes(&self) -> Vec<Pair> {
        self.unordered_pairs(&|a, b| match (a.event(), b.event()) {
            (Some(Event::Suggestion(x)), Some(Event::Suggestion(y))) => {
                let in_common = (x.heard() & y.heard()).len();
                match (x.asker == y.asker, x.may_name_the_same_as(y.cards)) {
                    (true, true) => {
                        in_common > 0 || is_within(self.one_turn, a, b, Trust::Doubtful)
                    }
                    (true, false) => {
                        self.are_close(a, b) && (in_common > 1 || !a.is_hurried && !b.is_hurried)
                    }
                    (false, _) => {
                        x.cards == y.cards
                            && in_common > 1
                            && is_within(ONE_MOMENT, a, b, Trust::Unchecked)
                    }
                }
            }
            (Some(Event::WentHome { seat: x, .. }), Some(Event::WentHome { seat: y, .. })) => {
                x == y
            }
            _ => false,
        })
    }
}
