//! Don't Click Twice: pick every card on the board once.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::games::{Game, Nothing, Outcome, Scene, SeatIndex, Skill};
use crate::support::random::Random;
use crate::support::sorting::SharedSort;
use crate::text::t;

/// The cards on each board.
pub(crate) const LEVELS: [usize; 7] = [4, 6, 8, 10, 12, 14, 16];

pub(crate) fn picks_to_win() -> usize {
    LEVELS.iter().sum()
}

/// A card is its place in a deck, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Characters {
    #[default]
    Pokemon,
    Animals,
}

impl Characters {
    pub(crate) const fn size(self) -> usize {
        match self {
            Self::Pokemon => 151,
            Self::Animals => 36,
        }
    }

    fn other(self) -> Self {
        match self {
            Self::Pokemon => Self::Animals,
            Self::Animals => Self::Pokemon,
        }
    }

    fn shuffled(self, random: &mut Random) -> Vec<u8> {
        let mut cards: Vec<u8> = (0..self.size() as u8).collect();
        random.shuffle(&mut cards);
        cards
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(crate) deck: Characters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Move {
    Pick { card: u8 },
    ChangeDeck { deck: Characters },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Scored { card: u8 },
    Repeated { card: u8 },
    Dealt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ClickTwice {
    deck: Characters,
    /// The cards off the board, the next to be dealt first. A cleared board goes underneath.
    stock: Vec<u8>,
    level: usize,
    board: Vec<u8>,
    picked: Vec<u8>,
    repeated: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct View {
    pub(crate) deck: Characters,
    /// Counted from 0.
    pub(crate) level: usize,
    pub(crate) board: Vec<u8>,
    /// So that their pictures can be fetched early.
    pub(crate) next_board: Vec<u8>,
    /// How many of this board's cards have been picked.
    pub(crate) picks: usize,
    pub(crate) repeated: Option<u8>,
    /// Which were never picked, told only once the run is lost.
    pub(crate) unpicked: Vec<u8>,
}

impl View {
    pub(crate) fn score(&self) -> usize {
        LEVELS.iter().take(self.level).sum::<usize>() + self.picks
    }

    pub(crate) fn is_over(&self) -> bool {
        self.repeated.is_some() || self.picks == self.board.len()
    }
}

impl ClickTwice {
    fn at_level(level: usize, deck: Characters, random: &mut Random) -> Self {
        let mut stock = deck.shuffled(random);
        let board = stock.drain(..LEVELS[level]).collect();
        Self {
            deck,
            stock,
            level,
            board,
            picked: Vec::new(),
            repeated: None,
        }
    }

    fn pick(&mut self, card: u8, random: &mut Random) -> Vec<Event> {
        if self.picked.contains(&card) {
            self.repeated = Some(card);
            return vec![Event::Repeated { card }];
        }
        self.picked.push(card);
        let mut events = vec![Event::Scored { card }];
        if self.picked.len() < self.board.len() {
            let before = self.board.clone();
            while self.board == before {
                random.shuffle(&mut self.board);
            }
        } else if let Some(&size) = LEVELS.get(self.level + 1) {
            self.level += 1;
            self.picked.clear();
            self.stock.append(&mut self.board);
            self.board = self.stock.drain(..size).collect();
            events.push(Event::Dealt);
        }
        events
    }
}

impl Game for ClickTwice {
    const ID: &str = "click_twice";
    const SLUG: &str = "click-twice";
    const SEATS: RangeInclusive<usize> = 1..=1;

    type Options = Options;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Memory = Nothing;
    /// The highest score.
    type Bests = usize;

    fn title() -> String {
        t!("click-twice-title")
    }

    fn start(options: Options, _: usize, _: Option<SeatIndex>, random: &mut Random) -> Self {
        Self::at_level(0, options.deck, random)
    }

    fn options(&self) -> Options {
        Options { deck: self.deck }
    }

    fn legal_moves(view: &View) -> Vec<Move> {
        let (picks, deck) = (
            view.board.iter().map(|&card| Move::Pick { card }),
            view.deck.other(),
        );
        picks.chain([Move::ChangeDeck { deck }]).collect()
    }

    fn score(view: &View, _seat: SeatIndex) -> usize {
        view.score()
    }

    /// A run that has not cleared the first board is nothing to celebrate, even if it is the first.
    fn note_best(best: &mut usize, scene: &Scene<View>, _: &[Skill]) -> bool {
        let (score, before) = (scene.view.score(), *best);
        *best = score.max(before);
        score > before && score >= LEVELS[0]
    }

    fn merge_bests(best: &mut usize, other: usize) {
        *best = other.max(*best);
    }

    fn seats(&self) -> usize {
        1
    }

    fn turn(&self) -> Option<SeatIndex> {
        (self.repeated.is_none() && self.picked.len() < self.board.len()).then_some(SeatIndex(0))
    }

    fn view(&self, _viewer: Option<SeatIndex>) -> View {
        let next_size = LEVELS.get(self.level + 1).copied().unwrap_or(0);
        let told = |card: &u8| self.repeated.is_some() && !self.picked.contains(card);
        View {
            deck: self.deck,
            level: self.level,
            board: self.board.clone(),
            next_board: self.stock.iter().copied().take(next_size).collect(),
            picks: self.picked.len(),
            repeated: self.repeated,
            unpicked: self.board.iter().copied().filter(told).collect(),
        }
    }

    fn make(&mut self, _seat: SeatIndex, chosen: Move, random: &mut Random) -> Vec<Event> {
        match chosen {
            Move::Pick { card } => self.pick(card, random),
            // The boards already cleared still count, so a failed download ends no run.
            Move::ChangeDeck { deck } => {
                *self = Self::at_level(self.level, deck, random);
                vec![Event::Dealt]
            }
        }
    }

    /// It has no clock.
    fn time_out(&mut self, _random: &mut Random) -> Vec<Event> {
        Vec::new()
    }

    /// It has nobody to forfeit to.
    fn forfeit(&mut self, _seat: SeatIndex) -> Vec<Event> {
        Vec::new()
    }

    fn is_playing(&self, seat: SeatIndex) -> bool {
        self.turn() == Some(seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.turn()
            .is_none()
            .then(|| Outcome::ranked(1, &[], |_| ()))
    }

    fn is_sound(&self) -> bool {
        let mut cards = [&self.stock[..], &self.board].concat();
        cards.shared_sort();
        cards.into_iter().eq(0..self.deck.size() as u8)
            && LEVELS.get(self.level) == Some(&self.board.len())
            && self
                .picked
                .iter()
                .chain(&self.repeated)
                .all(|card| self.board.contains(card))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick_a_new_card(game: &mut ClickTwice, random: &mut Random) {
        let card = *game
            .board
            .iter()
            .find(|card| !game.picked.contains(card))
            .unwrap();
        game.apply(SeatIndex(0), Move::Pick { card }, random)
            .unwrap();
    }

    fn view(game: &ClickTwice) -> View {
        game.view(None)
    }

    #[test]
    fn seventy_picks_win_and_each_brings_a_new_order_or_fresh_cards() {
        for (seed, deck) in (0..200).zip(
            [Characters::Pokemon, Characters::Animals]
                .into_iter()
                .cycle(),
        ) {
            let random = &mut Random::seeded(seed);
            let mut game = ClickTwice::at_level(0, deck, random);
            for score in 1..70 {
                let before = view(&game);
                pick_a_new_card(&mut game, random);
                let after = view(&game);
                assert_eq!(after.score(), score);
                assert_ne!(after.board, before.board);
                if after.level > before.level {
                    assert_eq!((after.picks, &after.board), (0, &before.next_board));
                    assert!(after.board.iter().all(|card| !before.board.contains(card)));
                }
            }
            pick_a_new_card(&mut game, random);
            assert_eq!((game.turn(), view(&game).score()), (None, 70));
        }
    }

    #[test]
    fn a_repeat_ends_the_run_and_only_then_tells_what_was_left() {
        let random = &mut Random::seeded(1);
        let mut game = ClickTwice::at_level(0, Characters::Animals, random);
        pick_a_new_card(&mut game, random);
        assert!(view(&game).unpicked.is_empty());
        let card = game.picked[0];
        assert_eq!(
            game.apply(SeatIndex(0), Move::Pick { card }, random),
            Ok(vec![Event::Repeated { card }])
        );
        let end = view(&game);
        assert_eq!(
            (end.score(), end.repeated, end.unpicked.len()),
            (1, Some(card), 3)
        );
        assert_eq!(game.turn(), None);
    }

    #[test]
    fn changing_the_deck_keeps_the_boards_already_cleared() {
        let random = &mut Random::seeded(2);
        let mut game = ClickTwice::at_level(0, Characters::Pokemon, random);
        (0..5).for_each(|_| pick_a_new_card(&mut game, random));
        game.apply(
            SeatIndex(0),
            Move::ChangeDeck {
                deck: Characters::Animals,
            },
            random,
        )
        .unwrap();
        assert_eq!(
            (view(&game).score(), game.board.len(), game.is_sound()),
            (4, 6, true)
        );
    }

    #[test]
    fn every_other_order_is_equally_likely() {
        let random = &mut Random::seeded(3);
        let start = ClickTwice::at_level(0, Characters::Animals, random);
        let mut seen = std::collections::BTreeMap::new();
        for _ in 0..23_000 {
            let mut game = start.clone();
            pick_a_new_card(&mut game, random);
            *seen.entry(game.board).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = seen
            .values()
            .map(|count: &f64| (count - 1000.0).powi(2) / 1000.0)
            .sum();
        // 48.3 is the 99.9th percentile for 22 degrees of freedom.
        assert!(seen.len() == 23 && chi_squared < 48.3, "{chi_squared}");
    }
}
