//! A game without its types, for the code that serves every game. Its values pass through that code as JSON.

mod bot;
mod deal;

use std::marker::PhantomData;
use std::pin::Pin;

#[cfg(test)]
pub(super) use bot::Bot;
use deal::TypedDeal;
pub(super) use deal::{BoxedDeal, DealStep};

use super::registry::for_each_game;
use super::{
    AnyEvent, AnyMove, AnyView, Game, GameRules, Happening, Kind, Scene, SeatIndex, Skill,
};
use crate::support::json::Json;
use crate::support::random::Random;

/// A bot at work on its move.
pub(crate) type Thinking = Pin<Box<dyn Future<Output = Option<AnyMove>>>>;

/// Each function takes what cannot be read as that game's to be nothing.
pub(crate) trait AnyGame: Sync {
    fn deal(
        &self,
        rules: &GameRules,
        bots: &[Option<Skill>],
        starter: Option<SeatIndex>,
        random: &mut Random,
    ) -> BoxedDeal;

    fn restore(&self, game: &Json, bots: &Json) -> Option<BoxedDeal>;

    fn has_move(&self, chosen: &AnyMove) -> bool;

    #[cfg(test)]
    fn legal_moves(&self, view: &AnyView) -> Vec<AnyMove>;

    fn allows(&self, view: &AnyView, chosen: &AnyMove) -> bool;

    fn think(&self, skill: Skill, view: &AnyView, seed: u64) -> Thinking;

    /// How many turns will have ended once `moves` more have been made.
    fn turns_after(&self, view: &AnyView, moves: usize) -> usize;

    fn is_news(&self, event: &AnyEvent) -> bool;

    #[cfg(any(feature = "room-server", test))]
    fn score(&self, view: &AnyView, seat: SeatIndex) -> usize;

    /// The bests as they are afterwards if they have changed, and whether to celebrate.
    fn note_best(
        &self,
        bests: Option<&Json>,
        scene: &Scene,
        bots: &[Skill],
    ) -> (Option<Json>, bool);

    /// `None` if `others` has nothing better.
    fn merge_bests(&self, bests: Option<&Json>, others: &Json) -> Option<Json>;

    fn solo_run(&self, scene: &Scene) -> Option<super::Run>;
}

struct Erased<G>(PhantomData<fn() -> G>);

const fn erased<G: Game>() -> &'static dyn AnyGame {
    &Erased::<G>(PhantomData)
}

impl Kind {
    pub(crate) fn game(self) -> &'static dyn AnyGame {
        const GAMES: &[&dyn AnyGame] = for_each_game!(erased);
        GAMES[self.index()]
    }
}

fn is_news<G: Game>(happening: &Happening<G::Event>) -> bool {
    !matches!(happening, Happening::Own(event) if !G::is_news(event))
}

impl<G: Game> AnyGame for Erased<G> {
    fn deal(
        &self,
        rules: &GameRules,
        bots: &[Option<Skill>],
        starter: Option<SeatIndex>,
        random: &mut Random,
    ) -> BoxedDeal {
        let game = G::start(rules.options::<G>(), bots.len(), starter, random);
        TypedDeal::start(game, bots)
    }

    fn restore(&self, game: &Json, bots: &Json) -> Option<BoxedDeal> {
        TypedDeal::<G>::restore(game, bots)
    }

    fn has_move(&self, chosen: &AnyMove) -> bool {
        chosen.read::<G::Move>().is_some()
    }

    fn allows(&self, view: &AnyView, chosen: &AnyMove) -> bool {
        let both = view.read().zip(chosen.read());
        both.is_some_and(|(view, chosen)| G::allows(&view, &chosen))
    }

    fn think(&self, skill: Skill, view: &AnyView, seed: u64) -> Thinking {
        let view = view.read();
        Box::pin(async move {
            Some(Json::of(
                &G::think(skill, view?, Random::seeded(seed)).await?,
            ))
        })
    }

    #[cfg(test)]
    fn legal_moves(&self, view: &AnyView) -> Vec<AnyMove> {
        let moves = view.read().map(|view| G::legal_moves(&view));
        moves.iter().flatten().map(Json::of).collect()
    }

    fn turns_after(&self, view: &AnyView, moves: usize) -> usize {
        let made = view.read().map_or(0, |view| G::moves_made_this_turn(&view));
        (made + moves) / G::MOVES_IN_A_TURN
    }

    fn is_news(&self, event: &AnyEvent) -> bool {
        event.read().is_some_and(|event| is_news::<G>(&event))
    }

    #[cfg(any(feature = "room-server", test))]
    fn score(&self, view: &AnyView, seat: SeatIndex) -> usize {
        view.read().map_or(0, |view| G::score(&view, seat))
    }

    fn note_best(
        &self,
        bests: Option<&Json>,
        scene: &Scene,
        bots: &[Skill],
    ) -> (Option<Json>, bool) {
        let before: G::Bests = bests.and_then(Json::read).unwrap_or_default();
        let mut after = before.clone();
        let celebrate = scene
            .read()
            .is_some_and(|scene| G::note_best(&mut after, &scene, bots));
        ((after != before).then(|| Json::of(&after)), celebrate)
    }

    fn merge_bests(&self, bests: Option<&Json>, others: &Json) -> Option<Json> {
        let before: G::Bests = bests.and_then(Json::read).unwrap_or_default();
        let mut after = before.clone();
        G::merge_bests(&mut after, others.read().unwrap_or_default());
        (after != before).then(|| Json::of(&after))
    }

    fn solo_run(&self, scene: &Scene) -> Option<super::Run> {
        G::solo_run(&scene.read()?)
    }
}
