//! Whole evenings against a known deal and the turns really played. People answer truthfully, and all else goes wrong.
//!
//! `EVENINGS=10000 cargo test --release --lib evening -- --nocapture` plays more of them, and prints the figures.

mod between_turns;
mod checks;
mod logging;

use super::*;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::edition::Edition;
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::log::{EntryId, Shown, Suggestion};
use crate::notebook::play::setup::Setup;
use crate::notebook::solver::simulation::SimulatedGame;

const EVENINGS: u64 = 30;
const TURNS: usize = 24;

/// What came of some evenings.
#[derive(Debug, Default)]
struct Tally {
    evenings: usize,
    /// "One turn, or two?", "Which is right?", and "Same turn?" of a turn that was not the same.
    questions: usize,
    /// Those of them that were about a card tapped by mistake.
    slips_caught: usize,
    with_a_turn_twice: usize,
    with_turns_out_of_order: usize,
    /// Those of them in which nobody went home. A turn that may lie either side of that is put after it.
    with_no_departure_to_blame: usize,
}

struct Evening {
    world: World,
    random: Random,
    envelope: CardSet,
    dealt: Vec<CardSet>,
    /// As they are now.
    hands: Vec<CardSet>,
    /// Who, what became of their cards, and how many turns had been played.
    went_home: Option<(usize, LeftCards, usize)>,
    /// With every card that was shown.
    played: Vec<Suggestion>,
    /// The turn that each account was tapped in for.
    turn_of: BTreeMap<EntryId, usize>,
    /// The phones whose owners log turns.
    loggers: Vec<usize>,
    /// The turn before which each phone does not connect.
    joins_at: Vec<usize>,
    number: usize,
    /// A setup form that each phone opened a while ago.
    open_forms: Vec<Option<Box<Setup>>>,
    backup: Option<BTreeMap<Code, String>>,
    questions: usize,
    slips_caught: usize,
}

fn seat(place: usize) -> SeatId {
    SeatId(place as u8)
}

impl Evening {
    fn begin(loggers: usize, seed: u64) -> Self {
        let mut random = Random::seeded(seed);
        let players = 3 + random.below(4);
        let phones = 3 + random.below(players - 2);
        let game = SimulatedGame::deal(Edition::CLASSIC.into(), players, 0, seed);
        let mut world = World::hosted(with_players(players));
        let mut joins_at = Vec::new();
        for phone in 0..phones {
            if phone > 0 {
                world.invite(0);
            }
            let is_wrong = random.below(8) == 0;
            world.phones[phone].clock_error = if is_wrong {
                minutes(&mut random)
            } else {
                random.below(4_000) as i64 - 2_000
            };
            let cards = game.hands[phone].iter().skip(random.below(2));
            world.phones[phone].set_up(|setup| {
                setup.set_me(Some(seat(phone)));
                cards.for_each(|card| setup.toggle_in_hand(card));
            });
            let is_late = phone > 0 && random.below(4) == 0;
            joins_at.push(if is_late { 1 + random.below(TURNS) } else { 0 });
            if !is_late {
                world.online(phone);
            }
        }
        let mut all = Vec::from_iter(0..phones);
        random.shuffle(&mut all);
        Self {
            world,
            random,
            envelope: game.envelope,
            dealt: game.hands.clone(),
            hands: game.hands,
            went_home: None,
            played: Vec::new(),
            turn_of: BTreeMap::new(),
            loggers: all[..loggers].to_vec(),
            joins_at,
            number: 0,
            open_forms: vec![None; phones],
            backup: None,
            questions: 0,
            slips_caught: 0,
        }
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.random.below(odds) == 0
    }

    fn is_here(&self, place: usize) -> bool {
        self.went_home.is_none_or(|(gone, ..)| gone != place)
    }

    /// Some messages move, and perhaps something breaks.
    fn let_the_network_work(&mut self) {
        for _ in 0..self.random.below(10) {
            let phone = self.random.below(self.world.phones.len());
            match self.random.below(40) {
                _ if self.number < self.joins_at[phone] => {}
                0 => self.world.offline(phone),
                1 => self.world.restart_app(phone),
                2..8 if self.world.phones[phone].socket.is_none() => self.world.connect(phone),
                2..12 => self.world.settle(),
                12..24 => self.world.serve_one(phone),
                _ => self.world.phones[phone].hear_one(),
            }
            self.assert_no_false_certainty();
        }
    }

