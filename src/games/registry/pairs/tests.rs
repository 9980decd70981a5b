use super::*;
use crate::games::MoveRefusal;
use crate::games::erased::Bot;

fn start(grid: Grid, seats: usize, random: &mut Random) -> Pairs {
    let theme = Theme::Icons;
    Pairs::start(Options { grid, theme }, seats, None, random)
}

/// Tiles 0 and 1 match, then 2 and 3, and so on.
fn in_order(seats: usize) -> Pairs {
    let game = start(Grid::Small, seats, &mut Random::seeded(0));
    Pairs {
        faces: Grid::Small.faces().collect(),
        ..game
    }
}

fn flip(game: &mut Pairs, tiles: impl IntoIterator<Item = u8>) {
    for tile in tiles {
        game.apply(game.turn, Move::Flip { tile }, &mut Random::seeded(0))
            .unwrap();
    }
}

#[test]
fn a_match_plays_again_and_a_miss_passes_the_turn() {
    let mut game = in_order(2);
    flip(&mut game, [0, 1]);
    assert_eq!((game.turn(), game.moves), (Some(SeatIndex(0)), 1));
    flip(&mut game, [2, 4]);
    assert_eq!((game.turn(), game.moves), (Some(SeatIndex(1)), 2));
    // The next player need not wait for the miss to be hidden.
    flip(&mut game, [4]);
    assert_eq!(game.lone, Some(4));
}

#[test]
fn the_same_tile_twice_is_not_a_move() {
    let mut game = in_order(1);
    flip(&mut game, [3]);
    let again = game.apply(SeatIndex(0), Move::Flip { tile: 3 }, &mut Random::seeded(0));
    assert_eq!(
        (again, game.moves, game.lone),
        (Err(MoveRefusal::Illegal), 0, Some(3))
    );
}

#[test]
fn ties_share_the_higher_place_and_a_forfeit_comes_last() {
    let mut game = in_order(4);
    flip(&mut game, (0..8).chain([8, 10]));
    flip(&mut game, (8..12).chain([12, 14]));
    game.forfeit(SeatIndex(0));
    flip(&mut game, 12..16);
    assert_eq!(game.outcome().unwrap().places, [4, 1, 1, 3]);
}

#[test]
fn the_last_player_left_wins_whatever_the_score() {
    let mut game = in_order(2);
    flip(&mut game, 0..14);
    game.forfeit(SeatIndex(0));
    assert_eq!(game.outcome().unwrap().places, [2, 1]);
}

#[test]
fn no_view_depends_on_a_tile_that_is_face_down() {
    for seed in 0..2_000 {
        let random = &mut Random::seeded(seed);
        let mut game = start(Grid::Small, 2, random);
        for _ in 0..random.below(60) {
            if let Some(chosen) = random.pick(Pairs::legal_moves(&game.view(None)).into_iter()) {
                game.apply(game.turn, chosen, random).unwrap();
            }
        }
        let mut other = game.clone();
        let hidden = |&tile: &usize| game.owners[tile].is_none() && game.lone != Some(tile as u8);
        let tiles: Vec<usize> = (0..16).filter(hidden).collect();
        let mut faces: Vec<u8> = tiles.iter().map(|&tile| game.faces[tile]).collect();
        random.shuffle(&mut faces);
        tiles
            .iter()
            .zip(faces)
            .for_each(|(&tile, face)| other.faces[tile] = face);
        for viewer in [None, Some(SeatIndex(0)), Some(SeatIndex(1))] {
            assert_eq!(game.view(viewer), other.view(viewer));
        }
    }
}

/// The mean moves of a bot playing alone, and its standard error.
fn solo_moves(skill: Skill, grid: Grid, games: u64) -> (f64, f64) {
    let moves: Vec<f64> = (0..games)
        .map(|seed| {
            let random = &mut Random::seeded(seed);
            let (mut game, mut bot) = (start(grid, 1, random), Bot::new(skill));
            while let Some(seat) = game.turn() {
                let chosen = bot
                    .choose::<Pairs>(seat, &game.view(Some(seat)), random)
                    .unwrap();
                for event in game.make(seat, chosen, random) {
                    Pairs::remember(&mut bot.memory, &event, skill, random);
                }
            }
            game.moves.into()
        })
        .collect();
    let count = games as f64;
    let mean = moves.iter().sum::<f64>() / count;
    let variance = moves
        .iter()
        .map(|moves| (moves - mean).powi(2))
        .sum::<f64>()
        / count;
    (mean, (variance / count).sqrt())
}

#[test]
fn the_perfect_bot_takes_the_moves_that_theory_gives() {
    for (grid, theory) in [(Grid::Small, 12.393), (Grid::Large, 28.533)] {
        let (mean, error) = solo_moves(Skill::Perfect, grid, 4_000);
        println!("{grid:?}: {mean:.3} ± {error:.3}");
        assert!(
            error < 0.02 && (mean - theory).abs() < 3.0 * error,
            "{mean} ± {error}"
        );
    }
}

#[test]
fn a_better_memory_takes_fewer_moves() {
    let [forgetful, sharp, perfect] = [Skill::Forgetful, Skill::Sharp, Skill::Perfect]
        .map(|skill| solo_moves(skill, Grid::Large, 200).0);
    println!("{forgetful:.1}, {sharp:.1}, {perfect:.1}");
    assert!(forgetful > sharp * 1.3 && sharp > perfect * 1.2);
}

#[test]
fn bests_go_by_time_then_moves_for_each_grid_and_theme() {
    let (mut bests, icons) = (Bests::default(), Options::default());
    let runs = [
        (20_000, 9),
        (21_000, 8),
        (20_000, 8),
        (20_000, 9),
        (19_000, 11),
    ];
    let are_best = runs.map(|(time, moves)| bests.note(icons, Run { time, moves }));
    assert_eq!(are_best, [true, false, true, false, true]);
    let (theme, time, moves) = (Theme::Animals, 90_000, 8);
    assert!(bests.note(Options { theme, ..icons }, Run { time, moves }));
    assert_eq!(
        bests.at(icons).map(|run| (run.time, run.moves)),
        Some((19_000, 11))
    );
}

#[test]
fn animals_are_icons_to_the_first_release() {
    let animals = Options {
        theme: Theme::Animals,
        ..Options::default()
    };
    let written = crate::support::json::encode(&animals);
    assert_eq!(written, r#"{"grid":"4x4","theme":"icons","animals":true}"#);
    assert_eq!(serde_json::from_str::<Options>(&written).unwrap(), animals);
}
