//! Which accounts are known to come before which.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::account::Account;

/// For each account, by its place in the list of accounts, all that come before it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Precedence(Vec<FixedBitSet>);

impl Precedence {
    /// What the phones themselves said, with no guess in it.
    pub(super) fn said_by(accounts: &[Account]) -> Self {
        let mut places = BTreeMap::new();
        places.extend(accounts.iter().map(|account| account.id).zip(0..));
        let count = accounts.len();
        let mut order = Self(vec![FixedBitSet::with_capacity(count); count]);
        for (place, account) in accounts.iter().enumerate() {
            for &earlier in account.after.iter().filter_map(|id| places.get(id)) {
                order.put(earlier, place);
            }
            for &later in account.before.iter().filter_map(|id| places.get(id)) {
                order.put(place, later);
            }
        }
        order
    }

    pub(super) fn precedes(&self, earlier: usize, later: usize) -> bool {
        self.0[later].contains(earlier)
    }

    pub(super) fn orders(&self, a: usize, b: usize) -> bool {
        self.precedes(a, b) || self.precedes(b, a)
    }

    pub(super) fn all_before(&self, place: usize) -> &FixedBitSet {
        &self.0[place]
    }

    /// It is passed over if the opposite is known.
    fn put(&mut self, earlier: usize, later: usize) {
        if earlier == later || self.orders(earlier, later) {
            return;
        }
        let mut gained = self.0[earlier].clone();
        gained.insert(earlier);
        for (place, before) in self.0.iter_mut().enumerate() {
            if place == later || before.contains(later) {
                before.union_with(&gained);
            }
        }
    }

    /// From now on, whatever comes before or after one of these does so for all.
    pub(super) fn tie(&mut self, members: &[usize]) {
        let mut before_any = FixedBitSet::with_capacity(self.0.len());
        for &member in members {
            before_any.union_with(&self.0[member]);
        }
        for (place, before) in self.0.iter_mut().enumerate() {
            if members.contains(&place) {
                before.union_with(&before_any);
            } else if members.iter().any(|&member| before.contains(member)) {
                before.union_with(&before_any);
                before.extend(members.iter().copied());
            }
        }
    }
}
