//! A whole game in as little as one takes: players take one or two stones, and whoever takes the last wins.
//!
//! Only tests have it. Its moves have the same `type` as another game's, which must not matter.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::games::{Game, Nothing, Outcome, Run, Scene, SeatIndex, Skill};
use crate::support::random::Random;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastStone {
    pub(crate) stones: u8,
    seats: usize,
    turn: SeatIndex,
    moves: u32,
    forfeited: Vec<SeatIndex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Take {
    Draw { stones: u8 },
}

impl Game for LastStone {
    const ID: &str = "last_stone";
    const SLUG: &str = "last-stone";
    const SEATS: RangeInclusive<usize> = 1..=2;
    const SKILLS: &[Skill] = &[Skill::Forgetful];
    const TARGETS: &[u32] = &[2];
    const HAS_RANKED_SOLO: bool = true;

    type Options = Nothing;
    type Move = Take;
    type Event = Take;
    type View = Self;
    type Memory = Nothing;
    type Bests = Nothing;

    fn title() -> String {
        "Last Stone".into()
    }

    fn start(_: Nothing, seats: usize, _: Option<SeatIndex>, _: &mut Random) -> Self {
        Self {
            stones: 5,
            seats,
            turn: SeatIndex(0),
            moves: 0,
            forfeited: Vec::new(),
        }
    }

    fn options(&self) -> Nothing {
        Nothing {}
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn turn(&self) -> Option<SeatIndex> {
        (self.stones > 0 && self.forfeited.is_empty()).then_some(self.turn)
    }

    fn view(&self, _: Option<SeatIndex>) -> Self {
        self.clone()
    }

    fn legal_moves(view: &Self) -> Vec<Take> {
        (1..=view.stones.min(2))
            .map(|stones| Take::Draw { stones })
            .collect()
    }

    fn make(&mut self, seat: SeatIndex, chosen: Take, _: &mut Random) -> Vec<Take> {
        let Take::Draw { stones } = chosen;
        (self.stones, self.moves) = (self.stones - stones, self.moves + 1);
        self.turn = seat.next(self.seats);
        vec![chosen]
    }

    fn time_out(&mut self, random: &mut Random) -> Vec<Take> {
        self.make(self.turn, Take::Draw { stones: 1 }, random)
    }

    fn forfeit(&mut self, seat: SeatIndex) -> Vec<Take> {
        self.forfeited.push(seat);
        Vec::new()
    }

    fn is_playing(&self, seat: SeatIndex) -> bool {
        self.turn().is_some() && seat.index() < self.seats
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_left_with_none = |seat| seat == self.turn;
        self.turn()
            .is_none()
            .then(|| Outcome::ranked(self.seats, &self.forfeited, is_left_with_none))
    }

    fn score(view: &Self, _: SeatIndex) -> usize {
        view.stones.into()
    }

    fn is_sound(&self) -> bool {
        self.turn.index() < self.seats
    }

    fn solo_run(scene: &Scene<Self>) -> Option<Run> {
        let (time, moves) = (scene.elapsed?, scene.view.moves);
        (scene.view.stones == 0).then_some(Run { time, moves })
    }
}
