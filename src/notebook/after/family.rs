//! Games, wins and streaks, worked out from the closed cases.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::notebook::case::Case;
use crate::notebook::case::seat::Seat;
use crate::support::sorting::SharedSort;
use crate::text::comparable;

/// One person, known from game to game by name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Career {
    /// As in their latest game.
    pub(crate) seat: Seat,
    pub(crate) games: usize,
    pub(crate) wins: usize,
    /// Wins in a row up to their latest game. A game that they missed does not end it.
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
}

impl Career {
    pub(crate) fn is_in(&self, case: &Case) -> bool {
        case.seats
            .iter()
            .any(|seat| person(seat) == person(&self.seat))
    }
}

fn person(seat: &Seat) -> String {
    comparable(&seat.name)
}

/// Those with most wins first. A game counts once its winner is said, and once however many copies it has:
/// the first of them in `cases` is taken.
pub(crate) fn careers<'a>(cases: impl Iterator<Item = &'a Case>) -> Vec<Career> {
    let mut games = BTreeMap::new();
    for case in cases {
        if let Some(over) = case.decided_ending() {
            games.entry(case.public_id).or_insert((over, case));
        }
    }
    let mut games = Vec::from_iter(games.into_values());
    games.shared_sort_by_key(|(over, _)| over.at);

    let mut careers = BTreeMap::<String, Career>::new();
    for (over, case) in games {
        for seat in case
            .seats
            .iter()
            .filter(|seat| !person(seat).is_empty() && !case.is_bot(seat.id))
        {
            let has_won = over.won_by() == Some(seat.id);
            let before = careers.get(&person(seat));
            let so_far = |count: fn(&Career) -> usize| before.map_or(0, count);
            let streak = if has_won {
                so_far(|it| it.streak) + 1
            } else {
                0
            };
            let career = Career {
                seat: seat.clone(),
                games: so_far(|it| it.games) + 1,
                wins: so_far(|it| it.wins) + usize::from(has_won),
                streak,
                best_streak: so_far(|it| it.best_streak).max(streak),
            };
            careers.insert(person(seat), career);
        }
    }
    let mut careers = Vec::from_iter(careers.into_values());
    careers.shared_sort_by_key(|career| (Reverse(career.wins), career.games));
    careers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::case::RandomId;
    use crate::notebook::case::ending::{GameOver, Winner};
    use crate::notebook::case::seat::SeatId;
    use crate::notebook::testing::{classic, seats};

    fn game(at: u64, names: &[&str], winner: Option<Winner>) -> Case {
        Case {
            public_id: RandomId(100 - at),
            seats: seats(names),
            game_over: Some(GameOver {
                answer: None,
                winner,
                at: Some(at),
            }),
            ..classic()
        }
    }

    #[test]
    fn each_decided_game_counts_once_and_in_the_order_played() {
        let seat = |id| Some(Winner::Seat(SeatId(id)));
        let cases = [
            game(6, &["Mum", "Dad", ""], seat(0)),
            game(1, &["Mum", "Dad", "Gran"], seat(2)),
            game(1, &["Mum", "Dad", "Gran"], seat(2)),
            game(5, &["Mum", "Dad"], Some(Winner::Nobody)),
            game(3, &["Dad", "mum"], seat(1)),
            game(2, &["Mum", "Dad"], seat(0)),
            game(4, &["Mum", "Gran"], None),
        ];
        let rows = careers(cases.iter())
            .into_iter()
            .map(|it| (it.seat.name, [it.games, it.wins, it.streak, it.best_streak]));
        assert_eq!(
            Vec::from_iter(rows),
            [
                ("Mum".into(), [5, 3, 1, 2]),
                ("Gran".into(), [1, 1, 1, 1]),
                ("Dad".into(), [5, 0, 0, 0])
            ]
        );
    }
}
