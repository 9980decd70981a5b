//! One moment of a deal, as one viewer may see it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{MatchScore, Millis, Outcome, SeatIndex};
use crate::support::json::{Json, is_default};

/// A game's own types, as code that serves every game carries them.
pub(crate) type AnyMove = Json;
pub(crate) type AnyEvent = Json;
pub(crate) type AnyView = Json;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scene<V = AnyView> {
    pub(crate) view: V,
    pub(crate) turn: Option<SeatIndex>,
    /// Counts the turns.
    pub(crate) prompt: u32,
    pub(crate) turn_left: Option<Millis>,
    /// Since the first move.
    pub(crate) elapsed: Option<Millis>,
    pub(crate) outcome: Option<Outcome>,
    /// The deal ended before anyone had moved, so it counts for nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unplayed: bool,
    #[serde(default, rename = "match", skip_serializing_if = "is_default")]
    pub(crate) score: Option<MatchScore>,
}

impl Scene {
    /// With the view as its game's own type.
    pub(crate) fn read<V: DeserializeOwned>(&self) -> Option<Scene<V>> {
        Some(Scene {
            view: self.view.read()?,
            turn: self.turn,
            prompt: self.prompt,
            turn_left: self.turn_left,
            elapsed: self.elapsed,
            outcome: self.outcome.clone(),
            unplayed: self.unplayed,
            score: self.score.clone(),
        })
    }
}
