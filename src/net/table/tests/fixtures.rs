//! What earlier versions stored of a table.

use serde_json::Value;

use super::*;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::Help;
use crate::notebook::formats::kept_decks::KeptDecks;
use crate::notebook::formats::link::Linked;
use crate::notebook::play::controller::Controller;
use crate::notebook::play::library::Library;
use crate::support::store::Store;
use crate::support::store::testing::Memory;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/fixtures/",
            $name
        ))
    };
}

/// The host's app and the server, started on what they had saved, and a guest who has opened the link.
fn resume(table: &str, hosts_files: &[(&str, &str)], link: &str) -> World {
    let mut world = restart(table, hosts_files);
    let linked = Linked::find(link).unwrap();
    assert_eq!(linked.server.as_deref(), Some(SERVER));
    world.add(linked.copy);
    (0..2).for_each(|phone| world.online(phone));
    world
}

fn restart(table: &str, hosts_files: &[(&str, &str)]) -> World {
    let saved: serde_json::Value = serde_json::from_str(table).unwrap();
    let code = saved["value"]["code"].as_str().unwrap().parse().unwrap();
    let mut world = World::hosted(classic());
    world.disk.insert(code, table.into());
    world.restart_server();
    let host = &world.phones[0];
    host.store.texts.borrow_mut().clear();
    for (kind, text) in hosts_files {
        host.store
            .write(&format!("{kind}-{}", host.id()), text)
            .unwrap();
    }
    world.restart_app(0);
    world
}

#[test]
fn a_format_2_case_its_table_and_their_link_carry_on_together() {
    let mut world = resume(
        fixture!("v2/live-table.json"),
        &[("case", fixture!("v2/live-case.json"))],
        fixture!("v2/live-link.txt"),
    );
    assert_eq!(
        world.agreed(),
        [
            (turn(0, 0), false),
            (turn(1, 5), false),
            (turn(3, 3), true),
            (turn(4, 4), false)
        ]
    );
    let host = &world.phones[0];
    assert!(host.record().i_am_host() && host.record().table.cap == Help::Deduce);
    assert_eq!(host.events()[0].shown()[0].card, Some(card(6)));
}

#[test]
fn so_do_a_format_3_case_with_unsent_edits_and_its_steps_for_undo() {
    let mut world = resume(
        fixture!("v3/live-table.json"),
        &[
            ("case", fixture!("v3/live-case.json")),
            ("undo", fixture!("v3/undo.json")),
        ],
        fixture!("v3/live-link.txt"),
    );
    let went_home = Event::WentHome {
        seat: SeatId(2),
        cards: LeftCards::SharedOut,
    };
    let mut log = vec![turn(5, 0), turn(3, 2), went_home, turn(4, 4)];
    assert_eq!(world.agreed_events(), log);
    let host = &mut world.phones[0];
    assert_eq!(host.case().received_from(SeatId(2)), Some(card(20).into()));
    assert_eq!(host.unnamed(), 0, "the host has said that they do not know");
    host.step(Direction::Undo);
    log.pop();
    assert_eq!(world.agreed_events(), log);
}

#[test]
fn an_ending_and_its_hands_open_from_a_table_a_case_a_link_and_a_backup() {
    let mut world = restart(
        fixture!("v3/ended-table.json"),
        &[("case", fixture!("v3/ended-case.json"))],
    );
    let guest = world.invite(0);
    world.all_online();
    let mut library = Library::open(Rc::new(Memory::default()), 1);
    let restored = library
        .restore(fixture!("v3/backup.json"), |_| Ok(false))
        .unwrap();
    assert_eq!(restored.added.len(), 2);
    let linked = Linked::find(fixture!("v3/ended-link.txt"))
        .unwrap()
        .copy
        .case;
    for case in [
        world.phones[0].case(),
        world.phones[guest].case(),
        &linked,
        library.games().next().unwrap(),
    ] {
        let over = case.game_over.unwrap();
        assert_eq!(
            (over.won_by(), over.answer),
            (
                Some(SeatId(1)),
                Some(CardSet::from_iter([5, 11, 20].map(card)))
            )
        );
        assert_eq!(
            case.shown_hand(SeatId(1)),
            CardSet::from_iter([1, 7, 13].map(card))
        );
    }
    let mut mysteries = library
        .cases()
        .into_iter()
        .filter_map(|(_, record)| record.case.mystery);
    assert_eq!(
        mysteries.next().map(|mystery| (mystery.day, mystery.hints)),
        Some((Some(20_815), 1))
    );
}

