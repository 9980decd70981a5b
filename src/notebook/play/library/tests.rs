use proptest::prelude::*;

use super::backup::BackupError;
use super::*;
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::formats::link;
use crate::notebook::formats::saved::UnreadableCase;
use crate::notebook::record::TextField;
use crate::notebook::testing::{any_case, cell, classic, seeded};
use crate::support::json;
use crate::support::store::testing::Memory;

fn empty() -> Library {
    Library::open(Rc::new(Memory::default()), 1)
}

fn with_one_case() -> (Rc<Memory>, Library, CaseId) {
    let store = Rc::new(Memory::default());
    let mut library = Library::open(store.clone(), 1);
    let id = library.add(classic(), 0).unwrap();
    (store, library, id)
}

fn tap(library: &mut Library, id: CaseId, cell: Cell, now: u64) {
    let step = library.act(id, Action::Tap(cell), now, |writer| {
        writer.mark(cell, writer.record.case.mark(cell).next());
        Ok(())
    });
    step.unwrap();
}

fn replace(library: &mut Library, id: CaseId, new: Case) -> Result<(), CaseError> {
    let step = library.act(id, Action::Setup, 0, |writer| {
        writer.fill_from(&new, &[]);
        Ok(())
    });
    step.map(drop)
}

fn write(library: &mut Library, id: CaseId, journal: &str) {
    let step = library.act(id, Action::Journal, 0, |writer| {
        writer.note(Noted::Text(TextField::Journal, journal.into()));
        Ok(())
    });
    step.unwrap();
}

fn rows(store: &Memory) -> BTreeMap<String, String> {
    let mut rows = store.texts.borrow().clone();
    rows.retain(|key, _| key.starts_with("record-"));
    rows
}

fn marks(library: &Library, id: CaseId) -> Vec<(Cell, Mark)> {
    library.case(id).unwrap().marks.iter().collect()
}

fn names(library: &Library) -> Vec<&str> {
    let mut names: Vec<_> = library
        .cases()
        .iter()
        .map(|(_, record)| record.case.name.as_str())
        .collect();
    names.sort_unstable();
    names
}

#[test]
fn quick_taps_on_one_cell_are_one_step() {
    let (_, mut library, id) = with_one_case();
    for now in [0, 300, 600, 5_000] {
        tap(&mut library, id, cell(0, 1), now);
    }
    tap(&mut library, id, cell(0, 2), 5_100);
    let mut undo = || {
        library.step(id, Direction::Undo, 6_000).unwrap();
        marks(&library, id)
    };
    assert_eq!(undo(), [(cell(0, 1), Mark::Seen)]);
    assert_eq!(undo(), [(cell(0, 1), Mark::Maybe)]);
    assert_eq!(undo(), []);
    assert_eq!(library.next_step(id, Direction::Undo), None);
}

#[test]
fn the_last_thirty_steps_and_their_redos_outlive_a_reload() {
    let (store, mut library, id) = with_one_case();
    (0..40).for_each(|number| tap(&mut library, id, cell(number / 2, 1 + number % 2), 0));
    write(&mut library, id, &"é".repeat(100_000));
    library.step(id, Direction::Undo, 0).unwrap();
    let mut reloaded = Library::open(store.clone(), 2);
    reloaded.step(id, Direction::Redo, 0).unwrap();
    assert_eq!(reloaded.case(id).unwrap().journal.chars().count(), 100_000);
    while reloaded.step(id, Direction::Undo, 0).unwrap().is_some() {}
    assert_eq!(
        (
            marks(&reloaded, id).len(),
            reloaded.case(id).unwrap().journal.len()
        ),
        (10, 0)
    );
}

