//! How a bot plays Pairs: from the tiles that it has seen and not forgotten.

use serde::{Deserialize, Serialize};

use super::{Event, Move, View};
use crate::games::Skill;
use crate::support::random::Random;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// Each with its face.
    tiles: Vec<(u8, u8)>,
}

impl Memory {
    pub(super) fn observe(&mut self, event: Event, skill: Skill, random: &mut Random) {
        // The chance of losing each tile from memory, whenever a move is made.
        let percent_lost = match skill {
            Skill::Forgetful => 35,
            Skill::Sharp => 13,
            Skill::Perfect => 0,
        };
        match event {
            Event::Turned { tile, face, .. } if !self.tiles.contains(&(tile, face)) => {
                self.tiles.push((tile, face))
            }
            Event::Matched { face, .. } => self.tiles.retain(|&(_, other)| other != face),
            Event::Missed { .. } => self.tiles.retain(|_| random.below(100) >= percent_lost),
            _ => {}
        }
    }

    pub(super) fn choose(&self, view: &View, random: &mut Random) -> Option<Move> {
        let partner = |(tile, face): (u8, u8)| {
            let found = self
                .tiles
                .iter()
                .find(|seen| seen.0 != tile && seen.1 == face);
            found.map(|&(other, _)| other)
        };
        let known = match view.lone {
            Some(tile) => view
                .faces
                .get(usize::from(tile))?
                .and_then(|face| partner((tile, face))),
            None => self.tiles.iter().copied().find_map(partner),
        };
        let unseen = view
            .face_down()
            .filter(|&tile| self.tiles.iter().all(|seen| seen.0 != tile));
        let tile = known.or_else(|| random.pick(unseen))?;
        Some(Move::Flip { tile })
    }
}
