//! Whole evenings against a known deal. People say only what is true, and everything else goes wrong.

mod between_turns;

use proptest::prelude::*;

use super::*;
use crate::notebook::case::card::{CardSet, Trio};
use crate::notebook::case::departure::{Departures, LeftCards};
use crate::notebook::case::edition::Edition;
use crate::notebook::case::log::{Shown, Suggestion};
use crate::notebook::case::mark::{self, Mark};
use crate::notebook::play::library::Draft;
use crate::notebook::play::setup::Setup;
use crate::notebook::play::turn::{Pick, Turn, next_asker};
use crate::notebook::solver::Place;
use crate::notebook::solver::simulation::Game;
use crate::notebook::testing::seeded;

const EVENINGS: u32 = 40;
const TURNS: usize = 14;

struct Evening {
    world: World,
    random: Random,
    envelope: CardSet,
    dealt: Vec<CardSet>,
    /// As they are now.
    hands: Vec<CardSet>,
    went_home: Option<(usize, LeftCards)>,
    /// With every card that was shown.
    played: Vec<Suggestion>,
    /// A setup form that each phone opened a while ago.
    open_forms: Vec<Option<Box<Setup>>>,
    backup: Option<BTreeMap<Code, String>>,
}

fn seat(place: usize) -> SeatId {
    SeatId(place as u8)
}

impl Evening {
    fn begin(players: usize, phones: usize, seed: u64) -> Self {
        let game = Game::deal(Edition::CLASSIC.into(), players, 0, seed);
        let mut evening = Self {
            world: World::seated_at(with_players(players), phones as u8),
            random: Random::seeded(seed),
            envelope: game.envelope,
            dealt: game.hands.clone(),
            hands: game.hands,
            went_home: None,
            played: Vec::new(),
            open_forms: vec![None; phones],
            backup: None,
        };
        for phone in 0..phones {
            let overlooked = evening.random.below(2);
            let cards = evening.dealt[phone].iter().skip(overlooked);
            evening.world.phones[phone]
                .set_up(|setup| cards.for_each(|card| setup.toggle_in_hand(card)));
        }
        evening
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.random.below(odds) == 0
    }

    fn is_here(&self, place: usize) -> bool {
        self.went_home.is_none_or(|(gone, _)| gone != place)
    }

    fn phones_here(&self) -> Vec<usize> {
        (0..self.world.phones.len())
            .filter(|&phone| self.is_here(phone))
            .collect()
    }

    fn assert_no_false_certainty(&self) {
        let places =
            (0..self.dealt.len()).map(|place| (Place::Seat(seat(place)), self.dealt[place]));
        for phone in &self.world.phones {
            let deductions = phone
                .controller
                .findings()
                .deductions
                .expect("true notes never clash");
            for (place, truth) in places.clone().chain([(Place::Envelope, self.envelope)]) {
                assert!(
                    truth.is_within(deductions.possible(place))
                        && deductions.certain(place).is_within(truth),
                    "{place:?}"
                );
            }
        }
    }

    /// Some messages move, and perhaps something breaks.
    fn let_the_network_work(&mut self) {
        for _ in 0..self.random.below(10) {
            let phone = self.random.below(self.world.phones.len());
            match self.random.below(40) {
                0..3 => self.world.offline(phone),
                3 => self.world.restart_app(phone),
                4..6 => self.world.connect(phone),
                6..8 => self.world.settle(),
                8..22 => self.world.serve_one(phone),
                _ => self.world.phones[phone].hear_one(),
            }
            self.assert_no_false_certainty();
        }
    }

    fn trouble_the_server(&mut self) {
        match self.random.below(30) {
            0 => self.world.restart_server(),
            1..4 => self.backup = Some(self.world.disk.clone()),
            4 => self
                .world
                .restore_server(&self.backup.take().unwrap_or_default()),
            _ => {}
        }
    }

