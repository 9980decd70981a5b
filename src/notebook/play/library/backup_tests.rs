use std::cell::Cell;
use std::collections::BTreeSet;

use super::*;
use crate::notebook::case::RandomId;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::log::{Entry, EntryId, Event, Shown, Suggestion};
use crate::notebook::case::mark::Mark;
use crate::notebook::case::seat::SeatId;
use crate::notebook::testing::{card, cell, classic, seats};
use crate::support::store::Store;
use crate::support::store::testing::Memory;

/// A store with room for so many cases.
struct Small {
    memory: Memory,
    room: Cell<usize>,
}

impl Store for Small {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        self.memory.keys()
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.memory.read(key)
    }

    fn apply(&self, rows: Vec<(String, Option<String>)>) -> Result<(), StoreError> {
        let used = self.memory.texts.borrow().len();
        self.memory.full.set(used >= self.room.get());
        self.memory.apply(rows)
    }
}

fn with_room_for(cases: usize) -> (Rc<Small>, Library) {
    let store = Rc::new(Small {
        memory: Memory::default(),
        room: Cell::new(cases),
    });
    (store.clone(), Library::open(store, 1))
}

fn backup_of(cases: impl IntoIterator<Item = Case>) -> Backup<Vec<SavedCase>> {
    Backup {
        kind: KIND.into(),
        format: FORMAT,
        cases: Some(
            cases
                .into_iter()
                .map(|case| SavedCase::new(case.into(), 0))
                .collect(),
        ),
        extras: None,
    }
}

/// Different games with one name.
fn games(count: u64) -> String {
    let game = |number| Case {
        public_id: RandomId(number),
        ..classic()
    };
    json::encode(&backup_of((0..count).map(game)))
}

#[test]
fn only_what_was_saved_is_restored_and_a_second_try_brings_the_rest() {
    let (store, mut library) = with_room_for(832);
    let file = games(1_000);
    let restored = library.restore(&file, |_| Ok(false)).unwrap();
    assert_eq!(
        restored.to_string(),
        "Restored 832 cases. 168 did not fit, because this device's storage is full. Keep the file, and restore it again when there is room for the rest."
    );
    assert!(!restored.is_complete());
    assert_eq!((library.cases().len(), library.store_error()), (832, None));
    assert_eq!(Library::open(store.clone(), 2).cases().len(), 832);

    store.room.set(usize::MAX);
    let restored = library.restore(&file, |_| Ok(false)).unwrap();
    assert_eq!(
        restored.to_string(),
        "Restored 168 cases. 832 were already here."
    );
    assert!(restored.is_complete());
    let cases = library.cases();
    let names = BTreeSet::from_iter(cases.iter().map(|(_, record)| record.case.name.as_str()));
    assert!(names.len() == 1_000 && names.contains("Boxing Day (1000)"));
}

#[test]
fn cases_past_the_limit_are_counted_apart() {
    let (_, mut library) = with_room_for(usize::MAX);
    let restored = library.restore(&games(1_003), |_| Ok(false)).unwrap();
    assert!(restored.to_string().starts_with(
        "Restored 1,000 cases. 3 did not fit, because Parlour keeps up to 1,000 cases. Keep the file"
    ));
    assert_eq!(library.cases().len(), limits::CASES);
}

#[test]
fn restored_cases_are_named_as_added_ones_are() {
    let cases = ["Eve", "Eve (3)", "Eve", "", "Eve", "Eve (2)", "Case 8", ""].map(|name| Case {
        name: name.into(),
        ..classic()
    });
    let ((_, mut added), (_, mut restored)) = (with_room_for(9), with_room_for(9));
    restored
        .restore(&json::encode(&backup_of(cases.clone())), |_| Ok(false))
        .unwrap();
    cases.into_iter().for_each(|case| _ = added.add(case, 0));
    let names = |library: &Library| {
        BTreeSet::from_iter(
            library
                .cases()
                .iter()
                .map(|(_, record)| record.case.name.clone()),
        )
    };
    assert_eq!(names(&restored), names(&added));
}

/// Every limit reached, in the characters that take most room in JSON.
fn largest_case() -> Case {
    let text = |limit: limits::TextLimit| "\u{1}".repeat(limit.1);
    let category = Category {
        name: text(limits::NAME),
        cards: vec![text(limits::NAME); limits::CARDS / 3],
        by_dice: true,
    };
    let deck = Deck::new(None, vec![category; 3]).unwrap();
    let mut case = Case::new(RandomId(1), deck, seats(&[text(limits::NAME).as_str(); 10]));
    let showing = |seat| Shown {
        seat: Some(SeatId(seat)),
        card: None,
    };
    let entry = |counter| Entry {
        id: EntryId {
            author: 200,
            counter: u32::MAX - counter,
        },
        event: Event::Suggestion(Suggestion {
            asker: SeatId(0),
            cards: CardSet::from_iter([11, 23, 35].map(card)).into(),
            passed: Vec::new(),
            excused: Vec::new(),
            shown: (1..10).map(showing).collect(),
        }),
        unsure: true,
    };
    case.log = (0..limits::LOG_ENTRIES as u32).map(entry).collect();
    for number in 0..limits::CARDS as u8 {
        case.set_note(card(number), text(limits::NOTE));
        (0..10).for_each(|seat| case.set_mark(cell(number, seat), Mark::Maybe));
    }
    (case.name, case.journal) = (text(limits::NAME), text(limits::JOURNAL));
    case
}

#[test]
fn the_largest_backup_there_can_be_is_within_the_limit_even_indented() {
    let indented = serde_json::to_string_pretty(&backup_of([largest_case()])).unwrap();
    assert!(
        indented.len() * limits::CASES < MOST_BACKUP_BYTES,
        "{}",
        indented.len()
    );
}

#[test]
fn a_backup_is_known_by_its_first_bytes() {
    let file = games(2);
    assert!(starts_like_a_backup(&file[..100]));
    assert!(starts_like_a_backup(include_str!(
        "../../../../tests/fixtures/v1/backup.json"
    )));
    assert!(!starts_like_a_backup("\0\0\0\x18ftypmp42"));
}

#[test]
fn a_file_that_cannot_be_restored_says_why_in_a_players_words() {
    let (_, mut library) = with_room_for(1);
    let file = |cases: &str| format!(r#"{{"kind":"{KIND}","format":1,"cases":[{cases}0]}}"#);
    let mut told = |file: String| match library.restore(&file, |_| Ok(false)) {
        Ok(restored) => restored.to_string(),
        Err(refusal) => refusal.to_string(),
    };
    assert_eq!(
        [file(&"0,".repeat(2_000_000)), file("") + "}", file("")].map(&mut told),
        [
            "This file lists over 10,000 cases, which is too many for a Parlour backup.",
            "This backup has been changed or damaged since it was saved, so nothing was restored. Try another copy of it.",
            "No cases were added. Case 1 in the file was left out. It is damaged.",
        ]
    );
}
