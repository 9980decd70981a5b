//! Making a mystery: play a game until its answer is plain, then keep only the turns that are needed.
//!
//! Everyone must get the same case on the same day, so nothing here may change what a seed gives.

use std::ops::RangeInclusive;

use crate::notebook::case::Case;
use crate::notebook::case::deck::Deck;
use crate::notebook::case::edition::Edition;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::mystery::{Level, Mystery, Occasion, number_of};
use crate::notebook::case::rules::Help;
use crate::notebook::solver::answers::is_plainly_solved;
use crate::notebook::solver::pace::pause;
use crate::notebook::solver::simulation::SimulatedGame;
use crate::notebook::solver::steps::{self, Step};
use crate::notebook::solver::{Knowledge, Place};
use crate::support::random::Random;
use crate::text::{Language, Phrase, phrase, t};

const HOUSEHOLD: [Phrase; 5] = [
    phrase!("mystery-detective"),
    phrase!("mystery-butler"),
    phrase!("mystery-cook"),
    phrase!("mystery-gardener"),
    phrase!("mystery-maid"),
];
/// It gives four short steps, with a cross, a check and a card struck out among them.
const LESSON_SEED: u64 = 7;
const MOST_TURNS: usize = 40;

struct Recipe {
    cards_of_a_kind: usize,
    players: usize,
    clues: RangeInclusive<usize>,
    /// Steps that work out a card which was shown to someone else.
    showings: RangeInclusive<usize>,
    /// Steps that count the cards in another player's hand.
    countings: RangeInclusive<usize>,
}

impl Level {
    fn recipe(self) -> Recipe {
        let (cards_of_a_kind, players, clues, showings, countings) = match self {
            Self::Lesson => (3, 3, 3..=3, 1..=1, 0..=0),
            Self::Gentle => (4, 3, 4..=5, 1..=2, 0..=0),
            Self::Tricky => (5, 4, 6..=8, 2..=4, 0..=1),
            Self::Fiendish => (6, 5, 9..=13, 5..=12, 1..=9),
        };
        Recipe {
            cards_of_a_kind,
            players,
            clues,
            showings,
            countings,
        }
    }
}

pub(crate) async fn make(level: Level, occasion: Occasion) -> Result<Case, CaseError> {
    let mut case = make_game(level, occasion).await?.case;
    if level == Level::Lesson {
        // Logging them is its first part.
        case.log.clear();
    }
    Ok(case)
}

pub(super) async fn make_game(
    level: Level,
    occasion: Occasion,
) -> Result<SimulatedGame, CaseError> {
    let (seed, day, name) = match occasion {
        _ if level == Level::Lesson => (LESSON_SEED, None, t!("mystery-lesson-name")),
        Occasion::Daily(day) => (
            day.into(),
            Some(day),
            t!(
                "mystery-daily-name",
                number = number_of(day).to_string(),
                level = level.name()
            ),
        ),
        Occasion::Extra { seed } => (seed, None, t!("mystery-extra-name", level = level.name())),
    };
    let (recipe, mut random) = (level.recipe(), Random::seeded(seed << 2 | level as u64));
    // Each language's edition has as many cards, so only the names differ.
    let edition = Edition::for_language(Language::in_use());
    let mut categories = Deck::from(edition).categories().to_vec();
    for category in &mut categories {
        random.shuffle(&mut category.cards);
        category.cards.truncate(recipe.cards_of_a_kind);
    }
    let deck = Deck::new(None, categories)?;
    let mut game = loop {
        let mut game = SimulatedGame::deal(deck.clone(), recipe.players, 0, random.any());
        if play_and_prune(&mut game, &mut random).await && recipe.is_met_by(&game.case) {
            break game;
        }
    };
    for (seat, name) in game.case.seats.iter_mut().zip(HOUSEHOLD) {
        seat.name = name.into();
    }
    let mystery = Mystery {
        level,
        day,
        hints: 0,
        last_hint: None,
        wrong_answers: 0,
    };
    (game.case.name, game.case.help, game.case.mystery) = (name, Help::Paper, Some(mystery));
    Ok(game)
}

/// Says whether the answer became plain.
async fn play_and_prune(game: &mut SimulatedGame, random: &mut Random) -> bool {
    // A few more turns than it takes give the pruning more to choose from.
    while game.case.log.len() < MOST_TURNS && !is_plainly_solved(&Knowledge::of(&game.case)) {
        (0..2 * game.hands.len()).for_each(|_| game.play(|_, _| None));
    }
    let knowledge = Knowledge::of(&game.case);
    let is_solved = is_plainly_solved(&knowledge);
    // The first clue is my hand, and the rest are the log.
    let mut kept = Vec::from_iter(0..knowledge.clues.len());
    let mut order = kept[1..].to_vec();
    random.shuffle(&mut order);
    for clue in order.into_iter().filter(|_| is_solved) {
        let fewer = Vec::from_iter(kept.iter().copied().filter(|&other| other != clue));
        if is_plainly_solved(&knowledge.keeping(&fewer)) {
            kept = fewer;
        }
        pause().await;
    }
    game.case.log = kept[1..]
        .iter()
        .map(|&clue| game.case.log[clue - 1].clone())
        .collect();
    is_solved
}

impl Recipe {
    fn is_met_by(&self, case: &Case) -> bool {
        let steps = self
            .clues
            .contains(&case.log.len())
            .then(|| steps::to_the_answer(&Knowledge::of(case)));
        steps.flatten().is_some_and(|steps| {
            let showings = steps
                .iter()
                .filter(|step| matches!(step, Step::MustHaveShown { .. }));
            let countings = steps.iter().filter(|step| match step {
                Step::Full {
                    place: Place::Seat(seat),
                    ..
                }
                | Step::AllNeeded {
                    place: Place::Seat(seat),
                    ..
                } => case.me != Some(*seat),
                _ => false,
            });
            self.showings.contains(&showings.count()) && self.countings.contains(&countings.count())
        })
    }
}
