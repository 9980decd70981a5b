//! A deduction retraced as a person would make it, one small step at a time.
//! The solver proves facts by search; this only finds a way to tell them.

use std::collections::{BTreeMap, BTreeSet};

use super::facts::{Claim, Fact, Place};
use super::knowledge::Knowledge;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::hand_sizes::hand_range;
use crate::notebook::case::seat::SeatId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Suppose(Claim),
    /// Of the cards asked about, the seat can have shown only this one.
    MustHaveShown {
        seat: SeatId,
        asked: CardSet,
        card: Card,
    },
    /// These fill the place, so it has no others.
    Full {
        place: Place,
        cards: CardSet,
    },
    /// Only these are left to fill the place.
    AllNeeded {
        place: Place,
        cards: CardSet,
    },
    OnlyPlace {
        card: Card,
        place: Place,
    },
    /// The other cards of a wrong accusation are in the envelope.
    NotTheLast {
        others: CardSet,
        card: Card,
    },
    /// The card is known to be here, so it is not where the claim is about.
    Elsewhere {
        card: Card,
        place: Place,
    },
    Impossible(Contradiction),
    /// It follows only by trying many cases.
    TryEveryDeal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    NoPlace(Card),
    NothingToShow { seat: SeatId, asked: CardSet },
    TooMany { place: Place, most: usize },
    TooFew { place: Place, fewest: usize },
    AccusationRight(CardSet),
}

/// The steps from the clues of `knowledge` to `claim`. None if a clue says it outright.
pub(crate) fn towards(knowledge: &Knowledge, claim: Claim) -> Vec<Step> {
    let mut trace = Trace::new(knowledge);
    while trace.cause(claim).is_none() && trace.take_step().is_some() {}
    if let Some(cause) = trace.cause(claim) {
        let elsewhere = trace
            .at
            .get(&claim.card)
            .filter(|_| !trace.out.contains_key(&(claim.card, claim.place)));
        let last = elsewhere
            .filter(|_| !claim.is_there)
            .map(|&(place, _)| Step::Elsewhere {
                card: claim.card,
                place,
            });
        return trace
            .leading_to(vec![cause])
            .into_iter()
            .chain(last)
            .collect();
    }
    trace.record(
        Step::Suppose(claim.opposite()),
        Vec::new(),
        [claim.opposite().fact()],
    );
    while let Some(step) = trace.take_step() {
        if matches!(step, Step::Impossible(_)) {
            return trace.leading_to(vec![Some(trace.steps.len() - 1)]);
        }
    }
    vec![Step::TryEveryDeal]
}

/// The steps from the clues to the whole envelope, if it takes no supposing.
pub(crate) fn to_the_answer(knowledge: &Knowledge) -> Option<Vec<Step>> {
    let mut trace = Trace::new(knowledge);
    loop {
        let answer = trace.known(knowledge.cards(), Place::Envelope, true);
        if answer.len() == knowledge.groups.len() {
            let causes = answer
                .iter()
                .filter_map(|card| trace.cause(Claim::answer(card)));
            return Some(trace.leading_to(causes.collect()));
        }
        trace
            .take_step()
            .filter(|step| !matches!(step, Step::Impossible(_)))?;
    }
}

/// The step that showed something, or `None` for a clue.
type StepCause = Option<usize>;

/// A place, or one category's part of the envelope.
#[derive(Clone, Copy)]
struct Pile {
    place: Place,
    from: CardSet,
    fewest: usize,
    most: usize,
}

struct Trace {
    facts: Vec<Fact>,
    piles: Vec<Pile>,
    at: BTreeMap<Card, (Place, StepCause)>,
    out: BTreeMap<(Card, Place), StepCause>,
    steps: Vec<(Step, Vec<StepCause>)>,
}

/// A step, the claims that it rests on, and what it shows.
type Inference = (Step, Vec<Claim>, Option<Fact>);

fn claims(cards: CardSet, place: Place, is_there: bool) -> impl Iterator<Item = Claim> {
    cards.iter().map(move |card| Claim {
        card,
        place,
        is_there,
    })
}

