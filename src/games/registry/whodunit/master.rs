//! The strongest bot. It plays by the notebook's own odds, advice and reading of the questions.

use super::simple_bots::keen;
use super::what_if::imagine;
use super::{Move, Phase, View, Whodunit};
use crate::games::Game;
use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::solver::pace::pause;
use crate::notebook::solver::reading::Reading;
use crate::notebook::solver::showing::card_to_show;
use crate::notebook::solver::{Deals, Knowledge, advice};
use crate::support::random::Random;

/// What each of my own cards in a question is worth, in bits, for misleading the table.
const WORTH_OF_A_BLUFF: f64 = 0.05;
/// No accusation is risked at a lower chance.
const LONGEST_ODDS: f64 = 0.2;
/// How often another turn wins a game that a guess would have lost.
const SAVED_BY_ANOTHER_TURN: f64 = 0.5;
const IMAGINED_ROUNDS: usize = 24;

pub(super) async fn choose(view: &View, random: &mut Random) -> Option<Move> {
    let case = view.notebook();
    if let Phase::Answering { question, .. } = &view.phase {
        let (choices, seen) = (view.cards_to_show(), case.my_cards_seen_by(question.asker));
        if choices.len() == 1 || choices.overlaps(seen) {
            // An easy choice must take as long as a hard one.
            std::hint::black_box(card_to_show(&case, question.asker, view.hand - seen).await);
        }
        let card = card_to_show(&case, question.asker, choices).await?;
        return Some(Move::Show { card });
    }
    let plain = keen(view, random).await?;
    if let Move::Accuse { .. } = plain {
        return Some(plain);
    }
    let deals = Deals::of(&Knowledge::of(&case)).await?;
    let better = match view.phase {
        Phase::Asking => ask(&case, &deals, view.rooms).await,
        _ => gamble(view, &case, &deals, random).await,
    };
    better.or(Some(plain))
}

async fn ask(case: &Case, deals: &Deals, rooms: CardSet) -> Option<Move> {
    let worth = |question: &advice::Question| {
        f64::from(question.worth) + WORTH_OF_A_BLUFF * (question.cards & case.hand).len() as f64
    };
    let questions = advice::questions(deals, case, case.me?, rooms).await;
    let best = questions
        .iter()
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
    // A bluff alone could be repeated for ever.
    let telling = Some(best).filter(|it| !it.cards.is_within(case.hand));
    Some(Move::Ask {
        cards: telling?.cards,
    })
}

/// An accusation, if that is likelier to win than waiting for another turn.
async fn gamble(view: &View, case: &Case, deals: &Deals, random: &mut Random) -> Option<Move> {
    let (cards, percent) = Reading::of(case, deals).await.likeliest?;
    let chance = Some(percent.fraction()).filter(|&chance| chance >= LONGEST_ODDS)?;
    let mut lost = 0;
    for hands in deals.hands_drawn(IMAGINED_ROUNDS, random).await {
        lost += usize::from(is_won_before_my_turn(imagine(view, &hands, random), random).await);
    }
    let another_turn = 1.0 - lost as f64 / IMAGINED_ROUNDS as f64;
    let by_waiting = another_turn * (chance + (1.0 - chance) * SAVED_BY_ANOTHER_TURN);
    (chance > by_waiting).then_some(Move::Accuse { cards })
}

/// Ends my turn, and lets the others play as Keen would.
async fn is_won_before_my_turn(mut game: Whodunit, random: &mut Random) -> bool {
    let me = game.asker;
    game.end_turn();
    while let Some(seat) = game.turn().filter(|_| game.asker != me) {
        match keen(&game.view(Some(seat)), random).await {
            Some(chosen) => game.make(seat, chosen, random),
            None => game.time_out(random),
        };
        pause().await;
    }
    game.turn().is_none()
}