    /// Like a second tap, the second time may be refused, and must do no harm.
    fn tap(&mut self, phone: usize, change: Change) {
        self.world.phones[phone].change(change.clone());
        if self.one_in(3) {
            let _ = self.world.phones[phone].try_change(change);
        }
        self.assert_no_false_certainty();
    }

    fn go_home(&mut self) {
        let leaver = 1 + self.random.below(self.hands.len() - 1);
        let cards = [
            LeftCards::SetAside,
            LeftCards::ShownToAll(self.hands[leaver]),
            LeftCards::SharedOut,
            LeftCards::SharedOut,
        ];
        self.went_home = Some((leaver, cards[self.random.below(4)]));
        for card in std::mem::take(&mut self.hands[leaver]).iter() {
            let others = (0..self.hands.len()).filter(|&other| other != leaver);
            if let Some(((_, LeftCards::SharedOut), other)) =
                self.went_home.zip(self.random.pick(others))
            {
                self.hands[other].set(card, true);
            }
        }
    }

    /// Whoever picks up a phone that does not show the empty chair says so first.
    fn pick_up(&mut self, phone: usize) {
        let Some((leaver, cards)) = self.went_home else {
            return;
        };
        let phone = &mut self.world.phones[phone];
        if !Departures::of(phone.case()).has_gone(seat(leaver)) {
            phone.log(Event::WentHome {
                seat: seat(leaver),
                cards,
            });
        }
    }

