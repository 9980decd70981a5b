//! Seeded games between bots, to measure them by.

use super::{Options, Phase, Whodunit, bots};
use crate::games::{Game, Skill};
use crate::notebook::solver::pace::finish;
use crate::support::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detective {
    Novice,
    Keen,
    Master,
}

impl Detective {
    fn skill(self) -> Skill {
        match self {
            Self::Novice => bots::NOVICE,
            Self::Keen => bots::KEEN,
            Self::Master => bots::MASTER,
        }
    }
}

/// The winner's place among `players`, with the classic deck. A seed gives the same cards and dice whoever plays.
pub fn winner_among(players: &[Detective], seed: u64) -> Option<usize> {
    let random = &mut Random::seeded(seed);
    let mut game = Whodunit::start(Options::default(), players.len(), None, random);
    while let Some(seat) = game.turn() {
        let (skill, view) = (players[seat.index()].skill(), game.view(Some(seat)));
        let chosen = finish(bots::choose(skill, &view, random))?;
        game.apply(seat, chosen, random).ok()?;
    }
    match game.phase {
        Phase::Over { winner } => winner.map(|seat| seat.index()),
        _ => None,
    }
}
