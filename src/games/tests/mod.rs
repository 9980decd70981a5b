//! What must hold for every game, and for the runner.

pub(crate) mod last_stone;
mod on_one_phone;

use super::registry::pairs::{self, Grid, Pairs, Theme};
use super::registry::suit_clash::{self, SuitClash};
use super::registry::whodunit::Whodunit;
use super::*;
use crate::support::json::{Json, encode};
use crate::support::random::Random;

pub(crate) fn flip(tile: u8) -> AnyMove {
    Json::of(&pairs::Move::Flip { tile })
}

fn deal(rules: GameRules, bots: &[Option<Skill>], clock: TurnClock, seed: u64) -> Match {
    let terms = Terms {
        rules,
        turn_clock: Some(clock),
        target: None,
    };
    let entrants = Vec::from_iter(bots.iter().map(|&bot| Entrant {
        bot,
        last_seat: None,
        points: 0,
    }));
    Match::deal(&terms, &entrants, None, seed)
}

fn legal_moves(kind: Kind, runner: &Match, seat: SeatIndex) -> Vec<AnyMove> {
    match runner.turn() == Some(seat) {
        true => kind.game().legal_moves(&runner.scene(Some(seat)).view),
        false => Vec::new(),
    }
}

/// Fields that a game does not know are ignored, so another game's move may be one of its own too.
fn has_every_field_of(tried: &AnyMove, legal: &AnyMove) -> bool {
    let fields = |chosen| serde_json::from_str::<serde_json::Map<_, _>>(&encode(chosen)).unwrap();
    let tried = fields(tried);
    (fields(legal).iter()).all(|(name, value)| tried.get(name) == Some(value))
}

/// People who move at random, dawdle, try other games' moves and walk away, beside bots.
fn play_out(rules: &GameRules, all_moves: &[AnyMove], seed: u64) {
    let (kind, random) = (rules.kind, &mut Random::seeded(seed));
    let seats = random.pick(kind.seats.clone()).unwrap();
    let bots = Vec::from_iter((0..seats).map(|_| kind.skills.get(random.below(5)).copied()));
    let mut runner = deal(rules.clone(), &bots, TurnClock::Hard, seed);
    if seed.is_multiple_of(2) {
        runner = runner.in_a_room();
    }
    for _ in 0..20_000 {
        // Only a sound deal can be read back.
        if runner.is_over() || random.below(8) == 0 {
            runner = serde_json::from_str(&encode(&runner)).unwrap();
        }
        let (seat, tried) = (
            SeatIndex(random.below(MOST_SEATS + 1) as u8),
            random.pick(all_moves.iter()).unwrap(),
        );
        if random.below(4) == 0 {
            let legal = legal_moves(kind, &runner, seat);
            if !legal.contains(tried) {
                let before = encode(&runner);
                let is_right = match runner.play(seat, tried) {
                    Ok(_) => legal.iter().any(|legal| has_every_field_of(tried, legal)),
                    Err(_) => encode(&runner) == before,
                };
                assert!(is_right, "{} at seed {seed}: {}", kind.id, encode(tried));
            }
        }
        let Some(turn) = runner.turn() else {
            let places = runner.scene(None).outcome.unwrap().places;
            // Only at Whodunit can everyone lose.
            let best = if kind == kind_of::<Whodunit>() { 2 } else { 1 };
            return assert!(
                places.len() == seats && places.iter().any(|&place| place <= best),
                "seed {seed}"
            );
        };
        assert!(runner.is_playing(turn), "seed {seed}");
        match (random.below(200), runner.due_in()) {
            (0, _) if seats > 1 => _ = runner.forfeit(&[seat]),
            (1, _) if seats > 1 => _ = runner.forfeit(&[seat, seat.next(seats)]),
            (2..100, Some(due)) => {
                runner.pass_time(due);
                assert!(
                    !runner.act_if_due().unwrap().events.is_empty(),
                    "seed {seed}"
                );
            }
            _ => {
                let chosen = random.pick(legal_moves(kind, &runner, turn).into_iter());
                runner.play(turn, &chosen.unwrap()).unwrap();
            }
        }
    }
    panic!("seed {seed} did not end");
}

