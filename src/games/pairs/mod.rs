//! Pairs: turn two tiles, and keep them if they match.

mod memory;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Event, Game, MOST_SEATS, Move, Outcome, Seat};
use crate::random::Random;

pub(super) use memory::Memory;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grid {
    #[serde(rename = "4x4")]
    Small,
    #[serde(rename = "6x6")]
    Large,
}

impl Grid {
    pub(crate) const ALL: [Self; 2] = [Self::Small, Self::Large];

    pub(crate) fn side(self) -> u8 {
        match self {
            Self::Small => 4,
            Self::Large => 6,
        }
    }

    pub(crate) fn title(self) -> String {
        format!("{0} × {0}", self.side())
    }

    fn faces(self) -> impl Iterator<Item = u8> {
        (0..self.side().pow(2)).map(|tile| tile / 2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    Icons,
    Numbers,
}

impl Theme {
    pub(crate) const ALL: [Self; 2] = [Self::Icons, Self::Numbers];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Icons => "Icons",
            Self::Numbers => "Numbers",
        }
    }

    /// Its name in the server's database.
    pub(crate) fn slug(self) -> &'static str {
        match self {
            Self::Icons => "icons",
            Self::Numbers => "numbers",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairs {
    grid: Grid,
    theme: Theme,
    seats: usize,
    faces: Vec<u8>,
    /// Who has matched each tile.
    owners: Vec<Option<Seat>>,
    /// The first tile of a move. A miss is only an event: the screen shows it for a moment.
    lone: Option<u8>,
    starter: Seat,
    turn: Seat,
    moves: u32,
    forfeited: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct View {
    pub(crate) grid: Grid,
    pub(crate) theme: Theme,
    /// Row by row, with `None` for a tile that is face down.
    pub(crate) faces: Vec<Option<u8>>,
    pub(crate) owners: Vec<Option<Seat>>,
    pub(crate) lone: Option<u8>,
    pub(crate) moves: u32,
    pub(crate) forfeited: Vec<Seat>,
}

fn pairs_of(owners: &[Option<Seat>], seat: Seat) -> usize {
    owners.iter().filter(|&&owner| owner == Some(seat)).count() / 2
}

impl View {
    pub(crate) fn score(&self, seat: Seat) -> usize {
        pairs_of(&self.owners, seat)
    }

    fn face_down(&self) -> impl Iterator<Item = u8> + Clone {
        (0..)
            .zip(&self.faces)
            .filter_map(|(tile, face)| face.is_none().then_some(tile))
    }

    pub(super) fn legal_moves(&self) -> Vec<Move> {
        self.face_down().map(|tile| Move::Flip { tile }).collect()
    }
}

impl Pairs {
    pub(super) fn start(
        grid: Grid,
        theme: Theme,
        seats: usize,
        starter: Option<Seat>,
        random: &mut Random,
    ) -> Self {
        let mut faces: Vec<u8> = grid.faces().collect();
        random.shuffle(&mut faces);
        let starter = starter.unwrap_or(Seat(0));
        Self {
            grid,
            theme,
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

    fn pass_turn(&mut self) {
        self.lone = None;
        let mut later = self.turn.next(self.seats).onward(self.seats);
        self.turn = later
            .find(|seat| !self.forfeited.contains(seat))
            .unwrap_or(self.turn);
    }
}

impl Game for Pairs {
    fn seats(&self) -> usize {
        self.seats
    }

    fn turn(&self) -> Option<Seat> {
        let enough_players = self.seats - self.forfeited.len() >= self.seats.min(2);
        (enough_players && self.owners.contains(&None)).then_some(self.turn)
    }

    fn view(&self, _viewer: Option<Seat>) -> super::View {
        let tiles = (0..).zip(self.faces.iter().zip(&self.owners));
        let shown = tiles.map(|(tile, (&face, owner))| {
            (owner.is_some() || self.lone == Some(tile)).then_some(face)
        });
        super::View::Pairs(View {
            grid: self.grid,
            theme: self.theme,
            faces: shown.collect(),
            owners: self.owners.clone(),
            lone: self.lone,
            moves: self.moves,
            forfeited: self.forfeited.clone(),
        })
    }

    fn make(&mut self, seat: Seat, chosen: Move, _random: &mut Random) -> Vec<Event> {
        let Move::Flip { tile } = chosen else {
            return Vec::new();
        };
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
        let seat = self.turn;
        self.pass_turn();
        vec![Event::TimedOut { seat }]
    }

    fn forfeit(&mut self, seat: Seat) -> Vec<Event> {
        self.forfeited.push(seat);
        if self.turn == seat {
            self.pass_turn();
        }
        vec![Event::Forfeited { seat }]
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.turn().is_some() && seat.index() < self.seats && !self.forfeited.contains(&seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        let most_pairs = |seat| Reverse(pairs_of(&self.owners, seat));
        self.turn()
            .is_none()
            .then(|| Outcome::ranked(self.seats, &self.forfeited, most_pairs))
    }

    fn next_starter(&self) -> Option<Seat> {
        Some(self.starter.next(self.seats))
    }

    fn is_sound(&self) -> bool {
        let mut tiles: Vec<_> = self.faces.iter().copied().zip(&self.owners).collect();
        tiles.sort_unstable();
        let seats = self.owners.iter().flatten().chain(&self.forfeited);
        self.seats <= MOST_SEATS
            && self.forfeited.len() <= self.seats
            && self.faces.len() == self.owners.len()
            && tiles.iter().map(|&(face, _)| face).eq(self.grid.faces())
            && tiles.chunks(2).all(|pair| pair[0] == pair[1])
            && self
                .lone
                .is_none_or(|tile| self.owners.get(usize::from(tile)) == Some(&None))
            && seats
                .chain([&self.turn, &self.starter])
                .all(|seat| seat.index() < self.seats)
    }
}