#[test]
fn damaged_steps_cost_no_case_and_only_the_latest_cases_keep_theirs() {
    let (store, mut library, first) = with_one_case();
    for now in 1..=7 {
        let id = library.duplicate(first, now).unwrap();
        tap(&mut library, id, cell(0, 1), now);
    }
    let latest = library.cases()[0].0;
    store.write(&format!("undo-{latest}"), "{").unwrap();
    let reloaded = Library::open(store, 2);
    let with_steps = reloaded
        .cases()
        .into_iter()
        .map(|(id, _)| reloaded.next_step(id, Direction::Undo).is_some());
    assert_eq!(
        Vec::from_iter(with_steps),
        [false, true, true, true, true, false, false, false]
    );
}

#[test]
fn tapping_all_the_way_round_leaves_nothing_to_undo() {
    let (_, mut library, id) = with_one_case();
    tap(&mut library, id, cell(0, 1), 0);
    (0..5).for_each(|now| tap(&mut library, id, cell(0, 1), 10_000 + now));
    library.step(id, Direction::Undo, 20_000).unwrap();
    assert_eq!(
        (marks(&library, id), library.next_step(id, Direction::Undo)),
        (vec![], None)
    );
}

#[test]
fn a_refused_change_changes_nothing() {
    let (_, mut library, id) = with_one_case();
    let refusal = replace(
        &mut library,
        id,
        Case {
            journal: "a".repeat(100_001),
            ..classic()
        },
    );
    assert!(matches!(refusal, Err(CaseError::TooLong { .. })));
    assert_eq!(**library.case(id).unwrap(), classic());
}

#[test]
fn a_deletion_is_undone_redone_and_survives_a_restart() {
    let (store, mut library, id) = with_one_case();
    library.delete(id, 1).unwrap();
    library.step(id, Direction::Undo, 2).unwrap();
    assert_eq!(names(&library), ["Boxing Day"]);
    library.step(id, Direction::Redo, 3).unwrap();
    assert!(library.cases().is_empty());

    let mut restarted = Library::open(store, 2);
    restarted.undelete(id, 4);
    assert_eq!(**restarted.case(id).unwrap(), classic());
}

#[test]
fn undo_carries_on_from_before_a_deletion_once_the_case_is_back() {
    let (_, mut library, id) = with_one_case();
    tap(&mut library, id, cell(0, 1), 0);
    library.delete(id, 1).unwrap();
    library.undelete(id, 2);
    library.step(id, Direction::Undo, 3).unwrap();
    assert_eq!(marks(&library, id), []);
}

#[test]
fn the_board_before_a_reset_outlives_a_restart() {
    let (store, mut library, id) = with_one_case();
    tap(&mut library, id, cell(0, 1), 0);
    library.reset(id, 1).unwrap();
    let restarted = Library::open(store, 2);
    assert_eq!(marks(&restarted, id), []);
    assert_eq!(restarted.deleted()[0].1.case.mark(cell(0, 1)), Mark::Check);
}

#[test]
fn typing_is_one_step_but_typing_over_a_selection_starts_another() {
    let (_, mut library, id) = with_one_case();
    for journal in [
        "Import",
        "Importamt",
        "Importa",
        "Important notes",
        "x",
        "xy",
    ] {
        write(&mut library, id, journal);
    }
    for wanted in ["Important notes", ""] {
        library.step(id, Direction::Undo, 0).unwrap();
        assert_eq!(library.case(id).unwrap().journal, wanted);
    }
}

#[test]
fn undo_never_takes_another_tabs_writing() {
    let (store, mut first, id) = with_one_case();
    write(&mut first, id, "one");
    write(&mut Library::open(store, 2), id, "one two");
    first.refresh();
    assert_eq!(
        first.step(id, Direction::Undo, 0),
        Err(CaseError::Overtaken)
    );
    assert_eq!(first.case(id).unwrap().journal, "one two");
}

