//! Turns, tapped in on the cards.

use proptest::prelude::*;

use super::*;
use crate::notebook::case::edition::Edition;
use crate::notebook::formats::link;
use crate::notebook::play::turn::TurnTap;
use crate::notebook::solver::Claim;
use crate::notebook::solver::simulation::SimulatedGame;
use crate::notebook::solver::whereabouts::Whereabouts;
use crate::notebook::testing::seeded;
use crate::support::random::Random;
use crate::support::store::Store;

pub(super) fn pick(number: u8) -> TurnTap {
    TurnTap::Card(card(number))
}

pub(super) fn asker(seat: u8) -> TurnTap {
    TurnTap::Asker(SeatId(seat))
}

pub(super) fn showed(seat: u8) -> TurnTap {
    TurnTap::Showed(SeatId(seat))
}

impl Notebook {
    pub(super) fn tap(&mut self, taps: &[TurnTap]) {
        self.tap_while(false, taps);
    }

    pub(super) fn tap_while(&mut self, is_hidden: bool, taps: &[TurnTap]) {
        for &tap in taps {
            let id = self.id;
            self.send(Message::Turn { id, tap, is_hidden }).unwrap();
        }
    }

    pub(super) fn reload(&mut self) {
        let library = Library::open(self.store.clone(), self.now);
        self.controller = Controller::new(library, Some(self.id));
        self.send(Message::Resume).unwrap();
    }

    pub(super) fn correct(&mut self, place: usize, taps: &[TurnTap]) {
        self.begin_correcting(place, taps);
        self.tap(&[TurnTap::Save]);
    }

    pub(super) fn begin_correcting(&mut self, place: usize, taps: &[TurnTap]) {
        let (slot, is_accusation) = (Slot::Over(self.case().log[place].id), false);
        self.tap(&[TurnTap::Begin {
            slot,
            is_accusation,
        }]);
        self.tap(taps);
    }

    pub(super) fn events(&self) -> Vec<Event> {
        crate::notebook::testing::events_of(self.case())
    }

    pub(super) fn picks(&self) -> [Option<u8>; 3] {
        let picks = self.controller.open_turn().unwrap().turn.picks();
        [0, 1, 2].map(|kind| {
            (picks.cards & self.case().deck.groups()[kind])
                .only()
                .map(Card::number)
        })
    }

    fn lesson(&self) -> String {
        let learned = self.controller.latest().unwrap().learned.unwrap();
        Words(self.case()).learned(&learned, None).0
    }
}

#[test]
fn cards_go_in_any_order_and_a_turn_without_a_suggestion_logs_nothing() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[TurnTap::NoSuggestion(SeatId(0)); 2]);
    notebook.tap(&[pick(20), pick(7), pick(8), pick(4), showed(3), showed(3)]);
    assert_eq!(
        notebook.events(),
        [suggestion(1, [4, 8, 20], &[2], Some((3, None)))]
    );
}

#[test]
fn a_half_entered_turn_outlives_a_reload_and_a_correction_made_meanwhile() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[asker(1), pick(3), pick(6), pick(12), showed(2)]);
    notebook.tap(&[asker(4), pick(5), pick(13)]);
    notebook.reload();
    notebook.correct(0, &[pick(7)]);
    notebook.reload();
    assert_eq!(notebook.picks(), [Some(5), None, Some(13)]);
    notebook.tap(&[pick(9), showed(5)]);
    assert_eq!(
        notebook.events(),
        [
            suggestion(1, [3, 7, 12], &[], Some((2, None))),
            suggestion(4, [5, 9, 13], &[], Some((5, None)))
        ]
    );
}

#[test]
fn deleting_the_entry_under_correction_writes_nothing_in_its_place() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[asker(1), pick(3), pick(6), pick(12), showed(2)]);
    notebook.begin_correcting(0, &[]);
    let deleted = notebook.change(Edit::DeleteEntry(notebook.case().log[0].clone()));
    assert_eq!(
        deleted,
        Ok(Some(Effect::Tell(notebook.id, Report::OpenEntryGone)))
    );
    notebook.tap(&[showed(3)]);
    assert_eq!(notebook.events(), []);
}