impl Trace {
    fn new(knowledge: &Knowledge) -> Self {
        let (from, possible_sizes) = (knowledge.cards(), &knowledge.possible_sizes);
        let pile = |place, from, (fewest, most): (u8, u8)| Pile {
            place,
            from,
            fewest: fewest.into(),
            most: most.into(),
        };
        let seats = knowledge.seats.iter().enumerate();
        let mut piles: Vec<Pile> = seats
            .map(|(at, &seat)| pile(Place::Seat(seat), from, hand_range(possible_sizes, at)))
            .collect();
        let leftovers = possible_sizes.iter().map(|hand_sizes| hand_sizes.leftovers);
        let range = leftovers
            .clone()
            .min()
            .zip(leftovers.max())
            .filter(|&(_, most)| most > 0);
        piles.extend(range.map(|range| pile(Place::Leftovers, from, range)));
        piles.extend(
            knowledge
                .groups
                .into_iter()
                .map(|group| pile(Place::Envelope, group, (1, 1))),
        );

        let facts: Vec<Fact> = knowledge.facts().collect();
        let mut trace = Self {
            facts: facts.clone(),
            piles,
            at: BTreeMap::new(),
            out: BTreeMap::new(),
            steps: Vec::new(),
        };
        facts.into_iter().for_each(|fact| trace.learn(fact, None));
        trace
    }

    fn learn(&mut self, fact: Fact, cause: StepCause) {
        match fact {
            Fact::All(place, cards) => cards
                .iter()
                .for_each(|card| _ = self.at.entry(card).or_insert((place, cause))),
            Fact::None(place, cards) => cards
                .iter()
                .for_each(|card| _ = self.out.entry((card, place)).or_insert(cause)),
            Fact::Some(..) | Fact::SomeAmong(..) | Fact::NotTheAnswer(_) => {}
        }
    }

    fn cause(
        &self,
        Claim {
            card,
            place,
            is_there,
        }: Claim,
    ) -> Option<StepCause> {
        let ruled_out = self.out.get(&(card, place)).filter(|_| !is_there);
        let located = self
            .at
            .get(&card)
            .filter(|&&(at, _)| (at == place) == is_there);
        ruled_out.or(located.map(|(_, cause)| cause)).copied()
    }

    fn known(&self, cards: CardSet, place: Place, is_there: bool) -> CardSet {
        claims(cards, place, is_there)
            .filter(|&claim| self.cause(claim).is_some())
            .map(|claim| claim.card)
            .collect()
    }

    fn record(&mut self, step: Step, needs: Vec<Claim>, shows: impl IntoIterator<Item = Fact>) {
        let causes = needs
            .into_iter()
            .filter_map(|claim| self.cause(claim))
            .collect();
        shows
            .into_iter()
            .for_each(|fact| self.learn(fact, Some(self.steps.len())));
        self.steps.push((step, causes));
    }

    /// Takes a snag if there is one, and otherwise the plainest step.
    fn take_step(&mut self) -> Option<Step> {
        let by_clues = self.facts.iter().filter_map(|&fact| self.by_clue(fact));
        let by_piles = self.piles.iter().filter_map(|&pile| self.by_size(pile));
        let all_cards = self
            .piles
            .iter()
            .fold(CardSet::EMPTY, |all, pile| all | pile.from);
        let by_cards = all_cards
            .iter()
            .filter_map(|card| self.by_elimination(card));
        let by_crowding = self.piles.iter().filter_map(|&pile| self.by_crowding(pile));
        let moves = by_clues.chain(by_cards).chain(by_piles).chain(by_crowding);
        let (step, needs, shows) =
            moves.min_by_key(|(step, ..)| !matches!(step, Step::Impossible(_)))?;
        self.record(step, needs, shows);
        Some(step)
    }

