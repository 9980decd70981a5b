//! A computer player. It is given events and its own view, and nothing else.

use serde::{Deserialize, Serialize};

use super::{Event, Move, Seat, View, pairs, suit_clash};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Skill {
    Forgetful,
    Sharp,
    /// Suit Clash has no perfect play, so there it is sharp.
    Perfect,
}

impl Skill {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Forgetful => "Forgetful",
            Self::Sharp => "Sharp",
            Self::Perfect => "Perfect",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bot {
    skill: Skill,
    tiles: pairs::Memory,
    suits: suit_clash::Memory,
}

impl Bot {
    pub(super) fn new(skill: Skill) -> Self {
        Self {
            skill,
            tiles: Default::default(),
            suits: Default::default(),
        }
    }

    pub(super) fn observe(&mut self, event: Event, random: &mut Random) {
        self.tiles.observe(event, self.skill, random);
        self.suits.observe(event);
    }

    pub(super) fn choose(&self, me: Seat, view: &View, random: &mut Random) -> Option<Move> {
        let considered = match view {
            View::Pairs(view) => self.tiles.choose(view, random),
            View::SuitClash(view) if self.skill != Skill::Forgetful => self.suits.choose(me, view),
            _ => None,
        };
        considered.or_else(|| random.pick(view.legal_moves().into_iter()))
    }
}