#[test]
fn only_the_latest_deleted_cases_are_kept() {
    let (store, mut library, first) = with_one_case();
    library.delete(first, 0).unwrap();
    for now in 1..=MOST_DELETED as u64 {
        let id = library.add(classic(), now).unwrap();
        library.delete(id, now).unwrap();
    }
    assert_eq!(Library::open(store, 2).deleted().len(), MOST_DELETED);
    assert!(library.deleted().iter().all(|&(id, _)| id != first));
}

#[test]
fn two_tabs_build_on_each_other_and_undo_only_their_own() {
    let (store, mut first, id) = with_one_case();
    let mut second = Library::open(store, 2);
    tap(&mut first, id, cell(0, 1), 0);
    tap(&mut second, id, cell(5, 2), 0);
    for tab in [&mut first, &mut second] {
        tab.refresh();
        assert_eq!(marks(tab, id).len(), 2, "neither had heard of the other");
    }
    first.step(id, Direction::Undo, 1).unwrap();
    second.refresh();
    assert_eq!(marks(&second, id), [(cell(5, 2), Mark::Check)]);
}

#[test]
fn a_full_store_is_reported_and_the_change_is_saved_once_there_is_room() {
    let (store, mut library, id) = with_one_case();
    store.full.set(true);
    tap(&mut library, id, cell(0, 1), 0);
    assert_eq!(library.store_error(), Some(StoreError::Full));
    assert!(library.backup(None).contains("\"check\""));
    store.full.set(false);
    library.refresh();
    assert_eq!(library.store_error(), None);
    assert_eq!(marks(&Library::open(store, 2), id).len(), 1);
}

#[test]
fn unsaved_work_and_another_tabs_work_are_both_kept() {
    let (store, mut first, id) = with_one_case();
    store.full.set(true);
    tap(&mut first, id, cell(0, 1), 0);
    store.full.set(false);
    tap(&mut Library::open(store, 2), id, cell(5, 2), 1);
    first.refresh();
    assert_eq!((marks(&first, id).len(), first.cases().len()), (2, 1));
}

#[test]
fn a_case_deleted_for_good_stays_gone_whatever_a_frozen_tab_does_with_it() {
    let (store, mut frozen, id) = with_one_case();
    let mut other = Library::open(store.clone(), 2);
    other.delete(id, 1).unwrap();
    other.forget_deleted(0);
    tap(&mut frozen, id, cell(0, 1), 2);
    frozen.refresh();
    for library in [frozen, Library::open(store.clone(), 3)] {
        assert!(library.cases().is_empty() && library.deleted().is_empty());
    }
    assert_eq!(
        Vec::from_iter(store.keys().unwrap()),
        [format!("gone-{id}")]
    );
}

#[test]
fn a_tap_adds_one_small_row_and_a_text_keeps_only_its_last() {
    let (store, mut library, id) = with_one_case();
    for number in 0..20 {
        let before = rows(&store);
        tap(&mut library, id, cell(number, 1), 0);
        let mut added = rows(&store);
        assert!(
            before
                .iter()
                .all(|(key, text)| added.remove(key).as_ref() == Some(text))
        );
        assert!(
            added.len() == 1 && added.values().all(|text| text.len() < 250),
            "{added:?}"
        );
    }
    ["a", "ab", "abc"]
        .into_iter()
        .for_each(|text| write(&mut library, id, text));
    assert_eq!(rows(&store).len(), 22);
    let restarted = Library::open(store.clone(), 2);
    assert_eq!(
        (rows(&store).len(), restarted.case(id)),
        (1, library.case(id))
    );
}

#[test]
fn an_older_case_goes_only_once_its_record_is_saved_and_a_later_save_of_it_is_kept_too() {
    let (store, key) = (Rc::new(Memory::default()), "case-0000000000000001");
    let older = include_str!("../../../../tests/fixtures/v1/saved-case.json");
    store.write(key, older).unwrap();
    store.full.set(true);
    let mut library = Library::open(store.clone(), 1);
    assert_eq!(
        (library.cases().len(), store.keys().unwrap()),
        (1, vec![key.into()])
    );
    store.full.set(false);
    library.refresh();
    assert_eq!((store.read(key), rows(&store).len()), (Ok(None), 1));
    for (text, cases) in [(older.into(), 1), (older.replace("Boxing Day", "Later"), 2)] {
        store.write(key, &text).unwrap();
        assert_eq!(Library::open(store.clone(), 2).cases().len(), cases);
    }
}

