//! Whodunit in a room: answers that tell nothing by their timing, and bots that think apart.

use super::*;
use crate::games::registry::whodunit::{Move, Phase, View, Whodunit};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::log::Event;
use crate::support::json::Json;

const WHODUNIT: Kind = kind_of::<Whodunit>();

fn view(world: &World, phone: usize) -> View {
    world.scene(phone).view.read().unwrap()
}

/// Three people and a watcher, once the first has asked about just `count` of the second's cards.
fn asked_about(count: usize) -> (World, CardSet) {
    let mut world = World::game(WHODUNIT, 3);
    world.arrive(Want::Watch);
    let hand = view(&world, 1).hand;
    let theirs = |chosen: &AnyMove| match chosen.read() {
        Some(Move::Ask { cards }) => cards & hand,
        _ => CardSet::EMPTY,
    };
    let mut questions = world.legal_moves(0).into_iter();
    let question = questions.find(|it| theirs(it).len() == count).unwrap();
    world.play(0, std::slice::from_ref(&question));
    (world, theirs(&question))
}

fn card_shown(world: &World, phone: usize) -> Option<CardSet> {
    match view(world, phone).log.first()? {
        Event::Suggestion(question) => Some(question.shown[0].card.into_iter().collect()),
        _ => None,
    }
}

#[test]
fn an_answer_takes_six_seconds_in_silence_with_one_card_or_two_and_however_soon_it_is_chosen() {
    for (count, chooses) in [(1, false), (2, false), (2, true)] {
        let (mut world, held) = asked_about(count);
        let heard = |world: &World| [0, 2, 3].map(|phone| world.phones[phone].heard.len());
        let (before, card) = (heard(&world), held.iter().last().unwrap());
        if chooses {
            world.play(1, &[Json::of(&Move::Show { card })]);
        }
        world.wait(5_999);
        assert_eq!((heard(&world), card_shown(&world, 0)), (before, None));
        world.wait(1);
        assert_eq!(heard(&world), before.map(|count| count + 1));
        let shown = card_shown(&world, 0).unwrap();
        assert!(shown.len() == 1 && shown.is_within(if chooses { card.into() } else { held }));
        assert_eq!(
            [2, 3].map(|phone| card_shown(&world, phone)),
            [Some(CardSet::EMPTY); 2]
        );
        assert_eq!(world.room(1).time_outs_left, None);
    }
}

#[test]
fn a_chosen_card_outlasts_a_restart() {
    for place in 0..2 {
        let (mut world, held) = asked_about(2);
        let card = held.iter().nth(place).unwrap();
        world.play(1, &[Json::of(&Move::Show { card })]);
        world.restart(1_000);
        (0..3).for_each(|phone| world.reconnect(phone));

        world.wait(6_000);
        assert_eq!(card_shown(&world, 0), Some(card.into()));
    }
}

#[test]
fn five_bots_play_to_the_end_through_a_restart_beside_a_player_who_is_out() {
    let mut world = World::lobby(WHODUNIT, 1, 1);
    let mut settings = listed(WHODUNIT);
    settings.terms.turn_clock = Some(crate::games::TurnClock::Hard);
    world.configure(settings);
    let add = |world: &mut World| {
        world.send(
            0,
            Request::AddBot {
                skill: Skill::Sharp,
            },
        )
    };
    assert_eq!(
        [(); 6].map(|()| add(&mut world)),
        [None, None, None, None, None, Some(Fault::Full)]
    );
    world.send(0, Request::Start);
    let hand = view(&world, 0).hand;
    let is_wrong = |chosen: &AnyMove| matches!(chosen.read(), Some(Move::Accuse { cards }) if cards.overlaps(hand));
    let wrong = world.legal_moves(0).into_iter().find(is_wrong).unwrap();
    world.play(0, &[wrong]);
    world.wait(20_000);
    world.restart(1_000);
    world.reconnect(0);
    while world.scene(0).outcome.is_none() {
        if let [first, _, ..] = &world.legal_moves(0)[..] {
            world.play(0, std::slice::from_ref(first));
        }
        world.wait(2_000);
    }
    assert!(matches!(
        view(&world, 0).phase,
        Phase::Over {
            winner: Some(SeatIndex(1..))
        }
    ));
}

#[test]
fn a_watcher_learns_nothing_from_the_answers_of_one_person_among_bots() {
    let mut world = World::lobby(WHODUNIT, 1, 1);
    (0..2).for_each(|_| {
        _ = world.send(
            0,
            Request::AddBot {
                skill: Skill::Forgetful,
            },
        )
    });
    world.send(0, Request::Start);
    let watcher = world.arrive(Want::Watch);
    let mut counts = Vec::new();
    while world.scene(0).outcome.is_none() {
        let (moves, held) = (world.legal_moves(0), view(&world, 0).cards_to_show().len());
        if held == 0 {
            match moves.is_empty() {
                true => world.wait(100),
                false => world.play(0, &moves[..1]),
            }
            continue;
        }
        assert_eq!(world.scene(watcher).turn_left, Some(6_000));
        let before = world.phones[watcher].heard.len();
        world.play(0, &moves[..1]);
        world.wait(5_800);
        assert_eq!(world.phones[watcher].heard.len(), before);
        world.wait(200);
        counts.push(held);
    }
    assert!(!counts.is_empty());
}
