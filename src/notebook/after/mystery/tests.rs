use std::rc::Rc;

use proptest::prelude::*;

use super::making::make_game;
use super::*;
use crate::notebook::case::Case;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::mystery::{Day, Level, Occasion};
use crate::notebook::case::seat::SeatId;
use crate::notebook::formats::link::fingerprint;
use crate::notebook::play::controller::{Controller, Edit, Message};
use crate::notebook::play::library::{Action, Library};
use crate::notebook::play::setup::Setup;
use crate::notebook::play::turn::TurnTap;
use crate::notebook::solver::pace::finish;
use crate::notebook::solver::progress::Progress;
use crate::notebook::solver::simulation::SimulatedGame;
use crate::notebook::solver::{Deals, Knowledge, Place};
use crate::notebook::testing::{cell, seeded};
use crate::support::store::testing::Memory;
use crate::text::Language;

const TODAY: Day = 20_815;

fn daily(level: Level, day: Day) -> SimulatedGame {
    finish(make_game(level, Occasion::Daily(day))).unwrap()
}

/// Follows every hint, checking each mark against the deal.
fn follow_hints(game: &SimulatedGame, case: &mut Case) {
    for _ in 0..150 {
        let hint = Hint::next(case).unwrap();
        if hint.reason == Reason::Accuse {
            return;
        }
        for (cell @ Cell { card, seat }, mark) in hint.marks {
            let holds = game.hands[usize::from(seat.0)].contains(card);
            match mark {
                Mark::Check | Mark::Cross => assert_eq!(holds, mark == Mark::Check),
                _ => assert_eq!(hint.reason, Reason::WrongMark(cell)),
            }
            case.set_mark(cell, mark);
        }
    }
    panic!("the hints go round in circles");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_mystery_has_one_answer_which_its_hints_reach_from_any_marks(
        seed: u64,
        level in 0..4usize,
        scribbles in proptest::collection::vec((0..9u8, 0..3u8, 0..5usize), 0..4),
    ) {
        let level = *Level::DIFFICULTIES.get(level).unwrap_or(&Level::Lesson);
        let game = finish(make_game(level, Occasion::Extra { seed })).unwrap();
        let mut case = game.case.clone();
        case.check().unwrap();
        let deals = finish(Deals::of(&Knowledge::of(&case))).unwrap();
        prop_assert!(game.envelope.iter().all(|card| deals.chance(card, Place::Envelope).deals == deals.count()));
        prop_assert_eq!(Progress::on_paper(&case).accusation(), None);
        for (card, seat, mark) in scribbles {
            if !case.is_in_my_hand(cell(card, seat)) {
                case.set_mark(cell(card, seat), Mark::CYCLE[mark]);
            }
        }
        follow_hints(&game, &mut case);
        prop_assert_eq!(Progress::on_paper(&case).accusation(), Some(game.envelope));
    }
}

#[test]
fn a_date_gives_the_same_cases_in_every_version() {
    let cases = Level::DIFFICULTIES.map(|level| fingerprint(&daily(level, TODAY).case));
    assert_eq!(cases, [1_717_113_246, 3_992_044_120, 1_101_723_048]);
    assert_ne!(fingerprint(&daily(Level::Gentle, TODAY + 1).case), cases[0]);
}

#[test]
fn a_date_gives_the_same_puzzle_in_every_language() {
    let puzzle = |language: Language, level| {
        let game = language.speaking(|| daily(level, TODAY));
        game.case.check().unwrap();
        let Case {
            public_id,
            deck,
            log,
            ..
        } = game.case;
        (public_id, deck.groups(), log, game.hands)
    };
    for level in [Level::Lesson].into_iter().chain(Level::DIFFICULTIES) {
        let english = puzzle(Language::ENGLISH, level);
        for language in Language::all() {
            assert_eq!(puzzle(language, level), english, "{}", language.tag());
        }
    }
}

#[test]
fn a_check_on_the_way_to_a_cross_is_no_wrong_mark() {
    let mut case = daily(Level::Lesson, TODAY).case;
    let hint = Hint::next(&case).unwrap();
    let (cell, mark) = hint.marks[0];
    case.set_mark(cell, Mark::Check);
    assert_eq!((mark, Hint::next(&case)), (Mark::Cross, Some(hint)));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = Solved {
        any: true,
        days: [1, 3, 4, 5].into(),
    };
    assert_eq!([2, 5, 6, 7].map(|today| solved.streak(today)), [1, 3, 3, 0]);
}