    fn play_turn(&mut self, asker: usize) -> Suggestion {
        let earlier = self
            .played
            .iter()
            .rfind(|turn| turn.asker == seat(asker))
            .and_then(Suggestion::trio);
        let times_asked = |cards: Trio| {
            self.played
                .iter()
                .filter(|turn| turn.trio() == Some(cards))
                .count()
        };
        // Two repeats close together are taken for someone catching up.
        let may_repeat = self
            .played
            .iter()
            .all(|turn| times_asked(turn.trio().unwrap()) == 1);
        let fresh = classic()
            .deck
            .groups()
            .map(|group| self.random.pick(group.iter()).unwrap());
        let cards = earlier
            .filter(|_| may_repeat && self.one_in(6))
            .unwrap_or(fresh);
        let mut turn = Suggestion {
            asker: seat(asker),
            cards: cards.map(Some),
            passed: vec![],
            excused: vec![],
            shown: vec![],
        };
        let others = (1..self.hands.len()).map(|step| (asker + step) % self.hands.len());
        for other in Vec::from_iter(others.filter(|&other| self.is_here(other))) {
            match self
                .random
                .pick((self.hands[other] & cards.into_iter().collect()).iter())
            {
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
        self.played.push(turn.clone());
        turn
    }

    /// The passes and any plain card are the app's to fill in. `missed` is a category, or 3 for who showed.
    fn tapped_in(&self, phone: usize, asker: SeatId, played: &Suggestion, missed: usize) -> Event {
        let case = self.world.phones[phone].case();
        let mut turn = Turn::new(
            asker,
            played.trio().unwrap().map(Pick::Card),
            case,
            case.log.len(),
        );
        if missed < 3 {
            turn.set_pick(missed, Pick::NotCaught);
        }
        let showers = played
            .shown
            .iter()
            .filter_map(|showing| showing.seat)
            .filter(|&shower| shower != asker);
        match missed {
            3 => turn.miss_who_showed(case),
            _ => turn.set_showers(&Vec::from_iter(showers), case),
        }
        let seen = played.shown.first().and_then(|showing| showing.card);
        turn.name_card(seen.filter(|&card| turn.heard().contains(card)));
        turn.to_event().unwrap()
    }

    /// Whether a phone shows the turn that has just been played.
    fn shows_this_turn(&self, phone: usize, played_at: Millis) -> bool {
        let rows = serde_json::to_value(self.world.phones[phone].table().ledger.rows).unwrap();
        let words = rows
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|row| row["words"].as_array().unwrap());
        let turns = words.filter(|word| word["said"]["logged"]["event"]["type"] == "suggestion");
        turns
            .filter_map(|word| word["logging"]["at"].as_u64())
            .any(|at| at + MINUTE / 2 > played_at)
    }

    fn log_turn(&mut self, played: &Suggestion) {
        let mut phones = self.phones_here();
        self.random.shuffle(&mut phones);
        let played_at = self.world.now();
        let (half_listening, missed) = (
            phones[self.random.below(2) % phones.len()],
            self.random.below(12),
        );
        for phone in Vec::from_iter(phones.into_iter().take(1 + self.random.below(2))) {
            let missed = if phone == half_listening {
                missed
            } else {
                usize::MAX
            };
            self.pick_up(phone);
            // Someone who has not noticed the turn arrive leaves the asker as the app has moved it on.
            let case = self.world.phones[phone].case();
            let moved_on = next_asker(case, case.log.len());
            let is_late = self.shows_this_turn(phone, played_at);
            let asker = if is_late { moved_on } else { played.asker };
            let draft = self.world.phones[phone]
                .draft(Slot::End, self.tapped_in(phone, asker, played, missed));
            self.let_the_network_work();
            self.world
                .wait(2_000 + 1_000 * self.random.below(5) as Millis);
            match self.world.phones[phone].try_save(draft.clone(), false) {
                Err(CaseError::MayBeSameTurn) if self.shows_this_turn(phone, played_at) => {}
                Ok(()) | Err(CaseError::MayBeSameTurn) if !is_late => {
                    self.tap(
                        phone,
                        Change::Log {
                            draft: Box::new(draft),
                            is_another_turn: true,
                        },
                    );
                }
                outcome => panic!("a phantom turn came to {outcome:?}"),
            }
            self.let_the_network_work();
        }
    }

    fn play(&mut self) {
        let leaves_at = self.random.below(TURNS * 3 / 2);
        for number in 0..TURNS {
            self.world
                .wait(MINUTE + 1_000 * self.random.below(60) as Millis);
            self.trouble_the_server();
            if number == leaves_at {
                self.go_home();
            }
            let asker = number % self.hands.len();
            if self.is_here(asker) && !self.one_in(5) {
                let played = self.play_turn(asker);
                self.log_turn(&played);
            }
            for phone in self.phones_here() {
                self.fidget(phone);
                self.assert_no_false_certainty();
            }
            self.let_the_network_work();
        }
    }

    fn assert_every_log_is_the_turns_played(&mut self) {
        self.world.all_online();
        for question in self.world.phones[0].questions() {
            let Prompt::PossibleRepeat([_, second]) = question else {
                panic!("true accounts never differ")
            };
            self.world.phones[0].at_table(TableAction::KeepBoth(second));
        }
        let turns = self
            .world
            .agreed_events()
            .into_iter()
            .filter(|event| !event.is_about_going_home());
        let played = self
            .played
            .iter()
            .map(|turn| Event::Suggestion(turn.clone()).without_shown_cards());
        let (turns, played) = (Vec::from_iter(turns), Vec::from_iter(played));
        let numbers = Vec::from_iter(
            turns
                .iter()
                .map(|turn| played.iter().position(|other| other.completes(turn))),
        );
        assert!(
            turns.len() == played.len()
                && played
                    .iter()
                    .zip(&turns)
                    .all(|(played, turn)| played.completes(turn)),
            "the log has turns {numbers:?} of {}",
            played.len()
        );
        self.assert_no_false_certainty();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(EVENINGS) })]

    #[test]
    fn no_phone_is_ever_falsely_certain_and_every_log_is_the_turns_played(players in 3..=6usize, phones in 1..=6usize, seed: u64) {
        let mut evening = Evening::begin(players, phones.min(players), seed);
        evening.play();
        evening.assert_every_log_is_the_turns_played();
    }
}