#[test]
fn unreadable_cases_are_set_aside_untouched_and_the_rest_open() {
    let (store, _, id) = with_one_case();
    let good = json::encode(&SavedCase::new(classic().into(), 0));
    let bad = [
        good[..good.len() / 2].to_owned(),
        good.replacen("\"format\":", "\"format\":9", 1),
        good.replace("\"me\":0", "\"me\":9"),
    ];
    for (number, text) in (1..).zip(&bad) {
        store
            .write(&format!("case-{}", RandomId(number)), text)
            .unwrap();
    }
    let mut library = Library::open(store.clone(), 2);
    tap(&mut library, id, cell(0, 1), 0);
    library.forget_deleted(0);
    let reasons: Vec<_> = library.set_aside().map(|entry| &entry.reason).collect();
    assert!(matches!(
        reasons[..],
        [
            UnreadableCase::Damaged,
            UnreadableCase::Newer,
            UnreadableCase::Invalid(_)
        ]
    ));
    for (entry, text) in library.set_aside().zip(&bad) {
        assert_eq!(store.read(&entry.key).unwrap().as_ref(), Some(text));
    }
    assert_eq!(names(&library), ["Boxing Day"]);
}

#[test]
fn a_damaged_row_costs_only_itself_and_an_open_case_outlives_a_cleared_store() {
    let (store, mut library, id) = with_one_case();
    store.write(&format!("record-{id}-0"), "{").unwrap();
    let restarted = Library::open(store.clone(), 2);
    assert_eq!(
        (names(&restarted), restarted.set_aside().count()),
        (vec!["Boxing Day"], 1)
    );
    store.texts.borrow_mut().clear();
    library.refresh();
    assert_eq!(names(&Library::open(store, 3)), ["Boxing Day"]);
}

#[test]
fn a_link_is_imported_once_and_the_next_game_is_new() {
    let (mut library, table) = (empty(), classic().public_part().into());
    let id = library.import(&table, None, 0).unwrap();

    let mut renamed = classic();
    renamed.seats[0].name = "Mother".into();
    replace(&mut library, id, renamed).unwrap();
    assert_eq!(library.import(&table, None, 1), Ok(id));

    assert_eq!(library.familiarity(&classic()), Familiarity::SameTable(id));
    library.reset(id, 1).unwrap();
    assert_eq!(library.import(&table, None, 1), Ok(id));
    let next = classic().next_game(RandomId(2)).public_part();
    assert_eq!(library.familiarity(&next), Familiarity::New);
    assert_ne!(library.import(&next.into(), None, 2), Ok(id));
}

#[test]
fn my_own_link_opens_my_own_case() {
    let (_, library, id) = with_one_case();
    assert_eq!(library.familiarity(&classic()), Familiarity::Same(id));
    assert_eq!(
        library.familiarity(&classic().public_part()),
        Familiarity::Same(id)
    );
}

#[test]
fn copies_and_new_cases_get_names_of_their_own() {
    let (_, mut library, id) = with_one_case();
    let copy = library.duplicate(id, 0).unwrap();
    library.duplicate(copy, 0).unwrap();
    library.add(classic().public_part(), 0).unwrap();
    assert_eq!(
        names(&library),
        ["Boxing Day", "Boxing Day (2)", "Boxing Day (3)", "Case 4"]
    );
}

