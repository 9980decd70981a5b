//! Personal bests.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Game, Kind, Scene, Skill};
use crate::support::json::Json;
use crate::support::versioned::Versioned;

/// Each game's [`Game::Bests`], under its id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records(BTreeMap<String, Json>);

impl Versioned for Records {
    const FORMAT: u32 = 2;
}

pub(crate) struct BestsUpdate {
    pub(crate) has_changed: bool,
    pub(crate) is_new_best: bool,
}

impl Records {
    pub(crate) const KEY: &str = "records";

    pub(crate) fn of<G: Game>(&self) -> G::Bests {
        self.0.get(G::ID).and_then(Json::read).unwrap_or_default()
    }

    /// Keeps the better of each two bests.
    pub(crate) fn merge(&mut self, other: Self) {
        for kind in Kind::all() {
            if let Some(theirs) = other.0.get(kind.id)
                && let Some(merged) = kind.game().merge_bests(self.0.get(kind.id), theirs)
            {
                self.0.insert(kind.id.into(), merged);
            }
        }
    }

    pub(crate) fn note(&mut self, kind: Kind, scene: &Scene, bots: &[Skill]) -> BestsUpdate {
        let (bests, is_new_best) = kind.game().note_best(self.0.get(kind.id), scene, bots);
        let has_changed = bests.is_some();
        self.0.extend(bests.map(|bests| (kind.id.into(), bests)));
        BestsUpdate {
            has_changed,
            is_new_best,
        }
    }
}
