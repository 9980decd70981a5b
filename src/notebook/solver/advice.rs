//! What to ask, and what to show.

use super::knowledge::{Knowledge, Place};
use super::odds::{Chance, Deals};
use super::pace::pause;
use super::puzzle::{ENVELOPE, Hands, bits};
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet, Trio};
use crate::notebook::case::limits::{CARDS, PLAYERS};
use crate::notebook::case::log::{Entry, Event};
use crate::notebook::case::seat::SeatId;
use crate::random::Random;
use crate::sorting::Arrange;

const SAMPLES: usize = 3_000;
/// What learning about the hands is worth beside learning about the envelope. It makes later turns say more.
const WORTH_OF_HANDS: f32 = 0.1;
/// Stands in for a player's turn to answer when no player who answers holds the card.
const NOBODY: usize = *PLAYERS.end();

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) cards: Trio,
    /// In bits: mostly the mutual information between the answer and the envelope.
    pub(crate) worth: f32,
    /// The share of sampled deals in which nobody can answer.
    pub(crate) unanswered: Chance,
}

/// One sampled deal, as the asker would meet it.
struct Sample {
    envelope: u64,
    /// For each card, how many players are asked before its holder.
    turn: [u8; CARDS],
    /// The categories in the order in which a player with a choice would show them.
    preference: [usize; 3],
}

/// Every suggestion that `me` could make in `rooms`, the most informative first.
pub(crate) async fn questions(
    deals: &Deals,
    me: SeatId,
    everyone_answers: bool,
    rooms: CardSet,
) -> Vec<Question> {
    let Knowledge {
        groups: [suspects, weapons, _],
        ..
    } = deals.knowledge();
    let mut random = Random::seeded(0);
    let drawn = deals.sample(SAMPLES, &mut random).await;
    let mut samples: Vec<Sample> = drawn
        .iter()
        .map(|deal| Sample::new(deal, me, deals.knowledge(), &mut random))
        .collect();
    samples.sort_unstable_by_key(|sample| sample.envelope);

    let mut scorer = Scorer::new(samples.len());
    let mut questions = Vec::new();
    for room in rooms.iter() {
        for suspect in suspects.iter() {
            questions.extend(
                weapons.iter().map(|weapon| {
                    scorer.score(&samples, [suspect, weapon, room], everyone_answers)
                }),
            );
            pause().await;
        }
    }
    questions.arrange_by(|a, b| b.worth.total_cmp(&a.worth));
    questions
}

impl Sample {
    fn new(deal: &Hands, me: SeatId, knowledge: &Knowledge, random: &mut Random) -> Self {
        let Knowledge {
            seats, departures, ..
        } = knowledge;
        let mine = seats.iter().position(|&seat| seat == me).unwrap_or(0);
        let others = (1..seats.len()).map(|step| (mine + step) % seats.len());
        let answering = others.clone().filter(|&at| !departures.has_gone(seats[at]));
        let mut turn = [NOBODY as u8; CARDS];
        for (before, at) in (0..).zip(answering.clone()) {
            bits(deal[at]).for_each(|card| turn[card] = before);
        }
        let shared_out = others.filter(|&at| departures.sharers().any(|seat| seat == seats[at]));
        for card in shared_out.flat_map(|at| bits(deal[at])) {
            let holders = (0..answering.clone().count()).chain([NOBODY]);
            turn[card] = random.pick(holders).unwrap_or(NOBODY) as u8;
        }
        let mut preference = [0, 1, 2];
        random.shuffle(&mut preference);
        Self {
            envelope: deal[ENVELOPE].iter().sum(),
            turn,
            preference,
        }
    }

    /// Who shows which card, as a number. Nobody showing anything is 0.
    #[inline]
    fn answer(&self, cards: Trio, everyone_answers: bool) -> usize {
        let [a, b, c] = self
            .preference
            .map(|kind| (usize::from(self.turn[cards[kind].index()]), kind));
        if everyone_answers {
            let digit = |(turn, kind): (usize, usize)| (NOBODY - turn) << (4 * kind);
            let second = if b.0 == a.0 { 0 } else { digit(b) };
            let third = if c.0 == a.0 || c.0 == b.0 {
                0
            } else {
                digit(c)
            };
            return digit(a) + second + third;
        }
        let earlier = |x: (usize, usize), y: (usize, usize)| if y.0 < x.0 { y } else { x };
        let (turn, kind) = earlier(earlier(a, b), c);
        (NOBODY - turn) << (4 * kind)
    }
}

