//! Pairs: turn two tiles, and keep them if they match.

mod bests;
mod memory;
mod options;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

pub(crate) use bests::Bests;
use memory::Memory;
pub(crate) use options::{Grid, Options, Theme};
use serde::{Deserialize, Serialize};

use crate::games::{Game, Millis, Outcome, Run, Scene, SeatIndex, Skill};
use crate::support::random::Random;
use crate::support::sorting::SharedSort;
use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Move {
    Flip { tile: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Turned {
        seat: SeatIndex,
        tile: u8,
        face: u8,
    },
    Matched {
        seat: SeatIndex,
        tiles: [u8; 2],
        face: u8,
    },
    Missed {
        seat: SeatIndex,
        tiles: [u8; 2],
        faces: [u8; 2],
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairs {
    #[serde(flatten)]
    options: Options,
    seats: usize,
    faces: Vec<u8>,
    /// Who has matched each tile.
    owners: Vec<Option<SeatIndex>>,
    /// The first tile of a move. A miss is only an event: the screen shows it for a moment.
    lone: Option<u8>,
    starter: SeatIndex,
    turn: SeatIndex,
    moves: u32,
    forfeited: Vec<SeatIndex>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct View {
    #[serde(flatten)]
    pub(crate) options: Options,
    /// Row by row, with `None` for a tile that is face down.
    pub(crate) faces: Vec<Option<u8>>,
    pub(crate) owners: Vec<Option<SeatIndex>>,
    pub(crate) lone: Option<u8>,
    pub(crate) moves: u32,
    pub(crate) forfeited: Vec<SeatIndex>,
}

fn pairs_of(owners: &[Option<SeatIndex>], seat: SeatIndex) -> usize {
    owners.iter().filter(|&&owner| owner == Some(seat)).count() / 2
}

impl View {
    pub(crate) fn score(&self, seat: SeatIndex) -> usize {
        pairs_of(&self.owners, seat)
    }

    fn face_down(&self) -> impl Iterator<Item = u8> + Clone {
        (0..)
            .zip(&self.faces)
            .filter_map(|(tile, face)| face.is_none().then_some(tile))
    }
}

impl Pairs {
    fn pass_turn(&mut self) {
        self.lone = None;
        let mut later = self.turn.next(self.seats).onward(self.seats);
        self.turn = later
            .find(|seat| !self.forfeited.contains(seat))
            .unwrap_or(self.turn);
    }
}

impl Game for Pairs {
    const ID: &str = "pairs";
    const SLUG: &str = "pairs";
    const SEATS: RangeInclusive<usize> = 1..=4;
    const SKILLS: &[Skill] = &[Skill::Forgetful, Skill::Sharp, Skill::Perfect];
    const HAS_RANKED_SOLO: bool = true;
    const MOVES_IN_A_TURN: usize = 2;

    type Options = Options;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Memory = Memory;
    type Bests = Bests;

    fn title() -> String {
        t!("pairs-title")
    }

    fn start(
        options: Options,
        seats: usize,
        starter: Option<SeatIndex>,
        random: &mut Random,
    ) -> Self {
        let mut faces: Vec<u8> = options.grid.faces().collect();
        random.shuffle(&mut faces);
        let starter = starter.unwrap_or(SeatIndex(0));
        Self {
            options,
            seats,
            owners: vec![None; faces.len()],
            faces,
            lone: None,
            starter,
            turn: starter,
            moves: 0,
            forfeited: Vec::new(),
        }
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn turn(&self) -> Option<SeatIndex> {
        let enough_players = self.seats - self.forfeited.len() >= self.seats.min(2);
        (enough_players && self.owners.contains(&None)).then_some(self.turn)
    }

    fn view(&self, _viewer: Option<SeatIndex>) -> View {
        let tiles = (0..).zip(self.faces.iter().zip(&self.owners));
        let shown = tiles.map(|(tile, (&face, owner))| {
            (owner.is_some() || self.lone == Some(tile)).then_some(face)
        });
        View {
            options: self.options,
            faces: shown.collect(),
            owners: self.owners.clone(),
            lone: self.lone,
            moves: self.moves,
            forfeited: self.forfeited.clone(),
        }
    }

    fn legal_moves(view: &View) -> Vec<Move> {
        view.face_down().map(|tile| Move::Flip { tile }).collect()
    }

    fn make(&mut self, seat: SeatIndex, chosen: Move, _random: &mut Random) -> Vec<Event> {
        let Move::Flip { tile } = chosen;
        let face = self.faces[usize::from(tile)];
        let turned = Event::Turned { seat, tile, face };
        let Some(first) = self.lone.take() else {
            self.lone = Some(tile);
            return vec![turned];
        };
        self.moves = self.moves.saturating_add(1);
        let (tiles, faces) = ([first, tile], [self.faces[usize::from(first)], face]);
        if faces[0] != face {
            self.pass_turn();
            return vec![turned, Event::Missed { seat, tiles, faces }];
        }
        for tile in tiles {
            self.owners[usize::from(tile)] = Some(seat);
        }
        vec![turned, Event::Matched { seat, tiles, face }]
    }

    fn time_out(&mut self, _random: &mut Random) -> Vec<Event> {
        self.pass_turn();
        Vec::new()
    }

    fn forfeit(&mut self, seat: SeatIndex) -> Vec<Event> {
        self.forfeited.push(seat);
        if self.turn == seat {
            self.pass_turn();
        }
        Vec::new()
    }

    fn is_playing(&self, seat: SeatIndex) -> bool {
        self.turn().is_some() && seat.index() < self.seats && !self.forfeited.contains(&seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        let most_pairs = |seat| Reverse(pairs_of(&self.owners, seat));
        self.turn()
            .is_none()
            .then(|| Outcome::ranked(self.seats, &self.forfeited, most_pairs))
    }

    fn next_starter(&self) -> Option<SeatIndex> {
        Some(self.starter.next(self.seats))
    }

    fn score(view: &View, seat: SeatIndex) -> usize {
        view.score(seat)
    }

    fn moves_made_this_turn(view: &View) -> usize {
        view.lone.is_some().into()
    }

    fn pause_after(event: &Event) -> Option<Millis> {
        match event {
            Event::Turned { .. } => Some(650),
            Event::Matched { .. } => Some(850),
            Event::Missed { .. } => None,
        }
    }

    fn is_news(event: &Event) -> bool {
        !matches!(event, Event::Turned { .. })
    }

    fn remember(memory: &mut Memory, event: &Event, skill: Skill, random: &mut Random) {
        memory.observe(*event, skill, random);
    }

    fn choose(
        memory: &Memory,
        _: Skill,
        _: SeatIndex,
        view: &View,
        random: &mut Random,
    ) -> Option<Move> {
        memory.choose(view, random)
    }

    fn note_best(bests: &mut Bests, scene: &Scene<View>, _: &[Skill]) -> bool {
        Self::solo_run(scene).is_some_and(|run| bests.note(scene.view.options, run))
    }

    fn merge_bests(bests: &mut Bests, others: Bests) {
        bests.merge(others);
    }

    fn solo_run(scene: &Scene<View>) -> Option<Run> {
        let outcome = scene.outcome.as_ref()?;
        // Times are shown in tenths, so two that look the same must be told apart by moves.
        let (time, moves) = (scene.elapsed? / 100 * 100, scene.view.moves);
        (outcome.places.len() == 1 && outcome.forfeited.is_empty()).then_some(Run { time, moves })
    }

    fn is_sound(&self) -> bool {
        let mut tiles: Vec<_> = self.faces.iter().copied().zip(&self.owners).collect();
        tiles.shared_sort();
        let seats = self.owners.iter().flatten().chain(&self.forfeited);
        self.forfeited.len() <= self.seats
            && self.faces.len() == self.owners.len()
            && tiles
                .iter()
                .map(|&(face, _)| face)
                .eq(self.options.grid.faces())
            && tiles.chunks(2).all(|pair| pair[0] == pair[1])
            && self
                .lone
                .is_none_or(|tile| self.owners.get(usize::from(tile)) == Some(&None))
            && seats
                .chain([&self.turn, &self.starter])
                .all(|seat| seat.index() < self.seats)
    }
}