/// An app started on these stored rows, with their one case open.
fn phone_with(rows: Value, seed: u64, world: &World) -> Phone {
    let mut phone = Phone::new(seed, world.clock.clone());
    *phone.store.texts.borrow_mut() = serde_json::from_value(rows).unwrap();
    let library = Library::open(phone.store.clone(), seed);
    let id = library.cases()[0].0;
    phone.controller = Controller::new(library, Some(id));
    phone.send(Message::Resume);
    phone
}

/// What everyone heard in the format 4 fixtures, which are of the DVD game.
fn heard_at_another_box() -> Vec<Event> {
    let (dad, gran) = (SeatId(1), SeatId(2));
    vec![
        suggestion(1, [0, 21, 32], &[], Some((2, None))),
        Event::HoldsOneOf {
            seat: dad,
            cards: CardSet::from_iter([1, 2].map(card)),
        },
        Event::Saw {
            viewer: dad,
            holder: gran,
            card: None,
        },
        Event::PeekedBy {
            seat: gran,
            room: None,
        },
        Event::ChangedHands {
            pairs: vec![[dad, gran]],
        },
        Event::LaidDown {
            seat: SeatId(3),
            cards: CardSet::from_iter([3, 4, 5, 22, 23, 33, 34].map(card)),
        },
    ]
}

#[test]
fn another_box_opens_from_a_format_4_case_its_table_a_link_and_a_backup() {
    let (table, link) = (fixture!("v4/table.json"), fixture!("v4/link.txt"));
    let mut world = restart(table, &[]);
    world.phones[0] = phone_with(
        serde_json::from_str(fixture!("v4/phone.json")).unwrap(),
        0,
        &world,
    );
    world.invite(0);
    world.all_online();
    assert_eq!(world.agreed_events(), heard_at_another_box());
    let mut library = Library::open(Rc::new(Memory::default()), 1);
    library
        .restore(fixture!("v4/backup.json"), |_| Ok(false))
        .unwrap();
    let linked = Linked::find(link).unwrap();
    assert_eq!(linked.inviter, Some(SeatId(0)));
    for case in [
        world.phones[0].case(),
        &linked.copy.case,
        library.games().next().unwrap(),
    ] {
        let variant = case.rules.variant;
        assert_eq!(
            (variant.asks, variant.undealt, variant.answers_go_right),
            (Asks::AllButOne, Some(1), true)
        );
        assert_eq!(
            (case.deck.categories().len(), case.deck.name(card(41))),
            (4, "Midnight")
        );
        let mut all = heard_at_another_box();
        all.push(Event::Peeked {
            card: card(10),
            room: None,
        });
        assert_eq!(
            Vec::from_iter(case.log.iter().map(|it| it.event.clone())),
            all
        );
    }
    let decks: KeptDecks = crate::support::versioned::parse(fixture!("decks/v2.json")).unwrap();
    assert_eq!(decks.named("Ours").unwrap().deck, linked.copy.case.deck);
}

#[test]
fn numbered_marks_open_from_a_link() {
    let linked = Linked::find(fixture!("v4/numbered-link.txt")).unwrap();
    let cards = linked.copy.case.cards_numbered(SeatId(1), 2);
    assert_eq!(cards, CardSet::from_iter([3, 9].map(card)));
}

