//! What someone who does their own thinking has yet to notice.

use super::marking::marks_for;
use super::pace::pause;
use super::progress::Progress;
use super::steps::{self, Step};
use super::{Claim, Deductions, Fact, Knowledge, Place, Source, deduce};
use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::mark::{Cell, Mark};
use crate::support::sorting::SharedSort;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Nudge {
    /// What is certain, and not in the grid.
    pub(crate) claim: Claim,
    /// A mark of mine that says otherwise.
    pub(crate) wrong_mark: Option<Cell>,
    /// Those that would put the grid right. No mark says only that a card is out of the envelope.
    pub(crate) marks: Vec<(Cell, Mark)>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Nudges {
    /// What they follow from.
    pub(crate) knowledge: Knowledge,
    /// Wrong marks if there are any. Otherwise the most useful first, and among those the easiest.
    pub(crate) all: Vec<Nudge>,
}

impl Nudges {
    /// `None` if the notes clash, and no one mark is to blame.
    pub(crate) async fn of(case: &Case) -> Option<Self> {
        let knowledge = Knowledge::with_numbered_marks(case);
        let Some(known) = deduce(&knowledge).await else {
            return Self::about_wrong_marks(&knowledge).await;
        };
        let mut ranked = Vec::new();
        for claim in unnoticed(case, &known) {
            let marks = marks_for(claim.fact(), case);
            // The grid does not say where such a card is, but it has nothing more to mark either.
            let is_unmarkable = marks.is_empty();
            if !is_unmarkable || claim.place == Place::Envelope {
                let steps = steps::towards(&knowledge, claim);
                let effort = (steps.contains(&Step::TryEveryDeal), steps.len());
                let nudge = Nudge {
                    claim,
                    wrong_mark: None,
                    marks,
                };
                ranked.push(((is_unmarkable, !claim.is_there, effort), nudge));
            }
            pause().await;
        }
        ranked.shared_sort_by_key(|&(rank, _)| rank);
        let all = ranked.into_iter().map(|(_, nudge)| nudge).collect();
        Some(Self { knowledge, all })
    }

    async fn about_wrong_marks(with_marks: &Knowledge) -> Option<Self> {
        let is_by_hand = |source| matches!(source, Source::Mark(_) | Source::Number(..));
        let mut knowledge = with_marks.clone();
        knowledge.clues.retain(|clue| !is_by_hand(clue.source));
        let known = deduce(&knowledge).await?;
        let denied = |&fact: &Fact| {
            let (Fact::All(place, cards) | Fact::None(place, cards)) = fact else {
                return None;
            };
            known
                .claim(cards.only()?, place)
                .filter(|it| it.opposite().fact() == fact)
        };
        let all = Vec::from_iter(with_marks.clues.iter().filter_map(|clue| {
            let Source::Mark(cell) = clue.source else {
                return None;
            };
            Some(Nudge {
                claim: clue.facts.iter().find_map(denied)?,
                wrong_mark: Some(cell),
                marks: vec![(cell, Mark::Empty)],
            })
        }));
        (!all.is_empty()).then_some(Self { knowledge, all })
    }
}

/// What may be worth a nudge. Once a card's place is certain, the places where it is not are of no interest.
fn unnoticed(case: &Case, known: &Deductions) -> Vec<Claim> {
    let on_paper = Progress::on_paper(case);
    let others = case.seats.iter().filter(|seat| case.me != Some(seat.id));
    let others = Vec::from_iter(others.map(|seat| Place::Seat(seat.id)));
    let answers = known.certain(Place::Envelope);
    let placed = (others.iter()).fold(answers | case.my_cards(), |all, &it| {
        all | known.certain(it)
    });
    let open_kinds = case
        .deck
        .groups()
        .into_iter()
        .filter(|&it| (it & answers).is_empty());
    let still_open = open_kinds.flat_map(CardSet::iter).collect::<CardSet>() - on_paper.eliminated;
    let solved = on_paper.solved();

    let mut wanted = vec![(Place::Envelope, (answers - solved) | (still_open - placed))];
    wanted.extend(
        others
            .iter()
            .map(|&it| (it, known.certain(it) | (case.deck.cards() - placed))),
    );
    let claims = |(place, cards): (Place, CardSet)| {
        cards.iter().filter_map(move |it| known.claim(it, place))
    };
    wanted.into_iter().flat_map(claims).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::notebook::case::deck::Deck;
    use crate::notebook::case::edition::Edition;
    use crate::notebook::case::mark::NumberedMark;
    use crate::notebook::case::rules::Help;
    use crate::notebook::case::seat::SeatId;
    use crate::notebook::solver::FilledIn;
    use crate::notebook::solver::pace::finish;
    use crate::notebook::solver::simulation::SimulatedGame;
    use crate::notebook::testing::{card, cell, classic, seeded};

    fn played(seed: u64, players: usize, turns: usize, help: Help) -> SimulatedGame {
        let deck = Deck::from(Edition::all().next().unwrap());
        let mut game = SimulatedGame::deal(deck, players, 0, seed);
        (0..turns).for_each(|_| game.play(|_, _| None));
        game.case.help = help;
        game
    }

    fn is_true(
        game: &SimulatedGame,
        Claim {
            card,
            place,
            is_there,
        }: Claim,
    ) -> bool {
        let cards = match place {
            Place::Seat(seat) => game.hands[usize::from(seat.0)],
            Place::Envelope => game.envelope,
            Place::Leftovers => CardSet::EMPTY,
        };
        cards.contains(card) == is_there
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn nudges_are_true_mend_a_wrong_mark_and_lead_to_all_that_is_solved(
            seed: u64, players in 3..=6usize, turns in 0..30usize, is_clerk: bool,
        ) {
            let mut game = played(seed, players, turns, if is_clerk { Help::Clerk } else { Help::Paper });
            let known = finish(deduce(&Knowledge::of(&game.case))).unwrap();
            let wrong = Cell { card: game.hands[0].iter().next().unwrap(), seat: SeatId(1) };
            game.case.set_mark(wrong, Mark::Check);
            let first = finish(Nudges::of(&game.case)).unwrap().all;
            prop_assert_eq!(Vec::from_iter(first.iter().map(|it| it.wrong_mark)), [Some(wrong)]);
            for round in 0.. {
                let all = finish(Nudges::of(&game.case)).unwrap().all;
                prop_assert!(round < 130 && all.iter().all(|it| is_true(&game, it.claim)));
                let Some(nudge) = all.first().filter(|it| !it.marks.is_empty()) else { break };
                nudge.marks.iter().for_each(|&(cell, mark)| game.case.set_mark(cell, mark));
            }
            prop_assert_eq!(Progress::on_paper(&game.case).solved(), Progress::deduced(&game.case, &known).solved());
        }

        #[test]
        fn the_clerk_writes_down_each_turn_and_nothing_more(seed: u64, players in 3..=6usize, turns in 0..30usize) {
            let case = played(seed, players, turns, Help::Clerk).case;
            let filled_in = FilledIn::of(&case, None);
            let turns = Vec::from_iter(case.log.iter().filter_map(|entry| match &entry.event {
                crate::notebook::case::log::Event::Suggestion(turn) => Some(turn),
                _ => None,
            }));
            for seat in case.seats.iter().map(|seat| seat.id) {
                for card in case.deck.cards().iter() {
                    let passed = turns.iter().any(|it| it.passed.contains(&seat) && it.heard().contains(card));
                    let seen = case.cards_seen_with(seat).contains(card);
                    prop_assert_eq!(filled_in.holds(Cell { card, seat }), (passed || seen).then_some(seen));
                }
            }
            for turn in turns {
                for seat in turn.shown.iter().filter(|it| it.card.is_none()).filter_map(|it| it.seat) {
                    prop_assert!(filled_in.showings.iter().any(|it| (it.seat, it.cards) == (seat, turn.heard())));
                }
            }
            prop_assert_eq!(Progress::on_paper(&case).eliminated, case.cards_seen());
        }
    }

    #[test]
    fn a_number_counts_only_once_it_is_on_a_card_of_each_kind() {
        let mut case = Case {
            help: Help::Paper,
            hand: [0, 6].map(card).into_iter().collect(),
            ..classic()
        };
        let mut number = |card| {
            case.numbered_marks
                .insert(NumberedMark::new(cell(card, 2), 1));
            let all = finish(Nudges::of(&case)).unwrap().all;
            all.first().map(|nudge| nudge.marks.clone())
        };
        assert_eq!([number(12), number(0)], [None, None]);
        assert_eq!(number(6), Some(vec![(cell(12, 2), Mark::Check)]));
    }

    #[test]
    fn marks_that_clash_only_with_each_other_get_no_nudge() {
        let mut case = classic();
        (1..3).for_each(|seat| case.set_mark(cell(4, seat), Mark::Check));
        assert_eq!(finish(Nudges::of(&case)), None);
    }
}
