use super::coach::{Remark, moment_that_mattered, remark_on};
use super::contest::{Detective, winner_among};
use super::turns::{cards_shown_to, questions, questions_in};
use super::*;
use crate::games::MoveRefusal;
use crate::notebook::after::review::Flaw;
use crate::notebook::case::edition::Edition;
use crate::notebook::case::limits::LOG_ENTRIES;
use crate::notebook::case::question::Asks;
use crate::notebook::solver::pace::finish;
use crate::notebook::solver::{Knowledge, Place, deduce};
use crate::notebook::testing::{card, cards};
use crate::support::json::encode;

const SEATS: [SeatIndex; 3] = [SeatIndex(0), SeatIndex(1), SeatIndex(2)];

/// The envelope has 0, 6 and 12, and the dice offer rooms 12, 13 and 17.
fn three_players() -> Whodunit {
    let hands = [
        [1, 2, 7, 13, 14, 15],
        [3, 4, 8, 9, 16, 17],
        [5, 10, 11, 18, 19, 20],
    ];
    Whodunit {
        envelope: cards([0, 6, 12]),
        hands: hands.map(|hand| hand.map(card).to_vec()).to_vec(),
        rooms: cards([12, 13, 17]),
        ..Whodunit::start(Options::default(), 3, None, &mut Random::seeded(0))
    }
}

fn play(game: &mut Whodunit, chosen: Move) -> Result<Vec<Event>, MoveRefusal> {
    game.apply(game.turn().unwrap(), chosen, &mut Random::seeded(0))
}

fn ask(numbers: [u8; 3]) -> Move {
    Move::Ask {
        cards: cards(numbers),
    }
}

fn accuse(numbers: [u8; 3]) -> Move {
    Move::Accuse {
        cards: cards(numbers),
    }
}

/// Asks as if the dice had offered that room.
fn ask_anywhere(game: &mut Whodunit, numbers: [u8; 3]) -> Vec<Event> {
    (game.phase, game.rooms) = (Phase::Asking, cards([numbers[2]]));
    play(game, ask(numbers)).unwrap()
}

#[test]
fn a_question_goes_round_until_someone_shows_and_only_those_two_see_the_card() {
    let mut game = three_players();
    assert_eq!(play(&mut game, ask([5, 10, 14])), Err(MoveRefusal::Illegal));
    let events = play(&mut game, ask([5, 10, 12])).unwrap();
    assert_eq!(events[1..], [Event::Passed { seat: SEATS[1] }]);
    assert_eq!(game.turn(), Some(SEATS[2]));
    assert_eq!(
        play(&mut game, Move::Show { card: card(11) }),
        Err(MoveRefusal::Illegal)
    );
    play(&mut game, Move::Show { card: card(10) }).unwrap();
    let seen = |viewer| questions(&game.view(viewer).log).next().unwrap().shown[0].card;
    assert_eq!(
        SEATS.map(Some).map(seen),
        [Some(card(10)), None, Some(card(10))]
    );
    assert_eq!((seen(None), game.turn()), (None, Some(SEATS[0])));
}

#[test]
fn an_asker_whom_nobody_answers_may_accuse_before_anyone_else() {
    let mut game = three_players();
    play(&mut game, ask([0, 6, 12])).unwrap();
    assert_eq!(game.view(None).solution, None);
    play(&mut game, accuse([0, 6, 12])).unwrap();
    assert_eq!(game.outcome().unwrap().places, [1, 2, 2]);
    let solution = game.view(None).solution.unwrap();
    assert_eq!(
        (solution.envelope, solution.hands[2]),
        (cards([0, 6, 12]), cards([5, 10, 11, 18, 19, 20]))
    );
}

#[test]
fn a_wrong_accuser_still_answers_and_with_everyone_out_nobody_wins() {
    let mut game = three_players();
    play(&mut game, accuse([0, 6, 20])).unwrap();
    play(&mut game, accuse([0, 6, 19])).unwrap();
    ask_anywhere(&mut game, [1, 6, 12]);
    assert_eq!(game.turn(), Some(SEATS[0]));
    play(&mut game, Move::Show { card: card(1) }).unwrap();
    play(&mut game, Move::EndTurn).unwrap();
    assert_eq!(game.turn(), Some(SEATS[2]));
    assert_eq!(
        play(&mut game, accuse([0, 6, 13])).unwrap()[1],
        Event::Unsolved
    );
    assert_eq!(game.outcome().unwrap().places, [2, 2, 2]);
}

