//! My questions, each beside the best that I could have asked in that room.

use super::{Review, hands};
use crate::notebook::case::Case;
use crate::notebook::case::card::Trio;
use crate::notebook::solver::{Deals, Knowledge, advice};

/// Worths come from a sample of deals, so a question within this share of the best is as good.
const AS_GOOD: f32 = 0.93;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comparison {
    pub(crate) entry: usize,
    pub(crate) asked: Trio,
    /// A clearly better question, and what share of its worth mine had, out of 100.
    pub(crate) better: Option<(Trio, u8)>,
}

/// Those that I asked while the case was still open to me.
pub(crate) async fn compare_my_questions(case: &Case, review: &Review) -> Vec<Comparison> {
    let mut comparisons = Vec::new();
    for (entry, turn) in hands::turns(case).filter(|(_, turn)| case.me == Some(turn.asker)) {
        let was_open =
            review.answers.get(entry - 1) > Some(&1) && review.sound_until >= Some(entry - 1);
        let Some(asked) = turn.trio().filter(|_| was_open) else {
            continue;
        };
        let Some(deals) = Deals::of(&Knowledge::of(&case.as_it_stood(entry - 1))).await else {
            continue;
        };
        let questions = advice::questions(
            &deals,
            turn.asker,
            case.rules.everyone_answers,
            asked[2].into(),
        )
        .await;
        let mine = questions.iter().find(|question| question.cards == asked);
        let better = questions
            .first()
            .zip(mine)
            .filter(|(best, mine)| mine.worth < AS_GOOD * best.worth);
        let better = better
            .map(|(best, mine)| (best.cards, (100.0 * mine.worth / best.worth).round() as u8));
        comparisons.push(Comparison {
            entry,
            asked,
            better,
        });
    }
    comparisons
}
