//! A finished game, looked back on. Marks have no time, so all of this is from the log and the hands.

mod hands;
mod questions;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub(crate) use hands::{Bluff, Slip, WorkedOut};
pub(crate) use questions::{Better, Comparison, Flaw, compare_my_questions, judge_question};

use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::seat::SeatId;
use crate::notebook::solver::answers::{Answers, clashes};
use crate::notebook::solver::pace::pause;
use crate::notebook::solver::{Clue, Fact, Knowledge, Place, Source, deduce};

/// An entry is given by its number, from 1, which is also the length of the log once it is in.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    /// How many answers I could not rule out: at the start, and after each entry that is sound.
    pub(crate) answers: Vec<usize>,
    /// How many entries fit the hands and the envelope. Nothing is claimed from later ones.
    /// `None` if the hands and the envelope do not fit each other.
    pub(crate) sound_until: Option<usize>,
    pub(crate) i_could_have_known: Option<(usize, CardSet)>,
    /// I won, and let no turn of mine go by once I could have known.
    pub(crate) accused_at_once: bool,
    /// The others' cards that follow from the log, the envelope and the hands that were shown.
    pub(crate) worked_out: BTreeMap<SeatId, WorkedOut>,
    pub(crate) told_me_most: Option<usize>,
    /// For each hand that is known, the entry by which its owner had enough, if any. The earliest first.
    pub(crate) could_have_known: Vec<(SeatId, Option<usize>)>,
    /// The earliest of them, if no card that I did not see can have let another know as soon.
    pub(crate) first: Option<SeatId>,
    pub(crate) bluffs: Vec<Bluff>,
    pub(crate) slips: Vec<Slip>,
}

impl Case {
    /// The notebook after this many entries, with no marks.
    pub(crate) fn as_it_stood(&self, entries: usize) -> Self {
        Self {
            rules: self.rules.clone(),
            log: self.log.iter().take(entries).cloned().collect(),
            me: self.me,
            hand: self.cards_dealt_to_me(),
            ..Self::new(self.public_id, self.deck.clone(), self.seats.clone())
        }
    }
}

impl Review {
    /// `answers` for a chart, from 1 at the most to 0 at one answer. Each halving is the same drop.
    pub(crate) fn heights(&self) -> Vec<f64> {
        let bits = |answers: usize| (answers.max(1) as f64).log2();
        let most = bits(self.answers.iter().copied().max().unwrap_or(0)).max(1.0);
        self.answers
            .iter()
            .map(|&answers| bits(answers) / most)
            .collect()
    }

    pub(crate) async fn of(case: &Case) -> Self {
        let clash = fewest(case.log.len(), async |entries| {
            clashes(&with_hindsight(case, entries))
        })
        .await;
        let Some(sound_until) =
            clash.map_or(Some(case.log.len()), |entries| entries.checked_sub(1))
        else {
            return Self::default();
        };
        let (mut possible, mut answers) = (Answers::default(), Vec::new());
        for entries in 0..=sound_until {
            answers.push(
                possible
                    .narrow(&Knowledge::of(&case.as_it_stood(entries)))
                    .await,
            );
            pause().await;
        }
        let gain = |&entry: &usize| answers[entry - 1] as f64 / answers[entry].max(1) as f64;
        let telling = (1..=sound_until).rev().filter(|entry| gain(entry) > 1.0);
        let worked_out = match sound_until == case.log.len() {
            true => hands::work_out(case).await,
            false => BTreeMap::new(),
        };
        let with_hands = |is_wanted: fn(&WorkedOut) -> bool| {
            let (mut case, hands) = (case.clone(), worked_out.iter());
            let hands = hands.filter(|(_, hand)| is_wanted(hand));
            case.shown_hands
                .extend(hands.map(|(&seat, hand)| (seat, hand.cards)));
            case
        };
        let (could_have_known, first) =
            hands::could_have_known(&with_hands(|hand| hand.is_whole), sound_until).await;
        let i_could_have_known = first_certain(&case.as_it_stood(sound_until)).await;
        Self {
            told_me_most: telling.max_by(|a, b| gain(a).total_cmp(&gain(b))),
            i_could_have_known,
            accused_at_once: i_could_have_known.is_some_and(|(entry, _)| won_at_once(case, entry)),
            sound_until: Some(sound_until),
            could_have_known,
            first,
            bluffs: hands::bluffs(&with_hands(|_| true)),
            slips: hands::slips(case),
            answers,
            worked_out,
        }
    }
}

/// Whether I won before play had gone past my seat, counting from the turn of this entry.
fn won_at_once(case: &Case, entry: usize) -> bool {
    let winner = case.game_over.and_then(|over| over.won_by());
    let Some(me) = case.me.filter(|&me| winner == Some(me)) else {
        return false;
    };
    let askers = case.log.iter().skip(entry.saturating_sub(1));
    let mut round = case.seats_after(me).chain([me]);
    (askers.filter_map(|it| it.event.player_in_turn())).all(|asker| round.any(|seat| seat == asker))
}

/// The fewest entries after which the envelope is certain.
pub(crate) async fn solved_after(case: &Case) -> Option<usize> {
    Some(first_certain(case).await?.0)
}

/// That number, and the envelope.
async fn first_certain(case: &Case) -> Option<(usize, CardSet)> {
    let suspected = async |entries| {
        let known = deduce(&Knowledge::of(&case.as_it_stood(entries))).await;
        known.map_or(CardSet::EMPTY, |known| known.possible(Place::Envelope))
    };
    let entries = fewest(case.log.len(), async |entries| {
        suspected(entries).await.len() <= case.deck.categories().len()
    })
    .await?;
    Some((entries, suspected(entries).await)).filter(|(_, cards)| !cards.is_empty())
}

/// The least number up to `most` that passes a test which, once passed, stays passed.
async fn fewest(most: usize, passes: impl AsyncFn(usize) -> bool) -> Option<usize> {
    let (mut low, mut high) = (0, most + 1);
    while low < high {
        let middle = (low + high) / 2;
        match passes(middle).await {
            true => high = middle,
            false => low = middle + 1,
        }
        pause().await;
    }
    (low <= most).then_some(low)
}

/// The log's first entries, with the hands that were shown and the envelope.
fn with_hindsight(case: &Case, entries: usize) -> Knowledge {
    let mut knowledge = Knowledge::of(&case.as_it_stood(entries));
    let hands = hands::known(case)
        .into_iter()
        .map(|(seat, cards)| Fact::All(Place::Seat(seat), cards));
    let answer = case.game_over.and_then(|over| over.answer);
    let envelope = answer.map(|cards| Fact::All(Place::Envelope, cards));
    knowledge.clues.push(Clue {
        source: Source::Hand,
        facts: hands.chain(envelope).collect(),
    });
    knowledge
}