#[test]
fn a_player_who_has_gone_or_dawdles_shows_what_the_asker_has_seen() {
    for has_gone in [true, false] {
        let mut game = three_players();
        play(&mut game, ask([3, 8, 17])).unwrap();
        play(&mut game, Move::Show { card: card(17) }).unwrap();
        ask_anywhere(&mut game, [3, 8, 17]);
        match has_gone {
            true => game.forfeit(SEATS[1]),
            false => game.time_out(&mut Random::seeded(0)),
        };
        assert_eq!(
            (game.log.len(), cards_shown_to(SeatId(0), &game.log)),
            (2, cards([17]))
        );
    }
}

#[test]
fn a_game_that_nobody_solves_ends_while_its_log_still_fits_a_notebook() {
    let mut game = three_players();
    while game.turn().is_some() {
        ask_anywhere(&mut game, [0, 6, 12]);
        play(&mut game, Move::EndTurn).unwrap();
    }
    assert_eq!((game.log.len(), game.is_sound()), (LOG_ENTRIES - 1, true));
}

#[test]
fn a_short_deck_has_fourteen_cards_and_too_small_a_deck_is_refused() {
    let short = Options {
        short: true,
        ..Options::default()
    };
    let sizes = short.deck_in_play().groups().into_iter().map(CardSet::len);
    assert_eq!(Vec::from_iter(sizes), [4, 4, 6]);
    let tiny = r#"{"deck":{"categories":[{"name":"Who","cards":["A","B"]},{"name":"How","cards":["C","D"]}]}}"#;
    assert!(
        serde_json::from_str::<Options>(tiny)
            .unwrap_err()
            .to_string()
            .contains("too few cards")
    );
}

#[test]
fn a_saved_game_with_a_card_twice_or_a_stranger_to_move_is_unsound() {
    let (mut twice, mut stranger) = (three_players(), three_players());
    twice.hands[0][0] = card(3);
    stranger.asker = SeatIndex(3);
    assert_eq!(
        [three_players(), twice, stranger].map(|game| game.is_sound()),
        [true, false, false]
    );
}

/// The same game, with the envelope and all that `viewer` has not seen moved about.
fn with_other_secrets(game: &Whodunit, viewer: Option<SeatIndex>, random: &mut Random) -> Whodunit {
    let mut other = game.clone();
    let mut any = || card(random.below(21) as u8);
    (other.envelope, other.dice) = (any().into(), !game.dice);
    for (seat, hand) in SeatIndex::all(game.seats()).zip(&mut other.hands) {
        match viewer == Some(seat) {
            true => hand.reverse(),
            false => hand.fill_with(&mut any),
        }
    }
    for question in questions_in(&mut other.log, &mut other.phase) {
        for shown in &mut question.shown {
            if viewer.is_none_or(|me| me.0 != question.asker.0 && me.0 != shown.seat.unwrap().0) {
                shown.card = Some(any());
            }
        }
    }
    other
}

fn assert_true_of_the_deal(game: &Whodunit, viewer: Option<SeatIndex>) {
    let case = game.view(viewer).notebook().as_it_stood(LOG_ENTRIES);
    let known = finish(deduce(&Knowledge::of(&case))).unwrap();
    let hands =
        SeatIndex::all(game.seats()).map(|seat| (Place::Seat(SeatId(seat.0)), game.hand(seat)));
    for (place, truth) in hands.chain([(Place::Envelope, game.envelope)]) {
        assert!(known.certain(place).is_within(truth) && truth.is_within(known.possible(place)));
    }
}

