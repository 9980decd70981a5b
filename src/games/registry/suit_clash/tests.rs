use super::*;
use crate::games::MoveRefusal;
use crate::games::erased::Bot;

fn cards(text: &str) -> Vec<PlayingCard> {
    text.split_whitespace()
        .map(|card| PlayingCard::try_from(card.to_owned()).unwrap())
        .collect()
}

/// The first round of a deal that seat 0 starts. The deck is drawn from its end.
fn deal(hands: &[&str], turned: &str, deck: &str) -> SuitClash {
    let pile = cards(turned);
    SuitClash {
        hands: hands.iter().map(|hand| cards(hand)).collect(),
        deck: cards(deck),
        suit: Some(pile[0].suit()),
        pile,
        ..SuitClash::start(
            Options { draw_until: false },
            hands.len(),
            Some(SeatIndex(0)),
            &mut Random::seeded(0),
        )
    }
}

fn attempt(game: &mut SuitClash, text: &str) -> Result<Vec<Event>, MoveRefusal> {
    let chosen = match text {
        "draw" => Move::Draw,
        card => Move::Play {
            card: cards(card)[0],
        },
    };
    game.apply(game.turn().unwrap(), chosen, &mut Random::seeded(0))
}

fn play(game: &mut SuitClash, moves: &str) {
    moves
        .split(' ')
        .for_each(|text| _ = attempt(game, text).unwrap());
}

#[test]
fn the_highest_card_starts_and_spades_then_hearts_break_ties() {
    assert!(cards("KS AC AD AH AS").is_sorted());
    for seed in 0..200 {
        let game = SuitClash::start(
            Options { draw_until: false },
            4,
            None,
            &mut Random::seeded(seed),
        );
        let highest = game.hands.iter().flatten().max().unwrap();
        assert!(game.hands[game.turn().unwrap().index()].contains(highest));
        assert_eq!(
            (game.deck.len(), game.suit),
            (35, Some(game.pile[0].suit()))
        );
    }
}

#[test]
fn the_turned_card_sets_the_suit_but_cannot_win() {
    let mut game = deal(&["2H 9S", "5H 9C"], "AH", "2C");
    assert_eq!(attempt(&mut game, "9S"), Err(MoveRefusal::Illegal));
    assert_eq!(attempt(&mut game, "draw"), Err(MoveRefusal::Illegal));
    play(&mut game, "2H 5H");
    assert_eq!(
        (game.turn(), game.suit, game.pile.len()),
        (Some(SeatIndex(1)), None, 3)
    );
    assert_eq!(attempt(&mut game, "draw"), Err(MoveRefusal::Illegal));
}

#[test]
fn a_drawn_card_is_played_if_it_matches_and_otherwise_the_player_is_skipped() {
    let mut game = deal(&["9S", "9C", "3H 4D"], "AH", "KH 2C");
    play(&mut game, "draw draw 3H");
    assert_eq!(game.hands, [cards("9S 2C"), cards("9C"), cards("4D")]);
    assert_eq!(game.controller, SeatIndex(1));
}

#[test]
fn the_starter_keeps_control_if_nobody_played() {
    let mut game = deal(&["9S", "9C"], "AH", "3C 2C");
    play(&mut game, "draw draw");
    assert_eq!(
        (game.turn(), game.suit, game.void_rounds),
        (Some(SeatIndex(0)), None, 0)
    );
}

#[test]
fn drawing_until_a_match_takes_from_the_pile_if_the_deck_runs_out() {
    let mut game = SuitClash {
        draw_until: true,
        ..deal(&["9S", "9C", "9D"], "AH", "4C 5H 3C 2C")
    };
    play(&mut game, "draw draw");
    assert_eq!(game.hands[..2], [cards("9S 2C 3C"), cards("9C 4C 5H")]);
    assert_eq!(
        (game.turn(), game.suit, game.void_rounds),
        (Some(SeatIndex(2)), None, 1)
    );
}

#[test]
fn control_passes_over_a_winner_who_has_gone_out() {
    let mut game = deal(&["2H 2S", "KH", "3H 3S"], "AH", "");
    play(&mut game, "2H KH 3H");
    assert_eq!(game.turn(), Some(SeatIndex(2)));
    // The deal ends at once, though seat 0 could have followed.
    play(&mut game, "3S");
    assert_eq!(game.outcome().unwrap().places, [3, 1, 2]);
    assert_eq!(game.next_starter(), Some(SeatIndex(1)));
}