#[test]
fn restoring_adds_and_never_replaces() {
    let (_, mut library, id) = with_one_case();
    let backup = library.backup(None);
    tap(&mut library, id, cell(0, 1), 1);
    assert_eq!(
        library.restore(&backup, |_| Ok(false)).unwrap().to_string(),
        "Restored 1 case."
    );
    assert_eq!(marks(&library, id).len(), 1);
    assert_eq!(
        library
            .restore(&backup, |_| Ok(false))
            .unwrap()
            .already_here,
        1
    );
    assert_eq!(names(&library), ["Boxing Day", "Boxing Day (2)"]);
}

#[test]
fn a_bad_backup_names_its_fault_and_a_bad_case_takes_no_other() {
    let (_, mut library, id) = with_one_case();
    library.duplicate(id, 1).unwrap();
    let backup = library.backup(None);
    let refusal = |text: &str| empty().restore(text, |_| Ok(false)).unwrap_err();
    assert_eq!(refusal(&backup[..200]), BackupError::CutOff);
    assert_eq!(
        refusal(&backup.replacen("\"format\":1", "\"format\":2", 1)),
        BackupError::Newer
    );
    for text in ["", "[]", "{\"format\": 1}", "name,card\n"] {
        assert_eq!(refusal(text), BackupError::NotABackup);
    }
    let restored = empty()
        .restore(&backup.replacen("\"me\":0", "\"me\":9", 1), |_| Ok(false))
        .unwrap();
    assert_eq!(
        restored.to_string(),
        "Restored 1 case. Case 1 in the file was left out. The case does not hold together: a player is not at the table."
    );
}

#[test]
fn the_version_1_fixtures_open_whole() {
    let linked = link::open(include_str!("../../../../tests/fixtures/v1/link.txt")).unwrap();
    let store = Rc::new(Memory::default());
    store
        .write(
            "case-0000000000000001",
            include_str!("../../../../tests/fixtures/v1/saved-case.json"),
        )
        .unwrap();
    assert_eq!(**Library::open(store, 1).case(RandomId(1)).unwrap(), linked);

    let mut library = empty();
    let restored = library
        .restore(
            include_str!("../../../../tests/fixtures/v1/backup.json"),
            |_| Ok(false),
        )
        .unwrap();
    assert_eq!((restored.added.len(), restored.refused), (2, vec![]));
    let custom = link::open(include_str!(
        "../../../../tests/fixtures/v1/custom-deck-link.txt"
    ))
    .unwrap();
    let cases: Vec<_> = library
        .cases()
        .iter()
        .map(|(_, record)| &*record.case)
        .collect();
    assert_eq!(cases, [&linked, &custom]);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_case_survives_a_restart_and_a_backup(mut case in any_case()) {
        case.name.push('!');
        let store = Rc::new(Memory::default());
        let id = Library::open(store.clone(), 1).add(case.clone(), 0).unwrap();
        let restarted = Library::open(store, 2);
        prop_assert_eq!(&**restarted.case(id).unwrap(), &case);
        let mut other = empty();
        other.restore(&restarted.backup(None), |_| Ok(false)).unwrap();
        prop_assert_eq!(&*other.cases()[0].1.case, &case);
    }

    #[test]
    fn any_form_and_a_cleared_board_are_undone_and_redone(mut case in any_case()) {
        let mut library = empty();
        case.name.push('!');
        let id = library.add(Case::new(case.public_id, case.deck.clone(), classic().seats), 0).unwrap();
        let mut states = vec![Case::clone(library.case(id).unwrap()), case.clone()];
        replace(&mut library, id, case).unwrap();
        library.reset(id, 0).unwrap();
        states.push(Case::clone(library.case(id).unwrap()));
        for (direction, state) in [(Direction::Undo, 1), (Direction::Undo, 0), (Direction::Redo, 1), (Direction::Redo, 2)] {
            library.step(id, direction, 0).unwrap();
            prop_assert_eq!(&**library.case(id).unwrap(), &states[state]);
        }
    }
}