    fn by_clue(&self, fact: Fact) -> Option<Inference> {
        let (asked, place, wanted) = match fact {
            Fact::Some(seat, cards) => (cards, Place::Seat(seat), true),
            Fact::NotTheAnswer(cards) => (cards, Place::Envelope, false),
            _ => return None,
        };
        let failed = self.known(asked, place, !wanted);
        let left = asked - failed;
        if left.len() > 1 || !self.known(asked, place, wanted).is_empty() {
            return None;
        }
        let step = match (place, left.only()) {
            (Place::Seat(seat), Some(card)) => Step::MustHaveShown { seat, asked, card },
            (Place::Seat(seat), None) => {
                Step::Impossible(Contradiction::NothingToShow { seat, asked })
            }
            (_, Some(card)) => Step::NotTheLast {
                others: failed,
                card,
            },
            (_, None) => Step::Impossible(Contradiction::AccusationRight(asked)),
        };
        let shows = claims(left, place, wanted).next().map(Claim::fact);
        Some((step, claims(failed, place, !wanted).collect(), shows))
    }

    fn by_size(
        &self,
        Pile {
            place,
            from,
            fewest,
            most,
        }: Pile,
    ) -> Option<Inference> {
        let (inside, outside) = (
            self.known(from, place, true),
            self.known(from, place, false),
        );
        let (possible, open) = (from - outside, from - outside - inside);
        let (by_inside, by_outside) = (claims(inside, place, true), claims(outside, place, false));
        if inside.len() > most {
            Some((
                Step::Impossible(Contradiction::TooMany { place, most }),
                by_inside.collect(),
                None,
            ))
        } else if possible.len() < fewest {
            Some((
                Step::Impossible(Contradiction::TooFew { place, fewest }),
                by_outside.collect(),
                None,
            ))
        } else if open.is_empty() {
            None
        } else if inside.len() == most {
            Some((
                Step::Full {
                    place,
                    cards: inside,
                },
                by_inside.collect(),
                Some(Fact::None(place, open)),
            ))
        } else if possible.len() == fewest {
            Some((
                Step::AllNeeded {
                    place,
                    cards: possible,
                },
                by_outside.collect(),
                Some(Fact::All(place, open)),
            ))
        } else {
            None
        }
    }

    fn by_elimination(&self, card: Card) -> Option<Inference> {
        if self.at.contains_key(&card) {
            return None;
        }
        let piles = self.piles.iter().filter(|pile| pile.from.contains(card));
        let absences = piles.map(|pile| Claim {
            card,
            place: pile.place,
            is_there: false,
        });
        let (known, open): (Vec<Claim>, Vec<Claim>) =
            absences.partition(|&claim| self.cause(claim).is_some());
        match open[..] {
            [] => Some((Step::Impossible(Contradiction::NoPlace(card)), known, None)),
            [last] => Some((
                Step::OnlyPlace {
                    card,
                    place: last.place,
                },
                known,
                Some(last.opposite().fact()),
            )),
            _ => None,
        }
    }

    /// Showings with no card in common each take a card of the hand.
    fn by_crowding(
        &self,
        Pile {
            place, from, most, ..
        }: Pile,
    ) -> Option<Inference> {
        let inside = self.known(from, place, true);
        let (mut spoken_for, mut needed) = (inside, inside.len());
        let mut needs: Vec<Claim> = claims(inside, place, true).collect();
        for &fact in &self.facts {
            let Fact::Some(seat, asked) = fact else {
                continue;
            };
            let lacking = self.known(asked, place, false);
            if Place::Seat(seat) == place && ((asked - lacking) & spoken_for).is_empty() {
                (spoken_for, needed) = (spoken_for | (asked - lacking), needed + 1);
                needs.extend(claims(lacking, place, false));
            }
        }
        (needed > most).then_some((
            Step::Impossible(Contradiction::TooMany { place, most }),
            needs,
            None,
        ))
    }

    /// These steps and all that they rest on, in order.
    fn leading_to(&self, mut waiting: Vec<StepCause>) -> Vec<Step> {
        let mut needed = BTreeSet::new();
        while let Some(cause) = waiting.pop() {
            if let Some(step) = cause.filter(|&step| needed.insert(step)) {
                waiting.extend(&self.steps[step].1);
            }
        }
        needed.into_iter().map(|step| self.steps[step].0).collect()
    }
}