#[test]
fn every_box_plays_to_its_end_with_no_secret_in_a_view_and_no_false_certainty() {
    let boxes = Edition::all().filter(|edition| edition.variant.asks != Asks::Nothing);
    for (seed, edition) in (0..).zip(boxes) {
        let random = &mut Random::seeded(seed);
        let options = Options {
            short: random.below(2) == 0,
            answers_go_right: random.below(4) == 0,
            ..Options::of(edition)
        };
        let seats = random.pick(Whodunit::SEATS).unwrap();
        let skills =
            Vec::from_iter((0..seats).map(|_| [bots::NOVICE, bots::KEEN][random.below(2)]));
        let mut game = Whodunit::start(options, seats, None, random);
        while let Some(seat) = game.turn() {
            assert!(game.is_sound() && game.is_playing(seat), "{}", edition.id);
            let viewer = random
                .pick(SeatIndex::all(seats).map(Some).chain([None]))
                .unwrap();
            assert_eq!(
                game.view(viewer),
                with_other_secrets(&game, viewer, random).view(viewer)
            );
            let view = game.view(Some(seat));
            match random.below(100) {
                0 => {
                    _ = game.forfeit(
                        random
                            .pick(SeatIndex::all(seats).filter(|&it| game.is_playing(it)))
                            .unwrap(),
                    )
                }
                1..5 => _ = game.time_out(random),
                5..7 => {
                    let moves = Whodunit::legal_moves(&view);
                    play(&mut game, moves[random.below(moves.len())]).unwrap();
                }
                7..12 => {
                    assert_true_of_the_deal(&game, viewer);
                    assert_eq!(
                        serde_json::from_str::<Whodunit>(&encode(&game)).unwrap(),
                        game
                    );
                }
                _ => {
                    let chosen = finish(bots::choose(skills[seat.index()], &view, random)).unwrap();
                    if let Move::Accuse { cards } = chosen {
                        assert_eq!(cards, game.envelope, "{}", edition.id);
                    }
                    play(&mut game, chosen).unwrap();
                }
            }
        }
        assert!(game.log.len() < LOG_ENTRIES - 1, "{}", edition.id);
    }
}

#[test]
fn the_moves_that_are_listed_are_just_those_that_are_allowed() {
    let mut game = three_players();
    let triples = (0..22).flat_map(|a| (a..22).flat_map(move |b| (b..22).map(move |c| [a, b, c])));
    let mut all = Vec::from_iter(triples.flat_map(|numbers| [ask(numbers), accuse(numbers)]));
    all.extend(
        (0..22)
            .map(|number| Move::Show { card: card(number) })
            .chain([Move::EndTurn]),
    );
    for (count, next) in [
        (108 + 324, ask([3, 8, 12])),
        (2, Move::Show { card: card(3) }),
        (1 + 324, Move::EndTurn),
    ] {
        let view = game.view(game.turn());
        let listed = Whodunit::legal_moves(&view);
        assert_eq!(
            [
                listed.len(),
                all.iter().filter(|it| Whodunit::allows(&view, it)).count()
            ],
            [count; 2]
        );
        assert!(listed.iter().all(|it| Whodunit::allows(&view, it)));
        assert!(Whodunit::legal_moves(&game.view(None)).is_empty());
        play(&mut game, next).unwrap();
    }
}

#[test]
fn a_master_shows_a_card_that_the_asker_has_seen() {
    let mut game = three_players();
    play(&mut game, ask([4, 9, 17])).unwrap();
    play(&mut game, Move::Show { card: card(9) }).unwrap();
    ask_anywhere(&mut game, [3, 9, 16]);
    let chosen = finish(bots::choose(
        bots::MASTER,
        &game.view(game.turn()),
        &mut Random::seeded(0),
    ));
    assert_eq!(chosen, Some(Move::Show { card: card(9) }));
}

#[test]
fn a_table_of_each_bot_finds_a_winner_and_the_same_one_again() {
    let players = [Detective::Novice, Detective::Keen, Detective::Master];
    let winner = winner_among(&players, 1);
    assert!(winner.is_some());
    assert_eq!(winner_among(&players, 1), winner);
}

fn remark_on_the_last(game: &Whodunit, seat: SeatIndex) -> Option<Remark> {
    finish(remark_on(&game.view(Some(seat)), game.log.len() - 1))
}