struct Scorer {
    /// `n log₂ n`, for each count.
    weights: Vec<f32>,
    /// How often each answer has come: for one envelope, and for all.
    here: Vec<u16>,
    overall: Vec<u16>,
}

impl Scorer {
    fn new(samples: usize) -> Self {
        let weights = (0..=samples)
            .map(|count| count as f32 * (count.max(1) as f32).log2())
            .collect();
        Self {
            weights,
            here: vec![0; 1 << 12],
            overall: vec![0; 1 << 12],
        }
    }

    fn score(&mut self, samples: &[Sample], cards: Trio, everyone_answers: bool) -> Question {
        let Self {
            weights,
            here,
            overall,
        } = self;
        let (mut given_envelope, mut answers_here, mut answers) = (0.0, Vec::new(), Vec::new());
        for alike in samples.chunk_by(|a, b| a.envelope == b.envelope) {
            for sample in alike {
                let answer = sample.answer(cards, everyone_answers);
                answers_here.extend((here[answer] == 0).then_some(answer));
                here[answer] += 1;
            }
            given_envelope += weights[alike.len()];
            for answer in answers_here.drain(..) {
                let times = std::mem::take(&mut here[answer]);
                given_envelope -= weights[usize::from(times)];
                answers.extend((overall[answer] == 0).then_some(answer));
                overall[answer] += times;
            }
        }
        let unanswered = Chance {
            deals: overall[0].into(),
            out_of: samples.len() as u128,
        };
        let repeats = answers
            .iter()
            .map(|&answer| weights[usize::from(std::mem::take(&mut overall[answer]))]);
        let surprise = weights[samples.len()] - repeats.sum::<f32>();
        let worth =
            (surprise - (1.0 - WORTH_OF_HANDS) * given_envelope) / samples.len().max(1) as f32;
        Question {
            cards,
            worth,
            unanswered,
        }
    }
}

/// The cards of mine that `player` has seen: shown to them, or to everyone.
pub(crate) fn seen_by(case: &Case, player: SeatId) -> CardSet {
    let mine = |seat: SeatId| case.me == Some(seat);
    let seen_in = |entry: &Entry| match entry.event {
        Event::Suggestion(ref asked) if asked.asker == player => asked
            .shown
            .iter()
            .filter(|showing| showing.seat.is_some_and(mine))
            .filter_map(|showing| showing.card)
            .collect(),
        Event::Holds { seat, card } if mine(seat) && !entry.is_private() => card.into(),
        Event::WholeHand { seat, cards } if mine(seat) && !entry.is_private() => cards,
        _ => CardSet::EMPTY,
    };
    case.trusted_log()
        .map(seen_in)
        .fold(CardSet::EMPTY, |all, cards| all | cards)
}

/// Which of my `choices` gives `asker` least: one they have seen, or else the
/// one least likely to be in the envelope on what I know that they know.
pub(crate) async fn card_to_show(case: &Case, asker: SeatId, choices: CardSet) -> Option<Card> {
    let seen = seen_by(case, asker);
    if let Some(card) = (choices & seen).iter().next().or(choices.only()) {
        return Some(card);
    }
    let their_view = Case {
        me: case.me,
        hand: seen,
        ..case.public_part()
    };
    let deals = Deals::of(&Knowledge::of(&their_view)).await?;
    // Among equals, a card that others have seen keeps the rest of my hand from the table.
    let strangers = |card| {
        case.seats
            .iter()
            .filter(|seat| !seen_by(case, seat.id).contains(card))
            .count()
    };
    choices
        .iter()
        .min_by_key(|&card| (deals.chance(card, Place::Envelope).deals, strangers(card)))
}