#[test]
fn a_card_not_caught_keeps_the_passes_on_the_others_and_pins_nothing_on_the_shower() {
    let mut notebook = holding_three(Help::Deduce);
    let seat = |id| Place::Seat(SeatId(id));
    // Had the room been caught, Grandad would have to hold it or the Candlestick.
    notebook
        .change(Edit::Mark(cell(12, 4), Mark::Check))
        .unwrap();
    notebook.tap(&[
        asker(1),
        pick(0),
        pick(6),
        TurnTap::CardsNotCaught,
        showed(3),
    ]);
    assert_eq!(
        notebook.places_of(6),
        [seat(1), seat(3), seat(4), seat(5), Place::Envelope]
    );
    assert!(notebook.places_of(13).contains(&seat(2)));

    notebook.correct(0, &[pick(12)]);
    assert_eq!(notebook.places_of(6), [seat(3)]);
    assert_eq!(notebook.lesson(), "Grandad holds Candlestick.");
}

#[test]
fn with_the_shower_not_caught_nobody_has_passed_and_the_card_that_i_saw_is_ruled_out() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[
        pick(3),
        pick(6),
        pick(12),
        TurnTap::ShowerNotCaught,
        TurnTap::Saw(Some(card(6))),
    ]);
    let others = Vec::from_iter((1..6).map(|id| Place::Seat(SeatId(id))));
    assert_eq!(notebook.places_of(6), others);
    assert_eq!(
        notebook.places_of(12),
        [others, vec![Place::Envelope]].concat()
    );
}

#[test]
fn what_was_learned_is_said_with_what_it_solves() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[pick(3), pick(6), pick(12), showed(2), pick(3)]);
    assert_eq!(notebook.lesson(), "Gran holds Reverend Green.");
    notebook.tap(&[asker(0), pick(4), pick(6), pick(12), showed(3), pick(4)]);
    assert_eq!(
        notebook.lesson(),
        "Grandad holds Mrs Peacock, so Professor Plum is in the envelope."
    );
}

#[test]
fn so_joins_only_a_cause_to_its_effect() {
    let claims = [
        Claim {
            card: card(6),
            place: Place::Seat(SeatId(1)),
            is_there: true,
        },
        Claim {
            card: card(6),
            place: Place::Envelope,
            is_there: false,
        },
        Claim::answer(card(4)),
        Claim {
            card: card(5),
            place: Place::Envelope,
            is_there: false,
        },
        Claim {
            card: card(3),
            place: Place::Seat(SeatId(1)),
            is_there: true,
        },
    ];
    assert_eq!(
        Words(&classic()).learned(&claims, None).0,
        "Mrs Peacock is in the envelope."
    );
}

#[test]
fn a_second_tap_on_the_card_that_ended_a_turn_counts_only_if_the_next_turn_follows() {
    let mut notebook = holding_three(Help::Deduce);
    let mut tap_quickly = |pause, taps: &[TurnTap]| {
        notebook.now += pause;
        for &tap in taps {
            notebook.now += 150;
            let (id, is_hidden) = (notebook.id, false);
            let message = Message::Turn { id, tap, is_hidden };
            notebook.controller.update(message, notebook.now).0.unwrap();
        }
        notebook.picks()
    };
    let mine = [asker(0), pick(3), pick(6), pick(12), showed(2), pick(3)];
    tap_quickly(0, &mine);
    assert_eq!(tap_quickly(0, &[pick(3)]), [None; 3]);
    assert_eq!(tap_quickly(20_000, &[pick(7)]), [None, Some(7), None]);
    tap_quickly(0, &mine);
    assert_eq!(
        tap_quickly(0, &[pick(3), pick(7)]),
        [Some(3), Some(7), None]
    );
}

#[test]
fn while_notes_are_hidden_the_card_that_i_saw_is_asked_for_later() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap_while(true, &[pick(3), pick(6), pick(12), showed(2)]);
    notebook.reload();
    let [Prompt::WhichCard(shown)] = notebook.controller.prompts()[..] else {
        panic!("the card was never asked for")
    };
    notebook
        .change(Edit::NameCard(shown, Some(card(12))))
        .unwrap();
    assert_eq!(
        notebook.events(),
        [suggestion(0, [3, 6, 12], &[1], Some((2, Some(12))))]
    );
}

#[test]
fn a_card_struck_on_the_checklist_says_only_that_it_is_not_in_the_envelope() {
    let mut notebook = Notebook::of(Case {
        help: Help::Paper,
        ..classic()
    });
    for number in [6, 7, 7] {
        notebook.change(Edit::Strike(card(number))).unwrap();
    }
    notebook.change(Edit::Help(Help::Deduce)).unwrap();
    assert_eq!(
        notebook.places_of(6),
        Vec::from_iter((0..6).map(|id| Place::Seat(SeatId(id))))
    );
    assert!(notebook.places_of(7).contains(&Place::Envelope));
}

