//! How a bot plays Pairs: from the tiles that it has seen and not forgotten.

use serde::{Deserialize, Serialize};

use super::View;
use crate::games::{Event, Move, Skill};
use crate::random::Random;

/// Tiles with their faces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::games) struct Memory(Vec<(u8, u8)>);

impl Memory {
    pub(in crate::games) fn observe(&mut self, event: Event, skill: Skill, random: &mut Random) {
        // The chance of losing each tile from memory, whenever a move is made.
        let percent_lost = match skill {
            Skill::Forgetful => 35,
            Skill::Sharp => 13,
            Skill::Perfect => 0,
        };
        match event {
            Event::Turned { tile, face, .. } if !self.0.contains(&(tile, face)) => {
                self.0.push((tile, face))
            }
            Event::Matched { face, .. } => self.0.retain(|&(_, other)| other != face),
            Event::Missed { .. } => self.0.retain(|_| random.below(100) >= percent_lost),
            _ => {}
        }
    }

    pub(in crate::games) fn choose(&self, view: &View, random: &mut Random) -> Option<Move> {
        let partner = |(tile, face): (u8, u8)| {
            let found = self.0.iter().find(|seen| seen.0 != tile && seen.1 == face);
            found.map(|&(other, _)| other)
        };
        let known = match view.lone {
            Some(tile) => view
                .faces
                .get(usize::from(tile))?
                .and_then(|face| partner((tile, face))),
            None => self.0.iter().copied().find_map(partner),
        };
        let unseen = view
            .face_down()
            .filter(|&tile| self.0.iter().all(|seen| seen.0 != tile));
        let tile = known.or_else(|| random.pick(unseen))?;
        Some(Move::Flip { tile })
    }
}
