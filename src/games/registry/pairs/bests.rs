//! The best solo game on each grid and theme.

use serde::{Deserialize, Serialize};

use super::{Grid, Options, Theme};
use crate::games::Run;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bests(Vec<(Grid, Theme, Run)>);

impl Bests {
    pub(crate) fn at(&self, Options { grid, theme }: Options) -> Option<Run> {
        let runs = self
            .0
            .iter()
            .filter(|best| (best.0, best.1) == (grid, theme));
        runs.map(|best| best.2).min()
    }

    pub(super) fn merge(&mut self, others: Self) {
        for (grid, theme, run) in others.0 {
            self.note(Options { grid, theme }, run);
        }
    }

    /// Says whether `run` is better than the best so far.
    pub(super) fn note(&mut self, options: Options, run: Run) -> bool {
        let Options { grid, theme } = options;
        let is_better = self.at(options).is_none_or(|best| run < best);
        if is_better {
            self.0.retain(|best| (best.0, best.1) != (grid, theme));
            self.0.push((grid, theme, run));
        }
        is_better
    }
}
