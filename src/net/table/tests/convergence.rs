use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::notebook::case::mark::Mark;
use crate::notebook::testing::{cell, seeded};

#[derive(Clone, Copy, Debug)]
enum Step {
    Log {
        asker: u8,
        suspect: u8,
        passes: bool,
    },
    Correct {
        place: usize,
        suspect: u8,
    },
    Doubt(usize),
    Delete(usize),
    Sit(u8),
    Undo,
    Redo,
    Send,
    SendTwice,
    Hear,
    Reconnect,
    RestartApp,
    RestartServer,
}

fn any_log() -> impl Strategy<Value = Step> {
    (0..4u8, 0..2u8, prop::bool::weighted(0.2)).prop_map(|(asker, suspect, passes)| Step::Log {
        asker,
        suspect,
        passes,
    })
}

fn any_delivery() -> impl Strategy<Value = Step> {
    prop_oneof![
        8 => Just(Step::Send),
        12 => Just(Step::Hear),
        2 => Just(Step::SendTwice),
        3 => Just(Step::Reconnect),
        1 => prop_oneof![Just(Step::RestartApp), Just(Step::RestartServer)],
    ]
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        4 => any_log(),
        1 => (0..9usize, 0..6u8).prop_map(|(place, suspect)| Step::Correct { place, suspect }),
        1 => prop_oneof![(0..9usize).prop_map(Step::Doubt), (0..9usize).prop_map(Step::Delete)],
        1 => prop_oneof![Just(Step::Undo), Just(Step::Redo), (0..6u8).prop_map(Step::Sit)],
        12 => any_delivery(),
    ]
}

impl World {
    fn take(&mut self, who: usize, step: Step) {
        let phone = &mut self.phones[who];
        let ids = Vec::from_iter(phone.case().public_part().log.iter().map(|entry| entry.id));
        let pick = |place: usize| ids.get(place % ids.len().max(1)).copied();
        match step {
            Step::Log {
                asker,
                suspect,
                passes: false,
            } => phone.log(turn(asker, suspect)),
            Step::Log { asker, suspect, .. } => phone.log(suggestion(
                asker,
                [suspect, 6, 12],
                &[asker + 1],
                Some((asker + 2, None)),
            )),
            Step::Correct { place, suspect } => {
                _ = pick(place).map(|id| phone.put(Slot::Over(id), turn(0, suspect), false))
            }
            Step::Doubt(place) => {
                _ = pick(place).map(|id| phone.edit(|case| case.set_unsure(id, true)))
            }
            Step::Delete(place) => {
                _ = pick(place).map(|id| phone.edit(|case| case.set_entry(id, None)))
            }
            Step::Sit(seat) => phone.edit(|case| case.me = Some(SeatId(seat))),
            Step::Undo => phone.step(Direction::Undo),
            Step::Redo => phone.step(Direction::Redo),
            Step::Hear => phone.hear_one(),
            Step::Send => self.serve_one(who),
            Step::SendTwice => {
                phone.outgoing.extend(phone.outgoing.clone());
                self.serve_one(who);
            }
            Step::Reconnect => self.connect(who),
            Step::RestartApp => self.restart_app(who),
            Step::RestartServer => self.restart_server(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_order_of_delivery_converges(steps in vec((0..3usize, any_step()), 0..120)) {
        let mut world = World::seated(3);
        steps.into_iter().for_each(|(who, step)| world.take(who, step));
        world.all_online();
        world.agreed();
let changes = world.phones[0].record().changes();
for phone in &world.phones {
            prop_assert_eq!(phone.record().changes(), changes);
            prop_assert_eq!(phone.record().unsent_changes(), 0);
        }
    }

    /// Three phones log the same eight turns, unaware of each other.
    #[test]
    fn any_order_of_delivery_gives_the_game_that_was_played(
        suspects in vec(0..2u8, 8),
        steps in vec((0..3usize, any_delivery()), 0..40),
    ) {
        let mut world = World::seated(3);
        let game = Vec::from_iter((0..).zip(suspects).map(|(number, suspect)| turn(number % 3, suspect)));
        for turn in &game {
            world.wait(20_000);
            world.phones.iter_mut().for_each(|phone| phone.log(turn.clone()));
        }
        steps.into_iter().for_each(|(who, step)| world.take(who, step));
        world.all_online();
        prop_assert_eq!(world.agreed_events(), game);
    }

    /// The same evening twice, with other hands, shown cards, marks, notes, journals, names and private entries.
    #[test]
    fn the_bytes_sent_do_not_depend_on_any_secret(steps in vec((0..3usize, prop_oneof![any_log(), any_delivery()]), 0..50)) {
        let bytes_sent = |secret: u8| {
            let mut world = World::seated(3);
            for &(who, step) in &steps {
                world.take(who, step);
                let phone = &mut world.phones[who];
                phone.put(Slot::End, Event::Holds { seat: SeatId(4), card: card(secret) }, true);
                phone.edit(|case| {
                    case.hand = (secret..secret + 3).map(card).collect();
                    case.set_mark(cell(secret, 5), Mark::Check);
                    case.set_note(card(secret), format!("Note {secret}"));
                    (case.journal, case.name) = (format!("Journal {secret}"), format!("Case {secret}"));
                    for entry in case.log.clone() {
                        entry.event.shown().iter().for_each(|showing| case.name_shown_card(entry.id, showing.seat, card(secret)));
                    }
                });
            }
            world.all_online();
            world.settle();
            Vec::from_iter(world.phones.into_iter().map(|phone| phone.sent))
        };
        prop_assert_eq!(bytes_sent(6), bytes_sent(12));
    }
}