#[test]
fn every_game_keeps_its_cards_refuses_bad_moves_and_ends() {
    let opening_moves = |(kind, seed): (Kind, u64)| {
        let runner = deal(
            GameRules::usual(kind),
            &vec![None; *kind.seats.start()],
            TurnClock::Hard,
            seed,
        );
        // A game with hundreds must not crowd out the others' moves.
        legal_moves(kind, &runner, runner.turn().unwrap())
            .into_iter()
            .take(40)
    };
    let deals = Kind::all().flat_map(|kind| (0..20).map(move |seed| (kind, seed)));
    let all_moves = Vec::from_iter(deals.flat_map(opening_moves).chain([flip(200)]));
    let (grid, theme) = (Grid::Large, Theme::Animals);
    let others = [
        (GameRules::of::<Pairs>(&pairs::Options { grid, theme }), 10),
        (
            GameRules::of::<SuitClash>(&suit_clash::Options { draw_until: true }),
            400,
        ),
    ];
    for (rules, deals) in Kind::all()
        .map(|kind| (GameRules::usual(kind), 400))
        .chain(others)
    {
        (0..deals).for_each(|seed| play_out(&rules, &all_moves, seed));
    }
}

/// The tiles of a deal of Pairs, partners together, found by trying them on copies.
fn tiles_in_pairs(runner: &Match) -> Vec<AnyMove> {
    let face =
        |tile: &AnyMove| match runner.clone().play(SeatIndex(0), tile).unwrap().events[0].read() {
            Some(pairs::Event::Turned { face, .. }) => face,
            _ => unreachable!(),
        };
    let mut tiles = Vec::from_iter((0..16).map(flip));
    tiles.sort_by_key(face);
    tiles
}

#[test]
fn the_turn_clock_restarts_at_a_match_and_hides_a_lone_tile_when_it_runs_out() {
    let kind = kind_of::<Pairs>();
    for (clock, length) in [(TurnClock::Usual, 30_000), (TurnClock::Hard, 15_000)] {
        let mut runner = deal(GameRules::usual(kind), &[None, None], clock, 1);
        let moves = tiles_in_pairs(&runner);
        runner.pass_time(4_000);
        runner.play(SeatIndex(0), &moves[0]).unwrap();
        assert_eq!(runner.due_in(), Some(length - 4_000));
        runner.play(SeatIndex(0), &moves[1]).unwrap();
        assert_eq!(runner.due_in(), Some(length));
        runner.play(SeatIndex(0), &moves[2]).unwrap();
        runner.pass_time(length - 1);
        assert!(runner.act_if_due().is_none());
        runner.pass_time(1);
        assert_eq!(
            encode(&runner.act_if_due().unwrap().events),
            r#"[{"type":"timed_out","seat":0}]"#
        );
        assert_eq!(legal_moves(kind, &runner, SeatIndex(1)).len(), 14);
    }
}

#[test]
fn a_solo_run_is_timed_in_tenths_from_the_first_tap_to_the_last() {
    let kind = kind_of::<Pairs>();
    let mut runner = deal(GameRules::usual(kind), &[None], TurnClock::Hard, 1);
    for chosen in tiles_in_pairs(&runner) {
        runner.pass_time(1_003);
        runner.play(SeatIndex(0), &chosen).unwrap();
    }
    runner.pass_time(60_000);
    let run = kind.game().solo_run(&runner.scene(None)).unwrap();
    assert_eq!((run.time, run.moves), (15_000, 8));
}

#[test]
fn a_match_is_won_at_the_target_by_one_player_alone() {
    let winner = |points: [u32; 3]| {
        MatchScore {
            target: 5,
            points: points.into(),
        }
        .winner()
    };
    assert_eq!(
        [[4, 3, 0], [5, 5, 0], [5, 6, 0], [0, 0, 5]].map(winner),
        [None, None, Some(SeatIndex(1)), Some(SeatIndex(2))]
    );
}
