use serde_json::Value;

use super::last_stone::{LastStone, Take};
use super::*;
use crate::games::local::{LocalMatch, LocalSetup};
use crate::games::records::Records;
use crate::games::registry::click_twice::{self, ClickTwice};
use crate::support::versioned::{self, Versioned};

fn reloaded(local: &LocalMatch) -> LocalMatch {
    let (text, again) = (
        versioned::to_json(local),
        versioned::parse(&versioned::to_json(local)).unwrap(),
    );
    assert_eq!(versioned::to_json(&again), text);
    again
}

/// The person makes their first legal move, and the app is killed after each step.
fn play_the_deal(local: &mut LocalMatch) -> Outcome {
    while !local.runner.is_over() {
        match local.runner.due_in() {
            Some(due) => {
                local.runner.pass_time(due);
                local.act_if_due()
            }
            None => local.play(&legal_moves(local.setup.kind(), &local.runner, SeatIndex(0))[0]),
        }
        .unwrap();
        *local = reloaded(local);
    }
    local.runner.scene(None).outcome.unwrap()
}

#[test]
fn a_new_game_is_played_alone_and_against_a_bot() {
    let mut setup = LocalSetup::usual(kind_of::<LastStone>());
    let mut alone = LocalMatch::start(setup.clone(), 1);
    let take = |stones| Json::of(&Take::Draw { stones });
    assert_eq!(
        [3, 2, 2, 2, 1].map(|stones| alone.play(&take(stones)).is_some()),
        [false, true, true, false, true]
    );
    assert_eq!(alone.tally[0].won, 1);
    setup.seat(2);
    setup.players[1].bot = Some(Skill::Forgetful);
    assert_eq!(setup.names(), ["You", "Biscuit"]);
    assert_eq!(
        play_the_deal(&mut LocalMatch::start(setup, 1)).places.len(),
        2
    );
}

#[test]
fn a_match_adds_up_its_deals_until_it_is_won_and_then_starts_from_nothing() {
    for seed in 0..20 {
        let mut local = LocalMatch::start(LocalSetup::usual(kind_of::<SuitClash>()), seed);
        let (mut points, mut wins) = ([0; 3], 0);
        for deal in 1.. {
            let outcome = play_the_deal(&mut local);
            wins += outcome.places.iter().filter(|&&place| place == 1).count() as u32;
            for (points, place) in points.iter_mut().zip(&outcome.places) {
                *points += outcome.places.iter().filter(|&other| other > place).count() as u32;
            }
            let best = *points.iter().max().unwrap();
            let is_won = best >= 5 && points.iter().filter(|&&other| other == best).count() == 1;
            assert_eq!(local.runner.scene(None).score.unwrap().points, points);
            assert_eq!(local.runner.is_unfinished(), !is_won);
            local = local.again(seed * 100 + deal);
            assert_eq!(local.runner.turn(), Some(outcome.ranking()[0].1));
            let restarted = local.again(1).runner.scene(None);
            assert_eq!(restarted.score.unwrap().points, [0; 3]);
            if is_won {
                break;
            }
        }
        assert_eq!(local.runner.scene(None).score.unwrap().points, [0; 3]);
        assert_eq!(local.tally.iter().map(|tally| tally.won).sum::<u32>(), wins);
    }
}

#[test]
fn playing_solo_forgets_nobodys_name_and_no_bot_takes_one() {
    let mut setup = LocalSetup::usual(kind_of::<Pairs>());
    setup.seat(4);
    (setup.players[0].bot, setup.players[1].bot) = (None, Some(Skill::Sharp));
    (setup.players[2].name, setup.players[3].name) = ("Rusty".into(), "Gran".into());
    setup.seat(1);
    let mut setup = reloaded(&LocalMatch::start(setup, 1)).setup;
    setup.seat(4);
    assert_eq!(setup.names(), ["Player 1", "Pepper", "Rusty", "Gran"]);
}

#[test]
fn a_first_run_is_a_new_best_only_once_it_has_cleared_a_board() {
    let (kind, mut records) = (kind_of::<ClickTwice>(), Records::default());
    let mut local = LocalMatch::start(LocalSetup::usual(kind), 1);
    let board = local
        .runner
        .scene(None)
        .view
        .read::<click_twice::View>()
        .unwrap()
        .board;
    let stamps = Vec::from_iter(board.into_iter().map(|card| {
        local.play(&Json::of(&click_twice::Move::Pick { card }));
        records
            .note(kind, &local.runner.scene(None), &[])
            .is_new_best
    }));
    assert_eq!(
        (stamps, records.of::<ClickTwice>()),
        (vec![false, false, false, true], 4)
    );
}

/// Whether `now` has everything that `then` had, but for a bot's memory of a game that it was not playing.
fn holds_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(name, then)| match now.get(name) {
                Some(now) => holds_all_of(now, then),
                None => now.contains_key("skill") && now.len() == 2,
            })
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len()
                && now
                    .iter()
                    .zip(then)
                    .all(|(now, then)| holds_all_of(now, then))
        }
        _ => now == then,
    }
}

fn opens_whole<T: Versioned>(folder: &str, key: &str) -> T {
    let path = format!(
        "{}/tests/fixtures/{folder}/{key}.json",
        env!("CARGO_MANIFEST_DIR")
    );
    let text = std::fs::read_to_string(path).unwrap();
    let (value, then) = (
        versioned::parse(&text).unwrap(),
        serde_json::from_str::<Value>(&text).unwrap(),
    );
    assert!(
        holds_all_of(&serde_json::to_value(&value).unwrap(), &then["value"]),
        "{folder}/{key}"
    );
    value
}

#[test]
fn games_and_records_saved_in_each_format_open_whole() {
    for (folder, best) in [("v1", 2), ("v2", 2)] {
        for kind in [
            kind_of::<ClickTwice>(),
            kind_of::<Pairs>(),
            kind_of::<SuitClash>(),
        ] {
            assert!(
                opens_whole::<LocalMatch>(folder, &LocalMatch::key(kind))
                    .runner
                    .is_unfinished()
            );
        }
        assert_eq!(
            opens_whole::<Records>(folder, Records::KEY).of::<ClickTwice>(),
            best
        );
    }
}

#[test]
fn a_saved_game_of_whodunit_and_its_rating_open_whole() {
    let key = LocalMatch::key(kind_of::<Whodunit>());
    assert!(opens_whole::<LocalMatch>("v2", &key).runner.is_unfinished());
    let rating = opens_whole::<Records>("v2", "records-rating").of::<Whodunit>();
    assert_eq!((rating.games, rating.history), (2, vec![900, 925, 900]));
}
