//! Catching up with no server, by a link or a QR code.

use super::*;
use crate::notebook::case::limits::ACCOUNTS;
use crate::notebook::case::mark::Mark;
use crate::notebook::formats::link::Linked;
use crate::notebook::record::Said;
use crate::notebook::testing::cell;

/// Mum and Dad, with no server, and a turn that both have.
fn on_a_static_host() -> World {
    let mut world = World::hosted(classic());
    world.phones[0].log(turn(0, 0));
    world.invite(0);
    world
        .phones
        .iter_mut()
        .for_each(|phone| phone.at_table(TableAction::Leave));
    world
}

impl World {
    /// Returns how many turns were offered.
    pub(super) fn scan(&mut self, from: usize, to: usize) -> Option<usize> {
        let link = self.phones[from].link();
        self.phones[to].catch_up(link)
    }
}

impl Phone {
    fn catch_up(&mut self, link: CaseCopy) -> Option<usize> {
        let offered = self.library().news_in(self.id(), &link);
        self.send(Message::CatchUp(self.id(), Rc::new(link)));
        offered.map(|news| news.added)
    }
}

#[test]
fn a_newer_link_adds_its_turns_and_keeps_my_hand_and_my_marks() {
    let mut world = on_a_static_host();
    world.phones[1].edit(|case| (case.me, case.hand) = (Some(SeatId(2)), card(20).into()));
    world.phones[1].change(Edit::Mark(cell(7, 4), Mark::Cross));
    let mine = Case {
        log: Vec::new(),
        ..world.phones[1].case().clone()
    };
    for seat in 1..5 {
        world.wait(MINUTE);
        let phones = if seat == 4 { 0..2 } else { 0..1 };
        phones.for_each(|phone| world.phones[phone].log(turn(seat, seat)));
    }
    assert_eq!(
        [world.scan(0, 1), world.scan(0, 1), world.scan(1, 0)],
        [Some(3), None, None]
    );
    assert_eq!(
        world.agreed_events(),
        [0, 1, 2, 3, 4].map(|seat| turn(seat, seat))
    );
    assert_eq!(
        Case {
            log: Vec::new(),
            ..world.phones[1].case().clone()
        },
        mine
    );
    assert_eq!(world.phones[1].unnamed(), 2, "I asked once and showed once");
}

#[test]
fn corrections_and_deletions_travel_and_an_older_link_takes_none_back() {
    let mut world = on_a_static_host();
    (1..3).for_each(|seat| world.phones[0].log(turn(seat, seat)));
    world.scan(0, 1);
    let older = world.phones[0].link();
    let mum = &mut world.phones[0];
    mum.step(Direction::Undo);
    mum.correct(0, turn(0, 5));
    mum.change(Edit::DeleteEntry(mum.entry(1)));
    assert_eq!(world.scan(0, 1), Some(0));
    assert_eq!(world.phones[1].catch_up(older), None);
    assert_eq!(world.agreed(), [(turn(0, 5), false)]);
}

#[test]
fn a_link_with_no_history_adds_only_what_is_new() {
    let mut world = on_a_static_host();
    world.phones[0].log(turn(1, 1));
    let bare = world.phones[0].case().public_part();
    assert_eq!(world.phones[1].catch_up(bare.into()), Some(1));
    world.scan(0, 1);
    assert_eq!(world.agreed_events(), [turn(0, 0), turn(1, 1)]);
}

#[test]
fn a_fact_that_was_public_by_mistake_is_in_no_link_and_no_message() {
    let fact = |number| Event::Holds {
        seat: SeatId(4),
        card: card(number),
    };
    let leaves = |number| {
        let mut world = World::hosted(classic());
        let mum = &mut world.phones[0];
        mum.log(fact(number));
        mum.put(Slot::Over(mum.ids()[0]), fact(number), true);
        mum.log(fact(number));
        mum.step(Direction::Undo);
        world.online(0);
        assert_eq!(world.phones[0].events(), [fact(number)]);
        (world.phones[0].link(), world.phones[0].sent.clone())
    };
    assert_eq!(leaves(7), leaves(8));
}

#[test]
fn the_link_to_a_long_game_fits_a_qr_code_and_still_brings_its_corrections() {
    let (mut world, mut random) = (on_a_static_host(), Random::seeded(1));
    for number in 1..120 {
        world.wait(20_000 + random.below(70_000) as Millis);
        let cards =
            [(0, 6), (6, 6), (12, 9)].map(|(first, count)| first + random.below(count) as u8);
        world.phones[0].log(suggestion(
            number % 6,
            cards,
            &[(number + 1) % 6],
            Some(((number + 2) % 6, None)),
        ));
        let link = Linked::from(world.phones[0].record().copy());
        assert!(
            link.payload().len() <= if number <= 40 { 1_000 } else { 1_400 },
            "{number}"
        );
    }
    assert_eq!(world.scan(0, 1), Some(119));
    assert!(world.phones[0].link().changes.len() < 119);
    let mum = &mut world.phones[0];
    mum.correct(3, turn(3, 3));
    mum.change(Edit::DeleteEntry(mum.entry(5)));
    assert_eq!(world.scan(0, 1), Some(0));
    assert_eq!(
        (world.agreed().len(), world.phones[1].questions()),
        (119, vec![])
    );
}

#[test]
fn a_turn_that_was_undone_is_not_brought_back_by_a_link_with_no_history() {
    let mut world = World::seated(1);
    world.phones[0].log(turn(0, 0));
    world.add(world.phones[0].case().public_part().into());
    world.phones[0].step(Direction::Undo);
    world.all_online();
    assert_eq!(world.agreed(), []);
}

#[test]
fn a_fact_that_was_deleted_at_one_scan_and_brought_back_comes_with_the_next() {
    let mut world = on_a_static_host();
    let mum = &mut world.phones[0];
    mum.log(Event::NobodyHolds { card: card(3) });
    mum.log(turn(1, 1));
    mum.change(Edit::DeleteEntry(mum.entry(1)));
    world.scan(0, 1);
    world.phones[0].step(Direction::Undo);
    world.scan(0, 1);
    assert_eq!(world.agreed().len(), 3);
}

#[test]
fn a_link_of_nothing_but_one_turn_again_and_again_is_refused() {
    let world = on_a_static_host();
    let mut link = world.phones[0].link();
    let one = link.changes.pop().unwrap();
    for number in 0..ACCOUNTS as u32 {
        let mut change = one.clone();
        let Said::Log(logging) = &mut change.said else {
            unreachable!()
        };
        (logging.entry.counter, change.id.1, change.at) = (number, number, None);
        link.changes.push(change);
    }
    link.check().unwrap();
    assert_eq!(
        world.phones[1]
            .library()
            .news_in(world.phones[1].id(), &link),
        None
    );
}
