//! The notebook while a game that Parlour deals has it.

use super::*;
use crate::notebook::case::RandomId;
use crate::notebook::case::edition::Edition;
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::from_game::FromGame;
use crate::notebook::solver::simulation::SimulatedGame;

/// Ann's case after `turns`, at a table of three whose last `bots` are bots.
fn game(seed: u64, turns: usize, bots: u8) -> Case {
    let mut game = SimulatedGame::deal(Edition::CLASSIC.into(), 3, 0, seed);
    (0..turns).for_each(|_| game.play(|_, _| None));
    let mut case = game.case;
    for (seat, name) in case.seats.iter_mut().zip(["Ann", "Bob", "Cy"]) {
        seat.name = name.into();
    }
    case.from_game = Some(FromGame {
        bots: (3 - bots..3).map(SeatId).collect(),
        throws: Vec::new(),
    });
    case
}

fn won(mut case: Case) -> Case {
    case.game_over = Some(GameOver {
        winner: Some(Winner::Seat(SeatId(0))),
        ..GameOver::default()
    });
    case
}

fn follow(notebook: &mut Notebook, case: Case) -> Option<Effect> {
    let effect = notebook.send(Message::FollowGame(Box::new(case))).unwrap();
    notebook.id = notebook.controller.open_case().unwrap().0;
    effect
}

#[test]
fn a_game_writes_its_turns_and_leaves_my_marks_and_my_own_case_alone() {
    let mut notebook = Notebook::of(classic());
    let beside_the_board = notebook.id;
    follow(&mut notebook, game(7, 0, 2));
    notebook
        .change(Edit::Mark(cell(3, 1), Mark::Maybe))
        .unwrap();
    for turns in [1, 2, 9, 40] {
        assert_eq!(follow(&mut notebook, game(7, turns, 2)), None);
        assert_eq!(notebook.case().log, game(7, turns, 2).log);
        assert!(notebook.controller.latest().unwrap().learned.is_some());
    }
    follow(&mut notebook, game(7, 9, 2));
    assert_eq!(
        (notebook.case().log.len(), notebook.case().mark(cell(3, 1))),
        (40, Mark::Maybe)
    );
    assert_eq!(notebook.controller.case_to_reopen(), Some(beside_the_board));
    assert_eq!(
        Library::open(notebook.store.clone(), 2)
            .case(notebook.id)
            .map(|it| &**it),
        Some(notebook.case())
    );

    let first = notebook.case().log[0].clone();
    for edit in [
        Edit::DeleteEntry(first),
        Edit::Reset,
        Edit::HandSize(SeatId(1), Some(2)),
    ] {
        assert_eq!(notebook.change(edit), Err(CaseError::LogIsTheGames));
    }
    follow(&mut notebook, game(8, 0, 2));
    notebook.send(Message::LeaveGame(RandomId(7))).unwrap();
    assert_eq!(notebook.case().public_id, RandomId(8));
    notebook.send(Message::LeaveGame(RandomId(8))).unwrap();
    assert_eq!(notebook.controller.open_case().unwrap().0, beside_the_board);
}

#[test]
fn only_a_finished_game_against_people_is_filed_and_counts_for_the_family() {
    let mut notebook = Notebook::of(classic());
    for (seed, bots) in [(1, 1), (2, 2)] {
        follow(&mut notebook, game(seed, 3, bots));
        assert_eq!(
            follow(&mut notebook, won(game(seed, 3, bots))),
            Some(Effect::ShowEnding)
        );
    }
    (3..20).for_each(|seed| _ = follow(&mut notebook, game(seed, 1, 0)));
    let library = notebook.controller.library();
    assert_eq!((library.games_on_file(), library.games().count()), (2, 1));
    let careers = library
        .careers()
        .into_iter()
        .map(|it| (it.seat.name, it.games, it.wins));
    assert_eq!(
        Vec::from_iter(careers),
        [("Ann".into(), 1, 1), ("Bob".into(), 1, 0)]
    );
}

#[test]
fn a_format_4_case_of_a_game_opens_with_its_bots() {
    let store = Rc::new(Memory::default());
    *store.texts.borrow_mut() = serde_json::from_str(include_str!(
        "../../../../../tests/fixtures/v4/phone-whodunit.json"
    ))
    .unwrap();
    let library = Library::open(store, 1);
    let case = &library.cases()[0].1.case;
    assert!(case.log.len() >= 6 && case.is_bot(SeatId(3)));
    let names = library.careers().into_iter().map(|it| it.seat.name);
    assert_eq!(Vec::from_iter(names), ["Dad", "Gran", "Mum"]);
}
