use super::leaderboards::Leaderboards;
use super::*;
use crate::games::registry::pairs::{Options, Pairs, Theme};
use crate::games::registry::suit_clash::SuitClash;
use crate::games::{GameRules, Run, kind_of};
use crate::net::hub::Batch;
use crate::net::protocol::{Leaderboard, RowScore};
use crate::net::room::GameResult;
use crate::net::visitor::PlayerId;
use crate::support::random::Random;

fn with_guests(count: u8) -> (tempfile::TempDir, Connection) {
    let folder = tempfile::tempdir().unwrap();
    let mut db = open(folder.path()).unwrap();
    (0..count).for_each(|guest| _ = players::add_guest(&mut db, [guest; 32], 0).unwrap());
    (folder, db)
}

fn record(db: &mut Connection, results: impl IntoIterator<Item = GameResult>) -> Leaderboards {
    let boards = Leaderboards::load(db).unwrap();
    rooms::write(
        db,
        &Batch {
            results: results.into_iter().collect(),
            ..Batch::default()
        },
        &boards,
    )
    .unwrap();
    boards
}

fn pairs(theme: Theme) -> GameRules {
    GameRules::of::<Pairs>(&Options {
        theme,
        ..Options::default()
    })
}

fn solo(player: i64, theme: Theme, time: u64, moves: u32) -> GameResult {
    GameResult::Solo {
        player: PlayerId(player),
        rules: pairs(theme),
        run: Run { time, moves },
    }
}

#[test]
fn a_solo_board_has_each_players_best_by_time_then_moves() {
    let (_folder, mut db) = with_guests(4);
    let runs = [
        (1, 900, 9),
        (1, 800, 20),
        (1, 850, 8),
        (2, 800, 12),
        (3, 800, 12),
        (4, 801, 8),
    ];
    record(
        &mut db,
        runs.map(|(player, time, moves)| solo(player, Theme::Icons, time, moves)),
    );
    let boards = record(&mut db, [solo(4, Theme::Animals, 1, 8)]);
    let board = Leaderboard::Solo(pairs(Theme::Icons));
    let standings = boards.page(&db, board, 0, PlayerId(1)).unwrap();
    assert_eq!(
        standings
            .rows
            .iter()
            .map(|row| row.rank)
            .collect::<Vec<_>>(),
        [1, 1, 3, 4]
    );
    let mine = standings.mine.unwrap();
    assert_eq!(
        (mine.rank, mine.score, mine.profile.guest),
        (
            3,
            RowScore::Run {
                time: 800,
                moves: 20
            },
            true
        )
    );
}

#[test]
fn points_count_once_and_are_paged_with_my_own_rank() {
    let (_folder, mut db) = with_guests(45);
    let game = |game: u64| GameResult::Points {
        game,
        kind: kind_of::<Pairs>(),
        points: (1..=game as i64).map(|id| (PlayerId(id), 3)).collect(),
    };
    // Player 46 has deleted their account.
    let boards = record(&mut db, (1..=46).chain(1..=46).map(game));
    let page = |page| {
        boards
            .page(
                &db,
                Leaderboard::Points(kind_of::<Pairs>()),
                page,
                PlayerId(44),
            )
            .unwrap()
    };
    assert_eq!(
        [0, 1, 2, 3, u32::MAX].map(|number| (page(number).rows.len(), page(number).pages)),
        [(20, 3), (20, 3), (5, 3), (0, 3), (0, 3)]
    );
    let mine = page(0).mine.unwrap();
    assert_eq!(
        (mine.rank, mine.score),
        (
            44,
            RowScore::Points {
                points: 9,
                games: 3
            }
        )
    );
    assert_eq!(
        boards
            .page(
                &db,
                Leaderboard::Points(kind_of::<SuitClash>()),
                0,
                PlayerId(44)
            )
            .unwrap()
            .pages,
        0
    );
}

#[test]
fn only_a_guest_with_nothing_to_keep_is_forgotten() {
    let (_folder, mut db) = with_guests(4);
    record(&mut db, [solo(1, Theme::Icons, 1, 8)]);
    players::name_guest(
        &db,
        PlayerId(2),
        ("Gran", "gran"),
        Some(("hash".into(), [0; 32])),
    )
    .unwrap();
    players::by_token(&db, [2; 32], 50).unwrap();
    assert_eq!(players::forget_idle_guests(&db, 100).unwrap(), 1);
    assert_eq!(
        [0, 1, 2, 3].map(|guest| players::by_token(&db, [guest; 32], 100).unwrap().is_some()),
        [true, true, true, false]
    );
}

#[test]
fn a_newer_database_is_left_alone() {
    let (folder, db) = with_guests(0);
    db.pragma_update(None, "user_version", 99).unwrap();
    assert!(matches!(open(folder.path()), Err(OpenError::Newer)));
}

#[test]
fn ranks_kept_up_one_result_at_a_time_are_those_of_the_games_played() {
    let ((_folder, mut db), random) = (with_guests(60), &mut Random::seeded(1));
    let (boards, kind) = (Leaderboards::load(&db).unwrap(), kind_of::<Pairs>());
    let mut totals = std::collections::BTreeMap::<i64, u32>::new();
    for game in 0..400 {
        let (player, points) = (
            PlayerId(1 + random.below(60) as i64),
            random.below(4) as u32,
        );
        let results = vec![GameResult::Points {
            game,
            kind,
            points: vec![(player, points)],
        }];
        rooms::write(
            &mut db,
            &Batch {
                results,
                ..Batch::default()
            },
            &boards,
        )
        .unwrap();
        *totals.entry(player.0).or_default() += points;
    }
    rooms::move_results(&db, PlayerId(1), PlayerId(2)).unwrap();
    players::delete(&mut db, PlayerId(3)).unwrap();
    (1..=3).for_each(|player| boards.refresh(&db, PlayerId(player)));
    *totals.get_mut(&2).unwrap() += totals[&1];
    totals.retain(|&player, _| player != 1 && player != 3);
    for boards in [boards, Leaderboards::load(&db).unwrap()] {
        for player in 1..=60 {
            let page = boards
                .page(&db, Leaderboard::Points(kind), 0, PlayerId(player))
                .unwrap();
            let ahead = |mine| totals.values().filter(|&other| other > mine).count() as u32;
            assert_eq!(
                page.mine.map(|row| row.rank),
                totals.get(&player).map(|mine| ahead(mine) + 1)
            );
        }
    }
}