    fn trouble_the_machines(&mut self) {
        let phone = self.random.below(self.world.phones.len());
        match self.random.below(50) {
            0 => self.world.restart_server(),
            1..5 => self.backup = Some(self.world.disk.clone()),
            5 => self
                .world
                .restore_server(&self.backup.take().unwrap_or_default()),
            6 => self.world.phones[phone].clock_error += minutes(&mut self.random),
            7 => self.world.phones[phone].clock_error = 0,
            8 | 9 => {
                self.world.offline(phone);
                self.joins_at[phone] =
                    self.joins_at[phone].max(self.number + 2 + self.random.below(8));
            }
            _ => {}
        }
    }

    fn go_home(&mut self) {
        let leaver = 1 + self.random.below(self.hands.len() - 1);
        let shown = LeftCards::ShownToAll(self.hands[leaver]);
        let cards = [
            LeftCards::SetAside,
            shown,
            LeftCards::SharedOut,
            LeftCards::SharedOut,
        ][self.random.below(4)];
        self.went_home = Some((leaver, cards, self.played.len()));
        for card in std::mem::take(&mut self.hands[leaver]).iter() {
            let others = (0..self.hands.len()).filter(|&other| other != leaver);
            let other = self.random.pick(others).unwrap();
            self.hands[other].set(card, cards == LeftCards::SharedOut);
        }
        let logger = self.random.pick(self.loggers.iter().copied()).unwrap();
        self.log_departure(logger);
    }

    fn play_turn(&mut self, asker: usize) {
        let own = self.played.iter().filter(|turn| turn.asker == seat(asker));
        let earlier = self.random.pick(own.rev().take(2)).map(Suggestion::heard);
        let fresh = classic()
            .deck
            .groups()
            .into_iter()
            .map(|group| self.random.pick(group.iter()).unwrap())
            .collect();
        let cards = earlier.filter(|_| self.one_in(5)).unwrap_or(fresh);
        let mut turn = Suggestion {
            asker: seat(asker),
            cards: cards.into(),
            passed: vec![],
            excused: vec![],
            shown: vec![],
        };
        let others = (1..self.hands.len()).map(|step| (asker + step) % self.hands.len());
        for other in Vec::from_iter(others.filter(|&other| self.is_here(other))) {
            match self.random.pick((self.hands[other] & cards).iter()) {
                None => turn.passed.push(seat(other)),
                card => {
                    turn.shown.push(Shown {
                        seat: Some(seat(other)),
                        card,
                    });
                    break;
                }
            }
        }
        self.played.push(turn);
    }

    fn play(&mut self) {
        let leaves_at = self.random.below(TURNS * 2);
        for number in 0..TURNS {
            self.number = number;
            self.trouble_the_machines();
            let (asker, began) = (number % self.hands.len(), self.world.now());
            if self.is_here(asker) && !self.one_in(6) {
                self.play_turn(asker);
                self.log_turn();
            }
            if number == leaves_at {
                self.go_home();
            }
            for phone in 0..self.world.phones.len() {
                self.fidget(phone);
            }
            self.let_the_network_work();
            // An empty chair takes no time.
            if self.is_here(asker) {
                let next = began + 20_000 + self.random.below(70_001) as Millis;
                self.world.wait(next.saturating_sub(self.world.now()));
            }
        }
    }
}

/// One to five, either way, in milliseconds.
fn minutes(random: &mut Random) -> i64 {
    (60_000 + random.below(240_000) as i64) * [1, -1][random.below(2)]
}

fn play_evenings(loggers: usize) -> Tally {
    let evenings = std::env::var("EVENINGS").map_or(EVENINGS, |count| count.parse().unwrap());
    let first = std::env::var("FIRST_EVENING").map_or(0, |seed| seed.parse().unwrap());
    let (mut tally, mut failed) = (Tally::default(), Vec::new());
    for seed in first..first + evenings {
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            let mut evening = Evening::begin(loggers, seed);
            evening.play();
            evening.finish(&mut tally);
        }));
        failed.extend(outcome.err().map(|_| seed));
    }
    println!("{loggers} logging: {tally:?}");
    assert_eq!(failed, [0; 0], "these seeds failed");
    tally
}

#[test]
fn where_one_person_logs_the_log_is_the_turns_played_and_nobody_is_asked_anything() {
    let tally = play_evenings(1);
    assert_eq!(
        (
            tally.questions,
            tally.with_a_turn_twice,
            tally.with_turns_out_of_order
        ),
        (0, 0, 0)
    );
}

#[test]
fn where_three_log_no_turn_is_lost_and_true_accounts_raise_under_one_question_an_evening() {
    let tally = play_evenings(3);
    assert!(
        tally.questions - tally.slips_caught < tally.evenings,
        "{tally:?}"
    );
}