#[test]
fn only_the_right_answer_closes_a_mystery_and_its_day_outlives_it() {
    let (game, mut library) = (
        daily(Level::Gentle, TODAY),
        Library::open(Rc::new(Memory::default()), 1),
    );
    let id = library.start_mystery(game.case.clone(), TODAY, 0).unwrap();
    let cheat = library.act(id, Action::DeleteEntry, 0, |writer| {
        writer.delete(game.case.log[0].id);
        Ok(())
    });
    assert_eq!(cheat, Err(CaseError::MysteryIsFixed));
    (0..2).for_each(|_| library.take_hint(id, 0).unwrap());
    let innocent = (game.case.deck.groups()[0] - game.envelope)
        .iter()
        .next()
        .unwrap();
    let wrong = game.case.question_form().adding(game.envelope, innocent);
    assert_eq!(library.accuse(id, wrong, 0), Err(CaseError::WrongAnswer));
    assert_eq!(library.solved_mysteries().streak(TODAY), 0);
    library.accuse(id, game.envelope, 0).unwrap();
    assert_eq!(library.start_mystery(game.case.clone(), TODAY, 0), Ok(id));
    let mystery = library.case(id).unwrap().mystery.unwrap();
    assert_eq!((mystery.hints, mystery.wrong_answers), (1, 1));

    library
        .start_mystery(daily(Level::Gentle, TODAY + 1).case, TODAY + 1, 0)
        .unwrap();
    assert_eq!(
        (
            library.cases().len(),
            library.solved_mysteries().streak(TODAY + 1)
        ),
        (1, 1)
    );
}

#[test]
fn marking_a_clue_writes_down_all_that_it_says_and_nothing_false() {
    let game = daily(Level::Fiendish, TODAY);
    let mut controller = Controller::new(Library::open(Rc::new(Memory::default()), 1), None);
    let start = Message::StartMystery(Box::new(game.case.clone()), TODAY);
    controller.update(start, 0).0.unwrap();
    let id = controller.open_case().unwrap().0;
    for entry in &game.case.log {
        controller
            .update(Message::Edit(id, Edit::MarkClue(entry.id)), 0)
            .0
            .unwrap();
    }
    let case = controller.open_case().unwrap().1;
    assert!(case.marks.iter().all(|(Cell { card, seat }, mark)| {
        game.hands[usize::from(seat.0)].contains(card) == mark.eliminates()
    }));
    assert!(!matches!(Hint::next(case).unwrap().reason, Reason::Clue(_)));
    for (number, entry) in (1..).zip(&case.log) {
        for showing in entry.event.shown().iter().filter(|it| it.card.is_none()) {
            assert_eq!(
                case.cards_numbered(showing.seat.unwrap(), number),
                entry.event.cards()
            );
        }
    }
    let key = key_claim(&Knowledge::of(&game.case)).unwrap();
    assert!(
        matches!(key.place, Place::Seat(seat) if game.hands[usize::from(seat.0)].contains(key.card))
    );
}

#[test]
fn the_lesson_takes_its_own_turns_and_no_others() {
    let mut controller = Controller::new(Library::open(Rc::new(Memory::default()), 1), None);
    let case = finish(make(Level::Lesson, Occasion::Daily(TODAY))).unwrap();
    controller
        .update(Message::StartMystery(Box::new(case), TODAY), 0)
        .0
        .unwrap();
    let (id, mut now) = (controller.open_case().unwrap().0, 0);
    let mut form = Box::new(Setup::of(controller.open_case().unwrap().1));
    form.toggle_in_hand(
        controller
            .open_case()
            .unwrap()
            .1
            .hand
            .iter()
            .next()
            .unwrap(),
    );
    assert_eq!(
        controller
            .update(Message::Edit(id, Edit::Setup(form)), now)
            .0,
        Err(CaseError::MysteryIsFixed)
    );
    let mut tap = |controller: &mut Controller, tap| {
        now += 10_000;
        controller
            .update(
                Message::Turn {
                    id,
                    tap,
                    is_hidden: false,
                },
                now,
            )
            .0
    };
    while let Some(turn) = lesson::turn_to_log(controller.open_case().unwrap().1) {
        let question = turn.heard().iter().map(TurnTap::Card);
        for one in [TurnTap::Asker(turn.asker)].into_iter().chain(question) {
            tap(&mut controller, one).unwrap();
        }
        let showing = turn.shown.first();
        assert_eq!(
            tap(&mut controller, TurnTap::Verdict { is_right: true }),
            Err(CaseError::NotTheLessonsTurn)
        );
        if turn.asker != SeatId(0) {
            assert_eq!(
                tap(&mut controller, TurnTap::ShowerNotCaught),
                Err(CaseError::NotTheLessonsTurn)
            );
        }
        let answer = showing
            .and_then(|it| it.seat)
            .map_or(TurnTap::NobodyElse, TurnTap::Showed);
        tap(&mut controller, answer).unwrap();
        if controller.open_turn().unwrap().has_begun() {
            tap(
                &mut controller,
                TurnTap::Card(showing.unwrap().card.unwrap()),
            )
            .unwrap();
        }
    }
    let (game, mut case) = (
        daily(Level::Lesson, TODAY),
        Case::clone(controller.open_case().unwrap().1),
    );
    follow_hints(&game, &mut case);
    assert_eq!(Progress::on_paper(&case).accusation(), Some(game.envelope));
}