#[test]
fn the_coach_praises_a_fresh_question_and_names_a_card_that_was_already_known() {
    let mut game = three_players();
    ask_anywhere(&mut game, [3, 8, 17]);
    play(&mut game, Move::Show { card: card(17) }).unwrap();
    let first = SEATS.map(|seat| remark_on_the_last(&game, seat));
    assert_eq!(
        first,
        [Some(Remark::GoodQuestion), Some(Remark::GoodShowing), None]
    );

    (game.phase, game.rooms) = (Phase::Asking, cards([12, 17]));
    play(&mut game, ask([3, 8, 17])).unwrap();
    play(&mut game, Move::Show { card: card(3) }).unwrap();
    let Some(Remark::PoorQuestion(better)) = remark_on_the_last(&game, SEATS[0]) else {
        panic!("the question was not faulted");
    };
    assert!(better.cards.contains(card(12)));
    assert!(
        matches!(better.flaw, Flaw::AlreadyKnown(claim) if (claim.card, claim.place) == (card(17), Place::Seat(SeatId(1))))
    );
    assert_eq!(
        remark_on_the_last(&game, SEATS[1]),
        Some(Remark::GaveAway {
            to: SeatId(0),
            seen: card(17)
        })
    );
}

/// The first player finds the answer and lets the second, who was shown a card first, win with it.
fn thrown_away() -> Whodunit {
    let mut game = three_players();
    game.asker = SEATS[2];
    ask_anywhere(&mut game, [1, 7, 12]);
    play(&mut game, Move::Show { card: card(7) }).unwrap();
    play(&mut game, Move::EndTurn).unwrap();
    ask_anywhere(&mut game, [0, 6, 12]);
    play(&mut game, Move::EndTurn).unwrap();
    play(&mut game, accuse([0, 6, 12])).unwrap();
    game
}

#[test]
fn the_moment_that_mattered_most_is_the_accusation_that_was_not_made() {
    let moment = |seat| finish(moment_that_mattered(&thrown_away().view(Some(seat))));
    assert_eq!(
        [moment(SEATS[0]), moment(SEATS[1])],
        [Some((1, Remark::DidNotAccuse)), None]
    );
}

#[test]
fn playing_on_keeps_all_that_i_had_seen_and_hides_another_answer() {
    let view = thrown_away().view(Some(SEATS[0]));
    let games = Vec::from_iter((0..20).map(|seed| finish(resumed(&view, 1, false, seed)).unwrap()));
    for game in &games {
        let now = game.view(Some(SEATS[0]));
        assert_eq!(
            (now.hand, &now.log[..], now.rooms),
            (view.hand, &view.log[..1], cards([12]))
        );
        assert!(game.is_sound() && now.is_my_move() && now.is_practice && now.id != view.id);
    }
    assert!(games.iter().any(|game| game.envelope != cards([0, 6, 12])));

    let mut answered = finish(resumed(&view, 1, true, 0)).unwrap();
    play(&mut answered, accuse([0, 6, 12])).unwrap();
    assert_eq!(answered.outcome().unwrap().places, [1, 2, 2]);

    let mut showing = finish(resumed(&view, 0, false, 0)).unwrap();
    play(&mut showing, Move::Show { card: card(1) }).unwrap();
    assert_eq!(cards_shown_to(SeatId(2), &showing.log), cards([1]));
}

#[test]
fn a_rating_counts_a_game_once_and_rewards_beating_better_bots() {
    let after = |has_won, bot| {
        let mut rating = Rating::default();
        (0..2).for_each(|_| rating.note(RandomId(1), has_won, &[bot; 2]));
        assert_eq!(rating.games, 1);
        rating.now()
    };
    let ratings = [bots::NOVICE, bots::MASTER].map(|bot| [after(true, bot), after(false, bot)]);
    assert_eq!(ratings, [[925, 877], [945, 897]]);
}

#[test]
fn on_the_first_turn_the_coach_never_swaps_one_unseen_card_for_another() {
    let mut faulted = 0;
    for seed in 0..12 {
        let random = &mut Random::seeded(seed);
        let mut game = Whodunit::start(
            Options {
                short: true,
                ..Options::default()
            },
            3,
            None,
            random,
        );
        let view = game.view(Some(SEATS[0]));
        let Some(Move::Ask { cards }) = finish(simple_bots::keen(&view, random)) else {
            panic!("seed {seed} has no question");
        };
        play(&mut game, Move::Ask { cards }).unwrap();
        game.answer(None);
        if let Some(Remark::PoorQuestion(better)) = remark_on_the_last(&game, SEATS[0]) {
            assert!((better.cards - cards).is_within(view.hand), "seed {seed}");
            assert!(matches!(better.flaw, Flaw::NotMyOwn(_)), "seed {seed}");
            faulted += 1;
        }
    }
    assert!(faulted > 0);
}
