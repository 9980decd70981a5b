//! Which days' cases were solved. It outlives the cases themselves.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::notebook::case::mystery::Day;
use crate::support::versioned::Versioned;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solved {
    /// Any mystery at all, so the lesson need not come first.
    pub(crate) any: bool,
    pub(crate) days: BTreeSet<Day>,
}

impl Versioned for Solved {
    const FORMAT: u32 = 1;
}

impl Solved {
    pub(crate) const KEY: &str = "solved-mysteries";

    /// Days in a row up to today, or up to yesterday while today's is still to do.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let days = (0..=today)
            .rev()
            .skip(usize::from(!self.days.contains(&today)));
        days.take_while(|day| self.days.contains(day)).count()
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.any |= other.any;
        self.days.extend(other.days);
    }
}
