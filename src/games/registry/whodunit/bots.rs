//! The bots, which know only their own view. Like the solver, they are `async` so that they can pause.

use super::simple_bots::{ask_about, keen, never_shown};
use super::{Move, View, master};
use crate::games::Skill;
use crate::support::random::Random;

pub(super) const NOVICE: Skill = Skill::Forgetful;
pub(super) const KEEN: Skill = Skill::Sharp;
pub(super) const MASTER: Skill = Skill::Perfect;

pub(super) async fn choose(skill: Skill, view: &View, random: &mut Random) -> Option<Move> {
    match skill {
        NOVICE => ask_about(never_shown(view), view, random),
        KEEN => keen(view, random).await,
        MASTER => master::choose(view, random).await,
    }
}
