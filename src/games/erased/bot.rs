//! A bot at one deal. It is given events and its own view, and nothing else.

use serde::{Deserialize, Serialize};

use crate::games::{Game, SeatIndex, Skill};
use crate::support::random::Random;

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::games) struct Bot<M> {
    pub(in crate::games) skill: Skill,
    #[serde(flatten)]
    pub(in crate::games) memory: M,
}

impl<M: Default> Bot<M> {
    pub(in crate::games) fn new(skill: Skill) -> Self {
        let memory = M::default();
        Self { skill, memory }
    }

    pub(in crate::games) fn choose<G: Game<Memory = M>>(
        &self,
        me: SeatIndex,
        view: &G::View,
        random: &mut Random,
    ) -> Option<G::Move> {
        let considered = G::choose(&self.memory, self.skill, me, view, random);
        considered.or_else(|| random.pick(G::legal_moves(view).into_iter()))
    }
}