#[test]
fn on_paper_a_card_that_i_was_shown_is_struck_through_and_nothing_is_deduced() {
    let mut notebook = holding_three(Help::Paper);
    notebook.tap(&[pick(3), pick(6), pick(12), showed(2), pick(6)]);
    notebook.tap(&[asker(0), pick(4), pick(7), pick(13), TurnTap::NobodyElse]);
    assert_eq!(
        notebook.change(Edit::Strike(card(6))),
        Ok(Some(Effect::Tell(notebook.id, Report::SeenAtTheTable)))
    );
    let case = notebook.case();
    let places = Whereabouts::of_all(case, &notebook.controller.findings().progress(case), None);
    assert_eq!(
        places[6..8],
        [Whereabouts::With(SeatId(2)), Whereabouts::Open]
    );
}

#[test]
fn a_stored_case_and_link_with_half_heard_turns_open_and_so_does_the_turn_in_hand() {
    let mut notebook = holding_three(Help::Deduce);
    let fixture = |name| {
        let path = format!("{}/tests/fixtures/v3/{name}", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap()
    };
    notebook.store.texts.borrow_mut().clear();
    for (kind, name) in [("case", "half-heard-case.json"), ("turn", "turn.json")] {
        let key = format!("{kind}-{}", notebook.id);
        notebook.store.write(&key, &fixture(name)).unwrap();
    }
    notebook.reload();
    let said = Vec::from_iter(
        notebook
            .events()
            .iter()
            .map(|event| Words(notebook.case()).event(event)),
    );
    assert_eq!(
        said,
        [
            "You asked about Reverend Green, Candlestick and Kitchen. Someone showed Candlestick.",
            "Dad asked about Mrs Peacock, Ballroom and a card that was not caught. Gran had none of them. Grandad showed one of them."
        ]
    );
    assert_eq!(notebook.picks(), [Some(5), None, Some(20)]);
    assert_eq!(
        &link::open(&fixture("half-heard-link.txt")).unwrap(),
        notebook.case()
    );
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn whatever_is_missed_no_certainty_is_false_and_completing_the_log_gives_the_turns_played(players in 3..=6usize, seed: u64) {
        let (mut game, mut random) = (SimulatedGame::deal(Edition::CLASSIC.into(), players, 0, seed), Random::seeded(seed));
        let mut notebook = Notebook::of(Case { help: Help::Deduce, ..game.case.clone() });
        (0..18).for_each(|_| game.play(|_, _| None));
        let played = Vec::from_iter(game.case.log.iter().map(|entry| entry.event.clone()));
        let turns = played.iter().filter_map(|event| match event {
            Event::Suggestion(turn) => Some(turn),
            _ => None,
        });
        let answer = |turn: &Suggestion| turn.shown.first().and_then(|showing| showing.seat).map_or(TurnTap::NobodyElse, TurnTap::Showed);
        for turn in turns.clone() {
            let heard = turn.heard().iter().filter(|_| random.below(4) > 0);
            notebook.tap(&Vec::from_iter([TurnTap::Asker(turn.asker)].into_iter().chain(heard.map(TurnTap::Card))));
            notebook.reload();
            let answer = if random.below(4) > 0 { answer(turn) } else { TurnTap::ShowerNotCaught };
            notebook.tap(&[TurnTap::CardsNotCaught, answer]);
            let is_asked = notebook.controller.open_turn().unwrap().has_begun();
            let was_heard = |card: Card| notebook.picks().contains(&Some(card.index() as u8));
            let seen = turn.shown.first().and_then(|showing| showing.card).filter(|&card| was_heard(card));
            notebook.tap(&Vec::from_iter(is_asked.then_some(TurnTap::Saw(seen))));

            let deductions = notebook.controller.findings().deductions.expect("true notes never clash");
            let hands = (0..).map(|id| Place::Seat(SeatId(id))).zip(game.hands.clone());
            for (place, truth) in hands.chain([(Place::Envelope, game.envelope)]) {
                prop_assert!(truth.is_within(deductions.possible(place)) && deductions.certain(place).is_within(truth));
            }
        }
        for (place, turn) in turns.enumerate() {
            let missed = turn.heard() - notebook.case().log[place].event.cards();
            notebook.correct(place, &Vec::from_iter(missed.iter().map(TurnTap::Card).chain([answer(turn)])));
        }
        let public = |events: Vec<Event>| Vec::from_iter(events.into_iter().map(Event::without_shown_cards));
        prop_assert_eq!(public(notebook.events()), public(played));
    }
}