/// A server and its phones as the release of that name left them, and what else it wrote.
fn released(saved: &str) -> (World, Value) {
    let saved: Value = serde_json::from_str(saved).unwrap();
    let mut world = restart(saved["table"].as_str().unwrap(), &[]);
    world.phones.clear();
    for (seed, rows) in (0..).zip(saved["stores"].as_array().unwrap()) {
        let phone = phone_with(rows.clone(), seed, &world);
        let id = phone.id();
        assert!(
            phone
                .store
                .keys()
                .unwrap()
                .iter()
                .all(|key| !key.starts_with("case-"))
        );
        let old: Value =
            serde_json::from_str(rows[format!("case-{id}")].as_str().unwrap()).unwrap();
        assert_eq!(
            without_ids(phone.case()),
            without_ids(&serde_json::from_value(old["case"].clone()).unwrap())
        );
        world.phones.push(phone);
    }
    (world, saved)
}

fn without_ids(case: &Case) -> (Case, Vec<(Event, bool)>) {
    let log = case
        .log
        .iter()
        .map(|entry| (entry.event.clone(), entry.unsure));
    (
        Case {
            log: Vec::new(),
            ..case.clone()
        },
        log.collect(),
    )
}

#[test]
fn a_game_in_progress_at_20d9546_carries_on_with_its_disputes_and_unsent_edits() {
    for server_has_it in [true, false] {
        let (mut world, saved) = released(fixture!("20d9546/mid-game.json"));
        if !server_has_it {
            world.restore_server(&BTreeMap::new());
        }
        world.add(Linked::find(saved["link"].as_str().unwrap()).unwrap().copy);
        (0..2).for_each(|_try| world.all_online());
        let unsent = suggestion(5, [1, 8, 15], &[], Some((0, None)));
        let log = [
            (turn(0, 0), false),
            (turn(1, 4), false),
            (turn(3, 3), true),
            (turn(4, 4), true),
            (turn(4, 5), true),
            (unsent, false),
        ];
        assert_eq!(world.agreed(), log);
        assert!(matches!(
            world.phones[1].questions()[..],
            [Dispute::Versions(_), Dispute::Repeat(_)]
        ));
        assert_eq!(world.phones[1].case().seats[5].name, "Nan");
        assert!(
            world.phones[..3]
                .iter()
                .all(|phone| phone.case().help == Help::Paper)
        );
        let host = &world.phones[0];
        assert!(host.record().i_am_host() && host.record().notes.help == Help::Deduce);
        assert_eq!(host.events()[0].shown()[0].card, Some(card(6)));
    }
}

#[test]
fn its_half_entered_turn_and_its_steps_for_undo_and_redo_come_too() {
    let (mut world, _) = released(fixture!("20d9546/mid-game.json"));
    world.restart_app(0);
    let host = &mut world.phones[0];
    assert_eq!(
        Vec::from(host.controller.open_turn().unwrap().turn.heard()),
        [2, 9].map(card)
    );
    host.step(Direction::Redo);
    assert_eq!(host.case().note(card(9)), "Seen");
    let whole = host.case().clone();
    (0..4).for_each(|_| host.step(Direction::Undo));
    let case = host.case();
    assert_eq!(
        (&*case.journal, &*case.seats[5].name, case.hand.len()),
        ("Dad blinked", "Uncle", 0)
    );
    assert!(case.notes.is_empty() && case.log.iter().all(|entry| !entry.is_private()));
    (0..4).for_each(|_| host.step(Direction::Redo));
    assert_eq!(*host.case(), whole);
}

#[test]
fn an_ended_game_and_a_backup_from_20d9546_open_whole() {
    let (mut world, saved) = released(fixture!("20d9546/ended.json"));
    world.invite(0);
    world.all_online();
    let mut library = Library::open(Rc::new(Memory::default()), 1);
    library
        .restore(saved["backup"].as_str().unwrap(), |_| Ok(false))
        .unwrap();
    for case in world.phones.iter().map(Phone::case).chain(library.games()) {
        assert_eq!(
            (case.game_over.unwrap().won_by(), case.log.len()),
            (Some(SeatId(1)), 1)
        );
        assert_eq!(
            case.shown_hand(SeatId(1)),
            CardSet::from_iter([1, 7, 13].map(card))
        );
    }
}
