//! What `benches/` needs from inside the crate. It is no part of the public API, and may change.

pub use simulated_askers::{Habit, Surprise};

pub use crate::games::registry::{Detective, winner_among};
use crate::notebook::CaseFile;
use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::edition::Edition;
use crate::notebook::case::log::Event;
use crate::notebook::solver::pace::advance;
use crate::notebook::solver::simulation::SimulatedGame;
use crate::notebook::solver::{Deals, Knowledge, reference, simulated_askers};

/// The number of deals, by the plain counter, which works out every cell's count too.
pub fn count_hand_by_hand(case: &CaseFile) -> u128 {
    reference::count(&Knowledge::of(&case.0)).deals
}

pub fn own_turns_until_certain(players: usize, seed: u64, advised: bool) -> usize {
    SimulatedGame::deal(Edition::CLASSIC.into(), players, 0, seed).own_turns_until_certain(advised)
}

/// The biggest box as an onlooker sees it after `turns`, with only the first who can answering.
pub fn ten_players_watched(seed: u64, turns: usize) -> Option<CaseFile> {
    let mut game = SimulatedGame::deal(Edition::with_id("master-detective")?.into(), 10, 0, seed);
    (game.case.me, game.case.hand) = Default::default();
    (0..turns).for_each(|_| game.play(|_, _| None));
    Some(CaseFile(game.case))
}

/// The largest table there can be, after `turns` of which only every `passes_caught`th has its passes.
pub fn half_heard(seed: u64, turns: usize, passes_caught: usize) -> Option<CaseFile> {
    let category = |(place, name): (usize, &str)| {
        Category::at(
            place,
            name.into(),
            (0..12).map(|card| format!("{name}{card}")).collect(),
        )
    };
    let deck = Deck::new(
        None,
        (0..).zip(["A", "B", "C", "D"]).map(category).collect(),
    )
    .ok()?;
    let mut game = SimulatedGame::deal(deck, 10, 0, seed);
    (game.case.me, game.case.hand) = Default::default();
    (0..turns).for_each(|_| game.play(|_, _| None));
    for (place, entry) in game.case.log.iter_mut().enumerate() {
        if let Event::Suggestion(turn) = &mut entry.event {
            turn.shown.iter_mut().for_each(|shown| shown.card = None);
            turn.passed.retain(|_| place % passes_caught == 0);
        }
    }
    Some(CaseFile(game.case))
}

/// Works out the odds as the app does, calling `paused` wherever the app may draw. Says whether they are exact.
pub fn odds_in_slices(case: &CaseFile, mut paused: impl FnMut()) -> bool {
    let knowledge = Knowledge::of(&case.0);
    let mut work = std::pin::pin!(Deals::of(&knowledge));
    loop {
        let progress = advance(work.as_mut());
        paused();
        if let std::task::Poll::Ready(deals) = progress {
            return deals.is_some_and(|deals| deals.is_exact());
        }
    }
}

/// With the plain odds and then with the questions read, at a table where each player has one of `habits`.
pub fn surprises(habits: &[Habit], seed: u64) -> Option<[Surprise; 2]> {
    simulated_askers::surprises(&simulated_askers::position(habits, seed))
}