#[test]
fn thirty_void_rounds_in_a_row_rank_by_fewest_cards() {
    let mut game = deal(&["2S 3S", "2C", "2D 3D 4D"], "AH", "");
    game.void_rounds = 28;
    play(&mut game, "draw");
    assert_eq!(game.outcome(), None);
    game.hands[1] = cards("2C 3C");
    play(&mut game, "2C draw");
    assert_eq!(game.outcome().unwrap().places, [2, 1, 3]);

    let mut tied = deal(&["2S", "2C 3C"], "AH", "");
    tied.void_rounds = 29;
    play(&mut tied, "draw");
    assert_eq!(tied.outcome().unwrap().places, [1, 1]);
}

#[test]
fn a_finished_round_resets_the_count_of_void_ones() {
    let mut game = SuitClash {
        void_rounds: 29,
        ..deal(&["2H 2S", "3H 3S"], "AH", "")
    };
    play(&mut game, "2H 3H");
    assert_eq!(game.void_rounds, 0);
}

#[test]
fn a_forfeit_takes_its_cards_out_of_play_and_the_round_goes_on() {
    let mut game = deal(&["KH 2S", "3H 3S", "4H 4S"], "AH", "");
    play(&mut game, "KH");
    game.forfeit(SeatIndex(0));
    play(&mut game, "3H 4H");
    assert_eq!(
        (game.turn(), &game.out_of_play),
        (Some(SeatIndex(1)), &cards("2S"))
    );
    game.forfeit(SeatIndex(1));
    assert_eq!(game.outcome().unwrap().places, [2, 2, 1]);
}

#[test]
fn no_view_depends_on_a_card_that_its_viewer_cannot_see() {
    for seed in 0..2_000 {
        let random = &mut Random::seeded(seed);
        let mut game = SuitClash::start(
            Options {
                draw_until: seed % 2 == 0,
            },
            4,
            None,
            random,
        );
        (0..random.below(40)).for_each(|_| _ = game.time_out(random));
        if seed % 5 == 0 && game.is_playing(SeatIndex(3)) {
            game.forfeit(SeatIndex(3));
        }
        for viewer in SeatIndex::all(4).map(Some).chain([None]) {
            let mut other = game.clone();
            let hands = SeatIndex::all(4)
                .zip(&mut other.hands)
                .filter(|(seat, _)| Some(*seat) != viewer);
            let hidden = hands
                .map(|(_, hand)| hand)
                .chain([&mut other.deck, &mut other.out_of_play]);
            let places: Vec<&mut PlayingCard> = hidden.flatten().collect();
            let mut dealt: Vec<PlayingCard> = places.iter().map(|card| **card).collect();
            random.shuffle(&mut dealt);
            places
                .into_iter()
                .zip(dealt)
                .for_each(|(place, card)| *place = card);
            assert_eq!(game.view(viewer), other.view(viewer));
        }
    }
}

/// The share of two-player deals that a sharp bot wins. A rival that is not `attentive` sees no events.
fn sharp_wins_against(rival: Skill, attentive: bool) -> f64 {
    const DEALS: u64 = 4_000;
    let wins = (0..DEALS).filter(|&seed| {
        let random = &mut Random::seeded(seed);
        let mut game = SuitClash::start(Options { draw_until: false }, 2, None, random);
        let mut bots = [Bot::new(Skill::Sharp), Bot::new(rival)];
        while let Some(seat) = game.turn() {
            let chosen = bots[seat.index()]
                .choose::<SuitClash>(seat, &game.view(Some(seat)), random)
                .unwrap();
            for event in game.apply(seat, chosen, random).unwrap() {
                bots.iter_mut()
                    .take(1 + usize::from(attentive))
                    .for_each(|bot| {
                        SuitClash::remember(&mut bot.memory, &event, bot.skill, random)
                    });
            }
        }
        game.outcome().unwrap().places == [1, 2]
    });
    wins.count() as f64 / DEALS as f64
}

#[test]
fn the_sharp_bot_beats_the_forgetful_one_and_its_memory_is_part_of_why() {
    let (forgetful, without_memory) = (
        sharp_wins_against(Skill::Forgetful, true),
        sharp_wins_against(Skill::Sharp, false),
    );
    println!("{forgetful:.3} against forgetful, {without_memory:.3} against itself with no memory");
    // The standard error is 0.008.
    assert!(forgetful > 0.55 && without_memory > 0.52);
}
