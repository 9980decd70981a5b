//! What to ask, and whether a peek is worth going for.

use super::facts::LEFTOVERS;
use super::odds::Chance;
use super::pace::pause;
use super::puzzle::{ENVELOPE, Hands, bits};
use super::{Deals, Place};
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::limits::{CARDS, PLAYERS};
use crate::notebook::case::question::{Asks, QuestionForm};
use crate::notebook::case::rules::Peeks;
use crate::notebook::case::seat::SeatId;
use crate::support::random::Random;
use crate::support::sorting::SharedSort;

const SAMPLES: usize = 3_000;
/// A box with more questions than this has them made from the most telling cards of each category.
const MOST_QUESTIONS: usize = 2_000;
/// What learning about the hands is worth beside learning about the envelope. It makes later turns say more.
const WORTH_OF_HANDS: f32 = 0.1;
/// Stands in for a player's turn to answer when no player who answers holds the card.
const NOBODY: u16 = *PLAYERS.end() as u16;
/// The bits that hold a card's number, or its rank.
const CARD_BITS: u16 = 6;
const ANSWER_BITS: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) cards: CardSet,
    /// In bits: mostly the mutual information between the answer and the envelope.
    pub(crate) worth: f32,
    /// The same for the peek that comes with it, times the chance of that.
    pub(crate) peek: f32,
    /// The share of sampled deals in which nobody can answer.
    pub(crate) unanswered: Chance,
}

/// One sampled deal, as the asker would meet it.
struct Sample {
    envelope: u64,
    /// For each card: how many players are asked before its holder, above its rank among those that they might show.
    order: [u16; CARDS],
    /// The face-down card that a peek would find.
    peek: Option<usize>,
}

/// The questions that the box allows `me` in `rooms`, the most informative first. None, if it leaves no choice.
pub(crate) async fn questions(
    deals: &Deals,
    case: &Case,
    me: SeatId,
    rooms: CardSet,
) -> Vec<Question> {
    questions_with(deals, case, me, rooms, CardSet::EMPTY).await
}

/// The same, sure to include those that name only `kept`, however many questions the box has.
pub(crate) async fn questions_with(
    deals: &Deals,
    case: &Case,
    me: SeatId,
    rooms: CardSet,
    kept: CardSet,
) -> Vec<Question> {
    let (form, mut random) = (case.question_form(), Random::seeded(0));
    if matches!(form.asks, Asks::AnyCards | Asks::Nothing) {
        return Vec::new();
    }
    let (drawn, table) = (
        deals.sample(SAMPLES, &mut random).await,
        AdviceSetting::of(case, me),
    );
    let mut samples = Vec::from_iter(drawn.iter().map(|deal| table.sample(deal, &mut random)));
    samples.sort_unstable_by_key(|sample| sample.envelope);
    let mut scorer = Scorer::new(&samples);
    let (peek, _) = scorer.score(|sample| sample.peek.map_or(0, |card| card + 1));
    let rooms_to_peek_in = case.rooms_to_peek_in();
    let mut weigh = |cards: CardSet| {
        let numbers = Vec::from_iter(cards.iter().map(Card::index));
        let (worth, unanswered) =
            scorer.score(|sample| sample.answer(&numbers, case.rules.everyone_answers));
        let chance_of_peek = match case.rules.variant.peeks {
            Peeks::AfterNoAnswer => unanswered.fraction() as f32,
            _ => f32::from(cards.overlaps(rooms_to_peek_in)),
        };
        Question {
            cards,
            worth,
            peek: peek * chance_of_peek,
            unanswered,
        }
    };

    let mut choices = case.deck.cards() - (case.deck.rooms() - rooms);
    if most_questions(form, choices) > MOST_QUESTIONS {
        // A card that nobody can show makes the others in a question tell more.
        let is_held = |card| deals.chance(card, Place::Seat(me)).deals > 0;
        let mut cards = Vec::from_iter(
            (choices - rooms)
                .iter()
                .map(|card| (card, weigh(card.into()).worth)),
        );
        let mine = |group: CardSet| group.iter().find(|&card| is_held(card));
        let spared = kept | form.groups.into_iter().filter_map(mine).collect();
        cards.shared_sort_by(|a, b| a.1.total_cmp(&b.1));
        for (card, _) in cards {
            let has_enough = form
                .groups
                .iter()
                .any(|&it| it.contains(card) && (it & choices).len() > 2);
            if most_questions(form, choices) > MOST_QUESTIONS
                && has_enough
                && !spared.contains(card)
            {
                choices.set(card, false);
            }
        }
    }
    let mut questions = Vec::new();
    for some in form.all_among(choices).chunks(8) {
        questions.extend(some.iter().map(|&cards| weigh(cards)));
        pause().await;
    }
    questions.shared_sort_by(|a, b| (b.worth + b.peek).total_cmp(&(a.worth + a.peek)));
    questions
}

/// How many [`QuestionForm::all_among`] would give.
fn most_questions(form: QuestionForm, cards: CardSet) -> usize {
    let sizes = form.groups.iter().map(|&group| (group & cards).len());
    let (all, all_but_one) = sizes.fold((1, 0), |(all, all_but_one), size| {
        (all * size, all_but_one * size + all)
    });
    match form.asks {
        Asks::AllButOne => all_but_one,
        Asks::TwoCards => cards.len() * cards.len().saturating_sub(1) / 2,
        _ => all,
    }
}

