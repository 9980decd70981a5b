//! What `benches/` needs from inside the crate. It is no part of the public API, and may change.

use crate::notebook::CaseFile;
use crate::notebook::case::edition::Edition;
use crate::notebook::solver::simulation::Game;
use crate::notebook::solver::{Knowledge, reference, simulated_askers};

pub use simulated_askers::{Habit, Surprise};

/// The number of deals, by the plain counter, which works out every cell's count too.
pub fn count_hand_by_hand(case: &CaseFile) -> u128 {
    reference::count(&Knowledge::of(&case.0)).deals
}

pub fn own_turns_until_certain(players: usize, seed: u64, advised: bool) -> usize {
    Game::deal(Edition::CLASSIC.into(), players, 0, seed).own_turns_until_certain(advised)
}

/// The biggest box as an onlooker sees it after `turns`, with only the first who can answering.
pub fn ten_players_watched(seed: u64, turns: usize) -> Option<CaseFile> {
    let mut game = Game::deal(Edition::with_id("master-detective")?.into(), 10, 0, seed);
    (game.case.me, game.case.hand) = Default::default();
    (0..turns).for_each(|_| game.play(|_, _| None));
    Some(CaseFile(game.case))
}

/// With the plain odds and then with the questions read, at a table where each player has one of `habits`.
pub fn surprises(habits: &[Habit], seed: u64) -> Option<[Surprise; 2]> {
    simulated_askers::surprises(&simulated_askers::position(habits, seed))
}
