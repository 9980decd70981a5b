//! My questions, each beside the best that I could have asked in that room, or in any that Parlour's dice offered.

use super::{Review, hands};
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::solver::{Claim, Deals, Deductions, Knowledge, Place, advice, deduce};
use crate::support::sorting::SharedSort;

/// Worths come from a sample of deals, so a question within this share of the best is as good.
const AS_GOOD: f32 = 0.93;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comparison {
    pub(crate) entry: usize,
    pub(crate) asked: CardSet,
    /// A clearly better question, and what was wrong with mine.
    pub(crate) better: Option<(CardSet, Flaw)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    /// I knew where this card was, or that it was not in the envelope.
    AlreadyKnown(Claim),
    /// Nobody could have shown this card of mine, so the answer would have been about the others.
    NotMyOwn(Card),
    /// More was to be learned by naming another card in its place.
    LessTelling { asked: Card, better: Card },
}

impl Flaw {
    /// A card that someone can show again wastes the most.
    fn of(asked: CardSet, best: CardSet, known: &Deductions, case: &Case) -> Option<Self> {
        let swaps = Vec::from_iter((asked - best).iter().zip(best - asked));
        let mut seats = Vec::from_iter(case.seats.iter().map(|seat| seat.id));
        seats.shared_sort_by_key(|&seat| case.me == Some(seat));
        let mut claims = seats
            .into_iter()
            .map(Place::Seat)
            .chain([Place::Envelope])
            .flat_map(|place| {
                let claims = swaps
                    .iter()
                    .filter_map(move |&(card, _)| known.claim(card, place));
                claims.filter(move |claim| claim.is_there || place == Place::Envelope)
            });
        let less_telling = swaps
            .first()
            .map(|&(asked, better)| Self::LessTelling { asked, better });
        let own = ((best - asked) & case.hand)
            .iter()
            .next()
            .map(Self::NotMyOwn);
        claims
            .next()
            .map(Self::AlreadyKnown)
            .or(own)
            .or(less_telling)
    }
}

/// Those that I asked while the case was still open to me.
pub(crate) async fn compare_my_questions(case: &Case, review: &Review) -> Vec<Comparison> {
    let mut comparisons = Vec::new();
    for (entry, turn) in hands::turns(case).filter(|(_, turn)| case.me == Some(turn.asker)) {
        let was_open =
            review.answers.get(entry - 1) > Some(&1) && review.sound_until >= Some(entry - 1);
        let Some(asked) = turn
            .cards
            .whole()
            .filter(|_| was_open && turn.excused.is_empty())
        else {
            continue;
        };
        let then = case.as_it_stood(entry - 1);
        let offered = case
            .from_game
            .as_ref()
            .and_then(|game| game.throws.get(entry - 1));
        let rooms = offered.copied().unwrap_or(asked & case.deck.rooms());
        let Some(judged) = judge_question(&then, asked, rooms).await else {
            continue;
        };
        let better = judged.map(|it| (it.cards, it.flaw));
        comparisons.push(Comparison {
            entry,
            asked,
            better,
        });
    }
    comparisons
}

/// A clearly better question than mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Better {
    pub(crate) cards: CardSet,
    /// What was wrong with mine.
    pub(crate) flaw: Flaw,
    /// How much more it would have told, in bits.
    pub(crate) gain: f32,
}

/// Sets `asked` beside every question in `rooms`, as the case stood. `None` if it cannot be judged.
pub(crate) async fn judge_question(
    then: &Case,
    asked: CardSet,
    rooms: CardSet,
) -> Option<Option<Better>> {
    let knowledge = Knowledge::of(then);
    let (deals, known) = Deals::of(&knowledge).await.zip(deduce(&knowledge).await)?;
    let questions = advice::questions_with(&deals, then, then.me?, rooms, asked).await;
    let mine = questions.iter().find(|question| question.cards == asked)?;
    let (best, worth) = (questions.first()?, mine.worth + mine.peek);
    // Between cards with the same odds only the sample has chosen, so mine stays.
    let are_alike = |a: Card, b: Card| {
        then.deck.kind_of(a) == then.deck.kind_of(b)
            && then.rooms_to_peek_in().contains(a) == then.rooms_to_peek_in().contains(b)
            && knowledge
                .places()
                .all(|place| deals.chance(a, place) == deals.chance(b, place))
    };
    let cards = (asked - best.cards).iter().fold(best.cards, |cards, mine| {
        let twin = (cards - asked).iter().find(|&other| are_alike(mine, other));
        twin.map_or(cards, |twin| (cards - twin.into()) | mine.into())
    });
    let is_better = worth < AS_GOOD * (best.worth + best.peek);
    let flaw = Flaw::of(asked, cards, &known, then).filter(|_| is_better);
    let gain = best.worth + best.peek - worth;
    Some(flaw.map(|flaw| Better { cards, flaw, gain }))
}