/// What decides who has which cards now, and who answers when. Players are known by their places.
struct AdviceSetting<'a> {
    case: &'a Case,
    answering: Vec<usize>,
    departures: Departures,
    leftovers_seen: u64,
}

impl<'a> AdviceSetting<'a> {
    fn of(case: &'a Case, me: SeatId) -> Self {
        let (face_up, peeked) = case.leftovers_seen();
        let mut table = Self {
            case,
            answering: Vec::new(),
            departures: Departures::of(case),
            leftovers_seen: (face_up | peeked).bits(),
        };
        let others = case
            .answering(me)
            .into_iter()
            .filter(|&seat| !table.departures.has_gone(seat));
        table.answering = others.filter_map(|seat| table.place(seat)).collect();
        table
    }

    fn place(&self, seat: SeatId) -> Option<usize> {
        self.case.seats.iter().position(|other| other.id == seat)
    }

    fn sample(&self, deal: &Hands, random: &mut Random) -> Sample {
        let hands = self.hands_now(deal, random);
        let mut turn = [NOBODY; CARDS];
        for (before, &at) in (0..).zip(&self.answering) {
            bits(hands[at]).for_each(|card| turn[card] = before);
        }
        let sharers = self
            .departures
            .sharers()
            .filter_map(|seat| self.place(seat));
        for card in sharers.flat_map(|at| bits(hands[at])) {
            let holders = (0..self.answering.len() as u16).chain([NOBODY]);
            turn[card] = random.pick(holders).unwrap_or(NOBODY);
        }
        let mut ranks: [u16; CARDS] = std::array::from_fn(|card| card as u16);
        random.shuffle(&mut ranks[..self.case.deck.cards().len()]);
        Sample {
            envelope: deal[ENVELOPE].iter().sum(),
            order: std::array::from_fn(|card| turn[card] << CARD_BITS | ranks[card]),
            peek: random.pick(bits(deal[LEFTOVERS] & !self.leftovers_seen)),
        }
    }

    /// A card that was passed on unseen is drawn from `random`.
    fn hands_now(&self, deal: &Hands, random: &mut Random) -> Hands {
        let mut hands = *deal;
        for (_, handovers) in self.departures.handovers() {
            let before = hands;
            for handover in handovers {
                if let Some((from, to)) = self.place(handover.from).zip(self.place(handover.to)) {
                    let any = random.pick(bits(before[from])).map_or(0, |card| 1 << card);
                    let cards = handover.cards.map_or(any, CardSet::bits);
                    hands.iter_mut().for_each(|hand| *hand &= !cards);
                    hands[to] |= cards;
                }
            }
        }
        hands
    }
}

impl Sample {
    /// Who shows which of `cards`, as a number. Nobody showing anything is 0.
    #[inline]
    fn answer(&self, cards: &[usize], everyone_answers: bool) -> usize {
        let turn = |card: usize| self.order[card] >> CARD_BITS;
        let showing = |card: usize| match turn(card) {
            NOBODY => 0,
            turn => usize::from(turn + 1) << CARD_BITS | card,
        };
        if !everyone_answers {
            return cards
                .iter()
                .min_by_key(|&&card| self.order[card])
                .map_or(0, |&card| showing(card));
        }
        let is_first_choice = |&&card: &&usize| {
            cards
                .iter()
                .all(|&other| turn(other) != turn(card) || self.order[other] >= self.order[card])
        };
        let showings = cards
            .iter()
            .filter(is_first_choice)
            .map(|&card| showing(card) as u32);
        // There are too many such answers to number, so a few share a number.
        let mixed = showings.fold(0u32, |all, it| {
            all.wrapping_add(it * it * it).wrapping_mul(0x9e37_79b9)
        });
        (mixed >> (u32::BITS - ANSWER_BITS)) as usize
    }
}

struct Scorer<'a> {
    /// In order of envelope.
    samples: &'a [Sample],
    /// `n log₂ n`, for each count.
    weights: Vec<f32>,
    /// How often each answer has come: for one envelope, and for all.
    here: Vec<u16>,
    overall: Vec<u16>,
}

impl<'a> Scorer<'a> {
    fn new(samples: &'a [Sample]) -> Self {
        let weight = |count: usize| count as f32 * (count.max(1) as f32).log2();
        Self {
            samples,
            weights: (0..=samples.len()).map(weight).collect(),
            here: vec![0; 1 << ANSWER_BITS],
            overall: vec![0; 1 << ANSWER_BITS],
        }
    }

    /// What it is worth to learn `answer`, and how often that is 0.
    fn score(&mut self, answer: impl Fn(&Sample) -> usize) -> (f32, Chance) {
        let Self {
            samples,
            weights,
            here,
            overall,
        } = self;
        let (mut given_envelope, mut answers_here, mut answers) = (0.0, Vec::new(), Vec::new());
        for alike in samples.chunk_by(|a, b| a.envelope == b.envelope) {
            for answer in alike.iter().map(&answer) {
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
        (worth, unanswered)
    }
}
