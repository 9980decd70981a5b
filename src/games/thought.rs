//! A bot's thinking, apart from its match, so that it can go on beside the screen or on another thread.

use super::erased::Thinking;
use super::{AnyView, Kind, Skill};

/// It holds only the bot's own view.
#[derive(Clone, Debug)]
pub(crate) struct Thought {
    /// The match's step when it was asked for.
    pub(crate) step: u32,
    pub(super) kind: Kind,
    pub(super) skill: Skill,
    pub(super) view: AnyView,
    pub(super) seed: u64,
}

impl Thought {
    pub(crate) fn begin(&self) -> Thinking {
        self.kind.game().think(self.skill, &self.view, self.seed)
    }
}
